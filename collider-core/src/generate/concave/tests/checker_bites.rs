//! The checker rejects each kind of fault.

use super::super::Rules;
use super::art::paint;
use super::check::{DEFAULT, judge_parts};
use super::{Parts, Vertices};
use crate::model::bitmap::Bitmap;

fn block(left: f64, top: f64, right: f64, bottom: f64) -> Vertices {
    vec![[left, top], [right, top], [right, bottom], [left, bottom]]
}

#[track_caller]
fn assert_fault(bitmap: &Bitmap, rings: &[Vertices], wanted: &str) {
    let (rules, rings) = (Rules { max_part_vertices: 5, ..DEFAULT }, rings.to_vec());
    let fault = judge_parts(bitmap, &rules, &Parts { rings, tolerance: 1.0 }).unwrap_err();
    assert!(fault.contains(wanted), "{fault}");
}

#[test]
fn faulty_parts_are_caught() {
    let slab = paint(8, 4, |_, _| true);
    let roofed = |peak| vec![[0.0, 0.0], [4.0, peak], [8.0, 0.0], [8.0, 4.0], [0.0, 4.0]];
    assert_fault(&slab, &[roofed(0.5)], "convex");
    assert_fault(&slab, &[roofed(-0.25)], "thinner than");
    assert_fault(&slab, &[block(0.0, 0.0, 5.0, 4.0), block(4.0, 0.0, 8.0, 4.0)], "overlap");
    assert_fault(&slab, &[block(0.0, 0.0, 9.5, 4.0)], "too far out");
    assert_fault(&slab, &[block(0.0, 0.0, 6.5, 4.0)], "too far in");
    assert_fault(&slab, &[block(0.0, 0.0, 4.0, 4.0), block(5.0, 0.0, 8.0, 4.0)], "crack");
    assert_fault(&slab, &[block(0.0, 0.5, 8.0, 4.0)], "straight edge");

    let line = paint(5, 1, |_, _| true);
    assert_fault(&line, &[block(0.0, 0.0, 2.0, 1.0), block(3.0, 0.0, 5.0, 1.0)], "more pieces");

    let room = paint(5, 5, |x, y| x % 4 == 0 || y % 4 == 0);
    let sides = [block(0.0, 1.0, 1.0, 4.0), block(4.0, 1.0, 5.0, 4.0), block(0.0, 4.0, 5.0, 5.0)];
    let roof = [block(0.0, 0.0, 2.0, 1.0), block(3.0, 0.0, 5.0, 1.0)];
    assert_fault(&room, &[&sides[..], &roof].concat(), "leak");
}
