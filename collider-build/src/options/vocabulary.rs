//! Every option: its name, its help, and what it sets. A new one also needs a `Config` method and a row in the manual.

use collider_core::generate::{Combine, Fit, Lighting, Origin, Shape, Solid};

use super::Settings;
use super::value::Value;

/// The longest side of an image, so no length in one is longer.
const SIDE: u32 = collider_core::__private::MAX_SIDE as u32;

/// One option.
pub struct Entry {
    /// In `snake_case`.
    pub name: &'static str,
    /// How the command reads it.
    pub kind: Kind,
    /// The value that leaves it as it starts, where `None` is the empty list.
    pub default: Option<&'static str>,
    /// One line.
    pub help: &'static str,
    pub(super) apply: fn(&mut Settings, Value<'_>) -> Result<(), String>,
}

/// How a value is typed after a flag, with the placeholder that help shows for it.
#[derive(Clone, Copy)]
pub enum Kind {
    /// The flag alone means true.
    Switch,
    /// One value, commas and all.
    Single(&'static str),
    /// Values with commas between them.
    List(&'static str),
}

/// Builds the table from rows of `name(kind) = default, "help", |value| field = what it is set to;`.
macro_rules! options {
    ($($name:ident($kind:expr) = $default:expr, $help:literal, |$value:ident| $($field:ident).+ = $read:expr;)*) => {
        &[$(Entry {
            name: stringify!($name),
            kind: $kind,
            default: $default,
            help: $help,
            apply: |settings, $value| {
                settings.$($field).+ = $read;
                Ok(())
            },
        },)* EXCLUDE]
    };
}

/// Every option, in the order that help lists them.
pub static OPTIONS: &[Entry] = options! {
    shapes(Kind::List("SHAPES")) = Some("hull"),
        "Any of hull, parts, outline, mask and regions. The hull is always there",
        |value| shapes.shapes = value.each(|item| item.word(SHAPES))?;
    solid(Kind::Single("alpha|ink")) = Some("alpha"),
        "What is solid: alpha at or above the threshold, or whatever is not white paper",
        |value| shapes.solid = value.word(&[("alpha", Solid::Alpha), ("ink", Solid::Ink)])?;
    threshold(Kind::Single("0-255")) = Some("128"),
        "The least alpha that is solid",
        |value| shapes.threshold = value.whole(0..=255)? as u8;
    origin(Kind::List("center|top-left|pivot|X,Y")) = Some("center"),
        "The point of each frame that becomes 0, 0. X,Y are fractions of the frame",
        |value| shapes.origin = origin(value)?;
    y_up(Kind::Switch) = Some("false"),
        "Make y grow upward",
        |value| shapes.y_up = value.switch()?;
    pixels_per_unit(Kind::Single("PX")) = Some("1"),
        "How many pixels make one unit of the output",
        |value| shapes.pixels_per_unit = value.number()?;
    max_vertices(Kind::Single("3-16")) = Some("16"),
        "The most vertices that a hull keeps",
        |value| shapes.max_vertices = value.count()?;
    epsilon(Kind::Single("AREA")) = Some("0"),
        "Also remove each hull vertex that costs at most this many square pixels",
        |value| shapes.epsilon = value.number()?;
    fit(Kind::Single("inner|outer")) = Some("inner"),
        "Whether a hull shrinks or grows when it loses a vertex",
        |value| shapes.fit = value.word(&[("inner", Fit::Inner), ("outer", Fit::Outer)])?;
    frame_width(Kind::Single("PX")) = Some("auto"),
        "The width of a cell in a strip or grid",
        |value| layout.frame_width = value.unless("auto", |value| value.whole(1..=SIDE))?;
    frame_height(Kind::Single("PX")) = Some("auto"),
        "The height of a cell in a strip or grid",
        |value| layout.frame_height = value.unless("auto", |value| value.whole(1..=SIDE))?;
    margin(Kind::Single("PX")) = Some("0"),
        "The border around a grid's cells",
        |value| layout.margin = value.whole(0..=SIDE)?;
    spacing(Kind::Single("PX")) = Some("0"),
        "The gap between a grid's cells",
        |value| layout.spacing = value.whole(0..=SIDE)?;
    layer(Kind::Single("NAME")) = None,
        "Bake this Aseprite layer alone, hidden or not",
        |value| layout.layer = layer(value)?;
    tolerance(Kind::Single("PX")) = Some("1"),
        "How far parts and outlines may stray from the solid pixels",
        |value| shapes.tolerance = value.number()?;
    max_part_vertices(Kind::Single("3-16")) = Some("8"),
        "The most vertices that a part has",
        |value| shapes.max_part_vertices = value.count()?;
    max_parts(Kind::Single("COUNT")) = Some("none"),
        "Raise the tolerance until a frame has at most this many parts",
        |value| shapes.max_parts = value.unless("none", Value::count)?;
    min_edge(Kind::Single("PX")) = Some("0.64"),
        "The least distance between a part's vertices. Box2D needs 0.02 x pixels per metre",
        |value| shapes.min_edge = value.number()?;
    scale(Kind::Single("FACTOR")) = Some("1"),
        "Resize each frame first",
        |value| shapes.scale = value.number()?;
    dilate(Kind::Single("PX")) = Some("0"),
        "Grow the solid pixels, or shrink them if negative",
        |value| shapes.dilate = value.number()?;
    min_area(Kind::Single("PIXELS")) = Some("0"),
        "Drop islands of fewer pixels",
        |value| shapes.min_area = value.count()?;
    fill_holes(Kind::Switch) = Some("false"),
        "Make enclosed holes solid",
        |value| shapes.fill_holes = value.switch()?;
    combine(Kind::Single("none|union|intersection")) = Some("none"),
        "Give all frames one steady shape",
        |value| shapes.combine = value.word(COMBINATIONS)?;
    min_region_area(Kind::Single("PIXELS")) = Some("50"),
        "Drop colour regions of fewer pixels",
        |value| shapes.min_region_area = value.count()?;
    lighting(Kind::Single("flat|photo")) = Some("flat"),
        "With photo, even out shadow, glare and tint before colours are told apart",
        |value| shapes.lighting = value.word(&[("flat", Lighting::Flat), ("photo", Lighting::Photo)])?;
};

/// It picks files, and sets nothing for a sprite.
const EXCLUDE: Entry = Entry {
    name: "exclude",
    kind: Kind::List("GLOBS"),
    default: None,
    help: "Files and folders to leave out",
    apply: |_, value| value.patterns().map(drop),
};

const SHAPES: &[(&str, Shape)] = &[
    ("hull", Shape::Hull),
    ("parts", Shape::Parts),
    ("outline", Shape::Outline),
    ("mask", Shape::Mask),
    ("regions", Shape::Regions),
];

const COMBINATIONS: &[(&str, Combine)] =
    &[("none", Combine::None), ("union", Combine::Union), ("intersection", Combine::Intersection)];

fn origin(value: Value<'_>) -> Result<Origin, String> {
    if let Ok(&[x, y]) = value.each(|item| item.number()).as_deref() {
        return Ok(Origin::Point(x, y));
    }
    let named = value.word(&[
        ("center", Origin::Center),
        ("top_left", Origin::TopLeft),
        ("pivot", Origin::Pivot),
    ]);
    named.map_err(|_| {
        value.must_be("center, top_left, pivot, or two fractions of the frame such as 0.5, 1")
    })
}

fn layer(value: Value<'_>) -> Result<Option<String>, String> {
    match value.0 {
        [] => Ok(None),
        [name] => Ok(Some(name.clone())),
        _ => Err(value.must_be("the name of one layer")),
    }
}
