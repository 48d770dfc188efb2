//! Tiled's `.world` files.

use super::*;

/// Such as `west at 0,0`.
fn places(project: &Project, world: &str) -> Vec<String> {
    let baked = project.write("maps/land.world", world).try_bake("maps/land.world", "").unwrap();
    let place =
        |level: Level<'_>| format!("{} at {},{}", level.name(), level.corner().x, level.corner().y);
    baked.levels.iter().map(|level| place(level.as_level())).collect()
}

fn with_maps(names: &[&str]) -> Project {
    let project = Project::new();
    for name in names {
        project.write(
            &format!("maps/{name}"),
            tmx(&layer("A", &[1])).replace("sheet.tsx", "../sheet.tsx"),
        );
    }
    project
}

#[test]
fn listed_maps_come_first_and_then_those_that_a_pattern_fits() {
    let project =
        with_maps(&["home.tmx", "m_1_-2.tmx", "m_0_0.tmx", "m_0_0.tmx.bak", "m_5_5.world"]);
    project.write("maps/m_0_0.level.json", r#"{"Levels": []}"#).write("maps/in/m_7_7.tmx", "");
    let world = r#"{"patterns": [{"regexp": "m_(-?\\d+)_(-?\\d+)", "multiplierX": 32, "multiplierY": -16, "offsetX": 5}],
        "maps": [{"fileName": "HOME.tmx", "x": -40, "y": 8}, {"fileName": "m_0_0.tmx", "x": 5}]}"#;
    assert_eq!(places(&project, world), ["home at -40,8", "m_0_0 at 5,0", "m_1_-2 at 37,32"]);
}

#[test]
fn a_world_that_cannot_be_followed_says_why() {
    let project = with_maps(&["bad.tmx"]);
    project.write("maps/bad.tmx", "<map");
    for (world, words) in [
        (
            r#"{"maps": [{"fileName": "gone.tmx"}]}"#,
            "land.world: line 1: its map maps/gone.tmx cannot be read",
        ),
        (r#"{"maps": [{"fileName": "bad.tmx"}]}"#, "maps/bad.tmx: is cut off"),
        (r#"{"maps": [{"fileName": "land.world"}]}"#, "holds no Tiled map"),
        (r#"{"patterns": [{"regexp": "m(\\d)"}]}"#, "must have two groups"),
        (r#"{"patterns": [{"regexp": "m(\\d"}]}"#, "cannot be read"),
        (r#"{"patterns": [{"regexp": "(a)(b)", "multiplierY": 0}]}"#, "`multiplierY` cannot be 0"),
        ("<sdf/>", "holds no Tiled world"),
    ] {
        project.write("maps/land.world", world).assert_refuses("maps/land.world", "", &[words]);
    }
    let empty = project.write("maps/land.world", r#"{"maps": []}"#).try_bake("maps/land.world", "");
    assert!(empty.unwrap().warnings.concat().contains("the world has no map"));
}
