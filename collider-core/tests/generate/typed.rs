//! Shapes that are typed in place of pixels.

use collider_core::generate::{Error, Fit, Options, Shape, SpriteBuf, Typed};
use collider_core::{Capsule, Circle, Detail, Rect, Vec2};

use super::{Art, options, try_bake};

fn bake(typed: Typed, change: impl FnOnce(&mut Options)) -> Result<SpriteBuf, Error> {
    let options = options(|options| {
        options.typed = Some(typed);
        change(options);
    });
    try_bake(&[Art::drawn(&["........"; 8])], &options)
}

fn area(ring: &[Vec2]) -> f32 {
    (0..ring.len()).map(|at| ring[at].cross(ring[(at + 1) % ring.len()])).sum::<f32>() / 2.0
}

/// Baking runs the validator, so a result is also free of overlap and strictly convex.
#[test]
fn any_star_is_tiled_exactly_whichever_way_it_is_wound() {
    let mut random = fastrand::Rng::with_seed(1);
    for round in 0..60 {
        let count = random.usize(4..24);
        let mut vertices: Vec<_> = (0..count)
            .map(|at| {
                let (angle, reach) =
                    (at as f64 / count as f64 * std::f64::consts::TAU, 1.0 + 30.0 * random.f64());
                [reach * angle.cos(), reach * angle.sin()]
            })
            .collect();
        let expected =
            area(&Vec::from_iter(vertices.iter().map(|&[x, y]| Vec2::new(x as f32, y as f32))));
        if round % 2 == 1 {
            vertices.reverse();
        }
        let sprite = bake(Typed::Polygons(vec![vertices]), |options| {
            (options.max_part_vertices, options.y_up) = (3 + round % 6, round % 3 == 0);
            (options.fit, options.max_vertices) = (Fit::Outer, 5);
        });
        let sprite = sprite.unwrap();
        let frame = sprite.as_sprite().frame(0);
        let tiled: f32 = frame.parts().unwrap().map(area).sum();
        let outlined: f32 = frame.outlines().unwrap().map(|outline| area(outline.outer())).sum();
        assert!((tiled - expected).abs() < 0.05 && (outlined - expected).abs() < 0.05);
        assert!(frame.hull().len() <= 5 && area(frame.hull()) >= expected - 0.05);
    }
}

#[test]
fn polygons_that_overlap_or_adjoin_are_merged_and_idle_vertices_go() {
    let left = vec![
        [0.0, 1.0],
        [0.0, 0.0],
        [0.1, 0.0],
        [3.0, 0.0],
        [3.0, 0.0],
        [3.0, 2.0],
        [0.0, 2.0],
        [0.0, 1.0],
    ];
    let middle = vec![[2.0, 0.0], [2.0, 2.0], [5.0, 2.0], [5.0, 0.0]];
    let right = vec![[5.0, 0.0], [6.5, 0.0], [6.5, 2.0], [5.0, 2.0]];
    let sprite = bake(Typed::Polygons(vec![left, middle, right]), |_| ()).unwrap();
    let frame = sprite.as_sprite().frame(0);
    assert_eq!(frame.hull(), [[0.0, 0.0], [6.5, 0.0], [6.5, 2.0], [0.0, 2.0]].map(Vec2::from));
    assert_eq!(Vec::from_iter(frame.parts().unwrap()), [frame.hull()]);
    assert_eq!(frame.outlines().unwrap().len(), 1);
}

#[test]
fn a_notch_is_cut_once_across_to_the_far_edge() {
    for far_corner in [[1.0, 15.0], [-2.0, 15.0]] {
        let flag = vec![[1.0, 1.0], [6.0, 1.0], [3.0, 8.0], [6.0, 15.0], far_corner];
        let sprite = bake(Typed::Polygons(vec![flag]), |_| ()).unwrap();
        assert_eq!(sprite.as_sprite().frame(0).parts().unwrap().len(), 2, "{far_corner:?}");
    }
}

