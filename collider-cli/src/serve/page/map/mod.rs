//! Bakes one map as the draft has it.
//!
//! A large level has too many tiles and vertices to send. So the server keeps the last one, and the page asks for a
//! [`picture`] of what is in view.

mod pick;
mod picture;

use std::collections::BTreeSet;
use std::path::Path;
use std::sync::Arc;

use collider_build::__private::{MapFile, Piece, Terrains, Treatment};
use collider_core::{Level, Rect, Terrain};
use serde::Serialize;

use super::catalog::Catalog;
use super::draft::{Draft, Outcome, Stated};
use super::edit::Edit;
use super::scene::Scene;
use super::subject::Subject;
use crate::overlay::level::to_pixels;
use crate::overlay::level_art::LevelArt;
use crate::project::Project;
use crate::serve::form::Form;
use crate::serve::reply::{self, Fault, Reply};
pub use pick::pick;
pub use picture::picture;

/// More objects than this would hide the map under their names.
const MOST_LABELS: usize = 200;

/// As much as could be made before any problem.
#[derive(Default, Serialize)]
struct Preview {
    outcomes: Option<Vec<Outcome>>,
    stated: Option<Stated>,
    table: Option<Table>,
    map: Option<Summary>,
    warnings: Vec<String>,
    problem: Option<String>,
}

/// What is solid in the file that the level is in.
#[derive(Serialize)]
struct Table {
    /// Whom a mark is for. In a world that is the level's own map, unless its table is the world's.
    name: String,
    pieces: Vec<(Piece, BTreeSet<Treatment>)>,
    doubt: Option<String>,
}

/// Of one level. Places are in its editor's pixels.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Summary {
    levels: Vec<String>,
    /// Left, top, right and bottom.
    bounds: [f32; 4],
    /// One of the game's units.
    unit: [f32; 2],
    terrains: Vec<Counts>,
    objects: usize,
    labels: Vec<(String, [f32; 2])>,
}

#[derive(Serialize)]
struct Counts {
    name: String,
    treatment: Treatment,
    parts: usize,
    vertices: usize,
}

/// The form has the `edits`, the map's `name`, the index of a `level`, and a `key` that the page makes up for all this.
pub fn map(catalog: &Catalog, form: &Form) -> Result<Reply, Fault> {
    Ok(reply::json(&Preview::new(catalog, form)?))
}

impl Preview {
    fn new(catalog: &Catalog, form: &Form) -> Result<Self, Fault> {
        let (edits, level): (Vec<Edit>, usize) = (form.json("edits")?, form.json("level")?);
        let mut preview = Self::default();
        match Draft::new(catalog, &edits) {
            Ok(draft) => {
                match preview.fill(&draft, form.text("name").unwrap_or_default(), level) {
                    Ok(scene) => catalog.last_scene.keep(key(form), scene),
                    Err(why) => preview.problem = Some(draft.explain(&why)),
                }
                preview.outcomes = Some(draft.outcomes);
            }
            Err(why) => preview.problem = Some(why),
        }
        Ok(preview)
    }

    fn fill(&mut self, draft: &Draft<'_>, name: &str, level: usize) -> Result<Scene, String> {
        let (catalog, project) = (draft.catalog, draft.project()?);
        let (subject, mut file) = open(catalog, &project, name)?;
        self.stated = Some(draft.document.stated(&subject, None));
        let table = terrains(&file, &project, &subject, level);
        let (free_cells, is_guess) = (file.free_cells(level, &table), table.doubt.is_some());
        let owner = draft.document.owner_of_terrains(&subject.paths[0], file.path_of(level));
        let owner = catalog.name(&project, owner).unwrap_or_default();
        self.table = Some(Table { name: owner, pieces: table.pieces(), doubt: table.doubt });

        let baked = file.bake();
        let levels = baked.as_ref().map_or(0, |baked| baked.levels.len());
        let level = level.min(levels.saturating_sub(1));
        let (art, fault) =
            if levels > 0 { LevelArt::read(&mut file, level) } else { Default::default() };
        catalog.survey.note_inputs(&subject.paths[0], file.inputs());
        catalog.check_inside(name, &file.inputs())?;

        let mut baked = baked.map_err(|problem| project.describe(&problem))?;
        self.warnings = baked.warnings;
        self.warnings.extend(catalog.other_options(&project, &subject.paths[0]));
        self.warnings.extend(world_note(draft, &project, &subject.paths[0]));
        self.warnings.extend(fault.map(|problem| project.describe(&problem)));
        let names = baked.levels.iter().map(|level| level.as_level().name().to_owned()).collect();
        let level = baked.levels.drain(level..).next().ok_or(format!("{name}: has no levels"))?;
        self.map = Some(Summary::new(level.as_level(), names));
        Ok(Scene { level, art, free_cells, is_guess })
    }
}

