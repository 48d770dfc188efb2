//! Overlaps and ray casts, beside parry on the same polygons at the same poses.

use std::f32::consts::TAU;

use anyhow::{Result, ensure};
use collider_core::generate::{Origin, Shape};
use collider_core::{Frame, Placed, Pose, parry2d_0_31};
use fastrand::Rng;
use parry2d::bounding_volume::{Aabb, BoundingVolume};
use parry2d::math::{self, Vector};
use parry2d::query::{self, Ray};
use parry2d::shape::SharedShape;

use crate::art::{self, Art};
use crate::cases::{self, half_hits, pick};
use crate::clock::{cpu_over, race};
use crate::table::{Goal, Row};

/// A shape that only grazes another may be a hit for one side and a miss for the other.
const MAX_DISAGREEMENTS: usize = cases::COUNT as usize / 1000;

/// How far apart, in pixels, the two sides may find a ray's hit.
const RAY_TOLERANCE: f32 = 0.05;

/// One frame, in our form and in parry's.
struct Body<'a> {
    frame: Frame<'a>,
    shape: SharedShape,
}

/// A body at a pose. Both sides have their sine and cosine ready, and do the rest in the timed run.
struct Posed<'a> {
    body: &'a Body<'a>,
    ours: Pose,
    theirs: math::Pose,
}

pub fn beside_parry(art: &Art) -> Result<Vec<Row>> {
    let mut rows = Vec::new();
    for (shape, name) in [(Shape::Hull, "hulls"), (Shape::Parts, "parts")] {
        let sprites = art.sprites(&art::options(shape, Origin::Center))?;
        let frames = sprites.iter().map(|(_, sprite)| sprite.as_sprite().frame(0));
        let body = |frame| Some(Body { frame, shape: parry2d_0_31::solid(&frame.at([0.0; 2]))? });
        let bodies: Vec<_> = frames.filter_map(body).collect();
        rows.push(overlaps(&format!("Overlap, {name}"), &bodies)?);
        rows.push(ray_casts(&format!("Ray cast, {name}"), &bodies)?);
    }
    Ok(rows)
}

/// Only pairs whose boxes overlap are drawn, as a broad phase would pass them on.
fn overlaps(work: &str, bodies: &[Body<'_>]) -> Result<Row> {
    let ours = |[a, b]: &[Posed<'_>; 2]| a.placed().overlaps(&b.placed());
    let theirs = |[a, b]: &[Posed<'_>; 2]| {
        query::intersection_test(&a.theirs, &*a.body.shape, &b.theirs, &*b.body.shape)
            .is_ok_and(|found| found.intersecting)
    };
    let pairs = half_hits(|random| {
        let first = Posed::new(pick(bodies, random), Vector::ZERO, random);
        let second = pick(bodies, random);
        let reach = second.shape.compute_local_bounding_sphere().radius;
        let position = point_in(first.bounds().loosened(reach), random);
        let pair = [first, Posed::new(second, position, random)];
        let hits = theirs(&pair);
        pair[0].bounds().intersects(&pair[1].bounds()).then_some((pair, hits))
    })?;
    compare(work, &pairs, ours, theirs, |ours, theirs| ours == theirs)
}

/// Each ray starts outside the shape's box and passes through it. Both sides find the normal too.
fn ray_casts(work: &str, bodies: &[Body<'_>]) -> Result<Row> {
    let ours =
        |(target, ray): &(Posed<'_>, Ray)| target.placed().cast_ray(ray.origin, ray.dir, f32::MAX);
    let theirs = |(target, ray): &(Posed<'_>, Ray)| {
        target.body.shape.cast_ray_and_get_normal(&target.theirs, ray, f32::MAX, true)
    };
    let casts = half_hits(|random| {
        let target = Posed::new(pick(bodies, random), Vector::ZERO, random);
        let (bounds, direction) = (target.bounds(), Vector::from_angle(TAU * random.f32()));
        let origin = point_in(bounds, random) - direction * bounds.extents().length();
        let cast = (target, Ray::new(origin, direction));
        let hits = theirs(&cast).is_some();
        Some((cast, hits))
    })?;
    compare(work, &casts, ours, theirs, |ours, theirs| match (ours, theirs) {
        (Some(ours), Some(theirs)) => (ours.distance - theirs.time_of_impact).abs() < RAY_TOLERANCE,
        (ours, theirs) => ours.is_none() && theirs.is_none(),
    })
}

fn compare<Case, Ours, Theirs>(
    work: &str,
    cases: &[Case],
    ours: impl Fn(&Case) -> Ours,
    theirs: impl Fn(&Case) -> Theirs,
    agree: impl Fn(Ours, Theirs) -> bool,
) -> Result<Row> {
    let differing = cases.iter().filter(|case| !agree(ours(case), theirs(case))).count();
    eprintln!("{work}: parry differs on {differing} of {} cases", cases.len());
    ensure!(differing <= MAX_DISAGREEMENTS, "{work}: that is more than rounding explains");
    let times = race([&mut || cpu_over(cases, &ours), &mut || cpu_over(cases, &theirs)])?;
    Ok(Row::new(work, "parry", times.map(|time| time / cases::COUNT), Goal::Faster(2.0)))
}

fn point_in(bounds: Aabb, random: &mut Rng) -> Vector {
    bounds.mins + bounds.extents() * Vector::new(random.f32(), random.f32())
}

impl<'a> Posed<'a> {
    /// Turned by a random angle.
    fn new(body: &'a Body<'a>, position: Vector, random: &mut Rng) -> Self {
        let angle = TAU * random.f32();
        let (ours, theirs) = (Pose::new(position).rotated(angle), math::Pose::new(position, angle));
        Self { body, ours, theirs }
    }

    fn placed(&self) -> Placed<'a> {
        self.body.frame.at(self.ours)
    }

    fn bounds(&self) -> Aabb {
        self.body.shape.compute_aabb(&self.theirs)
    }
}
