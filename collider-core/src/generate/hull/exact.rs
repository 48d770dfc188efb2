//! The exact convex hull of pixel corners, by a monotone chain down each side.

use alloc::vec::Vec;
use core::ops::Range;

pub(crate) type Corner = [i64; 2];

/// The hull of rows given by their solid extents. It has positive area and starts at its least x, then least y.
pub(super) fn exact(
    height: usize,
    mut extent: impl FnMut(usize) -> Option<Range<usize>>,
) -> Vec<Corner> {
    // The left side is built mirrored, so that both sides bulge towards greater x.
    let (mut right, mut left) = (Vec::with_capacity(64), Vec::with_capacity(32));
    for y in 0..height {
        if let Some(solid) = extent(y) {
            add_row(&mut right, solid.end as i64, y as i64);
            add_row(&mut left, -(solid.start as i64), y as i64);
        }
    }
    let mut hull = right;
    hull.extend(left.iter().rev().map(|&[x, y]| [-x, y]));
    let start = (0..hull.len()).min_by_key(|&index| hull[index]).unwrap_or(0);
    hull.rotate_left(start);
    hull
}

/// The hull of any points, in the same form. It has no vertices if they are all in line.
pub(crate) fn of_corners(mut corners: Vec<Corner>) -> Vec<Corner> {
    corners.sort_unstable();
    let (mut hull, mut back) = (Vec::new(), Vec::new());
    corners.iter().for_each(|&corner| add_corner(&mut hull, corner));
    corners.iter().rev().for_each(|&corner| add_corner(&mut back, corner));
    // Each chain ends where the other starts.
    hull.pop();
    back.pop();
    hull.append(&mut back);
    if hull.len() < 3 { Vec::new() } else { hull }
}

/// Adds the two outer corners of a row's last pixel to a side that descends strictly.
#[inline]
fn add_row(side: &mut Vec<Corner>, x: i64, y: i64) {
    match side.as_slice() {
        // The row above shares this line of corners, and only the outer of the two can be on the hull.
        &[.., [above_x, above_y]] if above_y == y && above_x >= x => {}
        _ => add_corner(side, [x, y]),
    }
    add_corner(side, [x, y + 1]);
}

#[inline]
fn add_corner(side: &mut Vec<Corner>, c: Corner) {
    while let &[.., a, b] = side.as_slice() {
        if (b[0] - a[0]) * (c[1] - a[1]) > (b[1] - a[1]) * (c[0] - a[0]) {
            break;
        }
        side.pop();
    }
    side.push(c);
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::bitmap::Bitmap;

    fn hull(rows: &[&str]) -> Vec<Corner> {
        let bitmap = Bitmap::drawn(rows);
        exact(bitmap.height(), |y| bitmap.extent(y))
    }

    #[test]
    fn a_rectangle_is_its_four_corners() {
        assert_eq!(hull(&["....", ".###", ".###"]), [[1, 1], [4, 1], [4, 3], [1, 3]]);
    }

    #[test]
    fn detached_pixels_count() {
        assert_eq!(hull(&["..#", "...", "#.."]), [[0, 2], [2, 0], [3, 0], [3, 1], [1, 3], [0, 3]]);
    }

    #[test]
    fn an_empty_frame_has_no_vertices() {
        assert!(hull(&["..", ".."]).is_empty());
    }
}
