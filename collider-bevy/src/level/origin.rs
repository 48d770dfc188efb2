//! Where a level lies in its entity's own space.

use bevy::prelude::*;
use bevy::sprite::Anchor;
use collider_core::{Level, Terrain};

use crate::shape::Placement;

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Origin {
    /// A point of the level's bounds.
    Anchor(Anchor),
    /// Wherever a map crate draws it.
    #[cfg_attr(not(any(feature = "ldtk", feature = "tiled")), expect(dead_code))]
    Drawn(Drawn),
}

/// How a map crate places the editor's pixels, with y up. It may shift a layer or a tile set against the rest.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Drawn {
    pub objects: Placement,
    pub layers: Vec<(String, Placement)>,
    pub tilesets: Vec<(String, Placement)>,
}

impl Origin {
    /// What places the level's objects.
    pub fn of_objects(&self, level: Level<'_>) -> Placement {
        let in_pixels = match self {
            Self::Drawn(drawn) => drawn.objects,
            Self::Anchor(anchor) => {
                let (bounds, stretch) = (level.bounds(), to_pixels(level));
                let (center, size) = (bounds.center().to::<Vec2>(), bounds.size().to::<Vec2>());
                Placement::at(-center * stretch - anchor.as_vec() * size * stretch.abs())
            }
        };
        from_baked(in_pixels, level)
    }

    /// What places each thing that a terrain is made of, bottom first.
    pub fn of_sources(&self, terrain: Terrain<'_>) -> impl Iterator<Item = Placement> {
        let find = |list: &[(String, Placement)], name: &str| {
            list.iter().find(|(own, _)| own == name).map(|&(_, placement)| placement)
        };
        terrain.sources().map(move |(layer, tileset)| {
            let drawn = match self {
                Self::Drawn(drawn) => {
                    find(&drawn.layers, layer).or_else(|| find(&drawn.tilesets, tileset?))
                }
                Self::Anchor(_) => None,
            };
            let level = terrain.level();
            drawn.map_or_else(|| self.of_objects(level), |drawn| from_baked(drawn, level))
        })
    }
}

/// The factors from a level's baked coordinates to pixels with y up.
pub(super) fn to_pixels(level: Level<'_>) -> Vec2 {
    Vec2::new(1.0, if level.y_up() { 1.0 } else { -1.0 }) * level.pixels_per_unit()
}

fn from_baked(in_pixels: Placement, level: Level<'_>) -> Placement {
    Placement { stretch: in_pixels.stretch * to_pixels(level), ..in_pixels }
}
