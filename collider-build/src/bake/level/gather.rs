//! Gathers all that a terrain takes from its layers, to be merged as one or kept in pieces.

use std::borrow::Cow;
use std::collections::{BTreeMap, BTreeSet};

use collider_core::__private::level::{Affine, Grid, MAX_COORDINATE, Stamp, TerrainBuilder};
use collider_core::generate;

use super::cells::{Keys, taken_cells};
use super::choose::Chosen;
use super::filter::{Candidate, has_area};
use super::marks::Mark;
use super::shapes::{Shape, Shapes, Style};
use super::words::Meaning;
use crate::decode::maps::model::{Cells, Layer, MapLevel, Object, PlacedTile, Role};
use crate::error::Problem;
use crate::options::TileShape;
use crate::options::levels::LevelSettings;
use crate::options::terrains::Rule;

type Takes<'a> = &'a dyn Fn(&Candidate<'_>) -> bool;

/// All that one terrain is made of.
#[derive(Default)]
pub struct Gathered<'a> {
    items: Vec<Item<'a>>,
    /// The layers that gave any, each with a tile set whose cells did.
    pub sources: Vec<(String, Option<String>)>,
}

struct Item<'a> {
    source: Source<'a>,
    /// Left, top, right and bottom, beyond which it is cut off.
    clip: Option<[f64; 4]>,
    /// Its index among the level's objects, if it is one.
    object: Option<usize>,
}

enum Source<'a> {
    /// With the shape of each key that is taken.
    Cells(Cow<'a, Grid>, BTreeMap<u32, Shape>),
    Tile(Shape),
    Figure(&'a Object),
}

impl<'a> Gathered<'a> {
    /// What lies around a level, as far out as the level is long.
    pub fn outside(level: &MapLevel) -> Result<Self, String> {
        let (low, size, limit) = (level.info.start, level.info.size, f64::from(MAX_COORDINATE));
        let reach = size[0].max(size[1]);
        let [xs, ys] = [0, 1].map(|axis| {
            let high = low[axis] + size[axis];
            [(low[axis] - reach).max(-limit), low[axis], high, (high + reach).min(limit)]
        });
        let mut outside = Self::default();
        for [left, top, right, bottom] in [[0, 0, 3, 1], [0, 1, 1, 2], [2, 1, 3, 2], [0, 2, 3, 3]] {
            let stamp = Stamp::cell([xs[right] - xs[left], ys[bottom] - ys[top]]);
            outside.add(Source::Tile((stamp, Affine::translate(xs[left], ys[top]))), None);
        }
        outside.add_whole_cells(Keys::around(level)?, None);
        Ok(outside)
    }

    pub fn is_empty(&self) -> bool {
        self.items.is_empty()
    }

    pub fn merged(&self) -> Result<TerrainBuilder, generate::Error> {
        let mut builder = TerrainBuilder::new();
        self.items.iter().try_for_each(|item| item.add_to(&mut builder))?;
        Ok(builder)
    }

    /// Each object with its index, and each tile, alone.
    pub fn pieces(
        &self,
    ) -> impl Iterator<Item = Result<(Option<usize>, TerrainBuilder), generate::Error>> {
        let alone = |item: &Item<'_>| {
            let mut builder = TerrainBuilder::new();
            item.add_to(&mut builder).map(|()| (item.object, builder))
        };
        self.items.iter().flat_map(move |item| -> Box<dyn Iterator<Item = _>> {
            let Source::Cells(grid, shapes) = &item.source else {
                return Box::new([alone(item)].into_iter());
            };
            Box::new(grid.cells().filter_map(move |(cell, key)| {
                let source =
                    Source::Tile(moved(shapes.get(&key)?.clone(), grid.tiling().place(cell)));
                Some(alone(&Item { source, ..*item }))
            }))
        })
    }

    fn add(&mut self, source: Source<'a>, clip: Option<[f64; 4]>) {
        if !matches!(&source, Source::Cells(_, shapes) if shapes.is_empty()) {
            self.items.push(Item { source, clip, object: None });
        }
    }

    /// Notes where the items from `first` on came from.
    fn credit(&mut self, first: usize, layer: &Layer) {
        for item in &self.items[first..] {
            let sets = match (&item.source, &layer.cells) {
                (Source::Cells(Cow::Borrowed(_), shapes), Some(cells))
                    if layer.values.is_none() =>
                {
                    BTreeSet::from_iter(
                        shapes.keys().map(|key| Some(&cells.tiles[key].tile.tileset)),
                    )
                }
                _ => BTreeSet::from([None]),
            };
            for source in sets.into_iter().map(|set| (layer.path(), set.cloned())) {
                if self.sources.last() != Some(&source) {
                    self.sources.push(source);
                }
            }
        }
    }

    fn add_whole_cells(&mut self, keys: Keys, clip: Option<[f64; 4]>) {
        let grid = keys.into_grid();
        let whole = |&key: &u32| (key, (Stamp::whole_cell(grid.tiling()), Affine::IDENTITY));
        let shapes = grid.keys().iter().map(whole).collect();
        self.add(Source::Cells(Cow::Owned(grid), shapes), clip);
    }
}

