//! A tile set: a sheet, or a collection of pictures. A picture is opened only once a map uses a tile of it.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;

use collider_core::__private::level::Affine;

use super::super::TileSheet;
use super::super::files::{Files, named_by};
use super::super::model::{Labels, Object, Tile, TileArt};
use super::super::node::{Node, Result};
use super::library::{Library, Tilesets};
use super::placement::Style;
use super::{objects, properties};
use crate::error::Problem;

pub struct Tileset {
    pub name: String,
    pub style: Style,
    sheet: Option<TileSheet>,
    entries: BTreeMap<u32, Entry>,
    /// The height of the diamond at each tile's foot, if shapes were drawn on an isometric grid.
    diamond_height: Option<f64>,
    tiles: RefCell<BTreeMap<u32, Rc<Tile>>>,
}

/// What the tile set says about one tile.
#[derive(Default)]
struct Entry {
    labels: Labels,
    drawn: Vec<Object>,
    drawn_fault: Option<Problem>,
    first_frame: Option<u32>,
    /// A collection's tile has a picture of its own.
    picture: Option<StatedPicture>,
    /// The corner and size of the part of that picture which is the tile.
    part: Option<[[u32; 2]; 2]>,
}

struct StatedPicture {
    path: String,
    size: Option<[u32; 2]>,
    clear_color: Option<[u8; 3]>,
}

impl Tileset {
    pub fn read(root: &Node<'_>, library: &mut Library<'_, '_>) -> Result<Self> {
        if root.tag().is_some_and(|tag| tag != "tileset") || root.text("tilewidth")?.is_none() {
            return Err(root.fault("holds no tile set; name a .tsx or JSON tile set from Tiled"));
        }
        let diamond = match root.get("grid")? {
            Some(grid) if grid.name("orientation")? == "isometric" => {
                Some(grid.tile_size(["width", "height"])?.map(f64::from))
            }
            _ => None,
        };
        // On an isometric grid both axes run down a side of the diamond, and each is as long as it is high.
        let projection = diamond.map_or(Affine::IDENTITY, |[width, height]| {
            Affine([width / height / 2.0, 0.5, -width / height / 2.0, 0.5, width / 2.0, 0.0])
        });

        let mut entries = BTreeMap::new();
        for (id, tile) in numbered(root, "tiles")? {
            entries.insert(id, Entry::read(&tile, projection, library)?);
        }
        for (id, table) in numbered(root, "tileproperties")? {
            entries.entry(id).or_default().labels.properties = properties::of_table(&table)?;
        }
        Ok(Self {
            name: root.name("name")?,
            style: Style::read(root)?,
            sheet: sheet(root)?,
            entries,
            diamond_height: diamond.map(|[_, height]| height),
            tiles: RefCell::default(),
        })
    }

    /// The tile with this id, if there is one. An animated tile looks like its first frame.
    pub fn tile(&self, id: u32, files: &mut Files<'_>) -> Result<Option<Rc<Tile>>> {
        if let Some(tile) = self.tiles.borrow().get(&id) {
            return Ok(Some(Rc::clone(tile)));
        }
        let entry = self.entries.get(&id);
        let shown = entry.and_then(|entry| entry.first_frame).unwrap_or(id);
        let Some(art) = self.art(shown, files)? else { return Ok(None) };
        let size = art.size.map(f64::from);

        let has_shapes = |entry: &&Entry| !entry.drawn.is_empty() || entry.drawn_fault.is_some();
        let with_shapes = [id, shown].iter().find_map(|id| self.entries.get(id).filter(has_shapes));
        let drawn_fault = with_shapes.and_then(|entry| entry.drawn_fault.clone());
        let mut drawn = with_shapes.map(|entry| entry.drawn.clone()).unwrap_or_default();
        if let Some(height) = self.diamond_height {
            let to_foot = Affine::translate(0.0, size[1] - height);
            drawn.iter_mut().for_each(|shape| shape.place = shape.place.then(to_foot));
        }
        let labels = entry.map(|entry| entry.labels.clone()).unwrap_or_default();
        let tile = Rc::new(Tile {
            id,
            tileset: self.name.clone(),
            labels,
            size,
            art: Some(art),
            drawn,
            drawn_fault,
        });
        self.tiles.borrow_mut().insert(id, Rc::clone(&tile));
        Ok(Some(tile))
    }

