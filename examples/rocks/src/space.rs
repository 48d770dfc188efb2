//! Bodies that bounce off each other, and the hundreds of shots that the player fires at them.

use collider_core::{BroadPhase, Capsule, Circle, Contact, Placed, Vec2};

use crate::body::Body;
use crate::{Input, STEP};

const TURN_RATE: f32 = 3.2;
const THRUST: f32 = 260.0;
const DRAG: f32 = 0.6;
const BOUNCE: f32 = 0.9;

const SHOT: Circle = Circle::new(Vec2::ZERO, 1.0);
const SHOTS_PER_TICK: usize = 4;
/// In pixels a step.
const SHOT_SPEED: f32 = 6.0;
const SHOT_STEPS: usize = 110;
/// How wide the fan of shots is, in radians.
const SPREAD: f32 = 0.9;

/// The scene. The first body is the player's ship.
pub struct Space {
    /// Everything that floats.
    pub bodies: Vec<Body>,
    /// Those in flight.
    pub shots: Vec<Shot>,
    /// What each shot passes over in this step. It is kept only for its memory.
    trails: BroadPhase<'static>,
    tick: usize,
}

/// A shot in flight.
pub struct Shot {
    /// Where it is.
    pub position: Vec2,
    /// How far it goes in a step.
    pub motion: Vec2,
    steps_left: usize,
}

impl Shot {
    fn trail(&self) -> Placed<'static> {
        Capsule::new(Vec2::ZERO, self.motion, SHOT.radius).at(self.position)
    }
}

impl Space {
    /// A scene with these bodies.
    pub fn new(bodies: Vec<Body>) -> Self {
        Self { bodies, shots: Vec::new(), trails: BroadPhase::new(), tick: 0 }
    }

    /// Advances by one [`STEP`].
    pub fn step(&mut self, input: Input) {
        self.tick += 1;
        self.steer(input);
        self.bodies.iter_mut().for_each(|body| body.drift(self.tick));
        for a in 0..self.bodies.len() {
            for b in 0..a {
                if let Some(contact) = self.bodies[a].contact(&self.bodies[b]) {
                    self.bounce(a, b, contact);
                }
            }
        }
        if input.fire {
            self.fire();
        }
        self.fly_shots();
    }

    fn steer(&mut self, input: Input) {
        let ship = &mut self.bodies[0];
        ship.spin = input.sideways * TURN_RATE;
        let thrust = if input.up { forward(ship.angle) * THRUST } else { Vec2::ZERO };
        ship.velocity += (thrust - ship.velocity * DRAG) * STEP;
    }

    /// Parts two bodies and turns them back. The lighter one gives way more.
    fn bounce(&mut self, a: usize, b: usize, contact: Contact) {
        let share = self.bodies[b].area() / (self.bodies[a].area() + self.bodies[b].area());
        let closing =
            (self.bodies[b].velocity - self.bodies[a].velocity).dot(contact.normal).max(0.0);
        for (index, share) in [(a, share), (b, share - 1.0)] {
            self.bodies[index].shift(contact.normal * contact.depth * share);
            self.bodies[index].velocity += contact.normal * closing * (1.0 + BOUNCE) * share;
        }
    }

    fn fire(&mut self) {
        let ship = &self.bodies[0];
        let nose = ship.pose().to_world([0.0, ship.frame.picture().min.y]);
        for nth in 0..SHOTS_PER_TICK {
            // Steps of the golden ratio fill the fan evenly, and never repeat.
            let aside =
                ((self.tick % 1000 * SHOTS_PER_TICK + nth) as f32 * 0.618_034).fract() - 0.5;
            let motion = forward(ship.angle + aside * SPREAD) * SHOT_SPEED;
            self.shots.push(Shot { position: nose, motion, steps_left: SHOT_STEPS });
        }
    }

    /// The broad phase finds the few shots that reach a body, and a sweep finds where each lands.
    fn fly_shots(&mut self) {
        self.trails.rebuild(self.shots.iter().map(Shot::trail));
        for body in &mut self.bodies[1..] {
            for (index, _) in self.trails.pairs_with(body.shapes()) {
                let shot = &mut self.shots[index];
                let landing = SHOT.at(shot.position).sweep_among(shot.motion, body.shapes());
                if let Some((_, hit)) = landing.filter(|_| shot.steps_left > 0) {
                    body.chip(hit.point);
                    shot.steps_left = 0;
                }
            }
        }
        self.shots.retain(|shot| shot.steps_left > 0);
        for shot in &mut self.shots {
            (shot.position, shot.steps_left) = (shot.position + shot.motion, shot.steps_left - 1);
        }
    }
}

fn forward(angle: f32) -> Vec2 {
    -Vec2::from_angle(angle).perp()
}

impl Default for Space {
    /// The opening scene.
    fn default() -> Self {
        let moving = |mut body: Body, velocity: [f32; 2], spin, scale| {
            (body.velocity, body.spin, body.scale, body.angle) =
                (velocity.into(), spin, scale, 1.1);
            body
        };
        Self::new(vec![
            moving(Body::ship([330.0, 370.0]), [0.0, 0.0], 0.0, 1.5),
            moving(Body::ship([790.0, 440.0]), [-28.0, -8.0], 0.9, 1.25),
            moving(Body::ship([330.0, 110.0]), [22.0, 10.0], -1.1, 1.25),
            moving(Body::rock(0, [640.0, 220.0]), [-10.0, 4.0], 0.3, 1.7),
            moving(Body::rock(1, [130.0, 190.0]), [20.0, 12.0], -0.4, 1.4),
            moving(Body::rock(2, [560.0, 490.0]), [16.0, -14.0], 0.5, 1.3),
            moving(Body::rock(3, [850.0, 140.0]), [-18.0, 22.0], -0.6, 1.1),
            moving(Body::rock(2, [120.0, 480.0]), [26.0, -10.0], -0.8, 0.9),
            moving(Body::rock(1, [490.0, 90.0]), [-12.0, 16.0], 1.0, 0.7),
        ])
    }
}