/// Shapes that cross one another meet off the lattice, and large ones are near the limits of its arithmetic.
#[test]
fn any_triangles_merge_into_valid_parts_at_any_size() {
    let mut random = fastrand::Rng::with_seed(2);
    for round in 0..80 {
        let size = [0.05, 9.0, 700.0, 65_000.0][round % 4];
        let mut vertex = || [(); 2].map(|()| (random.f64() - 0.5) * size);
        let triangles = Vec::from_iter((0..4).map(|_| vec![vertex(), vertex(), vertex()]));
        let sprite = match bake(Typed::Polygons(triangles), |options| options.fit = Fit::Outer) {
            Err(error) if size < 1.0 && error.to_string().contains("no area") => continue,
            result => result.unwrap(),
        };
        let frame = sprite.as_sprite().frame(0);
        let tiled: f32 = frame.parts().unwrap().map(area).sum();
        let outlined: f32 = frame.outlines().unwrap().flat_map(|own| own.rings()).map(area).sum();
        assert!((tiled / outlined - 1.0).abs() < 1e-3 && tiled <= area(frame.hull()) * 1.001);
    }
}

#[test]
fn a_typed_round_shape_is_tested_as_itself_and_scales_with_the_frame() {
    let wants = vec![Shape::Parts, Shape::Box, Shape::Mask];
    let sprite = bake(Typed::Circle([4.0, 4.0, 3.0]), |options| {
        (options.shapes, options.scale) = (wants, 2.0)
    });
    let sprite = sprite.unwrap();
    let frame = sprite.as_sprite().frame(0);
    assert_eq!(frame.circle(), Some(Circle::new(Vec2::new(8.0, 8.0), 6.0)));
    assert_eq!(frame.bounds(), Some(Rect::from_corner([2.0; 2], [12.0; 2])));
    assert_eq!((frame.at([0.0; 2]).detail(), frame.hull().len()), (Detail::Fitted, 16));
    assert!(frame.parts().unwrap().len() > 0 && frame.rect().is_some());
    let mask = frame.mask().unwrap();
    assert_eq!(
        [(2, 8), (1, 8), (13, 7), (3, 3)].map(|(x, y)| mask.get(x, y)),
        [true, false, true, false]
    );

    let sprite = bake(Typed::Capsule([6.0, 1.0, 2.0, 4.0, 1.5]), |_| ()).unwrap();
    let frame = sprite.as_sprite().frame(0);
    assert_eq!(frame.capsule(), Some(Capsule::new(Vec2::new(2.0, 4.0), Vec2::new(6.0, 1.0), 1.5)));
    assert!((0.98..1.0).contains(&(area(frame.hull()) / (15.0 + 2.25 * std::f32::consts::PI))));
    assert!(frame.parts().is_none());
}

#[test]
fn a_mask_has_the_pixels_whose_centres_are_inside() {
    let triangle = Typed::Polygons(vec![vec![[-2.0, 0.0], [9.0, 0.0], [-2.0, 11.0]]]);
    let sprite = bake(triangle, |options| options.shapes = vec![Shape::Mask]).unwrap();
    let mask = sprite.as_sprite().frame(0).mask().unwrap();
    assert!((0..64).all(|at| mask.get(at % 8, at / 8) == (at % 8 + at / 8 < 8)));
}

#[test]
fn no_polygons_make_an_empty_frame() {
    assert!(bake(Typed::Polygons(Vec::new()), |_| ()).unwrap().as_sprite().frame(0).is_empty());
}

#[test]
fn a_shape_that_is_not_valid_is_told_why() {
    let polygon = |vertices: &[[f64; 2]]| Typed::Polygons(vec![vertices.to_vec()]);
    let cases = [
        (polygon(&[[0.0, 0.0], [4.0, 4.0], [4.0, 0.0], [0.0, 4.0]]), "crosses itself near 2, 2"),
        (polygon(&[[0.0, 0.0], [4.0, 0.0], [4.0, 4.0], [4.0, 2.0]]), "crosses itself near 4, 4"),
        (polygon(&[[0.0, 0.0], [0.1, 0.3], [0.3, 0.9]]), "has no area"),
        (polygon(&[]), "has no area"),
        (polygon(&[[0.0, 0.0], [1e9, 0.0], [0.0, 1.0]]), "the limit is 32768 px"),
        (Typed::Circle([1.0, 1.0, -2.0]), "a radius over 0"),
        (Typed::Capsule([1.0, 1.0, f64::NAN, 2.0, 1.0]), "the limit is 32768 px"),
        (Typed::Box([1.0, 1.0, 0.0, 2.0]), "a width and a height over 0"),
    ];
    for (typed, expected) in cases {
        let error = bake(typed, |_| ()).unwrap_err().to_string();
        assert!(error.contains(expected), "{error}");
    }
}
