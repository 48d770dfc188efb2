//! What frames share: a combined silhouette, equal data, and hitboxes.

use collider_core::Vec2;
use collider_core::generate::{self, Combine, Image, Options, Origin, Shape, Solid, SpriteBuf};

use super::{Art, options, try_bake};

/// The top row of each frame's mask.
fn rows(sprite: &SpriteBuf) -> Vec<String> {
    let masks = sprite.as_sprite().frames().map(|frame| frame.mask().unwrap());
    masks
        .map(|mask| (0..mask.width()).map(|x| if mask.get(x, 0) { '#' } else { '.' }).collect())
        .collect()
}

fn combined(frames: &[&str], how: Combine, origin: Origin) -> Vec<String> {
    let frames: Vec<_> = frames.iter().map(|row| Art::drawn(&[row])).collect();
    let options =
        options(|own| (own.shapes, own.combine, own.origin) = (vec![Shape::Mask], how, origin));
    rows(&try_bake(&frames, &options).unwrap())
}

#[test]
fn an_empty_frame_has_no_vote_but_gets_the_result() {
    let frames = ["......", "####..", "......", ".####.", "..##.#", "..###."];
    assert_eq!(combined(&frames, Combine::Majority, Origin::TopLeft), [".####."; 6]);
    assert_eq!(combined(&frames[..5], Combine::Majority, Origin::TopLeft), [".###.."; 5]);
    assert_eq!(combined(&frames, Combine::Intersection, Origin::TopLeft), ["..##.."; 6]);
    assert_eq!(combined(&["..", ".."], Combine::Majority, Origin::TopLeft), [".."; 2]);
}

#[test]
fn a_majority_lines_frames_up_by_their_origins_and_favours_neither_side() {
    assert_eq!(
        combined(&["##", ".####.", ".###."], Combine::Majority, Origin::Center),
        [".####."; 3]
    );
}

#[test]
fn equal_frames_share_their_data_and_keep_their_padded_hulls() {
    let (cup, dot) = (Art::drawn(&["#..#", "#..#", "####"]), Art::drawn(&["....", ".#..", "...."]));
    let all = vec![Shape::Parts, Shape::Outline, Shape::Mask, Shape::Circle];
    let options = options(|options| (options.shapes, options.tolerance) = (all, 0.0));
    let bake = |frames: &[&Art]| {
        try_bake(&Vec::from_iter(frames.iter().copied().cloned()), &options).unwrap()
    };
    let size = |frames: &[&Art]| collider_core::__private::pack(bake(frames)).0.len();
    assert_eq!(size(&[&cup, &dot, &cup]) - size(&[&cup, &dot]), 60, "one frame's record");

    let sprite = bake(&[&cup, &dot, &cup, &dot]);
    let padded = collider_core::__private::hulls::<4>(sprite.as_sprite());
    for (frame, row) in sprite.as_sprite().frames().zip(padded) {
        assert_eq!((frame.hull(), row[15]), (&row[..4], row[3]));
    }
    assert!(padded[0] != padded[1] && padded[2..] == padded[..2]);
}

#[test]
fn hitboxes_are_sprites_of_the_same_length() {
    let bake = |rows: &[&str]| {
        try_bake(&Vec::from_iter(rows.iter().map(|row| Art::drawn(&[row]))), &options(|_| ()))
            .unwrap()
    };
    let (body, sword, hurt) = (bake(&["##.", "##."]), bake(&["...", "..#"]), bake(&["#..", "#.."]));
    let hero =
        body.clone().with_hitboxes([("sword", sword.clone()), ("hurt", hurt.clone())]).unwrap();
    let hero = hero.as_sprite();
    assert_eq!(
        Vec::from_iter(hero.hitboxes()),
        [("hurt", hurt.as_sprite()), ("sword", sword.as_sprite())]
    );
    assert_eq!(hero.frame(1).hull(), body.as_sprite().frame(1).hull());
    assert_eq!([0, 1].map(|at| hero.frame(at).hitbox("sword").unwrap().is_empty()), [true, false]);
    assert!(hero.hitbox("swor").is_none());

    let refusal = |hitboxes: Vec<_>| body.clone().with_hitboxes(hitboxes).unwrap_err().to_string();
    assert!(refusal(vec![("a", bake(&["#"]))]).contains("has 1 frames, and its sprite 2"));
    assert!(refusal(vec![("a", hurt), ("a", sword)]).contains("two hitboxes"));
}

#[test]
fn a_sprite_tells_how_it_was_placed() {
    let options = options(|own| {
        (own.origin, own.y_up, own.pixels_per_unit, own.scale) =
            (Origin::Point(0.25, 1.0), true, 8.0, 2.0);
    });
    let sprite = try_bake(&[Art::drawn(&["##"])], &options).unwrap();
    let sprite = sprite.as_sprite();
    assert_eq!((sprite.y_up(), sprite.pixels_per_unit(), sprite.scale()), (true, 8.0, 2.0));
    assert_eq!(sprite.frame(0).origin(), Vec2::new(0.25, 1.0));
}

#[test]
#[should_panic(expected = "state the grid with `frame_width`")]
fn a_frame_past_the_last_hints_at_the_grid() {
    let _ = try_bake(&[Art::drawn(&["#"])], &options(|_| ())).unwrap().as_sprite().frame(1);
}

#[test]
fn a_colour_key_is_clear_and_light_is_solid() {
    let rgba = [
        [255, 0, 255, 255],
        [255, 0, 254, 255],
        [128, 128, 128, 255],
        [127, 127, 127, 255],
        [255, 255, 255, 99],
    ];
    let row = |change: &dyn Fn(&mut Options)| {
        let mut options = options(|options| options.shapes = vec![Shape::Mask]);
        change(&mut options);
        rows(&generate::sprite(Image::new(rgba.as_flattened(), 5, 1), &options).unwrap()).remove(0)
    };
    assert_eq!(row(&|own| own.clear_color = Some([255, 0, 255])), ".###.");
    assert_eq!(row(&|own| (own.clear_color, own.scale) = (Some([255, 0, 255]), 2.0)), "..######..");
    assert_eq!(row(&|own| own.solid = Solid::Light), "..#..");
    assert_eq!(row(&|own| (own.solid, own.scale) = (Solid::Light, 2.0)), "....##....");
}
