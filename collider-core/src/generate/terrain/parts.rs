//! Covers a merged shape with convex parts: each slab as it is if it can be, or else as the Cut stage divides it.
//!
//! Where a sliver is left, three remedies are tried in turn, and the shape is cut again after each: fitting the border near it
//! more closely, leaving out the level cuts that end on it, and thickening it if it was drawn that thin.

use alloc::{collections::BTreeMap, format, vec, vec::Vec};

use super::simplify::Simplified;
use super::slabs::{Side, slabs};
use super::union::{Union, filled};
use crate::generate::Error;
use crate::generate::concave::lattice::{Rings, bends, distance_squared, sides, turn};
use crate::generate::concave::limits::Limits;
use crate::generate::concave::{CutRules, Point, convex_parts};

/// How often each remedy is tried. Most slivers yield to the first try.
const TRIES: usize = 8;

/// The parts of `rings`, which came from `simplified` unless they are exact.
pub(super) fn parts(
    rings: &[Vec<Point>],
    simplified: Option<Simplified>,
    rules: &CutRules,
) -> Result<Rings, Error> {
    let limits = Limits::new(usize::MAX, rules.max_part_vertices, rules.min_edge);
    let mut cutter =
        Cutter { rules, limits: limits.with_margin(), known: BTreeMap::new(), spared: Vec::new() };
    let mut cover = cutter.cover(rings)?;
    if cover.slivers.is_empty() {
        return Ok(cover.parts);
    }
    // Past 1 px, the pixels' own steps are slivers, and so is what thickening adds.
    let is_fine = rules.min_edge <= 1.0;
    let mut rings = rings.to_vec();
    if let Some(mut simplified) = simplified.filter(|_| is_fine) {
        for _ in 0..TRIES {
            if !simplified.tighten_near(&cover.slivers.concat()) {
                break;
            }
            drop(cover);
            rings = simplified.rings();
            cover = cutter.cover(&rings)?;
        }
    }
    for _ in 0..TRIES {
        if !cutter.spare(&cover.slivers.concat()) {
            let thicker = if is_fine { thickened(&rings, &cover.slivers, &limits)? } else { None };
            let Some(thicker) = thicker else { break };
            rings = thicker;
        }
        cover = cutter.cover(&rings)?;
    }
    match cover.slivers.iter().find_map(|part| limits.flaws(part).next()) {
        Some(Point { x, y }) if !is_fine => Err(Error::new(format!(
            "`min_edge` = {} cannot be met near {x}, {y}, where the shape is too thin or too finely stepped; set \
             `min_edge = 1` for this map, and give Box2D its edges, which it does not weld",
            rules.min_edge
        ))),
        _ => Ok(cover.parts),
    }
}

/// The shape with a bar 2 px thick along each sliver, or nothing if there is none.
fn thickened(rings: &Rings, slivers: &Rings, limits: &Limits) -> Result<Option<Rings>, Error> {
    let slivers = slivers.iter().filter(|part| limits.is_sliver(part));
    let longest =
        slivers.filter_map(|part| sides(part).max_by_key(|&[a, b]| distance_squared(a, b)));
    let mut bars = Vec::new();
    for [a, b] in longest {
        let (dx, dy) = if (b.x - a.x).abs() >= (b.y - a.y).abs() { (0, 1) } else { (1, 0) };
        let bar = [(a, -1), (b, -1), (b, 1), (a, 1)];
        bars.extend(filled(
            &bar.map(|(end, side)| Point { x: end.x + side * dx, y: end.y + side * dy }),
        )?);
    }
    if bars.is_empty() {
        return Ok(None);
    }
    let mut union = Union::default();
    rings.iter().chain(&bars).for_each(|ring| union.add_ring(ring, |point| point));
    union.into_rings().map(Some)
}

#[derive(Default)]
struct Cover {
    parts: Rings,
    /// Copies of the parts that are slivers, or within rounding of it.
    slivers: Rings,
}

struct Cutter<'a> {
    rules: &'a CutRules,
    limits: Limits,
    /// The parts of each slab that needed a search, both measured from its first vertex. Tiles repeat, so slabs do too.
    known: BTreeMap<Rings, Rings>,
    /// Where no level cut may end.
    spared: Vec<Point>,
}

impl Cutter<'_> {
    fn cover(&mut self, rings: &[Vec<Point>]) -> Result<Cover, Error> {
        let (mut cover, mut outcome) = (Cover::default(), Ok(()));
        let spared = core::mem::take(&mut self.spared);
        slabs(rings, self.rules.min_edge, &spared, |sides| match rings_of(sides) {
            Ok(rings) => self.cut(rings, &mut cover),
            Err(error) => outcome = Err(error),
        });
        self.spared = spared;
        outcome.map(|()| cover)
    }

    fn cut(&mut self, mut slab: Rings, cover: &mut Cover) {
        if let [ring] = &slab[..]
            && self.is_part(ring)
        {
            return cover.parts.append(&mut slab);
        }
        let origin = slab[0][0];
        slab.iter_mut()
            .flatten()
            .for_each(|point| *point = Point { x: point.x - origin.x, y: point.y - origin.y });
        for part in
            self.known.entry(slab).or_insert_with_key(|slab| convex_parts(slab, self.rules).parts)
        {
            let part: Vec<_> = part
                .iter()
                .map(|point| Point { x: point.x + origin.x, y: point.y + origin.y })
                .collect();
            if self.limits.is_sliver(&part) {
                cover.slivers.push(part.clone());
            }
            cover.parts.push(part);
        }
    }

    fn is_part(&self, ring: &[Point]) -> bool {
        ring.len() <= self.limits.vertices
            && bends(ring).all(|[a, b, c]| turn(a, b, c) > 0)
            && !self.limits.is_sliver(ring)
    }

    /// Tells whether any of the points is new.
    fn spare(&mut self, points: &[Point]) -> bool {
        let before = self.spared.len();
        self.spared.extend(points);
        self.spared.sort_unstable();
        self.spared.dedup();
        self.spared.len() > before
    }
}

fn rings_of(sides: &[Side]) -> Result<Rings, Error> {
    if let [one, other] = sides {
        let (left, right) = if one.is_left { (one, other) } else { (other, one) };
        let mut trapezoid = vec![left.top, right.top, right.bottom, left.bottom];
        trapezoid.dedup();
        return Ok(vec![trapezoid]);
    }
    let mut union = Union::default();
    for &Side { top, bottom, is_left, .. } in sides {
        let (from, to) = if is_left { (bottom, top) } else { (top, bottom) };
        union.add_edge(from, to, false);
    }
    union.into_rings()
}
