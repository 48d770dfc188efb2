//! `max_parts`, `min_edge` and `max_part_vertices`.

use super::art::paint;
use super::check::{DEFAULT, check_seed, checked_parts};
use super::parts;
use super::{Failure, Rules};
use crate::model::bitmap::Bitmap;

fn ring() -> Bitmap {
    paint(21, 21, |x, y| (36..=100).contains(&((x - 10).pow(2) + (y - 10).pow(2))))
}

#[test]
fn a_budget_that_is_met_changes_nothing() {
    let free = parts(&ring(), &DEFAULT).unwrap();
    let rules = Rules { max_parts: Some(free.rings.len()), ..DEFAULT };
    assert_eq!(parts(&ring(), &rules).unwrap(), free);
}

#[test]
fn one_part_for_a_ring_takes_about_the_radius_of_its_hole() {
    let made = checked_parts(&ring(), &Rules { max_parts: Some(1), ..DEFAULT });
    assert!((5.0..=7.0).contains(&made.tolerance), "{}", made.tolerance);
}

#[test]
fn a_budget_joins_islands_when_it_must() {
    let specks = Bitmap::drawn(&["##.........#", "##..........", "............", ".....#......"]);
    for max_part_vertices in [3, 8] {
        let rules = Rules { max_parts: Some(1), max_part_vertices, ..DEFAULT };
        assert_eq!(checked_parts(&specks, &rules).rings.len(), 1);
    }
}

#[test]
fn thin_art_is_thickened_to_meet_min_edge() {
    let (dot, dash) = (paint(1, 1, |_, _| true), paint(12, 1, |_, _| true));
    for (thin, tolerance) in [(dot, 1.0), (dash, 1.0), (paint(12, 12, |x, y| x == y), 1.5)] {
        let rules = Rules { tolerance, min_edge: 2.0, ..DEFAULT };
        assert_eq!(checked_parts(&thin, &rules).tolerance, tolerance, "{thin:?}");
    }
}

#[test]
fn a_thickened_edge_that_runs_into_a_neighbour_is_drawn_back() {
    check_seed(193, 14);
}

#[test]
fn a_min_edge_out_of_reach_names_a_tolerance_that_works() {
    let (pixel, rules) = (paint(1, 1, |_, _| true), Rules { min_edge: 8.0, ..DEFAULT });
    let failure = parts(&pixel, &rules).unwrap_err();
    let Failure::Slivers { works, .. } = failure else { panic!("{failure}") };
    assert!(failure.to_string().contains(&format!("`tolerance` = {works} works")));
    assert_eq!(checked_parts(&pixel, &Rules { tolerance: works, ..rules }).tolerance, works);
}

#[test]
fn the_tolerance_named_for_one_frame_works_for_the_others() {
    let rules = Rules { min_edge: 8.0, ..DEFAULT };
    let nearly_enough = paint(5, 5, |_, _| true);
    let Err(Failure::Slivers { works, .. }) = parts(&nearly_enough, &rules) else { panic!() };
    for other in [paint(1, 1, |_, _| true), paint(30, 30, |x, y| x == y || (x * y) % 7 == 1)] {
        assert!(parts(&other, &Rules { tolerance: works, ..rules }).is_ok());
    }
}

#[test]
fn more_vertices_allow_fewer_parts() {
    let ball = paint(24, 24, |x, y| (2 * x - 23).pow(2) + (2 * y - 23).pow(2) <= 24 * 24);
    let count = |max_part_vertices| {
        checked_parts(&ball, &Rules { max_part_vertices, ..DEFAULT }).rings.len()
    };
    assert!(count(3) > count(4) && count(4) > count(16));
    assert_eq!(count(16), 1);
}
