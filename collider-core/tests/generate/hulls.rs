//! Hulls against slow, obvious twins.

use collider_core::generate::{Fit, Origin, Shape};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::{Art, hull, options};

type Point = [f64; 2];

fn turn(a: Point, b: Point, c: Point) -> f64 {
    (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0])
}

fn corner(ring: &[Point], index: usize) -> f64 {
    turn(ring[(index + ring.len() - 1) % ring.len()], ring[index], ring[(index + 1) % ring.len()])
}

fn from_least(mut ring: Vec<Point>) -> Vec<Point> {
    let least = (0..ring.len()).min_by(|&a, &b| ring[a].partial_cmp(&ring[b]).unwrap());
    ring.rotate_left(least.unwrap_or(0));
    ring
}

/// Gift wrapping over every corner of every solid pixel.
fn wrapped(art: &Art, threshold: u8) -> Vec<Point> {
    let solid = (0..art.alpha.len()).filter(|&index| art.alpha[index] >= threshold);
    let pixels = solid.map(|index| [(index % art.width) as f64, (index / art.width) as f64]);
    let corners: Vec<_> = pixels
        .flat_map(|[x, y]| [[x, y], [x + 1.0, y], [x, y + 1.0], [x + 1.0, y + 1.0]])
        .collect();
    let mut ring: Vec<Point> = from_least(corners.clone()).into_iter().take(1).collect();
    while let Some(&from) = ring.last() {
        let far = |point: Point| (point[0] - from[0]).hypot(point[1] - from[1]);
        let wider = |best, &next| {
            let side = turn(from, best, next);
            if side < 0.0 || (side == 0.0 && far(next) > far(best)) { next } else { best }
        };
        match corners.iter().fold(from, wider) {
            next if next == ring[0] => break,
            next => ring.push(next),
        }
    }
    ring
}

fn cut_corners(mut ring: Vec<Point>, max_vertices: usize, epsilon: f64) -> Vec<Point> {
    while ring.len() > 3 {
        let cheapest =
            (0..ring.len()).min_by(|&a, &b| corner(&ring, a).total_cmp(&corner(&ring, b))).unwrap();
        if corner(&ring, cheapest) / 2.0 > epsilon && ring.len() <= max_vertices {
            break;
        }
        ring.remove(cheapest);
    }
    from_least(ring)
}

/// Sparse specks of any alpha, or a blob with many hull vertices. Rows are up to several blocks of pixels long.
fn art() -> impl Strategy<Value = Art> {
    let specks = (1..70_usize, 1..12_usize, 0.0..0.1).prop_flat_map(|(width, height, density)| {
        let pixel = (prop::bool::weighted(density), any::<u8>())
            .prop_map(|(inked, alpha)| u8::from(inked) * alpha);
        prop::collection::vec(pixel, width * height).prop_map(move |alpha| Art { width, alpha })
    });
    let blob =
        (3.0..22.0, 3.0..22.0, -0.5..0.5).prop_map(|(across, down, slant): (f64, f64, f64)| {
            let inside = |x: f64, y: f64| ((x + slant * y) / across).hypot(y / down) < 1.0;
            let pixel = |index: u32| {
                255 * u8::from(inside(f64::from(index % 47) - 23.3, f64::from(index / 47) - 22.6))
            };
            Art { width: 47, alpha: (0..47 * 46).map(pixel).collect() }
        });
    prop_oneof![specks, blob]
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 150, rng_seed: RngSeed::Fixed(2), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn inner_fit_is_the_wrapped_hull_less_its_cheapest_corners(
        art in art(),
        threshold in prop_oneof![Just(0), Just(1), Just(128), Just(255), any::<u8>()],
        max_vertices in 3..=16_usize,
        epsilon in prop_oneof![Just(0.0), 0.0..8.0],
    ) {
        let expected = cut_corners(wrapped(&art, threshold), max_vertices, epsilon);
        let mut options = options(|o| (o.threshold, o.max_vertices, o.epsilon) = (threshold, max_vertices, epsilon));
        prop_assert_eq!(&hull(&art, &options), &expected);
        // With a mask, the hull comes from bits and not from bytes.
        options.shapes.push(Shape::Mask);
        prop_assert_eq!(hull(&art, &options), expected);
    }

    #[test]
    fn outer_fit_is_convex_capped_and_holds_every_pixel(art in art(), max_vertices in 3..=16_usize) {
        let exact = wrapped(&art, 128);
        let found = hull(&art, &options(|o| (o.fit, o.max_vertices) = (Fit::Outer, max_vertices)));
        if exact.len() <= max_vertices {
            prop_assert_eq!(&found, &exact);
        } else if found.len() != max_vertices {
            // Only a parallelogram has no edge to give up.
            prop_assert_eq!((max_vertices, found.len()), (3, 4));
            prop_assert!((corner(&found, 0) - corner(&found, 2)).abs() < 0.01);
        }
        for (index, &start) in found.iter().enumerate() {
            let end = found[(index + 1) % found.len()];
            let length = (end[0] - start[0]).hypot(end[1] - start[1]);
            prop_assert!(corner(&found, index) > 0.0);
            prop_assert!(exact.iter().all(|&point| turn(start, end, point) / length > -1e-4));
        }
    }

    #[test]
    fn placing_moves_the_hull_and_keeps_its_winding(art in art(), y_up: bool) {
        let placed = hull(&art, &options(|o| (o.origin, o.y_up, o.pixels_per_unit) = (Origin::Point(0.5, 1.0), y_up, 8.0)));
        let moved = |[x, y]: Point| [(x - art.width as f64 / 2.0) / 8.0, (y - art.height() as f64) / if y_up { -8.0 } else { 8.0 }];
        let mut expected: Vec<_> = hull(&art, &options(|_| ())).into_iter().map(moved).collect();
        if y_up {
            expected.reverse();
        }
        prop_assert_eq!(&placed, &from_least(expected));
        prop_assert!((0..placed.len()).all(|index| corner(&placed, index) > 0.0));
    }
}
