use std::cell::Cell;

use collider_core::generate::{Options, Origin};
use collider_core::{MapTile, Placed, Pose, Rect, Scenery, TileMap, Vec2};
use fastrand::Rng;

use crate::{drawn, sheet};

#[test]
fn it_answers_as_its_tiles_placed_one_by_one_do() {
    let (sheet, mut random) = (sheet(&Options::default()), Rng::with_seed(1));
    let cells: Vec<_> = (0..144)
        .map(|_| (random.u8(..4) == 0).then(|| (random.usize(..5), random.bool(), random.bool())))
        .collect();
    let map = TileMap::new(sheet.as_sprite(), [12, 12], |column, row| {
        cells[row * 12 + column].map(|(frame, x, y)| MapTile::new(frame).flipped_x(x).flipped_y(y))
    });
    let placed = |(index, cell): (usize, &Option<_>)| {
        let middle = [index % 12, index / 12].map(|at| at as f32 * 16.0 + 8.0);
        cell.map(|(frame, x, y)| {
            sheet.as_sprite().frame(frame).at(Pose::new(middle).flipped_x(x).flipped_y(y))
        })
    };
    let tiles: Vec<Placed<'_>> = cells.iter().enumerate().filter_map(placed).collect();

    let mut point = |span: f32| Vec2::new(random.f32() - 0.5, random.f32() - 0.5) * span;
    let mut hits = 0;
    for _ in 0..1500 {
        let (start, motion) = (point(260.0) + Vec2::new(96.0, 96.0), point(300.0));
        let body = Rect::from_center([0.0, 0.0], [5.0, 9.0]).at(Pose::new(start).rotated(motion.x));
        let distances = tiles.iter().filter_map(|tile| tile.cast_ray(start, motion, f32::INFINITY));
        let nearest = distances.map(|hit| hit.distance).reduce(f32::min);
        assert_eq!(
            map.cast_ray(start, motion, f32::INFINITY).map(|(_, hit)| hit.distance),
            nearest
        );
        let swept = body.sweep_among(motion, &tiles).map(|(_, hit)| (hit.fraction, hit.normal));
        assert_eq!(map.cast_shape(&body, motion).map(|(_, hit)| (hit.fraction, hit.normal)), swept);
        assert_eq!(map.overlapping(&body).is_some(), tiles.iter().any(|tile| tile.overlaps(&body)));
        if let Some((_, contact)) = map.contact_with(&body) {
            let freed = body.moved(contact.normal * contact.depth);
            assert!(tiles.iter().all(|tile| !tile.overlaps(&freed)));
        }
        hits += usize::from(swept.is_some());
    }
    assert!((400..1400).contains(&hits), "{hits}");
}

#[test]
fn a_tile_fills_its_cell_under_every_flip_origin_and_direction_of_y() {
    for (origin, y_up) in
        [(Origin::Center, false), (Origin::Point(0.25, 1.0), false), (Origin::TopLeft, true)]
    {
        let mut options = Options::default();
        (options.origin, options.y_up, options.pixels_per_unit) = (origin, y_up, 16.0);
        let sheet = sheet(&options);
        for flips in 0..8 {
            let [diagonal, x, y] = [1, 2, 4].map(|bit| flips & bit != 0);
            // The plank is the top quarter of its tile, so a diagonal flip stands it on the left.
            let tile = MapTile::new(2).flipped_diagonally(diagonal).flipped_x(x).flipped_y(y);
            let map = TileMap::new(sheet.as_sprite(), [3, 2], |column, row| {
                ((column, row) == (2, 1)).then_some(tile)
            });
            let sides = [[0.1, 0.5], [0.9, 0.5], [0.5, 0.1], [0.5, 0.9]].map(|[right, down]| {
                let point = [2.0 + right, if y_up { 2.0 - down } else { 1.0 + down }];
                map.cast_ray(point, [0.0, 0.0], 0.0)
                    .is_some_and(|(tile, _)| tile.cell == Some([2, 1]))
            });
            assert_eq!(
                sides,
                [diagonal && !x, diagonal && x, !diagonal && !y, !diagonal && y],
                "{flips}"
            );
        }
    }
}

#[test]
fn a_long_query_asks_only_about_cells_on_its_way() {
    let (sheet, asked) = (sheet(&Options::default()), Cell::new(0));
    let map = TileMap::new(sheet.as_sprite(), [100_000; 2], |_, row| {
        asked.set(asked.get() + 1);
        (row == 500).then_some(MapTile::new(0))
    });
    let (tile, _) = map.cast_ray([4.0, 0.0], [1.0, 1.0], f32::INFINITY).unwrap();
    assert!(tile.cell == Some([500, 500]) && asked.take() < 3 * 500);
    let body = Rect::from_center([0.0, 0.0], [8.0, 8.0]).at([0.0, 0.0]);
    assert!(map.cast_shape(&body, [1e6, 1e6]).is_some() && asked.take() < 4 * 500);
}

#[test]
fn a_one_way_tile_is_its_top_edges_and_no_seam() {
    let sheet = sheet(&Options::default());
    let map = drawn(&sheet, 0, &["u"]);
    let depth = |from: [f32; 2], toward: [f32; 2]| {
        map.cast_ray(from, toward, 99.0).map(|(_, hit)| hit.point.y)
    };
    assert_eq!(
        (depth([2.0, -5.0], [0.0, 1.0]), depth([8.0, -5.0], [0.0, 1.0])),
        (Some(0.0), Some(12.0))
    );
    for inside_a_side in [1.0, 3.0, 13.0, 15.0] {
        assert_eq!(depth([inside_a_side, 1.0], [0.0, 1.0]), None);
    }
    assert_eq!(depth([8.0, 30.0], [0.0, -1.0]), None);
    assert!(map.overlapping(&Rect::from_center([0.0, 0.0], [8.0, 8.0]).at([0.0, 0.0])).is_none());
}
