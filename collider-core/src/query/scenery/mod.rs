//! Hit tests against many shapes at once: levels, maps made at run time, platforms, and lists of them.
//!
//! Each kind only shows a [`Search`] those of its shapes that lie near. The tests are those of [`Placed`], which see all
//! of these shapes together, and so never catch on a seam between two.

mod groups;
mod level;
mod one_way;
mod platform;
mod search;
mod tile_map;

pub(super) use groups::Only;
pub use level::PlacedLevel;
pub use platform::Platform;
pub(crate) use search::Path;
pub use search::Search;
pub use tile_map::{MapTile, TileMap};

use super::{Contact, Detail, Placed, Ray, RayHit, Sweep, SweepHit};
use crate::{Object, Rect, Terrain, Vec2};

/// What a body can run into: a [`Level`](crate::Level), a [`LevelList`](crate::LevelList), a [`Terrain`], a [`TileMap`],
/// a [`Placed`] shape, a [`Platform`], or [a store of your own](Self::search). So is a reference to any of them, a slice,
/// an array, an `Option`, a tuple of up to six, and with the `alloc` feature a `Vec`.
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
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not scenery that a body can run into",
    label = "not a level, a terrain, a placed shape, or a list or tuple of them",
    note = "a frame, a `Rect`, a `Circle` or an object must be placed first, with `.at(pose)`",
    note = "a `Vec` needs collider-core's `alloc` feature; without it, pass `&list[..]`",
    note = "for a type of your own, implement `Scenery::search`"
)]
pub trait Scenery<'a> {
    /// [Visits](Search::visit) at least each member that meets [`search.bounds()`](Search::bounds), once, in any order.
    /// A [`Platform`] that moves further in one step than its rider is large counts as being everywhere that it passed.
    ///
    /// This is all that a game writes to make its own store scenery. A hit may borrow from a member for `'a`, so a store
    /// that owns its sprites or levels is scenery by reference: `impl<'a> Scenery<'a> for &'a Store`.
    ///
    /// ```
    /// use collider_core::{Rect, Scenery, Search};
    ///
    /// /// The height of each column of 16 px.
    /// struct Skyline(Vec<f32>);
    ///
    /// impl<'a> Scenery<'a> for Skyline {
    ///     fn search(&self, search: &mut Search<'_, 'a>) {
    ///         let Rect { min, max } = search.bounds();
    ///         let end = ((max.x / 16.0 + 1.0) as usize).min(self.0.len());
    ///         for column in (min.x / 16.0) as usize..end {
    ///             let house = Rect::from_corner([0.0, 0.0], [16.0, -self.0[column]]);
    ///             search.visit(column, &house.at([column as f32 * 16.0, 0.0]));
    ///         }
    ///     }
    /// }
    ///
    /// let (house, _) = Skyline(vec![10.0, 20.0, 90.0]).cast_ray([0.0, -50.0], [1.0, 0.0], 99.0).unwrap();
    /// assert_eq!(house.index, 2);
    /// ```
    fn search(&self, search: &mut Search<'_, 'a>);

    /// False only if nothing of it meets `bounds`, for a kind that can tell at once.
    #[doc(hidden)]
    #[inline]
    fn may_meet(&self, _bounds: &Rect) -> bool {
        true
    }

    /// Whether it was baked with `y_up`, if it was baked at all. A [`Mover`](crate::Mover)'s default `up` goes by it.
    #[inline]
    fn is_y_up(&self) -> Option<bool> {
        None
    }

    /// Whether it holds a frame that was baked with `y_up`. That counts only if no level or body says which way is up.
    #[doc(hidden)]
    #[inline]
    fn has_y_up_art(&self) -> bool {
        false
    }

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
        let path = Path { start, direction: direction.normalize(), reach: max_distance };
        along(self, path, |shape, obstacle| {
            ray.against(shape, *obstacle);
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
        let path = Path { start: body.bounds()?, direction: sweep.motion(), reach: 1.0 };
        along(self, path, |shape, obstacle| {
            sweep.against(shape, *obstacle);
            sweep.horizon()
        });
        sweep.finish()
    }

    /// The first obstacle that shares area with `body`. In a list or a store, that is the one of least index.
    #[must_use]
    fn overlapping(&self, body: &Placed<'_>) -> Option<Obstacle<'a>> {
        let mut found = None::<Obstacle<'a>>;
        along(self, Path::resting(body.bounds()?), |shape, obstacle| {
            // A tree or a store visits in any order.
            let is_earlier =
                |it: Obstacle<'a>| obstacle.group == it.group && obstacle.index < it.index;
            if found.is_none_or(is_earlier) && body.overlaps(shape) {
                found = Some(*obstacle);
            }
            if found.is_some_and(|it| it.index == 0) { Path::DONE } else { Path::GO_ON }
        });
        found
    }

    /// Calls `each` once with every obstacle that shares area with `body`.
    fn for_each_overlapping(&self, body: &Placed<'_>, mut each: impl FnMut(Obstacle<'a>)) {
        let Some(bounds) = body.bounds() else { return };
        for_each_near(self, bounds, |shape, obstacle| {
            if body.overlaps(shape) {
                each(*obstacle);
            }
        });
    }

    /// How to move `body` clear of everything, and the obstacle that it overlaps most, as by
    /// [`Placed::contact_among`].
    #[must_use]
    fn contact_with(&self, body: &Placed<'_>) -> Option<(Obstacle<'a>, Contact)> {
        body.contact_with_near(|near, visit: &mut dyn FnMut(&Placed<'_>, Obstacle<'a>)| {
            for_each_near(self, near, |shape, obstacle| visit(shape, *obstacle));
        })
    }

    /// The same scenery, without the obstacles that `keep` refuses.
    fn only(&self, keep: impl Fn(&Obstacle<'a>) -> bool) -> impl Scenery<'a> {
        Only { scenery: self, keep }
    }
}

/// Tests at least each shape that `path` touches. A test returns the reach beyond which nothing matters any more.
#[inline]
pub(super) fn along<'a>(
    scenery: &(impl Scenery<'a> + ?Sized),
    path: Path,
    mut test: impl FnMut(&Placed<'_>, &mut Obstacle<'a>) -> f32,
) {
    if path.is_sound() {
        scenery.search(&mut Search::new(path, &mut test));
    }
}

/// Visits at least each shape that meets `bounds`.
#[inline]
pub(super) fn for_each_near<'a>(
    scenery: &(impl Scenery<'a> + ?Sized),
    bounds: Rect,
    visit: impl FnMut(&Placed<'_>, &Obstacle<'a>),
) {
    for_each_passing(scenery, bounds, 0.0, visit);
}

/// Like [`for_each_near`], and also each platform that has passed through `bounds` and is still within `margin` of it.
#[inline]
pub(super) fn for_each_passing<'a>(
    scenery: &(impl Scenery<'a> + ?Sized),
    bounds: Rect,
    margin: f32,
    mut visit: impl FnMut(&Placed<'_>, &Obstacle<'a>),
) {
    let path = Path::resting(bounds);
    let test = &mut |shape: &Placed<'_>, obstacle: &mut Obstacle<'a>| {
        visit(shape, obstacle);
        Path::GO_ON
    };
    if path.is_sound() {
        let mut search = Search::new(path, test);
        search.margin = margin;
        scenery.search(&mut search);
    }
}

/// Which piece of [`Scenery`] was hit.
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct Obstacle<'a> {
    /// Its terrain, if it is in a level.
    pub terrain: Option<Terrain<'a>>,
    /// Its object, if its terrain has `merge = false`.
    pub object: Option<Object<'a>>,
    /// Its column and row, if it is in a [`TileMap`].
    pub cell: Option<[usize; 2]>,
    /// Its place in the outermost list that holds it, or else 0.
    pub index: usize,
    /// Its place in the outermost tuple that holds it, or else 0.
    pub group: usize,
    /// Whether it only stops what comes from above.
    pub one_way: bool,
    /// How far it has moved in this step, if it is a [`Platform`].
    pub motion: Vec2,
    /// How many radians it has turned about its position in this step, if it is a [`Platform`].
    pub turn: f32,
}

impl Obstacle<'_> {
    #[inline]
    pub(super) fn has_moved(&self) -> bool {
        self.motion != Vec2::ZERO || self.turn != 0.0
    }
}

impl<'a, 'p: 'a> Scenery<'a> for Placed<'p> {
    #[inline]
    fn search(&self, search: &mut Search<'_, 'a>) {
        let (terrain, one_way) = (self.terrain(), self.is_one_way());
        match terrain {
            Some(terrain) if self.detail() == Detail::Parts => terrain.search_at(self.pose, search),
            _ => search.meet(self, &mut Obstacle { terrain, one_way, ..Obstacle::default() }),
        }
    }

    /// Only a terrain says which way is up. A crate or an enemy may have been baked otherwise than the world.
    #[inline]
    fn is_y_up(&self) -> Option<bool> {
        self.terrain()?.is_y_up()
    }

    #[inline]
    fn has_y_up_art(&self) -> bool {
        self.y_up() == Some(true)
    }

    #[inline]
    fn may_meet(&self, bounds: &Rect) -> bool {
        self.bounds().is_some_and(|own| own.meets(bounds))
    }
}
