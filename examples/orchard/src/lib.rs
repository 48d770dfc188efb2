//! The rules of the game. Nothing here draws or reads a key, so the tests need no window.
//!
//! assets/colliders.toml keeps only the trunks of the trees and the feet of the people, so each can pass behind another.

mod guard;

use collider_core::{Level, Mover, Object, Obstacle, Placed, Scenery, Sprite, Vec2};
pub use guard::Guard;

collider_macros::include_colliders!("people.png");
collider_macros::include_levels!("farm.world");

/// The rules advance in ticks of this many seconds.
pub const TICK: f32 = 1.0 / 60.0;

/// There is no gravity, and a doorway that is missed by a few pixels is not missed.
const MOVER: Mover = Mover::with_up([0.0, 0.0]).nudge(4.0);

/// In pixels a tick.
const WALK_SPEED: f32 = 1.5;
const PUSH_SPEED: f32 = 0.75;

// A name that is not in the art fails here, when the game is compiled.
const BASE: Sprite<'_> = PEOPLE.hitbox("base").unwrap();
const WEST: Level<'_> = FARM.named("west").unwrap();
const START: Vec2 = WEST.object("start").unwrap().position();
const CRATE: Object<'_> = WEST.object("crate").unwrap();

/// What a person stands on.
pub fn base_at(feet: Vec2) -> Placed<'static> {
    BASE.frame(0).at(feet)
}

/// Everything that changes.
pub struct Game {
    /// Between the hero's feet.
    pub hero: Vec2,
    /// How far the crate is from where the map has it.
    pub crate_moved: Vec2,
    /// The guard of the apples.
    pub guard: Guard,
    /// How often the guard has sent the hero back.
    pub catches: u32,
    /// Whether the hero has reached the apples.
    pub won: bool,
}

impl Default for Game {
    fn default() -> Self {
        Self {
            hero: START,
            crate_moved: Vec2::ZERO,
            guard: Guard::default(),
            catches: 0,
            won: false,
        }
    }
}

impl Game {
    /// The crate, where it now is.
    pub fn crate_body(&self) -> Placed<'static> {
        CRATE.at(self.crate_moved)
    }

    /// Whether an object is a door that stands open. The gate does while the crate is on the plate.
    pub fn is_open(&self, object: Object<'_>) -> bool {
        object.name() == "gate" && is_in(&self.crate_body(), "plate")
    }

    /// Advances by one [`TICK`], with the hero walking in a direction of any length.
    pub fn tick(&mut self, direction: Vec2) {
        let blocks = |it: &Obstacle<'_>| !it.object.is_some_and(|door| self.is_open(door));
        let (hero, crate_moved) = self.walk(direction.normalize(), &FARM.only(blocks));
        (self.hero, self.crate_moved) = (hero, crate_moved);

        self.guard.tick(self.hero, &(FARM, self.crate_body()));
        let body = base_at(self.hero);
        self.won |= is_in(&body, "apples");
        if !self.won && body.overlaps(&base_at(self.guard.position)) {
            (self.hero, self.catches) = (START, self.catches + 1);
        }
    }

    /// Where the hero gets to, and the crate if he walks into it.
    fn walk(&self, direction: Vec2, farm: &impl Scenery<'static>) -> (Vec2, Vec2) {
        let crate_body = self.crate_body();
        let step = MOVER.step(base_at(self.hero), direction * WALK_SPEED, &(farm, crate_body));
        let pushed = step.walls().find(|wall| wall.obstacle.group == 1);
        let push = pushed.map_or(Vec2::ZERO, |side| side.normal * -PUSH_SPEED);
        (step.position, MOVER.step(crate_body, push, farm).position)
    }
}

fn is_in(body: &Placed<'_>, zone: &str) -> bool {
    FARM.objects_at(body).any(|object| object.name() == zone)
}
