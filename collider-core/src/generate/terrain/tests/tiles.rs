//! Cells and art.

use super::*;

const RAMP: [&str; 5] = ["     /##", "    /###", "   /####", "########", "########"];

fn no_stamp(key: char) -> Stamp {
    panic!("no tile for {key}")
}

#[test]
fn whole_cells_stay_exact_at_any_tolerance() {
    let options = Options { tolerance: 100.0, ..Options::default() };
    let shapes = Shapes::new(tiled(&["  #", " ##", "###"], no_stamp), &options).unwrap();
    let stairs = [[0, 32], [16, 32], [16, 16], [32, 16], [32, 0], [48, 0], [48, 48], [0, 48]];
    assert_eq!(shapes.only_ring(), stairs);
    assert_eq!(shapes.parts.len(), 3);
}

#[test]
fn whole_cells_stay_exact_beside_art() {
    let options = Options { tolerance: 20.0, ..Options::default() };
    let bush = |_| art([16; 2], |x, y| y > 8 && x > 3);
    let ring = Shapes::new(tiled(&["  #  ", " ##  ", "###b ", "#####"], bush), &options)
        .unwrap()
        .only_ring();
    assert_eq!(ring[..6], [[0, 32], [16, 32], [16, 16], [32, 16], [32, 0], [48, 0]]);
}

#[test]
fn flat_ground_is_one_edge_even_with_tufts() {
    let plain = Shapes::of(tiled(&["ggggggg", "#######"], |_| art([16; 2], |_, y| y >= 3)));
    assert_eq!(plain.only_ring(), [[0, 3], [112, 3], [112, 32], [0, 32]]);
    for period in [4, 16] {
        let tufts = |_| art([16; 2], |x, y| y >= 3 || y == 2 && x % period == 2);
        assert_eq!(
            Shapes::of(tiled(&["ggggggg", "#######"], tufts)),
            plain,
            "a tuft every {period} px"
        );
    }
}

#[test]
fn a_ramp_over_many_tiles_is_one_slope_from_corner_to_corner() {
    // With the pixels on the diagonal, and without.
    for lift in [1, 0] {
        let shapes = Shapes::of(tiled(&RAMP, |_| art([16; 2], |x, y| x + y + lift >= 16)));
        assert_eq!(
            shapes.only_ring(),
            [[0, 48], [48, 48], [96, 0], [128, 0], [128, 80], [0, 80]],
            "lift {lift}"
        );
        assert_eq!(shapes.parts.len(), 2);
    }
}

#[test]
fn a_gentle_ramp_is_one_slope_too() {
    for (rows, tiles) in [
        (["    01##", "  01####", "########"].map(String::from), 2),
        (
            [
                " ".repeat(18) + "0123456789:;<=>?##",
                "  0123456789:;<=>?".to_owned() + &"#".repeat(18),
                "#".repeat(36),
            ],
            16,
        ),
    ] {
        let piece = |key: char| {
            art([16; 2], |x, y| 2 * (x + 16 * (key as usize - 48)) + 1 >= tiles * (31 - 2 * y))
        };
        let ring = Shapes::of(tiled(&rows.each_ref().map(String::as_str), piece)).only_ring();
        assert_eq!(ring[..3], [[0, 32], [32, 32], [32 + 32 * tiles as i32, 0]], "1 in {tiles}");
        assert_eq!(ring.len(), 6);
    }
}

#[test]
fn a_peak_of_mirrored_ramps_is_two_slopes() {
    let ramp = |key| art([16; 2], |x, y| y + if key == '/' { x } else { 15 - x } >= 15);
    let ring =
        Shapes::of(tiled(&["   /\\   ", "  /##\\  ", " /####\\ ", "########"], ramp)).only_ring();
    assert_eq!(ring.len(), 7, "{ring:?}");
    assert_eq!(ring[1..4], [[16, 48], [64, 0], [112, 48]]);
}

#[test]
fn a_clip_cuts_cells_to_the_level() {
    let mut terrain = TerrainBuilder::new();
    terrain.clip(Some([0.0, 0.0, 40.0, 20.0]));
    terrain
        .grid(&grid(&["####", "####", "#  #"]), |_| {
            Some((Stamp::cell([16.0; 2]), Affine::IDENTITY))
        })
        .unwrap();
    assert_eq!(Shapes::of(terrain).only_ring(), [[0, 0], [40, 0], [40, 20], [0, 20]]);
}

#[test]
fn cells_of_a_fractional_size_leave_no_gap() {
    let (mut terrain, mut grid) = (TerrainBuilder::new(), Grid::new([0.0; 2], [10.4; 2]));
    grid.add(-5, -1, 10, &[1; 20]);
    terrain.grid(&grid, |_| Some((Stamp::cell([10.4; 2]), Affine::IDENTITY))).unwrap();
    assert_eq!(Shapes::of(terrain).only_ring(), [[-52, -10], [52, -10], [52, 10], [-52, 10]]);
}

#[test]
fn a_one_way_terrain_is_its_top_edges_which_face_up_on_either_axis() {
    let rows = [" /## ", "     ", "#   #", "#    "];
    for (y_up, up) in [(false, -1.0), (true, 1.0)] {
        let terrain = tiled(&rows, |_| art([16; 2], |x, y| x + y >= 15));
        let level = level_of(terrain, TerrainKind::OneWay, &Options { y_up, ..Options::default() })
            .unwrap();
        let edges: Vec<_> = level.as_level().terrain("ground").unwrap().parts().map(ring).collect();
        let tops = [
            [[16.0, 16.0], [32.0, 0.0]],
            [[32.0, 0.0], [64.0, 0.0]],
            [[0.0, 32.0], [16.0, 32.0]],
            [[64.0, 32.0], [80.0, 32.0]],
        ];
        let baked =
            |[a, b]: [Xy; 2]| if y_up { vec![[b[0], -b[1]], [a[0], -a[1]]] } else { vec![a, b] };
        assert_eq!(edges, tops.map(baked));
        assert!(edges.iter().all(|edge| (edge[0][0] - edge[1][0]) * up > 0.0));
    }
}

#[test]
fn what_is_too_far_away_is_refused() {
    let mut grid = Grid::new([0.0; 2], [16.0; 2]);
    grid.add(i32::MAX - 1, 0, 4, &[0, 0, 1, 1]);
    let far =
        TerrainBuilder::new().grid(&grid, |_| Some((Stamp::cell([16.0; 2]), Affine::IDENTITY)));
    let not_a_number =
        TerrainBuilder::new().figure(&Figure::Ellipse([f64::NAN, 4.0]), Affine::IDENTITY);
    for error in [far.unwrap_err(), not_a_number.unwrap_err()] {
        assert!(error.to_string().contains("past the limit of 1048576 px"), "{error}");
    }
}

#[test]
fn a_larger_min_edge_is_met_or_refused() {
    let options = Options { min_edge: 2.0, ..Options::default() };
    let wire = || tiled(&["--"], |_| art([16; 2], |_, y| y == 4));
    let thickened = Shapes::new(wire(), &options).unwrap();
    assert_eq!(thickened.parts, [[[0.0, 3.0], [32.0, 3.0], [32.0, 6.0], [0.0, 6.0]]]);
    let wire = Shapes::new(wire(), &Options { tolerance: 0.5, ..options }).unwrap_err();
    assert!(
        wire.to_string().starts_with("terrain `ground`: `min_edge` = 2 cannot be met near"),
        "{wire}"
    );
}
