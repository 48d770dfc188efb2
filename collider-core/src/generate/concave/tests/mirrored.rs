//! Mirrored art gives mirrored shapes.

use super::super::Rules;
use super::Vertices;
use super::art::{Dice, paint, random};
use super::check::{DEFAULT, checked_outlines, checked_parts};
use crate::model::validate::plane::{Xy, edges, winding};

/// Whether rings cover the same points as their image does, among several in each pixel.
fn is_mirrored(rings: &[Vertices], [width, height]: [usize; 2], image: impl Fn(Xy) -> Xy) -> bool {
    let edges: Vec<_> = rings.iter().flat_map(|ring| edges(ring)).collect();
    let samples = |side: usize, shift: f64| (0..3 * side).map(move |at| at as f64 / 3.0 + shift);
    let mut points =
        samples(height, 0.1237).flat_map(|y| samples(width, 0.0719).map(move |x| [x, y]));
    points.all(|point| winding(&edges, point) == winding(&edges, image(point)))
}

fn check_mirrored_seed(seed: u64, largest: usize) {
    let mut dice = Dice(seed);
    let quarter = random(&mut dice, largest);
    let axes = dice.pick(&[[true, false], [false, true], [true, true]]);
    let mut size = [quarter.width(), quarter.height()];
    (0..2).filter(|&axis| axes[axis]).for_each(|axis| size[axis] = 2 * size[axis] - dice.roll(2));
    let fold =
        |at: i32, axis: usize| if axes[axis] { at.min(size[axis] as i32 - 1 - at) } else { at };
    let art = paint(size[0], size[1], |x, y| quarter.get(fold(x, 0), fold(y, 1)));
    let rules = Rules {
        tolerance: dice.pick(&[0.5, 1.0, 1.0, 2.0, 3.0]),
        max_part_vertices: dice.pick(&[3, 5, 8, 8]),
        ..DEFAULT
    };
    let outlines = checked_outlines(&art, rules.tolerance).into_iter();
    let outlines = outlines.flat_map(|one| [vec![one.outer], one.holes].concat()).collect();
    for rings in [checked_parts(&art, &rules).rings, outlines] {
        for axis in (0..2).filter(|&axis| axes[axis]) {
            let image = |mut point: Xy| {
                point[axis] = size[axis] as f64 - point[axis];
                point
            };
            assert!(is_mirrored(&rings, size, image), "{rules:?}{art:?}\n{rings:?}");
        }
    }
    checked_parts(&art, &Rules { min_edge: 2.0, ..rules });
}

#[test]
fn seeded_mirrored_art_gives_mirrored_shapes() {
    (0..40).for_each(|seed| check_mirrored_seed(seed, 8));
}

#[test]
#[ignore = "slow: run it with --release"]
fn much_larger_mirrored_art_gives_mirrored_shapes() {
    (0..1000).for_each(|seed| check_mirrored_seed(seed, 16));
}
