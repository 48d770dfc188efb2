//! How much one sprite may ask for. The limits keep coordinates exact and a mistyped option from exhausting memory.

use alloc::format;

use super::{Error, Options, pixels::scale::scaled_side};

/// The longest side of a frame, before and after `scale`.
pub const MAX_SIDE: usize = 16_384;

/// The most pixels of all frames, after `scale` and `dilate`.
pub const MAX_PIXELS: u64 = 1 << 30;

/// The most baked data.
const MAX_MEBIBYTES: usize = 256;

/// The pixels that a sprite has used up.
#[derive(Default)]
pub(super) struct Budget {
    pixels: u64,
}

impl Budget {
    /// Counts a frame in, before any work is done on it.
    pub(super) fn spend(
        &mut self,
        width: usize,
        height: usize,
        options: &Options,
    ) -> Result<(), Error> {
        if width.max(height) > MAX_SIDE {
            return Err(Error::new(format!(
                "{width}x{height} px is over the limit of {MAX_SIDE} px a side; cut it up"
            )));
        }
        let [width, height] = [width, height].map(|side| scaled_side(side, options.scale));
        if width.max(height) > MAX_SIDE {
            return Err(Error::new(format!(
                "scale {} makes it {width}x{height} px, over the limit of {MAX_SIDE} px a side; lower scale",
                options.scale
            )));
        }
        let padding = 2 * libm::ceil(options.dilate.max(0.0)) as u64;
        self.pixels += (width as u64 + padding) * (height as u64 + padding);
        if self.pixels > MAX_PIXELS {
            return Err(Error::new(format!(
                "the frames come to over {MAX_PIXELS} pixels, which is the limit; lower scale or dilate, or split the file"
            )));
        }
        Ok(())
    }
}

pub(super) fn check_pivot([x, y]: [f64; 2]) -> Result<(), Error> {
    if x.abs() <= MAX_SIDE as f64 && y.abs() <= MAX_SIDE as f64 {
        return Ok(());
    }
    Err(Error::new(format!(
        "its pivot is {x}, {y} frame sizes from its corner; correct it, or choose another origin"
    )))
}

pub(super) fn check_union(width: usize, height: usize) -> Result<(), Error> {
    // Room for the greatest dilation, and for origins that differ.
    const MAX_UNION_SIDE: usize = MAX_SIDE + MAX_SIDE / 4;
    if width.max(height) <= MAX_UNION_SIDE {
        return Ok(());
    }
    Err(Error::new(format!(
        "lined up by their origins the frames span {width}x{height} px, over the limit of {MAX_UNION_SIDE} px a side; \
         check their pivots, or leave out combine"
    )))
}

pub(super) fn check_baked_size(bytes: usize) -> Result<(), Error> {
    check_bytes(bytes, "raise tolerance, lower scale, or split the file")
}

pub(super) fn check_level_size(bytes: usize) -> Result<(), Error> {
    check_bytes(bytes, "split the map, or leave out decoration with a `terrains` table")
}

fn check_bytes(bytes: usize, remedy: &str) -> Result<(), Error> {
    if bytes <= MAX_MEBIBYTES << 20 {
        return Ok(());
    }
    Err(Error::new(format!(
        "the shapes come to over {MAX_MEBIBYTES} MiB, which is the limit; {remedy}"
    )))
}
