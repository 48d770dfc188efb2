//! Owned RGBA pixels, and the way to them from what a decoder gives.
//!
//! The loops index slices under `while`, which stays cheap in an unoptimised build script.

use collider_core::generate::Image;

/// Red, green, blue and alpha bytes, top row first.
#[derive(Clone, Default)]
pub struct Picture {
    pub rgba: Vec<u8>,
    pub width: usize,
    pub height: usize,
}

impl Picture {
    /// A picture with every pixel clear.
    pub fn clear(width: usize, height: usize) -> Self {
        Self { rgba: vec![0; width * height * 4], width, height }
    }

    /// Takes one byte per channel of grey, grey and alpha, RGB or RGBA, from the start of `samples`.
    pub fn from_samples(
        mut samples: Vec<u8>,
        channels: usize,
        width: usize,
        height: usize,
    ) -> Self {
        samples.resize(width * height * 4, 0);
        samples.shrink_to_fit();
        if channels < 4 {
            widen(&mut samples, channels);
        }
        Self { rgba: samples, width, height }
    }

    pub fn image(&self) -> Image<'_> {
        Image::new(&self.rgba, self.width, self.height).expect("four bytes for each pixel")
    }

    /// The part of row `y` that starts at `x` and is `width` pixels long.
    pub fn span(&mut self, x: usize, y: usize, width: usize) -> &mut [[u8; 4]] {
        let start = (y * self.width + x) * 4;
        self.rgba[start..start + width * 4].as_chunks_mut().0
    }

    /// Replaces the pixels under `image`, which must fit.
    pub fn paste(&mut self, image: Image<'_>, left: usize, top: usize) {
        for y in 0..image.height() {
            self.span(left, top + y, image.width()).copy_from_slice(image.row(y));
        }
    }
}

impl From<Image<'_>> for Picture {
    fn from(image: Image<'_>) -> Self {
        let mut picture = Self::clear(image.width(), image.height());
        picture.paste(image, 0, 0);
        picture
    }
}

/// Spreads narrower pixels over the whole buffer, last first so that none is overwritten unread.
fn widen(samples: &mut [u8], channels: usize) {
    let mut to = samples.len();
    let mut from = to / 4 * channels;
    while to > 0 {
        to -= 4;
        from -= channels;
        let first = samples[from];
        let (green, blue, alpha) = match channels {
            1 => (first, first, 255),
            2 => (first, first, samples[from + 1]),
            _ => (samples[from + 1], samples[from + 2], 255),
        };
        samples[to] = first;
        samples[to + 1] = green;
        samples[to + 2] = blue;
        samples[to + 3] = alpha;
    }
}
