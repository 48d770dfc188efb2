//! Tiles and shapes of one kind, merged.

use super::record::{BodyRecord, PieceRecord, TerrainRecord};
use super::{Level, Object};
use crate::query::tree::NodeRecord;
use crate::shape::record::UNSET;
use crate::{Outlines, Parts, Placed, Pose, Rect};

/// What a [`Terrain`] does to a body.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum TerrainKind {
    /// Stops it from every side.
    Solid,
    /// Never stops it: water, a ladder, a hazard.
    Sensor,
    /// Stops it only from above.
    OneWay,
}

/// Tiles and shapes of one kind in a [`Level`], merged so that no seam is left between them.
#[derive(Clone, Copy)]
pub struct Terrain<'a> {
    pub(super) level: Level<'a>,
    pub(super) record: &'a TerrainRecord,
    index: usize,
    /// Set if it stands for just one of the [`pieces`](Self::pieces).
    piece: Option<&'a PieceRecord>,
}

impl<'a> Terrain<'a> {
    #[inline]
    pub(super) const fn whole(level: Level<'a>, record: &'a TerrainRecord, index: usize) -> Self {
        Self { level, record, index, piece: None }
    }

    #[inline]
    const fn body(self) -> &'a BodyRecord {
        if let Some(piece) = self.piece { &piece.body } else { &self.record.body }
    }

    /// Its key in the `terrains` table, or else the name of its layer or IntGrid value.
    #[must_use]
    pub const fn name(self) -> &'a str {
        self.record.name.read(self.level.text)
    }

    /// The level that it is in.
    #[inline]
    #[must_use]
    pub const fn level(self) -> Level<'a> {
        self.level
    }

    /// Its place among [`Level::terrains`].
    #[inline]
    #[must_use]
    pub const fn index(self) -> usize {
        self.index
    }

    /// Whether it is solid, a sensor or one-way.
    #[inline]
    #[must_use]
    pub const fn kind(self) -> TerrainKind {
        use TerrainKind::{OneWay, Sensor, Solid};
        [Solid, Sensor, OneWay][self.record.kind as usize]
    }

    /// The path of its layer through any groups, such as `"cave/Ground"`. `None` unless it comes from just one layer.
    #[must_use]
    pub const fn layer(self) -> Option<&'a str> {
        let name = self.record.layer;
        if name.start == UNSET { None } else { Some(name.read(self.level.text)) }
    }

    /// Its IntGrid value. `None` unless it comes from just one.
    #[must_use]
    pub const fn value(self) -> Option<u32> {
        if self.record.value == 0 { None } else { Some(self.record.value) }
    }

    /// The least box around its parts, or `None` if it has none.
    #[must_use]
    pub const fn bounds(self) -> Option<Rect> {
        let body = self.body();
        if body.parts.read(self.level.words).is_empty() { None } else { Some(body.bounds) }
    }

    /// Convex polygons that fill it. They do not overlap, unless it has `merge = false` and its objects do.
    ///
    /// A one-way terrain has instead the edges of its outlines that face up, as parts of two vertices. They run as an
    /// outline does, so the side to stand on is `(b.y - a.y, a.x - b.x)` for a part `[a, b]`.
    #[must_use]
    pub const fn parts(self) -> Parts<'a> {
        let words = self.level.words;
        Parts { words, records: self.body().parts.read(words) }
    }

    /// Its area as polygons with holes.
    #[must_use]
    pub const fn outlines(self) -> Outlines<'a> {
        let words = self.level.words;
        let outlines =
            if let Some(piece) = self.piece { piece.outlines } else { self.record.outlines };
        Outlines { words, records: outlines.read(words) }
    }

    /// Places it for hit tests, at the [`Pose`] or bare position of its level. They search a baked tree of its parts.
    #[inline]
    pub fn at(self, pose: impl Into<Pose>) -> Placed<'a> {
        self.level.place(self.body(), pose.into()).with_terrain(self)
    }

    /// With `merge = false`, each of its objects and tiles as a terrain of its own. Otherwise just itself.
    pub fn pieces(self) -> impl Iterator<Item = Self> + Clone {
        let (count, _) = self.piece_tree();
        (0..count).map(move |index| self.piece(index)).chain((count == 0).then_some(self))
    }

    /// The object that it is, if it is such a [piece](Self::pieces).
    #[inline]
    #[must_use]
    pub fn object(self) -> Option<Object<'a>> {
        let record =
            self.level.header().objects.read(self.level.words).get(self.piece?.object as usize)?;
        Some(Object { level: self.level, record })
    }

    /// Each layer that gave it some shape, bottom first, once with each tile set whose cells did. A renderer that shifts
    /// a layer or a tile set must shift the terrain too.
    pub fn sources(self) -> impl Iterator<Item = (&'a str, Option<&'a str>)> + Clone {
        let text = self.level.text;
        let sources = self.record.sources.read(self.level.words).iter();
        sources.map(move |[layer, set]| {
            (layer.read(text), (set.start != UNSET).then(|| set.read(text)))
        })
    }

    /// How many pieces it divides into, and their tree if they are many.
    #[inline]
    pub(crate) const fn piece_tree(self) -> (usize, &'a [NodeRecord]) {
        let words = self.level.words;
        match self.piece {
            Some(_) => (0, &[]),
            None => (self.record.pieces.read(words).len(), self.record.piece_tree.read(words)),
        }
    }

    #[inline]
    pub(crate) const fn piece(self, index: usize) -> Self {
        Self { piece: Some(&self.record.pieces.read(self.level.words)[index]), ..self }
    }
}

impl Level<'_> {
    /// Around all that it collides with.
    #[inline]
    pub(crate) const fn solid_bounds(self) -> Rect {
        self.header().solid_bounds
    }
}

impl core::fmt::Debug for Terrain<'_> {
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        f.debug_struct("Terrain")
            .field("name", &self.name())
            .field("kind", &self.kind())
            .field("parts", &self.parts().len())
            .finish_non_exhaustive()
    }
}
