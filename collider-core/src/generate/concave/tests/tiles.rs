//! Slopes run on from tile to tile.

use super::super::Rules;
use super::art::paint;
use super::check::{DEFAULT, checked_outlines, checked_parts};
use crate::model::bitmap::Bitmap;
use crate::model::validate::plane::Xy;

/// The one ring of both the parts and the outline, from its least vertex.
fn only_ring(tile: &Bitmap, tolerance: f64) -> Vec<Xy> {
    let outer = checked_outlines(tile, tolerance).remove(0).outer;
    assert_eq!(
        checked_parts(tile, &Rules { tolerance, ..DEFAULT }).rings,
        [&outer[..]],
        "{tile:?}"
    );
    outer
}

/// The highest and lowest y at which a ring touches an upright line.
fn contact(ring: &[Xy], x: f64) -> [f64; 2] {
    let heights = || ring.iter().filter(|vertex| vertex[0] == x).map(|vertex| vertex[1]);
    [heights().fold(f64::MAX, f64::min), heights().fold(f64::MIN, f64::max)]
}

#[test]
fn a_ramp_a_pixel_short_of_both_corners_is_the_whole_triangle() {
    let ramp = paint(32, 32, |x, y| x < y);
    for tolerance in [1.0, 2.0, 8.0] {
        assert_eq!(only_ring(&ramp, tolerance), [[0.0, 0.0], [32.0, 32.0], [0.0, 32.0]]);
    }
}

#[test]
fn a_ramp_over_several_tiles_is_one_straight_line() {
    for (size, tiles) in [(16, 2), (16, 4), (16, 8), (32, 2), (32, 8), (27, 3), (18, 2)] {
        for (tile, flipped) in (0..tiles).flat_map(|tile| [(tile, false), (tile, true)]) {
            let art = paint(size as usize, size as usize, |x, y| {
                let x = if flipped { size - 1 - x } else { x };
                size - 1 - y <= (tile * size + x) / tiles
            });
            let ring = only_ring(&art, 1.0);
            let mut ends = [0, 1].map(|end| f64::from(size - (tile + end) * size / tiles));
            ends.rotate_left(usize::from(flipped));
            assert_eq!([0, size].map(|x| contact(&ring, f64::from(x))[0]), ends, "{art:?}");
            assert_eq!(ring.len(), if tile == 0 { 3 } else { 4 }, "{art:?}");
        }
    }
}

#[test]
fn a_sloping_band_meets_the_next_on_both_of_its_faces() {
    let band = |tile: i32| {
        let art = paint(32, 32, |x, y| (4..12).contains(&(y - (32 * tile + x) / 4)));
        only_ring(&art, 1.0)
    };
    assert_eq!(contact(&band(0), 32.0), contact(&band(1), 0.0));
}

#[test]
fn a_landing_before_a_slope_keeps_its_height() {
    let tile = paint(32, 32, |x, y| 31 - y < 9 + (x - 6).max(0) / 2);
    assert_eq!(contact(&checked_outlines(&tile, 1.0)[0].outer, 0.0), [23.0, 32.0]);
}
