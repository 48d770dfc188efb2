//! Composites an animation. GIF, APNG and WebP all store each frame as a subframe to draw on the last.

use std::ops::Range;

use crate::decode::file::format::Format;
use crate::decode::frames::picture::Picture;
use crate::decode::frames::reel::Reel;

/// What becomes of a subframe's rectangle once its frame has been shown.
#[derive(Clone, Copy)]
pub enum Disposal {
    Keep,
    /// Made transparent: like browsers, this ignores a file's background colour.
    Clear,
    /// Put back as it was before the subframe.
    Restore,
}

/// One stored frame.
pub struct Subframe {
    pub picture: Picture,
    pub left: usize,
    pub top: usize,
    /// Whether it is drawn over what is there, rather than in its place.
    pub blend: bool,
    pub disposal: Disposal,
    pub milliseconds: u32,
}

/// An animation that is within the limits. `decode` is given the index of each subframe in turn.
///
/// It holds the canvas and one subframe, and no more, since each may take a gibibyte.
pub fn animation<'a>(
    format: Format,
    size: [usize; 2],
    frames: usize,
    mut decode: impl FnMut(usize) -> Result<Subframe, String> + 'a,
) -> Reel<'a> {
    let (mut drawn, mut undo) = (0, None);
    Reel::new(size, frames, move |index, canvas| {
        if index != drawn {
            return Err(
                "cannot be played in the order of the art's sheet; save it as a sheet".into()
            );
        }
        match undo.take() {
            _ if index == 0 => *canvas = Picture::clear(size[0], size[1]),
            Some(Undo::Clear(area)) => area.rows().for_each(|y| area.row(canvas, y).fill([0; 4])),
            Some(Undo::Restore(area, mut below)) => area.rows().for_each(|y| {
                area.row(canvas, y).copy_from_slice(below.span(0, y, area.width));
            }),
            None => {}
        }
        let subframe = format.guard(|| decode(index))?;
        let milliseconds = subframe.milliseconds;
        (drawn, undo) = (drawn + 1, draw(subframe, canvas));
        Ok(Some(milliseconds))
    })
}

/// The part of a subframe that is on the canvas.
#[derive(Clone, Copy)]
struct Area {
    left: usize,
    top: usize,
    width: usize,
    height: usize,
}

impl Area {
    fn rows(self) -> Range<usize> {
        0..self.height
    }

    fn row(self, canvas: &mut Picture, y: usize) -> &mut [[u8; 4]] {
        canvas.span(self.left, self.top + y, self.width)
    }
}

/// What is to be done before the next subframe is drawn.
enum Undo {
    Clear(Area),
    /// With the pixels that were there.
    Restore(Area, Picture),
}

fn draw(subframe: Subframe, canvas: &mut Picture) -> Option<Undo> {
    let Subframe { mut picture, disposal, .. } = subframe;
    let (left, top) = (subframe.left.min(canvas.width), subframe.top.min(canvas.height));
    let width = picture.width.min(canvas.width - left);
    let area = Area { left, top, width, height: picture.height.min(canvas.height - top) };
    let mut above = vec![[0; 4]; width];
    for y in area.rows() {
        // Each row of the subframe makes way for what it covers, which costs no second picture.
        let (own, below) = (picture.span(0, y, width), area.row(canvas, y));
        above.copy_from_slice(own);
        own.copy_from_slice(below);
        if subframe.blend { blend(&above, below) } else { below.copy_from_slice(&above) }
    }
    match disposal {
        Disposal::Keep => None,
        Disposal::Clear => Some(Undo::Clear(area)),
        Disposal::Restore => Some(Undo::Restore(area, picture)),
    }
}

fn blend(above: &[[u8; 4]], below: &mut [[u8; 4]]) {
    let mut x = 0;
    while x < above.len() {
        match above[x][3] {
            0 => {}
            255 => below[x] = above[x],
            _ => below[x] = over(above[x], below[x]),
        }
        x += 1;
    }
}

/// Porter and Duff's "over", for colours that are not premultiplied. `above` is not clear.
fn over(above: [u8; 4], below: [u8; 4]) -> [u8; 4] {
    let upper = u32::from(above[3]) * 255;
    let lower = u32::from(below[3]) * u32::from(255 - above[3]);
    let total = upper + lower;
    let mix = |channel: usize| {
        (u32::from(above[channel]) * upper + u32::from(below[channel]) * lower + total / 2) / total
    };
    [mix(0) as u8, mix(1) as u8, mix(2) as u8, ((total + 127) / 255) as u8]
}
