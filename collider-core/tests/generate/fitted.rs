//! Circles, capsules and boxes.

use collider_core::generate::{Fit, Options, Shape, SpriteBuf};
use collider_core::{Capsule, Circle, Detail, Rect, Vec2};

use super::{Art, options, try_bake};

const ALL: [Shape; 3] = [Shape::Circle, Shape::Capsule, Shape::Box];

fn painted(width: usize, height: usize, solid: impl Fn(Vec2) -> bool) -> Art {
    let centre = |at: usize| Vec2::new((at % width) as f32 + 0.5, (at / width) as f32 + 0.5);
    Art { width, alpha: (0..width * height).map(|at| 255 * u8::from(solid(centre(at)))).collect() }
}

fn fit(art: &Art, change: impl FnOnce(&mut Options)) -> SpriteBuf {
    let options = options(|options| {
        options.shapes = ALL.into();
        change(options);
    });
    try_bake(std::slice::from_ref(art), &options).unwrap()
}

/// How far a point is outside a capsule.
fn beyond(Capsule { a, b, radius }: Capsule, point: Vec2) -> f32 {
    let along = if a == b { 0.0 } else { (point - a).dot(b - a) / (b - a).dot(b - a) };
    (point - a - (b - a) * along.clamp(0.0, 1.0)).length() - radius
}

fn area(Capsule { a, b, radius }: Capsule) -> f32 {
    radius * (std::f32::consts::PI * radius + 2.0 * (b - a).length())
}

/// A few overlapping boxes.
fn blobs() -> impl Iterator<Item = Art> {
    let mut random = fastrand::Rng::with_seed(1);
    (0..40).map(move |_| {
        let boxes = [(); 3].map(|()| {
            let [x, y, width, height] =
                [0..6, 0..6, 1..7, 1..7].map(|range| random.u8(range).into());
            Rect::from_corner([x, y], [width, height])
        });
        painted(12, 12, |point| boxes.iter().any(|own| own.at([0.0; 2]).contains(point)))
    })
}

#[test]
fn a_painted_shape_is_found_again() {
    for scale in [1.0, 8.0] {
        let side = (40.0 * scale) as usize;
        let at = |x: f32, y: f32| Vec2::new(x, y) * scale;
        for (a, b) in [
            (at(19.0, 21.0), at(19.0, 21.0)),
            (at(12.0, 10.0), at(12.0, 29.0)),
            (at(9.0, 9.0), at(30.0, 9.0)),
        ] {
            let truth = Capsule::new(a, b, 8.0 * scale);
            let sprite = fit(&painted(side, side, |point| beyond(truth, point) < 0.0), |_| ());
            let frame = sprite.as_sprite().frame(0);
            let found = frame.capsule().unwrap();
            let error = (found.a - a)
                .length()
                .max((found.b - b).length())
                .max((found.radius - truth.radius).abs());
            assert!(error <= 0.3 * scale, "{found:?} for {truth:?}");
            if a == b {
                let circle = frame.circle().unwrap();
                assert!(
                    circle.center == a && (circle.radius - truth.radius).abs() <= 0.15 * scale,
                    "{circle:?}"
                );
            }
        }
    }
}

#[test]
fn a_circle_finds_the_head_of_a_long_pin() {
    let head = Vec2::new(8.0, 60.0);
    let art = painted(16, 70, |point| (point - head).length() < 7.0 || (point.x - 8.0).abs() < 1.0);
    let circle = fit(&art, |_| ()).as_sprite().frame(0).circle().unwrap();
    assert!(
        (circle.center - head).length() < 1.0 && (circle.radius - 7.0).abs() < 1.0,
        "{circle:?}"
    );
}

#[test]
fn a_box_leaves_out_an_antenna_to_the_pixel_at_any_size() {
    for scale in [1.0, 13.0] {
        let body =
            Rect::from_corner([3.0 * scale + 1.0, 9.0 * scale + 2.0], [12.0 * scale, 10.0 * scale]);
        let is_antenna =
            |point: Vec2| (point.x - 6.0 * scale - 0.5).abs() < 0.5 && point.y < body.max.y;
        let side = (24.0 * scale) as usize;
        let art =
            painted(side, side, |point| body.at([0.0; 2]).contains(point) || is_antenna(point));
        assert_eq!(fit(&art, |_| ()).as_sprite().frame(0).rect(), Some(body));
    }
}

