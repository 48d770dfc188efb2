//! Finds what the command line names, bakes it in parallel, and reports.

use std::collections::HashMap;
use std::path::Path;
use std::sync::Mutex;

use collider_build::__private::{Found, Guess, Source, in_parallel, one_line};
use indicatif::{ProgressBar, ProgressStyle};

use crate::flags::Bake;
use crate::project::Project;
use crate::{job, json, map_job};

/// Reports to standard error as it goes, and returns whether all went well.
pub fn bake(flags: &Bake) -> bool {
    let (project, mut found) = match find(flags) {
        Ok(work) => work,
        Err(faults) => return fail(faults),
    };
    let mut faults: Vec<_> =
        found.problems.iter().map(|problem| project.describe(problem)).collect();
    faults.extend(drop_clashes(&project, &mut found.sources));
    let doubts = project.folder.idle_globs().into_iter().chain(found.name_clashes());
    doubts.for_each(|doubt| report("warning", &project.describe(&doubt)));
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
        attempt(&source.path, &|| job::bake(source, flags, &project, warn))
    });
    let guesses = Mutex::default();
    results.extend(in_parallel(&found.maps, |path| {
        attempt(path, &|| map_job::bake(path, &found, flags, &project, &guesses, warn))
    }));
    let guess = Guess::warning(guesses.into_inner().expect("no bake panics"));
    guess.inspect(|guess| warn(&project.describe(guess)));
    progress.finish_and_clear();

    let done = results.iter().filter(|&&succeeded| succeeded).count();
    let failed = faults.len() + results.len() - done;
    if flags.all {
        eprintln!("{done} {}, {failed} failed", if flags.check { "up to date" } else { "baked" });
    }
    failed == 0
}

/// Reports the faults that ended a command, and gives its result.
pub fn fail(faults: Vec<String>) -> bool {
    faults.iter().for_each(|fault| report("error", fault));
    false
}

pub fn report(level: &str, message: &str) {
    eprintln!("{level}: {}", one_line(message));
}

fn find(flags: &Bake) -> Result<(Project, Found), Vec<String>> {
    let path = flags.path.as_deref().expect("clap requires a path");
    let refuse = |why: &str| vec![format!("{}: {why}", path.display())];
    if flags.check && flags.output.as_deref() == Some(Path::new("-")) {
        return Err(vec!["--check compares with a file, so --output cannot be `-`".into()]);
    }
    match (flags.all, path.metadata().map(|found| found.is_dir())) {
        (_, Err(error)) => Err(refuse(&format!("cannot be read ({error}); check the path"))),
        (true, Ok(false)) => Err(refuse("is no folder; leave out --all to bake one file")),
        (false, Ok(true)) => Err(refuse("is a folder; add --all to bake what is in it")),
        (true, Ok(true)) => {
            let project = Project::open(path, &flags.options.0)?;
            let found = project.all();
            if found.sources.is_empty() && found.maps.is_empty() && found.problems.is_empty() {
                return Err(refuse("holds no art; check the folder and `exclude`"));
            }
            Ok((project, found))
        }
        (false, Ok(false)) => {
            let name = path
                .file_name()
                .and_then(|name| name.to_str())
                .ok_or_else(|| refuse("its name is not UTF-8; rename it"))?;
            let project = Project::open(path.parent().unwrap_or(Path::new("")), &flags.options.0)?;
            let found = project.only(name);
            Ok((project, found))
        }
    }
}

/// Takes out the sprites that would write the same JSON, and returns a fault for each.
fn drop_clashes(project: &Project, sources: &mut Vec<Source>) -> Vec<String> {
    let mut writers: HashMap<_, Vec<_>> = HashMap::new();
    for source in sources.iter() {
        writers
            .entry(project.beside(source, json::ENDING))
            .or_default()
            .push(project.typed(&source.files[0]));
    }
    let mut faults = Vec::new();
    sources.retain(|source| {
        let (own, output) = (project.typed(&source.files[0]), project.beside(source, json::ENDING));
        let Some(other) = writers[&output].iter().find(|&other| *other != own) else { return true };
        let [own, other, output] = [&own, other, &output].map(|path| path.display());
        faults.push(format!("{own}: would write {output}, as {other} would; rename one of them, or leave one out with `exclude`"));
        false
    });
    faults
}
