//! What the compiler spends, in real Cargo builds.

use std::fs;
use std::path::Path;
use std::process::Command;

use anyhow::{Result, anyhow};
use collider_build::__private::Folder;
use collider_build::Config;
use collider_core::Vec2;
use tempfile::TempDir;

use super::bake::bake;
use crate::blobs::Blobs;
use crate::child::{self, Usage};
use crate::table::{Cost, Goal, Row};
use crate::workspace;

/// What any crate that bakes PNG files through a macro and a cache would need.
const BASICS: &str = r#"[build-dependencies]
bincode = { version = "2", default-features = false, features = ["std", "serde"] }
image = { version = "0.25", default-features = false, features = ["png"] }
quote = "1"
serde = { version = "1", features = ["derive"] }
syn = "3"
walkdir = "2"
"#;

pub fn our_crates() -> Result<Vec<Row>> {
    let [build, macros] = ["collider-build", "collider-macros"].map(path_dependency);
    let ours = Package::new(&format!("[build-dependencies]\n{build}[dependencies]\n{macros}"), "")?;
    let basics = Package::new(BASICS, "")?;
    for package in [&ours, &basics] {
        fs::write(package.0.path().join("build.rs"), "fn main() {}")?;
    }
    let packages = [ours, checked_in()?, basics];
    let [ours, checked_in, basics] = best_of(2, &packages, |package| {
        child::measure(&package.cargo(&["clean"]))?;
        // Crates from a registry are never compiled incrementally.
        child::measure(package.cargo(&["build"]).env("CARGO_INCREMENTAL", "0"))
    })?;
    let row = |work: &str, usage: Usage, most| {
        let beside = "image (PNG), serde, bincode, syn, quote and walkdir";
        Row::new(work, beside, [usage.cpu, basics.cpu], Goal::AtMost(most))
    };
    Ok(vec![
        row("Cold compile of collider-build and collider-macros", ours, 1.9),
        row("Cold compile of collider-core and an emitted file", checked_in, 0.3),
    ])
}

/// A game that has the workspace's art as a file from `collider emit`.
fn checked_in() -> Result<Package> {
    let code =
        Folder::open(&workspace().join("assets"), &[], &[]).and_then(|folder| folder.emit().code);
    let code = code.map_err(|problems| anyhow!("cannot emit assets/: {}", problems[0]))?;
    Package::new(&format!("[dependencies]\n{}", path_dependency("collider-core")), &code)
}

pub fn baked_frames() -> Result<Vec<Row>> {
    let (art, out) = (Blobs { files: 1000, columns: 10, ..Blobs::ONE }.write()?, TempDir::new()?);
    bake(&Config::new(), art.path(), out.path(), 2)?;
    let core = format!("[dependencies]\n{}", path_dependency("collider-core"));
    let packages = [
        Package::new(&core, &fs::read_to_string(out.path().join("colliders.rs"))?)?,
        Package::new(&core, &literals(art.path())?)?,
    ];
    for package in &packages {
        child::measure(&package.cargo(&["check", "--package", "collider-core"]))?;
    }
    let usages = best_of(3, &packages, |package| {
        child::measure(&package.cargo(&["clean", "--package", "game"]))?;
        child::measure(&package.cargo(&["check"]))
    })?;
    let (work, beside) = ("`cargo check` of 10,000 frames", "The same hulls as `Vec2` literals");
    let (times, peaks) = (usages.map(|u| u.cpu), usages.map(|u| Cost::Bytes(u.peak_bytes)));
    Ok(vec![
        Row::new(format!("{work}, time"), beside, times, Goal::AtMost(0.5)),
        Row::new(format!("{work}, peak memory"), beside, peaks, Goal::AtMost(0.5)),
    ])
}

/// A folder's padded hulls, as a generator would write them in the plainest way.
fn literals(art: &Path) -> Result<String> {
    let loader = Config::new().loader(art)?;
    let mut code = String::from("use collider_core::Vec2;\n");
    for (index, path) in loader.paths().enumerate() {
        let sprite = loader.sprite(path)?.value;
        let rows: Vec<_> = sprite.as_sprite().frames().map(|frame| padded(frame.hull())).collect();
        let (frames, rows) = (rows.len(), rows.concat());
        code += &format!("pub const HULLS_{index}: [[Vec2; 16]; {frames}] = [\n{rows}];\n");
    }
    Ok(code)
}

fn padded(hull: &[Vec2]) -> String {
    let vertices = (0..16).map(|index| hull[index.min(hull.len() - 1)]);
    let literals = vertices.map(|Vec2 { x, y }| format!("Vec2 {{ x: {x:?}, y: {y:?} }}, "));
    format!("[{}],\n", literals.collect::<String>())
}

/// The least that each package uses, as they take turns.
fn best_of<const N: usize>(
    rounds: usize,
    packages: &[Package; N],
    run: impl Fn(&Package) -> Result<Usage>,
) -> Result<[Usage; N]> {
    let mut best = [None; N];
    for _ in 0..rounds {
        for (best, package) in best.iter_mut().zip(packages) {
            let usage = run(package)?;
            *best = Some(best.map_or(usage, |best| usage.least(best)));
        }
    }
    Ok(best.map(|best| best.expect("there is at least one round")))
}

fn path_dependency(name: &str) -> String {
    format!("{name}.path = {:?}\n", workspace().join(name))
}

/// A library called `game` in a temporary folder, with the versions of our own lock file.
struct Package(TempDir);

impl Package {
    fn new(dependencies: &str, code: &str) -> Result<Self> {
        let folder = TempDir::new()?;
        let head = "[workspace]\n[package]\nname = \"game\"\nedition = \"2024\"\n";
        let manifest = format!("{head}[lib]\npath = \"lib.rs\"\n{dependencies}");
        fs::write(folder.path().join("Cargo.toml"), manifest)?;
        fs::write(folder.path().join("lib.rs"), code)?;
        fs::copy(workspace().join("Cargo.lock"), folder.path().join("Cargo.lock"))?;
        Ok(Self(folder))
    }

    /// Cargo with a target folder of its own, and with no compiler cache, whatever the machine's settings.
    fn cargo(&self, arguments: &[&str]) -> Command {
        let mut cargo = child::cargo(self.0.path());
        let target = self.0.path().join("target");
        cargo.args(arguments).env("RUSTC_WRAPPER", "");
        cargo.env("CARGO_TARGET_DIR", &target).env("CARGO_BUILD_BUILD_DIR", &target);
        cargo
    }
}
