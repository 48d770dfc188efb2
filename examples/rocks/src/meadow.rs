//! Two characters on a tile map, tested by their masks.
//!
//! Both take y from their frame's box, so the ball's ears do not make it bob. Both take x from their pixels, so the
//! sprout drops through gaps of one tile, though its frame is two tiles wide. The ball rolls over them.

use collider_core::{Frame, PlacedMask, Side, Sprite, TileTest, Vec2};

use crate::shapes::{BALL, SPROUT};
use crate::{Input, STEP};

/// The side of a tile, in pixels.
pub const TILE: f32 = 16.0;

/// The level, with `#` for a solid tile.
pub const MAP: [&str; 19] = [
    "#............................#",
    "#............................#",
    "#............................#",
    "#............................#",
    "#............................#",
    "#............................#",
    "#............................#",
    "#.....................#......#",
    "#.....................#......#",
    "#########.#####.#######...####",
    "#########.#####.#######......#",
    "#............................#",
    "#.......................##...#",
    "#............................#",
    "#............................#",
    "#...................###......#",
    "####...............#####.....#",
    "##############################",
    "##############################",
];

const GRAVITY: f32 = 900.0;
const JUMP_SPEED: f32 = 330.0;
const RUN_SPEED: f32 = 110.0;
const ROLL_SPEED: f32 = 60.0;
const PIXELS_PER_FRAME: f32 = 9.0;

/// Whether a tile is solid. Nothing outside the map is.
pub fn is_solid(column: i32, row: i32) -> bool {
    let tile =
        || MAP.get(usize::try_from(row).ok()?)?.as_bytes().get(usize::try_from(column).ok()?);
    tile() == Some(&b'#')
}

/// The sprout or the ball.
#[derive(Clone, Copy)]
pub struct Character {
    /// Where the middle of its picture is.
    pub position: Vec2,
    /// Whether it is drawn and tested mirrored.
    pub faces_left: bool,
    sprite: Sprite<'static>,
    fall_speed: f32,
    /// How far it has gone, which drives the animation.
    walked: f32,
}

/// The scene.
pub struct Meadow {
    /// The player's character.
    pub sprout: Character,
    /// Rolls from wall to wall on its own.
    pub ball: Character,
    ball_speed: f32,
}

impl Character {
    fn new(sprite: Sprite<'static>, position: [f32; 2]) -> Self {
        Self { position: position.into(), faces_left: false, sprite, fall_speed: 0.0, walked: 0.0 }
    }

    /// The frame that it shows now.
    pub fn frame(&self) -> Frame<'static> {
        self.sprite.looped((self.walked / PIXELS_PER_FRAME) as usize)
    }

    /// Its pixels, where they are now.
    pub fn mask(&self) -> PlacedMask<'static> {
        self.frame().mask().expect("masks are baked").at(self.position).flipped_x(self.faces_left)
    }

    /// Its tests against the map.
    pub fn tiles(&self) -> TileTest<'static, fn(i32, i32) -> bool> {
        self.mask().on_tiles([TILE, TILE], is_solid as _).box_y()
    }

    /// Falls, and moves sideways at `speed`. Returns whether a wall stopped it.
    fn advance(&mut self, speed: f32) -> bool {
        self.fall_speed += GRAVITY * STEP;
        let swept = self.tiles().sweep([speed * STEP, self.fall_speed * STEP]);
        self.position += swept.travel;
        if swept.blocked_y.is_some() {
            self.fall_speed = 0.0;
        }
        // The next frame may be wider, so it waits until there is room for it.
        let faces_left = if speed == 0.0 { self.faces_left } else { speed < 0.0 };
        let next = Self { faces_left, walked: self.walked + swept.travel.x.abs(), ..*self };
        if !next.tiles().overlaps() {
            *self = next;
        }
        swept.blocked_x.is_some()
    }
}

impl Meadow {
    /// Advances by one [`STEP`].
    pub fn step(&mut self, input: Input) {
        let bumped = self.sprout.mask().overlaps(&self.ball.mask());
        if bumped || (input.up && self.sprout.tiles().touches(Side::Below)) {
            self.sprout.fall_speed = -JUMP_SPEED;
        }
        self.sprout.advance(input.sideways * RUN_SPEED);
        if self.ball.advance(self.ball_speed) {
            self.ball_speed = -self.ball_speed;
        }
    }
}

impl Default for Meadow {
    /// The opening scene.
    fn default() -> Self {
        Self {
            sprout: Character::new(SPROUT, [56.0, 100.0]),
            ball: Character::new(BALL, [190.0, 100.0]),
            ball_speed: ROLL_SPEED,
        }
    }
}
