//! A tile set: a sheet, or a collection of pictures. A picture is opened only once a map uses a tile of it.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;

use collider_core::__private::level::{Affine, Orientation, Tiling};

use super::super::links::named_by;
use super::super::model::{Labels, Object, Tile, TileArt};
use super::super::node::{Node, Result};
use super::super::sheet::TileSheet;
use super::header::{self, Header};
use super::library::Library;
use super::placement::{FlippedTile, Style};
use super::properties;
use crate::error::Problem;

pub struct Tileset {
    pub name: String,
    style: Style,
    sheet: Option<TileSheet>,
    entries: BTreeMap<u32, Entry>,
    /// What shapes were drawn on. An isometric grid has a diamond at each tile's foot.
    grid: Tiling,
    tiles: RefCell<BTreeMap<u32, FlippedTile>>,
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
        if root.tag().is_some_and(|tag| tag != "tileset") || root.text("tilewidth").is_none() {
            return Err(root.fault("holds no tile set; name a .tsx or JSON tile set from Tiled"));
        }
        let grid = match root.get("grid") {
            Some(grid) if grid.name("orientation") == "isometric" => {
                header::isometric(grid.tile_size(["width", "height"])?.map(f64::from), 1)
            }
            _ => Tiling::default(),
        };
        let header = Header { tiling: grid, tile_size: grid.size, is_hexagonal: false };

        let mut entries = BTreeMap::new();
        for (id, tile) in numbered(root, "tiles")? {
            entries.insert(id, Entry::read(&tile, &header, library)?);
        }
        for (id, table) in numbered(root, "tileproperties")? {
            entries.entry(id).or_default().labels.properties = properties::of_table(&table)?;
        }
        Ok(Self {
            name: root.name("name"),
            style: Style::read(root)?,
            sheet: sheet(root)?,
            entries,
            grid,
            tiles: RefCell::default(),
        })
    }

    /// The tile with this id, if there is one. An animated tile looks like its first frame.
    pub fn tile(&self, id: u32, library: &mut Library<'_, '_>) -> Result<Option<FlippedTile>> {
        if let Some(tile) = self.tiles.borrow().get(&id) {
            return Ok(Some(tile.clone()));
        }
        let entry = self.entries.get(&id);
        let shown = entry.and_then(|entry| entry.first_frame).unwrap_or(id);
        let Some(mut art) = self.art(shown, library)? else { return Ok(None) };
        let own_art = self.art(id, library).unwrap_or_default();
        art.stretched_to = own_art.map(|own| own.size).filter(|&own| own != art.size);
        let [frame, size] =
            [art.size, art.stretched_to.unwrap_or(art.size)].map(|size| size.map(f64::from));

        let (drawn, drawn_fault) = self
            .shapes(id, size, size)
            .or_else(|| self.shapes(shown, frame, size))
            .unwrap_or_default();
        let stated = entry.map(|entry| entry.labels.clone()).unwrap_or_default();
        let labels = library.properties.with_defaults(stated.clone(), "tile");
        let tileset = self.name.clone();
        let tile = Rc::new(Tile { id, tileset, labels, size, art: Some(art), drawn, drawn_fault });
        let mut style = self.style;
        style.offset = [0, 1].map(|axis| style.offset[axis] * size[axis] / frame[axis]);
        let tile = FlippedTile { tile, stated: Rc::new(stated), flags: [false; 4], style };
        self.tiles.borrow_mut().insert(id, tile.clone());
        Ok(Some(tile))
    }

    /// The shapes of a tile of its `own` size that is drawn at another, or why they cannot be read.
    fn shapes(
        &self,
        id: u32,
        own: [f64; 2],
        size: [f64; 2],
    ) -> Option<(Vec<Object>, Option<Problem>)> {
        let Entry { drawn, drawn_fault, .. } = self.entries.get(&id)?;
        let has_foot = self.grid.orientation == Orientation::Isometric;
        let to_tile =
            Affine::translate(0.0, if has_foot { own[1] - self.grid.size[1] } else { 0.0 })
                .then(Affine::scale(size[0] / own[0], size[1] / own[1]));
        let moved = |shape: &Object| Object { place: shape.place.then(to_tile), ..shape.clone() };
        (!drawn.is_empty() || drawn_fault.is_some())
            .then(|| (drawn.iter().map(moved).collect(), drawn_fault.clone()))
    }

    fn art(&self, id: u32, library: &mut Library<'_, '_>) -> Result<Option<TileArt>> {
        let files = &mut *library.files;
        if let Some(Entry { picture: Some(picture), part, .. }) = self.entries.get(&id) {
            let [corner, size] = match *part {
                Some(part) => part,
                None => [[0; 2], files.picture_size(&picture.path, picture.size)?],
            };
            let (clear_color, picture) = (picture.clear_color, files.on_disk(&picture.path));
            return Ok(Some(TileArt {
                picture,
                corner,
                size,
                stretched_to: None,
                margin: 0,
                spacing: 0,
                clear_color,
            }));
        }
        let Some(sheet) = &self.sheet else { return Ok(None) };
        let [columns, rows] = sheet.grid(files.picture_size(&sheet.picture, sheet.size)?);
        // Ids count along rows. Tiled goes by the real width, but they may have been painted at the stated one.
        let saved = sheet.size.map_or(columns, |size| sheet.grid(size)[0]);
        if saved != columns && saved > 0 && id >= saved.min(columns) {
            library.warnings.insert(format!(
                "{} has {columns} columns of tiles, but had {saved} when the tile set {:?} was saved, so ids may \
                 name other tiles than they did; open the map in Tiled, let it adjust the tiles, and save all",
                sheet.picture, self.name
            ));
        }
        let Some(row) = id.checked_div(columns).filter(|&row| row < rows) else { return Ok(None) };
        let start = |index: u32, side: u32| sheet.margin + index * side + index * sheet.spacing;
        Ok(Some(
            sheet.art_at([start(id % columns, sheet.tile[0]), start(row, sheet.tile[1])], files),
        ))
    }
}

