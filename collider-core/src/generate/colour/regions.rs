//! Splits a drawing into side-connected regions of one colour.

use super::class::ink;
use super::palette::Palette;
use crate::Color;
use crate::model::bitmap::Bitmap;

/// The pixels of one region.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct RegionPixels {
    pub(crate) color: Color,
    pub(crate) pixels: u32,
    pub(crate) left: usize,
    pub(crate) top: usize,
    /// Cropped to the region's box, whose corner is at `left` and `top`.
    pub(crate) bitmap: Bitmap,
}

/// The regions of at least `min_area` pixels, in reading order of their first pixels. Each
/// bitmap is made only when it is asked for, as nested rings have boxes as large as the picture.
pub(crate) fn regions(
    palette: &Palette,
    min_area: usize,
) -> impl Iterator<Item = RegionPixels> + use<> {
    let components = palette.components();
    (0..components.count()).filter_map(move |index| {
        let component = components.get(index);
        let (color, pixels) = (ink(component.class())?, component.pixels());
        (pixels >= min_area).then(|| RegionPixels {
            color,
            pixels: pixels as u32,
            left: component.columns().start,
            top: component.rows().start,
            bitmap: component.bitmap(),
        })
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::generate::Image;

    fn found_in(rows: &[&str], min_area: usize) -> Vec<RegionPixels> {
        let paint = |letter| match letter {
            'k' => [0, 0, 0, 255],
            'r' => [255, 0, 0, 255],
            'b' => [0, 0, 255, 255],
            _ => [255; 4],
        };
        let rgba: Vec<u8> = rows.concat().chars().flat_map(paint).collect();
        let image = Image::new(&rgba, rows[0].len(), rows.len()).unwrap();
        regions(&Palette::new(image, false), min_area).collect()
    }

    #[test]
    fn a_ring_and_what_it_holds_are_apart_and_cropped() {
        let ring = Bitmap::drawn(&["###", "#.#", "###"]);
        assert_eq!(
            found_in(&[".....", ".kkk.", ".krk.", ".kkk."], 1),
            [
                RegionPixels { color: Color::Black, pixels: 8, left: 1, top: 1, bitmap: ring },
                RegionPixels {
                    color: Color::Red,
                    pixels: 1,
                    left: 2,
                    top: 2,
                    bitmap: Bitmap::drawn(&["#"])
                },
            ]
        );
    }

    #[test]
    fn corners_do_not_join_and_small_regions_are_left_out() {
        let found = found_in(&["..b.rr..", "bbb...rr", "...b...."], 2);
        let found: Vec<_> = found.iter().map(|region| (region.color, region.pixels)).collect();
        assert_eq!(found, [(Color::Blue, 4), (Color::Red, 2), (Color::Red, 2)]);
    }
}
