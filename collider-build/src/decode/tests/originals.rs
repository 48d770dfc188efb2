//! Exports with no description, beside their Aseprite files.

use super::aseprite_files::*;
use super::*;

const FRAMES: [&str; 4] = ["#..", ".#.", "..#", "##."];

/// Four frames of 3x1 px, of which the first is "idle" and the rest are "run". A pivot moves at frame 2.
fn original() -> Vec<u8> {
    let mut frames = FRAMES.map(|drawing| vec![cel(0, 0, drawing)]);
    let feet = slice(2, &[&[0, 0, 0, 1, 1, 0, 0], &[2, 0, 0, 1, 1, 3, 1]]);
    frames[0].splice(..0, [shown("art"), tag("idle", 0, 0, 0), tag("run", 1, 3, 0), feet]);
    file([3, 1], 32, &frames)
}

fn beside(export: &str, original: Vec<u8>, layout: &Layout) -> Seen {
    let mut source = Source::file(Path::new(""), "a.png");
    source.add_companion(Path::new(""), Role::Original, "a.aseprite".to_owned());
    read_source(&source, &[png(export), original], layout).unwrap()
}

#[test]
fn an_export_has_the_frames_tags_and_pivots_of_its_original() {
    let seen = beside("#...#...###.", original(), &layout());
    assert_eq!(seen, read(&original(), &layout()).unwrap());
    assert_eq!((seen.frames.len(), seen.tags.len(), seen.pivots[2]), (4, 2, Some([1.0, 1.0])));
}

#[test]
fn tags_and_layers_follow_the_order_of_the_sheet() {
    let layout = Layout { layers: vec!["art".to_owned()], ..layout() };
    for (export, cells) in [
        ("#...#./..###.", 4),
        ("#....#/.#.##.", 4),
        ("#../.#./..#/##.", 4),
        ("#...#...#/##.......", 4),
        ("#......../.#...###.", 6),
        ("#...#./.....#/...##.", 6),
    ] {
        let seen = beside(export, original(), &layout);
        let run = seen.tags[1].frames.iter().map(|&cell| &seen.frames[cell as usize]);
        assert_eq!(Vec::from_iter(run), FRAMES[1..].iter().collect::<Vec<_>>(), "{export}");
        assert_eq!(
            (seen.frames.len(), &seen.extras, seen.warnings.len()),
            (cells, &seen.frames, 0),
            "{export}"
        );
    }
}

#[test]
fn an_enlarged_export_has_its_slices_enlarged() {
    let row = "##......##......######..";
    let seen = beside(&format!("{row}/{row}"), original(), &layout());
    assert_eq!(seen.frames[1], "..##../..##..");
    assert_eq!((&*seen.slices[2], seen.pivots[2]), ("slice:0,0,2x2@6,2", Some([1.0, 1.0])));
}

#[test]
fn an_export_that_does_not_fit_is_read_alone_with_a_warning() {
    for export in ["#...#...#", "#...#...###.###", "#...#...###.."] {
        let seen = beside(export, original(), &layout());
        assert_eq!(seen.frames, read(&png(export), &layout()).unwrap().frames);
        assert!(seen.tags.is_empty());
        assert!(seen.warnings[0].contains("does not fit a.aseprite, 4 frames of 3x1 px"));
        assert!(seen.warnings[0].ends_with("`exclude`"));
    }
    let seen = beside("#", b"version https://git-lfs".to_vec(), &layout());
    assert!(seen.warnings[0].starts_with("is baked without a.aseprite: is a Git LFS pointer"));
}

#[test]
fn a_stated_grid_takes_only_slices() {
    let stated = Layout { frame_width: Some(3), ..layout() };
    let seen = beside("#...#...###.", original(), &stated);
    assert_eq!((seen.tags.len(), seen.pivots[2], seen.milliseconds[0]), (0, None, None));
    assert_eq!(seen.slices[2], "slice:0,0,1x1@3,1");
    assert!(beside("#...#...#", original(), &stated).warnings.is_empty());
}

#[test]
fn a_strip_drawn_as_one_frame_is_still_guessed() {
    let strip = file([2, 1], 32, &[vec![shown("art"), cel(0, 0, "#r")]]);
    assert_eq!(beside("#r", strip, &layout()), read(&png("#r"), &layout()).unwrap());
}
