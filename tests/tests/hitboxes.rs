//! Hitboxes, typed shapes and tables for some frames, from `colliders.toml` to the sprite.

use collider_build::Config;
use collider_core::generate::SpriteBuf;
use collider_core::{Frame, Rect, Sprite, Tag, Vec2};
use collider_tests::{png, write};

/// Five frames of 32 px, tagged `idle` (0 and 1) and `attack`, with hidden layers `hurt` and `sword`.
const HERO: &[u8] = include_bytes!("../art/hero.aseprite");

/// Bakes a file of a folder that has the hero, and a strip of three frames with two pictures painted for it.
fn load(path: &str, config: Config, tables: &str) -> Result<(SpriteBuf, Vec<String>), String> {
    let folder = tempfile::tempdir().unwrap();
    let file = |name: &str, bytes: &[u8]| write(&folder.path().join(name), bytes);
    file("hero.aseprite", HERO);
    file("strip.png", &png(&["#.##.#", "#....."]));
    file("strip.claw.png", &png(&["....oo", "..#..."]));
    file("small.png", &png(&["##"]));
    file("faint.png", &png(&["o"]));
    let top = format!("[[sprites]]\nfiles = '{path}'\n");
    file("colliders.toml", (top.clone() + &tables.replace("[[next]]", &top)).as_bytes());
    let loaded = config.loader(folder.path()).and_then(|loader| loader.sprite(path));
    loaded.map(|loaded| (loaded.value, loaded.warnings)).map_err(|error| error.to_string())
}

fn bake(path: &str, tables: &str) -> SpriteBuf {
    load(path, Config::new().origin(collider_build::Origin::TopLeft), tables).unwrap().0
}

/// Each frame's left, top, right and bottom, or nothing.
fn bounds(sprite: Sprite<'_>) -> Vec<Vec<f32>> {
    let sides = |Rect { min, max }| vec![min.x, min.y, max.x, max.y];
    sprite.frames().map(|frame| frame.bounds().map_or(Vec::new(), sides)).collect()
}

mod by_macro {
    collider_macros::include_colliders!("hero.aseprite", root = "art", shapes = [box, slices], hitboxes = [sword]);
}

#[test]
fn the_macro_and_a_loader_agree() {
    let tables = "shapes = ['box', 'slices']\nhitboxes = { sword = { layer = 'sword' } }";
    assert_eq!(load("hero.aseprite", Config::new(), tables).unwrap().0.as_sprite(), by_macro::HERO);
    for (frame, row) in by_macro::HERO.frames().zip(by_macro::HERO_HULLS) {
        assert!(row.starts_with(frame.hull()));
    }
}

#[test]
fn each_source_of_a_hitbox_gives_its_own_shapes() {
    let strip = bake(
        "strip.png",
        "threshold = 0\n[sprites.hitboxes]\nart = {}\nclaw = { picture = '*.Claw.PNG', threshold = 9 }\n\
         typed = { frames = [0, 2], box = [0.5, 0, 3, 1] }",
    );
    let of = |name| bounds(strip.as_sprite().hitbox(name).unwrap());
    assert_eq!(bounds(strip.as_sprite()), [[0.0, 0.0, 2.0, 2.0]; 3]);
    assert_eq!(of("art"), [[0.0, 0.0, 1.0, 2.0], [0.0, 0.0, 2.0, 1.0], [1.0, 0.0, 2.0, 1.0]]);
    assert_eq!(of("claw"), [vec![], vec![0.0, 1.0, 1.0, 2.0], vec![0.0, 0.0, 2.0, 1.0]]);
    assert_eq!(of("typed"), [vec![0.5, 0.0, 3.5, 1.0], vec![], vec![0.5, 0.0, 3.5, 1.0]]);
}

#[test]
fn a_hitbox_has_its_sprites_placement_and_tags_but_not_its_layer() {
    let placement =
        "origin = 'pivot'\npivot_slice = 'feet'\ny_up = true\npixels_per_unit = 4\nscale = 2\n";
    let alone = |more: &str| bake("hero.aseprite", &format!("{placement}{more}"));
    let hero = alone(
        "layer = 'hurt'\n[sprites.hitboxes]\nall = {}\nsword = { layer = 'sword', shapes = 'parts' }",
    );
    let hero = hero.as_sprite();
    assert_eq!(hero.hitbox("all"), Some(alone("").as_sprite()));
    assert_eq!(hero.hitbox("sword"), Some(alone("layer = 'sword'\nshapes = 'parts'").as_sprite()));
    assert_eq!(bounds(hero), bounds(alone("layer = 'hurt'").as_sprite()));
    assert_eq!(hero.frame(0).origin(), Vec2::new(0.5, 1.0));
}

