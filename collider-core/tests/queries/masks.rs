//! Masks against a loop over their pixels.

use std::collections::BTreeSet;

use collider_core::generate::{Origin, Shape, SpriteBuf};
use collider_core::{MaskOverlap, PlacedMask, Pose, Rect, Vec2};
use fastrand::Rng;

use crate::art::{Picture, mask};

pub const WIDTHS: [usize; 7] = [1, 7, 63, 64, 65, 128, 150];
const FLIPS: [[bool; 2]; 4] = [[false, false], [true, false], [false, true], [true, true]];

/// A random mask, and what it takes to say where its pixels go.
pub struct Sample {
    pub picture: Picture,
    baked: SpriteBuf,
    origin: [f64; 2],
    pub y_up: bool,
    pub pixels_per_unit: f64,
}

impl Sample {
    pub fn new(rng: &mut Rng, width: usize, pixels_per_unit: f64) -> Self {
        let height = rng.usize(1..7);
        let picture = Picture::noise(rng, width, height);
        let (origin, y_up) = ([[0.0, 0.0], [0.5, 0.5], [0.25, 1.0]][rng.usize(..3)], rng.bool());
        let baked = picture.bake(&[Shape::Mask], |options| {
            options.origin = Origin::Point(origin[0], origin[1]);
            (options.y_up, options.pixels_per_unit) = (y_up, pixels_per_unit);
        });
        Self {
            picture,
            baked,
            origin: [origin[0] * width as f64, origin[1] * height as f64],
            y_up,
            pixels_per_unit,
        }
    }

    pub fn units(&self, pixels: [f64; 2]) -> Vec2 {
        pixels.map(|pixels| (pixels / self.pixels_per_unit) as f32).into()
    }

    /// The mask at a position in pixels, and the world's pixel for each solid one, in reading order.
    pub fn at(&self, position: [f64; 2], flips: [bool; 2]) -> (PlacedMask<'_>, Vec<[i64; 2]>) {
        let placed =
            mask(&self.baked).at(self.units(position)).flipped_x(flips[0]).flipped_y(flips[1]);
        (placed, self.pixels(&self.picture, position, flips))
    }

    pub fn pixels(&self, picture: &Picture, position: [f64; 2], flips: [bool; 2]) -> Vec<[i64; 2]> {
        let world = |axis: usize, index: usize| {
            let upward = axis == 1 && self.y_up;
            let sign = if flips[axis] ^ upward { -1.0 } else { 1.0 };
            let middle = position[axis] + sign * (index as f64 + 0.5 - self.origin[axis]);
            if upward { middle.floor() as i64 } else { middle.ceil() as i64 - 1 }
        };
        let [width, height] = picture.size();
        let all = (0..height).flat_map(|y| (0..width).map(move |x| (x, y)));
        all.filter(|&(x, y)| picture.0[y][x]).map(|(x, y)| [world(0, x), world(1, y)]).collect()
    }

    fn check(&self, found: Option<MaskOverlap>, expected: &[[i64; 2]]) {
        assert_eq!(found.map_or(0, |found| found.pixels), expected.len());
        let Some(found) = found else { return };
        let least =
            [0, 1].map(|axis| expected.iter().map(|pixel| pixel[axis]).min().unwrap() as f64);
        let most =
            [0, 1].map(|axis| expected.iter().map(|pixel| pixel[axis]).max().unwrap() as f64 + 1.0);
        let first = expected[0].map(|at| at as f64 + 0.5);
        for (found, expected) in
            [(found.bounds.min, least), (found.bounds.max, most), (found.point, first)]
        {
            assert!(
                f64::from((found - self.units(expected)).length()) * self.pixels_per_unit < 0.01
            );
        }
    }
}

/// Whole pixels, halves and quarters, on either side of `middle`.
pub fn near(rng: &mut Rng, middle: [f64; 2], reach: [usize; 2]) -> [f64; 2] {
    [0, 1].map(|axis| {
        middle[axis] + rng.i64(-4 * reach[axis] as i64..=4 * reach[axis] as i64) as f64 / 4.0
    })
}

pub fn some_units(rng: &mut Rng) -> f64 {
    [1.0, 16.0, 100.0][rng.usize(..3)]
}

#[test]
fn two_masks_overlap_as_their_pixels_do() {
    let (mut rng, mut hits, mut misses) = (Rng::with_seed(1), 0, 0);
    for (own_width, other_width) in WIDTHS.into_iter().flat_map(|a| WIDTHS.map(|b| (a, b))) {
        for (own_flips, other_flips) in FLIPS.into_iter().flat_map(|a| FLIPS.map(|b| (a, b))) {
            let units = some_units(&mut rng);
            let (own, other) = (
                Sample::new(&mut rng, own_width, units),
                Sample::new(&mut rng, other_width, units),
            );
            let position = near(&mut rng, [0.0; 2], [3000; 2]);
            let (placed, pixels) = own.at(position, own_flips);
            for _ in 0..4 {
                let (theirs, their_pixels) = other
                    .at(near(&mut rng, position, [own_width.max(other_width), 3]), other_flips);
                let their_pixels = BTreeSet::from_iter(their_pixels);
                let shared: Vec<_> =
                    pixels.iter().copied().filter(|pixel| their_pixels.contains(pixel)).collect();
                own.check(placed.overlap(&theirs), &shared);
                assert_eq!(
                    [placed.overlaps(&theirs), theirs.overlaps(&placed)],
                    [!shared.is_empty(); 2]
                );
                *if shared.is_empty() { &mut misses } else { &mut hits } += 1;
            }
        }
    }
    assert!(hits > 300 && misses > 300, "{hits} hits, {misses} misses");
}

