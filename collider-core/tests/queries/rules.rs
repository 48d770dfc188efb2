//! The rules that every hit test keeps to, on boxes, where each right answer is plain.

use collider_core::{Detail, Placed, Pose, Rect, Vec2};

const NAN: f32 = f32::NAN;
const INFINITY: f32 = f32::INFINITY;

fn block(corner: [f32; 2], size: [f32; 2]) -> Placed<'static> {
    Rect::from_corner([0.0, 0.0], size).at(corner)
}

fn square() -> Placed<'static> {
    block([0.0, 0.0], [4.0, 4.0])
}

#[test]
fn touching_is_not_a_hit() {
    for corner in [[4.0, 0.0], [-4.0, 1.0], [2.0, 4.0], [0.0, -4.0], [4.0, 4.0]] {
        let neighbour = block(corner, [4.0, 4.0]);
        assert!(!square().overlaps(&neighbour));
        assert!(!square().overlaps_rect(neighbour.bounds().unwrap()));
        assert_eq!(square().contact(&neighbour), None);
        assert_eq!(square().sweep([0.0, 0.0], &neighbour), None);
        assert!(square().overlaps(&neighbour.moved(Vec2::from(corner) * -0.001)));
    }
    assert!(!square().overlaps_circle([6.0, 2.0], 2.0));
    assert!(square().overlaps_circle([6.0, 2.0], 2.001));
}

#[test]
fn a_sweep_or_a_ray_from_a_surface_hits_only_on_its_way_in() {
    let floor = block([-100.0, 4.0], [200.0, 1.0]);
    assert_eq!(square().sweep([30.0, 0.0], &floor), None);
    assert_eq!(square().sweep([30.0, -1.0], &floor), None);
    let hit = square().sweep([30.0, 1.0], &floor).unwrap();
    assert_eq!((hit.fraction, hit.normal, hit.inside), (0.0, Vec2::new(0.0, -1.0), false));

    assert_eq!(floor.cast_ray([0.0, 4.0], [0.0, -1.0], INFINITY), None);
    assert_eq!(floor.cast_ray([0.0, 5.0], [0.0, 1.0], INFINITY), None);
    let hit = floor.cast_ray([0.0, 4.0], [0.0, 1.0], INFINITY).unwrap();
    assert_eq!((hit.distance, hit.normal, hit.inside), (0.0, Vec2::new(0.0, -1.0), false));
}

#[test]
fn ending_on_a_surface_is_not_a_hit() {
    let wall = block([10.0, 0.0], [1.0, 4.0]);
    assert_eq!(square().sweep([6.0, 0.0], &wall), None);
    assert_eq!(wall.cast_segment([0.0, 2.0], [10.0, 2.0]), None);
    assert_eq!(square().sweep([12.0, 0.0], &wall).unwrap().fraction, 0.5);
    assert_eq!(wall.cast_segment([0.0, 2.0], [10.5, 2.0]).unwrap().distance, 10.0);
}

#[test]
fn an_edge_belongs_to_the_side_with_the_greater_coordinate_in_any_pose() {
    let turns =
        (0..4).map(|quarter| Pose::new([2.0, 2.0]).rotated((quarter as f32 * 90.0).to_radians()));
    for pose in turns.flat_map(|pose| [pose, pose.flipped_x(true), pose.flipped_y(true)]) {
        let square = Rect::from_center([0.0, 0.0], [4.0, 4.0]).at(pose);
        for (x, y) in (-1..6).flat_map(|x| (-1..6).map(move |y| (x, y))) {
            let expected = (0..4).contains(&x) && (0..4).contains(&y);
            assert_eq!(square.contains([x as f32, y as f32]), expected, "{x}, {y} at {pose:?}");
        }
        for (edge, hits) in [(0.0, true), (4.0, false)] {
            for (from, to) in [(-9.0, 9.0), (9.0, -9.0)] {
                assert_eq!(square.cast_segment([edge, from], [edge, to]).is_some(), hits);
                assert_eq!(square.cast_segment([from, edge], [to, edge]).is_some(), hits);
            }
        }
    }
}

#[test]
fn starting_inside_is_a_hit_at_once() {
    let ray = square().cast_ray([1.0, 1.0], [5.0, 2.0], 100.0).unwrap();
    assert_eq!((ray.inside, ray.distance, ray.normal), (true, 0.0, Vec2::ZERO));
    assert_eq!(ray.point, Vec2::new(1.0, 1.0));
    for motion in [[0.0, 0.0], [50.0, 0.0], [-50.0, 0.0]] {
        let hit = square().sweep(motion, &square().moved([3.0, 0.0])).unwrap();
        assert_eq!((hit.inside, hit.fraction), (true, 0.0));
        assert_eq!((hit.travel, hit.normal), (Vec2::ZERO, Vec2::ZERO));
    }
}

#[test]
fn a_ray_of_no_length_is_a_point() {
    for (point, inside) in [([1.0, 1.0], true), ([-1.0, 1.0], false)] {
        let hits = [
            square().cast_ray(point, [0.0, 0.0], INFINITY),
            square().cast_ray(point, [1.0, 0.0], 0.0),
            square().cast_segment(point, point),
        ];
        assert_eq!(hits.map(|hit| hit.map(|hit| hit.inside)), [inside.then_some(true); 3]);
    }
}

