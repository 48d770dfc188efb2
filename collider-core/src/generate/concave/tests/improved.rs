//! What the search for fewer parts finds, and what it must leave alone.

use super::super::Rules;
use super::art::paint;
use super::check::{DEFAULT, checked_parts};
use crate::generate::Effort;

#[test]
fn a_deep_narrow_notch_closes() {
    let notched = paint(12, 13, |x, y| y > 0 && (x != 4 || y >= 7));
    let rules = Rules { effort: Effort::Thorough, ..DEFAULT };
    assert_eq!(checked_parts(&notched, &rules).rings.len(), 1);
}

#[test]
fn a_chamber_behind_a_narrow_mouth_stays_open() {
    let is_chamber = |x, y| (3..8).contains(&x) && (4..9).contains(&y);
    let flask = paint(13, 13, |x, y| y > 0 && !(x == 5 && y < 4 || is_chamber(x, y)));
    assert!(checked_parts(&flask, &DEFAULT).rings.len() >= 3);
}

#[test]
fn a_mirrored_ship_has_mirrored_cuts() {
    let ship = paint(31, 30, |x, y| {
        let out = (x - 15).abs();
        out <= (y / 2).min(4) || out <= y - 12 && y < 25
    });
    let sorted = |flip: f64| {
        let mut parts = checked_parts(&ship, &DEFAULT).rings;
        for part in &mut parts {
            part.iter_mut().for_each(|vertex| vertex[0] = flip * (vertex[0] - 15.5));
            part.sort_by(|a, b| a.partial_cmp(b).unwrap());
        }
        parts.sort_by(|a, b| a.partial_cmp(b).unwrap());
        parts
    };
    assert_eq!(sorted(1.0), sorted(-1.0));
}

#[test]
fn more_tolerance_gives_a_ladder_at_most_one_more_part() {
    let ladder = paint(18, 44, |x, y| !(3..12).contains(&(x - y / 15)) || y % 9 < 2);
    let mut fewest = usize::MAX - 1;
    for tolerance in [1.0, 1.5, 2.0, 2.7, 3.0] {
        let count = checked_parts(&ladder, &Rules { tolerance, ..DEFAULT }).rings.len();
        assert!(count <= fewest + 1, "{count} at {tolerance}, after {fewest}");
        fewest = fewest.min(count);
    }
}
