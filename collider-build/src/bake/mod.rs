//! Sources to shapes: one sprite, and many at once through the cache.

mod advice;
pub mod art;
pub mod batch;
pub mod cache;
mod frame_names;
pub mod level;
pub mod parallel;
mod pivot;
mod plan;
mod reading;
mod settle;
pub mod sprite;
pub mod suggestion;