#[test]
fn the_length_of_a_direction_does_not_matter() {
    for length in [1e-30, 0.001, 1.0, 1e30] {
        let cast = |reach| square().cast_ray([-3.0, -2.0], [3.0 * length, 4.0 * length], reach);
        assert!((cast(5.01).unwrap().distance - 5.0).abs() < 1e-5);
        assert_eq!(cast(4.99), None);
    }
}

#[test]
fn an_empty_shape_hits_nothing() {
    let rect = Rect::from_center([0.0, 0.0], [4.0, 4.0]);
    let here = Pose::new([1.0, 1.0]);
    let empties = [
        rect.at(here.scaled(0.0)),
        rect.at(here.stretched([1.0, 0.0]).rotated(1.0)),
        rect.at(here.scaled(NAN)),
        rect.at(here.scaled(INFINITY)),
        rect.at(here.rotated(NAN)),
        rect.at(here.rotated(INFINITY)),
        rect.at([NAN, 1.0]),
        rect.at([1.0, INFINITY]),
        rect.at(here).with_detail(Detail::Shrunk(0.0)),
        rect.at(here).with_detail(Detail::Shrunk(-1.0)),
        rect.at(here).with_detail(Detail::Shrunk(NAN)),
        block([1.0, 1.0], [0.0, 2.0]),
        block([1.0, 1.0], [NAN, 2.0]),
    ];
    for empty in empties {
        assert!(empty.is_empty(), "{empty:?}");
        assert!(
            !empty.overlaps(&square()) && !square().overlaps(&empty) && !empty.overlaps(&empty)
        );
        assert!(!empty.overlaps_rect(rect) && !empty.overlaps_circle([1.0, 1.0], 9.0));
        assert!(!empty.contains([1.0, 1.0]));
        assert_eq!((empty.contact(&square()), square().contact(&empty)), (None, None));
        assert_eq!(
            (empty.sweep([1.0, 0.0], &square()), square().sweep([1.0, 0.0], &empty)),
            (None, None)
        );
        assert_eq!(empty.cast_segment([-9.0, 1.0], [9.0, 1.0]), None);
        assert_eq!((empty.bounds(), empty.mass(), empty.bounding_circle()), (None, None, None));
        assert_eq!(empty.polygons().len(), 0);
    }
}

#[test]
fn what_is_not_finite_hits_nothing() {
    for bad in [NAN, INFINITY, -INFINITY].into_iter().flat_map(|bad| [[bad, 1.0], [1.0, bad]]) {
        assert!(!square().contains(bad) && !square().overlaps_circle(bad, 9.0));
        assert_eq!(square().cast_ray(bad, [1.0, 0.0], 9.0), None);
        assert_eq!(square().cast_ray([1.0, 1.0], bad, 9.0), None);
        assert_eq!(square().cast_segment([1.0, 1.0], bad), None);
        assert_eq!(square().sweep(bad, &square()), None);
    }
    for bad in [NAN, -1.0] {
        assert_eq!(square().cast_ray([1.0, 1.0], [1.0, 0.0], bad), None);
        assert!(!square().overlaps_circle([1.0, 1.0], bad));
    }
    assert!(!square().overlaps_rect(Rect::from_corner([1.0, 1.0], [NAN, 1.0])));
}

#[test]
fn a_box_or_a_circle_may_be_endless() {
    let below = |y| Rect::new(Vec2::new(-INFINITY, y), Vec2::new(INFINITY, INFINITY));
    assert!(square().overlaps_rect(below(3.9)) && !square().overlaps_rect(below(4.0)));
    assert!(square().overlaps_circle([100.0, 0.0], INFINITY));
}

#[test]
fn a_long_floor_is_no_softer_than_a_short_one() {
    let floor = block([-1e6, 3.999], [2e6, 1.0]);
    assert_eq!(square().contact(&floor).unwrap().normal, Vec2::new(0.0, -1.0));
}

#[test]
fn a_seam_between_tiles_is_not_a_wall() {
    let tiles = [block([4.0, 4.0], [4.0, 4.0]), block([0.0, 4.0], [4.0, 4.0])];
    assert_eq!(square().sweep_among([3.0, 0.0], tiles), None);
    let (index, hit) = square().sweep_among([1.0, 3.0], tiles.iter()).unwrap();
    assert_eq!((index, hit.normal), (1, Vec2::new(0.0, -1.0)));
}

#[test]
fn a_box_has_the_textbook_mass() {
    let placed =
        Rect::from_corner([1.0, 1.0], [3.0, 2.0]).at(Pose::new([10.0, 0.0]).stretched([-2.0, 1.0]));
    let mass = placed.mass().unwrap();
    assert_eq!((mass.area, mass.centroid, mass.inertia), (12.0, Vec2::new(5.0, 2.0), 40.0));
    assert_eq!(placed.bounding_circle(), Some((Vec2::new(5.0, 2.0), 10f32.sqrt())));
}