    fn art(&self, id: u32, files: &mut Files<'_>) -> Result<Option<TileArt>> {
        if let Some(Entry { picture: Some(picture), part, .. }) = self.entries.get(&id) {
            let [corner, size] = match *part {
                Some(part) => part,
                None => [[0; 2], files.picture_size(&picture.path, picture.size)?],
            };
            return Ok(Some(TileArt {
                picture: picture.path.clone(),
                corner,
                size,
                clear_color: picture.clear_color,
            }));
        }
        let Some(sheet) = &self.sheet else { return Ok(None) };
        let [columns, rows] = sheet.grid(files.picture_size(&sheet.picture, sheet.size)?);
        let Some(row) = id.checked_div(columns).filter(|&row| row < rows) else { return Ok(None) };
        let start = |index: u32, side: u32| sheet.margin + index * side + index * sheet.spacing;
        Ok(Some(sheet.art_at([start(id % columns, sheet.tile[0]), start(row, sheet.tile[1])])))
    }
}

impl Entry {
    fn read(tile: &Node<'_>, projection: Affine, library: &mut Library<'_, '_>) -> Result<Self> {
        let drawn = match tile.get("objectgroup")? {
            Some(group) => objects::read(&group, projection, &Tilesets::default(), library),
            None => Ok(Vec::new()),
        };
        let animation =
            if tile.tag().is_some() { tile.get("animation")? } else { Some(tile.clone()) };
        let first_frame = match animation {
            Some(animation) => animation.list("animation", &["frame"])?.next().transpose()?,
            None => None,
        };
        let part = match tile.whole::<u32>("width")? {
            None | Some(0) => None,
            Some(_) => {
                let corner = [tile.whole("x")?.unwrap_or(0), tile.whole("y")?.unwrap_or(0)];
                Some([corner, tile.tile_size(["width", "height"])?])
            }
        };
        Ok(Self {
            labels: properties::labels(tile, "type")?,
            drawn_fault: drawn.as_ref().err().cloned(),
            drawn: drawn.unwrap_or_default(),
            first_frame: first_frame.map_or(Ok(None), |frame| frame.whole("tileid"))?,
            picture: picture(tile)?,
            part,
        })
    }
}

/// The entries of the list `key`, by tile id. Before Tiled 1.2, JSON had an object with the ids for keys.
fn numbered<'a>(tileset: &Node<'a>, key: &str) -> Result<Vec<(u32, Node<'a>)>> {
    if let Some(table) = tileset.get(key)?.filter(Node::is_json_object) {
        let number = |(id, entry): (String, Node<'a>)| match id.parse() {
            Ok(id) => Ok((id, entry)),
            Err(_) => Err(entry.damaged(format!("{id:?} is no tile number"))),
        };
        return table.fields()?.into_iter().map(number).collect();
    }
    let number =
        |entry: Node<'a>| Ok((entry.whole("id")?.ok_or_else(|| entry.lacks("id"))?, entry));
    tileset.list(key, &[key.trim_end_matches('s')])?.map(|entry| number(entry?)).collect()
}

/// How a tile set cuts its picture, unless it is a collection.
pub fn sheet(tileset: &Node<'_>) -> Result<Option<TileSheet>> {
    let Some(StatedPicture { path, size, clear_color }) = picture(tileset)? else {
        return Ok(None);
    };
    Ok(Some(TileSheet {
        picture: path,
        size,
        tile: tileset.tile_size(["tilewidth", "tileheight"])?,
        margin: tileset.whole("margin")?.unwrap_or(0),
        spacing: tileset.whole("spacing")?.unwrap_or(0),
        clear_color,
    }))
}

/// The picture of a tile set or tile. XML has an element for it, and JSON has fields of the holder.
fn picture(holder: &Node<'_>) -> Result<Option<StatedPicture>> {
    let Some(element) = holder.get("image")? else { return Ok(None) };
    let (image, [source, width, height, key]) = match holder.tag() {
        Some(_) => (&element, ["source", "width", "height", "trans"]),
        None => (holder, ["image", "imagewidth", "imageheight", "transparentcolor"]),
    };
    let source = image.text(source)?.ok_or_else(|| {
        image.fault(
            "a picture is embedded or has no path; save it as a file, and choose that in Tiled",
        )
    })?;
    let colour = |text: String| {
        let [_, rgb @ ..] = u32::from_str_radix(text.trim_start_matches('#'), 16)
            .map_err(|_| {
                image.damaged(format!("`{key}` must be a colour such as ff00ff, not {text:?}"))
            })?
            .to_be_bytes();
        Ok(rgb)
    };
    let size = image.whole(width)?.zip(image.whole(height)?).map(<[u32; 2]>::from);
    Ok(Some(StatedPicture {
        path: named_by(holder.path(), &source),
        size: size.filter(|size| !size.contains(&0)),
        clear_color: image.text(key)?.map(colour).transpose()?,
    }))
}
