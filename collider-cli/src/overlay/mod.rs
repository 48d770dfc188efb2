//! The `--debug` picture: every frame's art, enlarged, with its shapes drawn over it.

pub mod level;
pub mod level_art;
pub mod shapes;
mod sheet;

use std::io::Cursor;

use collider_build::__private::{Art, Problem};
use collider_core::Sprite;
use collider_core::generate::Image;
use image::{ExtendedColorType, ImageFormat};
use sheet::{Cell, Sheet};
use tiny_skia::Pixmap;

pub const ENDING: &str = "collider-debug.png";

/// The two greys of the chequered ground behind clear pixels, and the side of its squares.
const GROUND: [u32; 2] = [52, 62];
const SQUARE: usize = 16;

/// Reads the frames twice, first for their sizes, so that no more than one is ever held.
pub fn png(art: &Art, sprite: Sprite<'_>) -> Result<Vec<u8>, Problem> {
    let refuse = |message: String| Problem { path: art.source.path.clone(), message };
    let mut sizes = Vec::new();
    art.frames(&mut |frame| {
        sizes.push([frame.image.width(), frame.image.height()]);
        Ok(())
    })?;
    let stored_size =
        image::ImageReader::new(Cursor::new(&art.contents[0])).with_guessed_format().ok();
    let stored_size = stored_size.and_then(|reader| reader.into_dimensions().ok());
    let sheet =
        Sheet::new(&sizes, stored_size.map(|(width, height)| [width as usize, height as usize]));
    let mut canvas = sheet
        .and_then(|sheet| Some((Pixmap::new(sheet.width as u32, sheet.height as u32)?, sheet)));
    let (canvas, sheet) = canvas
        .as_mut()
        .ok_or_else(|| refuse("is too large for a picture; leave out --debug".into()))?;

    draw_ground(canvas);
    let mut cells = sheet.cells.iter();
    art.frames(&mut |frame| {
        cells.next().into_iter().for_each(|cell| draw_art(canvas, frame.image, cell, sheet.zoom));
        Ok(())
    })?;
    for (frame, cell) in sprite.frames().zip(&sheet.cells) {
        shapes::draw(canvas, sprite, frame, cell);
    }
    encode(canvas).map_err(refuse)
}

pub fn encode(canvas: &Pixmap) -> Result<Vec<u8>, String> {
    // The canvas is opaque, so its premultiplied bytes are plain RGBA.
    let mut png = Cursor::new(Vec::new());
    image::write_buffer_with_format(
        &mut png,
        canvas.data(),
        canvas.width(),
        canvas.height(),
        ExtendedColorType::Rgba8,
        ImageFormat::Png,
    )
    .map_err(|error| format!("its picture cannot be encoded ({error}); leave out --debug"))?;
    Ok(png.into_inner())
}

fn rows(canvas: &mut Pixmap) -> impl Iterator<Item = &mut [[u8; 4]]> {
    let width = canvas.width() as usize;
    canvas.data_mut().as_chunks_mut().0.chunks_mut(width)
}

fn draw_ground(canvas: &mut Pixmap) {
    for (y, row) in rows(canvas).enumerate() {
        for (column, square) in row.chunks_mut(SQUARE).enumerate() {
            let grey = GROUND[(column + y / SQUARE) % 2] as u8;
            square.fill([grey, grey, grey, 255]);
        }
    }
}

fn draw_art(canvas: &mut Pixmap, art: Image<'_>, cell: &Cell, zoom: usize) {
    for (y, row) in rows(canvas).skip(cell.top).take(cell.height).enumerate() {
        for (block, pixel) in row[cell.left..].chunks_mut(zoom).zip(art.row(y / zoom)) {
            let alpha = u32::from(pixel[3]);
            let over = |channel: usize| {
                ((u32::from(pixel[channel]) * alpha + u32::from(block[0][channel]) * (255 - alpha))
                    / 255) as u8
            };
            block.fill([over(0), over(1), over(2), 255]);
        }
    }
}
