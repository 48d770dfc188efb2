//! LDtk's projects. Only the fields that place things are read, so that other changes to its schema do no harm.

mod definitions;
mod entities;
mod layers;

use collider_core::__private::level::{LevelInfo, Tiling};
use definitions::Definitions;

use super::files::Files;
use super::limits::{self, Budget};
use super::links::named_by;
use super::model::{Map, MapLevel};
use super::node::{self, Node, Result};
use super::sheet::TileSheet;

pub fn read(project: &Node<'_>, files: &mut Files<'_>) -> Result<Map> {
    let definitions = project.get("defs").ok_or_else(|| {
        project.fault("holds no LDtk project; name the .ldtk file itself, not one of its levels")
    })?;
    let cell = project.number("defaultGridSize")?.filter(|&side| side >= 1.0).unwrap_or(16.0);
    let mut reader = Reader {
        definitions: Definitions::read(&definitions)?,
        path: project.path(),
        tiling: Tiling::orthogonal([0.0; 2], [cell; 2]),
        budget: Budget::default(),
        files,
        levels: Vec::new(),
    };
    // A project with one world is that world itself.
    reader.world(project)?;
    for world in project.list("worlds", &[])? {
        reader.world(&world)?;
    }
    Ok(Map { levels: reader.levels, is_list: true, warnings: Vec::new() })
}

/// The project's tile sets that have a picture.
pub fn sheets(project: &Node<'_>) -> Result<Vec<TileSheet>> {
    let tilesets = Definitions::read(&project.need("defs")?)?.tilesets;
    Ok(tilesets.into_values().filter_map(|tileset| tileset.sheet).collect())
}

struct Reader<'a, 'f> {
    definitions: Definitions,
    path: &'a str,
    /// The project's usual grid. Each layer has its own.
    tiling: Tiling,
    budget: Budget,
    files: &'a mut Files<'f>,
    levels: Vec<MapLevel>,
}

impl Reader<'_, '_> {
    fn world(&mut self, world: &Node<'_>) -> Result<()> {
        // A linear layout states only the order, so its levels are laid end to end.
        let linear_axis = match world.name("worldLayout").as_str() {
            "LinearHorizontal" => Some(0),
            "LinearVertical" => Some(1),
            _ => None,
        };
        let mut next_corner = [0.0; 2];
        for entry in world.list("levels", &[])? {
            let mut level = self.level_or_its_file(&entry)?;
            level.info.world = world.name("identifier");
            if let Some(axis) = linear_axis {
                level.info.corner = next_corner;
                next_corner[axis] += level.info.size[axis];
            }
            self.levels.push(level);
        }
        Ok(())
    }

    fn level_or_its_file(&mut self, entry: &Node<'_>) -> Result<MapLevel> {
        if entry.get("layerInstances").is_some() {
            return self.level(entry);
        }
        let source = entry.text("externalRelPath").ok_or_else(|| entry.lacks("layerInstances"))?;
        let path = named_by(entry.path(), &source);
        let bytes = self.files.read(&path).map_err(|error| {
            entry.fault(format!("its level {path} cannot be read ({error}); put it there, or save the project again in LDtk"))
        })?;
        node::parse(&path, &bytes, |level| self.level(level))
    }

    fn level(&mut self, level: &Node<'_>) -> Result<MapLevel> {
        let size = level.size(["pxWid", "pxHei"])?.map(f64::from);
        limits::check_reach(size).map_err(|why| level.fault(why))?;
        let mut layers = Vec::new();
        for layer in level.need("layerInstances")?.items(&[])? {
            layers.extend(layers::read(&layer, size, &self.definitions, &self.budget, self.files)?);
        }
        // LDtk lists the top layer first.
        layers.reverse();
        let info = LevelInfo {
            id: level.name("iid"),
            name: level.name("identifier"),
            size,
            tiling: self.tiling,
            corner: level.pair(["worldX", "worldY"])?,
            depth: level.whole("worldDepth")?.unwrap_or(0),
            properties: entities::fields(level, None)?.into_iter().collect(),
            ..LevelInfo::default()
        };
        let range = size.map(|side| 0..(side / self.tiling.size[0]).ceil() as i32);
        Ok(MapLevel { info, path: self.path.to_owned(), range, layers })
    }
}
