//! The command, run on folders of small drawings.

mod emit;
mod folders;
mod init;
mod json;
mod maps;
mod overlays;
mod project;
mod usage;
