//! Gathers a terrain's shapes from its layers: each tile's from Tiled's editor, its art or its cell.

use std::collections::BTreeMap;

use collider_core::__private::level::{Affine, Figure, Stamp, TerrainBuilder};
use collider_core::generate;

use super::choose::Chosen;
use super::conditions::Candidate;
use crate::decode::maps::Files;
use crate::decode::maps::model::{Labels, Layer, Object, PlacedTile, Tile, TileArt};
use crate::error::Problem;
use crate::options::TileShape;
use crate::options::levels::LevelSettings;

pub struct Shapes<'a, 'f> {
    /// The map's relative path.
    pub path: &'a str,
    files: &'a mut Files<'f>,
    settings: &'a LevelSettings,
    /// Each tile's pixels are read once, for all terrains and levels.
    art: BTreeMap<TileArt, Stamp>,
}

/// One terrain's view of one layer.
struct Filter<'a> {
    layer: &'a Layer,
    tile_shape: TileShape,
    takes: &'a dyn Fn(&Candidate<'_>) -> bool,
}

impl<'a, 'f> Shapes<'a, 'f> {
    pub fn new(path: &'a str, files: &'a mut Files<'f>, settings: &'a LevelSettings) -> Self {
        Self { path, files, settings, art: BTreeMap::new() }
    }

    /// `all` has every terrain of the level.
    pub fn gather(
        &mut self,
        terrain: &Chosen<'_>,
        all: &[Chosen<'_>],
    ) -> Result<TerrainBuilder, Problem> {
        let tile_shape =
            terrain.rule.and_then(|rule| rule.tile_shape).unwrap_or(self.settings.tile_shape);
        let takes = &|candidate: &Candidate<'_>| terrain.takes(candidate, all);
        let mut builder = TerrainBuilder::new();
        for layer in &terrain.layers {
            self.add_layer(&mut builder, &Filter { layer, tile_shape, takes })?;
        }
        Ok(builder)
    }

    fn add_layer(
        &mut self,
        builder: &mut TerrainBuilder,
        filter: &Filter<'_>,
    ) -> Result<(), Problem> {
        let (path, layer) = (self.path, filter.layer);
        let blame = |error: generate::Error| {
            Problem::new(path, format!("layer {:?}: {error}", layer.path()))
        };
        builder.clip(layer.clip);
        if let Some(cells) = &layer.cells {
            let mut stamps = BTreeMap::new();
            for (&key, PlacedTile { tile, place, .. }) in &cells.tiles {
                let stamp = self.stamp(tile, &tile.labels, filter)?;
                stamps.insert(
                    key,
                    stamp.map(|stamp| match filter.tile_shape {
                        TileShape::Cell => {
                            (Stamp::whole_cell(cells.grid.tiling()), Affine::IDENTITY)
                        }
                        _ => (stamp, *place),
                    }),
                );
            }
            builder.grid(&cells.grid, |key| stamps.get(&key).cloned().flatten()).map_err(blame)?;
        }
        for ([x, y], PlacedTile { tile, place, .. }) in &layer.loose_tiles {
            let Some(stamp) = self.stamp(tile, &tile.labels, filter)? else { continue };
            let (stamp, place) = match (filter.tile_shape, &layer.cells) {
                (TileShape::Cell, Some(cells)) => {
                    (Stamp::whole_cell(cells.grid.tiling()), Affine::IDENTITY)
                }
                _ => (stamp, *place),
            };
            builder.stamp(&stamp, place.then(Affine::translate(*x, *y))).map_err(blame)?;
        }
        let objects =
            layer.objects.iter().filter_map(|object| Some((object.tile.as_ref()?, &object.labels)));
        for (placed, labels) in objects {
            if let Some(stamp) = self.stamp(&placed.tile, labels, filter)? {
                builder.stamp(&stamp, placed.place).map_err(blame)?;
            }
        }
        for object in
            layer.objects.iter().filter(|object| object.tile.is_none() && is_solid(object))
        {
            if (filter.takes)(&Candidate {
                layer,
                labels: &object.labels,
                drawn: None,
                value: None,
            }) {
                builder.figure(&object.figure, object.place).map_err(blame)?;
            }
        }
        Ok(())
    }

    /// What the terrain takes of a tile, if anything. `labels` are the tile's, or those of the object that shows it.
    fn stamp(
        &mut self,
        tile: &Tile,
        labels: &Labels,
        filter: &Filter<'_>,
    ) -> Result<Option<Stamp>, Problem> {
        let Filter { layer, tile_shape, takes } = *filter;
        let whole =
            Candidate { layer, labels, drawn: None, value: layer.values.as_ref().map(|_| tile.id) };
        let uses_drawn = match (tile_shape, &tile.drawn_fault) {
            (TileShape::Art | TileShape::Cell, _) => false,
            (_, Some(fault)) => return Err(fault.clone()),
            (TileShape::Drawn, _) => tile.drawn.iter().any(is_solid),
            (TileShape::DrawnOnly, _) => whole.value.is_none(),
        };
        if uses_drawn {
            let is_taken = |shape: &&Object| {
                is_solid(shape) && takes(&Candidate { drawn: Some(&shape.labels), ..whole })
            };
            let figures = Vec::from_iter(
                tile.drawn.iter().filter(is_taken).map(|shape| (shape.figure.clone(), shape.place)),
            );
            return Ok((!figures.is_empty()).then(|| Stamp::drawn(tile.size, &figures)));
        }
        match &tile.art {
            _ if !takes(&whole) => Ok(None),
            Some(art) if tile_shape != TileShape::Cell => self.stamp_of_art(art).map(Some),
            _ => Ok(Some(Stamp::cell(tile.size))),
        }
    }

    fn stamp_of_art(&mut self, art: &TileArt) -> Result<Stamp, Problem> {
        if !self.art.contains_key(art) {
            let stamp = Stamp::art(self.files.cut(art)?.image(), &self.settings.options).map_err(
                |error| {
                    Problem::new(
                        &art.picture,
                        format!("the tile at {}, {}: {error}", art.corner[0], art.corner[1]),
                    )
                },
            )?;
            self.art.insert(art.clone(), stamp);
        }
        Ok(self.art[art].clone())
    }
}

/// Points and text only mark places.
fn is_solid(object: &Object) -> bool {
    !object.is_text && !matches!(object.figure, Figure::Point)
}
