//! An uploaded drawing, scaled and sorted into colours as Boardmesh does it.

use collider_build::__private::Art;
use collider_core::__private::{Component, Components, Palette};
use collider_core::Color;
use collider_core::generate::{Image, Options, Solid};
use image::{ImageFormat, Rgba, RgbaImage};
use serde::Serialize;

use crate::serve::form::Form;
use crate::serve::picture;
use crate::serve::reply::Fault;

const MAX_HEIGHT: usize = 1080;
/// The least alpha of a pixel that is there at all, as in the palette's own rule.
const LEAST_ALPHA: u8 = 10;

/// Each value is the class of its pixels, where 0 is empty space.
#[derive(Clone, Copy, Serialize)]
pub enum Paint {
    Black = 1,
    Red,
    Green,
    Blue,
    White,
}

impl Paint {
    const ALL: [Self; 5] = [Self::Black, Self::Red, Self::Green, Self::Blue, Self::White];

    fn of(ink: Option<Color>) -> Self {
        match ink {
            None => Self::White,
            Some(Color::Red) => Self::Red,
            Some(Color::Green) => Self::Green,
            Some(Color::Blue) => Self::Blue,
            Some(_) => Self::Black,
        }
    }

    pub fn rgba(self) -> Rgba<u8> {
        Rgba(match self {
            Self::Black => [0, 0, 0, 255],
            Self::Red => [255, 0, 0, 255],
            Self::Green => [0, 255, 0, 255],
            Self::Blue => [0, 0, 255, 255],
            Self::White => [255; 4],
        })
    }
}

pub struct Drawing {
    pub pixels: RgbaImage,
    palette: Palette,
}

impl Drawing {
    /// The form's `image`, known by its content. Of an animated PNG, the first frame.
    pub fn read(form: &Form) -> Result<Self, Fault> {
        let missing = "the form has no picture; send a PNG or JPEG file under the key `image`";
        let bytes = &form.field("image").ok_or_else(|| Fault::bad_request(missing))?.bytes;
        if !matches!(image::guess_format(bytes), Ok(ImageFormat::Png | ImageFormat::Jpeg)) {
            return Err(Fault::bad_request("image: is not a PNG or JPEG file; export it as one"));
        }
        picture::check_size(bytes).map_err(|why| Fault::too_large(format!("image: {why}")))?;

        let mut art = Art::upload("image", bytes, Default::default())?;
        art.settings.shapes.solid = Solid::Ink;
        let mut first = None;
        let read = art.frames(&mut |frame| {
            first = Some(no_taller_than_allowed(frame.image));
            Err("one frame is enough".into())
        });
        let pixels = first.ok_or_else(|| read.expect_err("a sound file has a frame"))?;
        Ok(Self { palette: Palette::new(picture::borrow(&pixels), false), pixels })
    }

    fn paint(&self, x: u32, y: u32) -> Paint {
        Paint::of(self.palette.get(x as usize, y as usize))
    }

    /// Every patch of one colour, however small.
    pub fn patches(&self, join_inks: bool, allow_white: bool) -> Components {
        let class = |(x, y, rgba): (u32, u32, &Rgba<u8>)| match self.paint(x, y) {
            Paint::White if allow_white && rgba[3] >= LEAST_ALPHA => Paint::White as u8,
            Paint::White => 0,
            _ if join_inks => Paint::Black as u8,
            ink => ink as u8,
        };
        let classes: Vec<_> = self.pixels.enumerate_pixels().map(class).collect();
        Components::of_classes(&classes, self.pixels.width() as usize)
    }

    pub fn commonest_paint(&self, region: Component<'_>) -> Paint {
        let mut counts = [0_usize; Paint::ALL.len() + 1];
        pixels(region).for_each(|[x, y]| counts[self.paint(x, y) as usize] += 1);
        Paint::ALL.into_iter().max_by_key(|&paint| counts[paint as usize]).expect("there are five")
    }
}

/// The patches that are large enough to count.
pub fn regions(patches: &Components) -> impl Iterator<Item = Component<'_>> {
    let least = Options::default().min_region_area;
    patches.iter().filter(move |patch| patch.pixels() >= least)
}

pub fn pixels(region: Component<'_>) -> impl Iterator<Item = [u32; 2]> {
    region.runs().flat_map(|(y, columns)| columns.map(move |x| [x as u32, y as u32]))
}

/// Takes the nearest pixel, since a blend of two inks could be a third colour.
fn no_taller_than_allowed(image: Image<'_>) -> RgbaImage {
    let height = image.height().min(MAX_HEIGHT);
    let width = ((image.width() * height + image.height() / 2) / image.height()).max(1);
    let nearest = |at: u32, old: usize, new: usize| (2 * at as usize + 1) * old / (2 * new);
    RgbaImage::from_fn(width as u32, height as u32, |x, y| {
        Rgba(image.row(nearest(y, image.height(), height))[nearest(x, image.width(), width)])
    })
}
