//! Composites an animation. GIF, APNG and WebP all store each frame as a patch on the last.

use super::picture::Picture;

/// What becomes of a patch's rectangle once its frame has been shown.
#[derive(Clone, Copy)]
pub enum Disposal {
    Keep,
    /// Made transparent: like browsers, this ignores a file's background colour.
    Clear,
    /// Put back as it was before the patch.
    Restore,
}

/// One stored frame.
pub struct Patch {
    pub picture: Picture,
    pub left: usize,
    pub top: usize,
    /// Whether it is drawn over what is there, rather than in its place.
    pub blend: bool,
    pub disposal: Disposal,
    pub milliseconds: u32,
}

/// What the next patch is drawn on.
pub struct Canvas(Picture);

impl Canvas {
    pub fn new(width: usize, height: usize) -> Self {
        Self(Picture::clear(width, height))
    }

    /// The frame that `patch` makes. Any part of it beyond the canvas is not shown.
    pub fn show(&mut self, patch: &Patch) -> Picture {
        let (left, top) = (patch.left.min(self.0.width), patch.top.min(self.0.height));
        let width = patch.picture.width.min(self.0.width - left);
        let height = patch.picture.height.min(self.0.height - top);
        let visible = patch.picture.image().crop(0, 0, width, height).expect("within the patch");

        let mut frame = self.0.clone();
        if patch.blend {
            (0..height).for_each(|y| blend(visible.row(y), frame.span(left, top + y, width)));
        } else {
            frame.paste(visible, left, top);
        }
        match patch.disposal {
            Disposal::Keep => self.0.rgba.copy_from_slice(&frame.rgba),
            Disposal::Clear => self.0.paste(Picture::clear(width, height).image(), left, top),
            Disposal::Restore => {}
        }
        frame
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
