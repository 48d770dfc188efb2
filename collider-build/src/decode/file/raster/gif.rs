//! GIF, as browsers play it.
//!
//! `image` refuses files that they show, such as one with no trailer or with an unknown extension, and its compositor
//! holds three pictures where the memory limit allows two. So it is given each subframe as a still of its own.

use std::io::Cursor;

use image::ImageDecoder;
use image::codecs::gif::GifDecoder;

use super::canvas::{self, Disposal, Subframe};
use crate::decode::file::format::Format;
use crate::decode::frames::picture::Picture;
use crate::decode::frames::reel::Reel;
use crate::decode::limits;

const EXTENSION: u8 = 0x21;
const GRAPHIC_CONTROL: u8 = 0xF9;
const IMAGE: u8 = 0x2C;
const TRAILER: u8 = 0x3B;

pub fn open(bytes: &[u8]) -> Result<Reel<'_>, String> {
    let Blocks { size, palette, images, has_trailer } = Blocks::split(bytes)
        .ok_or_else(|| Format::Gif.damaged("it ends in the middle of a block"))?;
    let frames = images.len();
    // A subframe may be larger than the canvas.
    for (index, &Stored { size: [width, height], .. }) in images.iter().enumerate() {
        limits::check_sides(&format!("frame {index}"), width, height)?;
    }
    let areas = || images.iter().map(|image| limits::area(image.size));
    limits::check_totals(frames, areas().sum())?;
    if frames == 0 && !has_trailer {
        return Err(Format::Gif.damaged("it ends before its first frame"));
    }
    limits::check_frames(size[0], size[1], frames)?;
    let largest = areas().max().unwrap_or(0);

    let mut reel =
        canvas::animation(Format::Gif, size, frames, move |index| images[index].decode(palette));
    reel.pixels = reel.pixels.max(largest);
    reel.warning = (!has_trailer).then(|| {
        format!("the GIF file has no end marker, so it may be cut off after frame {}; if it is whole, save it again", frames - 1)
    });
    Ok(reel)
}

/// Those of a file's blocks that matter.
struct Blocks<'a> {
    /// Of the canvas, which grows to hold the first subframe.
    size: [usize; 2],
    /// What follows the size in the header: three bytes, and any global palette.
    palette: &'a [u8],
    images: Vec<Stored<'a>>,
    has_trailer: bool,
}

/// A subframe that is not yet decoded.
struct Stored<'a> {
    /// Its graphic control: flags, a delay of two bytes, and the clear colour's index.
    control: [u8; 4],
    corner: [usize; 2],
    size: [usize; 2],
    /// Its image block from the size on.
    bytes: &'a [u8],
}

impl<'a> Blocks<'a> {
    /// `None` if the file ends in the middle of a block.
    fn split(mut rest: &'a [u8]) -> Option<Self> {
        let mut size = pair(&rest.split_off(..10)?[6..]);
        let palette = rest.split_off(..3 + palette_bytes(*rest.first()?))?;
        let (mut images, mut control, mut has_trailer) = (Vec::new(), [0; 4], false);
        while images.len() <= limits::MAX_FRAMES {
            match rest.split_off_first().copied() {
                Some(EXTENSION) => {
                    if let (GRAPHIC_CONTROL, [4..=255, fields @ ..]) =
                        (*rest.split_off_first()?, sub_blocks(&mut rest)?)
                    {
                        control = *fields.first_chunk()?;
                    }
                }
                Some(IMAGE) => images.push(Stored::take(&mut rest, std::mem::take(&mut control))?),
                // Some encoders end a block twice.
                Some(0) => {}
                other => {
                    has_trailer = other == Some(TRAILER);
                    break;
                }
            }
        }
        if let Some(first) = images.first() {
            size = [0, 1].map(|axis| size[axis].max(first.corner[axis] + first.size[axis]));
        }
        Some(Self { size, palette, images, has_trailer })
    }
}

impl<'a> Stored<'a> {
    fn take(rest: &mut &'a [u8], control: [u8; 4]) -> Option<Self> {
        let (corner, start) = (pair(rest.split_off(..4)?), *rest);
        // The size and flags, any palette of its own, and the length of a code.
        let size = pair(rest.split_off(..5 + palette_bytes(*start.get(4)?) + 1)?);
        sub_blocks(rest)?;
        Some(Self { control, corner, size, bytes: &start[..start.len() - rest.len()] })
    }

    fn decode(&self, palette: &[u8]) -> Result<Subframe, String> {
        let [flags, delay @ .., _] = self.control;
        let mut picture = Picture::clear(self.size[0], self.size[1]);
        if !picture.rgba.is_empty() {
            let decoder = GifDecoder::new(Cursor::new(self.as_file(palette)));
            match decoder.and_then(|decoder| decoder.read_image(&mut picture.rgba)) {
                // The blocks are whole, so the encoder stopped early. What lies below shows through.
                Err(why) if why.to_string().ends_with("image truncated") => {}
                other => other.map_err(|why| Format::Gif.rejected(&why))?,
            }
        }
        let disposal = match flags >> 2 & 7 {
            2 => Disposal::Clear,
            3 => Disposal::Restore,
            _ => Disposal::Keep,
        };
        let ([left, top], milliseconds) = (self.corner, u32::from(u16::from_le_bytes(delay)) * 10);
        Ok(Subframe { picture, left, top, blend: true, disposal, milliseconds })
    }

    /// A still of its own size.
    fn as_file(&self, palette: &[u8]) -> Vec<u8> {
        let header = [b"GIF89a", &self.bytes[..4], palette].concat();
        let control = [&[EXTENSION, GRAPHIC_CONTROL, 4][..], &self.control, &[0]].concat();
        [&header, &control, &[IMAGE, 0, 0, 0, 0][..], self.bytes, &[TRAILER]].concat()
    }
}

fn pair(bytes: &[u8]) -> [usize; 2] {
    [0, 2].map(|at| u16::from_le_bytes([bytes[at], bytes[at + 1]]).into())
}

fn palette_bytes(flags: u8) -> usize {
    if flags & 0x80 == 0 { 0 } else { 6 << (flags & 7) }
}

/// Takes blocks that each start with their length, up to and with an empty one.
fn sub_blocks<'a>(rest: &mut &'a [u8]) -> Option<&'a [u8]> {
    let mut end = 0;
    while *rest.get(end)? != 0 {
        end += 1 + usize::from(rest[end]);
    }
    rest.split_off(..=end)
}
