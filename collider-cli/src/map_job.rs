//! Bakes one map, and writes, prints or checks its files.

use std::path::{Path, PathBuf};
use std::sync::Mutex;

use collider_build::__private::{Found, Guess, MapFile};

use crate::flags::Bake;
use crate::project::Project;
use crate::{job, level_json, overlay};

/// `found` is all that this run bakes, and `guesses` gathers what is in doubt in all its maps.
pub fn bake(
    path: &str,
    found: &Found,
    flags: &Bake,
    project: &Project,
    guesses: &Mutex<Vec<Guess>>,
    warn: impl Fn(&str),
) -> Result<(), String> {
    let typed = project.typed(Path::new(path));
    let output = typed.with_extension(level_json::ENDING);
    let shares_stem = |other: &&String| {
        *other != path && Path::new(other).with_extension("") == Path::new(path).with_extension("")
    };
    if let Some(other) = found.maps.iter().find(shares_stem) {
        let [typed, output, other] = [&typed, &output, &project.typed(Path::new(other))]
            .map(|path| path.display().to_string());
        return Err(format!(
            "{typed}: would write {output}, as {other} would; rename one of them, or leave one out with `exclude`"
        ));
    }

    let describe = |problem| project.describe(&problem);
    let mut map = MapFile::read(&project.folder, path).map_err(describe)?;
    let baked = map.bake().map_err(describe)?;
    guesses.lock().expect("no bake panics").extend(baked.guesses);
    for warning in baked.warnings.iter().cloned().chain(idle_flags(flags)) {
        warn(&format!("{}: {warning}", typed.display()));
    }
    let picture = flags
        .debug
        .then(|| overlay::level::png(&mut map, &baked.levels, |problem| warn(&describe(problem))));
    let picture = picture.transpose().map_err(|why| format!("{}: {why}", typed.display()))?;
    job::deliver(flags, output, &level_json::to_bytes(&baked.levels))?;
    picture.map_or(Ok(()), |picture| job::write(&picture_path(&typed, found, project), &picture))
}

/// A folder's flags may be for its sprites. `--shapes` passes, since a level always has parts and outlines.
fn idle_flags(flags: &Bake) -> impl Iterator<Item = String> {
    let idle = flags
        .options
        .0
        .iter()
        .filter(|setting| !flags.all && !setting.is_for_levels() && setting.name() != "shapes");
    idle.map(|setting| {
        format!("--{} does not apply to a map, so it is ignored", setting.name().replace('_', "-"))
    })
}

/// A map often shares its stem with its tile sheet, whose picture it must not replace.
fn picture_path(map: &Path, found: &Found, project: &Project) -> PathBuf {
    let path = map.with_extension(overlay::ENDING);
    let is_taken =
        found.sources.iter().any(|source| project.beside(source, overlay::ENDING) == path);
    if is_taken { map.with_extension(format!("level.{}", overlay::ENDING)) } else { path }
}
