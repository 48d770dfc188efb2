//! Keeps few of a union's corners as vertices, within the tolerance.
//!
//! [`flats`] pins the ends of floors and walls, and [`fit`] finds the fewest vertices from each pin to the next, with the
//! search that sprites use. An edge that skips corners is a *shortcut*. Where one [`clashes`] with the rest of the border it
//! is fitted again, more closely. That ends at worst with the exact border, which has no clash.

mod clashes;
mod fit;
mod flats;

use alloc::vec::Vec;

use super::nearby::{Nearby, Stroke};
use super::union::Corner;
use crate::generate::concave::Point;
use crate::generate::concave::lattice::{area, bounds, offset_squared};

/// What is known of the tiles that a border came from.
#[derive(Clone, Copy)]
pub(super) struct Rules {
    pub tolerance: f64,
    pub grid: Option<TileGrid>,
    /// The shortest side of any whole cell.
    pub cell_side: i32,
}

#[derive(Clone, Copy)]
pub(super) struct TileGrid {
    pub corner: Point,
    pub cell: Point,
}

impl TileGrid {
    /// How far a point has come from the last line of the grid, going in a level or upright direction.
    fn behind(self, point: Point, [dx, dy]: [i32; 2]) -> i32 {
        let along = (point.x - self.corner.x) * dx + (point.y - self.corner.y) * dy;
        along.rem_euclid(if dy == 0 { self.cell.x } else { self.cell.y })
    }
}

/// One edge of the first fit, and the vertices that it has gained since. They all stay near that edge.
struct Span {
    ring: usize,
    ends: [usize; 2],
    /// The point of its first end, kept here so that most searches need not look in its ring.
    start: Point,
    gained: Vec<usize>,
    /// How far its corners lie from that edge, rounded up.
    margin: i32,
    is_doubtful: bool,
}

impl Span {
    /// Its edges, as indices into its ring.
    fn edges(&self) -> impl Iterator<Item = [usize; 2]> {
        (0..=self.gained.len()).map(|nth| self.edge(nth))
    }

    #[inline(always)]
    fn edge(&self, nth: usize) -> [usize; 2] {
        let gained = &self.gained[..];
        let first = if nth == 0 { self.ends[0] } else { gained[nth - 1] };
        [first, if nth < gained.len() { gained[nth] } else { self.ends[1] }]
    }

    fn can_gain(&self) -> bool {
        self.ends[0] + self.gained.len() + 1 < self.ends[1]
    }

    fn stroke(&self, rings: &[Vec<Corner>], spare: i32) -> Stroke {
        let (ring, start) = (&rings[self.ring], self.start);
        // Only its vertices matter to others, so an edge that can gain none is just its start.
        let end = if self.ends[0] + 1 < self.ends[1] { ring[self.ends[1]].point } else { start };
        Stroke { ends: [start, end], margin: self.margin + spare }
    }
}

/// Rings that bound a valid shape, and meet only at vertices that both have.
pub(super) struct Simplified {
    /// Each repeats its first corner at its end.
    rings: Vec<Vec<Corner>>,
    /// In order around each ring.
    spans: Vec<Span>,
    nearby: Nearby,
    tolerance: f64,
}

impl Simplified {
    pub(super) fn new(border: Vec<Vec<Corner>>, rules: &Rules) -> Self {
        let (mut rings, mut spans, mut vertices) = (Vec::new(), Vec::new(), Vec::new());
        for mut ring in border.into_iter().filter(|ring| !is_pinhole(ring, rules.tolerance)) {
            if ring.len() <= 4 || ring.iter().all(|corner| corner.is_cell) {
                ring.push(ring[0]);
                vertices.extend(0..ring.len());
            } else {
                let pins;
                (ring, pins) = flats::pinned(ring, rules);
                vertices.push(0);
                for pair in pins.windows(2) {
                    fit::fit(&ring, [pair[0], pair[1]], rules.tolerance, &mut vertices);
                    vertices.push(pair[1]);
                }
            }
            spans.extend(vertices.windows(2).map(|pair| Span {
                ring: rings.len(),
                ends: [pair[0], pair[1]],
                start: ring[pair[0]].point,
                gained: Vec::new(),
                margin: libm::ceil(libm::sqrt(fit::straying_squared(&ring[pair[0]..=pair[1]])))
                    as i32,
                is_doubtful: false,
            }));
            vertices.clear();
            rings.push(ring);
        }
        let shortcuts: Vec<_> = (0..spans.len()).filter(|&span| spans[span].can_gain()).collect();
        // With no shortcut, nothing is ever looked for.
        let indexed = if shortcuts.is_empty() { &[] } else { &spans[..] };
        let nearby = Nearby::new(indexed.iter().map(|span| span.stroke(&rings, 0)), [].into_iter());
        let mut simplified = Self { rings, spans, nearby, tolerance: rules.tolerance };
        simplified.untangle(shortcuts);
        simplified
    }

