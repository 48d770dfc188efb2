//! Composites one frame, by writing it as a file of plain layers for `ah-asefile`.

use std::borrow::Cow;
use std::ops::Range;

use ah_asefile::AsepriteFile;

use super::cel::{Cel, Kind};
use super::damaged;
use super::document::{CEL, Cels, Document, FRAME_MAGIC, HEADER_BYTES, LAYER, PALETTE};
use super::layers::Layer;
use crate::decode::format::Format;
use crate::decode::limits::{MAX_PICTURE_PIXELS, MAX_PIXELS, area};
use crate::decode::picture::Picture;

/// `ah-asefile` copies what it is given several times, so a large frame goes to it in bands of about this many pixels.
const BAND_PIXELS: u64 = if cfg!(test) { 4 } else { 1 << 22 };

/// What is drawn of a file.
pub struct Choice {
    /// Of each layer. It is 0 for those left out.
    pub opacities: Vec<u8>,
    /// Whether a cel's own opacity counts.
    pub fades_cels: bool,
}

/// Checks the pixels of all the cels to be drawn, which can far outnumber those of the frames.
///
/// Returns the most that are in memory together: the tile sets, and the cels of one frame.
pub fn check_work(document: &Document<'_>, opacities: &[u8]) -> Result<u64, String> {
    let tiles =
        document.tilesets.values().map(|tileset| tileset.area()).fold(0, u64::saturating_add);
    let (mut total, mut most) = (tiles, tiles);
    for frame in &document.frames {
        let pixels = drawn(frame, opacities).into_iter().map(|(_, cel)| match cel.kind {
            Kind::Map(_) => area(cel.size) + area(document.timeline.size),
            Kind::Raw | Kind::Compressed => area(cel.size),
        });
        let pixels: u64 = pixels.sum();
        (total, most) = (total.saturating_add(pixels), most.max(tiles.saturating_add(pixels)));
    }
    if total > MAX_PIXELS || most > MAX_PICTURE_PIXELS {
        return Err(format!(
            "its layers hold {total} pixels, over the limit of {MAX_PIXELS} a file or \
             {MAX_PICTURE_PIXELS} a frame; merge layers, or split the file"
        ));
    }
    Ok(most)
}

pub fn frame(
    document: &Document<'_>,
    frame: &Cels<'_>,
    choice: &Choice,
) -> Result<Picture, String> {
    let mut cels = Vec::new();
    for (layer, mut cel) in drawn(frame, &choice.opacities) {
        cel.opacity = if choice.fades_cels { cel.opacity } else { 255 };
        let (cel, pixels) = plain(document, &document.layers[layer], cel)?;
        cels.push((layer, cel, pixels));
    }
    let [width, height] = document.timeline.size;
    let held =
        cels.iter().map(|(_, cel, _)| area(cel.size)).sum::<u64>().max(area([width, height]));
    let rows = height.div_ceil(held.div_ceil(BAND_PIXELS) as usize);
    let mut rgba = Vec::with_capacity(width * height * 4);
    for top in (0..height).step_by(rows) {
        let band = top..height.min(top + rows);
        let mut file = OneFrame::new(document.header, band.len());
        if document.pixel_bytes == 1 {
            file.add_palette(&document.palette);
        }
        let parts = cels
            .iter()
            .filter_map(|(layer, cel, pixels)| Some((*layer, within(*cel, pixels, &band)?)));
        for (index, (layer, (cel, pixels))) in (0..=u16::MAX).zip(parts) {
            file.add_layer(&document.layers[layer], choice.opacities[layer]);
            file.add_cel(index, &cel, pixels);
        }
        Format::Aseprite.guard(|| {
            let file = AsepriteFile::read(&file.finish()[..])
                .map_err(|error| Format::Aseprite.rejected(error))?;
            rgba.extend_from_slice(file.frame(0).image().as_raw());
            Ok(())
        })?;
    }
    Ok(Picture { rgba, width, height })
}

/// The rows of an image cel that are in a band, placed from the band's top.
fn within<'a, 'p>(
    mut cel: Cel<'a>,
    pixels: &'p [u8],
    band: &Range<usize>,
) -> Option<(Cel<'a>, &'p [u8])> {
    let top = isize::from(cel.corner[1]);
    let row = |y: usize| y.saturating_add_signed(-top).min(cel.size[1]);
    let (start, end) = (row(band.start), row(band.end));
    let row_bytes = pixels.len().checked_div(cel.size[1]).filter(|_| start < end)?;
    (cel.corner[1], cel.size[1]) = ((top - band.start as isize).max(0) as i16, end - start);
    Some((cel, &pixels[start * row_bytes..end * row_bytes]))
}

