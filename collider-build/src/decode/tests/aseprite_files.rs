//! Writes small Aseprite files.

use std::io::Write;

use flate2::Compression;
use flate2::write::ZlibEncoder;

use super::{Picture, picture};

pub const HIDDEN: u16 = 0;
pub const SHOWN: u16 = 1;
pub const BACKGROUND: u16 = 9;
pub const REFERENCE: u16 = 65;

pub const IMAGE: u16 = 0;
pub const GROUP: u16 = 1;
pub const TILEMAP: u16 = 2;

pub type Chunk = Vec<u8>;

pub fn words(numbers: &[u16]) -> Vec<u8> {
    numbers.iter().flat_map(|number| number.to_le_bytes()).collect()
}

pub fn dwords(numbers: &[u32]) -> Vec<u8> {
    numbers.iter().flat_map(|number| number.to_le_bytes()).collect()
}

fn string(text: &str) -> Vec<u8> {
    [&words(&[text.len() as u16]), text.as_bytes()].concat()
}

pub fn deflate(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = ZlibEncoder::new(Vec::new(), Compression::fast());
    encoder.write_all(bytes).unwrap();
    encoder.finish().unwrap()
}

pub fn chunk(kind: u16, fields: &[Vec<u8>]) -> Chunk {
    let body = fields.concat();
    [dwords(&[body.len() as u32 + 6]), words(&[kind]), body].concat()
}

/// Frames last 10, 20, ... ms. Layers and groups have opacities.
pub fn file([width, height]: [u16; 2], bits: u16, frames: &[Vec<Chunk>]) -> Vec<u8> {
    let mut bytes = words(&[0, 0, 0xA5E0, frames.len() as u16, width, height, bits, 3]);
    bytes.resize(128, 0);
    for (chunks, number) in frames.iter().zip(1..) {
        bytes.extend(chunk(
            0xF1FA,
            &[words(&[chunks.len() as u16, 10 * number, 0, 0, 0]), chunks.concat()],
        ));
    }
    let length = dwords(&[bytes.len() as u32]);
    bytes[..4].copy_from_slice(&length);
    bytes
}

pub fn layer(name: &str, flags: u16, kind: u16, depth: u16, opacity: u16) -> Chunk {
    chunk(0x2004, &[words(&[flags, kind, depth, 0, 0, 0, opacity, 0]), string(name), dwords(&[0])])
}

pub fn shown(name: &str) -> Chunk {
    layer(name, SHOWN, IMAGE, 0, 255)
}

/// An opaque cel of any kind, at `x` in the top row.
pub fn cel_of(kind: u16, layer: u16, x: i16, z_index: i16, content: &[Vec<u8>]) -> Chunk {
    let (place, order) = (words(&[layer, x as u16, 0]), words(&[kind, z_index as u16]));
    chunk(0x2005, &[place, vec![255], order, vec![0; 5], content.concat()])
}

pub fn cel(layer: u16, x: i16, drawing: &str) -> Chunk {
    let Picture { rgba, width, height } = picture(drawing);
    cel_of(2, layer, x, 0, &[words(&[width as u16, height as u16]), deflate(&rgba)])
}

pub fn link(layer: u16, frame: u16) -> Chunk {
    cel_of(1, layer, 0, 0, &[words(&[frame])])
}

pub const FLIP_X: u32 = 1 << 31;
pub const FLIP_Y: u32 = 1 << 30;
pub const FLIP_DIAGONAL: u32 = 1 << 29;

/// One row of tiles.
pub fn map(layer: u16, x: i16, tiles: &[u32]) -> Chunk {
    let bits = dwords(&[FLIP_DIAGONAL - 1, FLIP_X, FLIP_Y, FLIP_DIAGONAL]);
    cel_of(
        3,
        layer,
        x,
        0,
        &[words(&[tiles.len() as u16, 1, 32]), bits, vec![0; 10], deflate(&dwords(tiles))],
    )
}

/// Square tiles, drawn one below the other.
pub fn tileset(drawing: &str) -> Chunk {
    let Picture { rgba, width, height } = picture(drawing);
    let (head, tiles) = (dwords(&[0, 6, (height / width) as u32]), deflate(&rgba));
    let size = words(&[width as u16; 2]);
    chunk(0x2023, &[head, size, vec![0; 16], string(""), dwords(&[tiles.len() as u32]), tiles])
}

pub fn tag(name: &str, from: u16, to: u16, direction: u8) -> Chunk {
    chunk(0x2018, &[words(&[1, 0, 0, 0, 0, from, to]), vec![direction], vec![0; 12], string(name)])
}

/// Each key is its frame, its bounds and, by `flags`, its centre and its pivot.
pub fn slice(flags: u32, keys: &[&[u32]]) -> Chunk {
    chunk(
        0x2022,
        &[dwords(&[keys.len() as u32, flags, 0]), string("slice"), dwords(&keys.concat())],
    )
}
