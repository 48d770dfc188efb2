//! What ten times the input costs.

use std::env;
use std::path::Path;
use std::process::Command;

use anyhow::Result;
use collider_build::Config;
use tempfile::TempDir;

use super::bake::{bake, cold_bake, with_parts_and_masks};
use crate::blobs::Blobs;
use crate::child;
use crate::clock::race;
use crate::table::{Cost, Goal, Row};

pub fn time() -> Result<Vec<Row>> {
    let files = [3000, 300].map(|files| Blobs { files, ..Blobs::ONE });
    let frames = [60, 6].map(|rows| Blobs { columns: 50, rows, ..Blobs::ONE });
    let pixels = [3162, 1000].map(|side| Blobs { side, ..Blobs::ONE });
    Ok(vec![
        tenfold("Bake of 3,000 files", "300 files", files)?,
        tenfold("Bake of 3,000 frames in one file", "300 frames", frames)?,
        tenfold("Bake of one image of 10 megapixels", "1 megapixel", pixels)?,
    ])
}

fn tenfold(work: &str, beside: &'static str, [large, small]: [Blobs; 2]) -> Result<Row> {
    let (config, large, small) = (with_parts_and_masks(), large.write()?, small.write()?);
    let mut bake_large = || cold_bake(&config, large.path());
    let times = race([&mut bake_large, &mut || cold_bake(&config, small.path())])?;
    Ok(Row::new(work, beside, times, Goal::AtMost(12.0)))
}

pub fn memory() -> Result<Vec<Row>> {
    let peak = |files| -> Result<Cost> {
        let folder = Blobs { files, side: 512, ..Blobs::ONE }.write()?;
        let usage =
            child::measure(Command::new(env::current_exe()?).arg("--bake").arg(folder.path()))?;
        Ok(Cost::Bytes(usage.peak_bytes))
    };
    let work = "Peak memory, baking 200 images of 1 MB";
    Ok(vec![Row::new(work, "20 images", [peak(200)?, peak(20)?], Goal::AtMost(1.5))])
}

/// All that the process does whose memory is watched.
pub fn bake_once(folder: &Path) -> Result<()> {
    bake(&Config::new(), folder, TempDir::new()?.path(), 2).map(drop)
}
