//! Bakes one map, as `colliders.toml` has it.

use collider_build::__private::MapFile;
use serde_json::json;

use super::catalog::Catalog;
use crate::level_json::MapJson;
use crate::serve::form::Form;
use crate::serve::reply::{self, Fault, Reply};

/// The form has the map's `name`.
pub fn map(catalog: &Catalog, form: &Form) -> Result<Reply, Fault> {
    let baked = bake(catalog, form.text("name").unwrap_or_default());
    Ok(baked.unwrap_or_else(|problem| reply::json(&json!({ "problem": problem }))))
}

fn bake(catalog: &Catalog, name: &str) -> Result<Reply, String> {
    let project = catalog.open(catalog.options_file()?.text())?;
    let missing = || format!("{name}: is not among the folder's maps; choose another");
    let (_, path) = catalog.maps(&project).find(|map| map.0 == name).ok_or_else(missing)?;
    catalog.check_inside(name, &[project.folder.base().join(&path)])?;

    let describe = |problem| project.describe(&problem);
    let mut file = MapFile::read(&project.folder, &path).map_err(describe)?;
    let baked = file.bake();
    catalog.check_inside(name, &file.inputs())?;
    catalog.survey.note_inputs(&path, file.inputs());
    let baked = baked.map_err(describe)?;
    let level = baked.levels.first().map(|level| level.as_level());
    Ok(reply::json(&Preview {
        map: MapJson::new(&baked.levels),
        y_up: level.is_some_and(|level| level.y_up()),
        pixels_per_unit: level.map_or(1.0, |level| level.pixels_per_unit()),
        warnings: &baked.warnings,
    }))
}

#[derive(serde::Serialize)]
#[serde(rename_all = "camelCase")]
struct Preview<'a> {
    map: MapJson<'a>,
    y_up: bool,
    pixels_per_unit: f32,
    warnings: &'a [String],
}
