//! Places on the exact border, named by their *arc*: the pixels along a ring from its first corner.

use alloc::vec::Vec;

use crate::generate::concave::mirror::Symmetry;
use crate::generate::lattice::{Point, Rings, sides};

/// The stretch of the exact border that one edge of the shape stands for.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Span {
    pub ring: usize,
    pub start: i64,
    pub length: i64,
}

/// A place on a ring.
#[derive(Clone, Copy)]
pub(super) struct Spot {
    pub point: Point,
    /// The corner that it is, or else the last one before it.
    pub corner: usize,
    /// How far it is past that corner, and how far the next one is.
    pub past: i64,
    pub edge_length: i64,
}

pub(super) struct Track<'a> {
    exact: &'a Rings,
    /// For each ring, the arc of each corner, and then the ring's length.
    arcs: Vec<Vec<i64>>,
}

impl<'a> Track<'a> {
    pub(super) fn new(exact: &'a Rings) -> Self {
        let arcs = |ring: &Vec<Point>| {
            let ends = sides(ring).scan(0, |arc, [a, b]| {
                *arc += ((a.x - b.x).abs() + (a.y - b.y).abs()) as i64;
                Some(*arc)
            });
            [0].into_iter().chain(ends).collect()
        };
        Self { exact, arcs: exact.iter().map(arcs).collect() }
    }

    /// The same place's arc within the first lap.
    pub(super) fn wrap(&self, ring: usize, arc: i64) -> i64 {
        arc.rem_euclid(self.arcs[ring][self.exact[ring].len()])
    }

    pub(super) fn span(&self, ring: usize, [from, to]: [usize; 2]) -> Span {
        let start = self.arcs[ring][from];
        Span { ring, start, length: self.wrap(ring, self.arcs[ring][to] - start) }
    }

    pub(super) fn spot(&self, ring: usize, arc: i64) -> Spot {
        let arc = self.wrap(ring, arc);
        let corner = self.arcs[ring].partition_point(|&start| start <= arc) - 1;
        let Spot { point: from, edge_length, .. } = self.corner(ring, corner);
        let (to, past) = (self.corner(ring, corner + 1).point, arc - self.arcs[ring][corner]);
        let along = |from: i32, to: i32| from + (to - from).signum() * past as i32;
        let point = Point { x: along(from.x, to.x), y: along(from.y, to.y) };
        Spot { point, corner, past, edge_length }
    }

    pub(super) fn corner(&self, ring: usize, corner: usize) -> Spot {
        let (points, arcs) = (&self.exact[ring], &self.arcs[ring]);
        let corner = corner % points.len();
        Spot {
            point: points[corner],
            corner,
            past: 0,
            edge_length: arcs[corner + 1] - arcs[corner],
        }
    }

    /// The mirror image of a span, which starts at the image of its end.
    pub(super) fn image(&self, symmetry: &Symmetry, Span { ring, start, length }: Span) -> Span {
        let (twin, first) = symmetry.twins[ring];
        Span { ring: twin, start: self.wrap(twin, self.arcs[twin][first] - start - length), length }
    }
}
