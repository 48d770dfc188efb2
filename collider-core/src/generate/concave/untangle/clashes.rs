//! Finds edges that cross, touch or squeeze the shape thin, by sorting them into grid cells.

use alloc::vec::Vec;

use crate::generate::concave::lattice::{Point, dot, is_flat, turn};
use crate::generate::concave::simplify::border::Stray;
use crate::model::bitmap::Bitmap;

/// An edge of the simplified border.
#[derive(Clone, Copy)]
pub(crate) struct Segment {
    pub from: Point,
    pub to: Point,
    /// Whether it is a shortcut. Two pixel edges never clash.
    pub is_shortcut: bool,
}

impl Segment {
    fn bounds(&self, margin: i32) -> [Point; 2] {
        let Self { from, to, .. } = *self;
        let low = Point { x: from.x.min(to.x) - margin, y: from.y.min(to.y) - margin };
        [low, Point { x: from.x.max(to.x), y: from.y.max(to.y) }]
    }
}

#[inline(always)]
fn overlap(a: &[Point; 2], b: &[Point; 2]) -> bool {
    a[0].x <= b[1].x && b[0].x <= a[1].x && a[0].y <= b[1].y && b[0].y <= a[1].y
}

/// Two segments, by index, and the way of straying that most likely brought them together.
#[derive(PartialEq)]
pub(crate) struct Clash {
    pub segments: [usize; 2],
    pub way: Stray,
    /// Whether they meet, rather than just come too near.
    pub meet: bool,
}

/// Pairs that meet other than end to end, or have less than `clearance` of solid between them.
pub(crate) fn clashes(segments: &[Segment], clearance: f64, bitmap: &Bitmap) -> Vec<Clash> {
    let length = |s: &Segment| ((s.to.x - s.from.x).abs() + (s.to.y - s.from.y).abs()) as usize;
    let mean = segments.iter().map(length).sum::<usize>() / segments.len().max(1);
    let size = (2 * mean).clamp(8, 64) as f64 + 2.0 * clearance;
    let mut entries = Vec::new();
    let boxes: Vec<_> = segments.iter().map(|segment| segment.bounds(clearance as i32)).collect();
    for (index, segment) in segments.iter().enumerate() {
        cells(segment, size, clearance + 0.01, |cell| entries.push(cell << 32 | index as u64));
    }
    entries.sort_unstable();

    let mut found = Vec::new();
    for cell in entries.chunk_by(|a, b| a >> 32 == b >> 32) {
        let members = || cell.iter().map(|&entry| entry as u32 as usize);
        for a in members().filter(|&a| segments[a].is_shortcut) {
            for b in members().filter(|&b| a < b || !segments[b].is_shortcut) {
                if overlap(&boxes[a], &boxes[b])
                    && let Some((way, meet)) = clash(&segments[a], &segments[b], clearance, bitmap)
                {
                    found.push(Clash { segments: [a, b], way, meet });
                }
            }
        }
    }
    found.sort_unstable_by_key(|clash| clash.segments);
    found.dedup();
    found
}

/// Visits each cell that comes within `margin` of a segment.
fn cells(segment: &Segment, size: f64, margin: f64, mut visit: impl FnMut(u64)) {
    let (top, bottom) = (segment.from.min(segment.to), segment.from.max(segment.to));
    let (x, y) = (top.x as f64, top.y as f64);
    let (dx, dy) = ((bottom.x - top.x) as f64, (bottom.y - top.y) as f64);
    let cell = |at: f64| (at / size) as u64;
    for row in cell(y - margin)..=cell(y + dy + margin) {
        let x_at = |level: f64| x + dx * ((level - y) / dy).clamp(0.0, 1.0);
        let (a, b) = if dy == 0.0 {
            (x, x + dx)
        } else {
            (x_at(row as f64 * size - margin), x_at((row + 1) as f64 * size + margin))
        };
        (cell(a.min(b) - margin)..=cell(a.max(b) + margin)).for_each(|at| visit(row << 16 | at));
    }
}

fn clash(a: &Segment, b: &Segment, clearance: f64, bitmap: &Bitmap) -> Option<(Stray, bool)> {
    let (from_side, to_side) = (turn(a.from, a.to, b.from), turn(a.from, a.to, b.to));
    let way_at = |share: f64| {
        let along = |from: i32, to: i32| (from as f64 + (to - from) as f64 * share) as i32;
        let is_solid = bitmap.get(along(b.from.x, b.to.x), along(b.from.y, b.to.y));
        if is_solid { Stray::Inward } else { Stray::Outward }
    };
    if from_side * to_side < 0 && turn(b.from, b.to, a.from) * turn(b.from, b.to, a.to) < 0 {
        return Some((way_at(from_side as f64 / (from_side - to_side) as f64), true));
    }
    if from_side == 0 && to_side == 0 {
        let (start, end) = (a.from.min(a.to), a.from.max(a.to));
        let is_shared = start.max(b.from.min(b.to)) < end.min(b.from.max(b.to));
        return is_shared.then_some((Stray::Inward, true));
    }
    let ends = [(a, b.from, b.to), (a, b.to, b.from), (b, a.from, a.to), (b, a.to, a.from)];
    let mut squeezed = None;
    for (edge, end, other_end) in ends {
        let side = turn(edge.from, edge.to, end);
        if side >= 0
            && is_flat(edge.from, end, edge.to, clearance)
            && dot(edge.from, edge.to, end) > 0
            && dot(edge.to, edge.from, end) > 0
        {
            if side == 0 {
                let from_outside = turn(edge.from, edge.to, other_end) < 0;
                return Some((if from_outside { Stray::Outward } else { Stray::Inward }, true));
            }
            squeezed = Some((Stray::Inward, false));
        }
    }
    squeezed
}
