//! Baked levels as scenery.

use super::{Obstacle, Scenery, Search};
use crate::{Level, LevelList, Object, ObjectShape, Placed, Pose, Rect, Terrain, TerrainKind};

/// A [`Level`] at a [`Pose`], from [`Level::at`]. It is [`Scenery`], and keeps its terrains' names and one-way edges.
#[derive(Clone, Copy, Debug)]
#[must_use]
pub struct PlacedLevel<'a> {
    level: Level<'a>,
    pose: Pose,
}

impl<'a> PlacedLevel<'a> {
    /// The sensors that share area with `body`, in the level's order.
    pub fn sensors_at(self, body: &Placed<'_>) -> impl Iterator<Item = Terrain<'a>> {
        self.level.terrains().filter(move |terrain| {
            terrain.kind() == TerrainKind::Sensor && body.overlaps(&terrain.at(self.pose))
        })
    }

    /// The objects that share area with `body`, and the points that lie in it, in the level's order.
    pub fn objects_at(self, body: &Placed<'_>) -> impl Iterator<Item = Object<'a>> {
        self.level.objects().filter(move |object| match object.shape() {
            ObjectShape::Point => body.contains(self.pose.to_world(object.position())),
            _ => body.overlaps(&object.at(self.pose)),
        })
    }
}

impl<'a> Level<'a> {
    /// Puts the level's (0, 0) at a [`Pose`] or a bare position, such as its [`corner`](Self::corner).
    pub fn at(self, pose: impl Into<Pose>) -> PlacedLevel<'a> {
        PlacedLevel { level: self, pose: pose.into() }
    }

    /// The sensors that share area with `body`, in the level's order.
    pub fn sensors_at(self, body: &Placed<'_>) -> impl Iterator<Item = Terrain<'a>> {
        self.at(Pose::IDENTITY).sensors_at(body)
    }

    /// The objects that share area with `body`, and the points that lie in it, in the level's order.
    pub fn objects_at(self, body: &Placed<'_>) -> impl Iterator<Item = Object<'a>> {
        self.at(Pose::IDENTITY).objects_at(body)
    }
}

impl<'a> LevelList<'a> {
    /// The levels that have the [`world`](Level::world) and the [`depth`](Level::depth) of `level`, each at its corner.
    ///
    /// Those of other worlds and depths lie over them. So the list itself, as [`Scenery`], is only the floor of its first
    /// level at the depth nearest 0.
    pub fn floor_of(self, level: Level<'a>) -> impl Scenery<'a> + Copy {
        Floor { list: self, of: Some(level) }
    }

    /// The sensors that share area with `body`, among the levels that the list is as [`Scenery`].
    pub fn sensors_at(self, body: &Placed<'_>) -> impl Iterator<Item = Terrain<'a>> {
        self.ground_floor().levels().flat_map(|(_, level)| level.sensors_at(body))
    }

    /// The objects and points that `body` is on, among the levels that the list is as [`Scenery`].
    pub fn objects_at(self, body: &Placed<'_>) -> impl Iterator<Item = Object<'a>> {
        self.ground_floor().levels().flat_map(|(_, level)| level.objects_at(body))
    }

    fn ground_floor(self) -> Floor<'a> {
        let at_zero = self.iter().find(|level| level.depth() == 0);
        let of = at_zero.or_else(|| self.iter().min_by_key(|level| level.depth().unsigned_abs()));
        Floor { list: self, of }
    }
}

/// The levels of a list that lie side by side with one level.
#[derive(Clone, Copy)]
struct Floor<'a> {
    list: LevelList<'a>,
    of: Option<Level<'a>>,
}

impl<'a> Floor<'a> {
    /// Each with its index in the whole list.
    fn levels(self) -> impl Iterator<Item = (usize, PlacedLevel<'a>)> {
        let floor = |level: Level<'a>| (level.depth(), level.world());
        let (wanted, all) = (self.of.map(floor), self.list.iter().enumerate());
        all.filter(move |&(_, level)| Some(floor(level)) == wanted)
            .map(|(index, level)| (index, level.at(level.corner())))
    }
}

impl<'a> Terrain<'a> {
    #[inline]
    pub(super) fn search_at(self, pose: Pose, search: &mut Search<'_, 'a>) {
        let (terrain, one_way) = (Some(self), self.kind() == TerrainKind::OneWay);
        let test = |search: &mut Search<'_, 'a>, piece: Self| {
            let mut obstacle =
                Obstacle { terrain, object: piece.object(), one_way, ..Obstacle::default() };
            search.meet(&piece.at(pose), &mut obstacle);
        };
        match self.piece_tree() {
            (0, _) => test(search, self),
            (_, []) => self.pieces().for_each(|piece| test(search, piece)),
            (_, tree) => search.through_tree(tree, pose, |search, at| test(search, self.piece(at))),
        }
    }
}

impl<'a> Scenery<'a> for Terrain<'a> {
    #[inline]
    fn search(&self, search: &mut Search<'_, 'a>) {
        self.search_at(Pose::IDENTITY, search);
    }

    fn is_y_up(&self) -> Option<bool> {
        Some(self.level().y_up())
    }
}

impl<'a> Scenery<'a> for PlacedLevel<'a> {
    #[inline]
    fn search(&self, search: &mut Search<'_, 'a>) {
        self.level.solids().for_each(|terrain| terrain.search_at(self.pose, search));
    }

    fn may_meet(&self, bounds: &Rect) -> bool {
        self.pose.axes.bound(self.level.solid_bounds()).moved(self.pose.position).meets(bounds)
    }

    fn is_y_up(&self) -> Option<bool> {
        Some(self.level.y_up())
    }
}

impl<'a> Scenery<'a> for Level<'a> {
    #[inline]
    fn search(&self, search: &mut Search<'_, 'a>) {
        self.at(Pose::IDENTITY).search(search);
    }

    fn is_y_up(&self) -> Option<bool> {
        Some(self.y_up())
    }
}

impl<'a> Scenery<'a> for Floor<'a> {
    fn search(&self, search: &mut Search<'_, 'a>) {
        self.levels().for_each(|(index, level)| search.visit(index, &level));
    }

    fn is_y_up(&self) -> Option<bool> {
        self.of.map(Level::y_up)
    }
}

impl<'a> Scenery<'a> for LevelList<'a> {
    fn search(&self, search: &mut Search<'_, 'a>) {
        self.ground_floor().search(search);
    }

    fn is_y_up(&self) -> Option<bool> {
        self.get(0).map(Level::y_up)
    }
}
