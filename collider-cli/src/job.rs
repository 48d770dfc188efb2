//! Bakes one sprite, and writes, prints or checks its files.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use collider_build::__private::{Art, Source, shown};

use crate::flags::Bake;
use crate::project::Project;
use crate::{json, outputs, overlay, write};

pub fn bake(
    source: &Source,
    flags: &Bake,
    project: &Project,
    warn: impl Fn(&str),
) -> Result<(), String> {
    let describe = |problem| project.describe(&problem);
    let art = Art::read(&project.folder, source).map_err(describe)?;
    let baked = art.bake().map_err(describe)?;
    let typed = project.typed(Path::new(&source.path));
    let doubt = baked
        .suggestion(&source.path)
        .map(|one| one.message() + "; `collider init` can write it down");
    for warning in
        baked.warnings.iter().chain(&doubt).map(String::as_str).chain(idle_layer(source, flags))
    {
        warn(&format!("{}: {warning}", typed.display()));
    }

    let sprite = baked.sprite.as_sprite();
    let picture = flags.debug.then(|| overlay::png(&art, sprite));
    let picture = picture.transpose().map_err(describe)?;
    deliver(flags, project.beside(source, json::ENDING), &json::to_bytes(sprite))?;
    picture.map_or(Ok(()), |picture| write(&project.beside(source, overlay::ENDING), &picture))
}

/// Checks, prints or writes JSON. It goes `beside` the art unless a flag says where.
pub fn deliver(flags: &Bake, beside: PathBuf, json: &[u8]) -> Result<(), String> {
    let output = flags.output.clone().unwrap_or(beside);
    let refuse = |why: String| format!("{}: {why}", shown(&output));
    if flags.check {
        check(&output, json).map_err(refuse)
    } else if output == Path::new("-") {
        print(json).map_err(|error| format!("cannot print the JSON: {error}"))
    } else if outputs::may_replace(&output).map_err(refuse)? {
        write(&output, json)
    } else {
        Err(refuse(
            "was not written by `collider`; delete it, or give --output another file".into(),
        ))
    }
}

/// A whole folder may share a `layer`, but one named with a single file is meant for that file.
fn idle_layer(source: &Source, flags: &Bake) -> Option<&'static str> {
    let asked = !flags.all && flags.options.0.iter().any(|setting| setting.name() == "layer");
    let extension = source.files[0].extension().unwrap_or_default().to_ascii_lowercase();
    (asked && extension != "ase" && extension != "aseprite")
        .then_some("has no layers, so --layer is ignored; name the Aseprite file itself")
}

pub fn print(bytes: &[u8]) -> io::Result<()> {
    io::stdout().write_all(bytes).and_then(|()| io::stdout().flush())
}

pub fn write(path: &Path, bytes: &[u8]) -> Result<(), String> {
    write::replace_output(path, bytes).map_err(|why| format!("{}: {why}", shown(path)))
}

/// Compares values, so that line ends and indentation may differ.
fn check(path: &Path, fresh: &[u8]) -> Result<(), String> {
    let values = |bytes: &[u8]| serde_json::from_slice::<serde_json::Value>(bytes).ok();
    let why = match path.exists().then(|| outputs::read_text(path)).transpose()? {
        Some(stored)
            if stored.as_bytes() == fresh || values(stored.as_bytes()) == values(fresh) =>
        {
            return Ok(());
        }
        Some(_) => "is out of date",
        None => "does not exist",
    };
    Err(format!("{why}; run the same command without --check"))
}
