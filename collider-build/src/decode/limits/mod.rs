//! The most that one file may hold. Readers check these against headers, before they allocate.

pub mod budget;

pub use collider_core::__private::{MAX_PIXELS, MAX_SIDE};

/// Pixels of the largest picture.
pub const MAX_PICTURE_PIXELS: u64 = area([MAX_SIDE; 2]);
/// Frames in one file.
pub const MAX_FRAMES: usize = 65_536;
/// Frames played by all the tags of one file.
#[cfg(any(feature = "aseprite", feature = "atlas"))]
const MAX_TAG_STEPS: usize = 1 << 20;
/// Slices in one file.
const MAX_SLICES: usize = 65_536;
/// The slices of one file, times its frames.
const MAX_SLICE_STEPS: usize = 1 << 24;
/// Bytes of an atlas's JSON or XML.
pub const MAX_DESCRIPTION_BYTES: u64 = 64 << 20;
/// The most bytes of any file, since it is read whole.
const MAX_FILE_BYTES: u64 = 2 << 30;

pub const fn area([width, height]: [usize; 2]) -> u64 {
    width as u64 * height as u64
}

pub fn check_file(bytes: u64) -> Result<(), String> {
    if bytes > MAX_FILE_BYTES {
        let most = MAX_FILE_BYTES >> 30;
        return Err(format!(
            "is over the limit of {most} GiB a file; export it smaller, or split it"
        ));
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

#[cfg(any(feature = "aseprite", feature = "atlas"))]
pub fn check_tag_steps(steps: usize) -> Result<(), String> {
    if steps > MAX_TAG_STEPS {
        return Err(format!(
            "its tags play over {MAX_TAG_STEPS} frames in all, which is the limit; split the file"
        ));
    }
    Ok(())
}

/// Checks the rows of pixels in all the triangles of a polygon-packed atlas.
#[cfg(feature = "atlas")]
pub fn check_mesh_rows(rows: u64) -> Result<(), String> {
    const MOST: u64 = 1 << 24;
    if rows > MOST {
        return Err(format!(
            "its triangles span {rows} rows of pixels, over the limit of {MOST}; pack it with fewer vertices"
        ));
    }
    Ok(())
}

/// Checks the pixels of the art's largest picture together with its layers and painted pictures.
pub fn check_pictures(pixels: u64) -> Result<(), String> {
    if pixels > MAX_PICTURE_PIXELS {
        return Err(format!(
            "has {pixels} pixels with the layers and pictures of its hitboxes, over the limit of \
             {MAX_PICTURE_PIXELS} at once; split the art into smaller files"
        ));
    }
    Ok(())
}

/// Checks the pixels that a file holds while a frame is handed on, with that frame's scaled copy.
pub fn check_scaled(held: u64, frame: u64, scale: f64) -> Result<(), String> {
    const MOST: u64 = 2 * MAX_PICTURE_PIXELS + MAX_PICTURE_PIXELS / 4;
    let copy = if scale == 1.0 { 0 } else { (frame as f64 * scale * scale) as u64 };
    if held + copy.min(MAX_PICTURE_PIXELS) > MOST {
        return Err(format!(
            "holds over the limit of {MOST} pixels at once at scale {scale}; lower scale, or export it smaller"
        ));
    }
    Ok(())
}

pub fn check_slices(slices: usize, frames: usize) -> Result<(), String> {
    let most = MAX_SLICES.min(MAX_SLICE_STEPS / frames.max(1));
    if slices > most {
        return Err(format!(
            "has over {most} slices, the limit for {frames} frames; split the file"
        ));
    }
    Ok(())
}

/// Checks the sides of `what`, such as "the image".
pub fn check_sides(what: &str, width: usize, height: usize) -> Result<(), String> {
    if width > MAX_SIDE || height > MAX_SIDE {
        return Err(format!(
            "{what} is {width}x{height} px, over the limit of {MAX_SIDE} px a side; \
             export it smaller, or split it"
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
             export it smaller, or split it"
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
