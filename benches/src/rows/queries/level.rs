//! Rays and sweeps through a large level, beside parry's `Polyline` and `Compound`.

use std::f32::consts::TAU;

use anyhow::{Context, Result};
use collider_core::{Pose, Rect, parry2d_0_31};
use parry2d::math::{self, Vector};
use parry2d::query::{self, Ray, ShapeCastOptions};
use parry2d::shape::{Cuboid, SharedShape};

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

pub fn through_a_level() -> Result<Vec<Row>> {
    let level = Caves::new(SIDE).level()?;
    let rock = level.as_level().terrain("rock").context("the terrain is missing")?;
    let (ground, body) = (|| rock.at(Pose::IDENTITY), Rect::from_center([0.0; 2], BODY));
    let polyline =
        parry2d_0_31::outlines(rock.outlines(), Pose::IDENTITY).context("no outlines")?;
    let compound = parry2d_0_31::solid(&ground()).context("no parts")?;
    eprintln!("The level has {} parts", rock.parts().len());

    // Each case starts in the open, since a `Polyline` has no inside.
    let cases = |hits: &dyn Fn(&Ray) -> bool| {
        half_hits(|random| {
            let start = Vector::new(random.f32(), random.f32()) * (SIDE * CELL) as f32;
            let ray =
                Ray::new(start, Vector::from_angle(TAU * random.f32()) * REACH * random.f32());
            (!body.at(start).overlaps(&ground())).then(|| (ray, hits(&ray)))
        })
    };
    let race = |work, peer| Race { work, peer, goal: Goal::Faster(2.0) };
    let peers = [("parry's `Polyline`", &polyline), ("parry's `Compound`", &compound)];
    let mut rows = Vec::new();

    let ours = |ray: &Ray| ground().cast_segment(ray.origin, ray.origin + ray.dir);
    let theirs =
        |shape: &SharedShape, ray: &Ray| shape.cast_local_ray_and_get_normal(ray, 1.0, true);
    let rays = cases(&|ray| theirs(&compound, ray).is_some())?;
    for (peer, shape) in peers {
        let row = race("Ray through a 1,000 × 1,000 level", peer);
        rows.push(row.run(
            &rays,
            ours,
            |ray| theirs(shape, ray),
            |ray, ours, theirs| {
                let theirs = theirs.map(|hit| hit.time_of_impact * ray.dir.length());
                same_distance(ours.map(|hit| hit.distance), theirs)
            },
        )?);
    }

    let ours = |ray: &Ray| body.at(ray.origin).sweep(ray.dir, &ground());
    let theirs = |shape: &SharedShape, ray: &Ray| {
        let (start, whole) = (
            math::Pose::from_translation(ray.origin),
            ShapeCastOptions::with_max_time_of_impact(1.0),
        );
        let (body, still) = (Cuboid::new(BODY / 2.0), math::Pose::IDENTITY);
        query::cast_shapes(&start, ray.dir, &body, &still, Vector::ZERO, &**shape, whole)
            .ok()
            .flatten()
    };
    let moves = cases(&|ray| theirs(&compound, ray).is_some())?;
    for (peer, shape) in peers {
        let row = race("Sweep through a 1,000 × 1,000 level", peer);
        rows.push(row.run(
            &moves,
            ours,
            |ray| theirs(shape, ray),
            |ray, ours, theirs| same_touch(ray.dir, ours, theirs),
        )?);
    }
    rows.extend(super::mover::beside_rapier(rock)?);
    Ok(rows)
}
