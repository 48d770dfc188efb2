//! The objects of an object layer, and the shapes that are drawn on a tile.

use collider_core::__private::level::{Affine, Figure};

use super::super::model::{Labels, Object};
use super::super::node::{Node, Result};
use super::library::{Library, Tilesets};
use super::placement::FlippedTile;
use super::properties;

/// What an object states, itself or through its template.
#[derive(Default)]
pub struct Stated {
    name: Option<String>,
    labels: Labels,
    size: [Option<f64>; 2],
    rotation: Option<f64>,
    form: Option<Form>,
    tile: Option<FlippedTile>,
}

/// What an object is when it is no rectangle.
#[derive(Clone)]
enum Form {
    Point,
    Ellipse,
    Capsule,
    Text,
    Polygon(Vec<[f64; 2]>),
    Polyline(Vec<[f64; 2]>),
}

/// The objects of a group, whose coordinates `projection` takes to the level's or the tile's.
pub fn read(
    group: &Node<'_>,
    projection: Affine,
    tilesets: &Tilesets,
    library: &mut Library<'_, '_>,
) -> Result<Vec<Object>> {
    let object = |node: Result<Node<'_>>| {
        let node = node?;
        let stated = Stated::read(&node, tilesets, library)?;
        Ok(stated.into_object(node.name("id")?, node.pair(["x", "y"])?, projection))
    };
    group.list("objects", &["object"])?.map(object).collect()
}

impl Stated {
    /// An object overrides its template field by field.
    pub fn read(
        object: &Node<'_>,
        tilesets: &Tilesets,
        library: &mut Library<'_, '_>,
    ) -> Result<Self> {
        let template = library.template(object)?.unwrap_or_default();
        let side = |key| object.number(key).map(|side| side.filter(|&side| side != 0.0));
        let tile = tilesets.tile(object.whole("gid")?.unwrap_or(0), object, library.files)?;
        Ok(Self {
            name: object.text("name")?.or_else(|| template.name.clone()),
            labels: properties::labels(object, "type")?.inheriting(&template.labels),
            size: [side("width")?.or(template.size[0]), side("height")?.or(template.size[1])],
            rotation: object.number("rotation")?.or(template.rotation),
            form: Form::read(object)?.or_else(|| template.form.clone()),
            tile: tile.or_else(|| template.tile.clone()),
        })
    }

    fn into_object(self, id: String, position: [f64; 2], projection: Affine) -> Object {
        let Self { name, mut labels, size, rotation, form, tile } = self;
        // It turns about its x and y, as they appear once projected.
        let (position, Affine([a, b, c, d, ..])) = (projection.apply(position), projection);
        let mut place = Affine([a, b, c, d, 0.0, 0.0])
            .then(Affine::rotate(rotation.unwrap_or(0.0)))
            .then(Affine::translate(position[0], position[1]));

        let own_size = tile.as_ref().map_or([0.0; 2], |tile| tile.tile.size);
        let size = [0, 1].map(|axis| size[axis].unwrap_or(own_size[axis]));
        let tile = tile.map(|tile| {
            let [x, y] = tile.style.alignment;
            place = Affine::translate(-x * size[0], -y * size[1]).then(place);
            labels = std::mem::take(&mut labels).inheriting(&tile.tile.labels);
            tile.in_box(size, place)
        });

        let is_text = matches!(form, Some(Form::Text));
        let figure = match form {
            Some(Form::Polygon(points)) => Figure::Polygon(points),
            Some(Form::Polyline(points)) => Figure::Polyline(points),
            Some(Form::Point) => Figure::Point,
            // Before Tiled had points, people placed rectangles of no size.
            _ if size == [0.0; 2] => Figure::Point,
            Some(Form::Ellipse) => Figure::Ellipse(size),
            Some(Form::Capsule) => Figure::Capsule(size),
            Some(Form::Text) | None => Figure::Rectangle(size),
        };
        Object {
            id,
            name: name.unwrap_or_default(),
            labels,
            position,
            figure,
            place,
            tile,
            is_text,
        }
    }
}

impl Form {
    fn read(object: &Node<'_>) -> Result<Option<Self>> {
        if let Some(polygon) = object.get("polygon")? {
            return Ok(Some(Self::Polygon(points(&polygon)?)));
        }
        if let Some(polyline) = object.get("polyline")? {
            return Ok(Some(Self::Polyline(points(&polyline)?)));
        }
        let marks = [
            ("point", Self::Point),
            ("ellipse", Self::Ellipse),
            ("capsule", Self::Capsule),
            ("text", Self::Text),
        ];
        for (key, form) in marks {
            if object
                .get(key)?
                .is_some_and(|mark| mark.tag().is_some() || mark.content() != "false")
            {
                return Ok(Some(form));
            }
        }
        Ok(None)
    }
}

fn points(line: &Node<'_>) -> Result<Vec<[f64; 2]>> {
    if line.tag().is_none() {
        return line.items()?.map(|point| point?.pair(["x", "y"])).collect();
    }
    let number = |text: &str| text.parse().ok().filter(|number: &f64| number.is_finite());
    let point = |text: &str| {
        let point = text.split_once(',').and_then(|(x, y)| Some([number(x)?, number(y)?]));
        point.ok_or_else(|| line.damaged(format!("`{text:.40}` is no point")))
    };
    line.name("points")?.split_ascii_whitespace().map(point).collect()
}
