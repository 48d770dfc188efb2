//! Finds the maps that bevy_ecs_tiled spawns, and where it draws them.
//!
//! That crate lays tiles out by rules of its own. So each placement is measured: where it puts a cell, less where the
//! editor has that cell.

use std::path::Path;

use bevy::prelude::*;
use bevy_ecs_tiled::prelude::tiled::{ChunkData, Map, Orientation, TileLayer, Tileset};
use bevy_ecs_tiled::prelude::{
    MapCreated, TilePos, TiledEvent, TiledMap, TiledMapAsset, TilemapAnchor, TilemapTileSize,
};
use collider_core::Level;

use super::origin::{Drawn, Origin, to_pixels};
use super::{LevelCollider, Settings};
use crate::library::asset_path;
use crate::shape::Placement;

pub(super) fn attach(
    created: On<TiledEvent<MapCreated>>,
    mut commands: Commands,
    maps: Query<(&TiledMap, &TilemapAnchor)>,
    assets: Res<Assets<TiledMapAsset>>,
    settings: Res<Settings>,
) {
    let Ok((TiledMap(handle), &anchor)) = maps.get(created.entity) else { return };
    let (Some(asset), Some(path)) = (assets.get(handle), asset_path(handle)) else { return };
    // The bake's base folder may lie within the assets folder.
    let fitting = settings.levels.iter().filter(|level| Path::new(&path).ends_with(level.path()));
    let found = fitting.max_by_key(|level| level.path().len()).map(|&level| {
        let map = DrawnMap { asset, anchor, level };
        let tilesets = asset.map.tilesets().iter().map(|set| (set.name.clone(), map.tiles_of(set)));
        let drawn = Drawn { objects: map.objects(), tilesets: tilesets.collect(), ..default() };
        LevelCollider { level, origin: Origin::Drawn(drawn) }
    });
    super::attach(&mut commands.entity(created.entity), found.ok_or(path));
}

struct DrawnMap<'a> {
    asset: &'a TiledMapAsset,
    anchor: TilemapAnchor,
    level: Level<'static>,
}

impl DrawnMap<'_> {
    fn objects(&self) -> Placement {
        // An isometric map counts its objects from the top corner of its first cell.
        let in_editor = match self.asset.map.orientation {
            Orientation::Isometric => {
                self.cell_center(IVec2::ZERO) + self.cell_size() * Vec2::Y / 2.0
            }
            _ => Vec2::ZERO,
        };
        Placement::at(
            self.asset.world_space_from_tiled_position(&self.anchor, Vec2::ZERO) - in_editor,
        )
    }

    fn tiles_of(&self, set: &Tileset) -> Placement {
        let size = TilemapTileSize::new(set.tile_width as f32, set.tile_height as f32);
        let drawn = |place: u32| {
            self.asset.tile_relative_position(&TilePos::new(place, place), &size, &self.anchor)
        };
        // The crate counts rows upward from the last.
        let first = first_cell(&self.asset.map) + IVec2::Y * (self.asset.tilemap_size.y as i32 - 1);
        let in_editor = |place: i32| self.cell_center(first + IVec2::new(place, -place));

        // The editor stands a large tile on its cell's bottom left. The crate centres it, except on an isometric map.
        let overhang = (Vec2::from(size) - self.cell_size()) / 2.0;
        let (stretch, shift) = match self.asset.map.orientation {
            Orientation::Isometric => (Vec2::ONE, Vec2::ZERO),
            // The crate also takes every hexagon's side to be half its length.
            Orientation::Hexagonal => {
                ((drawn(2) - drawn(0)) / (in_editor(2) - in_editor(0)), overhang)
            }
            _ => (Vec2::ONE, overhang),
        };
        Placement { stretch, offset: drawn(0) - (in_editor(0) + shift) * stretch }
    }

    fn cell_center(&self, cell: IVec2) -> Vec2 {
        self.level.cell_center(cell.into()).to::<Vec2>() * to_pixels(self.level)
    }

    fn cell_size(&self) -> Vec2 {
        UVec2::new(self.asset.map.tile_width, self.asset.map.tile_height).as_vec2()
    }
}

/// The cell at the crate's top left. It starts an infinite map at the least chunk of the layers that are in no group.
fn first_cell(map: &Map) -> IVec2 {
    let least = map.layers().filter_map(|layer| match layer.as_tile_layer()? {
        TileLayer::Infinite(layer) => {
            layer.chunks().map(|(chunk, _)| IVec2::from(chunk)).reduce(IVec2::min)
        }
        TileLayer::Finite(_) => None,
    });
    least.reduce(IVec2::min).unwrap_or_default()
        * UVec2::new(ChunkData::WIDTH, ChunkData::HEIGHT).as_ivec2()
}
