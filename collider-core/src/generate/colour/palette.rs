//! Reduces a picture to white paper and four colours of ink, by Boardmesh's rule.

use alloc::{vec, vec::Vec};

use super::class::{BLACK, BLUE, GREEN, RED, WHITE, ink};
use super::lighting;
use crate::Color;
use crate::generate::Image;
use crate::generate::pixels::components::{Components, class_runs};
use crate::model::bitmap::Bitmap;

/// A pixel with less alpha than this is empty space, whatever its colour.
const LEAST_ALPHA: u8 = 10;

/// A colour of ink, or white, for each pixel of a picture.
#[derive(Debug)]
pub struct Palette {
    classes: Vec<u8>,
    width: usize,
    height: usize,
}

impl Palette {
    /// Sorts the pixels by colour. With `photo`, shadow, glare and tint are evened out first.
    #[must_use]
    pub fn new(image: Image<'_>, photo: bool) -> Self {
        let classes = if photo { lighting::classes(image) } else { flat_classes(image) };
        Self { classes, width: image.width(), height: image.height() }
    }

    /// The ink at a pixel, or `None` if it is white or outside the picture.
    #[must_use]
    pub fn get(&self, x: usize, y: usize) -> Option<Color> {
        if x < self.width && y < self.height { ink(self.classes[y * self.width + x]) } else { None }
    }

    /// Every pixel that is not white.
    pub(crate) fn ink(&self) -> Bitmap {
        let mut bitmap = Bitmap::new(self.width, self.height);
        for run in class_runs(&self.classes, self.width) {
            bitmap.fill(run.y(), run.columns());
        }
        bitmap
    }

    pub(super) fn components(&self) -> Components {
        Components::of_classes(&self.classes, self.width)
    }
}

fn flat_classes(image: Image<'_>) -> Vec<u8> {
    let mut classes = vec![WHITE; image.width() * image.height()];
    for (y, classes) in classes.chunks_mut(image.width().max(1)).enumerate() {
        let row = image.row(y);
        let mut x = 0;
        while x < row.len() {
            let [red, green, blue, alpha] = row[x];
            if alpha >= LEAST_ALPHA {
                classes[x] = class(red as i32, green as i32, blue as i32);
            }
            x += 1;
        }
    }
    classes
}

fn class(r: i32, g: i32, b: i32) -> u8 {
    let mean = (r + g + b) / 3;
    let (low, high) = (mean - 10, mean + 10);
    if low < r && r < high && low < g && g < high && low < b && b < high {
        if r > 115 || g > 115 || b > 115 { WHITE } else { BLACK }
    } else if r > g && r > b {
        RED
    } else if g > r && b - g < 10 {
        GREEN
    } else if b > r && b > g {
        BLUE
    } else {
        WHITE
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_rule_holds_up_to_its_border() {
        let cases = [
            ([200, 0, 0, 9], None),
            ([200, 0, 0, 10], Some(Color::Red)),
            ([115, 115, 115, 255], Some(Color::Black)),
            ([110, 110, 116, 255], None),
            ([63, 50, 50, 255], Some(Color::Black)),
            ([64, 50, 50, 255], Some(Color::Red)),
            ([0, 100, 109, 255], Some(Color::Green)),
            ([0, 100, 110, 255], Some(Color::Blue)),
            ([200, 200, 0, 255], None),
            ([200, 0, 200, 255], None),
        ];
        for (pixel, expected) in cases {
            let palette = Palette::new(Image::new(&pixel, 1, 1).unwrap(), false);
            assert_eq!(palette.get(0, 0), expected, "{pixel:?}");
        }
    }

    #[test]
    fn ink_is_every_colour_but_white() {
        let rgba = [[0, 0, 0, 255], [255; 4], [255, 0, 0, 255], [0, 0, 255, 255]].concat();
        let palette = Palette::new(Image::new(&rgba, 2, 2).unwrap(), false);
        assert_eq!(palette.ink(), Bitmap::drawn(&["#.", "##"]));
        assert_eq!(palette.get(2, 0), None);
    }
}