#[test]
fn tables_for_some_frames_add_up_and_later_ones_win() {
    let hero = bake(
        "hero.aseprite",
        "frames = ['attack']\nhitboxes.kick = { box = [0, 0, 1, 1] }\ncircle = [4, 4, 2]\n\
         [[next]]frames = [3]\norigin = [0.25, 0]\nhitboxes.kick = { polygons = [[[0, 0], [0, 2], [2, 0]]] }\n\
         [[next]]frames = 4\nlayer = 'sword'",
    );
    let (hero, kick) = (hero.as_sprite(), hero.as_sprite().hitbox("kick").unwrap());
    assert_eq!(
        bounds(hero)[2..],
        [[2.0, 2.0, 6.0, 6.0], [-6.0, 2.0, -2.0, 6.0], [23.0, 16.0, 30.0, 22.0]]
    );
    assert_eq!(bounds(kick)[1..4], [vec![], vec![0.0, 0.0, 1.0, 1.0], vec![-8.0, 0.0, -6.0, 2.0]]);
    assert_eq!(kick.frame(0).parts().map(|parts| parts.len()), Some(0));

    let undone = bake("strip.png", "frames = [1]\ndilate = 3\n[[next]]dilate = 0");
    assert_eq!(undone, bake("strip.png", ""));
}

#[test]
fn frames_are_combined_by_the_table_that_says_so() {
    let tables = "combine = 'union'\n[[next]]frames = [2]\ncombine = 'union'\n[[next]]frames = [1]\nshapes = 'mask'";
    let strip = bake("strip.png", tables);
    let strip = strip.as_sprite();
    assert_eq!(bounds(strip), [[0.0, 0.0, 2.0, 2.0], [0.0, 0.0, 2.0, 2.0], [1.0, 0.0, 2.0, 1.0]]);
    assert!(strip.frames().map(|frame| frame.mask().is_some()).eq([false, true, false]));
}

#[test]
fn slices_follow_their_keys_and_are_placed_as_shapes_are() {
    let hero = bake(
        "hero.aseprite",
        "shapes = 'slices'\norigin = 'pivot'\npivot_slice = 'feet'\ny_up = true\nscale = 2",
    );
    let [rest, thrust] = [2, 4].map(|index| hero.as_sprite().frame(index));
    assert_eq!(rest.slice("muzzle"), Some(Rect::from_corner([10.0, 24.0], [4.0, 4.0])));
    assert_eq!(
        [rest, thrust].map(|frame| frame.point("muzzle").unwrap().to::<[f32; 2]>()),
        [[14.0, 26.0], [16.0, 34.0]]
    );
    assert_eq!((rest.point("feet"), rest.point("hat")), (Some(Vec2::ZERO), None));
    assert!(bake("hero.aseprite", "").as_sprite().frame(0).slices().is_none());
}

#[test]
fn a_tag_played_once_stays_on_its_last_frame() {
    let attack = by_macro::HERO.tag("attack").unwrap();
    let times = [0, 119, 120, 349, 350, u64::MAX];
    assert_eq!(times.map(|time| attack.once_at(time)).map(Frame::index), [2, 2, 3, 4, 4, 4]);
    assert_eq!(times.map(|time| attack.has_ended(time)), [false, false, false, false, true, true]);
}

#[test]
fn tags_can_be_stated_and_ranges_stand_wherever_frames_are_listed() {
    let strip = bake(
        "strip.png",
        "tags = { walk = '0-2', back = '2-1', blink = [0, '2-1', 0], rest = 1 }\n\
         hitboxes = { late = { frames = '1-2', box = [0, 0, 1, 1] } }\n\
         [[next]]\ntags.rest = '2'\n[[next]]\nframes = ['rest', '0-0']\nbox = [0, 0, 9, 9]",
    );
    let played = |tag: Tag<'_>| {
        format!("{} {:?}", tag.name(), Vec::from_iter(tag.frames().map(Frame::index)))
    };
    assert_eq!(
        Vec::from_iter(strip.as_sprite().tags().map(played)),
        ["walk [0, 1, 2]", "back [2, 1]", "blink [0, 2, 1, 0]", "rest [2]"]
    );
    let (typed, late) = (vec![0.0, 0.0, 9.0, 9.0], vec![0.0, 0.0, 1.0, 1.0]);
    assert_eq!(bounds(strip.as_sprite()), [typed.clone(), vec![0.0, 0.0, 2.0, 1.0], typed]);
    assert_eq!(bounds(strip.as_sprite().hitbox("late").unwrap()), [vec![], late.clone(), late]);

    let hero = bake("hero.aseprite", "tags = { idle = 0, combo = ['attack', 'idle'] }");
    let tags = Vec::from_iter(hero.as_sprite().tags().map(played));
    assert_eq!(tags, ["attack [2, 3, 4]", "idle [0]", "combo [2, 3, 4, 0]"]);
}

