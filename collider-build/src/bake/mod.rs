//! Sources to shapes: one sprite, and many at once through the cache.

mod advice;
pub mod art;
pub mod batch;
pub mod cache;
pub mod level;
pub mod parallel;
mod pivot;
mod plan;
mod settle;
pub mod sprite;
pub mod suggestion;
