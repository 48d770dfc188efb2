//! Finds edges that cross, touch or squeeze the shape thin.

use alloc::{vec, vec::Vec};

use crate::generate::concave::simplify::Segment;
use crate::generate::concave::simplify::border::Stray;
use crate::generate::lattice::nearby::{Nearby, Stroke};
use crate::generate::lattice::{Point, crosses, crossing, dot, is_flat, turn};

/// How two edges get in each other's way.
#[derive(Clone, Copy)]
pub(super) enum Contact {
    Crossing,
    /// An end of one is on the other, or they run along each other. It most likely comes of straying this way.
    Touch(Stray),
    /// They do not meet, but have too little solid between them.
    Squeeze,
}

pub(super) struct Clash {
    pub segments: [Segment; 2],
    pub contact: Contact,
    pub spot: Point,
}

/// Pairs that meet other than end to end, or have less than `clearance` of solid between them. One of each is a shortcut,
/// since the exact border is valid.
pub(super) fn clashes(segments: &[Segment], clearance: f64) -> Vec<Clash> {
    let shortcuts: Vec<_> = (0..segments.len()).filter(|&at| segments[at].is_shortcut).collect();
    let margin = libm::ceil(clearance) as i32;
    let nearby = Nearby::new(
        shortcuts.iter().map(|&at| Stroke { ends: segments[at].ends, margin }),
        segments.iter().map(|segment| Stroke { ends: segment.ends, margin: 0 }),
    );
    let (mut found, mut last_met) = (Vec::new(), vec![usize::MAX; shortcuts.len()]);
    for (index, b) in segments.iter().enumerate() {
        nearby.visit(Stroke { ends: b.ends, margin: 0 }, |nth| {
            let a = &segments[shortcuts[nth]];
            if (shortcuts[nth] < index || !b.is_shortcut)
                && core::mem::replace(&mut last_met[nth], index) != index
                && !are_apart(a.ends, b.ends, margin)
                && let Some((contact, spot)) = contact(a.ends, b.ends, clearance)
            {
                found.push(Clash { segments: [*a, *b], contact, spot });
            }
        });
    }
    found
}

/// Whether two edges have more than a margin between them, in x or in y.
#[inline(always)]
fn are_apart([a, b]: [Point; 2], [c, d]: [Point; 2], margin: i32) -> bool {
    let is_gap = |a: i32, b: i32, c: i32, d: i32| {
        a + margin < c && a + margin < d && b + margin < c && b + margin < d
    };
    is_gap(a.x, b.x, c.x, d.x)
        || is_gap(c.x, d.x, a.x, b.x)
        || is_gap(a.y, b.y, c.y, d.y)
        || is_gap(c.y, d.y, a.y, b.y)
}

fn contact(a: [Point; 2], b: [Point; 2], clearance: f64) -> Option<(Contact, Point)> {
    if crosses(a, b) {
        return Some((Contact::Crossing, crossing(a, b)));
    }
    if turn(a[0], a[1], b[0]) == 0 && turn(a[0], a[1], b[1]) == 0 {
        let start = a[0].min(a[1]).max(b[0].min(b[1]));
        let end = a[0].max(a[1]).min(b[0].max(b[1]));
        return (start < end).then_some((Contact::Touch(Stray::Inward), start));
    }
    let mut squeeze = None;
    for ([from, to], end, other_end) in
        [(a, b[0], b[1]), (a, b[1], b[0]), (b, a[0], a[1]), (b, a[1], a[0])]
    {
        let side = turn(from, to, end);
        if side >= 0
            && is_flat(from, end, to, clearance)
            && dot(from, to, end) > 0
            && dot(to, from, end) > 0
        {
            if side == 0 {
                let is_outside = turn(from, to, other_end) < 0;
                let way = if is_outside { Stray::Outward } else { Stray::Inward };
                return Some((Contact::Touch(way), end));
            }
            squeeze = Some((Contact::Squeeze, end));
        }
    }
    squeeze
}
