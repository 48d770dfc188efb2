//! APNG, which is the one format that is read without `image`.
//!
//! Its compositor refuses 16 bits, and under a subframe that is to be undone it brings back what the one before had
//! cleared. A subframe cannot be handed to it as a still either, without making its checksums again.

use std::io::Cursor;

use png::{BlendOp, DisposeOp, Transformations};

use super::canvas::{self, Disposal, Subframe};
use crate::decode::file::format::Format;
use crate::decode::frames::picture::Picture;
use crate::decode::frames::reel::Reel;
use crate::decode::limits;

type Reader<'a> = png::Reader<Cursor<&'a [u8]>>;

pub fn open(bytes: &[u8]) -> Result<Reel<'_>, String> {
    let mut decoder = png::Decoder::new(Cursor::new(bytes));
    decoder.set_transformations(Transformations::normalize_to_color8());
    // The decoder charges a row to its budget for every frame, and never gives it back.
    decoder.set_limits(png::Limits { bytes: usize::MAX });
    // With no budget, compressed chunks could swell without bound.
    decoder.set_ignore_iccp_chunk(true);
    decoder.set_ignore_text_chunk(true);
    let mut reader = decoder.read_info().map_err(rejected)?;
    let info = reader.info();
    let (width, height) = (info.width as usize, info.height as usize);
    let frames = info.animation_control.map_or(0, |control| control.num_frames as usize);
    limits::check_frames(width, height, frames)?;
    // An image with no frame control is only a poster for viewers that cannot animate.
    if info.frame_control.is_none() {
        reader.next_frame_info().map_err(rejected)?;
    }
    Ok(canvas::animation(Format::Png, [width, height], frames, move |_| next_subframe(&mut reader)))
}

fn next_subframe(reader: &mut Reader<'_>) -> Result<Subframe, String> {
    let picture = next_picture(reader)?;
    let control =
        reader.info().frame_control.ok_or_else(|| Format::Png.damaged("a frame has no header"))?;
    let per_second = if control.delay_den == 0 { 100 } else { u32::from(control.delay_den) };
    Ok(Subframe {
        picture,
        left: control.x_offset as usize,
        top: control.y_offset as usize,
        blend: control.blend_op == BlendOp::Over,
        disposal: match control.dispose_op {
            DisposeOp::None => Disposal::Keep,
            DisposeOp::Background => Disposal::Clear,
            DisposeOp::Previous => Disposal::Restore,
        },
        milliseconds: (u32::from(control.delay_num) * 1000 + per_second / 2) / per_second,
    })
}

fn next_picture(reader: &mut Reader<'_>) -> Result<Picture, String> {
    let (canvas_width, canvas_height) = reader.info().size();
    let mut samples = vec![0; canvas_width as usize * canvas_height as usize * 4];
    let output = reader.next_frame(&mut samples).map_err(rejected)?;
    let (width, height) = (output.width as usize, output.height as usize);
    let channels = output.color_type.samples();
    // The rows of an interlaced subframe arrive as far apart as those of the whole canvas.
    if reader.info().interlaced {
        for y in 1..height {
            let start = y * canvas_width as usize * channels;
            samples.copy_within(start..start + output.line_size, y * output.line_size);
        }
    }
    Ok(Picture::from_samples(samples, channels, width, height))
}

fn rejected(error: png::DecodingError) -> String {
    Format::Png.rejected(&error)
}
