//! Merging a level's tiles.

use std::env;
use std::fmt::Write;
use std::fs;
use std::path::Path;
use std::process::Command;

use anyhow::Result;
use collider_build::Config;
use tempfile::TempDir;

use super::bake::cold_bake;
use crate::caves::{CELL, Caves, TILES};
use crate::child;
use crate::clock::race;
use crate::table::{Cost, Goal, Row};

/// How a map's cells lie.
#[derive(Clone, Copy)]
enum View {
    Orthogonal,
    /// The same cells as diamonds, which are twice as wide and have the same area.
    Isometric,
}

/// A bake of a whole Tiled map whose slopes come from its art.
pub fn growth() -> Result<Vec<Row>> {
    let (large, small) = (write(1000, View::Orthogonal)?, write(316, View::Orthogonal)?);
    let (slanted, small_slanted) = (write(1000, View::Isometric)?, write(316, View::Isometric)?);
    let config = Config::new().levels("*.tmx");
    let times = |one: &TempDir, other: &TempDir| {
        race([&mut || cold_bake(&config, one.path()), &mut || cold_bake(&config, other.path())])
            .map(|times| times.map(Cost::from))
    };
    let peak = |folder: &TempDir| -> Result<Cost> {
        let usage =
            child::measure(Command::new(env::current_exe()?).arg("--bake").arg(folder.path()))?;
        Ok(Cost::Bytes(usage.peak_bytes))
    };
    let (bytes, slanted_bytes) = (peak(&large)?, peak(&slanted)?);

    let level = if crate::OPTIMISED { 3 } else { 0 };
    let row = |work: &str, beside, costs, most| {
        Row::new(format!("{work}, opt-level {level}"), beside, costs, Goal::AtMost(most))
    };
    let isometric = "Bake of that map as an isometric one";
    Ok(vec![
        row(
            "Bake of a map of 1,000 × 1,000 tiles",
            "A tenth of the tiles",
            times(&large, &small)?,
            12.0,
        ),
        row("Peak memory of that bake", "300 MB", [bytes, Cost::Bytes(300_000_000)], 1.0),
        row(isometric, "A tenth of the tiles", times(&slanted, &small_slanted)?, 13.0),
        row(isometric, "The orthogonal map", times(&slanted, &large)?, 2.0),
        row("Peak memory of the isometric bake", "The orthogonal map", [slanted_bytes, bytes], 2.0),
    ])
}

fn write(side: usize, view: View) -> Result<TempDir> {
    let folder = TempDir::new()?;
    let (orientation, width) = match view {
        View::Orthogonal => ("orthogonal", CELL),
        View::Isometric => ("isometric", 2 * CELL),
    };
    write_tiles(&folder.path().join("tiles.png"), width, view)?;
    let mut text = format!(
        r#"<map orientation="{orientation}" width="{side}" height="{side}" tilewidth="{width}" tileheight="{CELL}">
<tileset firstgid="1" name="rock" tilewidth="{width}" tileheight="{CELL}"><image source="tiles.png"/></tileset>
<layer name="Rock" width="{side}" height="{side}"><data encoding="csv">"#
    );
    Caves::new(side).cells.iter().try_for_each(|tile| write!(text, "{tile},"))?;
    text.pop();
    fs::write(folder.path().join("caves.tmx"), text + "</data></layer></map>")?;
    fs::write(
        folder.path().join("colliders.toml"),
        "[[levels]]\nfiles = \"*.tmx\"\nterrains.rock.layers = \"Rock\"\n",
    )?;
    Ok(folder)
}

fn write_tiles(path: &Path, width: usize, view: View) -> Result<()> {
    let pixel = |x: u32, y: u32| {
        let tile = TILES[x as usize / width];
        let [x, y] = [x as usize % width, y as usize].map(|at| at as f64 + 0.5);
        let from_tip = (x - CELL as f64) / 2.0;
        let point = match view {
            View::Orthogonal => [x, y],
            View::Isometric => [y + from_tip, y - from_tip],
        };
        let mut edges = tile.iter().zip(tile.iter().cycle().skip(1));
        let is_inside = edges
            .all(|(a, b)| (b[0] - a[0]) * (point[1] - a[1]) >= (b[1] - a[1]) * (point[0] - a[0]));
        image::Rgba([0, 0, 0, if is_inside { u8::MAX } else { 0 }])
    };
    Ok(image::RgbaImage::from_fn((TILES.len() * width) as u32, CELL as u32, pixel).save(path)?)
}