impl Item<'_> {
    fn add_to(&self, builder: &mut TerrainBuilder) -> Result<(), generate::Error> {
        builder.clip(self.clip);
        match &self.source {
            Source::Cells(grid, shapes) => builder.grid(grid, |key| shapes.get(&key).cloned()),
            Source::Tile((stamp, place)) => builder.stamp(stamp, *place),
            Source::Figure(object) => builder.figure(&object.figure, object.place),
        }
    }
}

fn moved((stamp, place): Shape, [x, y]: [f64; 2]) -> Shape {
    (stamp, place.then(Affine::translate(x, y)))
}

/// Gathers one terrain of one level.
pub struct Gatherer<'a, 'r, 's, 'f> {
    level: &'a MapLevel,
    shapes: &'r mut Shapes<'s, 'f>,
    gathered: Gathered<'a>,
}

impl<'a, 'r, 's, 'f> Gatherer<'a, 'r, 's, 'f> {
    pub fn new(level: &'a MapLevel, shapes: &'r mut Shapes<'s, 'f>) -> Self {
        Self { level, shapes, gathered: Gathered::default() }
    }

    /// `all` has every terrain of the level.
    pub fn gather(
        mut self,
        terrain: &Chosen<'a>,
        all: &[Chosen<'a>],
        settings: &LevelSettings,
    ) -> Result<Gathered<'a>, Problem> {
        if let Some(rule) = terrain.rule.filter(|rule| rule.empty) {
            let why = |why| format!("terrain `{}`: {why}", rule.name);
            self.add_empty_cells(rule, &terrain.layers).map_err(|fault| self.refuse(why(fault)))?;
            return Ok(self.gathered);
        }
        let takes = &|candidate: &Candidate<'_>| terrain.takes(candidate, all);
        for &layer in &terrain.layers {
            let (style, first) =
                (Style::new(terrain.shaping(), settings, layer), self.gathered.items.len());
            match &layer.cells {
                Some(cells) if layer.values.is_some() && style.tile_shape == TileShape::Art => {
                    self.add_paint(layer, cells, takes)?;
                }
                Some(cells) => self.add_tiles(layer, cells, None, style, takes)?,
                None => self.add_objects(layer, style, takes)?,
            }
            self.gathered.credit(first, layer);
        }
        Ok(self.gathered)
    }

    fn refuse(&self, why: String) -> Problem {
        Problem::new(&self.level.path, why)
    }

    /// With `only`, just the tiles in the cells where that has a key.
    fn add_tiles(
        &mut self,
        layer: &'a Layer,
        cells: &'a Cells,
        only: Option<&Keys>,
        style: Style,
        takes: Takes<'_>,
    ) -> Result<(), Problem> {
        let (tiling, mut grid) = (cells.grid.tiling(), Cow::Borrowed(&cells.grid));
        if let Some(only) = only {
            let mut keys = Keys::like(cells, 0).map_err(|why| self.refuse(why))?;
            cells
                .grid
                .cells()
                .filter(|&(cell, _)| only.get(cell) != 0)
                .for_each(|(cell, key)| keys.set(cell, key));
            grid = Cow::Owned(keys.into_grid());
        }
        let mut shape_of = |placed: &PlacedTile| {
            let whole = Candidate::of_tile(layer, &placed.tile);
            self.shapes.of_tile(placed, whole, Some(tiling), style, takes)
        };
        let mut shapes = BTreeMap::new();
        for (&key, placed) in grid.keys().iter().filter_map(|key| cells.tiles.get_key_value(key)) {
            shapes.extend(shape_of(placed)?.map(|shape| (key, shape)));
        }
        self.gathered.add(Source::Cells(grid, shapes), layer.clip);
        for (corner, placed) in &layer.loose_tiles {
            let cell = tiling.cell_at([0, 1].map(|axis| corner[axis] + tiling.size[axis] / 2.0));
            if only.is_none_or(|only| only.get(cell) != 0 && tiling.place(cell) == *corner)
                && let Some(shape) = shape_of(placed)?
            {
                self.gathered.add(Source::Tile(moved(shape, *corner)), layer.clip);
            }
        }
        Ok(())
    }

