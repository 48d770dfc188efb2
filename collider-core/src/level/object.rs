//! What a designer placed by hand: spawn points, triggers, paths.

use super::record::ObjectRecord;
use super::{Level, Properties, Tile};
use crate::{Placed, Pose, Vec2};

/// The tool that drew an [`Object`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ObjectShape {
    /// One point.
    Point,
    /// Four corners, perhaps turned. Tile objects and LDtk's entities are rectangles too.
    Rectangle,
    /// An ellipse, flattened to a ring of points.
    Ellipse,
    /// A capsule, flattened to a ring of points.
    Capsule,
    /// A ring of points.
    Polygon,
    /// An open path.
    Polyline,
}

/// An object of a Tiled map, or an entity of an LDtk level. Text that the file does not give is empty.
#[derive(Clone, Copy)]
pub struct Object<'a> {
    pub(super) level: Level<'a>,
    pub(super) record: &'a ObjectRecord,
}

impl<'a> Object<'a> {
    /// What other objects refer to it by: Tiled's number, or LDtk's `iid`.
    #[must_use]
    pub const fn id(self) -> &'a str {
        self.record.id.read(self.level.text)
    }

    /// Its name, which need not be unique.
    #[must_use]
    pub const fn name(self) -> &'a str {
        self.record.name.read(self.level.text)
    }

    /// Tiled's class or type, or LDtk's entity identifier.
    #[must_use]
    pub const fn class(self) -> &'a str {
        self.record.class.read(self.level.text)
    }

    /// The path of its layer through any groups, such as `"cave/Things"`.
    #[must_use]
    pub const fn layer(self) -> &'a str {
        self.record.layer.read(self.level.text)
    }

    /// The point that the editor shows as its position.
    #[must_use]
    pub const fn position(self) -> Vec2 {
        self.record.position
    }

    /// What its [`points`](Self::points) stand for.
    #[must_use]
    pub const fn shape(self) -> ObjectShape {
        use ObjectShape::{Capsule, Ellipse, Point, Polygon, Polyline, Rectangle};
        [Point, Rectangle, Ellipse, Capsule, Polygon, Polyline][self.record.shape as usize]
    }

    /// Its points in the level's coordinates, exactly where and in the order that they were drawn.
    #[must_use]
    pub const fn points(self) -> &'a [Vec2] {
        self.record.points.read(self.level.words)
    }

    /// The tile that it shows, if it is a tile object.
    #[must_use]
    pub const fn tile(self) -> Option<Tile<'a>> {
        let Some(record) = self.record.tile.read(self.level.words).first() else { return None };
        Some(Tile { level: self.level, record, cell: None })
    }

    /// Its custom properties or fields.
    #[must_use]
    pub const fn properties(self) -> Properties<'a> {
        Properties::new(self.level, self.record.properties)
    }

    /// Places its area for hit tests, at the [`Pose`] or bare position of its level.
    ///
    /// A tile object has its tile's shape, as in a terrain. A polyline is 2 px thick, and a point is empty.
    #[inline]
    pub fn at(self, pose: impl Into<Pose>) -> Placed<'a> {
        self.level.place(&self.record.body, pose.into()).with_y_up(self.level.y_up())
    }
}

impl core::fmt::Debug for Object<'_> {
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        f.debug_struct("Object")
            .field("name", &self.name())
            .field("class", &self.class())
            .field("position", &self.position())
            .finish_non_exhaustive()
    }
}
