//! Hit tests, beside parry on the same shapes at the same poses.

mod bodies;
mod level;
mod mover;
mod peer;

use std::f32::consts::TAU;

use anyhow::{Result, ensure};
use collider_core::SweepHit;
use collider_core::generate::Shape;
use parry2d::bounding_volume::{Aabb, BoundingVolume};
use parry2d::math::{Pose, Vector};
use parry2d::query::{Ray, ShapeCastHit};

use crate::art::Art;
use crate::cases::{self, half_hits, pick};
use crate::clock::{cpu_over, race};
use crate::table::{Goal, Row};
use bodies::{Body, Place, Posed, point_in};

/// A shape that only grazes another may be a hit for one side and a miss for the other.
const MAX_DISAGREEMENTS: usize = cases::COUNT as usize / 1000;

/// How far apart, in pixels, the two sides may find a hit.
const TOLERANCE: f32 = 0.05;

const OVERLAP_OR_RAY: Goal = Goal::Faster(2.5);
const CONTACT_OR_SWEEP: Goal = Goal::Faster(2.0);
/// It is a few lines of arithmetic on both sides.
const ROUND_RAY: Goal = Goal::AtMost(1.0);
/// Ours clears every part, and parry's only two.
const CONTACT_OF_PARTS: Goal = Goal::Faster(1.5);

pub fn overlaps_and_rays(art: &Art) -> Result<Vec<Row>> {
    let (hulls, parts) = (bodies::bake(art, Shape::Hull)?, bodies::bake(art, Shape::Parts)?);
    let round = bodies::round(&hulls);
    let (hulls, parts) = (bodies::frames(&hulls), bodies::frames(&parts));
    Ok(vec![
        overlaps("Overlap, hulls", &hulls, &hulls)?,
        overlaps("Overlap, parts", &parts, &parts)?,
        overlaps("Overlap, round shapes", &round, &round)?,
        overlaps("Overlap, a round shape and a hull", &round, &hulls)?,
        ray_casts("Ray cast, hulls", &hulls, OVERLAP_OR_RAY)?,
        ray_casts("Ray cast, parts", &parts, OVERLAP_OR_RAY)?,
        ray_casts("Ray cast, round shapes", &round, ROUND_RAY)?,
    ])
}

pub fn contacts_and_sweeps(art: &Art) -> Result<Vec<Row>> {
    let mut rows = Vec::new();
    for (shape, name, goal) in
        [(Shape::Hull, "hulls", CONTACT_OR_SWEEP), (Shape::Parts, "parts", CONTACT_OF_PARTS)]
    {
        let sprites = bodies::bake(art, shape)?;
        let bodies = bodies::frames(&sprites);
        rows.push(contacts(&format!("Contact, {name}"), &bodies, goal)?);
        rows.push(sweeps(&format!("Sweep, {name}"), &bodies)?);
    }
    rows.extend(level::through_a_level()?);
    Ok(rows)
}

type Pair<'a, A, B> = (Posed<'a, A>, Posed<'a, B>);

fn intersect<A, B>((a, b): &Pair<'_, A, B>) -> bool {
    a.body.theirs.intersects(&a.theirs.inv_mul(&b.theirs), &b.body.theirs)
}

/// Only pairs whose boxes overlap are drawn, as a broad phase would pass them on.
fn near_pairs<'a, A: Place, B: Place>(
    firsts: &'a [Body<A>],
    seconds: &'a [Body<B>],
) -> Result<Vec<Pair<'a, A, B>>> {
    half_hits(|random| {
        let first = Posed::new(pick(firsts, random), Vector::ZERO, random);
        let second = pick(seconds, random);
        let reach = second.theirs.as_shape().compute_local_bounding_sphere().radius;
        let position = point_in(first.bounds().loosened(reach), random);
        let pair = (first, Posed::new(second, position, random));
        let hits = intersect(&pair);
        pair.0.bounds().intersects(&pair.1.bounds()).then_some((pair, hits))
    })
}

fn overlaps<A: Place, B: Place>(
    work: &str,
    firsts: &[Body<A>],
    seconds: &[Body<B>],
) -> Result<Row> {
    let ours = |(a, b): &Pair<'_, A, B>| a.placed().overlaps(&b.placed());
    let race = Race { work, peer: "parry", goal: OVERLAP_OR_RAY };
    race.run(&near_pairs(firsts, seconds)?, ours, intersect, |_, ours, theirs| ours == theirs)
}

/// With parts, parry's move parts only the two that overlap most. Ours clears them all, so it may be longer.
fn contacts<S: Place>(work: &str, bodies: &[Body<S>], goal: Goal) -> Result<Row> {
    let ours = |(a, b): &Pair<'_, S, S>| a.placed().contact(&b.placed());
    let theirs = |(a, b): &Pair<'_, S, S>| {
        let mut contact = a.body.theirs.contact(&a.theirs.inv_mul(&b.theirs), &b.body.theirs)?;
        contact.transform_by_mut(&a.theirs, &b.theirs);
        Some(contact)
    };
    let race = Race { work, peer: "parry", goal };
    race.run(&near_pairs(bodies, bodies)?, ours, theirs, |pair, ours, theirs| {
        let (Some(ours), Some(theirs)) = (ours, theirs) else {
            return ours.is_none() && theirs.is_none();
        };
        // Now and then parry's move does not part even two hulls, by its own measure.
        let (a, b) = pair;
        let moved = Pose::from_translation(theirs.normal1 * (theirs.dist - TOLERANCE)) * a.theirs;
        let falls_short = a.body.theirs.intersects(&moved.inv_mul(&b.theirs), &b.body.theirs);
        let longer_by = ours.depth + theirs.dist;
        longer_by.abs() < TOLERANCE
            || (longer_by > 0.0 && falls_short)
            || (longer_by > 0.0 && [a, b].iter().any(|posed| posed.placed().parts().len() > 1))
    })
}

