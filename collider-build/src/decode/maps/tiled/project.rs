//! Finds a map's `.tiled-project`, and reads its classes. A map does not name its project.

use std::collections::BTreeMap;

use super::super::files::Files;
use super::super::limits::Budget;
use super::super::links::named_by;
use super::super::node::{self, Node, Result};
use super::super::properties::check_depth;
use super::classes::Class;
use super::properties::{PropertyReader, type_of};
use crate::paths;

/// A reader that knows the classes of the nearest projects. Where those disagree, the first by name stands.
pub fn reader_for<'a>(
    map: &'a str,
    files: &mut Files<'_>,
    budget: &'a Budget,
) -> Result<PropertyReader<'a>> {
    let mut all = PropertyReader::new(map, budget);
    let projects = nearest(map, files);
    for path in &projects {
        let mut own = PropertyReader::new(map, budget);
        node::parse(path, &files.need(path)?, |project| read(project, &mut own, files))?;
        for (name, classes) in own.classes {
            let known = all.classes.entry(name.clone()).or_default();
            let differs = |old: &Class, new: &Class| {
                !old.uses.is_disjoint(&new.uses) && old.defaults != new.defaults
            };
            for old in known.iter_mut().filter(|old| classes.iter().any(|new| differs(old, new))) {
                old.dispute = Some(format!(
                    "the projects {} give the class {name:?} different members, and the first is taken; \
                     make them agree, or keep one project in that folder",
                    projects.join(", ")
                ));
            }
            known.extend(classes);
        }
    }
    Ok(all)
}

/// The projects in the first folder that has any, from the map's own up to the root of its package or repository.
fn nearest(map: &str, files: &mut Files<'_>) -> Vec<String> {
    let mut folder = paths::split(map).0.to_owned();
    loop {
        let projects = files.list(&folder, "tiled-project");
        let full = files.base().join(&folder).join(".");
        if !projects.is_empty()
            || paths::is_project_root(&full)
            || !full.canonicalize().is_ok_and(|full| full.parent().is_some())
        {
            return projects;
        }
        folder = paths::resolve(&folder, "..");
    }
}

/// The classes that are yet to be read, by name.
type Unread<'a> = BTreeMap<String, Vec<Node<'a>>>;

fn read(project: &Node<'_>, reader: &mut PropertyReader<'_>, files: &mut Files<'_>) -> Result<()> {
    let mut unread = Unread::new();
    for entry in project.list("propertyTypes", &[])? {
        if entry.name("type") == "class" {
            unread.entry(entry.name("name")).or_default().push(entry);
        }
    }
    while let Some(name) = unread.keys().next().cloned() {
        define(&name, &mut unread, reader, 0)?;
    }

    // Before Tiled 1.9 there were object types instead, in a file that need not exist.
    let Some(source) = project.text("objectTypesFile") else { return Ok(()) };
    let path = named_by(project.path(), &source);
    let Ok(bytes) = files.read(&path) else { return Ok(()) };
    node::parse(&path, &bytes, |root| {
        for entry in root.items(&["objecttype"])? {
            let uses = ["object", "tile"].map(str::to_owned).into();
            let class = Class { uses, ..members(&entry, "properties", reader)? };
            reader.classes.entry(entry.name("name")).or_default().push(class);
        }
        Ok(())
    })
}

/// Reads the classes of one name, after those of their members. A class that holds itself finds none, and ends there.
fn define(
    name: &str,
    unread: &mut Unread<'_>,
    reader: &mut PropertyReader<'_>,
    depth: usize,
) -> Result<()> {
    for entry in unread.remove(name).unwrap_or_default() {
        check_depth(&entry, depth)?;
        for member in entry.list("members", &[])? {
            define(&type_of(&member).custom, unread, reader, depth + 1)?;
        }
        let uses = match entry.get("useAs") {
            Some(uses) => uses.value("a list of words")?,
            None => ["property".to_owned()].into(),
        };
        let class = Class { uses, ..members(&entry, "members", reader)? };
        reader.classes.entry(name.to_owned()).or_default().push(class);
    }
    Ok(())
}

fn members(entry: &Node<'_>, key: &str, reader: &PropertyReader<'_>) -> Result<Class> {
    let mut class = Class::default();
    for member in entry.list(key, &["property"])? {
        class.types.insert(member.name("name"), type_of(&member));
        class.defaults.insert(member.name("name"), reader.value(&member, 0)?);
    }
    Ok(class)
}
