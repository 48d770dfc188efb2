//! A platform that shuttles along a line drawn in the map.

use collider_core::{Frame, Object, Platform, Vec2};

use crate::{HILLS, TILES};

const TRACK: Object<'_> = HILLS.object("lift").unwrap();
const TICKS_EACH_WAY: f32 = 180.0;

/// The moving platform.
#[derive(Default)]
pub struct Lift {
    ticks: u32,
}

impl Lift {
    /// Its tile.
    pub const FRAME: Frame<'static> = TILES.frame(9);

    /// Its top left corner.
    pub fn position(&self) -> Vec2 {
        let (start, end) = (TRACK.points()[0], TRACK.points()[1]);
        let phase = self.ticks as f32 / TICKS_EACH_WAY * std::f32::consts::PI;
        start + (end - start) * (0.5 - 0.5 * phase.cos())
    }

    /// Moves on by a tick, and gives what the mover needs to carry a rider.
    pub(crate) fn advance(&mut self) -> Platform<'static> {
        let before = self.position();
        self.ticks += 1;
        Platform::new(Self::FRAME.at(self.position())).moved_by(self.position() - before)
    }
}
