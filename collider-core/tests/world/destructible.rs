//! Ground that is dug, against its own pixels.

use collider_core::Ring;
use collider_core::generate::{self, Destructible, Image, Options, Origin, Shape};

use super::*;

const SIZE: [usize; 2] = [200, 140];

fn rgba(is_solid: impl Fn(f32, f32) -> bool) -> Vec<u8> {
    let solid = all_pixels().map(|[x, y]| is_solid(x as f32 + 0.5, y as f32 + 0.5));
    solid.flat_map(|solid| [0, 0, 0, 255 * u8::from(solid)]).collect()
}

fn all_pixels() -> impl Iterator<Item = [usize; 2]> + Clone {
    (0..SIZE[1]).flat_map(|y| (0..SIZE[0]).map(move |x| [x, y]))
}

fn ground(tolerance: f64, is_solid: impl Fn(f32, f32) -> bool) -> Destructible {
    let mut options = Options::default();
    (options.origin, options.tolerance) = (Origin::TopLeft, tolerance);
    Destructible::new(Image::new(&rgba(is_solid), SIZE[0], SIZE[1]).unwrap(), &options).unwrap()
}

fn shapes(ground: &Destructible) -> Vec<Vec<Vec<Vec2>>> {
    ground.chunks().map(|chunk| chunk.polygons().map(Ring::collect).collect()).collect()
}

/// Guarantees 2 and 3, at each corner of a pixel and each middle.
fn assert_close(ground: &Destructible, tolerance: f32) {
    let is_solid = |x: i32, y: i32| x >= 0 && y >= 0 && ground.is_solid(x as usize, y as usize);
    let is_near = |point: Vec2, solid: bool| {
        let around = |at: f32| (at - tolerance - 1.0) as i32 - 1..=(at + tolerance) as i32;
        let gap = |at: f32, pixel: i32| (pixel as f32 - at).max(at - pixel as f32 - 1.0).max(0.0);
        let is_within = |x, y| gap(point.x, x).hypot(gap(point.y, y)) <= tolerance + 1e-3;
        around(point.y).any(|y| around(point.x).any(|x| is_solid(x, y) == solid && is_within(x, y)))
    };
    let touches = |point: Vec2, radius| {
        ground.overlapping(&Circle::new(point, radius).at(Pose::IDENTITY)).is_some()
    };
    for [x, y] in all_pixels() {
        for point in [0.0, 0.5].map(|part| Vec2::new(x as f32 + part, y as f32 + part)) {
            let is_covered = ground.cast_ray(point, [0.0; 2], 0.0).is_some();
            if is_covered {
                assert!(is_near(point, true), "{point:?} is far from any solid pixel");
            } else {
                assert!(is_near(point, false), "{point:?} is deep, and not covered");
                assert!(
                    !ground.is_solid(x, y) || touches(point, tolerance + 0.01),
                    "{point:?} is lost"
                );
            }
        }
    }
}

#[test]
fn digging_and_filling_change_what_they_say_and_stay_close() {
    for (seed, tolerance) in [(1, 1.0), (2, 2.5), (3, 0.0)] {
        let mut rng = Rng::with_seed(seed);
        let mut hill = ground(tolerance, |x, y| y > 40.0 + 25.0 * (x / 20.0).sin());
        let mut expected: Vec<_> = all_pixels().map(|[x, y]| hill.is_solid(x, y)).collect();
        for round in 0..40 {
            let (shape, solid) = (body(&mut rng, Vec2::new(100.0, 70.0), 100.0), round % 3 == 0);
            let before = shapes(&hill);
            let change = if solid { hill.fill(&shape) } else { hill.carve(&shape) };

            let changed = all_pixels().zip(&mut expected).filter_map(|([x, y], pixel)| {
                let is_changed =
                    *pixel != solid && shape.contains([x as f32 + 0.5, y as f32 + 0.5]);
                *pixel ^= is_changed;
                is_changed.then_some([x, y])
            });
            assert_eq!(change.pixels().collect::<Vec<_>>(), changed.collect::<Vec<_>>());
            let after = shapes(&hill);
            let differing = (0..after.len()).filter(|&chunk| before[chunk] != after[chunk]);
            assert_eq!(change.chunks(), differing.collect::<Vec<_>>());
        }
        let anew = ground(tolerance, |x, y| expected[y as usize * SIZE[0] + x as usize]);
        assert_eq!(shapes(&hill), shapes(&anew));
        assert_close(&hill, tolerance as f32);
        let chunks: Vec<_> = hill.chunks().collect();
        probe_around(&hill, &chunks, Vec2::new(100.0, 70.0), 100.0);
    }
}

