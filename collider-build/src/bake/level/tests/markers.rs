//! Marker tiles, and tiles that give no area.

use super::*;

/// Redraws the first tile with this alpha at each pixel.
fn with_tile(alpha: impl Fn(u32, u32) -> u8) -> Project {
    let project = Project::new();
    let picture = image::RgbaImage::from_fn(32, 8, |x, y| {
        [0, 0, 0, if x < 8 { alpha(x, y) } else { 0 }].into()
    });
    picture.save(project.0.path().join("sheet.png")).unwrap();
    project
}

/// The sorted vertices of the first terrain, which must be one part.
#[track_caller]
fn only_part(project: &Project, layers: &str, lines: &str) -> Vec<[i32; 2]> {
    let level = project.write("map.tmx", tmx(layers)).bake("map.tmx", lines);
    let parts = Vec::from_iter(level.as_level().solids().next().unwrap().parts());
    assert_eq!(parts.len(), 1);
    let mut vertices = Vec::from_iter(parts[0].iter().map(|at| [at.x as i32, at.y as i32]));
    vertices.sort_unstable();
    vertices
}

fn inset(x: u32, y: u32) -> bool {
    (1..7).contains(&x) && (1..7).contains(&y)
}

#[test]
fn a_see_through_or_crossed_marker_is_its_cell() {
    let row = [[0, 0], [0, 8], [24, 0], [24, 8]];
    for project in [
        with_tile(|_, _| 60),
        with_tile(|x, y| 255 * u8::from(inset(x, y) && (x == y || x + y == 7))),
    ] {
        for lines in ["", "terrains.t.layers = 'collision'"] {
            assert_eq!(only_part(&project, &layer("collision", &[1, 1, 1]), lines), row);
        }
        let stretched = r#"<objectgroup name="Colliders"><object gid="1" y="8" width="24" height="8"/></objectgroup>"#;
        assert_eq!(only_part(&project, stretched, ""), row);
    }
}

#[test]
fn a_marker_may_be_a_slope_half_a_cell_or_a_bar() {
    let slope = with_tile(|x, y| 60 * u8::from(inset(x, y) && x + y >= 7));
    let half = with_tile(|x, y| 60 * u8::from(inset(x, y) && y >= 4));
    let bar = with_tile(|_, y| 60 * u8::from(y == 0));
    let of = |project, gid| only_part(project, &layer("Collision", &[gid]), "");
    assert_eq!(of(&slope, 1), [[0, 8], [8, 0], [8, 8]]);
    assert_eq!(of(&slope, 0x8000_0001), [[0, 0], [0, 8], [8, 8]]);
    assert_eq!(of(&half, 1), [[0, 4], [0, 8], [8, 4], [8, 8]]);
    assert_eq!(of(&bar, 1), [[0, 0], [0, 1], [8, 0], [8, 1]]);
}

#[test]
fn walls_and_a_stated_tile_shape_have_no_markers() {
    let project = with_tile(|x, y| 255 * u8::from(inset(x, y)));
    for (name, lines) in [("Walls", ""), ("Collision", "tile_shape = 'drawn'")] {
        assert_eq!(
            only_part(&project, &layer(name, &[1]), lines),
            [[1, 1], [1, 7], [7, 1], [7, 7]]
        );
    }
}

#[test]
fn a_terrain_whose_tiles_give_no_area_says_why() {
    let project = with_tile(|_, _| 100);
    let warnings = |layers: &[String], lines| {
        project
            .write("map.tmx", tmx(&layers.concat()))
            .try_bake("map.tmx", lines)
            .unwrap()
            .warnings
            .join("\n")
    };
    let pond = [layer("Pond", &[1]), layer("Shadows", &[1]), boxes("Walls", &[""])];
    let faint = "is empty, as the greatest alpha of its tiles is 100 and the threshold is 128; \
                 set `threshold = 100` or less, or `tile_shape = \"cell\"`";
    assert_eq!(
        warnings(&pond, "terrains.water = { layers = 'Pond', sensor = true }"),
        format!("terrain `water` {faint}")
    );
    assert_eq!(warnings(&pond, ""), format!("terrain `Pond` {faint}"));
    assert_eq!(warnings(&pond, "threshold = 100"), "");
    assert!(
        warnings(&pond, "terrains.t = { layers = 'Pond', tile_shape = 'drawn_only' }")
            .contains("has a drawn shape")
    );
    assert!(
        warnings(&[layer("Collision", &[2])], "")
            .contains("`solid` is empty, as its tiles are wholly clear")
    );
    assert!(
        warnings(&pond, "terrains.t.class = 'rock'")
            .starts_with("collides with nothing, as terrain `t`")
    );
}
