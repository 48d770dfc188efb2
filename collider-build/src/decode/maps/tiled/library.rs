//! The tile sets and templates that a map names, each read once, and the way from a global id to a tile.

use std::collections::BTreeMap;
use std::rc::Rc;

use super::super::files::{Files, named_by};
use super::super::limits::MAX_DEPTH;
use super::super::node::{self, Node, Result};
use super::objects::Stated;
use super::placement::FlippedTile;
use super::tileset::Tileset;

/// The top four bits of a global id are flags. The fourth turns hexagons, and may linger in other maps.
const ID_BITS: u32 = (1 << 28) - 1;

pub struct Library<'a, 'f> {
    pub files: &'a mut Files<'f>,
    tilesets: BTreeMap<String, Rc<Tileset>>,
    templates: BTreeMap<String, Rc<Stated>>,
    /// The files that are being read, each named by the one before.
    open: Vec<String>,
}

/// The tile sets of one map or template, by their first global ids.
#[derive(Default)]
pub struct Tilesets(BTreeMap<u32, Rc<Tileset>>);

impl<'a, 'f> Library<'a, 'f> {
    pub fn new(files: &'a mut Files<'f>) -> Self {
        Self { files, tilesets: BTreeMap::new(), templates: BTreeMap::new(), open: Vec::new() }
    }

    /// Those of a map, or the one of a template.
    pub fn tilesets(&mut self, holder: &Node<'_>) -> Result<Tilesets> {
        let lone = if holder.tag().is_none() { holder.get("tileset")? } else { None };
        let mut tilesets = Tilesets::default();
        for entry in holder.list("tilesets", &["tileset"])?.chain(lone.map(Ok)) {
            let entry = entry?;
            let first = entry.whole("firstgid")?.ok_or_else(|| entry.lacks("firstgid"))?;
            tilesets.0.insert(first, self.tileset(&entry)?);
        }
        Ok(tilesets)
    }

    fn tileset(&mut self, entry: &Node<'_>) -> Result<Rc<Tileset>> {
        let Some(source) = entry.text("source")? else {
            return Tileset::read(entry, self).map(Rc::new);
        };
        let path = named_by(entry.path(), &source);
        if !self.tilesets.contains_key(&path) {
            let tileset = self.follow(entry, "tile set", &path, Tileset::read)?;
            self.tilesets.insert(path.clone(), Rc::new(tileset));
        }
        Ok(Rc::clone(&self.tilesets[&path]))
    }

    /// What an object's template states, if it has one.
    pub fn template(&mut self, object: &Node<'_>) -> Result<Option<Rc<Stated>>> {
        let Some(source) = object.text("template")? else { return Ok(None) };
        let path = named_by(object.path(), &source);
        if !self.templates.contains_key(&path) {
            let template = self.follow(object, "template", &path, |root, library| {
                // A template's tile is counted in the template's own tile set.
                let tilesets = library.tilesets(root)?;
                Stated::read(&root.need("object")?, &tilesets, library)
            })?;
            self.templates.insert(path.clone(), Rc::new(template));
        }
        Ok(self.templates.get(&path).cloned())
    }

    /// Reads the file at `path`, a `kind` of file that `link` names.
    fn follow<T>(
        &mut self,
        link: &Node<'_>,
        kind: &str,
        path: &str,
        read: impl FnOnce(&Node<'_>, &mut Self) -> Result<T>,
    ) -> Result<T> {
        if let Some(start) = self.open.iter().position(|open| open == path) {
            let cycle = self.open[start..].join(" names ");
            return Err(link.fault(format!(
                "templates form a cycle: {cycle} names {path}; detach one of them"
            )));
        }
        if self.open.len() > MAX_DEPTH {
            return Err(link.fault(format!(
                "templates name each other over {MAX_DEPTH} deep; detach one of them"
            )));
        }
        let bytes = self.files.read(path).map_err(|error| {
            link.fault(format!(
                "its {kind} {path} cannot be read ({error}); put it there, or open this file in Tiled and locate it"
            ))
        })?;
        self.open.push(path.to_owned());
        let result = node::parse(path, &bytes, |root| read(root, self));
        self.open.pop();
        result
    }
}

impl Tilesets {
    /// The tile for a global id that the layer or object `user` holds. Flags alone are an empty cell.
    pub fn tile(
        &self,
        gid: u32,
        user: &Node<'_>,
        files: &mut Files<'_>,
    ) -> Result<Option<FlippedTile>> {
        let id = gid & ID_BITS;
        if id == 0 {
            return Ok(None);
        }
        let refuse = |why: String| {
            let name = user.name("name").unwrap_or_default();
            let name = if name.is_empty() { "it".to_owned() } else { format!("{name:?}") };
            user.fault(format!("{name} uses {why}; restore that tile, or erase it in Tiled, which marks it with a red cross"))
        };
        let (first, tileset) = self
            .0
            .range(..=id)
            .next_back()
            .ok_or_else(|| refuse(format!("tile {id}, which is in no tile set")))?;
        let tile = tileset.tile(id - first, files)?.ok_or_else(|| {
            refuse(format!(
                "tile {} of the tile set {:?}, which is past its end or was removed",
                id - first,
                tileset.name
            ))
        })?;
        let flips = [31, 30, 29].map(|bit| gid >> bit & 1 == 1);
        Ok(Some(FlippedTile { tile, flips, style: tileset.style }))
    }
}
