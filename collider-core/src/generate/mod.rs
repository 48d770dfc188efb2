//! Makes shapes from RGBA bytes.

mod bitmap;
mod concave;

mod image;

pub use image::Image;
