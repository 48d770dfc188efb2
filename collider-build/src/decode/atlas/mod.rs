//! Packed atlases: rebuilds each frame as it was before it was trimmed and turned.

mod json;
mod tree;
mod xml;

use collider_core::generate::Image;

use super::file::File;
use super::format::{self, Format};
use super::frame::{Cutter, Each, Place, SourceFrame, Summary};
use super::picture::Picture;
use super::{Layout, Problem, grid, limits, raster};

pub use json::recognise as recognise_json;

/// What a description says, whatever its syntax.
struct Atlas {
    pages: Vec<Page>,
    summary: Summary,
}

/// One image, and the frames in it.
struct Page {
    image: Option<String>,
    size: Option<[usize; 2]>,
    entries: Vec<Entry>,
}

/// One frame. Pairs are x then y, or width then height.
struct Entry {
    name: Option<String>,
    /// The top left of the packed pixels, in the image.
    corner: [usize; 2],
    /// The size of the packed pixels, when upright.
    size: [usize; 2],
    /// Whether they are stored a quarter turn clockwise.
    rotated: bool,
    /// Where they go in the untrimmed frame.
    offset: [usize; 2],
    source_size: [usize; 2],
    milliseconds: Option<u32>,
    pivot: Option<[f64; 2]>,
}

/// The image that each page of a description names.
pub fn image_names(description: &[u8]) -> Result<Vec<Option<String>>, String> {
    Ok(parse(description)?.pages.into_iter().map(|page| page.image).collect())
}

/// Reads a description, and then the image of each of its pages.
pub fn read(
    description: File<'_>,
    images: &[File<'_>],
    layout: &Layout,
    each: Each<'_>,
) -> Result<Summary, Problem> {
    let in_description = |why| description.problem(why);
    let Atlas { pages, mut summary } = parse(description.bytes).map_err(in_description)?;
    if pages.len() != images.len() {
        return Err(in_description("changed while it was being read; try again".to_owned()));
    }
    let (mut index, count) = (0, pages.iter().map(|page| page.entries.len()).sum());
    for (page, image) in pages.iter().zip(images) {
        let sheet = open_sheet(image.bytes).map_err(|why| image.problem(why))?;
        summary.warnings.extend(page.doubt(&sheet));
        for entry in &page.entries {
            let packed = entry.packed(sheet.image(), index, image.path).map_err(in_description)?;
            let cut = |other: Image<'_>| {
                entry.unpack(entry.packed(other, index, "").expect("as large as the art's sheet"))
            };
            let cutter = Cutter { size: [sheet.width, sheet.height], cut: &cut };
            let place = Place { index: Some(index), count, sheet: Some(cutter) };
            let is_as_packed = !entry.rotated && entry.size == entry.source_size;
            let unpacked = (!is_as_packed).then(|| entry.unpack(packed));
            let frame = SourceFrame {
                name: entry.name.as_deref(),
                milliseconds: entry.milliseconds,
                pivot: entry.pivot,
                ..SourceFrame::plain(unpacked.as_ref().map_or(packed, Picture::image))
            };
            each(frame, place).map_err(|why| image.problem(why))?;
            index += 1;
        }
    }
    let mut sizes = pages.iter().flat_map(|page| &page.entries).map(|entry| entry.source_size);
    summary.warnings.extend(sizes.find_map(|[width, height]| grid::unused(layout, width, height)));
    Ok(summary)
}

fn parse(description: &[u8]) -> Result<Atlas, String> {
    limits::check_description(description.len() as u64)?;
    if let Some(why) = format::placeholder(description) {
        return Err(why.to_owned());
    }
    let text = str::from_utf8(description).ok().filter(|text| !text.contains('\0'));
    let text = text.ok_or("is not UTF-8 text; save it with that encoding")?;
    let text = text.trim_start_matches('\u{feff}');
    let atlas =
        if text.trim_start().starts_with('<') { xml::parse(text) } else { json::parse(text) }?;

    let (mut frames, mut pixels) = (0, 0);
    for entry in atlas.pages.iter().flat_map(|page| &page.entries) {
        entry.check(frames)?;
        frames += 1;
        pixels += (entry.source_size[0] * entry.source_size[1]) as u64;
    }
    limits::check_totals(frames, pixels)?;
    Ok(atlas)
}