#[test]
fn a_ring_one_pixel_thin_lets_no_ray_out_where_chunks_meet() {
    let mut rng = Rng::with_seed(4);
    for round in 0..30 {
        let middle = Vec2::new(90.0, 66.0) + vector(&mut rng, 20.0);
        let (radius, is_round) = (20.0 + 24.0 * rng.f32(), round % 2 == 0);
        let is_inside = |x: f32, y: f32| {
            let offset = (Vec2::new(x, y) - middle) / radius;
            if is_round { offset.length() < 1.0 } else { offset.x.abs() + offset.y.abs() < 1.0 }
        };
        let is_wall = |x: f32, y: f32| {
            let beside = [(x - 1.0, y), (x + 1.0, y), (x, y - 1.0), (x, y + 1.0)];
            !is_inside(x, y) && beside.iter().any(|&(x, y)| is_inside(x, y))
        };
        let ring = ground([1.0, 3.0, 6.0][round % 3], is_wall);
        let speck = Circle::new(Vec2::ZERO, 0.02).at(middle);
        for turn in 0..1500 {
            let way = Vec2::from_angle(turn as f32 * std::f32::consts::TAU / 1500.0);
            assert!(ring.cast_shape(&speck, way * 99.0).is_some(), "round {round}, {way:?}");
        }
    }
}

#[test]
fn a_slope_has_no_step_to_catch_on() {
    let mut rng = Rng::with_seed(5);
    for _ in 0..100 {
        let (rise, height) = ((1.2 * rng.f32() - 0.6) * rng.f32(), 65.0 + 10.0 * rng.f32());
        let hill = ground(1.0, |x, y| y > height + rise * (x - 100.0));
        for (a, b) in hill.chunks().flat_map(|chunk| chunk.polygons()).flat_map(Ring::edges) {
            let (is_steep, along) = ((b.y - a.y).abs() > (b.x - a.x).abs(), (b - a).normalize());
            // Just outside each end of the edge, a neighbour must hide it.
            let outside =
                [a + along * 0.1, b - along * 0.1].map(|point| point - along.perp() * 0.01);
            let is_bare =
                outside.iter().any(|&point| hill.cast_ray(point, [0.0; 2], 0.0).is_none());
            let is_at_an_end = [a, b].iter().any(|end| end.x % 200.0 == 0.0);
            assert!(
                !is_steep || !is_bare || is_at_an_end,
                "{a:?} to {b:?}, with {rise} and {height}"
            );
        }
    }
}

#[test]
fn a_frame_keeps_its_origin_and_units_and_is_dug_where_it_stands() {
    let mut options = Options::default();
    (options.shapes, options.y_up, options.pixels_per_unit) = (vec![Shape::Mask], true, 10.0);
    let pixels = rgba(|_, y| y > 20.0);
    let baked = generate::sprite(Image::new(&pixels, SIZE[0], SIZE[1]), &options).unwrap();
    let mut hill = Destructible::new(baked.as_sprite().frame(0), &Options::default()).unwrap();
    assert_eq!(hill.cast_ray([0.0, 9.0], [0.0, -1.0], 99.0).unwrap().1.point.y, 5.0);

    let pose = Pose::new([30.0, 0.0]).rotated(1.0).scaled(2.0).flipped_x(true);
    hill.set_pose(pose);
    let change = hill.carve(&Circle::new(Vec2::ZERO, 0.05).at(pose.to_world([-8.95, 4.95])));
    assert!(change.pixels().eq([[10, 20]]));
    let chunks: Vec<_> = hill.chunks().collect();
    probe_around(&hill, &chunks, pose.position(), 60.0);
}

#[test]
fn what_cannot_be_done_is_refused_or_changes_nothing() {
    let pixels = rgba(|_, _| true);
    let image = Image::new(&pixels, SIZE[0], SIZE[1]).unwrap();
    let mut options = Options::default();
    let hulls = generate::sprite([image], &options).unwrap();
    let error = Destructible::new(hulls.as_sprite().frame(0), &options).unwrap_err();
    assert!(error.to_string().contains("`shapes = [mask]`"));

    let mut hill = Destructible::new(image, &options).unwrap();
    for place in [[f32::NAN, 0.0], [-1e30, 1e30], [500.0, 0.0]] {
        assert!(hill.carve(&Circle::new(Vec2::ZERO, 9.0).at(place)).is_empty());
    }
    hill.carve(&Rect::from_center([0.0; 2], [1e30; 2]).at(Pose::IDENTITY));
    assert!(hill.chunks().all(|chunk| chunk.is_empty()));
    assert_eq!(
        Destructible::new(Image::new(&[], 0, 0).unwrap(), &options).unwrap().chunks().len(),
        0
    );

    options.min_edge = 2.0;
    assert!(Destructible::new(image, &options).unwrap_err().to_string().contains("`min_edge`"));
}

#[test]
fn an_image_of_the_wrong_size_is_an_error() {
    let rgba = rgba(|_, _| true);
    let from = |width| Destructible::new(Image::new(&rgba, width, SIZE[1]), &Options::default());
    assert_eq!(from(SIZE[0]).unwrap().size(), SIZE);
    assert!(from(SIZE[0] + 1).is_err());
}
