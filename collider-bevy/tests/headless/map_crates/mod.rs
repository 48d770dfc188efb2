//! Colliders beside the crates that draw maps, held to where those put their tiles.

mod ldtk;
mod tiled;

use bevy::prelude::*;
use bevy_ecs_tiled::prelude::*;
use collider_core::Scenery;

use crate::game::Game;

/// Stands in for the renderer, which needs a GPU. Both crates then leave it out, and still spawn every tile.
struct NoRenderer;

impl Plugin for NoRenderer {
    fn build(&self, _: &mut App) {}

    fn name(&self) -> &str {
        std::any::type_name::<TilemapPlugin>()
    }
}

/// The middle and the size of each tile in the world, by bevy_ecs_tilemap's own layout.
fn drawn_tiles(game: &mut Game) -> Vec<(Vec2, Vec2)> {
    type Layout<'a> = (
        &'a TilemapSize,
        &'a TilemapGridSize,
        &'a TilemapTileSize,
        &'a TilemapType,
        &'a TilemapAnchor,
    );
    let mut tiles = game.world().query::<(&TilePos, &TilemapId)>();
    let world = game.app.world();
    let drawn = |(place, tilemap): (&TilePos, &TilemapId)| {
        let ((size, grid, tile, kind, anchor), transform) =
            world.entity(tilemap.0).components::<(Layout, &GlobalTransform)>();
        let middle = place.center_in_world(size, grid, tile, kind, anchor);
        (
            transform.transform_point(middle.extend(0.0)).truncate(),
            Vec2::from(tile) * transform.scale().truncate(),
        )
    };
    tiles.iter(world).map(drawn).collect()
}

/// Waits for `count` tiles, which must lie apart. The colliders must be even about the middle of each, and fill its width or
/// its height.
#[track_caller]
fn assert_on_tiles(game: &mut Game, count: usize, case: &str) {
    game.wait_for(|game| drawn_tiles(game).len() == count);
    game.update(2);
    for (middle, size) in drawn_tiles(game) {
        let sides = game.scenery(move |scenery| {
            [Vec2::X, -Vec2::X, Vec2::Y, -Vec2::Y].map(|way| {
                let hit = scenery.cast_ray(middle + way * size * 0.6, -way, size.max_element());
                hit.map_or(f32::NAN, |(_, hit)| (hit.point.to::<Vec2>() - middle).dot(way))
            })
        });
        let reach = Vec2::new(sides[0], sides[2]);
        let is_even = reach.abs_diff_eq(Vec2::new(sides[1], sides[3]), 0.01);
        let fills = (reach - size / 2.0).abs().min_element() < 0.01;
        assert!(
            is_even && fills,
            "{case}: the tile of {size} at {middle} has its sides at {sides:?}"
        );
    }
}
