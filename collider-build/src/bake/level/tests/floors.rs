//! Ground that is stood on, and floors that are stood in.

use super::solid::{assert_choice, assert_tiled};
use super::*;

/// The left half of the map.
const HALF: [u32; 6] = [1, 1, 0, 0, 1, 1];

fn point(x: u32, y: u32) -> String {
    format!(
        r#"<objectgroup name="Things"><object id="99" name="a" x="{x}" y="{y}"><point/></object></objectgroup>"#
    )
}

#[test]
fn a_guess_does_not_bury_the_spawn() {
    let ground = layer("Ground", &HALF);
    assert_tiled("", &[ground.clone(), point(4, 12)], "", "looks like a floor");
    assert_tiled("", &[ground.clone(), point(4, 12), point(20, 12)], "", "looks like a floor");
    let trees = layer("Trees", &[1]);
    assert_tiled("", &[ground.clone(), trees, point(12, 12)], "solid: 0,0..8,8", "Trees");
    for beside_or_on in [point(20, 12), point(4, 0), point(4, 2)] {
        assert_tiled("", &[ground.clone(), beside_or_on], "solid: 0,0..16,16", "the guess is");
    }
}

#[test]
fn the_lowest_layer_of_a_slanted_map_is_its_floor() {
    for orientation in [
        r#""isometric""#,
        r#""staggered" staggeraxis="y" staggerindex="odd""#,
        r#""hexagonal" staggeraxis="x" staggerindex="even" hexsidelength="4""#,
    ] {
        let map = tmx(&(layer("Unused", &[]) + &layer("Terrain", &[1, 1])));
        let project = Project::new();
        project.write("map.tmx", map.replace(r#""orthogonal""#, orientation));
        assert_choice(&project, "map.tmx", "", r#"["Terrain"] } looks like a floor"#);
    }
}

#[test]
fn ground_beside_walls_is_solid_only_from_the_side() {
    let (walls, ground) = (layer("Walls", &[0, 0, 0, 1]), layer("Ground", &[0, 0, 0, 0, 1, 1]));
    let with = |back| [layer(back, &[1; 8]), ground.clone(), walls.clone(), point(4, 8)];
    assert_tiled("", &with("Sky"), "solid: 0,8..16,16 24,0..32,8", "Ground");
    assert_tiled("", &with("Grass"), "solid: 24,0..32,8", "Ground");
    let mostly_outside = [point(4, 12), point(20, 4), point(20, 12)].concat();
    assert_tiled(
        "",
        &[layer("Ground", &HALF), walls.clone(), mostly_outside],
        "solid: 24,0..32,8",
        "Ground",
    );
    assert_tiled("", &[layer("Ground", &HALF), walls, point(4, 12)], "solid: 24,0..32,8", "");
}

#[test]
fn neither_a_way_out_nor_what_hangs_overhead_is_guessed() {
    let layers = [layer("Terrain", &[1; 8]), layer("Over", &[1]), boxes("Transition", &[""])];
    assert_tiled("", &layers, "", "nothing is solid");
}
