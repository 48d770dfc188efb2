//! Tells ground that a hero stands on from a floor or a backdrop that he stands in. The two go by the same names.

use std::collections::BTreeSet;

use collider_core::__private::level::{Figure, Orientation};

use super::cells::{share, taken_cells};
use super::filter::Candidate;
use super::marks::Mark;
use super::words::{Meaning, meaning};
use crate::decode::maps::model::{Layer, MapLevel};
use crate::options::terrains::Filter;

/// Tiles in this share of a map's cells leave no room to play.
const FILLING: f64 = 0.8;

/// A map, and where there must be room in it.
pub struct Room<'a> {
    pub levels: &'a [MapLevel],
    /// For each level, the places of its points and of what is called free, such as spawns and coins.
    spots: Vec<Vec<[f64; 2]>>,
}

impl<'a> Room<'a> {
    pub fn of(levels: &'a [MapLevel]) -> Self {
        let spots = |level: &MapLevel| level.fixed_layers().flat_map(spots_of).collect();
        Self { levels, spots: levels.iter().map(spots).collect() }
    }

    /// Whether the tiles that meet a filter would trap the hero if they were solid.
    pub fn is_floor(&self, filter: &Filter) -> bool {
        share(self.levels, filter) >= FILLING
            || self.levels.iter().any(|level| is_base_of_slanted(level, filter))
            || 2 * self.buried_by(filter) >= self.spot_count().max(1)
    }

    /// Whether things are placed in the map, and no layer is a floor for any of them.
    pub fn is_seen_from_the_side(&self) -> bool {
        let marks = self.levels.iter().flat_map(tile_layers).map(Mark::of_layer);
        let layers = marks.filter(|mark| !mark.says(&[Meaning::Art])).map(|mark| mark.filter);
        self.spot_count() > 0
            && !BTreeSet::from_iter(layers)
                .iter()
                .any(|layer| self.is_floor(layer) || self.buried_by(layer) > 0)
    }

    fn spot_count(&self) -> usize {
        self.spots.iter().map(Vec::len).sum()
    }

    /// Counts the spots that have such a tile in their cell and in the one above. One that rests on ground has not.
    fn buried_by(&self, filter: &Filter) -> usize {
        let takes = |tile: &Candidate<'_>| tile.art_tile().is_some() && tile.meets(filter);
        let in_layer = |layer: &Layer, spots: &[[f64; 2]]| {
            let cells = layer.cells.as_ref()?;
            let mut taken = taken_cells(layer, cells, &takes).peekable();
            taken.peek()?;
            let pairs = spots.iter().map(|&spot| cells.grid.tiling().cell_at(spot));
            let pairs = pairs.map(|[column, row]| [[column, row], [column, row.saturating_sub(1)]]);
            let mut open = BTreeSet::from_iter(pairs.clone().flatten());
            taken.for_each(|cell| _ = open.remove(&cell));
            Some(pairs.filter(|pair| !pair.iter().any(|cell| open.contains(cell))).count())
        };
        let in_level = |(level, spots): (&MapLevel, &Vec<_>)| {
            tile_layers(level).filter_map(|layer| in_layer(layer, spots)).max()
        };
        self.levels.iter().zip(&self.spots).filter_map(in_level).sum()
    }
}

fn spots_of(layer: &Layer) -> impl Iterator<Item = [f64; 2]> {
    let is_free = |name: &String| meaning(name) == Some(Meaning::Free);
    let all_are_free = Mark::of_layer(layer).says(&[Meaning::Free]);
    let spots = layer.objects.iter().filter(move |object| {
        all_are_free
            || matches!(object.figure, Figure::Point)
            || is_free(&object.name)
            || is_free(&object.labels.class)
    });
    spots.map(|object| object.position)
}

/// Diamonds and hexagons are seen from above, so the lowest layer is walked on, however little of the map it covers.
fn is_base_of_slanted(level: &MapLevel, filter: &Filter) -> bool {
    let is_painted = |layer: &&Layer| Candidate::all_in(layer).next().is_some();
    level.info.tiling.orientation != Orientation::Orthogonal
        && tile_layers(level)
            .find(is_painted)
            .is_some_and(|base| Mark::of_layer(base).filter == *filter)
}

fn tile_layers(level: &MapLevel) -> impl Iterator<Item = &Layer> {
    level.fixed_layers().filter(|layer| layer.cells.is_some())
}
