//! Finds what the command line names, bakes it in parallel, and reports.

use std::collections::HashMap;
use std::path::Path;
use std::sync::Mutex;

use collider_build::__private::{Found, Guess, Source, in_parallel, one_line, shown};
use indicatif::{ProgressBar, ProgressStyle};

use crate::flags::Bake;
use crate::project::Project;
use crate::report::{fail, report};
use crate::{job, json, map_job, outputs, typed_paths};

/// Reports to standard error as it goes, and returns whether all went well.
pub fn bake(flags: &Bake) -> bool {
    let folders = match typed_paths::by_folder(flags) {
        Ok(folders) => folders,
        Err(fault) => return fail(vec![fault]),
    };
    let each = folders
        .iter()
        .map(|(folder, files)| bake_folder(flags, folder, files).unwrap_or_else(fail));
    each.filter(|succeeded| !succeeded).count() == 0
}

/// Bakes these files of a folder, or with `--all` all that is in it.
fn bake_folder(flags: &Bake, folder: &Path, files: &[String]) -> Result<bool, Vec<String>> {
    if !flags.all {
        let project = Project::open(folder, &flags.options.0)?;
        let found = project.folder.only(&project.under, files);
        return Ok(bake_found(flags, &project, found).iter().all(|&succeeded| succeeded));
    }
    let projects = Project::open_with_nested(folder, &flags.options.0)?;
    let found = Vec::from_iter(projects.iter().map(Project::all));
    if found.iter().all(Found::is_empty) {
        let why = projects[0].folder.why_empty(&projects[0].under);
        let orphans = projects.iter().flat_map(outputs::orphans);
        return Err(orphans.chain([format!("{}: {why}", shown(folder))]).collect());
    }
    let each =
        projects.iter().zip(found).flat_map(|(project, found)| bake_found(flags, project, found));
    let results = Vec::from_iter(each);
    let done = results.iter().filter(|&&succeeded| succeeded).count();
    let failed = results.len() - done;
    eprintln!("{done} {}, {failed} failed", if flags.check { "up to date" } else { "baked" });
    Ok(failed == 0)
}

/// Returns, for each file, whether all went well with it.
fn bake_found(flags: &Bake, project: &Project, mut found: Found) -> Vec<bool> {
    let orphans = if flags.all { outputs::orphans(project) } else { Vec::new() };
    let mut faults: Vec<_> =
        found.problems.iter().map(|problem| project.describe(problem)).collect();
    faults.extend(drop_clashes(project, &mut found.sources));
    project.warn_of_options(&found);
    found.name_clashes().into_iter().for_each(|doubt| report("warning", &project.describe(&doubt)));
    if flags.check {
        faults.extend(orphans);
    } else {
        orphans.iter().for_each(|orphan| report("warning", orphan));
    }
    faults.iter().for_each(|fault| report("error", fault));

    // indicatif draws nothing unless standard error is a terminal.
    let progress = if flags.all {
        ProgressBar::new((found.sources.len() + found.maps.len()) as u64)
    } else {
        ProgressBar::hidden()
    };
    progress.set_style(
        ProgressStyle::with_template("{bar:30} {pos}/{len} {wide_msg}")
            .expect("the template is valid"),
    );
    let warn = |warning: &str| progress.suspend(|| report("warning", warning));
    let attempt = |path: &str, job: &dyn Fn() -> Result<(), String>| {
        progress.set_message(one_line(path));
        let result = job().inspect_err(|fault| progress.suspend(|| report("error", fault)));
        progress.inc(1);
        result.is_ok()
    };
    let mut results = in_parallel(&found.sources, |source| {
        attempt(&source.path, &|| job::bake(source, flags, project, warn))
    });
    let guesses = Mutex::default();
    results.extend(in_parallel(&found.maps, |path| {
        attempt(path, &|| map_job::bake(path, &found, flags, project, &guesses, warn))
    }));
    let guess = Guess::warning(guesses.into_inner().expect("no bake panics"));
    guess.inspect(|guess| warn(&project.describe(guess)));
    progress.finish_and_clear();
    results.extend(faults.iter().map(|_| false));
    results
}

/// Takes out the sprites that would write the same JSON where case does not count, and returns a fault for each.
fn drop_clashes(project: &Project, sources: &mut Vec<Source>) -> Vec<String> {
    let key =
        |source: &Source| project.beside(source, json::ENDING).to_string_lossy().to_lowercase();
    let mut writers: HashMap<_, Vec<_>> = HashMap::new();
    for source in sources.iter() {
        writers.entry(key(source)).or_default().push(project.typed(&source.files[0]));
    }
    let mut faults = Vec::new();
    sources.retain(|source| {
        let (own, output) = (project.typed(&source.files[0]), project.beside(source, json::ENDING));
        let Some(other) = writers[&key(source)].iter().find(|&other| *other != own) else { return true };
        let [own, other, output] = [&own, other, &output].map(|path| path.display());
        faults.push(format!("{own}: would write {output}, as {other} would; rename one of them, or leave one out with `exclude`"));
        false
    });
    faults
}
