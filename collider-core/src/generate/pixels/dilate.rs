//! Grows or shrinks a bitmap with a round brush, in time that does not depend on the brush.
//!
//! Of the solid pixels above a row in one column, the nearest paints all that the others would.
//! So a sweep down and a sweep up each need only one distance for each column.

use alloc::{vec, vec::Vec};
use core::ops::Range;

use crate::model::bitmap::Bitmap;

/// Makes solid every pixel whose centre is within `radius` of a solid pixel's. A negative radius
/// clears those that near to an empty pixel, or to one outside the bitmap.
///
/// Also gives the margin that was added on each side to hold the growth.
pub(crate) fn dilate(bitmap: &Bitmap, radius: f64) -> (Bitmap, usize) {
    if radius > 0.0 {
        let margin = libm::ceil(radius) as usize;
        (spread(&padded(bitmap, margin), radius), margin)
    } else if radius < 0.0 {
        (shrunk(bitmap, -radius), 0)
    } else {
        (bitmap.clone(), 0)
    }
}

fn padded(bitmap: &Bitmap, margin: usize) -> Bitmap {
    let mut padded = Bitmap::new(bitmap.width() + 2 * margin, bitmap.height() + 2 * margin);
    for y in 0..bitmap.height() {
        bitmap
            .runs(y)
            .for_each(|run| padded.fill(y + margin, run.start + margin..run.end + margin));
    }
    padded
}

/// Shrinks by growing the empty space, of which one ring around the bitmap stands for the rest.
fn shrunk(bitmap: &Bitmap, radius: f64) -> Bitmap {
    let left = spread(&padded(bitmap, 1).inverted(), radius).inverted();
    let mut cropped = Bitmap::new(bitmap.width(), bitmap.height());
    for y in 0..bitmap.height() {
        left.runs(y + 1).for_each(|run| cropped.fill(y, run.start - 1..run.end - 1));
    }
    cropped
}

/// Stamps the brush on every solid pixel, clipped to the bitmap.
fn spread(bitmap: &Bitmap, radius: f64) -> Bitmap {
    let half_widths: Vec<usize> = (0..bitmap.height())
        .map(|dy| radius * radius - dy as f64 * dy as f64)
        .take_while(|&room| room >= 0.0)
        .map(|room| (room as u64).isqrt().min(bitmap.width() as u64) as usize)
        .collect();
    let mut painted = Bitmap::new(bitmap.width(), bitmap.height());
    sweep(bitmap, 0..bitmap.height(), &half_widths, &mut painted);
    sweep(bitmap, (0..bitmap.height()).rev(), &half_widths, &mut painted);
    painted
}

/// Paints the half of each stamp that lies ahead of its pixel, in the order of `rows`.
fn sweep(
    bitmap: &Bitmap,
    rows: impl Iterator<Item = usize>,
    half_widths: &[usize],
    painted: &mut Bitmap,
) {
    let (width, out_of_reach) = (bitmap.width(), half_widths.len());
    let distances = &mut vec![out_of_reach; width][..];
    let mut strokes = Vec::new();
    for y in rows {
        for run in bitmap.runs(y) {
            distances[run].fill(0);
        }
        let mut x = 0;
        while x < width {
            let (start, distance) = (x, distances[x]);
            while x < width && distances[x] == distance {
                distances[x] += 1;
                x += 1;
            }
            if distance < out_of_reach {
                let half = half_widths[distance];
                merge(&mut strokes, start.saturating_sub(half)..width.min(x + half));
            } else {
                // Columns out of reach stay equal, so that they are passed over as one stretch.
                distances[start..x].fill(out_of_reach);
            }
        }
        strokes.drain(..).for_each(|stroke| painted.fill(y, stroke));
    }
}

/// Adds a stroke to a sorted list of separate ones, none of which lies wholly to its right.
fn merge(strokes: &mut Vec<Range<usize>>, mut stroke: Range<usize>) {
    while let Some(last) = strokes.pop_if(|last| last.end >= stroke.start) {
        stroke = last.start.min(stroke.start)..last.end.max(stroke.end);
    }
    strokes.push(stroke);
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::generate::samples::{bitmaps, seeded};

    #[test]
    fn a_pixel_grows_into_a_disc() {
        let disc = Bitmap::drawn(&["..#..", ".###.", "#####", ".###.", "..#.."]);
        assert_eq!(dilate(&Bitmap::drawn(&["#"]), 2.0), (disc, 2));
    }

    #[test]
    fn shrinking_eats_in_from_the_border_too() {
        let (shrunk, margin) = dilate(&Bitmap::drawn(&["####", "####", "####"]), -1.0);
        assert_eq!((shrunk, margin), (Bitmap::drawn(&["....", ".##.", "...."]), 0));
    }

    #[test]
    fn shrinking_by_any_amount_ends_with_nothing() {
        for radius in [-1e12, f64::NEG_INFINITY] {
            assert_eq!(dilate(&Bitmap::drawn(&["##", "##"]), radius).0, Bitmap::new(2, 2));
        }
    }

    proptest! {
        #![proptest_config(seeded(128))]

        #[test]
        fn it_agrees_with_trying_the_brush_at_every_pixel(
            bitmap in bitmaps(),
            quarters in -12..=18_i32,
        ) {
            let (found, margin) = dilate(&bitmap, f64::from(quarters) / 4.0);
            prop_assert_eq!(margin, (quarters.max(0) as usize).div_ceil(4));

            let brush: Vec<(i32, i32)> = (-5..=5)
                .flat_map(|dx| (-5..=5).map(move |dy| (dx, dy)))
                .filter(|(dx, dy)| 16 * (dx * dx + dy * dy) <= quarters * quarters)
                .collect();
            let (width, height) = (bitmap.width() + 2 * margin, bitmap.height() + 2 * margin);
            let expected = Bitmap::from_fn(width, height, |x, y| {
                let (x, y) = (x as i32 - margin as i32, y as i32 - margin as i32);
                let solid = |&(dx, dy): &(i32, i32)| bitmap.get(x + dx, y + dy);
                if quarters > 0 { brush.iter().any(solid) } else { brush.iter().all(solid) }
            });
            prop_assert_eq!(found, expected);
        }
    }
}
