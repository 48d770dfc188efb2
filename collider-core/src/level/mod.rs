//! Baked levels: one run of words per level, and `Copy` views into it.

mod edges;
mod list;
mod object;
mod property;
pub(crate) mod record;
mod terrain;
mod tile;
pub(crate) mod tiling;

pub use list::LevelList;
pub use object::{Object, ObjectShape};
pub use property::{Properties, Property};
pub use terrain::{Terrain, TerrainKind};
pub use tile::Tile;

use crate::query::PartTable;
use crate::shape::find;
use crate::shape::table::Span;
use crate::{Placed, Pose, Rect, Vec2};
use record::{BodyRecord, LevelRecord};

/// One Tiled map or LDtk level: its merged [`Terrain`]s, its [`Object`]s and its [`Tile`]s.
///
/// Its coordinates are the editor's pixels, from the top left of the map. They are divided by `pixels_per_unit`, and
/// have y negated under `y_up`, so that the level then hangs below y = 0.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Level<'a> {
    words: &'a [u32],
    text: &'a str,
}

impl<'a> Level<'a> {
    pub(crate) const fn new(words: &'a [u32], text: &'a str) -> Self {
        Self { words, text }
    }

    #[inline]
    const fn header(self) -> &'a LevelRecord {
        &Span::new(0, 1).read(self.words)[0]
    }

    /// A Tiled map's file name without its extension, or an LDtk level's identifier.
    #[must_use]
    pub const fn name(self) -> &'a str {
        self.header().name.read(self.text)
    }

    /// What LDtk refers to it by, which is its `iid`. It is empty for a Tiled map.
    #[must_use]
    pub const fn id(self) -> &'a str {
        self.header().id.read(self.text)
    }

    /// The Tiled map or LDtk project that it is in, from the base folder of its bake.
    #[must_use]
    pub const fn path(self) -> &'a str {
        self.header().path.read(self.text)
    }

    /// The rectangle that the editor shows, whose size is the level's. Tiles and objects may reach outside it.
    #[must_use]
    pub const fn bounds(self) -> Rect {
        self.header().bounds
    }

    /// The size of a cell: Tiled's tile size, or LDtk's default grid size.
    #[must_use]
    pub const fn cell_size(self) -> Vec2 {
        let ([width, height], scale) = (self.header().tiling.size, self.pixels_per_unit());
        Vec2::new(width / scale, height / scale)
    }

    /// Where the level's (0, 0) lies in its world. Place each level there to line neighbours up.
    #[must_use]
    pub const fn corner(self) -> Vec2 {
        self.header().corner
    }

    /// The name of its world in an LDtk project that has several, and otherwise empty.
    #[must_use]
    pub const fn world(self) -> &'a str {
        self.header().world.read(self.text)
    }

    /// Its floor in that world, which is LDtk's `worldDepth`. Levels of other worlds or depths may overlap it.
    #[must_use]
    pub const fn depth(self) -> i32 {
        self.header().depth as i32
    }

    /// Whether it was baked with y growing upward.
    #[must_use]
    pub const fn y_up(self) -> bool {
        self.header().y_up != 0
    }

    /// How many of the editor's pixels make one unit of its coordinates.
    #[must_use]
    pub const fn pixels_per_unit(self) -> f32 {
        self.header().pixels_per_unit
    }

    /// The custom properties of the map or level itself.
    #[must_use]
    pub const fn properties(self) -> Properties<'a> {
        Properties::new(self, self.header().properties)
    }

    /// The first terrain called exactly `name`. It searches in order, so keep the result, or use a `const`.
    #[must_use]
    pub const fn terrain(self, name: &str) -> Option<Terrain<'a>> {
        let records = self.header().terrains.read(self.words);
        find!(records, |record, index| record.name.is(name, self.text) => Terrain::whole(self, record, index))
    }

    /// Every terrain, empty ones included.
    #[inline]
    pub fn terrains(self) -> impl ExactSizeIterator<Item = Terrain<'a>> + Clone {
        let records = self.header().terrains.read(self.words).iter().enumerate();
        records.map(move |(index, record)| Terrain::whole(self, record, index))
    }

    /// The terrains that the whole level collides with: the solid and one-way ones of its `terrains` table in
    /// `colliders.toml`. With no such table they are `solid` and `one_way`, which hold what the map marks as such.
    #[inline]
    pub fn solids(self) -> impl Iterator<Item = Terrain<'a>> + Clone {
        self.terrains().filter(|terrain| terrain.record.collides())
    }

    /// The first object called exactly `name`, or else the one with that [`id`](Object::id), which is what a reference
    /// to an object holds. It searches in order, so keep the result, or use a `const`.
    #[must_use]
    pub const fn object(self, name: &str) -> Option<Object<'a>> {
        let (records, text) = (self.header().objects.read(self.words), self.text);
        match find!(records, |record| record.name.is(name, text) => Object { level: self, record })
        {
            None => {
                find!(records, |record| record.id.is(name, text) => Object { level: self, record })
            }
            named => named,
        }
    }

    /// Tiled's objects or LDtk's entities, in the file's order.
    pub fn objects(self) -> impl ExactSizeIterator<Item = Object<'a>> + Clone {
        let records = self.header().objects.read(self.words).iter();
        records.map(move |record| Object { level: self, record })
    }

    #[inline]
    fn place(self, body: &BodyRecord, pose: Pose) -> Placed<'a> {
        let words = self.words;
        let table =
            PartTable { words, records: body.parts.read(words), tree: body.tree.read(words) };
        Placed::of_terrain(table, body.bounds, pose)
    }
}

impl core::fmt::Debug for Level<'_> {
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        f.debug_struct("Level")
            .field("name", &self.name())
            .field("terrains", &self.terrains().len())
            .field("objects", &self.objects().len())
            .finish_non_exhaustive()
    }
}
