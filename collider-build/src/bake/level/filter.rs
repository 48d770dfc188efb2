//! What a terrain can take from a layer, and whether it meets a filter.

use collider_core::__private::level::{Figure, Property};

use crate::decode::maps::model::{Labels, Layer, Object, Tile};
use crate::options::terrains::Filter;

/// A tile, an IntGrid value, an object, or one shape that is drawn on a tile.
#[derive(Clone, Copy)]
pub struct Candidate<'a> {
    pub layer: &'a Layer,
    pub object: Option<&'a Object>,
    pub tile: Option<&'a Tile>,
    pub drawn: Option<&'a Object>,
}

impl<'a> Candidate<'a> {
    pub fn of_tile(layer: &'a Layer, tile: &'a Tile) -> Self {
        Self { layer, object: None, tile: Some(tile), drawn: None }
    }

    pub fn of_object(layer: &'a Layer, object: &'a Object) -> Self {
        let tile = object.tile.as_ref().map(|placed| &*placed.tile);
        Self { layer, object: Some(object), tile, drawn: None }
    }

    /// Everything in a layer that has an area. Each tile is followed by the shapes that are drawn on it.
    pub fn all_in(layer: &'a Layer) -> impl Iterator<Item = Self> {
        let in_cells = layer.cells.iter().flat_map(|cells| cells.tiles.values());
        let tiles = in_cells.chain(layer.loose_tiles.iter().map(|(_, placed)| placed));
        let objects = layer.objects.iter().filter(|object| has_area(object));
        let tiles = tiles.map(|placed| Self::of_tile(layer, &placed.tile));
        tiles.chain(objects.map(|object| Self::of_object(layer, object))).flat_map(Self::with_drawn)
    }

    /// Like [`all_in`](Self::all_in), but a tile's drawn shapes stand for it.
    pub fn leaves_in(layer: &'a Layer) -> impl Iterator<Item = Self> {
        Self::all_in(layer).filter(|one| one.drawn.is_some() || one.with_drawn().count() == 1)
    }

    /// Itself, and each shape that is drawn on its tile.
    pub fn with_drawn(self) -> impl Iterator<Item = Self> {
        let drawn =
            self.tile.into_iter().flat_map(|tile| &tile.drawn).filter(|shape| has_area(shape));
        [self].into_iter().chain(drawn.map(move |shape| Self { drawn: Some(shape), ..self }))
    }

    /// Its value, if it is in an IntGrid.
    pub fn value(&self) -> Option<u32> {
        self.layer.values.as_ref().and(self.tile).map(|tile| tile.id)
    }

    /// The tile of a tile set that it is, or is drawn on.
    pub fn art_tile(&self) -> Option<&'a Tile> {
        self.tile.filter(|_| self.layer.values.is_none())
    }

    /// Its own labels, innermost first. An object's have its tile's already.
    pub fn labels(&self) -> impl Iterator<Item = &'a Labels> + use<'a> {
        let whole = self.object.map(|object| &object.labels).or(self.tile.map(|tile| &tile.labels));
        self.drawn.map(|shape| &shape.labels).into_iter().chain(whole)
    }

    /// The names of its shape and its object.
    pub fn names(&self) -> impl Iterator<Item = &'a String> + use<'a> {
        self.drawn.into_iter().chain(self.object).map(|object| &object.name)
    }

    /// Every class that it has or lies in.
    pub fn classes(&self) -> impl Iterator<Item = &'a String> + use<'a> {
        let labels = self.labels().chain([&self.layer.labels]);
        labels.map(|labels| &labels.class).chain(&self.layer.group_classes)
    }

    pub fn meets(&self, filter: &Filter) -> bool {
        let Filter { values, classes, names, tilesets, tiles, properties, any, except, .. } =
            filter;
        let is_value =
            |word: &String| self.value().is_some() && self.value() == value_in(self.layer, word);
        let has_id = |tile: &Tile| {
            tiles.iter().any(|&[first, last]| (first..=last).contains(&(tile.id as usize)))
        };
        // Of a property that is set twice, the innermost value counts.
        let has_property = |(name, wanted): (&String, &Option<String>)| {
            let mut labels = self.labels().chain([&self.layer.labels]);
            labels.find_map(|labels| labels.properties.get(name)).is_some_and(|value| {
                wanted.as_ref().map_or_else(|| is_set(value), |wanted| equals(value, wanted))
            })
        };
        (values.is_empty() || values.iter().any(is_value))
            && (classes.is_empty() || self.classes().any(|class| classes.contains(class)))
            && (names.is_empty() || self.names().any(|name| names.contains(name)))
            && (tilesets.is_empty()
                || self.art_tile().is_some_and(|tile| tilesets.contains(&tile.tileset)))
            && (tiles.is_empty() || self.art_tile().is_some_and(has_id))
            && properties.iter().all(has_property)
            && names_layer(filter, self.layer)
            && (any.is_empty() || any.iter().any(|one| self.meets(one)))
            && !except.iter().any(|one| self.meets(one))
    }
}

/// Points and text only mark places.
pub fn has_area(object: &Object) -> bool {
    !object.is_text && !matches!(object.figure, Figure::Point)
}

/// Empty text counts, since people mark tiles with a property that has no value.
pub fn is_set(value: &Property) -> bool {
    !(matches!(value, Property::Null) || equals(value, "false") || equals(value, "0"))
}

pub fn equals(value: &Property, wanted: &str) -> bool {
    match value {
        Property::Bool(switch) => wanted.parse() == Ok(*switch),
        Property::Int(number) => wanted.parse() == Ok(*number as f64),
        Property::Float(number) => wanted.parse() == Ok(*number),
        Property::Text(text) => text == wanted,
        _ => false,
    }
}

/// The IntGrid value that a number or a name stands for in a layer.
pub fn value_in(layer: &Layer, word: &str) -> Option<u32> {
    let fits = |(value, name): &(&u32, &String)| {
        word.parse() == Ok(**value) || *name == word && !word.is_empty()
    };
    layer.values.iter().flatten().find(fits).map(|(&value, _)| value)
}

/// Whether the filter could find anything in the layer.
pub fn looks_in(filter: &Filter, layer: &Layer) -> bool {
    names_layer(filter, layer)
        && (filter.values.is_empty() || layer.values.is_some())
        && (filter.any.is_empty() || filter.any.iter().any(|one| looks_in(one, layer)))
}

fn names_layer(filter: &Filter, layer: &Layer) -> bool {
    filter.layers.is_empty() || aliases(layer).any(|name| filter.layers.contains(&name))
}

/// A layer goes by its name, by that of any group that it is in, and by the path of either.
pub fn aliases(layer: &Layer) -> impl Iterator<Item = String> {
    let parts = (1..=layer.names.len()).flat_map(|end| (0..end).map(move |start| start..end));
    parts.map(|part| layer.names[part].join("/"))
}
