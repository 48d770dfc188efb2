//! Cutting polygons that do not come from pixels.

use super::super::{Rules, cut::cut, limits::Limits, outlines};
use super::art::{Dice, random};
use super::check::{DEFAULT, are_valid};
use crate::generate::lattice::border::{interiors, points};
use crate::generate::lattice::{Point, in_pixels, sweep::edges};
use crate::model::validate::plane::{Xy, area};

/// The count of parts and of slivers, once the parts are known to tile the rings.
fn checked_cut(rings: &[Vec<Xy>], steps_per_pixel: i32) -> (usize, usize) {
    let scale = f64::from(steps_per_pixel);
    let point = |&[x, y]: &Xy| Point { x: (x * scale) as i32, y: (y * scale) as i32 };
    let lattice: Vec<Vec<_>> = rings.iter().map(|ring| ring.iter().map(point).collect()).collect();
    let limits =
        Limits::new(usize::MAX, 8, DEFAULT.min_edge).with_margin().in_steps(steps_per_pixel);
    let regions = interiors(&edges(&lattice), points);
    let made: Vec<_> = regions.iter().flat_map(|region| cut(region, &limits)).collect();
    let slivers = made.iter().filter(|part| limits.is_sliver(part)).count();
    let parts: Vec<_> = made.iter().map(|part| in_pixels(part, steps_per_pixel)).collect();
    let min_edge = if slivers == 0 { DEFAULT.min_edge } else { 0.0 };
    are_valid(&parts, &Rules { min_edge, ..DEFAULT }).unwrap();
    let total = |rings: &[Vec<Xy>]| rings.iter().map(|ring| area(ring)).sum::<f64>();
    assert_eq!(total(&parts), total(rings), "{rings:?}");
    (parts.len(), slivers)
}

#[test]
fn a_hole_may_touch_the_middle_of_an_edge() {
    let wall = vec![[0.0, 0.0], [9.0, 0.0], [9.0, 9.0], [0.0, 9.0]];
    for tip in [[4.5, 0.0], [0.0, 1.25]] {
        let hole = vec![tip, [3.0, 6.0], [6.0, 6.0]];
        assert_eq!(checked_cut(&[wall.clone(), hole], 256).1, 0);
    }
}

#[test]
fn vertices_that_do_not_turn_cost_nothing() {
    let ring = vec![[0.0, 0.0], [2.0, 0.0], [5.0, 0.0], [5.0, 5.0]];
    assert_eq!(checked_cut(&[ring], 1), (1, 0));
}

#[test]
fn a_sliver_that_the_border_forces_is_kept_and_counted() {
    assert_eq!(checked_cut(&[vec![[0.0, 0.0], [9.0, 0.0], [9.0, 0.25], [0.0, 0.25]]], 256), (1, 1));
}

#[test]
fn a_level_a_million_pixels_wide_is_cut_as_a_small_one_is() {
    let ell = [[-1.0, -1.0], [0.0, -1.0], [0.0, 0.0], [1.0, 0.0], [1.0, 1.0], [-1.0, 1.0]];
    assert_eq!(checked_cut(&[ell.map(|xy| xy.map(|at| at * 5e5)).to_vec()], 256), (2, 0));
}

#[test]
fn seeded_polygons_are_tiled_exactly() {
    for seed in 0..60 {
        let mut dice = Dice(seed);
        let polygons = outlines(&random(&mut dice, 20), dice.pick(&[0.0, 1.0])).unwrap();
        let rings = polygons.into_iter().flat_map(|one| [vec![one.outer], one.holes].concat());
        checked_cut(&rings.collect::<Vec<_>>(), dice.pick(&[1, 256]));
    }
}