#[test]
fn masks_in_different_units_overlap_as_their_squares_do() {
    let (mut rng, mut hits) = (Rng::with_seed(2), 0);
    for round in 0..300 {
        let (own, other) =
            (Sample::new(&mut rng, 65, 2.0), Sample::new(&mut rng, 9, [0.5, 3.0][round % 2]));
        let (placed, pixels) = own.at(near(&mut rng, [0.0; 2], [20, 2]), FLIPS[rng.usize(..4)]);
        let (theirs, their_pixels) =
            other.at(near(&mut rng, [0.0; 2], [4, 2]), FLIPS[rng.usize(..4)]);
        // In sixths of a unit, which both kinds of pixel are whole numbers of.
        let size = (6.0 / other.pixels_per_unit) as i64;
        let meet = |a: i64, b: i64| a * 3 < (b + 1) * size && b * size < (a + 1) * 3;
        let shared: Vec<_> = pixels
            .into_iter()
            .filter(|a| their_pixels.iter().any(|b| meet(a[0], b[0]) && meet(a[1], b[1])))
            .collect();
        own.check(placed.overlap(&theirs), &shared);
        assert_eq!([placed.overlaps(&theirs), theirs.overlaps(&placed)], [!shared.is_empty(); 2]);
        hits += usize::from(!shared.is_empty());
    }
    assert!(hits > 30, "{hits}");
}

#[test]
fn points_and_boxes_meet_the_pixels_under_them() {
    let (mut rng, mut hits) = (Rng::with_seed(3), 0);
    for (width, flips) in
        WIDTHS.into_iter().flat_map(|width| FLIPS.map(|flips| (width, flips))).cycle().take(200)
    {
        let units = some_units(&mut rng);
        let sample = Sample::new(&mut rng, width, units);
        let position = near(&mut rng, [0.0; 2], [3000; 2]);
        let (placed, pixels) = sample.at(position, flips);
        for _ in 0..20 {
            let (a, b) =
                (near(&mut rng, position, [width, 5]), near(&mut rng, position, [width, 5]));
            assert_eq!(
                placed.contains(sample.units(a)),
                pixels.contains(&a.map(|at| at.floor() as i64))
            );

            let covers = |axis: usize, at: i64| {
                a[axis].min(b[axis]).max(at as f64) < a[axis].max(b[axis]).min(at as f64 + 1.0)
            };
            let shared: Vec<_> =
                pixels.iter().copied().filter(|&[x, y]| covers(0, x) && covers(1, y)).collect();
            let rect = Rect::new(sample.units(a), sample.units(b));
            sample.check(placed.overlap_rect(rect), &shared);
            assert_eq!(placed.overlaps_rect(rect), !shared.is_empty());
            hits += usize::from(!shared.is_empty());
        }
    }
    assert!(hits > 400, "{hits}");
}

#[test]
fn a_mask_lies_where_the_frames_polygons_do() {
    let picture = Picture::drawn(&["####....", "####....", "########", "......##"]);
    for (y_up, flips) in [false, true].into_iter().flat_map(|y_up| FLIPS.map(|flips| (y_up, flips)))
    {
        let baked = picture.bake(&[Shape::Mask, Shape::Parts], |options| {
            options.origin = Origin::Point(0.25, 0.75);
            (options.y_up, options.pixels_per_unit, options.tolerance) = (y_up, 4.0, 0.0);
        });
        let pose = Pose::new([-1.0, 0.5]).flipped_x(flips[0]).flipped_y(flips[1]);
        let parts = baked.as_sprite().frame(0).at(pose);
        let pixels = mask(&baked).at(pose.position()).flipped_x(flips[0]).flipped_y(flips[1]);
        assert_eq!(pixels.bounds(), parts.bounds());
        for point in
            (-24..24).flat_map(|x| (-16..16).map(move |y| [x as f32 / 8.0, y as f32 / 8.0]))
        {
            assert_eq!(pixels.contains(point), parts.contains(point), "{point:?}");
        }
    }
}

#[test]
fn a_mask_out_of_the_world_or_with_no_pixels_hits_nothing() {
    let (solid, clear) = (Picture::drawn(&["##"]), Picture::drawn(&[".."]));
    let (solid, clear) = (solid.bake(&[Shape::Mask], |_| ()), clear.bake(&[Shape::Mask], |_| ()));
    let everywhere = Rect::from_center([0.0, 0.0], [f32::INFINITY; 2]);
    let here = mask(&solid).at([0.0, 0.0]);
    assert_eq!(here.overlap_rect(everywhere).unwrap().pixels, 2);
    for bad in [f32::NAN, f32::INFINITY, f32::MIN, 2e9] {
        assert!(
            !here.contains([bad, 0.0])
                && !here.overlaps_rect(Rect::from_corner([0.0, bad], [1.0, 1.0]))
        );
        for empty in [
            here.moved([bad, 0.0]),
            here.moved([0.0, bad]).flipped_y(true),
            mask(&clear).at([0.0, 0.0]),
        ] {
            assert!(!empty.overlaps(&here) && !here.overlaps(&empty) && !empty.overlaps(&empty));
            assert!(!empty.contains([0.0, 0.0]) && !empty.overlaps_rect(everywhere));
            let on_solid_map = empty.on_tiles([8.0, 8.0], |_, _| true);
            assert!(!on_solid_map.overlaps() && !on_solid_map.box_x().box_y().overlaps());
            assert_eq!(on_solid_map.sweep([3.0, 3.0]).blocked_x, None);
        }
    }
}
