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

/// The two differ by design at walls, ledges and slopes, but must mostly go as far across, to half a pixel.
const LEAST_ALIKE: usize = COUNT as usize * 3 / 4;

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
    let (queries, mover) = (world.query_pipeline(), Mover::default());

    let capsule = Capsule::new(Vec2::new(0.0, -6.0), Vec2::new(0.0, 6.0), 6.0).at(Pose::IDENTITY);
    let block = Rect::from_center([0.0; 2], [12.0, 24.0]).at(Pose::IDENTITY);
    let bodies = [
        ("box", block, SharedShape::cuboid(6.0, 12.0)),
        ("capsule", capsule, SharedShape::capsule_y(6.0, 6.0)),
    ];
    let row = |(name, body, shape): (_, Placed<'_>, SharedShape)| {
        let ours = |&(start, motion): &(Vec2, Vec2)| {
            mover.step(body.moved(start), motion, &ground).travel.x
        };
        let theirs = |&(start, motion): &(Vec2, Vec2)| {
            let pose = math::Pose::from_translation(Vector::new(start.x, start.y - SKIN));
            controller
                .move_shape(1.0 / 60.0, &queries, &*shape, &pose, motion.to(), drop)
                .translation
                .x
        };
        let cases = walks(body, ground)?;
        let alike = cases.iter().filter(|case| (ours(case) - theirs(case)).abs() < 0.5).count();
        eprintln!("A step of a {name}: rapier goes as far in {alike} of {COUNT} cases");
        ensure!(alike >= LEAST_ALIKE, "the two controllers are not doing the same work");
        let times = race([&mut || cpu_over(&cases, ours), &mut || cpu_over(&cases, theirs)])?;
        let (work, peer) =
            (format!("A step of the mover, {name}"), "rapier's character controller");
        Ok(Row::new(work, peer, times.map(|time| time / COUNT), Goal::Faster(5.0)))
    };
    bodies.into_iter().map(row).collect()
}

/// Places where the body stands, each with a tick of walking under gravity.
fn walks(body: Placed<'_>, ground: Terrain<'_>) -> Result<Vec<(Vec2, Vec2)>> {
    let (bounds, mut random) =
        (ground.bounds().context("the terrain is empty")?, Rng::with_seed(1));
    let walk = || {
        let above =
            bounds.min + Vec2::new(bounds.size().x * random.f32(), bounds.size().y * random.f32());
        let (_, landing) =
            ground.cast_shape(&body.moved(above), [0.0, 500.0]).filter(|(_, hit)| !hit.inside)?;
        Some((above + landing.travel, Vec2::new(6.0 * random.f32() - 3.0, 0.25)))
    };
    Ok(std::iter::repeat_with(walk).flatten().take(COUNT as usize).collect())
}
