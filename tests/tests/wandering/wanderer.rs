//! A box or a capsule that runs, jumps, dashes and rests at random, and is judged after each step.

use collider_core::{Capsule, Mover, Placed, Rect, Scenery, Step, Vec2};
use fastrand::Rng;

use crate::geometry::{Point, Solids};

const HALF_WIDTH: f32 = 5.0;
const HALF_HEIGHT: f32 = 7.0;
const GRAVITY: f32 = 0.25;
const STEPS_A_LIFE: usize = 400;

/// How far the judge lets a body sink, or fall short. Rounding at 10⁵ px takes up to half of it.
const TOLERANCE: f64 = 0.125;

struct Wanderer<'s> {
    solids: &'s Solids,
    is_round: bool,
    position: Vec2,
    fall: f32,
}

/// Makes at least `steps` steps among `solids`, which are the parts of `scenery`. It returns the share on the ground.
pub fn wander<'a>(
    name: &str,
    scenery: &(impl Scenery<'a> + ?Sized),
    solids: &Solids,
    steps: usize,
) -> f64 {
    let (mut random, mut made, mut grounded) = (Rng::with_seed(14), 0, 0);
    while made < steps {
        let corners = &solids.polygons[random.usize(..solids.polygons.len())];
        let near = corners[random.usize(..corners.len())]
            .map(|at| at as f32 + 40.0 * (random.f32() - 0.5));
        let mut body =
            Wanderer { solids, is_round: random.bool(), position: near.into(), fall: 0.0 };
        // It often starts inside, and must be freed.
        body.position = Mover::default().step(body.placed(), [0.0, 0.0], scenery).position;
        assert!(
            !body.meets(body.position, Vec2::ZERO, -TOLERANCE),
            "{name}: not freed from {near:?}"
        );

        let (mut run, mut rested, mut airborne) = (0.0, 0, 0);
        for _ in 0..STEPS_A_LIFE {
            if random.u8(..25) == 0 {
                run = [0.0, 0.0, 0.3, 2.0, 2.7, 4.5][random.usize(..6)]
                    * if random.bool() { 1.0 } else { -1.0 };
            }
            let dash = random.u8(..150) == 0;
            let mut motion = Vec2::new(run, (body.fall + GRAVITY).min(8.0));
            if dash {
                motion = Vec2::new(random.f32() - 0.5, random.f32() - 0.5) * 300.0;
            }
            let step = Mover::default().step(body.placed(), motion, scenery);
            let is_resting = motion == Vec2::new(0.0, GRAVITY) && airborne == 0;
            rested = if is_resting { rested + 1 } else { 0 };
            if let Some(fault) = body.fault(motion, &step, rested) {
                panic!(
                    "{name}: it {fault}: round {}, from {:?} by {motion:?}: {step:#?}",
                    body.is_round, body.position
                );
            }
            body.position = step.position;
            body.fall = match step.ground {
                Some(_) if random.u8(..30) == 0 => -1.0 - 6.0 * random.f32(),
                None if step.ceiling.is_none() && !dash => motion.y,
                _ => 0.0,
            };
            airborne = if step.ground.is_some() { 0 } else { airborne + 1 };
            (made, grounded) = (made + 1, grounded + usize::from(airborne == 0));
            if airborne > 80 {
                break;
            }
        }
    }
    grounded as f64 / made as f64
}

impl Wanderer<'_> {
    fn placed(&self) -> Placed<'static> {
        let end = Vec2::new(0.0, HALF_HEIGHT - HALF_WIDTH);
        if self.is_round {
            Capsule::new(-end, end, HALF_WIDTH).at(self.position)
        } else {
            Rect::from_center([0.0, 0.0], [2.0 * HALF_WIDTH, 2.0 * HALF_HEIGHT]).at(self.position)
        }
    }

    /// Whether the body, grown by `growth`, meets a solid as it makes `motion` from `start`.
    fn meets(&self, start: Vec2, motion: Vec2, growth: f64) -> bool {
        let (width, height) = (f64::from(HALF_WIDTH) + growth, f64::from(HALF_HEIGHT) + growth);
        let (core, radius) = if self.is_round {
            (vec![[0.0, width - height], [0.0, height - width]], width)
        } else {
            (vec![[-width, -height], [width, -height], [width, height], [-width, height]], 0.0)
        };
        let ends = if motion == Vec2::ZERO { vec![start] } else { vec![start, start + motion] };
        let at =
            |end: Vec2| core.iter().map(move |[x, y]| [f64::from(end.x) + x, f64::from(end.y) + y]);
        self.solids.meet(&ends.into_iter().flat_map(at).collect::<Vec<_>>(), radius)
    }

    fn fault(&self, motion: Vec2, step: &Step<'_>, rested: usize) -> Option<&'static str> {
        let (start, travel) = (self.position, step.travel);
        let middle = |at: Vec2| -> Point { [at.x.into(), at.y.into()] };
        let crossed = || self.solids.meet(&[middle(start), middle(step.position)], 0.0);
        // A fast body may rightly go round a corner, but not straight through.
        let went_straight = motion.length() < 2.0 * HALF_WIDTH || (travel - motion).length() < 1.0;
        let fell_short =
            |asked: f32, got: f32| f64::from((asked - got) * asked.signum()) > TOLERANCE;
        let was_clear = |motion: Vec2| !self.meets(start - Vec2::new(0.0, 0.3), motion, TOLERANCE);
        let walks_level =
            motion.y == GRAVITY && step.ground.is_some_and(|ground| ground.normal.x == 0.0);
        let across = Vec2::new(motion.x, 0.0);

        if self.meets(step.position, Vec2::ZERO, -TOLERANCE) {
            Some("sank in")
        } else if went_straight && crossed() {
            Some("tunnelled")
        } else if rested > 1 && travel != Vec2::ZERO {
            Some("jittered at rest")
        } else if walks_level && fell_short(motion.x, travel.x) && was_clear(across) {
            Some("snagged on a flat floor")
        } else if motion.y < -0.5 && travel == Vec2::ZERO && was_clear(motion) {
            Some("stuck")
        } else if motion.y >= 8.0 && travel == Vec2::ZERO && step.ground.is_none() {
            Some("hung in the air")
        } else {
            None
        }
    }
}
