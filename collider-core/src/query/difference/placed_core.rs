//! The polygon at the heart of a part, placed along the world's axes.

use crate::Vec2;
use crate::query::Placed;
use crate::query::lanes::{LANES, Lanes, greater, lesser};
use crate::query::primitives::MAX_VERTICES;
use crate::query::wide::Wide;

#[derive(Clone)]
pub(super) struct Core {
    /// The last vertex, then each in turn, and on round again to fill the lanes. Edge i runs from place i to the next.
    ring: [Wide; MAX_VERTICES + LANES],
    count: usize,
    pub radius: f64,
    /// −1 if the vertices have negative area.
    winding: f64,
}

impl Core {
    pub const EMPTY: Self =
        Self { ring: [Wide::ZERO; MAX_VERTICES + LANES], count: 0, radius: 0.0, winding: 1.0 };

    /// Takes the `local` vertices of a part of `shape`, which is at `position`.
    #[inline(always)]
    pub fn place(&mut self, shape: &Placed<'_>, local: &[Vec2], position: Wide) {
        let (x, y) = (Wide::from(shape.pose.axes.x), Wide::from(shape.pose.axes.y));
        let count = local.len().min(MAX_VERTICES);
        for (vertex, local) in self.ring[1..].iter_mut().zip(&local[..count]) {
            *vertex = x * local.x.into() + y * local.y.into() + position;
        }
        self.ring[0] = self.ring[count];
        for again in 1..LANES {
            self.ring[count + again] = self.ring[again];
        }
        (self.count, self.radius) = (count, shape.radius.into());
        self.winding = if shape.is_mirrored() { -1.0 } else { 1.0 };
    }

    #[inline]
    pub fn vertices(&self) -> &[Wide] {
        &self.ring[1..=self.count]
    }

    /// A lone vertex has no edge.
    #[inline]
    pub fn edge_count(&self) -> usize {
        if self.count > 1 { self.count } else { 0 }
    }

    /// The end of an edge, and its outward normal, which is as long as the edge.
    #[inline(always)]
    pub fn edge(&self, index: usize) -> (Wide, Wide) {
        let (start, end) = (self.ring[index], self.ring[index + 1]);
        (end, ((end - start) * self.winding).outward())
    }

    /// How far its support point lies along `direction`.
    #[inline]
    pub fn reach(&self, direction: Wide) -> f64 {
        self.span(direction).1
    }

    /// The least and the greatest place of its vertices along `direction`.
    #[inline(always)]
    pub fn span(&self, direction: Wide) -> (f64, f64) {
        let along = self.vertices().iter().map(|&vertex| direction.dot(vertex));
        along.fold((f64::INFINITY, f64::NEG_INFINITY), |(least, most), along| {
            (lesser(least, along), greater(most, along))
        })
    }

    /// The least place of its vertices along each of four directions.
    #[inline(always)]
    pub fn least_along(&self, x: Lanes<f64>, y: Lanes<f64>) -> Lanes<f64> {
        let along = self.vertices().iter().map(|vertex| x * vertex.x + y * vertex.y);
        along.fold(Lanes::splat(f64::INFINITY), Lanes::min)
    }

    /// Its first vertex that lies furthest along `direction`.
    #[inline]
    pub fn support(&self, direction: Wide) -> Wide {
        let (mut best, mut reach) = (0, f64::NEG_INFINITY);
        for (index, vertex) in self.vertices().iter().enumerate() {
            let along = direction.dot(*vertex);
            best = core::hint::select_unpredictable(along > reach, index, best);
            reach = greater(along, reach);
        }
        self.ring[best + 1]
    }

    /// The point of an edge that is nearest to `point`.
    #[inline]
    pub fn nearest_on_edge(&self, index: usize, point: Wide) -> Wide {
        let (start, edge) = (self.ring[index], self.ring[index + 1] - self.ring[index]);
        start + edge * ((point - start).dot(edge) / edge.dot(edge)).clamp(0.0, 1.0)
    }
}
