//! Circles, capsules and a game's own polygons keep to the rules that boxes do.

use std::f32::consts::PI;

use collider_core::{Capsule, Circle, Detail, Placed, Polygon, Pose, Rect, Ring, Vec2};

const BALL: Circle = Circle::new(Vec2::ZERO, 5.0);
const PILL: Capsule = Capsule::new(Vec2::new(0.0, -3.0), Vec2::new(0.0, 3.0), 5.0);
const CORNERS: [Vec2; 4] =
    [Vec2::new(-5.0, -5.0), Vec2::new(-5.0, 5.0), Vec2::new(5.0, 5.0), Vec2::new(5.0, -5.0)];
const BACKWARD: Polygon = Polygon::new(&CORNERS).unwrap();

/// Each reaches 5 to the left and to the right.
fn kinds(pose: impl Into<Pose> + Copy) -> [Placed<'static>; 4] {
    let square = Rect::from_center([0.0, 0.0], [10.0, 10.0]);
    [BALL.at(pose), PILL.at(pose), BACKWARD.at(pose), square.at(pose)]
}

fn pairs() -> impl Iterator<Item = (Placed<'static>, Placed<'static>)> {
    kinds([0.0, 0.0]).into_iter().flat_map(|own| kinds([0.0, 0.0]).map(|other| (own, other)))
}

#[test]
fn touching_is_not_a_hit() {
    for (own, other) in pairs() {
        let other = other.moved([10.0, 0.0]);
        assert!(!own.overlaps(&other) && own.moved([0.001, 0.0]).overlaps(&other));
        assert_eq!(own.contact(&other), None);
        for motion in [[0.0, 0.0], [0.0, 30.0], [-1.0, 30.0]] {
            assert_eq!(own.sweep(motion, &other), None);
        }
        assert_eq!(own.moved([0.0, -40.0]).sweep([0.0, 80.0], &other), None);
        assert_eq!(own.moved([-7.0, 0.0]).sweep([7.0, 0.0], &other), None);

        let hit = own.moved([-8.0, 0.0]).sweep([16.0, 0.0], &other).unwrap();
        assert_eq!((hit.fraction, hit.normal, hit.point.x), (0.5, Vec2::new(-1.0, 0.0), 5.0));
        let contact = own.moved([2.0, 0.0]).contact(&other).unwrap();
        assert_eq!((contact.depth, contact.normal, contact.point.x), (2.0, hit.normal, 5.0));
    }
}

#[test]
fn shapes_with_the_same_middle_come_apart() {
    for (own, other) in pairs() {
        assert!(own.overlaps(&other) && own.sweep([50.0, 1.0], &other).unwrap().inside);
        let contact = own.contact(&other).unwrap();
        assert_eq!((contact.depth, contact.normal.length()), (10.0, 1.0));
        assert!(!own.moved(contact.normal * contact.depth).overlaps(&other));
    }
}

#[test]
fn a_point_or_a_ray_on_an_edge_belongs_to_the_side_with_the_greater_x() {
    for shape in [false, true].into_iter().flat_map(|flip| kinds(Pose::IDENTITY.flipped_x(flip))) {
        assert!(shape.contains([-5.0, 0.0]) && !shape.contains([5.0, 0.0]));
        assert_eq!(shape.cast_segment([5.0, -20.0], [5.0, 20.0]), None);
        assert_eq!(shape.cast_segment([-9.0, 0.0], [-5.0, 0.0]), None);
        assert_eq!(shape.cast_ray([-5.0, 0.0], [-1.0, 0.0], 9.0), None);
        let hit = shape.cast_ray([5.0, 0.0], [-1.0, 0.0], 9.0).unwrap();
        assert_eq!((hit.distance, hit.normal, hit.inside), (0.0, Vec2::new(1.0, 0.0), false));
        assert!(shape.cast_ray([1.0, 1.0], [1.0, 0.0], 9.0).unwrap().inside);
    }
    assert!(PILL.at([0.0, 0.0]).cast_segment([-5.0, -20.0], [-5.0, 20.0]).is_some());
}

