//! The objects of an object layer, and the shapes that are drawn on a tile.

use collider_core::__private::level::{Affine, Figure};

use super::super::model::{Labels, Object};
use super::super::node::{Node, Result};
use super::header::Header;
use super::placement::FlippedTile;

/// What an object or a template states.
pub struct Stated {
    name: Option<String>,
    labels: Labels,
    size: [Option<f64>; 2],
    rotation: Option<f64>,
    form: Option<Form>,
    pub tile: Option<TileName>,
}

/// How a cell or an object names its tile.
#[derive(Clone)]
pub struct TileName {
    /// A global id, with its flags.
    pub gid: u32,
    /// The first global id and the relative path of a template's tile set. With none, the map's tile sets count.
    pub tileset: Option<(u32, String)>,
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

impl Stated {
    pub fn read(object: &Node<'_>, labels: Labels) -> Result<Self> {
        let side = |key| object.number(key).map(|side| side.filter(|&side| side != 0.0));
        let gid = object.whole("gid")?.filter(|&gid| gid != 0);
        Ok(Self {
            name: object.text("name"),
            labels,
            size: [side("width")?, side("height")?],
            rotation: object.number("rotation")?,
            form: Form::read(object)?,
            tile: gid.map(|gid| TileName { gid, tileset: None }),
        })
    }

    /// An object overrides its template field by field.
    pub fn over(self, template: &Self) -> Self {
        Self {
            name: self.name.or_else(|| template.name.clone()),
            labels: self.labels.inheriting(&template.labels),
            size: [0, 1].map(|axis| self.size[axis].or(template.size[axis])),
            rotation: self.rotation.or(template.rotation),
            form: self.form.or_else(|| template.form.clone()),
            tile: self.tile.or_else(|| template.tile.clone()),
        }
    }

    /// Puts it on the grid of a layer or a tile. `tile` is the one that it names.
    pub fn place(
        self,
        node: &Node<'_>,
        header: &Header,
        tile: Option<&FlippedTile>,
    ) -> Result<Object> {
        let Self { name, mut labels, size, rotation, form, .. } = self;
        let is_text = matches!(form, Some(Form::Text));
        let projection @ Affine([a, b, c, d, ..]) = header.tiling.projection();
        let position = projection.apply(node.pair(["x", "y"])?);
        // Shapes lie flat on the grid, but pictures and text stand upright. Each turns about its x and y as they appear.
        let is_upright = is_text || tile.is_some();
        let mut place = if is_upright { Affine::IDENTITY } else { Affine([a, b, c, d, 0.0, 0.0]) }
            .then(Affine::rotate(rotation.unwrap_or(0.0)))
            .then(Affine::translate(position[0], position[1]));

        let own_size = tile.map_or([0.0; 2], |tile| tile.tile.size);
        let size = [0, 1].map(|axis| size[axis].unwrap_or(own_size[axis]));
        let tile = tile.map(|tile| {
            let [x, y] = tile.style.alignment(header);
            place = Affine::translate(-x * size[0], -y * size[1]).then(place);
            labels = std::mem::take(&mut labels).inheriting(&tile.stated);
            tile.in_box(size, place, header)
        });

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
        Ok(Object {
            id: node.name("id"),
            name: name.unwrap_or_default(),
            labels,
            position,
            figure,
            place,
            tile,
            is_text,
        })
    }
}

impl Form {
    fn read(object: &Node<'_>) -> Result<Option<Self>> {
        if let Some(polygon) = object.get("polygon") {
            return Ok(Some(Self::Polygon(points(&polygon)?)));
        }
        if let Some(polyline) = object.get("polyline") {
            return Ok(Some(Self::Polyline(points(&polyline)?)));
        }
        let marks = [
            ("point", Self::Point),
            ("ellipse", Self::Ellipse),
            ("capsule", Self::Capsule),
            ("text", Self::Text),
        ];
        for (key, form) in marks {
            if object.get(key).is_some_and(|mark| mark.tag().is_some() || mark.content() != "false")
            {
                return Ok(Some(form));
            }
        }
        Ok(None)
    }
}

fn points(line: &Node<'_>) -> Result<Vec<[f64; 2]>> {
    if line.tag().is_none() {
        return line.items(&[])?.map(|point| point.pair(["x", "y"])).collect();
    }
    let number = |text: &str| text.parse().ok().filter(|number: &f64| number.is_finite());
    let point = |text: &str| {
        let point = text.split_once(',').and_then(|(x, y)| Some([number(x)?, number(y)?]));
        point.ok_or_else(|| line.damaged(format!("`{text:.40}` is no point")))
    };
    line.name("points").split_ascii_whitespace().map(point).collect()
}
