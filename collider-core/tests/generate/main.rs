//! Run-time generation through the public API: hulls, placement, and the options that act on the mask.

mod bodies;
mod fitted;
mod frames;
mod hulls;
mod options;
mod typed;

use collider_core::Vec2;
use collider_core::generate::{self, Image, Options, Origin, SpriteBuf};

/// One frame's alpha, row by row.
#[derive(Clone, Debug)]
struct Art {
    width: usize,
    alpha: Vec<u8>,
}

impl Art {
    /// `#` is opaque.
    fn drawn(rows: &[&str]) -> Self {
        Self {
            width: rows[0].len(),
            alpha: rows.concat().bytes().map(|pixel| if pixel == b'#' { 255 } else { 0 }).collect(),
        }
    }

    fn height(&self) -> usize {
        self.alpha.len() / self.width
    }
}

/// Options in plain pixel space, with changes.
fn options(change: impl FnOnce(&mut Options)) -> Options {
    let mut options = Options::default();
    options.origin = Origin::TopLeft;
    change(&mut options);
    options
}

fn try_bake(frames: &[Art], options: &Options) -> Result<SpriteBuf, generate::Error> {
    // White, so that reading any channel but alpha would show.
    let rgba: Vec<Vec<u8>> = frames
        .iter()
        .map(|art| art.alpha.iter().flat_map(|&alpha| [255, 255, 255, alpha]).collect())
        .collect();
    let images = frames
        .iter()
        .zip(&rgba)
        .map(|(art, rgba)| Image::new(rgba, art.width, art.height()).unwrap());
    generate::sprite(images, options)
}

fn hull(art: &Art, options: &Options) -> Vec<[f64; 2]> {
    let sprite = try_bake(std::slice::from_ref(art), options).unwrap();
    sprite.as_sprite().frame(0).hull().iter().map(|&Vec2 { x, y }| [x.into(), y.into()]).collect()
}
