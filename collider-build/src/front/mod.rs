//! The front ends, which are the build script, the macro, the loader and `collider emit`, and what passes between them and Cargo.

mod cargo;
mod checked_in;
mod doubts;
mod file_times;
mod handover;
pub mod include;
pub mod load;
mod load_levels;
mod macro_cache;
pub mod script;
mod watch;
