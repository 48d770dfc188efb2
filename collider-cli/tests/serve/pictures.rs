//! Pictures to send, and the way back from those received.

use std::io::Cursor;

use base64::prelude::{BASE64_STANDARD, Engine};
use image::{ImageFormat, Rgba, RgbaImage};
use serde_json::Value;

pub const CLEAR: [u8; 4] = [0; 4];
pub const PAPER: [u8; 4] = [240, 238, 235, 255];
pub const BLACK: [u8; 4] = [30, 32, 35, 255];
pub const RED: [u8; 4] = [200, 40, 50, 255];
pub const GREEN: [u8; 4] = [30, 150, 90, 255];
pub const BLUE: [u8; 4] = [40, 60, 190, 255];

pub fn painted(width: u32, height: u32, paint: impl Fn(u32, u32) -> [u8; 4]) -> RgbaImage {
    RgbaImage::from_fn(width, height, |x, y| Rgba(paint(x, y)))
}

/// Each letter is a square of `side` pixels.
pub fn drawn(side: u32, rows: &[&str]) -> Vec<u8> {
    let paint = |x, y| match rows[(y / side) as usize].as_bytes()[(x / side) as usize] {
        b'k' => BLACK,
        b'r' => RED,
        b'g' => GREEN,
        b'b' => BLUE,
        b'.' => PAPER,
        _ => CLEAR,
    };
    png(&painted(rows[0].len() as u32 * side, rows.len() as u32 * side, paint))
}

pub fn cup() -> Vec<u8> {
    drawn(8, &["k  k", "k  k", " kk "])
}

pub fn png(picture: &RgbaImage) -> Vec<u8> {
    let mut bytes = Cursor::new(Vec::new());
    picture.write_to(&mut bytes, ImageFormat::Png).unwrap();
    bytes.into_inner()
}

pub fn as_jpeg(png: &[u8]) -> Vec<u8> {
    let mut bytes = Cursor::new(Vec::new());
    image::load_from_memory(png)
        .unwrap()
        .to_rgb8()
        .write_to(&mut bytes, ImageFormat::Jpeg)
        .unwrap();
    bytes.into_inner()
}

pub fn decoded(png: &[u8]) -> RgbaImage {
    image::load_from_memory_with_format(png, ImageFormat::Png).unwrap().to_rgba8()
}

pub fn from_base64(text: &Value) -> RgbaImage {
    decoded(&BASE64_STANDARD.decode(text.as_str().unwrap()).unwrap())
}
