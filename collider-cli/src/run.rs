//! Bakes what the command line names, and writes, prints or checks the results.

use std::collections::HashMap;
use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use collider_build::__private::{
    Found, Source, bake_sprite, in_parallel, job_count, one_line, read_files, write_whole,
};
use indicatif::{ProgressBar, ProgressStyle};

use crate::flags::Bake;
use crate::project::Project;
use crate::{json, overlay};

/// Reports to standard error as it goes, and returns whether all went well.
pub fn bake(flags: &Bake) -> bool {
    let (project, mut found) = match find(flags) {
        Ok(work) => work,
        Err(faults) => {
            faults.iter().for_each(|fault| report("error", fault));
            return false;
        }
    };
    let mut faults: Vec<_> =
        found.problems.iter().map(|problem| project.describe(problem)).collect();
    faults.extend(drop_clashes(&project, &mut found.sources));
    project.folder.idle_globs().iter().for_each(|glob| report("warning", &project.describe(glob)));
    faults.iter().for_each(|fault| report("error", fault));

    // indicatif draws nothing unless standard error is a terminal.
    let progress = if flags.all {
        ProgressBar::new(found.sources.len() as u64)
    } else {
        ProgressBar::hidden()
    };
    progress.set_style(
        ProgressStyle::with_template("{bar:30} {pos}/{len} {wide_msg}")
            .expect("the template is valid"),
    );
    let job = Job { flags, project: &project, progress: &progress };
    let results = in_parallel(&found.sources, job_count(), |source| {
        progress.set_message(one_line(&source.path));
        let result =
            job.bake(source).inspect_err(|fault| progress.suspend(|| report("error", fault)));
        progress.inc(1);
        result.is_ok()
    });
    progress.finish_and_clear();

    let done = results.iter().filter(|&&succeeded| succeeded).count();
    let failed = faults.len() + results.len() - done;
    if flags.all {
        eprintln!("{done} {}, {failed} failed", if flags.check { "up to date" } else { "baked" });
    }
    failed == 0
}

pub fn print(bytes: &[u8]) -> io::Result<()> {
    io::stdout().write_all(bytes).and_then(|()| io::stdout().flush())
}

fn report(level: &str, message: &str) {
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
            if found.sources.is_empty() && found.problems.is_empty() {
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

/// Beside the art, or beside an atlas's description.
fn beside(project: &Project, source: &Source, ending: &str) -> PathBuf {
    project.typed(&source.files[0]).with_extension(ending)
}

/// Takes out the sprites that would write the same JSON, and returns a fault for each.
fn drop_clashes(project: &Project, sources: &mut Vec<Source>) -> Vec<String> {
    let mut writers: HashMap<_, Vec<_>> = HashMap::new();
    for source in sources.iter() {
        writers
            .entry(beside(project, source, json::ENDING))
            .or_default()
            .push(project.typed(&source.files[0]));
    }
    let mut faults = Vec::new();
    sources.retain(|source| {
        let (own, output) = (project.typed(&source.files[0]), beside(project, source, json::ENDING));
        let Some(other) = writers[&output].iter().find(|&other| *other != own) else { return true };
        let [own, other, output] = [&own, other, &output].map(|path| path.display());
        faults.push(format!("{own}: would write {output}, as {other} would; rename one of them, or leave one out with `exclude`"));
        false
    });
    faults
}

struct Job<'a> {
    flags: &'a Bake,
    project: &'a Project,
    progress: &'a ProgressBar,
}

impl Job<'_> {
    fn bake(&self, source: &Source) -> Result<(), String> {
        let describe = |problem| self.project.describe(&problem);
        let settings = self.project.folder.settings(&source.aliases);
        let contents = read_files(source).map_err(describe)?;
        let baked = bake_sprite(source, &contents, &settings).map_err(describe)?;
        for warning in &baked.warnings {
            let art = self.project.typed(Path::new(&source.path));
            self.progress.suspend(|| report("warning", &format!("{}: {warning}", art.display())));
        }
        let sprite = baked.sprite.as_sprite();
        let picture = self.flags.debug.then(|| overlay::png(source, &contents, &settings, sprite));
        let picture = picture.transpose().map_err(describe)?;

        let output =
            self.flags.output.clone().unwrap_or_else(|| beside(self.project, source, json::ENDING));
        if self.flags.check {
            check(&output, &json::to_bytes(sprite))?;
        } else if output == Path::new("-") {
            print(&json::to_bytes(sprite))
                .map_err(|error| format!("cannot print the JSON: {error}"))?;
        } else if output.canonicalize().is_ok_and(|output| {
            source.files.iter().any(|art| art.canonicalize().is_ok_and(|art| art == output))
        }) {
            return Err(format!(
                "{}: is the art itself; give --output another file",
                output.display()
            ));
        } else {
            write(&output, &json::to_bytes(sprite))?;
        }
        picture.map_or(Ok(()), |picture| {
            write(&beside(self.project, source, overlay::ENDING), &picture)
        })
    }
}

fn write(path: &Path, bytes: &[u8]) -> Result<(), String> {
    write_whole(path, bytes).map_err(|error| {
        format!(
            "{}: cannot be written ({error}); check that its folder exists and is writable",
            path.display()
        )
    })
}

/// Compares values, so that line ends and indentation may differ.
fn check(path: &Path, fresh: &[u8]) -> Result<(), String> {
    let values = |bytes: &[u8]| serde_json::from_slice::<serde_json::Value>(bytes).ok();
    let why = match fs::read(path) {
        Ok(stored) if stored == fresh || values(&stored) == values(fresh) => return Ok(()),
        Ok(_) => "is out of date".into(),
        Err(error) => format!("cannot be read ({error})"),
    };
    Err(format!("{}: {why}; run the same command without --check", path.display()))
}
