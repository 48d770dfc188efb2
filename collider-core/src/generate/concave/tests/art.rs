//! Seeded masks of the kinds that trouble a tracer: noise, blobs, thin strokes and blocks.

use crate::model::bitmap::Bitmap;

pub struct Dice(pub u64);

impl Dice {
    /// A number from 0 up to `count`.
    pub fn roll(&mut self, count: usize) -> usize {
        self.0 = self.0.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        let mixed = (self.0 ^ self.0 >> 29).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        (mixed >> 33) as usize % count
    }

    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.roll(choices.len())]
    }
}

pub fn paint(width: usize, height: usize, mut solid: impl FnMut(i32, i32) -> bool) -> Bitmap {
    let mut bitmap = Bitmap::new(width, height);
    for y in 0..height {
        (0..width).filter(|&x| solid(x as i32, y as i32)).for_each(|x| bitmap.fill(y, x..x + 1));
    }
    bitmap
}

/// A few strokes that add, erase or invert, with some noise over them.
pub fn random(dice: &mut Dice, largest: usize) -> Bitmap {
    let (width, height) = (1 + dice.roll(largest), 1 + dice.roll(largest));
    let strokes: Vec<_> = (0..dice.roll(9)).map(|_| Stroke::new(dice, width, height)).collect();
    let percent = if strokes.is_empty() { dice.roll(100) } else { dice.pick(&[0, 0, 0, 1, 4, 15]) };
    paint(width, height, |x, y| {
        let drawn = strokes.iter().fold(false, |solid, stroke| stroke.over(solid, x, y));
        drawn != (dice.roll(100) < percent)
    })
}

struct Stroke {
    shape: usize,
    ink: usize,
    centre: [i32; 2],
    size: [i32; 2],
    slope: [i32; 2],
    thickness: i32,
}

impl Stroke {
    fn new(dice: &mut Dice, width: usize, height: usize) -> Self {
        Self {
            shape: dice.roll(5),
            ink: dice.roll(5),
            centre: [width, height].map(|side| dice.roll(side) as i32),
            size: [width, height].map(|side| 1 + dice.roll(side.div_ceil(2)) as i32),
            slope: [1 + dice.roll(12) as i32, dice.roll(25) as i32 - 12],
            thickness: dice.pick(&[1, 1, 2, 3]),
        }
    }

    fn over(&self, solid: bool, x: i32, y: i32) -> bool {
        let (x, y, [wide, tall]) = (x - self.centre[0], y - self.centre[1], self.size);
        let across = (x * self.slope[0] + y * self.slope[1])
            .div_euclid(self.slope[0].max(self.slope[1].abs()));
        let in_box = x.abs() <= wide && y.abs() <= tall;
        let is_hit = match self.shape {
            0 => in_box,
            1 => (x * tall).pow(2) + (y * wide).pow(2) <= (wide * tall).pow(2),
            2 => (wide..wide + self.thickness).contains(&(x * x + y * y).isqrt()),
            3 => (0..self.thickness).contains(&across),
            _ => in_box && across.rem_euclid(self.thickness + 2) == 0,
        };
        match (is_hit, self.ink) {
            (false, _) => solid,
            (true, 0) => false,
            (true, 1) => !solid,
            (true, _) => true,
        }
    }
}
