//! A level's tiles in the order that the editor draws them, for showing it.

use collider_core::__private::level::Affine;

use super::model::{Layer, PlacedTile};

impl Layer {
    /// Each tile with the way from it to the level's pixels, bottom first. What stands lower in the picture is nearer.
    pub fn placed_tiles(&self) -> impl Iterator<Item = (&PlacedTile, Affine)> {
        let mut in_cells = Vec::new();
        if let Some(cells) = &self.cells {
            let tiling = cells.grid.tiling();
            let placed = |(cell, key)| Some((tiling.place(cell), cells.tiles.get(&key)?));
            in_cells.extend(cells.grid.cells().filter_map(placed));
            in_cells.sort_by(|(a, _), (b, _)| a[1].total_cmp(&b[1]).then(a[0].total_cmp(&b[0])));
        }
        let loose = self.loose_tiles.iter().map(|(place, tile)| (*place, tile));
        let mut objects = Vec::from_iter(&self.objects);
        objects.sort_by(|a, b| a.position[1].total_cmp(&b.position[1]));
        let objects =
            objects.into_iter().filter_map(|object| Some(([0.0; 2], object.tile.as_ref()?)));
        let all = loose.chain(in_cells).chain(objects);
        all.map(|([x, y], tile)| (tile, tile.place.then(Affine::translate(x, y))))
    }
}
