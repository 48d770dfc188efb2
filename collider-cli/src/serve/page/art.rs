//! A sprite's frames, as pictures for the page.

use collider_build::__private::{self as build, Problem};
use collider_core::generate::{Image, Options};
use image::RgbaImage;
use serde::Serialize;

use super::hashed;
use crate::serve::{limits, picture};

#[derive(Default, Serialize)]
pub struct Art {
    /// Changes when the frames may have.
    key: String,
    /// Base64 PNGs, unless the page has them already.
    frames: Option<Vec<String>>,
    /// Whether no pixel is see-through, as in a photo.
    opaque: bool,
    tags: Vec<String>,
    #[serde(skip)]
    frame_names: Vec<String>,
}

impl Art {
    /// Also refuses a sprite that would cost too much to bake.
    pub fn read(input: &build::Art, known_key: Option<&str>) -> Result<Self, Problem> {
        let checked = input.contents.iter().try_for_each(|bytes| picture::check_size(bytes));
        checked.map_err(|message| Problem { path: input.source.path.clone(), message })?;

        let key = key(input);
        let frames = (known_key != Some(&key)).then(Vec::new);
        let mut art = Self { frames, key, opaque: true, ..Self::default() };
        let mut cost = Cost::default();
        let summary = input.frames(&mut |frame| {
            cost.add(frame.image, &input.settings.shapes)?;
            art.add(frame.image);
            art.frame_names.extend(frame.name.map(str::to_owned));
            Ok(())
        })?;
        art.tags = summary.tags.into_iter().map(|tag| tag.name).collect();
        Ok(art)
    }

    pub fn has_frames_called(&self, name: &str) -> bool {
        let is_range = name.chars().all(|c| c.is_ascii_digit() || c == '-');
        is_range || self.tags.iter().chain(&self.frame_names).any(|own| own == name)
    }

    fn add(&mut self, image: Image<'_>) {
        let rows = || (0..image.height()).map(|y| image.row(y));
        self.opaque = self.opaque && rows().flatten().all(|pixel| pixel[3] == u8::MAX);
        if let Some(frames) = &mut self.frames {
            let rgba = rows().collect::<Vec<_>>().concat().into_flattened();
            let copy = RgbaImage::from_raw(image.width() as u32, image.height() as u32, rgba);
            // An atlas may have a frame of no size, which a PNG cannot.
            let copy = copy.filter(|copy| !copy.is_empty()).unwrap_or_else(|| RgbaImage::new(1, 1));
            frames.push(picture::base64_png(&copy));
        }
    }
}

/// Refuses what [`Art::read`] would, and makes no pictures.
pub fn check_cost(input: &build::Art) -> Result<(), Problem> {
    Art::read(input, Some(&key(input))).map(drop)
}

fn key(input: &build::Art) -> String {
    let mut layout = input.settings.layout();
    // It decides only whether a cut is refused.
    layout.threshold = 0;
    hashed((&input.contents, format!("{layout:?}")))
}

#[derive(Default)]
struct Cost {
    frames: usize,
    pixels: f64,
}

impl Cost {
    fn add(&mut self, image: Image<'_>, options: &Options) -> Result<(), String> {
        let (scale, dilate) = (options.scale, options.dilate);
        let side = |length: usize| length as f64 * scale.max(1.0) + 2.0 * dilate.max(0.0);
        self.frames += 1;
        self.pixels += side(image.width()) * side(image.height());
        if self.frames <= limits::FRAMES && self.pixels <= limits::PIXELS as f64 {
            return Ok(());
        }
        Err(format!(
            "is over the page's limit of {} frames or {} pixels; use larger frames, lower scale or \
             dilate, or look at it with --debug",
            limits::FRAMES,
            limits::PIXELS
        ))
    }
}
