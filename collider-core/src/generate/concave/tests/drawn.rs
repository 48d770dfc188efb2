//! Shapes whose right answer is known.

use super::super::Rules;
use super::art::paint;
use super::check::{DEFAULT, checked_outlines, checked_parts};
use crate::model::bitmap::Bitmap;

fn at(tolerance: f64) -> Rules {
    Rules { tolerance, ..DEFAULT }
}

fn has_edge(ring: &[[f64; 2]], from: [f64; 2], to: [f64; 2]) -> bool {
    crate::model::validate::plane::edges(ring).contains(&[from, to])
}

#[test]
fn an_empty_frame_has_no_shapes() {
    for bitmap in [Bitmap::new(3, 2), Bitmap::new(0, 0)] {
        assert!(checked_parts(&bitmap, &DEFAULT).rings.is_empty());
        assert!(checked_outlines(&bitmap, 1.0).is_empty());
    }
}

#[test]
fn a_rectangle_is_its_four_corners_at_any_tolerance() {
    for (width, height) in [(1, 1), (2, 2), (1, 9), (64, 2), (65, 1)] {
        let bitmap = paint(width, height, |_, _| true);
        let (right, bottom) = (width as f64, height as f64);
        let corners = [[0.0, 0.0], [right, 0.0], [right, bottom], [0.0, bottom]];
        for tolerance in [0.0, 1.0, 10.0] {
            assert_eq!(checked_parts(&bitmap, &at(tolerance)).rings, [corners]);
            assert_eq!(checked_outlines(&bitmap, tolerance)[0].outer, corners);
        }
    }
}

#[test]
fn a_staircase_becomes_a_slope() {
    let lines: [fn(i32, i32) -> bool; 4] =
        [|x, y| x == y, |x, y| x == 31 - y, |x, y| x / 5 == y, |x, y| x == y / 2];
    for line in lines {
        assert!(checked_parts(&paint(32, 32, line), &DEFAULT).rings.len() <= 2);
    }
}

#[test]
fn a_sloping_tile_meets_its_neighbours_at_its_corners() {
    for (run, height) in [(1, 16), (1, 64), (2, 16)] {
        let ramp = paint(run * height, height, |x, y| x / run as i32 + y >= height as i32 - 1);
        let (right, bottom) = ((run * height) as f64, height as f64);
        let triangle = [[0.0, bottom], [right, 0.0], [right, bottom]];
        assert_eq!(checked_parts(&ramp, &DEFAULT).rings, [triangle]);
        assert_eq!(checked_outlines(&ramp, 1.0)[0].outer, triangle);
    }
}

#[test]
fn a_bumpy_tile_keeps_its_borders() {
    let tile = paint(16, 16, |x, y| y >= [10, 9, 9, 8, 9, 10, 11, 11][x as usize / 2]);
    let outer = &checked_outlines(&tile, 1.0)[0].outer;
    assert!(has_edge(outer, [16.0, 11.0], [16.0, 16.0]), "{outer:?}");
    assert!(has_edge(outer, [0.0, 16.0], [0.0, 10.0]), "{outer:?}");
}

#[test]
fn a_character_stands_level_on_its_foot() {
    let bitmap = Bitmap::drawn(&[
        "............",
        "...######...",
        "..########..",
        ".##########.",
        ".##########.",
        "..########..",
        "....###.....",
        "............",
    ]);
    let outer = &checked_outlines(&bitmap, 1.0)[0].outer;
    assert!(has_edge(outer, [7.0, 7.0], [4.0, 7.0]), "{outer:?}");
}

#[test]
fn a_wall_closed_only_at_corners_is_four_exact_polygons() {
    let diamond = Bitmap::drawn(&[".#.", "#.#", ".#."]);
    assert_eq!(checked_outlines(&diamond, 0.0).len(), 4);
}

#[test]
fn a_hole_that_touches_the_outside_at_a_corner_is_still_a_hole() {
    let polygons = checked_outlines(&Bitmap::drawn(&["##.", "#.#", "###"]), 0.0);
    assert_eq!(polygons.len(), 1);
    assert_eq!(polygons[0].holes, [[[1.0, 1.0], [1.0, 2.0], [2.0, 2.0], [2.0, 1.0]]]);
}

#[test]
fn a_pinhole_closes_and_a_window_stays() {
    let wall =
        paint(12, 7, |x, y| !((x, y) == (2, 3) || (6..9).contains(&x) && (2..5).contains(&y)));
    assert_eq!(checked_outlines(&wall, 1.0)[0].holes.len(), 1);
    assert_eq!(checked_parts(&wall, &DEFAULT).rings.len(), 4);
}

#[test]
fn a_cut_runs_past_vertices_that_are_in_line() {
    let turns: [fn(i32, i32) -> bool; 2] =
        [|x, y| y < 8 || (8..16).contains(&x), |x, y| y >= 16 || (8..16).contains(&x)];
    for tee in turns {
        // The clipped corners rule out plain rectangles.
        let bitmap = paint(24, 24, |x, y| tee(x, y) && x.min(23 - x) + y.min(23 - y) > 3);
        assert_eq!(checked_parts(&bitmap, &DEFAULT).rings.len(), 2);
    }
}

#[test]
fn a_small_round_island_uses_the_vertices_that_one_part_has() {
    let ball = paint(12, 12, |x, y| (2 * x - 11).pow(2) + (2 * y - 11).pow(2) <= 144);
    let parts = checked_parts(&ball, &at(3.0)).rings;
    assert_eq!(parts.iter().map(Vec::len).collect::<Vec<_>>(), [8]);
}

#[test]
fn a_long_thin_strip_under_a_bump_leaves_no_sliver_and_no_staircase() {
    let bitmap = paint(120, 30, |x, y| {
        y == 29 || (55..58).contains(&x) && y > 24 || x < 30 && y >= x || x >= 90 && y >= 119 - x
    });
    assert!(checked_parts(&bitmap, &DEFAULT).rings.len() <= 6);
}
