//! Turns mended parts into a partition that the search can change.

use alloc::{vec, vec::Vec};

use super::change::{Change, has_rim};
use super::partition::{Outer, Partition};
use super::track::{Span, Track};
use crate::generate::concave::cut::mesh::{noded, within};
use crate::generate::concave::cut::triangulate::triangulate;
use crate::generate::concave::sprite::marked::Marked;
use crate::generate::concave::sprite::mended::Mended;
use crate::generate::lattice::{Point, Rings, distance_squared, offset_squared, sides};

/// The parts as they are.
pub(super) fn as_cut(mended: &Mended, marked: &Marked, track: &Track<'_>) -> Partition {
    let outers = outers(mended, track);
    let corners: Vec<_> = outers.iter().map(|outer| outer.edge[0]).collect();
    let parts = noded(&mended.parts, corners);
    let mut points: Vec<_> = parts.iter().flatten().copied().collect();
    points.sort_unstable();
    points.dedup();
    let split = |outer: &Outer| split(*outer, &within(outer.edge, &points), marked, track);
    let outers: Vec<_> = outers.iter().filter_map(split).flatten().collect();
    let mut partition = Partition::default();
    partition.add(parts, &outers);
    partition
}

/// The same shape with mirrored cuts: triangles on each side of an axis, and trapezoids across it.
///
/// A Delaunay triangulation of a symmetric shape is symmetric but for ties. An edge across the axis
/// is such a tie, since its ends and their images lie on one circle.
pub(super) fn mirrored(mended: &Mended, marked: &Marked, track: &Track<'_>) -> Option<Partition> {
    let places = |vertices: &[(usize, Point)]| vertices.iter().map(|&(_, place)| place).collect();
    let rings: Rings = mended.borders.iter().map(|(_, vertices)| places(vertices)).collect();
    let parts = triangulate(&rings).parts;
    let mut change = Change { old: Vec::new(), parts, outers: outers(mended, track) };
    marked.symmetries.iter().try_for_each(|symmetry| change.symmetrize(symmetry, track))?;
    let parts = noded(&change.parts, rings.concat());
    let rim: Vec<_> = rings.iter().flat_map(|ring| sides(ring)).collect();
    (change.is_convex(usize::MAX) && has_rim(&parts, &rim)).then(|| {
        let mut partition = Partition::default();
        partition.add(parts, &change.outers);
        partition
    })
}

fn outers(mended: &Mended, track: &Track<'_>) -> Vec<Outer> {
    let mut outers = Vec::new();
    for (ring, vertices) in &mended.borders {
        for (at, &(corner, from)) in vertices.iter().enumerate() {
            let (next, to) = vertices[(at + 1) % vertices.len()];
            outers.push(Outer {
                edge: [from, to],
                span: track.span(*ring, [corner, next]),
                cost: 0,
            });
        }
    }
    outers
}

/// Edges that divide one at some points on it, if each keeps to the slack by itself.
fn split(outer: Outer, points: &[Point], marked: &Marked, track: &Track<'_>) -> Option<Vec<Outer>> {
    if points.is_empty() {
        return Some(vec![outer]);
    }
    let Span { ring, start, length } = outer.span;
    let (mut edges, mut from, mut first) = (Vec::new(), outer.edge[0], start);
    for &to in points.iter().chain(&outer.edge[1..]) {
        let gap = |arc: i64| distance_squared(track.spot(ring, arc).point, to);
        let nearest = (first..=start + length).min_by_key(|&arc| gap(arc))?;
        let last = if to == outer.edge[1] { start + length } else { nearest };
        let is_close = |arc: i64| {
            let spot = track.spot(ring, arc);
            let slack = marked.rings[ring][spot.corner].slack;
            offset_squared(from, to, spot.point) <= slack * slack
        };
        let slack = marked.tolerance;
        if gap(last) as f64 > slack * slack || !(first..=last).all(is_close) {
            return None;
        }
        let span = Span { ring, start: track.wrap(ring, first), length: last - first };
        edges.push(Outer { edge: [from, to], span, cost: 0 });
        (from, first) = (to, last);
    }
    Some(edges)
}
