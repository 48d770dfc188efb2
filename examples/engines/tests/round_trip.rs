//! The engines keep every vertex of every part. Box2D welds or drops those of a sliver.

use collider_core::generate::{self, Image, Options, Shape};
use collider_core::{Frame, Pose, Vec2, parry2d_0_31 as parry};
use engines::{art, box2d};
use rapier2d::parry::shape::SharedShape;

/// Pixels per metre, each with a `min_edge` that suits it.
const SCALES: [(f64, f64); 2] = [(32.0, 0.64), (100.0, 2.0)];

mod fine {
    collider_macros::include_colliders!(
        "physics/*.png",
        root = "../../assets",
        shapes = [parts, outline],
        pixels_per_unit = 100,
        min_edge = 2,
        index = ALL,
    );
}

#[test]
fn our_art_comes_back_unchanged() {
    for (path, sprite) in art::ALL.iter().chain(fine::ALL) {
        for frame in sprite.frames() {
            assert!(frame.parts().unwrap().len() > 1, "{path} is concave");
            assert_kept(frame, path);
        }
    }
}

/// `ART=folder cargo test -p engines --test round_trip -- --ignored --nocapture`
#[test]
#[ignore = "takes a folder of art"]
fn any_art_comes_back_unchanged() {
    let folder = std::env::var_os("ART").expect("ART names a folder of sprites");
    let config = collider_build::Config::new().shapes([Shape::Parts, Shape::Outline]);
    let loader = config.pixels_per_unit(32).loader(folder).unwrap();
    let mut frames = 0;
    for path in loader.paths() {
        let sprite = loader.sprite(path).unwrap().value;
        for frame in sprite.as_sprite().frames().filter(|frame| !frame.is_empty()) {
            assert_kept(frame, path);
            frames += 1;
        }
    }
    println!("{frames} frames");
    assert!(frames > 0);
}

#[test]
fn random_masks_come_back_unchanged() {
    for (pixels_per_unit, min_edge) in SCALES {
        let mut options = Options::default();
        options.shapes = vec![Shape::Parts, Shape::Outline];
        options.pixels_per_unit = pixels_per_unit;
        options.min_edge = min_edge;

        for seed in 0..60 {
            options.y_up = seed % 2 == 0;
            let (rgba, width, height) = random_picture(seed);
            let name = format!("seed {seed} at {pixels_per_unit} px/m");
            // A large `min_edge` needs room. The least tolerance that has it gives the thinnest parts.
            let sprite = (1..=8).find_map(|tolerance| {
                options.tolerance = tolerance.into();
                generate::sprite(Image::new(&rgba, width, height), &options).ok()
            });
            assert_kept(sprite.expect(&name).as_sprite().frame(0), &name);
        }
    }
}

#[test]
fn a_sliver_does_not_come_back_from_box2d() {
    let sliver = [[0.0, 0.0], [1.0, 0.0], [1.0, 0.01], [0.0, 1.0]].map(Vec2::from);
    boxdd::Foundation::initialize_default().unwrap();
    assert_eq!(box2d::polygon(Pose::IDENTITY.ring(&sliver)).unwrap().count(), 3);
}

fn assert_kept(frame: Frame, name: &str) {
    boxdd::Foundation::initialize_default().unwrap();
    for pose in [Pose::IDENTITY, Pose::IDENTITY.flipped_x(true)] {
        let placed = frame.at(pose);
        let parts: Vec<Vec<Vec2>> = placed.polygons().map(Iterator::collect).collect();
        assert_eq!(parry_polygons(&parry::solid(&placed).unwrap()), parts, "{name}");

        for (ring, part) in placed.polygons().zip(&parts) {
            let polygon = box2d::polygon(ring);
            let polygon = polygon.unwrap_or_else(|error| panic!("{name}: {part:?}: {error}"));
            let mut kept: Vec<_> = polygon.vertices().iter().map(|v| Vec2::new(v.x, v.y)).collect();
            // Box2D starts at a vertex of its own choice.
            let start = kept.iter().position(|&vertex| vertex == part[0]);
            kept.rotate_left(start.unwrap_or(0));
            assert_eq!(&kept, part, "{name}");
        }
        for ring in frame.outlines().unwrap().flat_map(|outline| outline.rings()) {
            assert!(box2d::chain(pose.ring(ring)).is_ok(), "{name}: {ring:?}");
        }
    }
}

fn parry_polygons(shape: &SharedShape) -> Vec<Vec<Vec2>> {
    if let Some(compound) = shape.as_compound() {
        return compound.shapes().iter().flat_map(|(_, part)| parry_polygons(part)).collect();
    }
    let points = shape.as_convex_polygon().unwrap().points();
    vec![points.iter().map(|point| point.to_array().into()).collect()]
}

/// Discs that add and cut by turns, under noise that ranges from none to heavy.
fn random_picture(seed: u64) -> (Vec<u8>, usize, usize) {
    let mut random = fastrand::Rng::with_seed(seed);
    let (width, height) = (random.u32(4..40), random.u32(4..40));
    let discs: Vec<_> =
        (0..5).map(|_| (random.u32(..width), random.u32(..height), random.u32(2..16))).collect();
    let noise = [0.0, 0.02, 0.3][seed as usize % 3];

    let mut rgba = Vec::new();
    for (x, y) in (0..height).flat_map(|y| (0..width).map(move |x| (x, y))) {
        let covers = |&&(disc_x, disc_y, radius): &&(u32, u32, u32)| {
            x.abs_diff(disc_x).pow(2) + y.abs_diff(disc_y).pow(2) < radius.pow(2)
        };
        let solid = (discs.iter().filter(covers).count() % 2 == 1) != (random.f32() < noise);
        rgba.extend([0, 0, 0, if solid { 255 } else { 0 }]);
    }
    (rgba, width as usize, height as usize)
}
