//! GIF, as browsers play it.
//!
//! The `gif` crate refuses files that they show: ones with no trailer, a padded or unknown extension,
//! or a first frame larger than the canvas. So it is given a copy with only the blocks that matter.

use std::io::Cursor;

use gif::{ColorOutput, DecodeOptions, Decoder, DecodingError, DisposalMethod};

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
    let tidy =
        Tidy::new(bytes).ok_or_else(|| Format::Gif.damaged("it ends in the middle of a block"))?;
    let ([width, height], frames) = (tidy.size, tidy.subframes.len());
    limits::check_sides("the image", width, height)?;
    // A subframe may be larger than the canvas.
    for (index, &[width, height]) in tidy.subframes.iter().enumerate() {
        limits::check_sides(&format!("frame {index}"), width, height)?;
    }
    let areas = || tidy.subframes.iter().copied().map(limits::area);
    limits::check_totals(frames, areas().sum())?;
    if frames == 0 && !tidy.has_trailer {
        return Err(Format::Gif.damaged("it ends before its first frame"));
    }
    limits::check_frames(width, height, frames)?;
    let largest = areas().max().unwrap_or(0);

    let mut options = DecodeOptions::new();
    options.set_color_output(ColorOutput::RGBA);
    let mut decoder = options.read_info(Cursor::new(tidy.bytes)).map_err(rejected)?;
    let mut reel =
        canvas::animation(Format::Gif, tidy.size, frames, move || next_subframe(&mut decoder));
    reel.pixels = reel.pixels.max(largest);
    reel.warning = (!tidy.has_trailer).then(|| {
        format!("the GIF file has no end marker, so it may be cut off after frame {}; if it is whole, save it again", frames - 1)
    });
    Ok(reel)
}

/// A file's header, and each frame with its graphic control.
struct Tidy {
    bytes: Vec<u8>,
    size: [usize; 2],
    subframes: Vec<[usize; 2]>,
    has_trailer: bool,
}

impl Tidy {
    /// `None` if the file ends in the middle of a block.
    fn new(mut rest: &[u8]) -> Option<Self> {
        let header = rest.split_off(..13)?;
        let bytes = [header, rest.split_off(..palette_bytes(header[10]))?].concat();
        let mut tidy =
            Self { bytes, size: pair(&header[6..]), subframes: Vec::new(), has_trailer: false };
        let mut control = None;
        while tidy.subframes.len() <= limits::MAX_FRAMES {
            match rest.split_off_first().copied() {
                Some(EXTENSION) => {
                    if let (GRAPHIC_CONTROL, [4..=255, fields @ ..]) =
                        (*rest.split_off_first()?, sub_blocks(&mut rest)?)
                    {
                        control =
                            Some([&[EXTENSION, GRAPHIC_CONTROL, 4], &fields[..4], &[0]].concat());
                    }
                }
                Some(IMAGE) => {
                    tidy.bytes.extend(control.take().unwrap_or_default());
                    tidy.add_image(&mut rest)?;
                }
                // Some encoders end a block twice.
                Some(0) => {}
                other => {
                    tidy.has_trailer = other == Some(TRAILER);
                    break;
                }
            }
        }
        tidy.bytes.push(TRAILER);
        Some(tidy)
    }

    fn add_image(&mut self, rest: &mut &[u8]) -> Option<()> {
        let descriptor = rest.split_off(..9)?;
        let (corner, size) = (pair(descriptor), pair(&descriptor[4..]));
        if self.subframes.is_empty() {
            self.size = [0, 1].map(|axis| self.size[axis].max(corner[axis] + size[axis]));
        }
        self.subframes.push(size);
        let palette_and_code_size = rest.split_off(..palette_bytes(descriptor[8]) + 1)?;
        for part in [&[IMAGE], descriptor, palette_and_code_size, sub_blocks(rest)?] {
            self.bytes.extend_from_slice(part);
        }
        Some(())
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

fn next_subframe(decoder: &mut Decoder<Cursor<Vec<u8>>>) -> Result<Subframe, String> {
    let frame = decoder.next_frame_info().map_err(rejected)?;
    let frame = frame.ok_or_else(|| Format::Gif.damaged("a frame is missing"))?;
    let mut subframe = Subframe {
        picture: Picture::clear(frame.width.into(), frame.height.into()),
        left: frame.left.into(),
        top: frame.top.into(),
        blend: frame.transparent.is_some(),
        disposal: match frame.dispose {
            DisposalMethod::Any | DisposalMethod::Keep => Disposal::Keep,
            DisposalMethod::Background => Disposal::Clear,
            DisposalMethod::Previous => Disposal::Restore,
        },
        milliseconds: u32::from(frame.delay) * 10,
    };
    if subframe.picture.rgba.is_empty() {
        return Ok(subframe);
    }
    match decoder.read_into_buffer(&mut subframe.picture.rgba) {
        // The blocks are whole, so the encoder stopped early. What lies below shows through.
        Err(DecodingError::Format(why)) if why.to_string() == "image truncated" => {
            subframe.blend = true
        }
        other => other.map_err(rejected)?,
    }
    Ok(subframe)
}

fn rejected(error: DecodingError) -> String {
    Format::Gif.rejected(error)
}