#[test]
fn an_uneven_stretch_scales_the_radius_by_the_lesser_factor() {
    let (core, radius) =
        PILL.at(Pose::new([1.0, 0.0]).stretched([-2.0, 3.0])).parts().next().unwrap();
    assert_eq!(radius, 10.0);
    assert!(core.eq([Vec2::new(1.0, 9.0), Vec2::new(1.0, -9.0)]));
    let ball = BALL.at(Pose::IDENTITY.stretched([4.0, 1.0]));
    assert_eq!(ball.bounds(), Some(Rect::from_center([0.0, 0.0], [10.0, 10.0])));
    assert_eq!(ball.mass().unwrap().area, 25.0 * PI);
}

#[test]
fn a_round_shape_is_eight_vertices_that_just_hold_it() {
    for shape in &kinds(Pose::new([3.0, 4.0]).rotated(0.3).flipped_y(true))[..2] {
        let edges: Vec<_> = shape.polygons().flat_map(Ring::edges).collect();
        assert_eq!(edges.len(), 8);
        for (a, b) in edges {
            let (middle, inward) = ((a + b) * 0.5, Vec2::new(a.y - b.y, b.x - a.x));
            let hit = shape.cast_ray(middle - inward, inward, 99.0).unwrap();
            assert!((hit.point - middle).length() < 1e-4, "{hit:?}");
        }
    }
}

#[test]
fn a_round_shape_has_a_box_for_its_coarser_detail() {
    let pill = PILL.at([0.0, 0.0]);
    assert_eq!(pill.with_detail(Detail::Bounds).mass().unwrap().area, 160.0);
    assert_eq!(pill.with_detail(Detail::Bounds).with_detail(Detail::Hull).mass(), pill.mass());
    assert_eq!(pill.detail(), Detail::Fitted);
}

#[test]
fn a_round_shape_with_no_area_hits_nothing() {
    let with_radius = [0.0, -1.0, f32::NAN, f32::INFINITY]
        .map(|radius| Capsule { radius, ..PILL }.at([0.0, 0.0]));
    let others = [
        Capsule { a: Vec2::new(f32::NAN, 0.0), ..PILL }.at([0.0, 0.0]),
        Capsule { b: Vec2::new(0.0, f32::NAN), ..PILL }.at([0.0, 0.0]),
        BALL.at(Pose::IDENTITY.stretched([1.0, 0.0])),
        BALL.at([f32::NAN, 0.0]),
    ];
    for empty in with_radius.into_iter().chain(others) {
        assert!(empty.is_empty() && !empty.overlaps(&BALL.at([0.0, 0.0])), "{empty:?}");
        assert!(!empty.contains([0.0, 0.0]) && empty.parts().len() == 0);
    }
}

#[test]
fn a_polygon_must_be_convex() {
    let is_taken = |points: &[[f32; 2]]| {
        Polygon::new(&points.iter().copied().map(Vec2::from).collect::<Vec<_>>()).is_some()
    };
    let around = |count: usize, step: usize| -> Vec<_> {
        let angle = |at: usize| (at * step) as f32 * 2.0 * PI / count as f32;
        (0..count).map(|at| [angle(at).cos(), angle(at).sin()]).collect()
    };
    assert!(is_taken(&around(3, 1)) && is_taken(&around(16, 15)));
    assert!(!is_taken(&[]) && !is_taken(&around(2, 1)) && !is_taken(&around(17, 1)));
    assert!(!is_taken(&around(5, 2)), "a star");
    assert!(!is_taken(&[[0.0, 0.0], [4.0, 0.0], [1.0, 1.0], [0.0, 4.0]]), "a dent");
    assert!(!is_taken(&[[0.0, 0.0], [2.0, 0.0], [4.0, 0.0], [0.0, 4.0]]), "three in line");
    assert!(!is_taken(&[[0.0, 0.0], [4.0, 0.0], [0.0, 4.0], [0.0, 0.0]]), "a repeat");
    assert!(!is_taken(&[[0.0, 0.0], [f32::INFINITY, 0.0], [0.0, 4.0]]));
}
