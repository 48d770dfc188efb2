//! The shapes of the `parry2d-0-31` feature, as parry sees them.

use collider_core::generate::{self, Image, Options, Origin, Shape, SpriteBuf};
use collider_core::{Capsule, Circle, Detail, Pose, Vec2, parry2d_0_31 as parry};
use engines::art::{CUP, HILLS};
use rapier2d::parry::query::PointQuery;
use rapier2d::parry::shape::SharedShape;

/// Exactly the black pixels, from the top left corner.
fn drawn(rows: &[&str]) -> SpriteBuf {
    let pixel = |mark| [0, 0, 0, if mark == b'#' { 255 } else { 0 }];
    let rgba: Vec<u8> = rows.concat().bytes().flat_map(pixel).collect();
    let mut options = Options::default();
    options.shapes = vec![Shape::Parts, Shape::Outline, Shape::Regions];
    options.origin = Origin::TopLeft;
    options.tolerance = 0.0;
    options.min_region_area = 0;
    generate::sprite(Image::new(&rgba, rows[0].len(), rows.len()), &options).unwrap()
}

fn poses() -> [Pose; 5] {
    let same = Pose::IDENTITY;
    [
        same,
        same.flipped_x(true),
        same.flipped_x(true).flipped_y(true),
        same.stretched([0.5, -3.0]),
        Pose::new([5.0, -2.0]).rotated(0.7).stretched([-2.0, 1.0]),
    ]
}

#[test]
fn solids_and_outlines_hold_exactly_the_solid_pixels_at_any_pose() {
    #[rustfmt::skip]
    let rows = ["#####..#",
                "#...#...",
                "#.#.####",
                "#...#...",
                "#####..."];
    let sprite = drawn(&rows);
    let frame = sprite.as_sprite().frame(0);
    for pose in poses() {
        let solid = parry::solid(&frame.at(pose)).unwrap();
        let outlines = parry::outlines(frame.outlines().unwrap(), pose).unwrap();
        for (y, row) in rows.iter().enumerate() {
            for (x, mark) in row.bytes().enumerate() {
                let point = pose.to_world([x as f32 + 0.5, y as f32 + 0.4]).to();
                let inside = (
                    solid.contains_local_point(point),
                    outlines.as_polyline().unwrap().project_local_point(point, true).is_inside,
                );
                assert_eq!(inside, (mark == b'#', mark == b'#'), "({x}, {y}) at {pose:?}");
            }
        }
    }
}

#[test]
fn mass_and_normals_survive_a_flip_or_a_stretch() {
    for pose in poses() {
        let placed = CUP.frame(0).at(pose);
        let (ours, theirs) =
            (placed.mass().unwrap(), parry::solid(&placed).unwrap().mass_properties(1.0));
        assert!((theirs.mass() / ours.area - 1.0).abs() < 1e-4, "{pose:?}");
        assert!(theirs.local_com.distance(ours.centroid.to()) < 1e-4, "{pose:?}");

        let hull = parry::solid(&placed.with_detail(Detail::Hull)).unwrap();
        let hull = hull.as_convex_polygon().unwrap();
        assert_eq!(hull.points().len(), CUP.frame(0).hull().len());
        for (&point, normal) in hull.points().iter().zip(hull.normals()) {
            assert!(normal.dot(point - theirs.local_com) > 0.0, "a normal points in at {pose:?}");
        }
    }
}

#[test]
fn a_region_becomes_a_shape_as_a_frame_does() {
    let sprite = drawn(&["##..#", "#...#"]);
    let regions = sprite.as_sprite().frame(0).regions().unwrap();
    let area = |shape: SharedShape| shape.mass_properties(1.0).mass().round();
    let shapes = regions.map(|region| {
        let outlines = parry::outlines(region.outlines(), Pose::IDENTITY).unwrap();
        let solid = parry::solid(&region.at(Pose::IDENTITY)).unwrap();
        (area(solid), outlines.as_polyline().unwrap().num_segments())
    });
    assert_eq!(shapes.collect::<Vec<_>>(), [(3.0, 6), (2.0, 4)]);
}

#[test]
fn a_shallow_corner_is_kept() {
    let (floor, raised) = ("#".repeat(200), format!("{0}##{0}", ".".repeat(99)));
    let sprite = drawn(&[&raised, &floor]);
    let hull = sprite.as_sprite().frame(0).at(Pose::IDENTITY).with_detail(Detail::Hull);
    let points = parry::solid(&hull).unwrap().as_convex_polygon().unwrap().points().to_vec();
    assert_eq!(points.len(), 6);

    let by_default = SharedShape::convex_polyline(points).unwrap();
    assert_eq!(by_default.as_convex_polygon().unwrap().points().len(), 4);
}

#[test]
fn round_shapes_become_parrys_own() {
    let (center, pose) = (Vec2::new(1.0, 2.0), Pose::IDENTITY.flipped_x(true).scaled(2.0));
    let ball = parry::solid(&Circle::new(Vec2::ZERO, 3.0).at(pose)).unwrap();
    assert_eq!(ball.as_ball().unwrap().radius, 6.0);

    let off_centre = parry::solid(&Circle::new(center, 3.0).at(pose)).unwrap();
    let [(place, ball)] = off_centre.as_compound().unwrap().shapes() else {
        panic!("not one part")
    };
    assert_eq!((place.translation.to_array(), ball.as_ball().unwrap().radius), ([-2.0, 4.0], 6.0));

    let capsule = parry::solid(&Capsule::new(center, -center, 3.0).at(pose)).unwrap();
    let capsule = capsule.as_capsule().unwrap();
    assert_eq!((capsule.segment.b.to_array(), capsule.radius), ([-2.0, 4.0], 6.0));
}

#[test]
fn nothing_gives_none() {
    let sprite = drawn(&["..", ".."]);
    let empty = sprite.as_sprite().frame(0);
    let cases = [
        (empty, Pose::IDENTITY),
        (HILLS.frame(0), Pose::IDENTITY.stretched([0.0, 1.0])),
        (HILLS.frame(0), Pose::IDENTITY.rotated(f32::NAN)),
        (HILLS.frame(0), Pose::IDENTITY.stretched([f32::MAX, 1e-30])),
        (HILLS.frame(0), Pose::new(Vec2::new(f32::INFINITY, 0.0))),
    ];
    for (frame, pose) in cases {
        assert!(parry::solid(&frame.at(pose)).is_none(), "{pose:?}");
        assert!(parry::solid(&frame.at(pose).with_detail(Detail::Hull)).is_none(), "{pose:?}");
        assert!(parry::outlines(frame.outlines().unwrap(), pose).is_none(), "{pose:?}");
    }
}
