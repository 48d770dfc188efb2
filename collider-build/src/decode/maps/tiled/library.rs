//! What a map and its tile sets draw on: the files that they name, their templates, and their project's classes.

use std::collections::{BTreeMap, BTreeSet};

use super::super::files::Files;
use super::super::limits::{Budget, MAX_DEPTH};
use super::super::links::named_by;
use super::super::model::Object;
use super::super::node::{self, Node, Result};
use super::objects::Stated;
use super::properties::PropertyReader;

pub struct Library<'a, 'f> {
    pub files: &'a mut Files<'f>,
    pub budget: &'a Budget,
    pub properties: PropertyReader<'a>,
    pub warnings: BTreeSet<String>,
    templates: BTreeMap<String, Stated>,
    /// The templates that are being read, each named by the one before.
    open: Vec<String>,
}

impl<'a, 'f> Library<'a, 'f> {
    pub fn new(
        files: &'a mut Files<'f>,
        budget: &'a Budget,
        properties: PropertyReader<'a>,
    ) -> Self {
        let (warnings, templates, open) = Default::default();
        Self { files, budget, properties, warnings, templates, open }
    }

    /// The bytes of the file at `path`, a `kind` of file that `link` names.
    pub fn follow(&mut self, link: &Node<'_>, kind: &str, path: &str) -> Result<Vec<u8>> {
        self.files.read(path).map_err(|error| {
            link.fault(format!(
                "its {kind} {path} cannot be read ({error}); put it there, or open this file in Tiled and locate it"
            ))
        })
    }

    /// What an object states, itself or through its template.
    pub fn object(&mut self, object: &Node<'_>) -> Result<Stated> {
        let own = Stated::read(object, self.properties.stated(object, "type")?)?;
        let Some(source) = object.text("template") else { return Ok(own) };
        let path = named_by(object.path(), &source);
        if !self.templates.contains_key(&path) {
            let template = self.template(object, &path)?;
            self.templates.insert(path.clone(), template);
        }
        Ok(own.over(&self.templates[&path]))
    }

    /// Gives an object the members of its class, and counts it.
    pub fn finish(&self, node: &Node<'_>, object: Object) -> Result<Object> {
        let labels = self.properties.with_defaults(object.labels, "object");
        self.budget.add_object(&object.figure, &labels).map_err(|why| node.fault(why))?;
        Ok(Object { labels, ..object })
    }

    fn template(&mut self, link: &Node<'_>, path: &str) -> Result<Stated> {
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
        let bytes = self.follow(link, "template", path)?;
        self.open.push(path.to_owned());
        let template = node::parse(path, &bytes, |root| {
            let mut stated = self.object(&root.need("object")?)?;
            // A template's tile is counted in the template's own tile set, which always has a file.
            if let Some(tile) = stated.tile.as_mut().filter(|tile| tile.tileset.is_none()) {
                let tileset = root.need("tileset")?;
                let first = tileset.whole("firstgid")?.ok_or_else(|| tileset.lacks("firstgid"))?;
                let source = tileset.text("source").ok_or_else(|| tileset.lacks("source"))?;
                tile.tileset = Some((first, named_by(path, &source)));
            }
            Ok(stated)
        });
        self.open.pop();
        template
    }
}
