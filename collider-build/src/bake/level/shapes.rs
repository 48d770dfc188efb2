//! The shape of one tile: what is drawn or typed for it, its art, the hull of a marker, or its cell.

use std::collections::{BTreeMap, BTreeSet};

use collider_core::__private::level::{Affine, Figure, Stamp, Tiling};
use collider_core::generate::Options;

use super::filter::Candidate;
use super::marks::Mark;
use super::typed::{Figures, TypedTiles};
use super::words::Meaning;
use crate::decode::maps::Files;
use crate::decode::maps::model::{Layer, PlacedTile, TileArt};
use crate::error::Problem;
use crate::find::folder::Folder;
use crate::options::TileShape;
use crate::options::levels::LevelSettings;
use crate::options::terrains::Shaping;

/// A stamp, and what takes it to its cell's top left, or for an object to the level.
pub type Shape = (Stamp, Affine);

/// How the tiles of one layer get their shapes, in one terrain.
#[derive(Clone, Copy, PartialEq)]
pub struct Style {
    pub tile_shape: TileShape,
    footprint: Option<usize>,
    has_markers: bool,
}

impl Style {
    /// What is drawn or typed for a tile, or else its art.
    pub const PLAIN: Self =
        Self { tile_shape: TileShape::Drawn, footprint: None, has_markers: false };

    /// `own` is what the terrain states.
    pub fn new(own: Shaping, settings: &LevelSettings, layer: &Layer) -> Self {
        let inherited =
            settings.tile_shape.filter(|&shape| own.footprint.is_none() || shape == TileShape::Art);
        let stated = own.tile_shape.or(inherited);
        let is_plain = stated.is_none() && own.footprint.is_none();
        Self {
            tile_shape: stated.unwrap_or_default(),
            footprint: own.footprint,
            has_markers: is_plain && Mark::of_layer(layer).says(&[Meaning::Collision]),
        }
    }
}

/// Why a tile that a terrain takes has no area.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Blank {
    /// It has no drawn shape, and only those count.
    Undrawn,
    /// This is its greatest alpha.
    Faint(u8),
}

pub struct Shapes<'a, 'f> {
    files: &'a mut Files<'f>,
    options: &'a Options,
    typed: TypedTiles<'a>,
    /// Each tile's pixels are read once for each footprint, for all terrains and levels.
    art: BTreeMap<(TileArt, Option<usize>), Result<Stamp, Blank>>,
    /// Of the tiles since it was last taken, the one that came nearest to having an area.
    pub blank: Option<Blank>,
    pub warnings: BTreeSet<String>,
}

impl<'a, 'f> Shapes<'a, 'f> {
    pub fn new(folder: &'a Folder, files: &'a mut Files<'f>, options: &'a Options) -> Self {
        let (art, warnings) = Default::default();
        Self { files, options, typed: TypedTiles::new(folder), art, blank: None, warnings }
    }

    /// What a terrain takes of a tile, if anything. `whole` is that tile, and `cell` is its grid's unless it is an object.
    pub fn of_tile(
        &mut self,
        PlacedTile { tile, place, .. }: &PlacedTile,
        whole: Candidate<'_>,
        cell: Option<Tiling>,
        style: Style,
        takes: &dyn Fn(&Candidate<'_>) -> bool,
    ) -> Result<Option<Shape>, Problem> {
        let is_value = whole.value().is_some();
        if matches!(style.tile_shape, TileShape::Drawn | TileShape::DrawnOnly)
            && let Some(figures) = self.figures(whole, takes)?
        {
            return Ok((!figures.is_empty()).then(|| (Stamp::drawn(tile.size, &figures), *place)));
        }
        let own_box = || (Stamp::cell(tile.size), *place);
        let whole_cell =
            || cell.map_or_else(own_box, |cell| (Stamp::whole_cell(cell), Affine::IDENTITY));
        let shape = match &tile.art {
            _ if !takes(&whole) => return Ok(None),
            _ if is_value || style.tile_shape == TileShape::Cell => Ok(whole_cell()),
            _ if style.tile_shape == TileShape::DrawnOnly => Err(Blank::Undrawn),
            None => Ok(own_box()),
            Some(art) if style.has_markers => {
                // An object's cell is its own box.
                let (tiling, to_cell, from_cell) = match cell {
                    Some(cell) => (cell, *place, Affine::IDENTITY),
                    None => (Tiling::orthogonal([0.0; 2], tile.size), Affine::IDENTITY, *place),
                };
                self.marker(art, to_cell, tiling)?.map(|stamp| (stamp, from_cell))
            }
            Some(art) => self.art(art, style.footprint)?.map(|stamp| (stamp, *place)),
        };
        Ok(shape.map_err(|blank| self.blank = self.blank.max(Some(blank))).ok())
    }

    /// Those of a tile's typed or drawn shapes that are taken, unless it has none at all.
    fn figures(
        &mut self,
        whole: Candidate<'_>,
        takes: &dyn Fn(&Candidate<'_>) -> bool,
    ) -> Result<Option<Figures>, Problem> {
        let Some(tile) = whole.tile else { return Ok(None) };
        if let Some(typed) =
            self.typed.of(tile, self.files, |warning| _ = self.warnings.insert(warning))?
        {
            return Ok(Some(if takes(&whole) { typed } else { Vec::new() }));
        }
        if let Some(fault) = &tile.drawn_fault {
            return Err(fault.clone());
        }
        let drawn = Vec::from_iter(whole.with_drawn().skip(1));
        let taken = drawn.iter().filter(|one| takes(one)).filter_map(|one| one.drawn);
        Ok((!drawn.is_empty())
            .then(|| taken.map(|shape| (shape.figure.clone(), shape.place)).collect()))
    }

    fn marker(
        &mut self,
        art: &TileArt,
        to_cell: Affine,
        cell: Tiling,
    ) -> Result<Result<Stamp, Blank>, Problem> {
        let outline = cell.outline();
        Ok(match Figure::marker(self.files.cut(art)?.image(), to_cell, &outline) {
            None => Err(Blank::Faint(0)),
            Some(Figure::Polygon(ring)) if outline.iter().all(|corner| ring.contains(corner)) => {
                Ok(Stamp::whole_cell(cell))
            }
            Some(figure) => Ok(Stamp::drawn(cell.size, &[(figure, Affine::IDENTITY)])),
        })
    }

    fn art(
        &mut self,
        art: &TileArt,
        footprint: Option<usize>,
    ) -> Result<Result<Stamp, Blank>, Problem> {
        let key = (art.clone(), footprint);
        if let Some(known) = self.art.get(&key) {
            return Ok(known.clone());
        }
        let picture = self.files.cut(art)?;
        let alphas = || picture.rgba.iter().skip(3).step_by(4).copied();
        let stamp = if alphas().any(|alpha| alpha >= self.options.threshold) {
            let (mut options, [x, y]) = (self.options.clone(), art.corner);
            options.footprint = footprint;
            let blame =
                |error| Problem::new(&art.picture, format!("the tile at {x}, {y}: {error}"));
            Ok(Stamp::art(picture.image(), &options).map_err(blame)?)
        } else {
            Err(Blank::Faint(alphas().max().unwrap_or(0)))
        };
        Ok(self.art.entry(key).or_insert(stamp).clone())
    }
}
