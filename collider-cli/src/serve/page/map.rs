//! Bakes one map, as `colliders.toml` has it.

use collider_build::__private::MapFile;
use serde_json::json;

use super::catalog::Catalog;
use super::draft::Draft;
use super::edit::Edit;
use crate::level_json::MapJson;
use crate::serve::form::Form;
use crate::serve::reply::{self, Fault, Reply};

/// The form has the map's `name`.
pub fn map(catalog: &Catalog, form: &Form) -> Result<Reply, Fault> {
    let baked =
        bake(catalog, &form.json::<Vec<Edit>>("edits")?, form.text("name").unwrap_or_default());
    Ok(baked.unwrap_or_else(|problem| reply::json(&json!({ "problem": problem }))))
}

fn bake(catalog: &Catalog, edits: &[Edit], name: &str) -> Result<Reply, String> {
    let draft = Draft::new(catalog, edits)?;
    let project = draft.project()?;
    let missing = || format!("{name}: is not among the folder's maps; choose another");
    let path =
        catalog.entries_of(&project).subject(name, true).ok_or_else(missing)?.paths.remove(0);
    catalog.check_inside(name, &[project.folder.base().join(&path)])?;

    let describe = |problem| project.describe(&problem);
    let mut file = MapFile::read(&project.folder, &path).map_err(describe)?;
    let baked = file.bake();
    catalog.check_inside(name, &file.inputs())?;
    catalog.survey.note_inputs(&path, file.inputs());
    let baked = baked.map_err(describe)?;
    let level = baked.levels.first().map(|level| level.as_level());
    Ok(reply::json(&Preview {
        outcomes: &draft.outcomes,
        map: MapJson::new(&baked.levels),
        y_up: level.is_some_and(|level| level.y_up()),
        pixels_per_unit: level.map_or(1.0, |level| level.pixels_per_unit()),
        warnings: &baked.warnings,
    }))
}

#[derive(serde::Serialize)]
#[serde(rename_all = "camelCase")]
struct Preview<'a> {
    outcomes: &'a [super::draft::Outcome],
    map: MapJson<'a>,
    y_up: bool,
    pixels_per_unit: f32,
    warnings: &'a [String],
}
