//! What the tests share: drawings as image files, and throwaway games that Cargo really builds.

mod game;
#[cfg(doctest)]
mod manual;

use std::io::Cursor;
use std::path::Path;

pub use game::{Build, Game};
use image::{ImageFormat, Rgba, RgbaImage};

/// The PNG of a drawing in which `#` is opaque, `o` is faint and anything else is clear.
pub fn png(rows: &[&str]) -> Vec<u8> {
    let picture = RgbaImage::from_fn(rows[0].len() as u32, rows.len() as u32, |x, y| {
        Rgba([
            0,
            0,
            0,
            match rows[y as usize].as_bytes()[x as usize] {
                b'#' => 255,
                b'o' => 60,
                _ => 0,
            },
        ])
    });
    let mut bytes = Cursor::new(Vec::new());
    picture.write_to(&mut bytes, ImageFormat::Png).unwrap();
    bytes.into_inner()
}

/// The PNG of a solid bar 7 px high, whose width tells it from others.
pub fn bar(width: usize) -> Vec<u8> {
    png(&["#".repeat(width).as_str(); 7])
}

/// Writes a file, and makes its folders.
pub fn write(path: &Path, contents: impl AsRef<[u8]>) {
    std::fs::create_dir_all(path.parent().unwrap()).unwrap();
    std::fs::write(path, contents).unwrap();
}
