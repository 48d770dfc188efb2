//! Times collider beside its peers, and prints the table of docs/performance.md.
//!
//! ```text
//! cargo run --profile bench -p collider-benches --features peers -- [FOLDER] [--rows hulls,bake]
//! ```

mod art;
mod blobs;
mod cases;
mod caves;
mod child;
mod clock;
mod recipe;
mod rows;
mod table;

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use clap::{Parser, ValueEnum};

use art::Art;
use rows::{Group, Levels};

/// Whether this is the release build. The dev build is compiled as a build script is.
const OPTIMISED: bool = !cfg!(debug_assertions);

/// Times collider beside its peers, and prints a Markdown table of ratios.
#[derive(Parser)]
struct Arguments {
    /// A folder of PNG sprites [default: the project's assets]
    folder: Option<PathBuf>,
    /// The rows to measure [default: all]
    #[arg(long, value_delimiter = ',')]
    rows: Vec<Group>,
    /// Continues the table that the optimised build has begun.
    #[arg(long, hide = true)]
    twin: bool,
    /// Runs a command, and prints what it used.
    #[arg(long, hide = true, num_args = 1.., allow_hyphen_values = true)]
    watch: Vec<OsString>,
    /// Bakes a folder once, so that its memory can be watched.
    #[arg(long, hide = true)]
    bake: Option<PathBuf>,
}

fn main() -> Result<()> {
    let Arguments { folder, rows, twin, watch, bake } = Arguments::parse();
    if let [program, arguments @ ..] = &watch[..] {
        return child::watch(program, arguments);
    }
    if let Some(folder) = bake {
        return rows::growth::bake_once(&folder);
    }
    ensure!(
        OPTIMISED || twin,
        "run this with `--profile bench`; it builds its own unoptimised twin"
    );

    let folder = std::path::absolute(folder.unwrap_or_else(|| workspace().join("assets")))?;
    let art = Art::load(&folder)?;
    if !twin {
        eprintln!("{art}");
        println!("{}", table::HEADER);
    }
    for &group in if rows.is_empty() { Group::value_variants() } else { &rows } {
        if twin || group.levels() != Levels::Unoptimised {
            group.measure(&art)?.iter().for_each(|row| println!("{row}"));
        }
        if !twin && group.levels() != Levels::Optimised {
            run_twin(group, &folder)?;
        }
    }
    Ok(())
}

fn run_twin(group: Group, folder: &Path) -> Result<()> {
    let name = group.to_possible_value().expect("no group is skipped");
    let mut cargo = child::cargo(workspace());
    cargo.args(["run", "--quiet", "--package", env!("CARGO_PKG_NAME"), "--"]);
    cargo.arg(folder).args(["--twin", "--rows", name.get_name()]);
    ensure!(cargo.status()?.success(), "the unoptimised twin failed");
    Ok(())
}

fn workspace() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().expect("this package is in the workspace")
}
