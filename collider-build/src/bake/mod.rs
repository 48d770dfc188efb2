//! Sources to shapes: one sprite, and many at once through the cache.

mod advice;
pub mod art;
pub mod batch;
pub mod cache;
mod frame_names;
mod job;
pub mod level;
pub mod packed;
pub mod parallel;
mod pivot;
mod plan;
mod reading;
mod settle;
pub mod sprite;
pub mod suggestion;