/// A map that is opened alone does not have the table that a world gives it.
fn world_note(draft: &Draft<'_>, project: &Project, map: &str) -> Option<String> {
    let gives_table = |world: &&String| {
        *world != map
            && draft.document.owner_of_terrains(world, map) == *world
            && Path::new(world).extension().is_some_and(|end| end.eq_ignore_ascii_case("world"))
            && MapFile::read(&project.folder, world)
                .is_ok_and(|file| file.paths().any(|own| own == map))
    };
    let maps = project.folder.find_maps(&project.under, None).maps;
    let world = draft.catalog.name(project, maps.iter().find(gives_table)?)?;
    Some(format!(
        "{world} gives this map its terrains, so open that to change them. \
         Here it is baked alone, and what you mark replaces them."
    ))
}

fn key(form: &Form) -> &str {
    form.text("key").unwrap_or_default()
}

/// The scene that a form asks for. It is baked again if another page's has taken its place.
fn scene(catalog: &Catalog, form: &Form) -> Result<Arc<Scene>, Fault> {
    let kept = || catalog.last_scene.get(key(form));
    let problem = if kept().is_none() { Preview::new(catalog, form)?.problem } else { None };
    kept().ok_or_else(|| problem.map_or_else(Fault::busy, Fault::bad_request))
}

/// Reads one of the served folder's maps.
fn open<'a>(
    catalog: &Catalog,
    project: &'a Project,
    name: &str,
) -> Result<(Subject, MapFile<'a>), String> {
    let missing = || format!("{name}: is not among the folder's maps; choose another");
    let subject = catalog.entries_of(project).subject(name, true).ok_or_else(missing)?;
    let file = catalog.read_map(project, &subject)?;
    Ok((subject, file))
}

fn terrains<'a>(
    file: &'a MapFile<'_>,
    project: &Project,
    map: &Subject,
    level: usize,
) -> Terrains<'a> {
    file.terrains(Some(level), &project.folder, &[&map.paths[0], file.path_of(level)])
}

/// The terrains that a table declares. The others are only kept for a game to name.
fn declared(level: Level<'_>) -> impl Iterator<Item = Terrain<'_>> {
    let sensors =
        level.terrains().filter(|terrain| Treatment::from(terrain.kind()) == Treatment::Sensor);
    sensors.chain(level.solids())
}

impl Summary {
    fn new(level: Level<'_>, levels: Vec<String>) -> Self {
        let (Rect { min, max }, unit) = (level.bounds(), to_pixels(level));
        let ys = [min.y * unit.y, max.y * unit.y];
        let counts = |terrain: Terrain<'_>| Counts {
            name: terrain.name().to_owned(),
            treatment: terrain.kind().into(),
            parts: terrain.parts().len(),
            vertices: terrain.parts().map(<[_]>::len).sum(),
        };
        let objects = level.objects().len();
        let labels = level.objects().filter(|_| objects <= MOST_LABELS).map(|object| {
            let name = if object.name().is_empty() { object.class() } else { object.name() };
            (name.to_owned(), [object.position().x * unit.x, object.position().y * unit.y])
        });
        Self {
            levels,
            bounds: [min.x * unit.x, ys[0].min(ys[1]), max.x * unit.x, ys[0].max(ys[1])],
            unit: [unit.x, unit.y],
            terrains: declared(level).map(counts).collect(),
            objects,
            labels: labels.collect(),
        }
    }
}
