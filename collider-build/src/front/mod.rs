//! The front ends, which are the build script and the macro, and what passes between them and Cargo.

mod cargo;
pub mod config;
mod handover;
pub mod include;
pub mod script;
