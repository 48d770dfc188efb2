//! Joins islands by their shortest gaps, for a budget with too few parts to keep them apart.

use alloc::{collections::BTreeMap, vec, vec::Vec};

use super::lattice::{Point, Rings, distance_squared, sides};
use super::mesh::Mesh;
use super::sweep::{Sets, nesting};
use super::triangulate::triangulate;
use crate::generate::bitmap::Bitmap;

/// A line between corners of two islands.
pub(super) struct Bridge([Point; 2]);

/// A spanning tree of the islands, shortest bridge first, from the triangles of the clear space.
pub(super) fn bridges(exact: &Rings, [low, high]: [Point; 2]) -> Vec<Bridge> {
    let islands = nesting(exact, true).islands;
    let corners = exact.iter().zip(&islands);
    let island_at: BTreeMap<_, _> =
        corners.flat_map(|(ring, &island)| ring.iter().map(move |&at| (at, island))).collect();

    let (left, top, right, bottom) = (low.x - 1, low.y - 1, high.x + 1, high.y + 1);
    let frame = [(left, top), (right, top), (right, bottom), (left, bottom)];
    let mut clear = vec![frame.map(|(x, y)| Point { x, y }).to_vec()];
    clear.extend(exact.iter().map(|ring| ring.iter().rev().copied().collect()));
    let mesh = Mesh::new(&triangulate(&clear));
    let mut gaps = Vec::new();
    for face in 0..mesh.faces.len() {
        let corners = mesh.corners(face);
        let ashore =
            sides(&corners).filter(|ends| ends.iter().all(|at| island_at.contains_key(at)));
        gaps.extend(ashore.filter(|[a, b]| island_at[a] < island_at[b]));
    }
    gaps.sort_by_key(|&[a, b]| distance_squared(a, b));

    let mut joined = Sets::new(exact.len());
    gaps.retain(|[a, b]| joined.join(island_at[a], island_at[b]));
    gaps.into_iter().map(Bridge).collect()
}

impl Bridge {
    /// How far its pixels may reach from the islands.
    pub(super) fn error(&self) -> f64 {
        libm::sqrt(distance_squared(self.0[0], self.0[1]) as f64) / 2.0 + core::f64::consts::SQRT_2
    }

    pub(super) fn draw(&self, bitmap: &mut Bitmap) {
        let [a, b] = self.0;
        let steps = (b.x - a.x).abs().max((b.y - a.y).abs());
        for step in 0..=steps {
            let along =
                |from: i32, to: i32| (from + ((to - from) * step).div_euclid(steps)) as usize;
            let x = along(a.x, b.x).min(bitmap.width() - 1);
            bitmap.fill(along(a.y, b.y).min(bitmap.height() - 1), x..x + 1);
        }
    }
}
