//! The player. Speeds are in pixels a tick, with y down.

use collider_core::{Frame, Mover, Placed, Pose, Scenery, Sprite, Tag, Vec2};

use crate::{HERO, HILLS, Input, TICK};

// A name that is not in the art fails here, when the game is compiled.
const BODY: Sprite<'_> = HERO.hitbox("body").unwrap();
const SWORD: Sprite<'_> = HERO.hitbox("sword").unwrap();
const IDLE: Tag<'_> = HERO.tag("idle").unwrap();
const RUN: Tag<'_> = HERO.tag("run").unwrap();
const JUMP: Tag<'_> = HERO.tag("jump").unwrap();
const ATTACK: Tag<'_> = HERO.tag("attack").unwrap();
const START: Vec2 = HILLS.object("start").unwrap().position();

const MOVER: Mover = Mover::new().nudge(3.0);
const GRAVITY: f32 = 0.25;
const RUN_SPEED: f32 = 1.75;
const JUMP_SPEED: f32 = 5.3;

/// The player's character.
#[derive(Clone, Copy, Debug)]
pub struct Knight {
    /// Between its feet.
    pub position: Vec2,
    /// Whether it is drawn and tested mirrored.
    pub faces_left: bool,
    /// Whether it stands on something.
    pub grounded: bool,
    velocity: Vec2,
    /// Milliseconds since it appeared, and since its swing began.
    age: u64,
    swing: Option<u64>,
}

impl Default for Knight {
    fn default() -> Self {
        Self {
            position: START,
            faces_left: false,
            grounded: true,
            velocity: Vec2::ZERO,
            age: 0,
            swing: None,
        }
    }
}

impl Knight {
    /// The frame that it shows now.
    pub fn frame(&self) -> Frame<'static> {
        match self.swing {
            Some(since) => ATTACK.once_at(since),
            None if !self.grounded => JUMP.frame_at(self.age),
            None if self.velocity.x != 0.0 => RUN.frame_at(self.age),
            None => IDLE.frame_at(self.age),
        }
    }

    /// Its capsule. It is the same in every frame and either way round, so that no turn puts it into a wall.
    pub fn body(&self) -> Placed<'static> {
        BODY.frame(0).at(self.position)
    }

    /// Its blade, which is empty unless it is swinging.
    pub fn sword(&self) -> Placed<'static> {
        SWORD.frame(self.frame().index()).at(Pose::new(self.position).flipped_x(self.faces_left))
    }

    pub(crate) fn tick<'a>(&mut self, input: Input, scenery: &impl Scenery<'a>) {
        self.age += TICK;
        let swing = self.swing.map(|since| since + TICK).filter(|&since| !ATTACK.has_ended(since));
        self.swing = swing.or(input.attack.then_some(0));
        if input.run != 0.0 {
            self.faces_left = input.run < 0.0;
        }

        self.velocity.x = input.run * RUN_SPEED;
        self.velocity.y =
            if input.jump && self.grounded { -JUMP_SPEED } else { self.velocity.y + GRAVITY };
        let step = MOVER.drop_through(input.drop).step(self.body(), self.velocity, scenery);
        (self.position, self.grounded) = (step.position, step.ground.is_some());
        self.velocity = step.velocity_left(self.velocity);
    }
}