#[test]
fn a_box_is_nearly_always_the_best_of_all() {
    let mut lost = 0.0;
    for art in blobs() {
        let solid = art.alpha.iter().filter(|&&alpha| alpha > 0).count();
        let ratio = |[left, top, right, bottom]: [usize; 4]| {
            let rows = art.alpha.chunks(12).take(bottom).skip(top);
            let shared = rows.flat_map(|row| &row[left..right]).filter(|&&alpha| alpha > 0).count();
            shared as f32 / (solid + (right - left) * (bottom - top) - shared) as f32
        };
        let spans = || (0..12).flat_map(|start| (start + 1..=12).map(move |end| (start, end)));
        let all = spans().flat_map(|(l, r)| spans().map(move |(t, b)| ratio([l, t, r, b])));
        let Rect { min, max } = fit(&art, |_| ()).as_sprite().frame(0).rect().unwrap();
        lost += all.fold(0.0, f32::max) - ratio([min.x, min.y, max.x, max.y].map(|at| at as usize));
    }
    assert!(lost / 40.0 < 0.005, "{lost}");
}

#[test]
fn outer_shapes_hold_every_pixel_and_no_smaller_one_does() {
    for art in blobs().take(5) {
        let sprite = fit(&art, |options| options.fit = Fit::Outer);
        let frame = sprite.as_sprite().frame(0);
        let (Circle { center, radius }, capsule) =
            (frame.circle().unwrap(), frame.capsule().unwrap());
        let farthest =
            |axis| frame.hull().iter().map(|&corner| beyond(axis, corner)).fold(f32::MIN, f32::max);
        assert!(
            farthest(Capsule::new(center, center, radius)).abs() < 1e-4
                && farthest(capsule).abs() < 1e-4
        );

        let places = || (0..24).map(|half| half as f32 / 2.0);
        for (x, y) in places().flat_map(|x| places().map(move |y| (x, y))) {
            let start = Vec2::new(x, y);
            assert!(farthest(Capsule::new(start, start, radius)) > -1e-4);
            for end in places().take(12).flat_map(|by| [Vec2::new(x + by, y), Vec2::new(x, y + by)])
            {
                let other = Capsule::new(start, end, farthest(Capsule::new(start, end, 0.0)));
                assert!(area(capsule) < area(other) * 1.005, "{capsule:?} against {other:?}");
            }
        }
    }
}

#[test]
fn a_standing_shape_reaches_down_to_the_lowest_pixel_and_no_further() {
    for (art, how) in blobs().zip([Fit::Inner, Fit::Outer].into_iter().cycle()) {
        let floor = (art.alpha.iter().rposition(|&alpha| alpha > 0).unwrap() / 12 + 1) as f32;
        let sprite = fit(&art, |options| (options.standing, options.fit) = (true, how));
        let frame = sprite.as_sprite().frame(0);
        let (circle, capsule) = (frame.circle().unwrap(), frame.capsule().unwrap());
        for bottom in [
            circle.center.y + circle.radius,
            capsule.b.y + capsule.radius,
            frame.rect().unwrap().max.y,
        ] {
            assert!((bottom - floor).abs() < 1e-5, "{bottom} for {floor}");
        }
    }
}

#[test]
fn no_shape_depends_on_the_others_and_the_first_is_placed() {
    for art in blobs().take(5) {
        let all = fit(&art, |_| ());
        let all = all.as_sprite().frame(0);
        let alone = ALL.map(|shape| fit(&art, |options| options.shapes = vec![shape]));
        let [circle, capsule, rect] = alone.each_ref().map(|sprite| sprite.as_sprite().frame(0));
        assert_eq!(
            (circle.circle(), capsule.capsule(), rect.rect()),
            (all.circle(), all.capsule(), all.rect())
        );
        assert_eq!((circle.capsule(), circle.rect(), rect.circle()), (None, None, None));
        assert_eq!(all.at([0.0; 2]).detail(), Detail::Fitted);
        assert_eq!(all.at([0.0; 2]).bounds(), all.circle().unwrap().at([0.0; 2]).bounds());
    }
}

#[test]
fn units_and_axes_apply_and_an_empty_frame_has_none() {
    let art = Art::drawn(&["....", ".###", ".###"]);
    let plain = fit(&art, |_| ()).as_sprite().frame(0).circle().unwrap();
    let sprite = fit(&art, |options| (options.y_up, options.pixels_per_unit) = (true, 2.0));
    let frame = sprite.as_sprite().frame(0);
    assert_eq!(frame.rect(), Some(Rect::from_corner([0.5, -1.5], [1.5, 1.0])));
    assert_eq!(frame.circle(), Some(Circle::new(Vec2::new(1.25, -1.0), plain.radius / 2.0)));
    assert_eq!(frame.bounds().unwrap().max.y, plain.radius / 2.0 - 1.0);

    let sprite = fit(&Art::drawn(&[".."]), |_| ());
    let frame = sprite.as_sprite().frame(0);
    assert_eq!((frame.circle(), frame.capsule(), frame.rect()), (None, None, None));
    assert!(frame.at([0.0; 2]).is_empty());
}
