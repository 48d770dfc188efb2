//! The build script's front end.

use std::path::{Path, PathBuf};
use std::{env, process};

use super::handover::{self, Bake};
use super::{cargo, doubts, file_times, watch};
use crate::bake::batch::Batch;
use crate::bake::parallel::job_count;
use crate::write::write_if_changed;
use crate::{Config, Error, paths};

impl Config {
    /// As [`bake`](crate::bake()), with these options.
    pub fn bake(&self, folder: impl AsRef<Path>) {
        if let Err(error) = self.try_bake(folder) {
            eprintln!("error: {error}");
            process::exit(1);
        }
    }

    /// As [`try_bake`](crate::try_bake), with these options.
    ///
    /// # Errors
    /// Lists every option that is out of range, or else every file that could not be baked.
    pub fn try_bake(&self, folder: impl AsRef<Path>) -> Result<(), Error> {
        let out_dir = env::var_os("OUT_DIR").ok_or_else(|| {
            Error::new(
                "OUT_DIR is not set; bake from build.rs, or use `Config::loader` at run time",
            )
        })?;
        let outcome = bake_into(self, folder.as_ref(), Path::new(&out_dir), job_count());
        outcome.directives.iter().for_each(|line| println!("{line}"));
        outcome.decoded.map(drop)
    }
}

/// What a bake has to say.
#[derive(Debug)]
pub struct Outcome {
    /// Lines for Cargo, which hold even if the bake failed.
    pub directives: Vec<String>,
    /// How many sprites were not in the cache, or what went wrong.
    pub decoded: Result<usize, Error>,
}

/// Does a whole bake, with no regard for the environment.
pub fn bake_into(config: &Config, folder: &Path, out_dir: &Path, threads: usize) -> Outcome {
    let package = handover::package_folder();
    // Relative, so that a project which is moved with its target folder does not watch its old place. On Windows,
    // a path through `..` comes in its canonical form.
    let packages = Vec::from_iter([package.clone()].into_iter().chain(package.canonicalize()));
    let relative = |path: &Path| match packages.iter().find_map(|one| path.strip_prefix(one).ok()) {
        Some(rest) if rest == Path::new("") => PathBuf::from("."),
        rest => rest.unwrap_or(path).to_owned(),
    };
    let mut watched = watch::paths(folder);
    if watched != [folder] {
        // A new file is now seen only when the script runs, as it then does once the code names the file.
        watched.extend(Some(package.join("src")).filter(|code| code.is_dir()));
    }
    let mut lines = Vec::new();
    let decoded = plan(config, folder, &relative(folder), out_dir).and_then(|bake| {
        run(bake, threads, &mut lines, &mut |file| watched.push(folder.join(file)))
    });
    let mut directives: Vec<_> = watched.iter().map(|path| cargo::watch(&relative(path))).collect();
    directives.append(&mut lines);
    Outcome { directives, decoded }
}

fn plan(config: &Config, folder: &Path, shown: &Path, out_dir: &Path) -> Result<Bake, Error> {
    let shown_base = paths::shown(shown);
    let (settings, output) =
        (config.checked_settings("build.rs")?, out_dir.join(output_name(config)?));
    let base = handover::canonical_folder(folder, &shown_base)?;
    let from_package = handover::package_folder().join(&shown_base).canonicalize();
    let bake = Bake {
        moves_with_package: from_package.is_ok_and(|found| found == base),
        settings,
        levels: config.levels.clone(),
        output,
        base,
        shown_base,
        warnings: Vec::new(),
    };
    handover::check_output_is_free(&bake)?;
    Ok(bake)
}

fn output_name(config: &Config) -> Result<&str, Error> {
    let name = config.output.as_deref().unwrap_or(handover::DEFAULT_OUTPUT);
    if Path::new(name).file_name().is_some_and(|file_name| file_name == name) {
        return Ok(name);
    }
    Err(Error::new(format!(
        "in build.rs: output must be a file name such as \"tiles.rs\", not {name:?}"
    )))
}

/// `watch` takes each file that is read outside the folder, by its path from there.
fn run(
    mut bake: Bake,
    threads: usize,
    directives: &mut Vec<String>,
    watch: &mut dyn FnMut(&Path),
) -> Result<usize, Error> {
    let folder = bake.open_folder()?;
    let found = folder.find("", None);
    let output = Batch::whole(&folder, &found, Some(bake.cache_file()), threads).run();
    let art = found.sources.iter().flat_map(|source| &source.files);
    let files = art.chain(&output.map_files).chain(&output.options_files);
    file_times::record(&bake, files.clone());
    for file in files {
        let path = file.strip_prefix(&bake.base).unwrap_or(file);
        if path.is_absolute() || path.starts_with("..") {
            watch(path);
        }
    }

    bake.warnings = output.warnings.iter().map(ToString::to_string).collect();
    if found.is_empty() {
        bake.warnings.push(format!("`{}` {}", bake.shown_base, folder.why_empty("")));
    }
    let doubt =
        doubts::warning(&output.suggestions, &bake.beside_output(".toml"), &bake.shown_base);
    let lines = bake.warnings.iter().chain(&doubt).chain(&output.advice);
    directives.extend(lines.map(|line| cargo::warning(line)));
    bake.warnings.extend(output.suggestions.iter().map(ToString::to_string));

    let code = format!(
        "// Generated by collider-build. Edit the art, not this file.\n\n{}",
        output.code.map_err(|faults| bake.refuse(faults))?
    );
    write_if_changed(&bake.output, code.as_bytes())
        .map_err(|error| Error::new(format!("cannot write {}: {error}", bake.output.display())))?;
    directives.extend(handover::record(bake)?);
    Ok(output.decoded)
}
