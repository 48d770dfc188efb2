//! Isometric, oblique, staggered and hexagonal maps.

use collider_core::Pose;

use super::*;

/// Each orientation with cells of 32 x 16 px: the middle of cell (2, 1), the bounds of 4 x 3 cells, and a cell's area.
const ORIENTATIONS: [(&str, [f32; 2], &str, f32); 8] = [
    (r#""orthogonal""#, [80.0, 24.0], "0,0..128,48", 512.0),
    (r#""isometric""#, [64.0, 32.0], "0,0..112,56", 256.0),
    (r#""oblique" skewx="-6" skewy="2""#, [71.0, 29.0], "-18,0..128,56", 524.0),
    (r#""staggered" hexsidelength="9""#, [96.0, 16.0], "0,0..144,32", 256.0),
    (r#""staggered" staggeraxis="x" staggerindex="even""#, [48.0, 32.0], "0,0..80,56", 256.0),
    (r#""hexagonal" hexsidelength="8""#, [96.0, 20.0], "0,0..144,40", 384.0),
    (r#""hexagonal" hexsidelength="8" staggerindex="even""#, [80.0, 20.0], "0,0..144,40", 384.0),
    (r#""hexagonal" hexsidelength="16" staggeraxis="x""#, [64.0, 24.0], "0,0..104,56", 384.0),
];

fn map(orientation: &str, inside: &str) -> String {
    format!(
        r#"<map orientation={orientation} width="4" height="3" tilewidth="32" tileheight="16">
<tileset firstgid="1" source="sheet.tsx"/>{inside}</map>"#
    )
}

fn full_layer() -> String {
    format!(
        r#"<layer name="A" width="4" height="3"><data encoding="csv">{}1</data></layer>"#,
        "1,".repeat(11)
    )
}

fn area(level: Level<'_>) -> f32 {
    let twice = |ring: &[Vec2]| -> f32 {
        ring.iter().zip(ring.iter().cycle().skip(1)).map(|(a, b)| a.x * b.y - a.y * b.x).sum()
    };
    level.terrain("A").unwrap().parts().map(|part| twice(part).abs() / 2.0).sum()
}

#[test]
fn whole_cells_merge_into_one_exact_island_that_fills_the_bounds() {
    let project = Project::new();
    for (orientation, middle, bounds, cell_area) in ORIENTATIONS {
        project.write("map.tmx", map(orientation, &full_layer()));
        let baked = project.bake("map.tmx", "tile_shape = 'cell'\ntolerance = 6");
        let level = baked.as_level();
        assert_eq!(terrains(level), format!("A: {bounds}"), "{orientation}");
        assert_eq!(around(&[level.bounds().min, level.bounds().max]), bounds, "{orientation}");
        assert_eq!(area(level), 12.0 * cell_area, "{orientation}");
        assert_eq!(level.cell_center([2, 1]), middle.into(), "{orientation}");
    }
}

#[test]
fn a_point_is_solid_just_where_it_has_a_tile_in_chunks_on_all_sides_of_the_origin() {
    let (project, mut random) = (Project::new(), fastrand::Rng::with_seed(24));
    for ((orientation, .., cell_area), y_up) in
        ORIENTATIONS.into_iter().flat_map(|one| [(one, false), (one, true)])
    {
        let (mut chunks, mut painted) = (String::new(), Vec::new());
        for [left, top] in [[0, 0], [-3, -3], [0, -3], [-3, 0]] {
            let cells = (0..9).map(|at| ([left + at % 3, top + at / 3], random.u8(0..3).min(1)));
            let cells = Vec::from_iter(cells);
            let gids = Vec::from_iter(cells.iter().map(|(_, gid)| gid.to_string())).join(",");
            chunks +=
                &format!(r#"<chunk x="{left}" y="{top}" width="3" height="3">{gids}</chunk>"#);
            painted.extend(cells.iter().filter(|(_, gid)| *gid == 1).map(|&(cell, _)| cell));
        }
        let layer = format!(r#"<layer name="A"><data encoding="csv">{chunks}</data></layer>"#);
        project.write("map.tmx", map(&format!(r#"{orientation} infinite="1""#), &layer));
        let baked = project
            .bake("map.tmx", &format!("tile_shape = 'cell'\ny_up = {y_up}\npixels_per_unit = 4"));
        let level = baked.as_level();
        assert_eq!(area(level) * 16.0, painted.len() as f32 * cell_area, "{orientation}");

        let (solid, bounds) = (level.terrain("A").unwrap().at(Pose::IDENTITY), level.bounds());
        for _ in 0..300 {
            let point = bounds.min
                + Vec2::new(random.f32() * bounds.size().x, random.f32() * bounds.size().y);
            let cell = level.cell_at(point);
            let tile = level.tile_at("A", point).and_then(|tile| tile.cell());
            assert_eq!(tile, painted.contains(&cell).then_some(cell), "{orientation} at {point:?}");
            assert_eq!(solid.contains(point), tile.is_some(), "{orientation} at {point:?}");
            assert_eq!(level.cell_at(level.cell_center(cell)), cell, "{orientation}");
        }
    }
}

#[test]
fn cells_of_an_odd_size_leave_no_crack() {
    let project = Project::new();
    for (orientation, ..) in ORIENTATIONS {
        let map = map(orientation, &full_layer())
            .replace(r#""32" tileheight="16""#, r#""33" tileheight="17""#);
        let baked = project.write("map.tmx", map).bake("map.tmx", "tile_shape = 'cell'");
        let islands = baked.as_level().terrain("A").unwrap().outlines();
        assert_eq!(
            Vec::from_iter(islands.map(|island| island.holes().len())),
            [0],
            "{orientation}"
        );
    }
}

#[test]
fn shapes_lie_flat_on_the_grid_and_pictures_stand_upright() {
    let objects = r#"<objectgroup name="A" offsetx="100"><object name="flat" x="16" y="32" width="16" height="16"/>
        <object name="tile" gid="1" x="16" y="32"/><object name="text" x="16" y="32" width="5" height="3"><text/></object></objectgroup>"#;
    let project = Project::new();
    for (index, expected) in [
        (1, ["116,24..148,40", "128,16..136,24", "132,24..137,27"]),
        (2, ["98,33..120,50", "104,25..112,33", "104,33..109,36"]),
        (5, ["116,32..132,48", "116,24..124,32", "116,32..121,35"]),
    ] {
        let baked =
            project.write("map.tmx", map(ORIENTATIONS[index].0, objects)).bake("map.tmx", "");
        let found =
            Vec::from_iter(baked.as_level().objects().map(|object| around(object.points())));
        assert_eq!(found, expected, "{}", ORIENTATIONS[index].0);
    }
}

#[test]
fn a_cell_that_cannot_exist_is_refused() {
    let project = Project::new();
    for (orientation, words) in [
        (
            r#""hexagonal" hexsidelength="17""#,
            "no cell of 32x16 px has a side length of 17 px; correct",
        ),
        (r#""oblique" skewx="32" skewy="16""#, "flattens each cell to a line; change"),
    ] {
        project.write("map.tmx", map(orientation, "")).assert_refuses("map.tmx", "", &[words]);
    }
}

#[test]
fn art_keeps_every_pixel_whether_it_fits_its_cell_or_overlaps_its_neighbours() {
    let project = Project::new();
    let tileset =
        r#"<tileset tilewidth="32" tileheight="16"><image source="sheet.png"/></tileset>"#;
    project.write("sheet.tsx", tileset).write("map.tmx", map(r#""isometric""#, &full_layer()));
    for (tip, expected) in [(1, 12 * 256), (2, 12 * 256 + 7 * 16)] {
        let half = |row: u32| tip + 2 * row.min(15 - row);
        let rows = (0..16).map(|row| [16 - half(row), row, 16 + half(row), row + 1]);
        let baked = project.draw("sheet.png", [32, 16], &Vec::from_iter(rows)).bake("map.tmx", "");
        assert_eq!(area(baked.as_level()), expected as f32);
    }
    // The upper half runs along two sides of its cell, and no tile overlaps another.
    let half = Vec::from_iter((0..8).map(|row| [15 - 2 * row, row, 17 + 2 * row, row + 1]));
    let baked = project.draw("sheet.png", [32, 16], &half).bake("map.tmx", "");
    assert_eq!(area(baked.as_level()), 12.0 * 128.0);
}
