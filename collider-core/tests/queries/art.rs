//! Pictures to test on, drawn or random.

use collider_core::Mask;
use collider_core::generate::{Image, Options, Origin, Shape, SpriteBuf, sprite};
use fastrand::Rng;

/// Rows of pixels, true where solid.
#[derive(Clone)]
pub struct Picture(pub Vec<Vec<bool>>);

impl Picture {
    pub fn drawn(rows: &[&str]) -> Self {
        Self(rows.iter().map(|row| row.bytes().map(|pixel| pixel == b'#').collect()).collect())
    }

    pub fn from_fn(
        width: usize,
        height: usize,
        mut is_solid: impl FnMut(usize, usize) -> bool,
    ) -> Self {
        Self((0..height).map(|y| (0..width).map(|x| is_solid(x, y)).collect()).collect())
    }

    pub fn noise(rng: &mut Rng, width: usize, height: usize) -> Self {
        let density = [0.02, 0.2, 0.9][rng.usize(..3)];
        Self::from_fn(width, height, |_, _| rng.f32() < density)
    }

    pub fn size(&self) -> [usize; 2] {
        [self.0[0].len(), self.0.len()]
    }

    pub fn bake(&self, shapes: &[Shape], change: impl FnOnce(&mut Options)) -> SpriteBuf {
        let rgba: Vec<u8> =
            self.0.iter().flatten().flat_map(|&solid| [0, 0, 0, 255 * u8::from(solid)]).collect();
        let mut options = Options::default();
        (options.shapes, options.origin) = (shapes.to_vec(), Origin::TopLeft);
        change(&mut options);
        let [width, height] = self.size();
        sprite([Image::new(&rgba, width as _, height as _).unwrap()], &options).unwrap()
    }
}

pub fn mask(baked: &SpriteBuf) -> Mask<'_> {
    baked.as_sprite().frame(0).mask().unwrap()
}

pub fn between(rng: &mut Rng, least: f32, most: f32) -> f32 {
    least + (most - least) * rng.f32()
}
