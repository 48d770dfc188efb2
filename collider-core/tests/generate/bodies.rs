//! `origin = feet` and `footprint`.

use collider_core::generate::{Combine, Fit, Options, Origin, Shape, SpriteBuf};
use collider_core::{Rect, Vec2};

use crate::{Art, hull, options, try_bake};

/// A body that stands off the middle and above the bottom, and always holds a spear. It jumps in one frame.
const STANDING: &[&str] = &[
    "............",
    ".###........",
    ".##########.",
    ".###........",
    ".###........",
    ".#.#........",
    "............",
];
const JUMPING: &[&str] = &[
    "..###.......",
    "..##########",
    "..###.......",
    "..###.......",
    "............",
    "............",
    "............",
];

fn hero(change: impl FnOnce(&mut Options)) -> SpriteBuf {
    let mut options = options(|o| o.origin = Origin::Feet);
    change(&mut options);
    try_bake(&[JUMPING, STANDING, STANDING].map(Art::drawn), &options).unwrap()
}

fn picture_corners(sprite: &SpriteBuf) -> Vec<Vec2> {
    sprite.as_sprite().frames().map(|frame| frame.picture().min).collect()
}

#[test]
fn the_feet_are_under_the_body_that_most_frames_share() {
    let corner = Vec2::new(-2.5, -6.0);
    assert_eq!(picture_corners(&hero(|_| ())), [corner; 3]);
    assert_eq!(picture_corners(&hero(|o| (o.dilate, o.footprint) = (2.0, Some(1)))), [corner; 3]);
    assert_eq!(picture_corners(&hero(|o| o.scale = 2.0)), [corner * 2.0; 3]);
}

#[test]
fn frames_that_share_nothing_have_their_feet_at_the_bottom_middle() {
    let sparks = [&["#..", "..."][..], &[".#.", "..."], &["..#", "..."]].map(Art::drawn);
    let sprite = try_bake(&sparks, &options(|o| o.origin = Origin::Feet)).unwrap();
    assert_eq!(picture_corners(&sprite), [Vec2::new(-1.5, -2.0); 3]);
}

#[test]
fn a_standing_shape_is_its_own_mirror_image() {
    for fit in [Fit::Inner, Fit::Outer] {
        for combine in [Combine::None, Combine::Majority] {
            let sprite = hero(|o| {
                o.shapes = vec![Shape::Circle, Shape::Capsule, Shape::Box];
                (o.standing, o.fit, o.combine) = (true, fit, combine);
            });
            for frame in sprite.as_sprite().frames() {
                let (capsule, rect) = (frame.capsule().unwrap(), frame.rect().unwrap());
                assert_eq!(frame.circle().unwrap().center.x, 0.0);
                assert_eq!([capsule.a.x, rect.min.x], [-capsule.b.x, -rect.max.x]);
                assert!(
                    fit == Fit::Inner
                        || frame.hull().iter().all(|corner| corner.x.abs() <= rect.max.x)
                );
            }
        }
    }
}

#[test]
fn a_footprint_is_the_lowest_solid_rows() {
    let tree = Art::drawn(&["#####", "#####", "..#..", "..#..", "....."]);
    let trunk = [[2.0, 2.0], [3.0, 2.0], [3.0, 4.0], [2.0, 4.0]];
    assert_eq!(hull(&tree, &options(|o| o.footprint = Some(2))), trunk);
    assert_eq!(hull(&tree, &options(|o| o.footprint = Some(99))), hull(&tree, &options(|_| ())));
    assert!(hull(&Art::drawn(&[".."]), &options(|o| o.footprint = Some(1))).is_empty());
}

#[test]
fn a_footprint_is_cut_from_the_combined_frames_and_its_box_spans_both_feet() {
    let frames =
        [&["######", "#....#", "#....#"][..], &["######", "......", "......"]].map(Art::drawn);
    let options = options(|o| {
        (o.shapes, o.combine, o.footprint) = (vec![Shape::Box], Combine::Union, Some(2))
    });
    let sprite = try_bake(&frames, &options).unwrap();
    let both = Rect { min: Vec2::new(0.0, 1.0), max: Vec2::new(6.0, 3.0) };
    assert_eq!(sprite.as_sprite().frame(1).rect(), Some(both));
}
