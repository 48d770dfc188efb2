//! Joins islands by their shortest gaps, found among the triangles of the clear space.

use alloc::{collections::BTreeMap, vec, vec::Vec};
use core::f64::consts::SQRT_2;

use crate::generate::concave::cut::mesh::Mesh;
use crate::generate::concave::cut::triangulate::triangulate;
use crate::generate::concave::failure::Failure;
use crate::generate::concave::lattice::{Point, Rings, distance_squared, sides};
use crate::generate::concave::sweep::{Sets, nesting};
use crate::generate::concave::trace::{island_count, trace};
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
    let islands = nesting(&exact, true).islands;
    let rings = exact.iter().zip(&islands);
    let island_at: BTreeMap<_, _> =
        rings.flat_map(|(ring, &island)| ring.iter().map(move |&at| (at, island))).collect();
    let mut gaps = gaps(bitmap, &exact);
    gaps.retain(|&[a, b]| distance_squared(a, b) as f64 <= longest * longest);
    gaps.sort_by_key(|&[a, b]| distance_squared(a, b));
    let mut joined = Sets::new(exact.len());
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
    let mesh = Mesh::new(&triangulate(&clear));
    let mut gaps = Vec::new();
    for part in 0..mesh.parts.len() {
        gaps.extend(sides(&mesh.corners(part)).filter(|[a, b]| a < b));
    }
    gaps
}

fn draw(a: Point, b: Point, canvas: &mut Bitmap) {
    let steps = (b.x - a.x).abs().max((b.y - a.y).abs());
    for step in 0..=steps {
        let along = |from: i32, to: i32| (from + ((to - from) * step).div_euclid(steps)) as usize;
        let x = along(a.x, b.x).min(canvas.width() - 1);
        canvas.fill(along(a.y, b.y).min(canvas.height() - 1), x..x + 1);
    }
}
