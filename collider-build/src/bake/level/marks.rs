//! What an artist wrote on each layer, tile and object of a map, with what it means.

use super::filter::Candidate;
use super::words::{self, Meaning, meaning};
use crate::decode::maps::model::{Labels, Layer, MapLevel};
use crate::options::terrains::Filter;

/// One name or property, and the filter that finds all that it is written on.
#[derive(Clone)]
pub struct Mark {
    pub meaning: Option<Meaning>,
    pub on: Bearer,
    pub filter: Filter,
}

/// Where a mark is written.
#[derive(Clone, Copy, PartialEq)]
pub enum Bearer {
    Layer,
    IntGrid,
    /// The name of an IntGrid value.
    Value,
    /// A tile's class, property or tag, or anything on a shape that is drawn on it.
    Tile,
    /// An object's name or class.
    Object,
    /// An object's property, which is often about a thing that moves.
    Field,
}

impl Mark {
    /// Its properties decide, or else the words in its name, its class and those of its groups, taken together.
    pub fn of_layer(layer: &Layer) -> Self {
        let of_properties = telling_properties(&layer.labels).map(|(meaning, _)| meaning).min();
        let names = layer.names.iter().chain(&layer.group_classes).chain([&layer.labels.class]);
        let names = Vec::from_iter(names.map(String::as_str)).join(" ");
        Self {
            meaning: of_properties.or_else(|| meaning(&names)),
            on: if layer.values.is_some() { Bearer::IntGrid } else { Bearer::Layer },
            filter: Filter { layers: [layer.path()].into(), ..Filter::default() },
        }
    }

    /// One for each value that an IntGrid can hold.
    pub fn of_values(layer: &Layer) -> impl Iterator<Item = Self> {
        layer.values.iter().flatten().map(|(&value, name)| Self::of_value(layer, value, name))
    }

    fn of_value(layer: &Layer, value: u32, name: &str) -> Self {
        let word = if name.is_empty() { value.to_string() } else { name.to_owned() };
        let filter =
            Filter { layers: [layer.path()].into(), values: [word].into(), ..Filter::default() };
        Self { meaning: meaning(name), on: Bearer::Value, filter }
    }

    pub fn says(&self, meanings: &[Meaning]) -> bool {
        self.meaning.is_some_and(|meaning| meanings.contains(&meaning))
    }
}

/// A candidate, with all that is written on it.
pub struct Thing<'a> {
    pub candidate: Candidate<'a>,
    pub layer: Mark,
    /// Its value, or else its classes, its names and those of its properties that mean anything.
    pub own: Vec<Mark>,
}

impl<'a> Thing<'a> {
    /// Layer by layer. A tile's drawn shapes stand for it, and what LDtk paints from an IntGrid is only a picture.
    pub fn all_in(levels: &'a [MapLevel]) -> Vec<Self> {
        let layers = levels.iter().flat_map(MapLevel::fixed_layers);
        let of_layer = |layer| {
            let mark = Mark::of_layer(layer);
            let leaves = Candidate::leaves_in(layer);
            leaves.map(move |candidate| Self {
                candidate,
                layer: mark.clone(),
                own: own_marks(&candidate),
            })
        };
        layers.filter(|layer| layer.paints.is_none()).flat_map(of_layer).collect()
    }

    pub fn marks(&self) -> impl Iterator<Item = &Mark> {
        [&self.layer].into_iter().chain(&self.own)
    }

    /// The filters of its marks that have one of these meanings.
    pub fn saying(&self, meanings: &[Meaning]) -> impl Iterator<Item = Filter> {
        self.marks().filter(|mark| mark.says(meanings)).map(|mark| mark.filter.clone())
    }

    pub fn says(&self, meanings: &[Meaning]) -> bool {
        self.marks().any(|mark| mark.says(meanings))
    }

    /// As [`says`](Self::says), whatever its layer does.
    pub fn says_itself(&self, meanings: &[Meaning]) -> bool {
        self.own.iter().any(|mark| mark.says(meanings))
    }

    /// Water that `collides` is not free.
    pub fn is_free(&self) -> bool {
        self.says(&[Meaning::Free]) && !self.says_itself(&[Meaning::Collision, Meaning::Solid])
    }

    /// Its value or its innermost class.
    pub fn kind(&self) -> Option<&Mark> {
        self.own.iter().find(|mark| mark.on == Bearer::Value || !mark.filter.classes.is_empty())
    }

    /// The filter that finds the tiles of its tile set.
    pub fn tileset(&self) -> Option<Filter> {
        let tile = self.candidate.art_tile()?;
        Some(Filter { tilesets: [tile.tileset.clone()].into(), ..Filter::default() })
    }
}

fn own_marks(candidate: &Candidate<'_>) -> Vec<Mark> {
    if let Some((value, labels)) = candidate.value().zip(candidate.labels().next()) {
        return vec![Mark::of_value(candidate.layer, value, &labels.class)];
    }
    let [on, property_on] = match candidate.object {
        Some(_) => [Bearer::Object, Bearer::Field],
        None => [Bearer::Tile; 2],
    };
    let set = |name: &String| [name.clone()].into();
    let classes = candidate.labels().map(|labels| &labels.class).filter(|class| !class.is_empty());
    let classes =
        classes.map(|class| (meaning(class), Filter { classes: set(class), ..Filter::default() }));
    let names = candidate.names().filter(|name| !name.is_empty());
    let names = names.map(|name| (meaning(name), Filter { names: set(name), ..Filter::default() }));
    // A property does not count where an inner one overrides it.
    let properties = candidate
        .labels()
        .flat_map(telling_properties)
        .filter(|(_, filter)| candidate.meets(filter));
    let properties = properties.map(|(meaning, filter)| Mark {
        meaning: Some(meaning),
        on: property_on,
        filter,
    });
    classes
        .chain(names)
        .map(|(meaning, filter)| Mark { meaning, on, filter })
        .chain(properties)
        .collect()
}

fn telling_properties(labels: &Labels) -> impl Iterator<Item = (Meaning, Filter)> {
    labels.properties.iter().filter_map(|(name, value)| {
        let (meaning, wanted) = words::of_property(name, value)?;
        Some((meaning, Filter { properties: [(name.clone(), wanted)].into(), ..Filter::default() }))
    })
}
