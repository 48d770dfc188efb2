//! What is done to the border beside a sliver, mildest first.

use alloc::vec::Vec;

use crate::generate::concave::limits::Limits;
use crate::generate::concave::simplify::Borders;
use crate::generate::concave::simplify::border::Stray;
use crate::generate::lattice::Rings;

/// How many remedies are tried. More of them leave fewer regions to be made exact, and take longer to fail.
const REMEDIES: i32 = 7;

/// A `penalty` is in vertices.
#[derive(Clone, Copy)]
pub(super) enum Remedy {
    /// Makes the vertices at fault dearer, so that other corners take their place.
    MoveVertices { penalty: f64 },
    /// Does that to all of the sliver's vertices, and halves how far their edges may stray one way.
    Redraw { penalty: f64, way: Stray },
    /// Moves the border outward, where the shape itself is thinner than `min_edge`.
    Thicken { distance: i32 },
}

impl Remedy {
    pub(super) fn in_turn(limits: &Limits, tolerance: f64) -> impl Iterator<Item = Self> + use<> {
        let can_thicken = limits.edge > 1.0 && tolerance >= 1.0;
        // Enough on both sides of a 1 px line.
        let enough = libm::ceil((limits.edge - 1.0) / 2.0) as i32;
        (0..REMEDIES).map(move |nth| {
            let penalty = f64::from(2 + nth);
            match nth {
                0 => Self::MoveVertices { penalty },
                _ if can_thicken => Self::Thicken { distance: enough + (nth - 1) / 2 },
                _ if nth % 2 == 1 => Self::Redraw { penalty, way: Stray::Inward },
                _ => Self::Redraw { penalty, way: Stray::Outward },
            }
        })
    }

    pub(super) fn apply(self, borders: &mut Borders, slivers: &Rings, limits: &Limits) {
        let mut spots: Vec<_> = match self {
            Self::Redraw { .. } => slivers.concat(),
            _ => slivers.iter().flat_map(|sliver| limits.flaws(sliver)).collect(),
        };
        spots.sort_unstable();
        for border in &mut borders.each {
            let ring = border.ring();
            for vertex in (0..ring.len()).filter(|&at| spots.binary_search(&ring[at]).is_ok()) {
                match self {
                    Self::MoveVertices { penalty } => border.penalize(vertex, penalty),
                    Self::Redraw { penalty, way } => {
                        border.penalize(vertex, penalty);
                        for edge in [vertex, (vertex + ring.len() - 1) % ring.len()] {
                            border.tighten(edge, way, Some(ring[vertex]), 0.5);
                        }
                    }
                    Self::Thicken { distance } => {
                        border.offset_outward(vertex, distance, borders.prices.tolerance);
                    }
                }
            }
        }
    }
}
