//! Composites one frame from its cels.

use std::borrow::Cow;

use super::blend::{Mode, times};
use super::cel::{Cel, Kind};
use super::damaged;
use super::document::{Cels, Document, Palette};
use super::layers::Layer;
use crate::decode::frames::picture::Picture;
use crate::decode::limits::{MAX_PICTURE_PIXELS, MAX_PIXELS, area};

/// What is drawn of a file.
pub struct Choice {
    /// Of each layer. It is 0 for those left out.
    pub opacities: Vec<u8>,
    /// Whether a cel's own opacity counts.
    pub fades_cels: bool,
}

/// Checks the pixels of all the cels to be drawn, which can far outnumber those of the frames.
///
/// Returns at least the most that are in memory together: the tile sets, and the cels of one frame.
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
    let [width, height] = document.timeline.size;
    let mut canvas = Picture::clear(width, height);
    for (index, cel) in drawn(frame, &choice.opacities) {
        let layer = &document.layers[index];
        let own = if choice.fades_cels { cel.opacity } else { 255 };
        let opacity = times(choice.opacities[index].into(), own.into()) as u8;
        let mode = Mode::numbered(layer.blend_mode)
            .ok_or_else(|| damaged("a layer has an unknown blend mode"))?;
        let (cel, pixels) = plain(document, layer, cel)?;
        let mut palette = document.palette;
        if !layer.is_background {
            palette[usize::from(document.clear_index)] = None;
        }

        // On each axis, the cel's first pixel that is on the canvas, where that lands, and how many follow.
        let [(left, x, columns), (top, y, rows)] = [0, 1].map(|axis| {
            let corner = isize::from(cel.corner[axis]);
            let (skipped, at) = ((-corner).max(0) as usize, corner.max(0) as usize);
            let room = document.timeline.size[axis].saturating_sub(at);
            (skipped, at, cel.size[axis].saturating_sub(skipped).min(room))
        });
        for row in (0..rows).filter(|_| columns > 0) {
            let start = ((top + row) * cel.size[0] + left) * document.pixel_bytes;
            let stored = &pixels[start..start + columns * document.pixel_bytes];
            let row = canvas.span(x, y + row, columns);
            match document.pixel_bytes {
                1 => copy_indexed_row(row, stored, &palette),
                _ => lay_row(row, stored, mode, opacity),
            }
        }
    }
    Ok(canvas)
}

/// An indexed export copies indices, so a colour replaces the one below whatever its alpha.
fn copy_indexed_row(row: &mut [[u8; 4]], indices: &[u8], palette: &Palette) {
    let mut x = 0;
    while x < row.len() {
        if let Some(colour) = palette[indices[x] as usize] {
            row[x] = colour;
        }
        x += 1;
    }
}

/// `stored` has two or four bytes for each pixel of the row. A `while` stays cheap in an unoptimised build script.
fn lay_row(row: &mut [[u8; 4]], stored: &[u8], mode: Mode, opacity: u8) {
    let (count, mut x) = (row.len(), 0);
    let pixel_bytes = stored.len() / count;
    while x < count {
        let at = x * pixel_bytes;
        let above = match pixel_bytes {
            2 => [stored[at], stored[at], stored[at], stored[at + 1]],
            _ => [stored[at], stored[at + 1], stored[at + 2], stored[at + 3]],
        };
        if row[x][3] == 0 && opacity == 255 {
            row[x] = above;
        } else if above[3] != 0 {
            row[x] = mode.lay(row[x], above, opacity);
        }
        x += 1;
    }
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
