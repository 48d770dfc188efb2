//! Whole bakes, from files on disk to Rust on disk.

use std::fs;
use std::path::Path;
use std::time::{Duration, Instant};

use anyhow::{Result, anyhow, ensure};
use collider_build::__private::{Pattern, Request, bake_into};
use collider_build::{Config, Shape};
use tempfile::TempDir;

use crate::art::Art;
use crate::clock::{cpu, race};
use crate::table::{Cost, Goal, Row};

const LEVEL: &str = if crate::OPTIMISED { "opt-level 3" } else { "opt-level 0" };

pub fn hulls(art: &Art) -> Result<Vec<Row>> {
    let fitted = Config::new().shapes([Shape::Circle, Shape::Capsule, Shape::Box]);
    let mut rows = beside_decoding(art, "Bake of hulls", &Config::new(), 1.4)?;
    rows.extend(beside_decoding(art, "Bake with circles, capsules and boxes", &fitted, 2.3)?);
    Ok(rows)
}

pub fn parts_and_masks(art: &Art) -> Result<Vec<Row>> {
    beside_decoding(art, "Bake with parts and masks", &with_parts_and_masks(), 3.0)
}

fn beside_decoding(art: &Art, work: &str, config: &Config, most: f64) -> Result<Vec<Row>> {
    let folder = art.copy()?;
    let decode_all = || {
        art.pictures.iter().try_for_each(|picture| {
            let file = fs::read(folder.path().join(&picture.path))?;
            std::hint::black_box(image::load_from_memory(&file)?);
            Ok(())
        })
    };
    let times = race([&mut || cold_bake(config, folder.path()), &mut || cpu(decode_all)])?;
    let work = format!("{work}, {LEVEL}");
    Ok(vec![Row::new(work, "Decoding the files alone", times, Goal::AtMost(most))])
}

/// The one row in wall time, so it needs two idle cores.
pub fn threads(art: &Art) -> Result<Vec<Row>> {
    let folder = art.copy()?;
    let on = |threads| {
        let (out, started) = (TempDir::new()?, Instant::now());
        bake(&Config::new(), folder.path(), out.path(), threads)?;
        Ok(started.elapsed())
    };
    let times = race([&mut || on(2), &mut || on(1)])?;
    let work = format!("Bake on two threads, {LEVEL}");
    Ok(vec![Row::new(work, "One thread", times, Goal::Faster(1.7))])
}

/// Turns a corner pixel of the median file on and off, which changes its hull.
pub fn after_an_edit(art: &Art) -> Result<Vec<Row>> {
    let mut by_size: Vec<_> = art.pictures.iter().collect();
    by_size.sort_by_key(|picture| picture.file.len());
    let typical = by_size[by_size.len() / 2];
    let (config, folder, out) = (Config::new(), art.copy()?, TempDir::new()?);
    bake(&config, folder.path(), out.path(), 1)?;

    let mut edited = typical.rgba.clone();
    let mut edit_and_bake = || {
        edited[(0, 0)][3] ^= u8::MAX;
        edited.save(folder.path().join(&typical.path))?;
        cpu(|| {
            let decoded = bake(&config, folder.path(), out.path(), 1)?;
            ensure!(decoded == 1, "one edit had {decoded} sprites decoded");
            Ok(())
        })
    };
    let times = race([&mut edit_and_bake, &mut || cold_bake(&config, folder.path())])?;
    let work = format!("Bake after one edit, {LEVEL}");
    Ok(vec![Row::new(work, "The bake with no cache", times, Goal::AtMostPercent(5.0))])
}

pub fn warm_macro(art: &Art) -> Result<Vec<Row>> {
    let package = art.copy()?;
    let pattern = Pattern::new("**/*").map_err(|why| anyhow!(why))?;
    let request = Request {
        pattern,
        root: Some(".".into()),
        index: None,
        settings: Vec::new(),
        for_levels: false,
    };
    let cold = request.expand(package.path())?;
    let warm = request.expand(package.path())?;
    ensure!(warm.code == cold.code, "the cache changed the macro's output");
    let counts = [warm.decoded, cold.decoded].map(Cost::Decodes);
    Ok(vec![Row::new("Macro with a warm cache", "No cache", counts, Goal::AtMostPercent(0.0))])
}

pub fn with_parts_and_masks() -> Config {
    Config::new().shapes([Shape::Parts, Shape::Mask])
}

/// The CPU time of a bake with no cache, on one thread.
pub fn cold_bake(config: &Config, folder: &Path) -> Result<Duration> {
    let out = TempDir::new()?;
    cpu(|| bake(config, folder, out.path(), 1))
}

/// Writes `colliders.rs` in `out`, and counts the sprites that were decoded.
pub fn bake(config: &Config, folder: &Path, out: &Path, threads: usize) -> Result<usize> {
    Ok(bake_into(config, folder, out, threads).decoded?)
}
