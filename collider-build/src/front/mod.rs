//! The front ends, which are the build script, the macro and the loader, and what passes between them and Cargo.

mod cargo;
mod handover;
pub mod include;
pub mod load;
pub mod script;
