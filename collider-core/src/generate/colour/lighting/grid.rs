//! A rectangle of values: one for each pixel, or for each square cell of pixels.

use alloc::{vec, vec::Vec};

#[derive(Clone)]
pub(super) struct Grid<T> {
    pub(super) values: Vec<T>,
    pub(super) width: usize,
    pub(super) height: usize,
}

impl<T: Copy> Grid<T> {
    pub(super) fn filled(width: usize, height: usize, value: T) -> Self {
        Self { values: vec![value; width * height], width, height }
    }

    pub(super) fn row(&self, y: usize) -> &[T] {
        &self.values[y * self.width..(y + 1) * self.width]
    }

    pub(super) fn row_mut(&mut self, y: usize) -> &mut [T] {
        &mut self.values[y * self.width..(y + 1) * self.width]
    }

    /// Folds the square of values within `radius` of each one, repeating the border outward.
    /// The result is larger by `margin` on each side, or smaller if that is negative.
    pub(super) fn filtered(&self, radius: isize, margin: isize, fold: fn(T, T) -> T) -> Self {
        self.filtered_and_turned(radius, margin, fold).filtered_and_turned(radius, margin, fold)
    }

    /// Filters along rows and transposes, so that doing it twice filters both ways.
    fn filtered_and_turned(&self, radius: isize, margin: isize, fold: fn(T, T) -> T) -> Self {
        let last = self.width as isize - 1;
        let mut values = Vec::new();
        for x in -margin..=last + margin {
            let [first, last] = [x - radius, x + radius].map(|x| x.clamp(0, last) as usize);
            for y in 0..self.height {
                let row = self.row(y);
                let (mut value, mut next) = (row[first], first + 1);
                while next <= last {
                    value = fold(value, row[next]);
                    next += 1;
                }
                values.push(value);
            }
        }
        Self { width: self.height, height: values.len() / self.height, values }
    }

    /// The indices of the values that share a side with the one at `index`.
    pub(super) fn beside(&self, index: usize) -> impl Iterator<Item = usize> + use<T> {
        let (x, y) = (index % self.width, index / self.width);
        let sides = [
            (x > 0).then(|| index - 1),
            (x + 1 < self.width).then(|| index + 1),
            (y > 0).then(|| index - self.width),
            (y + 1 < self.height).then(|| index + self.width),
        ];
        sides.into_iter().flatten()
    }
}
