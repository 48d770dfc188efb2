//! What is done about a sliver after each attempt, mildest first. The order and amounts are tuned.

use alloc::vec::Vec;

use crate::generate::concave::lattice::Point;
use crate::generate::concave::limits::Limits;
use crate::generate::concave::simplify::border::{Border, Stray};

/// Attempts after which the border changes only near the sliver.
pub(super) const LOCAL_ATTEMPTS: usize = 8;

/// All but the last also put Steiner points on the edges near the sliver.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Remedy {
    /// Leaves the border as it is. The Steiner points alone remove most slivers.
    CutAgain,
    /// Makes the vertices at fault dearer, so that other corners take their place.
    MoveVertices { penalty: f64 },
    /// Does that to all of the sliver's vertices, and halves how far their edges may stray one way.
    Redraw { penalty: f64, way: Stray },
    /// Moves the border outward, where the art itself is thinner than `min_edge`.
    Thicken { distance: i32 },
    /// Gives up the island's shortcuts, so that it is cut into rectangles.
    MakeExact,
}

impl Remedy {
    /// The remedy for the slivers that an attempt leaves. The first attempt is 0.
    pub(super) fn after(attempt: usize, limits: &Limits, tolerance: f64) -> Self {
        let penalty = 1.0 + attempt as f64;
        let can_thicken = limits.edge > 1.0 && tolerance >= 1.0;
        match attempt {
            0 => Self::CutAgain,
            1 => Self::MoveVertices { penalty },
            LOCAL_ATTEMPTS.. => Self::MakeExact,
            _ if can_thicken => {
                // Enough on both sides of a 1 px line, then a pixel more every second attempt.
                let enough = libm::ceil((limits.edge - 1.0) / 2.0) as i32;
                Self::Thicken { distance: enough + (attempt as i32 - 2) / 2 }
            }
            2 | 4 | 6 => Self::Redraw { penalty, way: Stray::Inward },
            _ => Self::Redraw { penalty, way: Stray::Outward },
        }
    }

    /// The vertices of a sliver at which the border changes.
    pub(super) fn spots(self, sliver: &[Point], limits: &Limits) -> Vec<Point> {
        match self {
            Self::CutAgain | Self::MakeExact => Vec::new(),
            Self::MoveVertices { .. } | Self::Thicken { .. } => limits.flaws(sliver).collect(),
            Self::Redraw { .. } => sliver.to_vec(),
        }
    }

    /// Changes one ring of the sliver's island. The spots are sorted.
    pub(super) fn apply(self, border: &mut Border, spots: &[Point], tolerance: f64) {
        if self == Self::MakeExact {
            return border.make_exact();
        }
        let ring = border.ring();
        for vertex in (0..ring.len()).filter(|&at| spots.binary_search(&ring[at]).is_ok()) {
            match self {
                Self::CutAgain | Self::MakeExact => {}
                Self::MoveVertices { penalty } => border.penalize(vertex, penalty),
                Self::Redraw { penalty, way } => {
                    border.penalize(vertex, penalty);
                    for edge in [vertex, (vertex + ring.len() - 1) % ring.len()] {
                        border.tighten(edge, way, 0.5);
                    }
                }
                Self::Thicken { distance } => border.offset_outward(vertex, distance, tolerance),
            }
        }
    }
}
