//! The options that act on the mask, and the limits.

use collider_core::generate::{self, Combine, Image, Options, Origin, Shape};
use collider_core::{Frame, Vec2};

use crate::{Art, hull, options, try_bake};

fn rows(frame: Frame<'_>) -> Vec<String> {
    let mask = frame.mask().unwrap();
    (0..mask.height())
        .map(|y| (0..mask.width()).map(|x| if mask.get(x, y) { '#' } else { '.' }).collect())
        .collect()
}

/// The mask and its corner, which every frame must share.
fn shared_mask(frames: &[&[&str]], change: impl FnOnce(&mut Options)) -> (Vec<String>, Vec2) {
    let mut options = options(change);
    options.shapes = vec![Shape::Mask];
    let sprite =
        try_bake(&Vec::from_iter(frames.iter().map(|rows| Art::drawn(rows))), &options).unwrap();
    let (sprite, first) = (sprite.as_sprite(), sprite.as_sprite().frame(0));
    assert_eq!(sprite.len(), frames.len());
    assert!(
        sprite.frames().all(|frame| rows(frame) == rows(first) && frame.hull() == first.hull())
    );
    (rows(first), first.mask().unwrap().corner())
}

#[test]
fn dilating_reaches_past_the_frame_and_moves_no_origin() {
    let block = Art::drawn(&["##", "##"]);
    let grown = hull(&block, &options(|o| (o.dilate, o.origin) = (1.5, Origin::Center)));
    assert_eq!(grown, [[-2.0, -2.0], [2.0, -2.0], [2.0, 2.0], [-2.0, 2.0]]);
    assert_eq!(shared_mask(&[&["#"]], |o| o.dilate = 1.0).1, Vec2::new(-1.0, -1.0));
}

#[test]
fn min_area_drops_specks_from_the_hull() {
    let art = Art::drawn(&["##..#", "##..."]);
    assert_eq!(
        hull(&art, &options(|o| o.min_area = 2)),
        [[0.0, 0.0], [2.0, 0.0], [2.0, 2.0], [0.0, 2.0]]
    );
}

#[test]
fn scaling_comes_before_the_origin() {
    let art = Art::drawn(&["..##", "..##"]);
    let halved = hull(&art, &options(|o| (o.scale, o.origin) = (0.5, Origin::Center)));
    assert_eq!(halved, [[0.0, -0.5], [1.0, -0.5], [1.0, 0.5], [0.0, 0.5]]);
}

#[test]
fn combined_frames_line_up_by_their_origins() {
    let frames: &[&[&str]] = &[&["##", "#."], &["#.#.", ".##."]];
    let combined = |how| shared_mask(frames, |o| (o.combine, o.origin) = (how, Origin::Center));
    assert_eq!(
        combined(Combine::Union),
        (vec!["###.".into(), ".##.".into()], Vec2::new(-2.0, -1.0))
    );
    assert_eq!(
        combined(Combine::Intersection),
        (vec![".#".into(), "#.".into()], Vec2::new(-1.0, -1.0))
    );
}

#[test]
fn frames_half_a_pixel_apart_are_held_by_the_union_and_hold_the_intersection() {
    let combined = |how| {
        shared_mask(&[&["####"], &[".###."]], |o| (o.combine, o.origin) = (how, Origin::Center)).0
    };
    assert_eq!(combined(Combine::Union), [".####."]);
    assert_eq!(combined(Combine::Intersection), [".##."]);
}

#[test]
fn holes_that_only_the_union_encloses_are_filled() {
    let halves: &[&[&str]] = &[&["###", "#..", "###"], &["..#", "..#", "..#"]];
    assert_eq!(
        shared_mask(halves, |o| (o.combine, o.fill_holes) = (Combine::Union, true)).0,
        ["###"; 3]
    );
}

#[test]
fn adding_a_shape_changes_no_other() {
    let art = [Art::drawn(&["##......", "####..#.", "#..#####", "####...#"])];
    let bake = |shapes: &[Shape]| {
        try_bake(&art, &options(|o| (o.shapes, o.max_parts) = (shapes.to_vec(), Some(1)))).unwrap()
    };
    let all = bake(&[Shape::Parts, Shape::Outline, Shape::Mask, Shape::Regions]);
    let [plain, parts, outline] =
        [Shape::Hull, Shape::Parts, Shape::Outline].map(|shape| bake(&[shape]));
    let [all, plain, parts, outline] =
        [&all, &plain, &parts, &outline].map(|sprite| sprite.as_sprite().frame(0));

    assert_eq!(all.hull(), plain.hull());
    assert!(
        all.parts().unwrap().eq(parts.parts().unwrap()) && all.tolerance() == parts.tolerance()
    );
    assert_eq!(format!("{:?}", all.outlines()), format!("{:?}", outline.outlines()));
    assert!(
        plain.parts().is_none()
            && plain.tolerance().is_none()
            && parts.outlines().is_none()
            && outline.mask().is_none()
    );
}

#[test]
fn an_empty_frame_has_empty_shapes() {
    let every =
        options(|o| o.shapes = vec![Shape::Parts, Shape::Outline, Shape::Mask, Shape::Regions]);
    for (width, height) in [(2, 2), (0, 0), (0, 3), (3, 0)] {
        let rgba = vec![0; width * height * 4];
        let sprite = generate::sprite(Image::new(&rgba, width, height), &every).unwrap();
        let frame = sprite.as_sprite().frame(0);
        assert!(frame.is_empty() && frame.bounds().is_none());
        assert_eq!(
            [
                frame.parts().unwrap().len(),
                frame.outlines().unwrap().len(),
                frame.regions().unwrap().len()
            ],
            [0; 3]
        );
    }
}

#[test]
fn too_much_is_refused_before_any_work() {
    let refusal = |frames: &[Art], options| try_bake(frames, &options).unwrap_err().to_string();
    let line = |width| [Art { width, alpha: vec![255; width] }];
    assert!(refusal(&[], options(|_| ())).contains("a buffer of the wrong size"));
    assert!(refusal(&line(16_385), options(|_| ())).contains("16384 px a side"));
    assert!(
        refusal(&line(300), options(|o| o.scale = 64.0))
            .starts_with("frame 0: scale 64 makes it 19200x64 px")
    );
    assert_eq!(
        refusal(&line(1), options(|o| o.pixels_per_unit = 0.0)),
        "pixels_per_unit must be from 0.000001 to 1000000, not 0"
    );
}
