//! Makes shapes from RGBA bytes.

mod bitmap;

mod image;

pub use image::Image;
