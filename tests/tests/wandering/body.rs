//! The bodies that wander, at each rate and in each unit. The judges see pixels, and speeds in sixtieths of a second.

use collider_core::{Capsule, Circle, Mover, Placed, Polygon, Pose, Rect, Scenery, Step, Vec2};
use fastrand::Rng;

use crate::geometry::Point;

pub const GRAVITY: f32 = 0.25;

/// How far a judge lets a body sink, or fall short. Rounding at 10⁵ px takes up to half of it.
pub const TOLERANCE: f64 = 0.125;

/// The units of a game that works in pixels, and of one that works in metres.
pub const UNITS: [f32; 2] = [1.0, 0.01];

const fn at(x: f32, y: f32) -> Vec2 {
    Vec2::new(x, y)
}

/// A box, a capsule, a circle and a tapered hull, as vertices and a radius about their middles.
const SHAPES: [(&[Vec2], f32); 4] = [
    (&[at(-5.0, -7.0), at(5.0, -7.0), at(5.0, 7.0), at(-5.0, 7.0)], 0.0),
    (&[at(0.0, -2.0), at(0.0, 2.0)], 5.0),
    (&[at(0.0, 0.0)], 6.0),
    (
        &[at(-4.0, -7.0), at(4.0, -7.0), at(5.0, 1.0), at(2.0, 7.0), at(-2.0, 7.0), at(-5.0, 1.0)],
        0.0,
    ),
];

#[derive(Clone, Copy, Debug)]
pub struct Body {
    pub core: &'static [Vec2],
    pub radius: f32,
    /// The length of a tick: 1 at 60 Hz, or a quarter at 240 Hz.
    pub tick: f32,
    /// The length of a pixel.
    pub unit: f32,
    /// In the game's units.
    pub position: Vec2,
    /// In pixels for each sixtieth of a second.
    pub velocity: Vec2,
}

impl Body {
    pub fn random(random: &mut Rng, pixel: Vec2, unit: f32) -> Self {
        let (core, radius) = SHAPES[random.usize(..SHAPES.len())];
        let tick = if random.bool() { 1.0 } else { 0.25 };
        Self { core, radius, tick, unit, position: pixel * unit, velocity: Vec2::ZERO }
    }

    fn placed(&self) -> Placed<'static> {
        let pose = Pose::new(self.position).scaled(self.unit);
        match *self.core {
            [middle] => Circle::new(middle, self.radius).at(pose),
            [a, b] => Capsule::new(a, b, self.radius).at(pose),
            [a, _, b, _] => Rect::new(a, b).at(pose),
            _ => Polygon::new(self.core).unwrap().at(pose),
        }
    }

    /// Runs, rests, falls and jumps as a player might.
    pub fn steer(&mut self, random: &mut Rng, is_grounded: bool) {
        if random.f32() < self.tick / 25.0 {
            let way = if random.bool() { 1.0 } else { -1.0 };
            self.velocity.x = way * [0.0, 0.0, 0.3, 2.0, 2.7, 4.5][random.usize(..6)];
        }
        self.velocity.y = (self.velocity.y + GRAVITY * self.tick).min(8.0);
        if is_grounded && random.f32() < self.tick / 30.0 {
            self.velocity.y = -1.0 - 6.0 * random.f32();
        }
    }

    /// What it asks for in this tick, in pixels.
    pub fn motion(&self) -> Vec2 {
        self.velocity * self.tick
    }

    /// The step, and the body after it. It goes on pushing against a wall.
    pub fn step<'a>(
        &self,
        mover: Mover,
        scenery: &(impl Scenery<'a> + ?Sized),
    ) -> (Step<'a>, Self) {
        let step = mover.step(self.placed(), self.motion() * self.unit, scenery);
        let velocity = Vec2::new(self.velocity.x, step.velocity_left(self.velocity).y);
        (step, Self { position: step.position, velocity, ..*self })
    }

    pub fn middle(&self) -> Point {
        pixels(self.position, self.unit)
    }

    /// Its core's vertices once it has moved by so many pixels.
    pub fn vertices(&self, by: Vec2) -> impl Iterator<Item = Point> {
        let [x, y] = self.middle();
        self.core.iter().map(move |&at| [x + f64::from(at.x + by.x), y + f64::from(at.y + by.y)])
    }
}

pub fn pixels(point: Vec2, unit: f32) -> Point {
    [point.x, point.y].map(|at| f64::from(at) / f64::from(unit))
}