#[test]
fn hitboxes_share_the_feet_of_their_sprite() {
    let hero = bake(
        "hero.aseprite",
        "origin = 'feet'\n[sprites.hitboxes]\nsword = { layer = 'sword' }\n\
         base = { footprint = 4, shapes = ['box'], combine = 'majority', standing = true }",
    );
    let hero = hero.as_sprite();
    for frame in hero.frames() {
        assert_eq!(frame.picture(), hero.frame(0).picture());
        assert_eq!(frame.hitbox("sword").unwrap().picture(), frame.picture());
        let Rect { min, max } = frame.hitbox("base").and_then(Frame::rect).unwrap();
        assert_eq!([min.x, min.y, max.y], [-max.x, -4.0, 0.0]);
    }
}

#[test]
fn a_mistake_is_told_its_line_and_remedy() {
    let cases = [
        (
            "polygons = [[[0, 0], [4, 4], [4, 0], [0, 4]]]",
            "line 3: the polygon crosses itself near 2, 2; list",
        ),
        ("polygons = [[0, 0], [4, 4], [4, 0]]", "line 3: polygons must be a list of polygons"),
        ("box = [0, 0, 1, 1]\ncircle = [0, 0, 1]", "line 4: `circle` is a second source"),
        ("frames = [3]", "line 3: strip.png has no frame 3, as its frames are 0 to 2; correct"),
        (
            "tags = { run = '1-4000000000' }",
            "line 3: strip.png has no frame 4000000000, as its frames",
        ),
        ("tags = ['run']", "line 3: tags are for a whole sprite"),
        ("frames = 0\ntags = { run = 0 }", "line 4: tags are for a whole sprite"),
        ("frames = [-1]", "line 3: frames must list"),
        (
            "frames = ['run']",
            "line 3: strip.png has no frame or tag called \"run\"; its frames have no names",
        ),
        ("frames = [0]\nscale = 2", "line 4: `scale` is for a whole file"),
        (
            "\nhitboxes.a = { picture = 'small.png' }",
            "line 4: small.png is 2x1 px, but the art is 6x2 px; paint",
        ),
        ("hitboxes.a = { origin = 'center' }", "line 3: a hitbox takes `origin` from its sprite"),
        ("hitboxes.a = { pictures = 'a' }", "did you mean `picture`?"),
        ("[sprites.hitboxes]\ny_up = true", "line 4: hitbox `y_up` must be a table"),
        ("[sprites.hitbox]\na = {}", "line 3: `hitbox` is no table here; hitboxes go under"),
    ];
    let of_hero = [
        (
            "frames = ['atack']",
            "line 3: hero.aseprite has no frame or tag called \"atack\"; did you mean \"attack\"?",
        ),
        ("origin = 'pivot'\npivot_slice = 'foot'", "did you mean \"feet\"?"),
        ("hitboxes = ['swrd']", "swrd"),
    ];
    for (path, cases) in [("strip.png", &cases[..]), ("hero.aseprite", &of_hero)] {
        for (tables, expected) in cases {
            let error = load(path, Config::new(), tables).unwrap_err();
            assert!(error.contains(expected), "{error}");
        }
    }
}

#[test]
fn a_doubtful_result_gets_a_warning() {
    let cases = [
        (
            "faint.png",
            "",
            Some("greatest alpha is 60 and the threshold is 128; set `threshold = 60`"),
        ),
        ("faint.png", "shapes = 'parts'\nthreshold = 61", Some("set `threshold = 60`")),
        ("faint.png", "threshold = 60", None),
        ("strip.claw.png", "frame_width = 2", None),
        ("strip.png", "solid = 'light'", Some("none is as light")),
        (
            "strip.png",
            "hitboxes.a = { combine = 'intersection' }",
            Some("hitbox `a`: no pixel is solid in every frame"),
        ),
        ("strip.png", "polygons = [[[0, 0], [9, 0], [9, 0.1]]]", Some("finer than `min_edge`")),
        ("hero.aseprite", "pivot_slice = 'feet'", Some("add `origin = pivot`")),
    ];
    for (path, tables, expected) in cases {
        let warnings = load(path, Config::new(), tables).unwrap().1.concat();
        assert!(
            expected.map_or(warnings.is_empty(), |text| warnings.contains(text)),
            "{tables}: {warnings}"
        );
    }
}
