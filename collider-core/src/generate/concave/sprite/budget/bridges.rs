//! Joins islands by their shortest gaps, found among the triangles of the clear space.

use alloc::{collections::BTreeMap, vec, vec::Vec};
use core::f64::consts::SQRT_2;

use crate::generate::concave::cut::triangulate::triangulate;
use crate::generate::concave::sprite::failure::Failure;
use crate::generate::concave::sprite::traced::trace;
use crate::generate::lattice::{Point, Rings, distance_squared, sides};
use crate::generate::lattice::{border::islands, sweep::edges, trace::island_count};
use crate::model::bitmap::Bitmap;

/// Draws lines that join a bitmap's islands, as far as that keeps within `reach` of them.
pub(crate) fn build_bridges(
    bitmap: &Bitmap,
    reach: f64,
    canvas: &mut Bitmap,
) -> Result<(), Failure> {
    let longest = 2.0 * (reach - SQRT_2);
    if longest < 1.0 || island_count(&trace(canvas)?) == 1 {
        return Ok(());
    }
    let exact = trace(bitmap)?;
    let mut island_at = BTreeMap::new();
    for (island, rings) in islands(&edges(&exact)).iter().enumerate() {
        island_at.extend(rings.iter().flatten().map(|&point| (point, island)));
    }
    let mut gaps = gaps(bitmap, &exact);
    gaps.retain(|&[a, b]| distance_squared(a, b) as f64 <= longest * longest);
    gaps.sort_by_key(|&[a, b]| distance_squared(a, b));
    let mut joined = Sets((0..exact.len()).collect());
    for [a, b] in gaps {
        if let (Some(&from), Some(&to)) = (island_at.get(&a), island_at.get(&b))
            && joined.join(from, to)
        {
            draw(a, b, canvas);
        }
    }
    Ok(())
}

/// Lines across the clear space between corners that are neighbours.
fn gaps(bitmap: &Bitmap, exact: &Rings) -> Vec<[Point; 2]> {
    let (right, bottom) = (bitmap.width() as i32 + 1, bitmap.height() as i32 + 1);
    let frame = [(-1, -1), (right, -1), (right, bottom), (-1, bottom)];
    let mut clear = vec![frame.map(|(x, y)| Point { x, y }).to_vec()];
    clear.extend(exact.iter().map(|ring| ring.iter().rev().copied().collect()));
    triangulate(&clear).parts.iter().flat_map(|part| sides(part)).filter(|[a, b]| a < b).collect()
}

/// Disjoint sets, as the parent of each member.
struct Sets(Vec<usize>);

impl Sets {
    fn root(&mut self, mut member: usize) -> usize {
        while self.0[member] != member {
            self.0[member] = self.0[self.0[member]];
            member = self.0[member];
        }
        member
    }

    /// Tells whether they were apart.
    fn join(&mut self, a: usize, b: usize) -> bool {
        let (a, b) = (self.root(a), self.root(b));
        self.0[a.max(b)] = a.min(b);
        a != b
    }
}

fn draw(a: Point, b: Point, canvas: &mut Bitmap) {
    let steps = (b.x - a.x).abs().max((b.y - a.y).abs());
    for step in 0..=steps {
        let along = |from: i32, to: i32| (from + ((to - from) * step).div_euclid(steps)) as usize;
        let x = along(a.x, b.x).min(canvas.width() - 1);
        canvas.fill(along(a.y, b.y).min(canvas.height() - 1), x..x + 1);
    }
}
