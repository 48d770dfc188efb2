//! Makes shapes from RGBA bytes.

mod bitmap;
mod concave;

pub(crate) mod components;
mod dilate;
mod image;
mod invert;
mod islands;
mod lighting;
pub(crate) mod palette;
mod regions;
#[cfg(test)]
mod samples;
mod scale;

pub use image::Image;