impl Entry {
    fn read(tile: &Node<'_>, header: &Header, library: &mut Library<'_, '_>) -> Result<Self> {
        let shape = |node: Node<'_>| {
            let shape = library.object(&node)?.place(&node, header, None)?;
            library.finish(&node, shape)
        };
        let drawn: Result<Vec<_>> = match tile.get("objectgroup") {
            Some(group) => group.list("objects", &["object"])?.map(shape).collect(),
            None => Ok(Vec::new()),
        };
        let animation =
            if tile.tag().is_some() { tile.get("animation") } else { Some(tile.clone()) };
        let first_frame = match animation {
            Some(animation) => animation.list("animation", &["frame"])?.next(),
            None => None,
        };
        let part = match tile.whole::<u32>("width")? {
            None | Some(0) => None,
            Some(_) => {
                let corner = [tile.whole("x")?.unwrap_or(0), tile.whole("y")?.unwrap_or(0)];
                Some([corner, tile.tile_size(["width", "height"])?])
            }
        };
        let labels = library.properties.stated(tile, "type")?;
        library.budget.add_labels(&labels).map_err(|why| tile.fault(why))?;
        Ok(Self {
            labels,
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
    if let Some(table) = tileset.get(key).filter(Node::is_json_object) {
        let number = |(id, entry): (String, Node<'a>)| match id.parse() {
            Ok(id) => Ok((id, entry)),
            Err(_) => Err(entry.damaged(format!("{id:?} is no tile number"))),
        };
        return table.fields().map(number).collect();
    }
    let number =
        |entry: Node<'a>| Ok((entry.whole("id")?.ok_or_else(|| entry.lacks("id"))?, entry));
    let tags: &[&str] = if key == "tiles" { &["tile"] } else { &[] };
    tileset.list(key, tags)?.map(number).collect()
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
    let Some(element) = holder.get("image") else { return Ok(None) };
    let (image, [source, width, height, key]) = match holder.tag() {
        Some(_) => (&element, ["source", "width", "height", "trans"]),
        None => (holder, ["image", "imagewidth", "imageheight", "transparentcolor"]),
    };
    let source = image.text(source).ok_or_else(|| {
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
        clear_color: image.text(key).map(colour).transpose()?,
    }))
}
