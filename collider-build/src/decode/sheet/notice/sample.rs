//! Counts pixels along one axis. Mostly only some lines are read, so that noticing stays a small part of a bake.
//!
//! The loops index slices under `while`, which stays cheap in an unoptimised build script.

use collider_core::generate::Image;

/// A picture as seen along one axis: a *place* is a column and a *line* a row, or the other way round.
#[derive(Clone, Copy)]
pub struct View<'a> {
    pub image: Image<'a>,
    /// 0 where places are columns.
    pub axis: usize,
    /// The least alpha that is solid.
    pub threshold: u8,
}

/// What some lines do between a place and the one before it.
#[derive(Clone, Copy, Default)]
pub struct Step {
    /// How many change colour, or start or stop being solid.
    pub changes: usize,
    /// How many are solid on both sides.
    pub joins: usize,
}

impl View<'_> {
    pub fn places(self) -> usize {
        if self.axis == 0 { self.image.width() } else { self.image.height() }
    }

    pub fn lines(self) -> usize {
        if self.axis == 0 { self.image.height() } else { self.image.width() }
    }

    /// One line in sixteen, within bounds. The golden ratio spreads them, so that they fall in step with no grid.
    pub fn some_lines(self) -> Vec<usize> {
        let (lines, count) = (self.lines(), (self.lines() / 16).clamp(10, 48));
        if lines <= count {
            return (0..lines).collect();
        }
        let thousandths = |index: usize| index * 1000 + (index * 618 + 500) % 1000;
        (0..count).map(|index| thousandths(index) * lines / (count * 1000)).collect()
    }

    /// Of all lines, how many are solid at a place.
    pub fn solid(self, place: usize) -> usize {
        self.solid_at_both(place, place)
    }

    /// Of all lines, how many a cut just before this place would part.
    pub fn joined(self, place: usize) -> usize {
        self.solid_at_both(place - 1, place)
    }

    fn solid_at_both(self, a: usize, b: usize) -> usize {
        let (threshold, mut count, mut line) = (self.threshold, 0, self.lines());
        let rows = (self.axis == 1).then(|| (self.image.row(a), self.image.row(b)));
        while line > 0 {
            line -= 1;
            let (a, b) = match rows {
                Some((a, b)) => (a[line][3], b[line][3]),
                None => {
                    let row = self.image.row(line);
                    (row[a][3], row[b][3])
                }
            };
            count += (a >= threshold && b >= threshold) as usize;
        }
        count
    }

    /// For each place, how many of these lines are solid there.
    pub fn profile(self, lines: &[usize]) -> Vec<u8> {
        let (places, threshold) = (self.places(), self.threshold);
        let mut profile = vec![0; places];
        let counts = &mut profile[..];
        if self.axis == 0 {
            for &y in lines {
                let (row, mut x) = (&self.image.row(y)[..places], 0);
                while x < places {
                    counts[x] += (row[x][3] >= threshold) as u8;
                    x += 1;
                }
            }
        } else {
            for (y, count) in counts.iter_mut().enumerate() {
                let (row, mut left, mut solid) = (self.image.row(y), lines.len(), 0);
                while left > 0 {
                    left -= 1;
                    solid += (row[lines[left]][3] >= threshold) as u8;
                }
                *count = solid;
            }
        }
        profile
    }

    /// Adds what these lines do just before a place.
    pub fn add_step(self, lines: &[usize], place: usize, step: &mut Step) {
        /// Summed over red, green and blue. Shading stays below it.
        const LEAST_CHANGE: i32 = 25;
        let rows = (self.axis == 1).then(|| (self.image.row(place - 1), self.image.row(place)));
        let mut left = lines.len();
        while left > 0 {
            left -= 1;
            let (a, b) = match rows {
                Some((a, b)) => (a[lines[left]], b[lines[left]]),
                None => {
                    let row = self.image.row(lines[left]);
                    (row[place - 1], row[place])
                }
            };
            let (was_solid, is_solid) = (a[3] >= self.threshold, b[3] >= self.threshold);
            if was_solid && is_solid {
                let change = |channel: usize| (a[channel] as i32 - b[channel] as i32).abs();
                step.changes += (change(0) + change(1) + change(2) >= LEAST_CHANGE) as usize;
                step.joins += 1;
            } else {
                step.changes += (was_solid != is_solid) as usize;
            }
        }
    }
}