    fn add_objects(
        &mut self,
        layer: &'a Layer,
        style: Style,
        takes: Takes<'_>,
    ) -> Result<(), Problem> {
        let below = self.level.layers.iter().take_while(|&other| !std::ptr::eq(other, layer));
        let first = below.map(|other| other.objects.len()).sum();
        for (object, index) in layer.objects.iter().zip(first..) {
            let whole = Candidate::of_object(layer, object);
            let source = match &object.tile {
                Some(placed) => {
                    self.shapes.of_tile(placed, whole, None, style, takes)?.map(Source::Tile)
                }
                None => (has_area(object) && takes(&whole)).then_some(Source::Figure(object)),
            };
            self.gathered.items.extend(source.map(|source| Item {
                source,
                clip: layer.clip,
                object: Some(index),
            }));
        }
        Ok(())
    }

    /// The art that LDtk paints on the cells that are taken of an IntGrid. A cell with none stays whole.
    fn add_paint(
        &mut self,
        layer: &'a Layer,
        cells: &'a Cells,
        takes: Takes<'_>,
    ) -> Result<(), Problem> {
        let mut taken = Keys::like(cells, 0).map_err(|why| self.refuse(why))?;
        taken_cells(layer, cells, takes).for_each(|cell| taken.set(cell, 1));
        let mut bare = taken.clone();
        for (paint, cells) in painters(self.level, layer) {
            self.add_tiles(paint, cells, Some(&taken), Style::PLAIN, &|_| true)?;
            cells.grid.cells().for_each(|(cell, _)| bare.set(cell, 0));
        }
        self.gathered.add_whole_cells(bare, layer.clip);
        Ok(())
    }

    fn add_empty_cells(&mut self, rule: &Rule, layers: &[&Layer]) -> Result<(), String> {
        let mut grids =
            layers.iter().filter_map(|&layer| Some((layer, layer.cells.as_ref()?))).peekable();
        let Some(&(first, like)) = grids.peek() else {
            return layers.first().map_or(Ok(()), |layer| {
                Err(format!(
                    "`empty` needs cells, and {:?} holds objects; name a layer of tiles",
                    layer.path()
                ))
            });
        };
        let mut empty = Keys::like(like, 1)?;
        for (layer, cells) in grids {
            if cells.grid.tiling() != like.grid.tiling() {
                return Err(format!(
                    "`empty` needs one grid, and the cells of {:?} and {:?} differ in size or offset; name just one",
                    first.path(),
                    layer.path()
                ));
            }
            taken_cells(layer, cells, &|tile| tile.meets(&rule.filter))
                .for_each(|cell| empty.set(cell, 0));
        }
        self.gathered.add_whole_cells(empty, first.clip);
        self.gathered.credit(0, first);
        Ok(())
    }
}

/// An IntGrid's own art, or else that of the auto-layers which follow it, but for shadows and backgrounds.
fn painters<'a>(level: &'a MapLevel, values: &Layer) -> Vec<(&'a Layer, &'a Cells)> {
    let painters = level.layers.iter().filter(|layer| layer.paints.as_ref() == values.names.last());
    let painters = painters.filter_map(|layer| {
        Some((layer, layer.cells.as_ref().filter(|cells| !cells.tiles.is_empty())?))
    });
    let (own, mut others): (Vec<_>, Vec<_>) =
        painters.partition(|(layer, _)| layer.role == Role::Paint);
    others.retain(|(layer, _)| {
        layer.role == Role::Fixed && !Mark::of_layer(layer).says(&[Meaning::Art])
    });
    if own.is_empty() { others } else { own }
}
