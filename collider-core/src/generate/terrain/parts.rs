//! Covers a merged shape with convex parts: each slab as it is if it can be, or else as the Cut stage divides it.

use alloc::{collections::BTreeMap, format, vec, vec::Vec};

use super::simplify::Simplified;
use super::slabs::{Side, slabs};
use super::union::Union;
use crate::generate::Error;
use crate::generate::concave::lattice::{Rings, bends, turn};
use crate::generate::concave::limits::Limits;
use crate::generate::concave::{CutRules, Point, convex_parts};

/// After this many cuts, what slivers remain are left.
const ROUNDS: usize = 16;

/// The parts of `rings`. Near a sliver, the border is fitted more closely if it was `simplified`, or else the slabs are
/// joined, and all is cut again.
pub(super) fn parts(
    rings: &[Vec<Point>],
    mut simplified: Option<Simplified>,
    rules: &CutRules,
) -> Result<Rings, Error> {
    let exact = Limits::new(usize::MAX, rules.max_part_vertices, rules.min_edge);
    let mut cutter =
        Cutter { rules, limits: exact.with_margin(), known: BTreeMap::new(), spared: Vec::new() };
    let mut cover = cutter.cover(rings)?;
    let mut refitted = None;
    for _ in 1..ROUNDS {
        if cover.sliver_vertices.is_empty() {
            break;
        }
        let spots = &cover.sliver_vertices;
        if let Some(simplified) = &mut simplified
            && simplified.tighten_near(spots, 1)
        {
            refitted = Some(simplified.rings());
        } else if !cutter.spare(spots) {
            break;
        }
        cover = cutter.cover(refitted.as_deref().unwrap_or(rings))?;
    }
    if rules.min_edge > 1.0
        && let Some(Point { x, y }) = cover.parts.iter().find_map(|part| exact.flaws(part).next())
    {
        return Err(Error::new(format!(
            "`min_edge` = {} cannot be met near {x}, {y}, where the shape is too thin or too finely stepped; lower \
             `min_edge` to 1, and give Box2D the outlines, which it does not weld",
            rules.min_edge
        )));
    }
    Ok(cover.parts)
}

#[derive(Default)]
struct Cover {
    parts: Rings,
    sliver_vertices: Vec<Point>,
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
                cover.sliver_vertices.extend(&part);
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
