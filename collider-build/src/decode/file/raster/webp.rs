//! WebP, still and animated.
//!
//! `image` is given each subframe of an animation as a still of its own. Its compositor clears the whole canvas where
//! only the last subframe should go.

use std::io::Cursor;

use image::codecs::webp::WebPDecoder;

use super::canvas::{self, Disposal, Subframe};
use super::still;
use crate::decode::file::format::Format;
use crate::decode::frames::reel::Reel;
use crate::decode::limits;

const HAS_ALPHA: u8 = 0x10;
const IS_ANIMATED: u8 = 0x02;
const DO_NOT_BLEND: u8 = 0x02;
const DISPOSE: u8 = 0x01;

/// A four-letter name and a body.
type Chunk<'a> = (&'a [u8], &'a [u8]);

pub fn open(bytes: &[u8]) -> Result<Reel<'_>, String> {
    let (_, file) = split_chunk(bytes)?.0;
    let chunks = chunks(file.get(4..).unwrap_or_default())?;
    match chunks.first() {
        Some(&(b"VP8X", header)) if header.len() >= 10 && header[0] & IS_ANIMATED != 0 => {
            animation(header, &chunks)
        }
        _ => still::open(Format::WebP, decoder(bytes)?),
    }
}

fn decoder(bytes: &[u8]) -> Result<WebPDecoder<Cursor<&[u8]>>, String> {
    WebPDecoder::new(Cursor::new(bytes)).map_err(|error| Format::WebP.rejected(&error))
}

fn animation<'a>(header: &[u8], chunks: &[Chunk<'a>]) -> Result<Reel<'a>, String> {
    let (width, height) = (u24(header, 4) + 1, u24(header, 7) + 1);
    let bodies: Vec<_> = chunks.iter().filter(|(name, _)| name == b"ANMF").map(|c| c.1).collect();
    let frames = bodies.len();
    limits::check_frames(width, height, frames)?;
    let decode = move |index: usize| subframe(bodies[index], width, height);
    Ok(canvas::animation(Format::WebP, [width, height], frames, decode))
}

fn subframe(body: &[u8], canvas_width: usize, canvas_height: usize) -> Result<Subframe, String> {
    let (header, data) = body.split_at_checked(16).ok_or_else(|| damaged("a frame is empty"))?;
    let (left, top) = (2 * u24(header, 0), 2 * u24(header, 3));
    if left + u24(header, 6) >= canvas_width || top + u24(header, 9) >= canvas_height {
        return Err(damaged("a frame is outside the canvas"));
    }
    Ok(Subframe {
        picture: still::decode(Format::WebP, decoder(&as_file(&header[6..12], data))?)?,
        left,
        top,
        blend: header[15] & DO_NOT_BLEND == 0,
        disposal: if header[15] & DISPOSE == 0 { Disposal::Keep } else { Disposal::Clear },
        milliseconds: u24(header, 12) as u32,
    })
}

/// Wraps a subframe's chunks in the headers of a still. Both write their `size` the same way.
fn as_file(size: &[u8], data: &[u8]) -> Vec<u8> {
    let flags = if data.starts_with(b"VP8 ") { 0 } else { HAS_ALPHA };
    let body = [b"WEBPVP8X\x0a\0\0\0", &[flags, 0, 0, 0][..], size, data].concat();
    [b"RIFF", &(body.len() as u32).to_le_bytes()[..], &body].concat()
}

fn chunks(mut bytes: &[u8]) -> Result<Vec<Chunk<'_>>, String> {
    let mut chunks = Vec::new();
    while !bytes.is_empty() {
        let (chunk, rest) = split_chunk(bytes)?;
        chunks.push(chunk);
        bytes = rest;
    }
    Ok(chunks)
}

/// The first chunk, and what follows its padding to an even length.
fn split_chunk(bytes: &[u8]) -> Result<(Chunk<'_>, &[u8]), String> {
    let split = || {
        let (name, rest) = bytes.split_at_checked(4)?;
        let (length, rest) = rest.split_first_chunk()?;
        let (body, rest) = rest.split_at_checked(u32::from_le_bytes(*length) as usize)?;
        Some(((name, body), rest.get(body.len() % 2..).unwrap_or_default()))
    };
    split().ok_or_else(|| damaged("it ends in the middle of a chunk"))
}

fn u24(bytes: &[u8], at: usize) -> usize {
    u32::from_le_bytes([bytes[at], bytes[at + 1], bytes[at + 2], 0]) as usize
}

fn damaged(cause: &str) -> String {
    Format::WebP.damaged(cause)
}
