//! The tiles at a point of a map, what is made of each, and the way to its frame.

use std::collections::{BTreeMap, BTreeSet};

use collider_build::__private::{self as build, TileAt, TileFrame, Treatment};
use serde::Serialize;

use super::{open, terrains};
use crate::project::Project;
use crate::serve::form::Form;
use crate::serve::page::Catalog;
use crate::serve::page::art::check_cost;
use crate::serve::page::draft::Draft;
use crate::serve::page::edit::Edit;
use crate::serve::reply::{self, Fault, Reply};

#[derive(Serialize)]
struct Picked {
    #[serde(flatten)]
    tile: TileAt,
    treatments: BTreeSet<Treatment>,
    /// There is none unless its picture is one of the folder's sprites.
    sprite: Option<Sprite>,
}

#[derive(Serialize)]
struct Sprite {
    name: String,
    frame: u32,
    /// The options that it needs first, if it is not cut as its tile set is.
    grid: BTreeMap<&'static str, Vec<String>>,
}

/// The form has the `edits`, the map's `name`, the index of a `level`, and a `point` in its pixels.
pub fn pick(catalog: &Catalog, form: &Form) -> Result<Reply, Fault> {
    let (edits, level, point): (Vec<Edit>, _, _) =
        (form.json("edits")?, form.json("level")?, form.json("point")?);
    let project = Draft::new(catalog, &edits).and_then(|draft| draft.project());
    let name = form.text("name").unwrap_or_default();
    let picked = project.and_then(|project| picked(catalog, &project, name, level, point));
    Ok(reply::json(&picked.map_err(Fault::bad_request)?))
}

fn picked(
    catalog: &Catalog,
    project: &Project,
    name: &str,
    level: usize,
    point: [f64; 2],
) -> Result<Vec<Picked>, String> {
    let (map, mut file) = open(catalog, project, name)?;
    let tiles = file.tiles_at(level, point);
    catalog.check_inside(name, &file.inputs())?;
    let table = terrains(&file, project, &map, level);
    let describe = |tile: TileAt| Picked {
        treatments: table.treatments(&tile.piece),
        sprite: tile.frame.as_ref().and_then(|frame| sprite(catalog, project, frame)),
        tile,
    };
    Ok(tiles.map_err(|problem| project.describe(&problem))?.into_iter().map(describe).collect())
}

fn sprite(catalog: &Catalog, project: &Project, frame: &TileFrame) -> Option<Sprite> {
    let entries = catalog.entries_of(project);
    let (name, source) = entries.find(&catalog.name(project, &frame.picture)?).ok()?;
    let mut sizes = Vec::new();
    let read = build::Art::read(&project.folder, source).and_then(|art| {
        check_cost(&art)?;
        art.frames(&mut |own| {
            sizes.push([own.image.width(), own.image.height()].map(|side| side as u32));
            Ok(())
        })
    });
    let is_cut =
        !frame.needs_grid && read.is_ok() && sizes == vec![frame.size; frame.count as usize];
    let grid =
        frame.grid.iter().filter(|_| !is_cut).map(|setting| (setting.name(), setting.texts()));
    Some(Sprite { name: name.to_owned(), frame: frame.index, grid: grid.collect() })
}
