//! A drawing's regions, as things to stand on and to touch.

use collider_core::{Color, Frame, Placed, Pose, Rect, Vec2};

/// How far above the picture the walls at its sides reach.
const SKY: f32 = 1000.0;

/// The ink of one drawing, between two walls.
pub struct Level<'a> {
    frame: Frame<'a>,
    ink: Vec<(Color, Placed<'a>)>,
    solids: Vec<Placed<'a>>,
}

impl<'a> Level<'a> {
    /// Takes a frame that has regions, whether it was baked or made a moment ago.
    #[must_use]
    pub fn new(frame: Frame<'a>) -> Self {
        let regions = frame.regions().into_iter().flatten();
        let ink: Vec<_> =
            regions.map(|region| (region.color(), region.at(Pose::IDENTITY))).collect();

        let board = frame.picture();
        let wall = Rect::from_corner([0.0, -SKY], [50.0, board.size().y + 2.0 * SKY]);
        let walls = [board.min.x - 50.0, board.max.x].map(|x| wall.at([x, board.min.y]));
        let ground = ink.iter().filter(|ink| ink.0 == Color::Black).map(|ink| ink.1);
        Self { frame, solids: ground.chain(walls).collect(), ink }
    }

    /// The drawing.
    #[must_use]
    pub fn frame(&self) -> Frame<'a> {
        self.frame
    }

    /// Whether `body` overlaps any ink of a colour.
    #[must_use]
    pub fn touches(&self, body: &Placed<'_>, color: Color) -> bool {
        self.ink.iter().any(|(ink, region)| *ink == color && body.overlaps(region))
    }

    /// Whether `body` is on the board, and clear of all that would trap or kill it.
    pub(crate) fn has_room_for(&self, body: &Placed<'_>) -> bool {
        body.overlaps_rect(self.frame.picture())
            && !self.touches(body, Color::Red)
            && !self.solids.iter().any(|solid| body.overlaps(solid))
    }

    /// Whether the first ink that `body` would fall on is not red.
    pub(crate) fn lands_safely(&self, body: &Placed<'_>) -> bool {
        let fall = [0.0, self.frame.picture().size().y];
        let first = body.sweep_among(fall, self.ink.iter().map(|ink| ink.1));
        first.is_some_and(|(index, _)| self.ink[index].0 != Color::Red)
    }

    /// Whether a point has left the board for good. A launch may go a little above it.
    pub(crate) fn has_lost(&self, point: Vec2) -> bool {
        let board = self.frame.picture();
        point.y > board.max.y + 40.0 || point.y < board.min.y - SKY / 2.0
    }

    /// The ground and the walls.
    pub(crate) fn solids(&self) -> &[Placed<'a>] {
        &self.solids
    }
}
