//! Files are made from drawings: `#` is opaque black, `r` red, `w` white, `+` half clear and
//! `.` clear. A `/` ends a row.

mod animations;
#[cfg(feature = "aseprite")]
mod aseprite;
#[cfg(feature = "aseprite")]
pub mod aseprite_files;
#[cfg(feature = "atlas")]
mod atlases;
#[cfg(feature = "atlas")]
mod exports;
mod extras;
mod grids;
#[cfg(feature = "atlas")]
mod libgdx;
#[cfg(feature = "aseprite")]
mod originals;
mod stills;

use std::path::Path;

use collider_core::generate::Image;

use super::*;
use crate::decode::frames::frame::SourceTag;
use crate::decode::frames::picture::Picture;

const LEGEND: [(char, [u8; 4]); 5] = [
    ('.', [0; 4]),
    ('#', [0, 0, 0, 255]),
    ('r', [255, 0, 0, 255]),
    ('w', [255; 4]),
    ('+', [0, 0, 0, 128]),
];

fn picture(drawing: &str) -> Picture {
    let pixel = |symbol| LEGEND.iter().find(|entry| entry.0 == symbol).unwrap().1;
    let rgba: Vec<u8> = drawing.chars().filter(|&c| c != '/').flat_map(pixel).collect();
    let height = drawing.split('/').count();
    Picture { width: rgba.len() / 4 / height, height, rgba }
}

fn drawing(image: Image<'_>) -> String {
    let symbol = |pixel: &[u8; 4]| match LEGEND.iter().find(|entry| entry.1 == *pixel) {
        Some(entry) => entry.0.to_string(),
        None if pixel[3] == 0 => ".".to_owned(),
        None => format!("{pixel:?}"),
    };
    let rows = (0..image.height()).map(|y| image.row(y).iter().map(symbol).collect::<String>());
    Vec::from_iter(rows).join("/")
}

pub fn png(drawing: &str) -> Vec<u8> {
    let Picture { rgba, width, height } = picture(drawing);
    let mut bytes = Vec::new();
    let mut encoder = ::png::Encoder::new(&mut bytes, width as u32, height as u32);
    encoder.set_color(::png::ColorType::Rgba);
    encoder.write_header().unwrap().write_image_data(&rgba).unwrap();
    bytes
}

pub fn layout() -> Layout {
    Layout { threshold: 128, ..Layout::default() }
}

/// All that a source gave, frame by frame.
#[derive(Debug, Default, PartialEq)]
pub struct Seen {
    pub frames: Vec<String>,
    names: Vec<Option<String>>,
    milliseconds: Vec<Option<u32>>,
    pivots: Vec<Option<[f64; 2]>>,
    /// Each frame's layers and painted pictures, with spaces between them.
    extras: Vec<String>,
    /// Each frame's slices, likewise.
    slices: Vec<String>,
    tags: Vec<SourceTag>,
    pub warnings: Vec<String>,
}

pub fn read_source(source: &Source, contents: &[Vec<u8>], layout: &Layout) -> Result<Seen, String> {
    let mut seen = Seen::default();
    let summary = source.read(contents, layout, &mut |frame| {
        seen.frames.push(drawing(frame.image));
        seen.names.push(frame.name.map(str::to_owned));
        seen.milliseconds.push(frame.milliseconds);
        seen.pivots.push(frame.pivot);
        let extras = frame.layers.iter().chain(frame.painted);
        seen.extras.push(Vec::from_iter(extras.map(|&image| drawing(image))).join(" "));
        let slices = frame.slices.iter().map(|slice| {
            let ([x, y], [width, height]) = (slice.corner, slice.size);
            let pivot = slice.pivot.map_or(String::new(), |[x, y]| format!("@{x},{y}"));
            format!("{}:{x},{y},{width}x{height}{pivot}", slice.name)
        });
        seen.slices.push(Vec::from_iter(slices).join(" "));
        Ok(())
    });
    let Summary { tags, warnings, .. } = summary.map_err(|problem| problem.to_string())?;
    Ok(Seen { tags, warnings, ..seen })
}

fn read(bytes: &[u8], layout: &Layout) -> Result<Seen, String> {
    let (source, contents) = upload("art.png", bytes).map_err(|problem| problem.to_string())?;
    read_source(&source, &contents, layout)
}

#[track_caller]
pub fn assert_refused(result: Result<Seen, String>, words: &str) {
    let message = result.unwrap_err();
    assert!(message.contains(words), "{message:?} lacks {words:?}");
}

/// However short it is cut, a file is refused, warned of or whole; no changed byte causes a panic.
#[track_caller]
fn assert_survives_damage(bytes: &[u8]) {
    let whole = read(bytes, &layout()).unwrap();
    for length in 0..bytes.len() {
        if let Ok(seen) = read(&bytes[..length], &layout()) {
            let is_warned = seen.warnings.iter().any(|warning| warning.contains("may be cut off"));
            assert!(is_warned || seen == whole, "cut to {length} bytes");
        }
    }
    let source = Source::file(Path::new(""), "art.png");
    for (at, flip) in (0..bytes.len()).flat_map(|at| [(at, 0x01), (at, 0x80)]) {
        let mut changed = bytes.to_vec();
        changed[at] ^= flip;
        if let Err(problem) = source.read(&[changed], &layout(), &mut |_| Ok(())) {
            assert!(!problem.message.contains("gave up"), "a decoder panicked at byte {at}");
            assert!(!problem.message.contains(['{', '[']), "{problem}");
        }
    }
}
