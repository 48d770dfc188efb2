//! The way from a global id to a tile, through the tile sets of a map and its templates.

use std::collections::BTreeMap;
use std::rc::Rc;

use super::super::links::named_by;
use super::super::node::{self, Node, Result};
use super::library::Library;
use super::objects::TileName;
use super::placement::FlippedTile;
use super::tileset::Tileset;

/// The top four bits of a global id are flags.
const ID_BITS: u32 = (1 << 28) - 1;

/// One that cannot be read is a fault only once a tile of it is used.
type Loaded = Result<Rc<Tileset>>;

#[derive(Default)]
pub struct Tilesets {
    /// The map's own, by their first global ids.
    of_map: BTreeMap<u32, Loaded>,
    by_path: BTreeMap<String, Loaded>,
}

impl Tilesets {
    pub fn read(map: &Node<'_>, library: &mut Library<'_, '_>) -> Result<Self> {
        let mut tilesets = Self::default();
        for entry in map.list("tilesets", &["tileset"])? {
            let first = entry.whole("firstgid")?.ok_or_else(|| entry.lacks("firstgid"))?;
            let tileset = match entry.text("source") {
                Some(source) => tilesets.in_file(&entry, named_by(map.path(), &source), library),
                None => Tileset::read(&entry, library).map(Rc::new),
            };
            tilesets.of_map.insert(first, tileset);
        }
        Ok(tilesets)
    }

    fn in_file(&mut self, link: &Node<'_>, path: String, library: &mut Library<'_, '_>) -> Loaded {
        let load = |path: &String| {
            let bytes = library.follow(link, "tile set", path)?;
            node::parse(path, &bytes, |root| Tileset::read(root, library)).map(Rc::new)
        };
        self.by_path.entry(path).or_insert_with_key(load).clone()
    }

    /// The tile that the layer or object `user` holds. Flags alone are an empty cell.
    pub fn tile(
        &mut self,
        TileName { gid, tileset }: TileName,
        user: &Node<'_>,
        library: &mut Library<'_, '_>,
    ) -> Result<Option<FlippedTile>> {
        let id = gid & ID_BITS;
        if id == 0 {
            return Ok(None);
        }
        let refuse = |why: String| {
            let name = user.name("name");
            let name = if name.is_empty() { "it".to_owned() } else { format!("{name:?}") };
            user.fault(format!("{name} uses {why}; restore that tile, or erase it in Tiled, which marks it with a red cross"))
        };
        let found = match tileset {
            Some((first, path)) => {
                (first <= id).then(|| (first, self.in_file(user, path, library)))
            }
            None => self.of_map.range(..=id).next_back().map(|(&first, set)| (first, set.clone())),
        };
        let (first, tileset) =
            found.ok_or_else(|| refuse(format!("tile {id}, which is in no tile set")))?;
        let (id, tileset) = (id - first, tileset?);
        let tile = tileset.tile(id, library)?.ok_or_else(|| {
            let name = &tileset.name;
            refuse(format!(
                "tile {id} of the tile set {name:?}, which is past its end or was removed"
            ))
        })?;
        Ok(Some(FlippedTile { flags: [31, 30, 29, 28].map(|bit| gid >> bit & 1 == 1), ..tile }))
    }
}
