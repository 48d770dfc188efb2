//! The most that one file may hold. Readers check these against headers, before they allocate.

pub use collider_core::__private::{MAX_PIXELS, MAX_SIDE};

/// Frames in one file.
pub const MAX_FRAMES: usize = 65_536;
/// Frames played by all the tags of one file.
#[cfg(any(feature = "aseprite", feature = "atlas"))]
pub const MAX_TAG_STEPS: usize = 1 << 20;
/// The slices of one file, times its frames.
const MAX_SLICE_STEPS: usize = 1 << 24;
/// Bytes of an atlas's JSON or XML.
pub const MAX_DESCRIPTION_BYTES: u64 = 64 << 20;
/// The most bytes of any file, since it is read whole.
const MAX_FILE_BYTES: u64 = 2 << 30;

pub fn check_file(bytes: u64) -> Result<(), String> {
    if bytes > MAX_FILE_BYTES {
        let most = MAX_FILE_BYTES >> 30;
        return Err(format!("is over the limit of {most} GiB a file; scale it down or split it"));
    }
    Ok(())
}

/// Checks the length of an atlas's description.
pub fn check_description(bytes: u64) -> Result<(), String> {
    if bytes > MAX_DESCRIPTION_BYTES {
        let most = MAX_DESCRIPTION_BYTES >> 20;
        return Err(format!("is over the limit of {most} MiB for a description; split the atlas"));
    }
    Ok(())
}

pub fn check_slices(slices: usize, frames: usize) -> Result<(), String> {
    if slices.saturating_mul(frames) > MAX_SLICE_STEPS {
        return Err(format!(
            "its slices times its {frames} frames are over the limit of {MAX_SLICE_STEPS}; split the file"
        ));
    }
    Ok(())
}

/// Checks the sides of `what`, such as "the image".
pub fn check_sides(what: &str, width: usize, height: usize) -> Result<(), String> {
    if width > MAX_SIDE || height > MAX_SIDE {
        return Err(format!(
            "{what} is {width}x{height} px, over the limit of {MAX_SIDE} px a side; \
             scale it down or split it"
        ));
    }
    Ok(())
}

/// Checks the number of frames, and the pixels in all of them.
pub fn check_totals(frames: usize, pixels: u64) -> Result<(), String> {
    if frames > MAX_FRAMES {
        return Err(format!(
            "has {frames} frames, over the limit of {MAX_FRAMES} a file; split it into several files"
        ));
    }
    if pixels > MAX_PIXELS {
        return Err(format!(
            "has {pixels} pixels in its {frames} frames, over the limit of {MAX_PIXELS} a file; \
             scale it down or split it"
        ));
    }
    Ok(())
}

/// Checks a file whose frames all have one size.
pub fn check_frames(width: usize, height: usize, frames: usize) -> Result<(), String> {
    check_sides("the image", width, height)?;
    if width == 0 || height == 0 || frames == 0 {
        return Err("holds no pixels; export it again".to_owned());
    }
    check_totals(frames, ((width * height) as u64).saturating_mul(frames as u64))
}
