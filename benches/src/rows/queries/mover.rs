//! A step of the mover, beside rapier's `KinematicCharacterController` on the same level.

use anyhow::{Context, Result, ensure};
use collider_core::{Capsule, Mover, Placed, Pose, Rect, Scenery, Terrain, Vec2, parry2d_0_31};
use fastrand::Rng;
use parry2d::math::{self, Vector};
use parry2d::shape::SharedShape;
use rapier2d::control::{CharacterAutostep, CharacterLength, KinematicCharacterController};
use rapier2d::prelude::{ColliderBuilder, PhysicsWorld};

use crate::cases::COUNT;
use crate::clock::{cpu_over, race};
use crate::table::{Goal, Row};

/// rapier's body hovers this many pixels over the ground.
const SKIN: f32 = 0.25;

/// How far apart the two may end, in pixels. Gravity slides rapier's body 0.18 down a ramp.
const TOLERANCE: f32 = 0.25;

/// rapier's capsule stops dead on open ground in about one case of fifty.
const LEAST_ALIKE: usize = COUNT as usize * 97 / 100;

/// A body that stands at `start` on ground with this `normal`, and a tick of walking under gravity.
#[derive(Debug)]
struct Walk {
    start: Vec2,
    normal: Vec2,
    motion: Vec2,
}

pub fn beside_rapier(ground: Terrain<'_>) -> Result<Vec<Row>> {
    let mut world = PhysicsWorld::new();
    let outlines =
        parry2d_0_31::outlines(ground.outlines(), Pose::IDENTITY).context("no outlines")?;
    world.insert_collider(ColliderBuilder::new(outlines), None);
    world.step();
    let controller = KinematicCharacterController {
        up: Vector::NEG_Y,
        offset: CharacterLength::Absolute(SKIN),
        autostep: Some(CharacterAutostep::default()),
        max_slope_climb_angle: 50f32.to_radians(),
        min_slope_slide_angle: 50f32.to_radians(),
        ..Default::default()
    };
    let (queries, mover) = (world.query_pipeline(), Mover::new());

    let capsule = Capsule::new(Vec2::new(0.0, -6.0), Vec2::new(0.0, 6.0), 6.0).at(Pose::IDENTITY);
    let block = Rect::from_center([0.0; 2], [12.0, 24.0]).at(Pose::IDENTITY);
    let bodies = [
        ("box", block, SharedShape::cuboid(6.0, 12.0)),
        ("capsule", capsule, SharedShape::capsule_y(6.0, 6.0)),
    ];
    let row = |(name, body, shape): (_, Placed<'_>, SharedShape)| {
        let ours = |walk: &Walk| mover.step(body.moved(walk.start), walk.motion, &ground).travel;
        let theirs = |walk: &Walk| {
            let pose = math::Pose::from_translation((walk.start + walk.normal * SKIN).to());
            let moved =
                controller.move_shape(1.0 / 60.0, &queries, &*shape, &pose, walk.motion.to(), drop);
            Vec2::from(moved.translation.to_array())
        };
        let cases = walks(body, ground)?;
        for walk @ &Walk { normal, motion, .. } in &cases {
            let exact = Vec2::new(motion.x, -motion.x * normal.x / normal.y);
            ensure!(ours(walk).distance(exact) < 0.02, "the mover goes wrong on {walk:?}");
        }
        let alike =
            cases.iter().filter(|walk| ours(walk).distance(theirs(walk)) < TOLERANCE).count();
        eprintln!("A step of a {name}: rapier ends at the same place in {alike} of {COUNT} cases");
        ensure!(alike >= LEAST_ALIKE, "the two controllers are not doing the same work");
        let times = race([&mut || cpu_over(&cases, ours), &mut || cpu_over(&cases, theirs)])?;
        let (work, peer) =
            (format!("A step of the mover, {name}"), "rapier's character controller");
        Ok(Row::new(work, peer, times.map(|time| time / COUNT), Goal::Faster(4.0)))
    };
    bodies.into_iter().map(row).collect()
}

/// Walks along one floor or ramp, with nothing else near. The two differ by design at walls, ledges and changes of slope.
fn walks(body: Placed<'_>, ground: Terrain<'_>) -> Result<Vec<Walk>> {
    let (bounds, mut random) =
        (ground.bounds().context("the terrain is empty")?, Rng::with_seed(1));
    let land = |from: Vec2, reach: f32| {
        let (_, hit) = ground.cast_shape(&body.moved(from), [0.0, reach])?;
        (!hit.inside).then_some((from + hit.travel, hit.normal))
    };
    let walk = || {
        let above =
            bounds.min + Vec2::new(bounds.size().x * random.f32(), bounds.size().y * random.f32());
        let (start, normal) = land(above, 500.0)?;
        let goes_on = |by: f32| {
            let spot = start + normal.perp() * by;
            land(spot - Vec2::new(0.0, 1.0), 2.0)
                .is_some_and(|(end, there)| end.distance(spot) < 0.05 && there.dot(normal) > 0.999)
        };
        let motion = normal.perp() * (6.0 * random.f32() - 3.0) + Vec2::new(0.0, 0.25);
        (goes_on(-4.0) && goes_on(4.0)).then_some(Walk { start, normal, motion })
    };
    Ok(std::iter::repeat_with(walk).flatten().take(COUNT as usize).collect())
}
