//! Ships and rocks that collide by the polygons of the frame that they show.

use collider_core::{Contact, Detail, Frame, Placed, Pose, Vec2};

use crate::shapes::{ROCK, SHIP};
use crate::{Input, STEP};

/// The size of the field, which wraps around.
pub const FIELD: Vec2 = Vec2::new(960.0, 608.0);

const OFF_SCREEN: f32 = 70.0;
const TICKS_PER_FRAME: usize = 7;
const TURN_RATE: f32 = 3.2;
const THRUST: f32 = 260.0;
const DRAG: f32 = 0.6;
const BOUNCE: f32 = 0.9;
const BEAM_RANGE: f32 = 600.0;
const BEAM_FORCE: f32 = 200_000.0;
const FLASH_SECONDS: f32 = 0.4;

/// Which art a body has.
#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    /// Plays the ship's animation.
    Ship,
    /// Shows one frame of the rocks.
    Rock(usize),
}

/// A ship or a rock.
#[derive(Clone, Copy)]
pub struct Body {
    /// Its art.
    pub kind: Kind,
    /// Where the middle of its picture is.
    pub position: Vec2,
    /// In pixels a second.
    pub velocity: Vec2,
    /// Clockwise, in radians. At 0 a ship points up.
    pub angle: f32,
    /// In radians a second.
    pub spin: f32,
    /// How much its art is enlarged.
    pub scale: f32,
    /// The part that the beam last hit, and how much of its flash is left, from 1 down to 0.
    pub flash: Option<(usize, f32)>,
}

/// The scene. The first body is the player's ship.
pub struct Space {
    /// Everything that floats.
    pub bodies: Vec<Body>,
    /// The polygons that stand for each body.
    pub detail: Detail,
    /// The two ends of the beam, while it fires.
    pub beam: Option<(Vec2, Vec2)>,
    tick: usize,
}

impl Body {
    /// A body at rest.
    pub fn new(kind: Kind, position: [f32; 2]) -> Self {
        Self {
            kind,
            position: position.into(),
            velocity: Vec2::ZERO,
            angle: 0.0,
            spin: 0.0,
            scale: 1.0,
            flash: None,
        }
    }

    fn pose(&self) -> Pose {
        Pose::new(self.position).rotated(self.angle).scaled(self.scale)
    }

    fn forward(&self) -> Vec2 {
        Vec2::new(self.angle.sin(), -self.angle.cos())
    }

    fn drift(&mut self) {
        let wrap =
            |at: f32, size: f32| (at + OFF_SCREEN).rem_euclid(size + 2.0 * OFF_SCREEN) - OFF_SCREEN;
        let moved = self.position + self.velocity * STEP;
        self.position = Vec2::new(wrap(moved.x, FIELD.x), wrap(moved.y, FIELD.y));
        self.angle += self.spin * STEP;
        self.flash = self
            .flash
            .map(|(part, left)| (part, left - STEP / FLASH_SECONDS))
            .filter(|&(_, left)| left > 0.0);
    }
}

impl Space {
    /// A scene with these bodies.
    pub fn new(bodies: Vec<Body>) -> Self {
        Self { bodies, detail: Detail::Parts, beam: None, tick: 0 }
    }

    /// The frame that a body shows now.
    pub fn frame(&self, body: &Body) -> Frame<'static> {
        match body.kind {
            Kind::Ship => SHIP.looped(self.tick / TICKS_PER_FRAME),
            Kind::Rock(index) => ROCK.looped(index),
        }
    }

    /// A body's collider, where it is now.
    pub fn shape(&self, body: &Body) -> Placed<'static> {
        self.frame(body).at(body.pose()).with_detail(self.detail)
    }

    /// Advances by one [`STEP`].
    pub fn step(&mut self, input: Input) {
        self.tick += 1;
        self.steer(input);
        self.bodies.iter_mut().for_each(Body::drift);
        for a in 0..self.bodies.len() {
            for b in 0..a {
                if let Some(contact) =
                    self.shape(&self.bodies[a]).contact(&self.shape(&self.bodies[b]))
                {
                    self.bounce(a, b, contact);
                }
            }
        }
        self.beam = input.fire.then(|| self.fire());
    }

    fn steer(&mut self, input: Input) {
        let ship = &mut self.bodies[0];
        ship.spin = input.sideways * TURN_RATE;
        let thrust = if input.up { ship.forward() * THRUST } else { Vec2::ZERO };
        ship.velocity += (thrust - ship.velocity * DRAG) * STEP;
    }

    fn mass(&self, index: usize) -> f32 {
        self.shape(&self.bodies[index]).mass().expect("no frame is empty").area
    }

    /// Parts two bodies and turns them back. The lighter one gives way more.
    fn bounce(&mut self, a: usize, b: usize, contact: Contact) {
        let share = self.mass(b) / (self.mass(a) + self.mass(b));
        let closing =
            (self.bodies[b].velocity - self.bodies[a].velocity).dot(contact.normal).max(0.0);
        for (index, share) in [(a, share), (b, share - 1.0)] {
            self.bodies[index].position += contact.normal * contact.depth * share;
            self.bodies[index].velocity += contact.normal * closing * (1.0 + BOUNCE) * share;
        }
    }

    /// Casts the beam from the ship's nose, and returns its ends. It pushes the nearest body and flashes the part hit.
    fn fire(&mut self) -> (Vec2, Vec2) {
        let ship = self.bodies[0];
        let (nose, aim) =
            (ship.pose().to_world([0.0, SHIP.frame(0).picture().min.y]), ship.forward());
        let hits = (1..self.bodies.len()).filter_map(|index| {
            Some((index, self.shape(&self.bodies[index]).cast_ray(nose, aim, BEAM_RANGE)?))
        });
        let Some((index, hit)) = hits.min_by(|a, b| a.1.distance.total_cmp(&b.1.distance)) else {
            return (nose, nose + aim * BEAM_RANGE);
        };
        let push = aim * BEAM_FORCE * STEP / self.mass(index);
        self.bodies[index].velocity += push;
        self.bodies[index].flash = Some((hit.part, 1.0));
        (nose, hit.point)
    }
}

impl Default for Space {
    /// The opening scene.
    fn default() -> Self {
        let body = |kind, position, velocity: [f32; 2], spin, scale| Body {
            velocity: velocity.into(),
            spin,
            scale,
            angle: 1.1,
            ..Body::new(kind, position)
        };
        Self::new(vec![
            body(Kind::Ship, [330.0, 370.0], [0.0, 0.0], 0.0, 1.5),
            body(Kind::Ship, [790.0, 440.0], [-28.0, -8.0], 0.9, 1.25),
            body(Kind::Ship, [330.0, 110.0], [22.0, 10.0], -1.1, 1.25),
            body(Kind::Rock(0), [640.0, 220.0], [-10.0, 4.0], 0.3, 1.7),
            body(Kind::Rock(1), [130.0, 190.0], [20.0, 12.0], -0.4, 1.4),
            body(Kind::Rock(2), [560.0, 490.0], [16.0, -14.0], 0.5, 1.3),
            body(Kind::Rock(3), [850.0, 140.0], [-18.0, 22.0], -0.6, 1.1),
            body(Kind::Rock(2), [120.0, 480.0], [26.0, -10.0], -0.8, 0.9),
            body(Kind::Rock(1), [490.0, 90.0], [-12.0, 16.0], 1.0, 0.7),
        ])
    }
}