/// Each ray starts outside the shape's box and passes through it. Both sides find the normal too.
fn ray_casts<S: Place>(work: &str, bodies: &[Body<S>], goal: Goal) -> Result<Row> {
    let ours = |(target, ray): &(Posed<'_, S>, Ray)| {
        target.placed().cast_ray(ray.origin, ray.dir, f32::MAX)
    };
    let theirs =
        |(target, ray): &(Posed<'_, S>, Ray)| target.body.theirs.cast_ray(&target.theirs, ray);
    let casts = half_hits(|random| {
        let target = Posed::new(pick(bodies, random), Vector::ZERO, random);
        let (bounds, direction) = (target.bounds(), Vector::from_angle(TAU * random.f32()));
        let origin = point_in(bounds, random) - direction * bounds.extents().length();
        let cast = (target, Ray::new(origin, direction));
        let hits = theirs(&cast).is_some();
        Some((cast, hits))
    })?;
    Race { work, peer: "parry", goal }.run(&casts, ours, theirs, |_, ours, theirs| {
        same_distance(ours.map(|hit| hit.distance), theirs.map(|hit| hit.time_of_impact))
    })
}

/// Each shape starts outside the other's box, and its own box passes through that.
fn sweeps<S: Place>(work: &str, bodies: &[Body<S>]) -> Result<Row> {
    type Case<'a, S> = (Posed<'a, S>, Vector, Posed<'a, S>);
    let ours = |(a, motion, b): &Case<'_, S>| a.placed().sweep(*motion, &b.placed());
    let theirs = |(a, motion, b): &Case<'_, S>| {
        let toward = a.theirs.rotation.inverse() * -*motion;
        a.body.theirs.cast(&a.theirs.inv_mul(&b.theirs), toward, &b.body.theirs)
    };
    let cases = half_hits(|random| {
        let mut moving = Posed::new(pick(bodies, random), Vector::ZERO, random);
        let target = Posed::new(pick(bodies, random), Vector::ZERO, random);
        let (own, other) = (moving.bounds(), target.bounds());
        let reach = (own.extents() + other.extents()).length();
        let motion = Vector::from_angle(TAU * random.f32()) * 2.0 * reach;
        let start = point_in(Aabb::new(other.mins - own.maxs, other.maxs - own.mins), random)
            - motion / 2.0;
        (moving.ours, moving.theirs.translation) = (moving.ours.moved(start), start);
        let case = (moving, motion, target);
        let hits = theirs(&case).is_some();
        Some((case, hits))
    })?;
    Race { work, peer: "parry", goal: CONTACT_OR_SWEEP }.run(
        &cases,
        ours,
        theirs,
        |case, ours, theirs| same_touch(case.1, ours, theirs),
    )
}

fn same_distance(ours: Option<f32>, theirs: Option<f32>) -> bool {
    match (ours, theirs) {
        (Some(ours), Some(theirs)) => (ours - theirs).abs() < TOLERANCE,
        (ours, theirs) => ours.is_none() && theirs.is_none(),
    }
}

/// Compares along the normal, since a glancing sweep goes far for a little depth.
fn same_touch(motion: Vector, ours: Option<SweepHit>, theirs: Option<ShapeCastHit>) -> bool {
    let rate = ours.map_or(0.0, |hit| motion.dot(hit.normal.to()));
    same_distance(ours.map(|hit| hit.fraction * rate), theirs.map(|hit| hit.time_of_impact * rate))
}

/// A row that is yet to be timed.
struct Race<'a> {
    work: &'a str,
    peer: &'static str,
    goal: Goal,
}

impl Race<'_> {
    /// Checks that the two sides agree, then times them.
    fn run<Case, Ours, Theirs>(
        self,
        cases: &[Case],
        ours: impl Fn(&Case) -> Ours,
        theirs: impl Fn(&Case) -> Theirs,
        agree: impl Fn(&Case, Ours, Theirs) -> bool,
    ) -> Result<Row> {
        let Self { work, peer, goal } = self;
        let differing = cases.iter().filter(|case| !agree(case, ours(case), theirs(case))).count();
        eprintln!("{work}: {peer} differs on {differing} of {} cases", cases.len());
        ensure!(differing <= MAX_DISAGREEMENTS, "{work}: that is more than rounding explains");
        let times = race([&mut || cpu_over(cases, &ours), &mut || cpu_over(cases, &theirs)])?;
        Ok(Row::new(work, peer, times.map(|time| time / cases::COUNT), goal))
    }
}
