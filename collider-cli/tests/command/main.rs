//! The command, run on folders of small drawings.

mod emit;
mod folders;
mod init;
mod json;
mod maps;
mod options_file;
mod overlays;
mod overwriting;
mod project;
mod usage;
#[cfg(windows)]
mod windows;