fn open_sheet(bytes: &[u8]) -> Result<Picture, String> {
    let format = Format::of_content(bytes)?;
    match (format != Format::Aseprite).then(|| raster::open(format, bytes)).transpose()? {
        Some(reel) if reel.frames == 1 => reel.into_picture(),
        _ => Err("is an atlas's image, but not a still one; export the atlas again".to_owned()),
    }
}

impl Page {
    fn doubt(&self, sheet: &Picture) -> Option<String> {
        let [width, height] = self.size.filter(|&size| size != [sheet.width, sheet.height])?;
        Some(format!(
            "the image is {}x{} px, but its description says {width}x{height}, so frames may be \
             cut from the wrong place; export the two together",
            sheet.width, sheet.height
        ))
    }
}

impl Entry {
    fn check(&self, index: usize) -> Result<(), String> {
        let label = || label(index, self.name.as_deref());
        let ([x, y], [width, height], [full_width, full_height]) =
            (self.offset, self.size, self.source_size);
        if full_width.max(full_height) > limits::MAX_SIDE {
            return limits::check_sides(&label(), full_width, full_height);
        }
        if !self.fits_source() {
            return Err(format!(
                "{} puts {width}x{height} px at ({x}, {y}), which is outside its untrimmed size, \
                 {full_width}x{full_height}; export the atlas again",
                label()
            ));
        }
        Ok(())
    }

    fn fits_source(&self) -> bool {
        (0..2).all(|axis| self.offset[axis] + self.size[axis] <= self.source_size[axis])
    }

    /// The pixels as they lie in the sheet.
    fn packed<'a>(&self, sheet: Image<'a>, index: usize, path: &str) -> Result<Image<'a>, String> {
        let [x, y] = self.corner;
        let [width, height] = if self.rotated { [self.size[1], self.size[0]] } else { self.size };
        sheet.crop(x, y, width, height).ok_or_else(|| {
            format!(
                "{}, {width}x{height} px at ({x}, {y}), is outside {path}, which is {}x{}; \
                 export the image and its description together",
                label(index, self.name.as_deref()),
                sheet.width(),
                sheet.height()
            )
        })
    }

    fn unpack(&self, packed: Image<'_>) -> Picture {
        let [left, top] = self.offset;
        let mut frame = Picture::clear(self.source_size[0], self.source_size[1]);
        if self.rotated {
            paste_turned_back(&mut frame, packed, left, top);
        } else {
            frame.paste(packed, left, top);
        }
        frame
    }
}

/// Pastes `packed` a quarter turn anticlockwise: its rows become columns, read upwards.
fn paste_turned_back(frame: &mut Picture, packed: Image<'_>, left: usize, top: usize) {
    let (stride, length) = (frame.width, packed.width());
    let pixels: &mut [[u8; 4]] = frame.rgba.as_chunks_mut().0;
    for x in 0..packed.height() {
        let column = packed.row(x);
        let mut y = 0;
        while y < length {
            pixels[(top + y) * stride + left + x] = column[length - 1 - y];
            y += 1;
        }
    }
}

/// How a message names a frame.
fn label(index: usize, name: Option<&str>) -> String {
    name.map_or_else(|| format!("frame {index}"), |name| format!("frame {index} ({name:?})"))
}

fn fault(entry: &str, why: &str) -> String {
    format!("{entry} {why}; correct it, or leave the atlas out with `exclude`")
}

/// A count of pixels, frames or milliseconds, small enough that two can be added on any host.
fn whole(number: f64) -> Option<usize> {
    (number.fract() == 0.0 && (0.0..=f64::from(i32::MAX)).contains(&number))
        .then_some(number as usize)
}

const WHOLE: &str = "a whole number from 0 to 2147483647";
const NO_FRAMES: &str = "lists no frames; export the atlas again, or leave it out with `exclude`";
