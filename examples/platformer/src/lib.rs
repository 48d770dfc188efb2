//! The rules of the game. Nothing here draws or reads a key, so the tests need no window.
//!
//! assets/colliders.toml says which tiles are ground, planks and spikes, and which layers are the knight's hitboxes.

mod knight;
mod lift;

use collider_core::{Object, Pose};
pub use knight::Knight;
pub use lift::Lift;

collider_macros::include_colliders!("hero.aseprite");
collider_macros::include_colliders!("tiles.png");
collider_macros::include_levels!("hills.tmx");

/// The rules advance in ticks of this many milliseconds.
pub const TICK: u64 = 16;

/// What the player asks for in one tick.
#[derive(Clone, Copy, Default)]
pub struct Input {
    /// From -1 for left to 1 for right.
    pub run: f32,
    /// Jumps, if the knight is on the ground.
    pub jump: bool,
    /// Drops through a plank.
    pub drop: bool,
    /// Swings the sword.
    pub attack: bool,
}

/// Everything that changes.
pub struct Game {
    /// The player.
    pub knight: Knight,
    /// The moving platform.
    pub lift: Lift,
    /// Those that are not yet broken.
    pub crates: Vec<Object<'static>>,
    /// How often the spikes have sent the knight back.
    pub deaths: u32,
    /// Whether the knight has reached the flag.
    pub won: bool,
}

impl Default for Game {
    fn default() -> Self {
        let crates = HILLS.objects().filter(|object| object.class() == "crate").collect();
        Self { knight: Knight::default(), lift: Lift::default(), crates, deaths: 0, won: false }
    }
}

impl Game {
    /// Advances by one [`TICK`].
    pub fn tick(&mut self, input: Input) {
        const FLAG: Object<'_> = HILLS.object("flag").unwrap();

        let lift = self.lift.advance();
        let crates: Vec<_> = self.crates.iter().map(|object| object.at(Pose::IDENTITY)).collect();
        self.knight.tick(input, &(&HILLS, &lift, &crates[..]));

        let (body, sword) = (self.knight.body(), self.knight.sword());
        self.crates.retain(|object| !sword.overlaps(&object.at(Pose::IDENTITY)));
        self.won |= body.overlaps(&FLAG.at(Pose::IDENTITY));
        if HILLS.sensors_at(&body).any(|sensor| sensor.name() == "spikes") {
            (self.knight, self.deaths) = (Knight::default(), self.deaths + 1);
        }
    }
}
