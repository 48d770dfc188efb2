//! Shapes drawn by hand, on tiles and on their own.

use super::*;
use crate::model::validate::plane::{between, edges};

fn polygon(points: &[Xy]) -> Figure {
    Figure::Polygon(points.to_vec())
}

fn boxes(boxes: &[[f64; 4]]) -> TerrainBuilder {
    let mut terrain = TerrainBuilder::new();
    for &[x, y, width, height] in boxes {
        terrain.figure(&Figure::Rectangle([width, height]), Affine::translate(x, y)).unwrap();
    }
    terrain
}

fn on_tile(figure: Figure) -> Stamp {
    Stamp::drawn([16.0; 2], &[(figure, Affine::IDENTITY)])
}

#[test]
fn a_sloppy_slope_snaps_to_its_tile() {
    let sloppy =
        [[[0.4, 15.2], [16.4, 1.98], [15.2, 15.6]], [[1.0, 16.0], [15.0, 1.0], [15.0, 15.0]]];
    for (points, tolerance) in [(sloppy[0], 0.0), (sloppy[0], 1.0), (sloppy[1], 1.0)] {
        let terrain = tiled(&["  /#", " /##", "####"], |_| on_tile(polygon(&points)));
        let ring =
            Shapes::new(terrain, &Options { tolerance, ..Options::default() }).unwrap().only_ring();
        assert_eq!(ring.len(), 6, "{ring:?}");
        assert_eq!(ring[ring.len() - 4], [48, 0], "{ring:?}");
    }
}

#[test]
fn an_inset_in_whole_pixels_stays_unless_it_leaves_a_crack() {
    let inset = |_| {
        Stamp::drawn([16.0; 2], &[(Figure::Rectangle([14.0, 13.0]), Affine::translate(1.0, 2.0))])
    };
    assert_eq!(Shapes::of(tiled(&["o"], inset)).only_ring(), [[1, 2], [15, 2], [15, 15], [1, 15]]);
    let ring = Shapes::of(tiled(&["#ooo#", "#####"], inset)).only_ring();
    assert_eq!(ring, [[0, 0], [16, 0], [16, 2], [64, 2], [64, 0], [80, 0], [80, 32], [0, 32]]);
}

#[test]
fn boxes_that_nearly_meet_become_one_flat_floor() {
    let floor = boxes(&[
        [0.0, 100.3, 199.2, 30.0],
        [200.6, 101.4, 80.0, 29.0],
        [282.0, 99.1, 50.0, 32.5],
        [330.0, 100.9, 70.0, 30.0],
    ]);
    assert_eq!(Shapes::of(floor).only_ring(), [[0, 100], [400, 100], [400, 130], [0, 130]]);
}

#[test]
fn a_box_drops_onto_its_floor_but_a_wider_gap_stays_open() {
    let ring =
        Shapes::of(boxes(&[[20.0, 78.4, 20.0, 20.0], [0.0, 100.0, 200.0, 30.0]])).only_ring();
    assert_eq!(ring[..6], [[0, 100], [20, 100], [20, 78], [40, 78], [40, 100], [200, 100]]);
    assert_eq!(
        Shapes::of(boxes(&[[20.0, 77.0, 20.0, 20.0], [0.0, 100.0, 200.0, 30.0]])).outlines.len(),
        2
    );
}

#[test]
fn slopes_that_nearly_meet_leave_no_crack() {
    let mut terrain = TerrainBuilder::new();
    terrain.figure(&polygon(&[[0.0, 0.0], [100.0, 37.0], [0.0, 60.0]]), Affine::IDENTITY).unwrap();
    terrain
        .figure(&polygon(&[[20.3, 6.1], [70.0, -30.0], [80.2, 28.3]]), Affine::IDENTITY)
        .unwrap();
    assert_eq!(Shapes::of(terrain).only_ring().len(), 6);
}

#[test]
fn an_ellipse_is_flattened_within_the_tolerance() {
    let mut terrain = TerrainBuilder::new();
    terrain
        .figure(&Figure::Ellipse([100.0; 2]), Affine::scale(4.0, 4.0).then(Affine::rotate(30.0)))
        .unwrap();
    let (shapes, centre) = (Shapes::of(terrain), Affine::rotate(30.0).apply([200.0; 2]));
    for [a, b] in edges(&shapes.outlines[0][0]) {
        assert!(
            [a, between(a, b, 0.5)].iter().all(|&point| (gap(point, centre) - 200.0).abs() <= 2.0),
            "{a:?} {b:?}"
        );
    }
}

#[test]
fn a_polyline_is_a_wall_whose_top_is_the_line() {
    let line = [[0.0, 40.0], [50.0, 40.0], [90.0, 10.0], [120.0, 10.0]];
    let mut terrain = TerrainBuilder::new();
    terrain.figure(&Figure::Polyline(line.into()), Affine::IDENTITY).unwrap();
    let level = level_of(terrain, TerrainKind::OneWay, &Options::default()).unwrap();
    let tops: Vec<_> = level.as_level().terrain("ground").unwrap().parts().map(ring).collect();
    assert_eq!(tops, line.windows(2).collect::<Vec<_>>());
}

#[test]
fn a_box_too_thin_for_the_lattice_is_kept_and_a_point_is_not() {
    let shapes = Shapes::of(boxes(&[[0.0, 10.0, 50.0, 0.3], [100.0, 100.0, 0.0, 0.0]]));
    assert_eq!(shapes.only_ring(), [[0, 10], [50, 10], [50, 12], [0, 12]]);
}