/// The layer and cel of each thing to draw, from back to front.
fn drawn<'a>(frame: &Cels<'a>, opacities: &[u8]) -> Vec<(usize, Cel<'a>)> {
    let cels = frame.iter().map(|(&layer, &cel)| (layer, cel));
    let mut cels = Vec::from_iter(cels.filter(|&(layer, _)| opacities[layer] > 0));
    cels.sort_by_key(|&(layer, cel)| (layer as i32 + i32::from(cel.z_index), cel.z_index));
    cels
}

/// The cel as an image, with its pixels.
fn plain<'a>(
    document: &Document<'a>,
    layer: &Layer,
    mut cel: Cel<'a>,
) -> Result<(Cel<'a>, Cow<'a, [u8]>), String> {
    let Kind::Map(bits) = cel.kind else { return Ok((cel, cel.items(document.pixel_bytes)?)) };
    let tileset = layer.tileset.and_then(|number| document.tilesets.get(&number));
    let tileset = tileset.ok_or_else(|| damaged("a tile map has no tile set"))?;
    let clear = match document.pixel_bytes {
        1 => vec![document.clear_index],
        bytes => vec![0; bytes],
    };
    let pixels = cel.draw_map(bits, tileset, document.timeline.size, &clear)?;

    Ok((cel, Cow::Owned(pixels)))
}

/// An Aseprite file being written.
struct OneFrame {
    bytes: Vec<u8>,
    chunks: u32,
}

impl OneFrame {
    fn new(header: &[u8], height: usize) -> Self {
        let mut bytes = [header, &[0; 4], &FRAME_MAGIC.to_le_bytes(), &[0; 10]].concat();
        let (frame_count, canvas_height, pixel_shape) = (6..8, 10..12, 34..36);
        bytes[canvas_height].copy_from_slice(&(height as u16).to_le_bytes());
        bytes[frame_count].copy_from_slice(&1_u16.to_le_bytes());
        // Sheets are exported pixel for pixel, however wide the editor shows a pixel.
        bytes[pixel_shape].fill(1);
        Self { bytes, chunks: 0 }
    }

    fn add_palette(&mut self, colors: &[[u8; 4]; 256]) {
        let size_first_last = [256, 0, 255].map(u32::to_le_bytes);
        let entries = colors.map(|[red, green, blue, alpha]| [0, 0, red, green, blue, alpha]);
        self.add(PALETTE, &[size_first_last.as_flattened(), &[0; 8], entries.as_flattened()]);
    }

    /// A visible image layer, in no group and with no name.
    fn add_layer(&mut self, layer: &Layer, opacity: u8) {
        let flags = layer.plain_flags().to_le_bytes();
        self.add(LAYER, &[&flags, &[0; 8], &layer.blend_mode.to_le_bytes(), &[opacity], &[0; 5]]);
    }

    /// An uncompressed cel.
    fn add_cel(&mut self, layer: u16, cel: &Cel<'_>, pixels: &[u8]) {
        let corner = cel.corner.map(i16::to_le_bytes);
        let size = cel.size.map(|side| (side as u16).to_le_bytes());
        let (corner, size) = (corner.as_flattened(), size.as_flattened());
        self.add(CEL, &[&layer.to_le_bytes(), corner, &[cel.opacity], &[0; 9], size, pixels]);
    }

    fn add(&mut self, kind: u16, fields: &[&[u8]]) {
        let length = 6 + fields.iter().map(|field| field.len()).sum::<usize>();
        self.bytes.extend((length as u32).to_le_bytes());
        self.bytes.extend(kind.to_le_bytes());
        fields.iter().for_each(|field| self.bytes.extend_from_slice(field));
        self.chunks += 1;
    }

    fn finish(mut self) -> Vec<u8> {
        let frame = &mut self.bytes[HEADER_BYTES..];
        let length = frame.len() as u32;
        frame[..4].copy_from_slice(&length.to_le_bytes());
        frame[12..16].copy_from_slice(&self.chunks.to_le_bytes());
        self.bytes
    }
}
