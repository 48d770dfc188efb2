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
        match channels {
            1 => widen::<1>(&mut samples),
            2 => widen::<2>(&mut samples),
            3 => widen::<3>(&mut samples),
            _ => {}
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
///
/// Each block is copied aside first, so that the compiler sees no overlap and can widen several pixels at once.
fn widen<const CHANNELS: usize>(samples: &mut [u8]) {
    const BLOCK: usize = 1024;
    let (mut block, count) = ([[0; CHANNELS]; BLOCK], samples.len() / 4);
    for start in (0..count).step_by(BLOCK).rev() {
        let end = count.min(start + BLOCK);
        let narrow = &mut block[..end - start];
        narrow.copy_from_slice(&samples.as_chunks().0[start..end]);
        let (wide, mut x) = (&mut samples.as_chunks_mut().0[start..end], 0);
        while x < wide.len() {
            let pixel: &[u8] = &narrow[x];
            wide[x] = match *pixel {
                [grey] => [grey, grey, grey, 255],
                [grey, alpha] => [grey, grey, grey, alpha],
                _ => [pixel[0], pixel[1], pixel[2], 255],
            };
            x += 1;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn narrow_pixels_become_rgba_across_blocks() {
        let (width, height) = (51, 43);
        for channels in 1..=4 {
            let samples = Vec::from_iter((0..width * height * channels).map(|at| (at % 251) as u8));
            let rgba = samples.chunks(channels).flat_map(|pixel| {
                let colour =
                    if channels < 3 { [pixel[0]; 3] } else { [pixel[0], pixel[1], pixel[2]] };
                colour.into_iter().chain([if channels % 2 == 0 {
                    pixel[channels - 1]
                } else {
                    255
                }])
            });
            let expected = Vec::from_iter(rgba);
            assert!(Picture::from_samples(samples, channels, width, height).rgba == expected);
        }
    }
}
