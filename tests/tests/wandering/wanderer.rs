//! A body that runs, jumps, dashes and rests at random on still ground, and is judged after each step.

use collider_core::{Mover, Scenery, Step, Vec2};
use fastrand::Rng;

use crate::body::{Body, GRAVITY, TOLERANCE};
use crate::geometry::Solids;

const STEPS_A_LIFE: usize = 400;

/// Makes at least `steps` steps among `solids`, which are the parts of `scenery`. It returns the share on the ground.
pub fn wander<'a>(
    name: &str,
    (scenery, unit): (&(impl Scenery<'a> + ?Sized), f32),
    solids: &Solids,
    steps: usize,
) -> f64 {
    let (mut random, mut made, mut grounded) = (Rng::with_seed(14), 0, 0);
    let (mut births, mut wedged) = (0, 0);
    while made < steps {
        let corners = &solids.polygons[random.usize(..solids.polygons.len())];
        let near = corners[random.usize(..corners.len())]
            .map(|at| at as f32 + 40.0 * (random.f32() - 0.5));
        // It often starts inside, and must be freed unless it is in a narrow gap.
        let (first, mut body) =
            Body::random(&mut random, near.into(), unit).step(Mover::new(), scenery);
        (births, wedged) = (births + 1, wedged + usize::from(first.crushed));
        assert!(wedged <= 4 + births / 2, "{name}: {wedged} of {births} were not freed");
        if first.crushed {
            continue;
        }
        assert!(!meets(&body, [Vec2::ZERO], -TOLERANCE, solids), "{name}: not freed from {near:?}");

        let (mut rested, mut airborne) = (0, 0);
        for _ in 0..STEPS_A_LIFE {
            body.steer(&mut random, airborne == 0);
            let mut moving = body;
            let dash = random.u8(..150) == 0;
            if dash {
                moving.velocity = Vec2::new(random.f32() - 0.5, random.f32() - 0.5) * 300.0;
            }
            let (step, after) = moving.step(Mover::new(), scenery);
            let is_resting =
                moving.velocity == Vec2::new(0.0, GRAVITY * body.tick) && airborne == 0;
            rested = if is_resting { rested + 1 } else { 0 };
            if let Some(fault) = fault(&moving, &after, &step, rested, solids) {
                panic!("{name}: it {fault}: {moving:?}: {step:?}");
            }
            body = if dash { Body { position: after.position, ..body } } else { after };
            airborne = if step.ground.is_some() { 0 } else { airborne + 1 };
            (made, grounded) = (made + 1, grounded + usize::from(airborne == 0));
            let is_over_nothing =
                || scenery.cast_ray(body.position, [0.0, 1.0], 400.0 * unit).is_none();
            if airborne > 20 && is_over_nothing() {
                break;
            }
        }
    }
    grounded as f64 / made as f64
}

/// Whether the body, grown by `growth`, meets a solid anywhere between the places that it has after some moves.
fn meets<const N: usize>(body: &Body, moves: [Vec2; N], growth: f64, solids: &Solids) -> bool {
    let vertices: Vec<_> = moves.into_iter().flat_map(|by| body.vertices(by)).collect();
    solids.meet(&vertices, f64::from(body.radius) + growth)
}

fn fault(
    body: &Body,
    after: &Body,
    step: &Step<'_>,
    rested: usize,
    solids: &Solids,
) -> Option<&'static str> {
    let (motion, travel) = (body.motion(), step.travel / body.unit);
    // A fast body may rightly go round a corner, but not straight through.
    let went_straight = motion.length() < 10.0 || (travel - motion).length() < 1.0;
    let fell_short = f64::from((motion.x - travel.x) * motion.x.signum()) > TOLERANCE;
    let lifted = Vec2::new(0.0, -0.3);
    let was_clear = |motion: Vec2| !meets(body, [lifted, lifted + motion], TOLERANCE, solids);
    let walks_level = body.velocity.y == GRAVITY * body.tick
        && step.ground.is_some_and(|ground| ground.normal.x == 0.0);

    if step.crushed {
        Some("was crushed")
    } else if meets(after, [Vec2::ZERO], -TOLERANCE, solids) {
        Some("sank in")
    } else if went_straight && solids.meet(&[body.middle(), after.middle()], 0.0) {
        Some("tunnelled")
    } else if rested > 1 && travel != Vec2::ZERO {
        Some("jittered at rest")
    } else if walks_level && fell_short && was_clear(Vec2::new(motion.x, 0.0)) {
        Some("snagged on a flat floor")
    } else if motion.y < -0.5 && travel == Vec2::ZERO && was_clear(motion) {
        Some("stuck")
    } else if body.velocity.y >= 8.0 && travel == Vec2::ZERO && step.ground.is_none() {
        Some("hung in the air")
    } else {
        None
    }
}
