//! Rays and sweeps through a large level, beside parry's `Polyline` and `Compound`.

use std::f32::consts::TAU;

use anyhow::{Context, Result};
use collider_core::{Placed, Pose, Rect, Terrain, parry2d_0_31};
use parry2d::math::{self, Vector};
use parry2d::query::details::cast_shapes_composite_shape_shape;
use parry2d::query::{DefaultQueryDispatcher, Ray, RayCast, ShapeCastHit, ShapeCastOptions};
use parry2d::shape::{Cuboid, TypedCompositeShape};

use super::{Race, same_distance, same_touch};
use crate::cases::half_hits;
use crate::caves::{CELL, Caves};
use crate::table::{Goal, Row};

/// In tiles.
const SIDE: usize = 1000;

/// The longest ray or move, in pixels: about a screen.
const REACH: f32 = 500.0;

/// The width and the height of the box that is swept.
const BODY: Vector = Vector::new(12.0, 24.0);

const POLYLINE: &str = "parry's `Polyline`";
const COMPOUND: &str = "parry's `Compound`";
const GOAL: Goal = Goal::Faster(2.0);

pub fn through_a_level() -> Result<Vec<Row>> {
    let level = Caves::new(SIDE).level()?;
    let rock = level.as_level().terrain("rock").context("the terrain is missing")?;
    let polyline = parry2d_0_31::outlines(rock.outlines(), Pose::IDENTITY);
    let polyline =
        polyline.as_ref().and_then(|shape| shape.as_polyline()).context("no outlines")?;
    let compound = parry2d_0_31::solid(&rock.at(Pose::IDENTITY));
    let compound = compound.as_ref().and_then(|shape| shape.as_compound()).context("no parts")?;
    eprintln!("The level has {} parts", rock.parts().len());

    // Each case starts in the open, since a `Polyline` has no inside.
    let cases = |hits: &dyn Fn(&Ray) -> bool| {
        half_hits(|random| {
            let start = Vector::new(random.f32(), random.f32()) * (SIDE * CELL) as f32;
            let ray =
                Ray::new(start, Vector::from_angle(TAU * random.f32()) * REACH * random.f32());
            (!body(start).overlaps(&rock.at(Pose::IDENTITY))).then(|| (ray, hits(&ray)))
        })
    };
    let rays = cases(&|ray| compound.intersects_local_ray(ray, 1.0))?;
    let moves = cases(&|ray| cast_body(compound, ray).is_some())?;
    let mut rows = vec![
        ray_row(rock, &rays, POLYLINE, polyline)?,
        ray_row(rock, &rays, COMPOUND, compound)?,
        sweep_row(rock, &moves, POLYLINE, polyline)?,
        sweep_row(rock, &moves, COMPOUND, compound)?,
    ];
    rows.extend(super::mover::beside_rapier(rock)?);
    Ok(rows)
}

fn ray_row(
    rock: Terrain<'_>,
    rays: &[Ray],
    peer: &'static str,
    shape: &impl RayCast,
) -> Result<Row> {
    Race { work: "Ray through a 1,000 × 1,000 level", peer, goal: GOAL }.run(
        rays,
        |ray| rock.at(Pose::IDENTITY).cast_segment(ray.origin, ray.origin + ray.dir),
        |ray| shape.cast_local_ray_and_get_normal(ray, 1.0, true),
        |ray, ours, theirs| {
            let theirs = theirs.map(|hit| hit.time_of_impact * ray.dir.length());
            same_distance(ours.map(|hit| hit.distance), theirs)
        },
    )
}

fn sweep_row(
    rock: Terrain<'_>,
    moves: &[Ray],
    peer: &'static str,
    shape: &impl TypedCompositeShape,
) -> Result<Row> {
    Race { work: "Sweep through a 1,000 × 1,000 level", peer, goal: GOAL }.run(
        moves,
        |ray| body(ray.origin).sweep(ray.dir, &rock.at(Pose::IDENTITY)),
        |ray| cast_body(shape, ray),
        |ray, ours, theirs| same_touch(ray.dir, ours, theirs),
    )
}

#[inline]
fn body(position: Vector) -> Placed<'static> {
    Rect::from_center([0.0; 2], BODY).at(position)
}

fn cast_body(level: &impl TypedCompositeShape, ray: &Ray) -> Option<ShapeCastHit> {
    let (start, body) = (math::Pose::from_translation(ray.origin), Cuboid::new(BODY / 2.0));
    let whole = ShapeCastOptions::with_max_time_of_impact(1.0);
    cast_shapes_composite_shape_shape(&DefaultQueryDispatcher, &start, ray.dir, level, &body, whole)
}
