//! The picture that `--debug` draws of a sprite.

use image::Rgba;

use crate::project::{CUP, Project};

#[test]
fn the_debug_picture_is_the_art_at_4x_under_its_shapes_in_any_coordinates() {
    let project = Project::new();
    let picture = |flags: &str| {
        assert_eq!(
            project
                .draw("cup.png", &CUP)
                .run(&format!("cup.png --debug --origin top-left {flags}"))
                .code,
            0
        );
        image::open(project.path("cup.collider-debug.png")).unwrap().into_rgba8()
    };
    let (plain, parts) = (picture(""), picture("--shapes parts"));
    assert_eq!(plain.dimensions(), (64, 48));
    let (wall, hollow, rim) = ((8, 12), (32, 12), (32, 0));
    assert_eq!(plain[wall], Rgba([200, 90, 40, 255]));
    assert!(plain[rim][0] > 180 && plain[hollow][0] < 80);
    for picture in [
        parts,
        picture("--shapes parts --y-up --pixels-per-unit 16"),
        picture("--shapes mask --y-up --scale 0.5"),
    ] {
        assert!(picture[wall] != plain[wall] && picture[hollow] == plain[hollow]);
    }
}
