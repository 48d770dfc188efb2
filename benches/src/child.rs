//! The CPU time and peak memory of other processes.

use std::env;
use std::ffi::{OsStr, OsString};
use std::path::Path;
use std::process::Command;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use wait4::Wait4;

/// What a command and its descendants used.
#[derive(Clone, Copy)]
pub struct Usage {
    pub cpu: Duration,
    /// The most that any one of the processes held in memory.
    pub peak_bytes: u64,
}

impl Usage {
    pub fn least(self, other: Self) -> Self {
        Self { cpu: self.cpu.min(other.cpu), peak_bytes: self.peak_bytes.min(other.peak_bytes) }
    }
}

/// The Cargo that built this program, to be run in `folder`.
pub fn cargo(folder: &Path) -> Command {
    let mut cargo = Command::new(env!("CARGO"));
    cargo.current_dir(folder);
    cargo
}

/// Runs a command that must succeed.
///
/// A process inherits its parent's peak, so a fresh copy of this program, with no art loaded, is the parent.
pub fn measure(command: &Command) -> Result<Usage> {
    let mut watcher = Command::new(env::current_exe()?);
    watcher.arg("--watch").arg(command.get_program()).args(command.get_args());
    watcher.envs(command.get_envs().filter_map(|(name, value)| Some((name, value?))));
    let output = watcher.current_dir(command.get_current_dir().unwrap_or(".".as_ref())).output()?;
    ensure!(output.status.success(), "{command:?}:\n{}", String::from_utf8_lossy(&output.stderr));

    let report = String::from_utf8(output.stdout)?;
    let (micros, bytes) = report.trim().split_once(' ').context("the watcher gave no figures")?;
    Ok(Usage { cpu: Duration::from_micros(micros.parse()?), peak_bytes: bytes.parse()? })
}

/// The watcher's side of [`measure`].
pub fn watch(program: &OsStr, arguments: &[OsString]) -> Result<()> {
    let ended = Command::new(program).args(arguments).stdout(std::io::stderr()).spawn()?.wait4()?;
    ensure!(ended.status.success(), "it ended with {}", ended.status);
    println!("{} {}", (ended.rusage.utime + ended.rusage.stime).as_micros(), ended.rusage.maxrss);
    Ok(())
}
