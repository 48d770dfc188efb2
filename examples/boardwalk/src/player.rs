//! How the player runs, jumps and dashes. Lengths are in board units, with y down.

use collider_core::{Color, Mover, Placed, Rect, Vec2};

use crate::{Level, TICK};

/// No drawn line is level, so it walks over bumps and up steep slopes.
const MOVER: Mover = Mover::new().step_height(6.0).max_slope(56f32.to_radians());
const GRAVITY: f32 = 1900.0;
const RUN_SPEED: f32 = 260.0;
const RUN_ACCELERATION: f32 = 2600.0;
const JUMP_SPEED: f32 = 600.0;
const LAUNCH_SPEED: f32 = 1000.0;
const FALL_SPEED: f32 = 900.0;
const DASH_SPEED: f32 = 700.0;
/// A dash that the ground slows to this is over.
const STALL_SPEED: f32 = 100.0;
const DASH_SECONDS: f32 = 0.15;
/// A jump still counts this long after leaving the ground, or this long before landing.
const GRACE_SECONDS: f32 = 0.09;

/// What the player asks for in one tick.
#[derive(Clone, Copy, Debug, Default)]
pub struct Input {
    /// From -1 for left to 1 for right.
    pub run: f32,
    /// Whether jump has just been pressed.
    pub jump: bool,
    /// Whether dash has just been pressed.
    pub dash: bool,
}

/// Straight flight, with no steering and no gravity.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Dash {
    /// From the button, with this many seconds to go.
    Short(f32),
    /// From green ink, until a jump or a stop.
    Locked(Vec2),
}

/// A box that moves through a [`Level`].
#[derive(Clone, Copy, Debug, Default)]
pub struct Player {
    /// Its centre.
    pub position: Vec2,
    /// In units a second.
    pub velocity: Vec2,
    /// Whether it last ran to the left.
    pub faces_left: bool,
    /// The dash that it is in.
    pub dash: Option<Dash>,
    /// Whether it stands on a floor.
    pub grounded: bool,
    dash_spent: bool,
    in_green: bool,
    may_jump_for: f32,
    wants_jump_for: f32,
}

impl Player {
    /// The width and height of its box.
    pub const SIZE: Vec2 = Vec2::new(18.0, 24.0);

    pub(crate) fn at(position: Vec2) -> Self {
        Self { position, ..Self::default() }
    }

    /// Its box, placed for hit tests.
    pub fn body(&self) -> Placed<'static> {
        Rect::from_center(Vec2::ZERO, Self::SIZE).at(self.position)
    }

    pub(crate) fn tick(&mut self, input: Input, level: &Level<'_>) {
        self.press(input);
        self.accelerate(input.run);
        let (heading, from) = (self.velocity, self.position);
        self.advance(level);
        self.end_blocked_dash(self.position - from);
        self.feel_ink(level, heading);
    }

    /// Moves by its velocity, and loses what the ink stops.
    fn advance(&mut self, level: &Level<'_>) {
        let step = MOVER.step(self.body(), self.velocity * TICK, level.solids());
        (self.position, self.grounded) = (step.position, step.ground.is_some());
        self.velocity = step.velocity_left(self.velocity);
    }

    /// A locked dash takes no steering, so against a wall or a floor it would hold the player for good.
    fn end_blocked_dash(&mut self, travel: Vec2) {
        if matches!(self.dash, Some(Dash::Locked(_))) && travel.length() < STALL_SPEED * TICK {
            self.dash = None;
        }
    }

    fn press(&mut self, input: Input) {
        let locked = matches!(self.dash, Some(Dash::Locked(_)));
        let grace = |renew: bool, left: f32| if renew { GRACE_SECONDS } else { left - TICK };
        self.may_jump_for = grace(self.grounded || locked, self.may_jump_for);
        self.wants_jump_for = grace(input.jump, self.wants_jump_for);
        if input.run != 0.0 && self.dash.is_none() {
            self.faces_left = input.run < 0.0;
        }
        if self.may_jump_for > 0.0 && self.wants_jump_for > 0.0 {
            self.leap(JUMP_SPEED);
        } else if input.dash && self.dash.is_none() && (self.grounded || !self.dash_spent) {
            (self.dash, self.dash_spent) = (Some(Dash::Short(DASH_SECONDS)), true);
        }
    }

    fn leap(&mut self, speed: f32) {
        self.velocity.y = -speed;
        (self.dash, self.dash_spent, self.grounded) = (None, false, false);
        (self.may_jump_for, self.wants_jump_for) = (0.0, 0.0);
    }

    fn accelerate(&mut self, run: f32) {
        match self.dash {
            Some(Dash::Locked(direction)) => self.velocity = direction * DASH_SPEED,
            Some(Dash::Short(seconds)) => {
                self.velocity = self.facing() * DASH_SPEED;
                self.dash = (seconds > TICK).then_some(Dash::Short(seconds - TICK));
            }
            None => {
                let most = RUN_ACCELERATION * TICK;
                self.velocity.x += (run * RUN_SPEED - self.velocity.x).clamp(-most, most);
                self.velocity.y = (self.velocity.y + GRAVITY * TICK).min(FALL_SPEED);
            }
        }
    }

    fn facing(&self) -> Vec2 {
        Vec2::new(if self.faces_left { -1.0 } else { 1.0 }, 0.0)
    }

    /// No tick moves the box by its own size, so it cannot pass over ink without overlapping it.
    fn feel_ink(&mut self, level: &Level<'_>, heading: Vec2) {
        let was_in_green = self.in_green;
        self.in_green = level.touches(&self.body(), Color::Green);
        if level.touches(&self.body(), Color::Blue) {
            self.leap(LAUNCH_SPEED);
        } else if self.in_green && !was_in_green {
            // On the ground, the pull of gravity is no part of where the player was going.
            let heading = if self.grounded { Vec2::new(heading.x, 0.0) } else { heading };
            let speed = heading.length();
            self.dash =
                Some(Dash::Locked(if speed > 0.0 { heading / speed } else { self.facing() }));
        }
    }
}
