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

/// A bake of a whole Tiled map whose slopes come from its art.
pub fn growth() -> Result<Vec<Row>> {
    let (config, large, small) = (Config::new().levels("*.tmx"), write(1000)?, write(316)?);
    let mut bake_large = || cold_bake(&config, large.path());
    let times = race([&mut bake_large, &mut || cold_bake(&config, small.path())])?;
    let usage = child::measure(Command::new(env::current_exe()?).arg("--bake").arg(large.path()))?;
    let bytes = [usage.peak_bytes, 300_000_000].map(Cost::Bytes);
    let level = if crate::OPTIMISED { 3 } else { 0 };
    Ok(vec![
        Row::new(
            format!("Bake of a map of 1,000 × 1,000 tiles, opt-level {level}"),
            "A tenth of the tiles",
            times,
            Goal::AtMost(12.0),
        ),
        Row::new(
            format!("Peak memory of that bake, opt-level {level}"),
            "300 MB",
            bytes,
            Goal::AtMost(1.0),
        ),
    ])
}

fn write(side: usize) -> Result<TempDir> {
    let folder = TempDir::new()?;
    write_tiles(&folder.path().join("tiles.png"))?;
    let (count, width) = (TILES.len(), TILES.len() * CELL);
    let mut text = format!(
        r#"<map orientation="orthogonal" width="{side}" height="{side}" tilewidth="{CELL}" tileheight="{CELL}">
<tileset firstgid="1" name="rock" tilewidth="{CELL}" tileheight="{CELL}" tilecount="{count}" columns="{count}">
<image source="tiles.png" width="{width}" height="{CELL}"/></tileset>
<layer name="Rock" width="{side}" height="{side}"><data encoding="csv">"#
    );
    Caves::new(side).cells.iter().try_for_each(|tile| write!(text, "{tile},"))?;
    text.pop();
    fs::write(folder.path().join("caves.tmx"), text + "</data></layer></map>")?;
    fs::write(folder.path().join("colliders.toml"), "[[levels]]\nfiles = \"*.tmx\"\n")?;
    Ok(folder)
}

fn write_tiles(path: &Path) -> Result<()> {
    let pixel = |x: u32, y: u32| {
        let (tile, point) =
            (TILES[x as usize / CELL], [x as usize % CELL, y as usize].map(|at| at as f64 + 0.5));
        let mut edges = tile.iter().zip(tile.iter().cycle().skip(1));
        let is_inside = edges
            .all(|(a, b)| (b[0] - a[0]) * (point[1] - a[1]) >= (b[1] - a[1]) * (point[0] - a[0]));
        image::Rgba([0, 0, 0, if is_inside { u8::MAX } else { 0 }])
    };
    Ok(image::RgbaImage::from_fn((TILES.len() * CELL) as u32, CELL as u32, pixel).save(path)?)
}
