//! Drops small islands and fills holes.
//!
//! Solid pixels that touch at a corner are one island, so empty ones must share a side.

use alloc::vec::Vec;

use super::components::{Components, Run, Touch};
use crate::model::bitmap::Bitmap;

/// Clears every island of fewer than `min_area` pixels.
pub(crate) fn drop_small_islands(bitmap: &mut Bitmap, min_area: usize) {
    if min_area <= 1 {
        return;
    }
    let islands = components(bitmap, Touch::SideOrCorner);
    *bitmap = Bitmap::new(bitmap.width(), bitmap.height());
    for island in islands.iter().filter(|island| island.pixels() >= min_area) {
        island.runs().for_each(|(y, run)| bitmap.fill(y, run));
    }
}

/// Makes solid all empty space that has no way out to the border.
pub(crate) fn fill_holes(bitmap: &mut Bitmap) {
    for gap in components(&bitmap.inverted(), Touch::Side).iter() {
        let (columns, rows) = (gap.columns(), gap.rows());
        let enclosed = columns.start > 0
            && rows.start > 0
            && columns.end < bitmap.width()
            && rows.end < bitmap.height();
        if enclosed {
            gap.runs().for_each(|(y, run)| bitmap.fill(y, run));
        }
    }
}

fn components(bitmap: &Bitmap, touch: Touch) -> Components {
    let row = |y| bitmap.runs(y).map(move |columns| Run::new(y, columns, 1));
    Components::of_runs(&(0..bitmap.height()).flat_map(row).collect::<Vec<_>>(), touch)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::generate::samples::{bitmaps, flood, seeded};

    #[test]
    fn pixels_that_touch_at_corners_count_as_one_island() {
        let mut bitmap = Bitmap::drawn(&["#...##", ".#....", "..#..."]);
        drop_small_islands(&mut bitmap, 3);
        assert_eq!(bitmap, Bitmap::drawn(&["#.....", ".#....", "..#..."]));
    }

    #[test]
    fn a_loop_closed_at_corners_is_filled_and_a_cup_is_not() {
        let mut bitmap = Bitmap::drawn(&[".#..#.#", "#.#.#.#", ".#..###"]);
        fill_holes(&mut bitmap);
        assert_eq!(bitmap, Bitmap::drawn(&[".#..#.#", "###.#.#", ".#..###"]));
    }

    proptest! {
        #![proptest_config(seeded(128))]

        #[test]
        fn exactly_the_small_islands_go(mut bitmap in bitmaps(), min_area in 0..8_usize) {
            let (width, height) = (bitmap.width(), bitmap.height());
            let mut kept = flood(width, height, true, |x, y| bitmap.get(x as i32, y as i32).into());
            kept.retain(|island| island.len() >= min_area);
            let kept = kept.concat();
            drop_small_islands(&mut bitmap, min_area);
            prop_assert_eq!(bitmap, Bitmap::from_fn(width, height, |x, y| kept.contains(&(x, y))));
        }

        #[test]
        fn only_what_a_flood_from_outside_reaches_stays_empty(mut bitmap in bitmaps()) {
            let (width, height) = (bitmap.width(), bitmap.height());
            let empty = |x, y| u8::from(!bitmap.get(x as i32 - 1, y as i32 - 1));
            let outside = flood(width + 2, height + 2, false, empty).remove(0);
            let expected = Bitmap::from_fn(width, height, |x, y| !outside.contains(&(x + 1, y + 1)));
            fill_holes(&mut bitmap);
            prop_assert_eq!(bitmap, expected);
        }
    }
}
