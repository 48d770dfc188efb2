//! The project's own art has exactly these parts, so that a change which costs parts is noticed.

use std::path::Path;

use collider_core::generate::{self, Effort, Image, Options, Shape};

/// Each picture as one frame, with its parts at tolerances 1, 2 and 3.
const COUNTS: [(&str, [usize; 3]); 8] = [
    ("physics/cup.png", [10, 8, 7]),
    ("physics/digger.png", [27, 16, 15]),
    ("physics/hills.png", [17, 12, 10]),
    ("physics/ring.png", [15, 11, 9]),
    ("sprites/rock.png", [11, 9, 7]),
    ("sprites/ship.png", [25, 20, 20]),
    ("sprites/sprout.png", [14, 8, 4]),
    ("tiles/grass.png", [1, 1, 1]),
];

fn count(path: &str, tolerance: f64, effort: Effort) -> usize {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("../assets").join(path);
    let rgba = image::open(path).unwrap().into_rgba8();
    let mut options = Options::default();
    (options.shapes, options.tolerance, options.effort) = (vec![Shape::Parts], tolerance, effort);
    let image = Image::new(&rgba, rgba.width() as usize, rgba.height() as usize);
    generate::sprite(image, &options).unwrap().as_sprite().frame(0).parts().unwrap().len()
}

#[test]
fn our_art_has_the_parts_that_it_had() {
    let counts = |path| [1.0, 2.0, 3.0].map(|tolerance| count(path, tolerance, Effort::Quick));
    assert_eq!(COUNTS.map(|(path, _)| (path, counts(path))), COUNTS);
}

#[test]
fn a_thorough_search_finds_fewer() {
    let counts =
        [Effort::Quick, Effort::Thorough].map(|effort| count("physics/digger.png", 1.0, effort));
    assert_eq!(counts, [27, 25]);
}

#[test]
fn more_tolerance_gives_one_more_part_at_most() {
    for path in ["physics/cup.png", "physics/ring.png", "sprites/sprout.png"] {
        let counts =
            [1.0, 2.0, 3.0, 4.0, 6.0, 8.0].map(|tolerance| count(path, tolerance, Effort::Quick));
        let rises = |at: usize| counts[..at].iter().any(|lower| counts[at] > lower + 1);
        assert!(!(0..counts.len()).any(rises), "{path}: {counts:?}");
    }
}
