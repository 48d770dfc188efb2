//! Packed atlases: rebuilds each frame as it was before it was trimmed and turned.

mod description;
mod entry;
mod json;
mod libgdx;
mod mesh;
mod timeline;
mod xml;

use collider_core::generate::Image;

use crate::decode::Problem;
use crate::decode::description::is_libgdx_path;
use crate::decode::file::File;
use crate::decode::file::format::Format;
use crate::decode::file::raster;
use crate::decode::frames::frame::{Cutter, Each, Place, SourceFrame, Summary};
use crate::decode::frames::reel::Reel;
use crate::decode::limits;
use crate::decode::limits::budget;
use crate::decode::sheet::grid;
use crate::decode::sheet::layout::Layout;
use crate::decode::text;
use description::{Description, Page, label};
use entry::Entry;

/// The image that each page of a description names.
pub fn image_names(path: &str, bytes: &[u8]) -> Result<Vec<Option<String>>, String> {
    Ok(parse(File { path, bytes })?.pages.into_iter().map(|page| page.image).collect())
}

/// A description that has been read, with the image of each page, which has not.
pub struct Atlas<'a> {
    file: File<'a>,
    description: Description,
    images: &'a [File<'a>],
    /// Those of the largest image.
    pub sheet_pixels: u64,
    /// Those of the largest untrimmed frame.
    pub frame_pixels: u64,
}

impl<'a> Atlas<'a> {
    pub fn open(file: File<'a>, images: &'a [File<'a>]) -> Result<Self, Problem> {
        let description = parse(file).map_err(|why| file.problem(why))?;
        if description.pages.len() != images.len() {
            return Err(file.problem("changed while it was being read; try again"));
        }
        let mut sheet = 0;
        for &image in images {
            sheet = sheet.max(open_sheet(image)?.pixels);
        }
        let frame = description.entries().map(|entry| limits::area(entry.source_size)).max();
        Ok(Self {
            file,
            sheet_pixels: sheet,
            frame_pixels: frame.unwrap_or(0),
            description,
            images,
        })
    }

    pub fn read(self, layout: &Layout, each: Each<'_>) -> Result<Summary, Problem> {
        let Self { file, description, images, .. } = self;
        let (mut index, count) = (0, description.entries().count());
        let (mut warnings, mut clipped) = (Vec::new(), Vec::new());
        for (page, &image) in description.pages.iter().zip(images) {
            let sheet = open_sheet(image)?.into_picture().map_err(|why| image.problem(why))?;
            let size = [sheet.width, sheet.height];
            warnings.extend(doubt_size(page, size));
            for entry in &page.entries {
                let name = entry.name.as_deref();
                let leaves_sheet = leaves_sheet(entry, size, image.path)
                    .map_err(|why| file.problem(format!("{}, {why}", label(index, name))))?;
                let mut unpacked = None;
                let pixels = entry.in_place(sheet.image());
                let corner = (pixels.is_some() && images.len() == 1).then_some(entry.corner);
                let pixels = pixels
                    .unwrap_or_else(|| unpacked.insert(entry.unpack(sheet.image())).0.image());
                let slices =
                    entry.keyed.map(|(sprite, frame)| description.slices[sprite].on(frame));
                let frame = SourceFrame {
                    corner,
                    name,
                    milliseconds: entry.milliseconds,
                    pivot: entry.pivot,
                    slices: &slices.unwrap_or_default(),
                    ..SourceFrame::plain(pixels)
                };
                let cut = |other: Image<'_>| entry.unpack(other).0;
                let sheet = Some(Cutter { size, cut: &cut });
                each(frame, Place { index: Some(index), count, sheet })
                    .map_err(|why| image.problem(why))?;
                if leaves_sheet || unpacked.is_some_and(|(_, overhangs)| overhangs) {
                    clipped.push((index, name, leaves_sheet));
                }
                index += 1;
            }
        }
        warnings.extend(doubt_clipped(&clipped));
        let unused =
            |entry: &Entry| grid::unused(layout, entry.source_size[0], entry.source_size[1]);
        warnings.extend(description.entries().find_map(unused));
        let mut summary = description.summary;
        summary.warnings.extend(warnings);
        Ok(summary)
    }
}

fn parse(File { path, bytes }: File<'_>) -> Result<Description, String> {
    limits::check_description(bytes.len() as u64)?;
    let text = text::of(bytes)?;
    // Parsed, a byte of text can take the room of four pixels.
    let _lease = budget::reserve(4 * bytes.len() as u64);
    let description = if is_libgdx_path(path) {
        libgdx::parse(text)
    } else if text.trim_start().starts_with('<') {
        xml::parse(text)
    } else {
        json::parse(text)
    }?;

    let (mut frames, mut pixels, mut rows) = (0, 0, 0);
    for entry in description.entries() {
        let [width, height] = [0, 1].map(|axis| entry.size[axis].max(entry.source_size[axis]));
        if width.max(height) > limits::MAX_SIDE {
            limits::check_sides(&label(frames, entry.name.as_deref()), width, height)?;
        }
        frames += 1;
        pixels += limits::area([width, height]);
        rows += entry.mesh.as_ref().map_or(0, |mesh| mesh.rows(height));
    }
    limits::check_totals(frames, pixels)?;
    limits::check_mesh_rows(rows)?;
    Ok(description)
}

fn open_sheet(image: File<'_>) -> Result<Reel<'_>, Problem> {
    let open = || {
        let format = Format::of_content(image.bytes)?;
        let reel =
            (format != Format::Aseprite).then(|| raster::open(format, image.bytes)).transpose()?;
        let still = reel.filter(|reel| reel.frames == 1);
        still.ok_or("is an atlas's image, but not a still one; export the atlas again".to_owned())
    };
    open().map_err(|why| image.problem(why))
}

/// Whether a frame reaches past its sheet. One that starts there is an error.
fn leaves_sheet(entry: &Entry, sheet: [usize; 2], path: &str) -> Result<bool, String> {
    let ([x, y], [width, height]) = (entry.corner, entry.packed_size());
    let slack = usize::from(entry.is_rounded);
    let leaves = x + width > sheet[0] + slack || y + height > sheet[1] + slack;
    if leaves && (x >= sheet[0] || y >= sheet[1]) {
        return Err(format!(
            "{width}x{height} px at ({x}, {y}), is outside {path}, which is {}x{}; \
             export the image and its description together",
            sheet[0], sheet[1]
        ));
    }
    Ok(leaves)
}

fn doubt_size(page: &Page, sheet: [usize; 2]) -> Option<String> {
    let [width, height] = page.size.filter(|&size| size != sheet)?;
    Some(format!(
        "the image is {}x{} px, but its description says {width}x{height}, so frames may be \
         cut from the wrong place; export the two together",
        sheet[0], sheet[1]
    ))
}

/// One warning for all the frames that lost something: each one's index, name, and whether it left the sheet.
fn doubt_clipped(clipped: &[(usize, Option<&str>, bool)]) -> Option<String> {
    let &(index, name, leaves_sheet) = clipped.first()?;
    let (past, remedy) = match leaves_sheet {
        true => ("the image", "export the image and its description together"),
        false => ("its untrimmed size", "give it more room, and export the atlas again"),
    };
    let others = match clipped.len() - 1 {
        0 => String::new(),
        more => format!(", as are {more} more"),
    };
    Some(format!("{} reaches past {past}, and is clipped{others}; {remedy}", label(index, name)))
}
