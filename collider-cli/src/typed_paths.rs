//! From the paths on the command line to the files of each folder.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use collider_build::__private::shown;

use crate::flags::Bake;
use crate::outputs::is_output;

/// Each folder as it was typed, with the names of its files. With `--all` there are no names.
pub fn by_folder(flags: &Bake) -> Result<BTreeMap<PathBuf, Vec<String>>, String> {
    if flags.check && flags.output.as_deref() == Some(Path::new("-")) {
        return Err("--check compares with a file, so --output cannot be `-`".into());
    }
    let mut paths =
        flags.paths.iter().map(|typed| expand(typed)).collect::<Result<Vec<_>, _>>()?.concat();
    paths.sort();
    paths.dedup();
    // A glob also fits what an earlier run wrote, whether the shell expanded it or not.
    if !paths.iter().all(|path| is_output(path)) {
        paths.retain(|path| !is_output(path));
    }
    if paths.len() > 1 && flags.output.is_some() {
        return Err("--output is for one file; leave it out to write beside each".into());
    }

    let mut folders = BTreeMap::<_, Vec<_>>::new();
    for path in paths {
        let refuse = |why: &str| format!("{}: {why}", shown(&path));
        match (flags.all, path.metadata().map(|found| found.is_dir())) {
            (_, Err(error)) => {
                return Err(refuse(&format!("cannot be read ({error}); check the path")));
            }
            (true, Ok(false)) => {
                return Err(refuse("is no folder; leave out --all to bake one file"));
            }
            (false, Ok(true)) => {
                return Err(refuse("is a folder; add --all to bake what is in it"));
            }
            (true, Ok(true)) => drop(folders.insert(path, Vec::new())),
            (false, Ok(false)) => {
                let name = path.file_name().and_then(|name| name.to_str());
                let name = name.ok_or_else(|| refuse("its name is not UTF-8; rename it"))?;
                let folder = path.parent().unwrap_or(Path::new(""));
                folders.entry(folder.to_owned()).or_default().push(name.to_owned());
            }
        }
    }
    Ok(folders)
}

/// Windows' shells expand no globs, and its users expect `*.png` to fit `SHIP.PNG`. A path that exists is itself, whatever it looks like.
fn expand(typed: &Path) -> Result<Vec<PathBuf>, String> {
    let Some(text) =
        typed.to_str().filter(|text| text.contains(['*', '?', '[']) && !typed.exists())
    else {
        return Ok(vec![typed.to_owned()]);
    };
    let options = glob::MatchOptions {
        case_sensitive: false,
        require_literal_leading_dot: true,
        ..glob::MatchOptions::new()
    };
    let found = glob::glob_with(text, options)
        .map_err(|error| format!("{text}: is no glob: {}", error.msg))?;
    let paths: Vec<_> =
        found.collect::<Result<_, _>>().map_err(|error| format!("{text}: {error}"))?;
    if paths.is_empty() { Err(format!("{text}: fits no file; check the path")) } else { Ok(paths) }
}
