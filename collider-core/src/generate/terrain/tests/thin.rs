//! Nothing vanishes, leaks or becomes a sliver, however thin it is.

use i_overlay::core::fill_rule::FillRule;
use i_overlay::float::simplify::SimplifyShape;

use super::*;
use crate::generate::concave::tests::art::Dice;
use crate::model::validate::plane::{area, edges, gap_to_edge, winding};

/// Each is its x, y, length, thickness and degrees, as Tiled stores a rectangle.
fn walls(walls: &[[f64; 5]]) -> TerrainBuilder {
    let mut terrain = TerrainBuilder::new();
    for &[x, y, length, thickness, degrees] in walls {
        let to = Affine::rotate(degrees).then(Affine::translate(x, y));
        terrain.figure(&Figure::Rectangle([length, thickness]), to).unwrap();
    }
    terrain
}

fn is_shut_in(outlines: &[Vec<Vec<Xy>>], point: Xy) -> bool {
    let mut holes = outlines.iter().flat_map(|rings| &rings[1..]);
    holes.any(|hole| winding(&edges(hole), point) != 0)
}

#[test]
fn a_turned_wall_outlasts_a_crossing_far_away() {
    let mut terrain = walls(&[[10.3, 20.4, 100.0, 1.0, 47.0]]);
    for points in
        [[[0.0, 0.0], [31.0, 10.0], [0.0, 20.0]], [[40.0, -10.0], [40.0, 30.0], [9.0, 11.0]]]
    {
        terrain.figure(&Figure::Polygon(points.into()), Affine::translate(1e3, 1e3)).unwrap();
    }
    let shapes = Shapes::of(terrain);
    let border: Vec<_> = shapes.parts.iter().flat_map(|part| edges(part)).collect();
    for along in 0..=100 {
        let point =
            Affine::rotate(47.0).then(Affine::translate(10.3, 20.4)).apply([along.into(), 0.5]);
        assert!(border.iter().any(|&edge| gap_to_edge(edge, point) <= 1.5), "{point:?} {shapes:?}");
    }
}

#[test]
fn three_crossing_walls_make_one_room() {
    let room = Shapes::of(walls(&[
        [37.76, 108.73, 126.63, 1.0, -40.48],
        [129.22, 24.42, 143.53, 1.0, 87.24],
        [140.97, 164.91, 121.51, 1.0, -148.66],
    ]));
    assert_eq!(room.outlines.iter().map(Vec::len).collect::<Vec<_>>(), [2], "{room:?}");
    assert!(is_shut_in(&room.outlines, [100.0; 2]));
}

/// A room around the origin, whose walls run past its corners or only just reach them.
fn check_room(seed: u64) {
    let mut dice = Dice(seed);
    let (count, start) = (3 + dice.roll(4), dice.roll(360) as f64);
    let thickness = dice.pick(&[0.0, 0.2, 0.5, 1.0, 1.0, 1.0, 1.5, 2.0]);
    let overshoot = dice.pick(&[0.0, 0.5, 3.0, 3.0]);
    let corner = |nth: usize| {
        let degrees = start + 360.0 * nth as f64 / count as f64 + dice.roll(30) as f64;
        Affine::rotate(degrees).apply([30.0 + dice.roll(400) as f64 / 10.0, 0.0])
    };
    let corners: Vec<_> = (0..count).map(corner).collect();
    let wall = |[from, to]: [Xy; 2]| {
        let degrees = (to[1] - from[1]).atan2(to[0] - from[0]).to_degrees();
        let [dx, dy] = Affine::rotate(degrees).apply([-overshoot, -thickness / 2.0]);
        [from[0] + dx, from[1] + dy, gap(from, to) + 2.0 * overshoot, thickness, degrees]
    };
    let all: Vec<_> = edges(&corners).into_iter().map(wall).collect();
    let options = Options { tolerance: dice.pick(&[0.0, 1.0, 1.0, 2.0]), ..Options::default() };
    let room = Shapes::new(walls(&all), &options).unwrap();
    // Two walls may meet at just a point, which a dot then covers.
    let dot = |&[x, y]: &Xy| vec![[x, y - 0.01], [x + 0.01, y], [x, y + 0.01], [x - 0.01, y]];
    let dots = room.parts.iter().flatten().map(dot);
    let parts = [room.parts.clone(), dots.collect()].concat().simplify_shape(FillRule::NonZero);
    assert!(is_shut_in(&parts, [0.01; 2]), "seed {seed}, overshoot {overshoot}: {all:?}\n{room:?}");
}

#[test]
fn rooms_of_thin_walls_stay_closed() {
    (0..100).chain([945, 1354]).for_each(check_room);
}

#[test]
#[ignore = "slow: run it with --release"]
fn many_more_rooms_stay_closed() {
    (0..5000).for_each(check_room);
}

#[test]
fn a_polyline_that_ends_on_another_stays_joined_to_it() {
    for x in 10..40 {
        let (mut terrain, x) = (TerrainBuilder::new(), f64::from(x));
        for line in [[[0.0, 0.0], [50.0, 17.0]], [[x, -30.0], [x, x * 17.0 / 50.0]]] {
            terrain.figure(&Figure::Polyline(line.into()), Affine::IDENTITY).unwrap();
        }
        let shapes = Shapes::of(terrain);
        assert_eq!(shapes.outlines.len(), 1, "{shapes:?}");
    }
}

#[test]
fn a_speck_becomes_the_pixel_that_it_is_in() {
    let speck = Shapes::of(walls(&[[4.6, 7.1, 0.3, 0.3, 0.0]]));
    assert_eq!(speck.only_ring(), [[4, 7], [5, 7], [5, 8], [4, 8]]);
}

#[test]
fn a_sharp_ramp_gains_no_step_where_it_meets_a_crossed_floor() {
    let mut terrain = walls(&[
        [-20.0, 0.0, 200.0, 16.0, 0.0],
        [1.0, 0.0, 50.0, 30.0, 0.0],
        [150.3, -9.0, 30.0, 9.0, 50.0],
    ]);
    let ramp = vec![[0.0, 0.0], [100.0, -20.0], [100.0, 0.0]];
    terrain.figure(&Figure::Polygon(ramp), Affine::IDENTITY).unwrap();
    let ring = Shapes::of(terrain).only_ring();
    assert!(ring[1][1] == 0 && ring[2] == [100, -20], "{ring:?}");
}

/// The validator refuses a sliver, so it is enough that these merge, and keep their area where they must.
#[test]
fn art_meets_a_min_edge_of_one_within_the_tolerance() {
    for mask in (1..=u16::MAX).step_by(661).chain([0b1101_1111_0101_1011, 0b1110_1000_0000_1100]) {
        for tolerance in [0.0, 1.0] {
            let mut terrain = TerrainBuilder::new();
            terrain
                .stamp(&art([4; 2], |x, y| mask >> (4 * y + x) & 1 == 1), Affine::IDENTITY)
                .unwrap();
            let options = Options { tolerance, min_edge: 1.0, ..Options::default() };
            let covered: f64 =
                Shapes::new(terrain, &options).unwrap().parts.iter().map(|part| area(part)).sum();
            assert!(tolerance > 0.0 || covered == f64::from(mask.count_ones()), "{mask:016b}");
        }
    }
}