    pub(super) fn rings(&self) -> Vec<Vec<Point>> {
        let ring = |spans: &[Span]| {
            let (corners, mut points) =
                (&self.rings[spans[0].ring][..], Vec::with_capacity(spans.len()));
            for span in spans {
                points.push(span.start);
                for &at in &span.gained {
                    points.push(corners[at].point);
                }
            }
            points
        };
        self.spans.chunk_by(|a, b| a.ring == b.ring).map(ring).collect()
    }

    /// Fits the shortcuts that come within a pixel of any spot more closely, and tells whether there were any.
    pub(super) fn tighten_near(&mut self, spots: &[Point]) -> bool {
        let mut found = Vec::new();
        for &spot in spots {
            let around = Stroke { ends: [spot; 2], margin: 1 };
            self.nearby.visit(around, |span| found.push((span, spot)));
        }
        found.sort_unstable();
        let mut doubtful = Vec::new();
        for group in found.chunk_by(|a, b| a.0 == b.0) {
            let span = group[0].0;
            let is_near = |this: &Self, ends: [usize; 2]| {
                let [from, to] = ends.map(|at| this.rings[this.spans[span].ring][at].point);
                group.iter().any(|&(_, spot)| offset_squared(from, to, spot) <= 1.0)
            };
            let is_long_and_near = |this: &Self, ends: [usize; 2]| {
                ends[1] - ends[0] > fit::LOCAL && is_near(this, ends)
            };
            let gained = self.spans[span].gained.len();
            while self.refit(span, is_long_and_near) {}
            self.refit(span, is_near);
            if self.spans[span].gained.len() > gained {
                self.doubt_around(span, &mut doubtful);
            }
        }
        let any = self.spans.iter().any(|span| span.is_doubtful);
        self.untangle(doubtful);
        any
    }

    fn untangle(&mut self, mut doubtful: Vec<usize>) {
        while let Some(span) = doubtful.pop() {
            self.spans[span].is_doubtful = false;
            if self.spans[span].can_gain()
                && self.refit(span, |this, ends| this.clashes(span, ends))
            {
                self.doubt_around(span, &mut doubtful);
            }
        }
    }

    /// A span's new vertices may be in the way of any shortcut near it.
    fn doubt_around(&mut self, span: usize, doubtful: &mut Vec<usize>) {
        self.nearby.visit(self.spans[span].stroke(&self.rings, 1), |other| {
            if !core::mem::replace(&mut self.spans[other].is_doubtful, true) {
                doubtful.push(other);
            }
        });
    }

    /// Replaces each faulty shortcut of a span, and tells whether there was one.
    fn refit(&mut self, span: usize, is_faulty: impl Fn(&Self, [usize; 2]) -> bool) -> bool {
        let (own, mut gained) = (&self.spans[span], Vec::new());
        for ends @ [first, last] in own.edges() {
            if last - first > 1 && is_faulty(self, ends) {
                fit::refit(&self.rings[own.ring], ends, self.tolerance, &mut gained);
            }
            if last != own.ends[1] {
                gained.push(last);
            }
        }
        let has_gained = gained.len() > own.gained.len();
        self.spans[span].gained = gained;
        has_gained
    }
}

/// Whether a ring is a hole that the tolerance covers. At 2 px or less across, it has no room for an island.
fn is_pinhole(ring: &[Corner], tolerance: f64) -> bool {
    let points = || ring.iter().map(|corner| corner.point);
    let is_narrow = |[low, high]: [Point; 2]| {
        ((high.x - low.x).min(high.y - low.y) as f64) <= (2.0 * tolerance).min(2.0)
    };
    !ring.iter().all(|corner| corner.is_cell)
        && bounds(points()).is_some_and(is_narrow)
        && !ring.iter().any(|corner| corner.touches)
        && area(&points().collect::<Vec<_>>()) < 0
}
