//! Hit tests against many shapes at once: levels, maps made at run time, platforms, and lists of them.
//!
//! Each kind only says which of its shapes lie near a [`Path`]. The tests are those of [`Placed`], which see all of
//! these shapes together, and so never catch on a seam between two.

mod groups;
mod level;
mod one_way;
mod platform;
mod tile_map;

pub(super) use groups::Only;
pub use platform::Platform;
pub use tile_map::{MapTile, TileMap};

use super::dvec2::DVec2;
use super::{Contact, Placed, Ray, RayHit, Sweep, SweepHit};
use crate::{Rect, Terrain, Vec2};

/// What a body can run into: a [`Level`](crate::Level), a [`Terrain`], a [`TileMap`], a [`Placed`] shape or a
/// [`Platform`]. So is a slice or an array of any of them, and a tuple of two or three references.
///
/// The tests keep [the rules](Placed#rules) of placed shapes. A one-way shape has no area: it only stops a ray or a
/// body that comes from above.
///
/// ```
/// use collider_core::{Pose, Rect, Scenery};
///
/// let walls = [0.0, 100.0].map(|x| Rect::from_corner([x, 0.0], [8.0, 64.0]).at(Pose::IDENTITY));
/// let (wall, hit) = walls.cast_ray([50.0, 10.0], [1.0, 0.0], f32::INFINITY).unwrap();
/// assert_eq!((wall.index, hit.distance), (1, 50.0));
/// assert!(walls.only(|wall| wall.index == 0).cast_ray([50.0, 10.0], [1.0, 0.0], 999.0).is_none());
/// ```
pub trait Scenery<'a>: Search<'a> {
    /// The first hit of a ray, as by [`Placed::cast_ray`].
    #[must_use]
    fn cast_ray(
        &self,
        origin: impl Into<[f32; 2]>,
        direction: impl Into<[f32; 2]>,
        max_distance: f32,
    ) -> Option<(Obstacle<'a>, RayHit)> {
        let (origin, direction) = (Vec2::of(origin), Vec2::of(direction));
        let mut ray = Ray::new(origin, direction, max_distance);
        let start = Rect { min: origin, max: origin };
        let path = Path { start, direction: unit(direction), reach: max_distance };
        self.search(&path, &mut |shape, obstacle| {
            ray.against(shape, obstacle);
            ray.horizon()
        });
        ray.finish()
    }

    /// The first touch as `body` makes `motion`, as by [`Placed::sweep`].
    #[must_use]
    fn cast_shape(
        &self,
        body: &Placed<'_>,
        motion: impl Into<[f32; 2]>,
    ) -> Option<(Obstacle<'a>, SweepHit)> {
        let mut sweep = Sweep::new(body, Vec2::of(motion));
        sweep.through(self);
        sweep.finish()
    }

    /// The first obstacle that shares area with `body`.
    #[must_use]
    fn overlapping(&self, body: &Placed<'_>) -> Option<Obstacle<'a>> {
        let mut found = None;
        self.search(&Path::resting(body.bounds()?), &mut |shape, obstacle| {
            found = found.or_else(|| body.overlaps(shape).then_some(obstacle));
            if found.is_some() { Path::DONE } else { Path::GO_ON }
        });
        found
    }

    /// How to move `body` clear of everything, and the obstacle that it overlaps most, as by
    /// [`Placed::contact_among`].
    #[must_use]
    fn contact_with(&self, body: &Placed<'_>) -> Option<(Obstacle<'a>, Contact)> {
        body.contact_with_near(|near, visit: &mut dyn FnMut(&Placed<'_>, Obstacle<'a>)| {
            self.search(&Path::resting(near), &mut |shape, obstacle| {
                visit(shape, obstacle);
                Path::GO_ON
            });
        })
    }

    /// The same scenery, without the obstacles that `keep` refuses.
    fn only(&self, keep: impl Fn(&Obstacle<'a>) -> bool) -> impl Scenery<'a> {
        Only { scenery: self, keep }
    }
}

impl<'a, S: Search<'a> + ?Sized> Scenery<'a> for S {}

impl<'a> Sweep<'_, Obstacle<'a>> {
    /// Tries it against each shape of `scenery` that is on its way.
    #[inline]
    pub(super) fn through(&mut self, scenery: &(impl Search<'a> + ?Sized)) {
        let Some(start) = self.own.bounds() else { return };
        let path = Path { start, direction: self.motion(), reach: 1.0 };
        scenery.search(&path, &mut |shape, obstacle| {
            self.against(shape, obstacle);
            self.horizon()
        });
    }
}

/// Which piece of [`Scenery`] was hit.
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct Obstacle<'a> {
    /// Its terrain, if it is in a level.
    pub terrain: Option<Terrain<'a>>,
    /// Its column and row, if it is in a [`TileMap`].
    pub cell: Option<[usize; 2]>,
    /// Its place in the slice or array that holds it, or else 0.
    pub index: usize,
    /// Its place in the tuple that holds it, or else 0.
    pub group: usize,
    /// Whether it only stops what comes from above.
    pub one_way: bool,
    /// How far it has moved in this step, if it is a [`Platform`].
    pub motion: Vec2,
}

/// What each kind of scenery does. It is `pub` only to be a supertrait: no other crate can name it.
pub trait Search<'a> {
    /// Whether it can hold a [`Platform`], and so may have moved.
    #[doc(hidden)]
    const CAN_MOVE: bool = false;

    /// Visits at least each shape that the path touches. A visit returns the `reach` beyond which nothing matters any
    /// more.
    #[doc(hidden)]
    fn search(&self, path: &Path, visit: &mut impl FnMut(&Placed<'_>, Obstacle<'a>) -> f32);
}

/// All that the box `start` passes over as it moves by `direction * reach`.
pub struct Path {
    start: Rect,
    direction: Vec2,
    reach: f32,
}

impl Path {
    /// What a visit returns when it has no reason to shorten the path.
    pub(super) const GO_ON: f32 = f32::INFINITY;
    /// What a visit returns when it needs no more shapes.
    const DONE: f32 = -1.0;

    pub(super) const fn resting(start: Rect) -> Self {
        Self { start, direction: Vec2::ZERO, reach: 0.0 }
    }
}

impl<'a> Search<'a> for Placed<'_> {
    #[inline]
    fn search(&self, _: &Path, visit: &mut impl FnMut(&Placed<'_>, Obstacle<'a>) -> f32) {
        visit(self, Obstacle { one_way: self.is_one_way(), ..Obstacle::default() });
    }
}

/// The vector at length 1, or zero if it has no direction.
pub(super) fn unit(vector: Vec2) -> Vec2 {
    Some(DVec2::from(vector).unit().narrow()).filter(|unit| unit.is_finite()).unwrap_or_default()
}
