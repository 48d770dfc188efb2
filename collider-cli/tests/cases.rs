//! Files as exporters write them, each with the right result in `cases/cases.toml`.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use serde_json::Value;
use tempfile::TempDir;
use toml_edit::{DocumentMut, InlineTable};

const CASES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/cases");

fn files(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    paths.flat_map(|path| if path.is_dir() { files(&path) } else { vec![path] }).collect()
}

/// The first JSON that the command writes in a copy of the cases, and its warnings.
fn run(arguments: &str) -> Result<(Value, String), String> {
    let copy = TempDir::new().unwrap();
    for file in files(Path::new(CASES)) {
        let to = copy.path().join(file.strip_prefix(CASES).unwrap());
        fs::create_dir_all(to.parent().unwrap()).unwrap();
        fs::copy(file, to).unwrap();
    }
    let mut command = Command::new(env!("CARGO_BIN_EXE_collider"));
    command.args(arguments.split(' ')).args(["--shapes", "mask"]).current_dir(&copy);
    let done = command.output().unwrap();
    let said = String::from_utf8(done.stderr).unwrap();
    let written = files(copy.path())
        .into_iter()
        .filter(|file| file.to_string_lossy().ends_with(".collider.json"));
    match written.min() {
        Some(json) if done.status.success() => {
            Ok((serde_json::from_slice(&fs::read(json).unwrap()).unwrap(), said))
        }
        _ => Err(said),
    }
}

fn numbers(list: &toml_edit::Value) -> Vec<i64> {
    list.as_array().unwrap().iter().map(|number| number.as_integer().unwrap()).collect()
}

fn check(case: &InlineTable) -> Result<(), String> {
    let text = |key| case.get(key).and_then(toml_edit::Value::as_str);
    let (baked, warnings) = run(text("run").unwrap())?;
    match text("warns") {
        Some(words) if !warnings.contains(words) => {
            return Err(format!("no warning with {words}: {warnings}"));
        }
        None if warnings.contains("warning") => return Err(warnings),
        _ => {}
    }
    let solid = |frame: &Value| frame["Mask"]["Rows"].to_string().matches('#').count() as i64;
    let pixels = Vec::from_iter(baked["Frames"].as_array().unwrap().iter().map(solid));
    if case.get("pixels").is_some_and(|wanted| numbers(wanted) != pixels)
        || case.get("frames").is_some_and(|wanted| wanted.as_integer() != Some(pixels.len() as i64))
    {
        return Err(format!("frames of {pixels:?} pixels"));
    }
    let Some(wanted) = case.get("tags") else { return Ok(()) };
    let wanted = wanted
        .as_inline_table()
        .unwrap()
        .iter()
        .map(|(name, frames)| (name.into(), numbers(frames).into()));
    let tags = baked["Tags"]
        .as_array()
        .into_iter()
        .flatten()
        .map(|tag| (tag["Name"].clone(), tag["Frames"].clone()));
    if tags.eq(wanted) { Ok(()) } else { Err(format!("tags {}", baked["Tags"])) }
}

#[test]
fn every_case_gives_its_result() {
    let list: DocumentMut =
        fs::read_to_string(Path::new(CASES).join("cases.toml")).unwrap().parse().unwrap();
    let cases = list["case"].as_array().unwrap().iter().map(|case| case.as_inline_table().unwrap());
    let faults =
        cases.filter_map(|case| check(case).err().map(|fault| format!("{}: {fault}", case["run"])));
    assert_eq!(Vec::from_iter(faults), [""; 0]);
}
