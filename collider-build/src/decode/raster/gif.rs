//! GIF, through the `gif` crate itself, which can count frames without decoding them.

use gif::{ColorOutput, DecodeOptions, Decoder, DisposalMethod};

use super::canvas::{self, Disposal, Subframe};
use crate::decode::format::Format;
use crate::decode::limits;
use crate::decode::picture::Picture;
use crate::decode::reel::Reel;

pub fn open(bytes: &[u8]) -> Result<Reel<'_>, String> {
    let mut options = DecodeOptions::new();
    options.set_color_output(ColorOutput::RGBA);
    let mut decoder = options.read_info(bytes).map_err(damaged)?;
    let (width, height) = (usize::from(decoder.width()), usize::from(decoder.height()));
    limits::check_sides("the image", width, height)?;
    let frames = count_frames(bytes)?;
    limits::check_frames(width, height, frames)?;
    Ok(canvas::animation(Format::Gif, [width, height], frames, move || next_subframe(&mut decoder)))
}

/// Checks the subframes too, since one may be larger than the canvas.
fn count_frames(bytes: &[u8]) -> Result<usize, String> {
    let mut options = DecodeOptions::new();
    options.skip_frame_decoding(true);
    let mut decoder = options.read_info(bytes).map_err(damaged)?;
    let (mut frames, mut pixels) = (0, 0);
    while let Some(frame) = decoder.next_frame_info().map_err(damaged)? {
        let (width, height) = (usize::from(frame.width), usize::from(frame.height));
        limits::check_sides(&format!("frame {frames}"), width, height)?;
        frames += 1;
        pixels += (width * height) as u64;
    }
    limits::check_totals(frames, pixels)?;
    Ok(frames)
}

fn next_subframe(decoder: &mut Decoder<&[u8]>) -> Result<Subframe, String> {
    let frame = decoder.next_frame_info().map_err(damaged)?;
    let frame = frame.ok_or_else(|| damaged("a frame is missing"))?;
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
    if !subframe.picture.rgba.is_empty() {
        decoder.read_into_buffer(&mut subframe.picture.rgba).map_err(damaged)?;
    }
    Ok(subframe)
}

fn damaged(cause: impl std::fmt::Display) -> String {
    Format::Gif.damaged(cause)
}
