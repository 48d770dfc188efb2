use serde_json::{Value, json};

use super::{Document, Subject, text};

fn hero() -> Subject {
    Subject { paths: vec!["art/hero.png".into()], is_map: false }
}

/// The file after a change to art/hero.png.
fn edited(saved: &str, change: Value) -> String {
    let mut document = Document::parse(saved).unwrap();
    document.apply(&hero(), &serde_json::from_value(change).unwrap()).unwrap();
    text::in_style_of(saved, &document)
}

/// Checks what a change makes of the lines of hero.png's table.
#[track_caller]
fn assert_own_table(old: &str, change: Value, new: &str) {
    let [old, new] = [old, new].map(|lines| tables(&[("art/hero.png", lines)]));
    assert_eq!(edited(&old, change), new);
}

fn tolerance(scope: &str) -> Value {
    json!({"kind": "set", "option": "tolerance", "items": ["2"], "scope": scope})
}

fn switch(scope: &str, shape: &str, is_on: bool) -> Value {
    json!({"kind": "switch", "scope": scope, "shape": shape, "isOn": is_on})
}

fn drawn(hitbox: Value, frames: Value, shape: Value) -> Value {
    json!({"kind": "draw", "hitbox": hitbox, "frames": frames, "shape": shape})
}

fn rename(hitbox: &str, to: Option<&str>) -> Value {
    json!({"kind": "rename", "hitbox": hitbox, "to": to})
}

/// Tables of `(files, lines)`, with an empty line between them.
fn tables(all: &[(&str, &str)]) -> String {
    let table =
        |(files, lines): &(&str, &str)| format!("[[sprites]]\nfiles = \"{files}\"\n{lines}\n");
    all.iter().map(table).collect::<Vec<_>>().join("\n")
}

#[test]
fn a_sprites_table_is_updated_and_every_comment_stays() {
    let text = "# Ours\ny_up=true\n\n# The hero\n[[sprites]] # here\nfiles = ['./art/hero.png']\n# By eye\ntolerance = 5  # px\n\n[[sprites]]\nfiles = 'b.png'\n# The end\n";
    assert_eq!(edited(text, tolerance("file")), text.replace("= 5", "= 2"));
    let from_notepad = format!("\u{feff}{}", text.replace('\n', "\r\n"));
    assert_eq!(edited(&from_notepad, tolerance("file")), from_notepad.replace("= 5", "= 2"));
}

#[test]
fn a_new_table_goes_below_all_that_is_there() {
    let new = tables(&[("art/hero.png", "tolerance = 2")]);
    assert_eq!(edited("", tolerance("file")), new);
    for old in [
        "# Ours",
        "y_up = true",
        "[[sprites]]\nfiles = 'b.png'\n\n[[levels]]\nfiles = 'a.tmx'\n# More",
    ] {
        assert_eq!(edited(old, tolerance("file")), format!("{old}\n\n{new}"));
    }
}

#[test]
fn a_table_that_a_later_one_overrides_is_not_the_place() {
    let old = [("art/hero.png", "y_up = true"), ("art", "tolerance = 3")];
    let new = [old[0], old[1], ("art/hero.png", "tolerance = 2")];
    assert_eq!(edited(&tables(&old), tolerance("file")), tables(&new));
}

#[test]
fn a_folders_table_goes_before_those_of_its_sprites() {
    let (elsewhere, bat) = (("b.png", "tolerance = 4"), ("art/bat.png", "tolerance = 5"));
    let (folder, late) = (("art/*", "tolerance = 2"), ("art/*", "y_up = true"));
    assert_eq!(edited(&tables(&[bat]), tolerance("folder")), tables(&[folder, bat]));
    assert_eq!(
        edited(&tables(&[elsewhere, bat, late]), tolerance("folder")),
        tables(&[elsewhere, folder, bat, late])
    );
    assert_eq!(
        edited(
            &tables(&[("art/*", "tolerance = 1"), ("art/hero.png", "tolerance = 5")]),
            tolerance("folder")
        ),
        tables(&[folder])
    );
}

#[test]
fn a_folders_table_goes_before_narrower_globs_and_after_wider_ones() {
    let (folder, wide) = (("art/*", "tolerance = 2"), ("**/*.png", "tolerance = 3"));
    for glob in ["art/bat*.png", "**/bat.png", "art/*.gif"] {
        let narrow = (glob, "tolerance = 5");
        let edited = edited(&tables(&[wide, narrow]), tolerance("folder"));
        assert_eq!(edited, tables(&[wide, folder, narrow]));
    }
    let with_hero = ("art/h*", "tolerance = 5");
    assert_eq!(
        edited(&tables(&[with_hero]), tolerance("folder")),
        tables(&[folder, with_hero, ("art/hero.png", "tolerance = 2")])
    );
}

#[test]
fn a_shape_for_the_folder_is_added_to_the_folders_own_list() {
    let old = [("art", "shapes = ['capsule']"), ("art/hero.png", "shapes = ['mask']")];
    let new = [
        old[0],
        ("art/*", r#"shapes = ["capsule", "box"]"#),
        (old[1].0, r#"shapes = ['mask', "box"]"#),
    ];
    assert_eq!(edited(&tables(&old), switch("folder", "box", true)), tables(&new));
}

#[test]
fn comments_in_a_list_stay_beside_their_items() {
    let old = "shapes = [\n    'box', # A\n    'mask', # B\n]";
    assert_own_table(
        old,
        switch("file", "parts", true),
        &old.replace("B\n", "B\n    \"parts\",\n"),
    );
    assert_own_table(old, switch("file", "box", false), "shapes = [\n# A\n    'mask', # B\n]");
    assert_own_table(old, switch("file", "mask", false), "shapes = [\n    'box', # A\n# B\n]");
}

#[test]
fn a_comment_outlives_what_it_was_on() {
    let old = "polygons = [ # Tip\n  [[0, 0], [4, 0], [0, 4]], # Wing\n] # All";
    let circle = drawn(Value::Null, Value::Null, json!({"circle": [1, 2, 3]}));
    assert_own_table(old, circle, "# Tip\n# Wing\ncircle = [1, 2, 3] # All");

    let old = "y_up = true\n\n# Hers\n[[sprites]] # Too\nfiles = 'art/hero.png'\n# A\nbox = [0, 0, 1, 1] # B\n";
    let erased = edited(old, drawn(Value::Null, Value::Null, Value::Null));
    assert_eq!(erased, "y_up = true\n\n# Hers\n# Too\n# A\n# B\n");
}

#[test]
fn a_change_that_says_nothing_new_leaves_every_byte() {
    let text = "sprites = [{ files = 'art', tolerance = 2.0 }]\r\ny_up = true\n# The end";
    for change in [tolerance("file"), tolerance("folder"), rename("none", None)] {
        assert_eq!(edited(text, change), text);
    }
}

#[test]
fn a_shape_on_one_frame_holds_against_one_on_all() {
    let one = edited("", drawn(json!("sword"), json!([3]), json!({"box": [1, 2, 3, 4]})));
    let all = edited(&one, drawn(json!("sword"), Value::Null, json!({"circle": [1.5, 2, 3]})));
    let expected = [
        ("art/hero.png", "\n[sprites.hitboxes]\nsword = { circle = [1.5, 2, 3] }"),
        ("art/hero.png", "frames = [3]\n\n[sprites.hitboxes]\nsword = { box = [1, 2, 3, 4] }"),
    ];
    assert_eq!(all, tables(&expected));

    let other = edited(&all, drawn(json!("sword"), json!([5]), json!({"box": [0, 0, 1, 1]})));
    let again = edited(&other, drawn(json!("sword"), json!([3]), json!({"box": [9, 2, 3, 4]})));
    assert_eq!(again, other.replace("[1, 2, 3, 4]", "[9, 2, 3, 4]"));
    assert_eq!(edited(&other, drawn(json!("sword"), json!([5]), Value::Null)), all);
}

#[test]
fn a_drawing_replaces_another_however_that_is_spelled() {
    let circle = |frames| drawn(json!("hurt"), frames, json!({"circle": [1, 2, 3]}));
    for (old, frames) in [
        ("[sprites.hitboxes]\nhurt = { box = [0, 0, 1, 1], frames = [3, 4] } # low", json!([3, 4])),
        ("[sprites.hitboxes.hurt]\n# Wide\nbox = [0, 0, 1, 1] # on purpose", Value::Null),
        ("hitboxes.hurt.box = [0, 0, 1, 1]", Value::Null),
    ] {
        assert_own_table(
            old,
            circle(frames),
            &old.replace("box = [0, 0, 1, 1]", "circle = [1, 2, 3]"),
        );
    }
}

#[test]
fn a_drawing_leaves_a_hitboxs_other_source_to_go_back_to() {
    for entry in ["layer = 'hurtbox'", "picture = '*.hurt.png'", "shapes = ['capsule']"] {
        let old = tables(&[("art/hero.png", &format!("hitboxes.hurt = {{ {entry} }}"))]);
        let new = edited(&old, drawn(json!("hurt"), Value::Null, json!({"circle": [1, 2, 3]})));
        assert!(new.starts_with(&old) && new.ends_with("hurt = { circle = [1, 2, 3] }\n"), "{new}");
        assert_eq!(edited(&new, drawn(json!("hurt"), Value::Null, Value::Null)), old);
    }
}

#[test]
fn a_hitboxs_options_do_not_put_it_on_other_frames() {
    let on_one = ("art/hero.png", "frames = [3]\nhitboxes.kick.box = [0, 0, 1, 1]");
    let mask = json!({"kind": "set", "hitbox": "kick", "option": "shapes", "items": ["mask"]});
    let on_all = (on_one.0, "\n[sprites.hitboxes]\nkick = { polygons = [], shapes = [\"mask\"] }");
    assert_eq!(edited(&tables(&[on_one]), mask.clone()), tables(&[on_all, on_one]));

    let own = "hitboxes.kick = { frames = [3], layer = 'kick', shapes = [\"box\"] }";
    assert_own_table(own, mask, &own.replace("\"box", "\"mask"));
}

#[test]
fn a_hitbox_is_renamed_in_place_and_deleted_whole() {
    let old = "[sprites.hitboxes]\n# Low\nkick = { layer = 'k' } # Hard\nbody = {}\n\n\
               [[sprites]]\nfiles = 'art/hero.png'\nframes = [1]\nhitboxes.kick.box = [0, 0, 1, 1]";
    assert_own_table(old, rename("kick", Some("low kick")), &old.replace("kick", "\"low kick\""));
    assert_own_table(old, rename("kick", None), "[sprites.hitboxes]\n# Low\n# Hard\nbody = {}");

    let listed = tables(&[("art", "hitboxes = ['hurt', 'sword']")]);
    let rest = ("art/hero.png", "hitboxes = [\"sword\"]");
    let entry = (rest.0, "\n[sprites.hitboxes]\nsoft = { layer = \"hurt\" }");
    assert_eq!(edited(&listed, rename("hurt", None)), format!("{listed}\n{}", tables(&[rest])));
    assert_eq!(
        edited(&listed, rename("hurt", Some("soft"))),
        format!("{listed}\n{}", tables(&[rest, entry]))
    );
}

#[test]
fn a_tag_is_renamed_wherever_it_is_listed() {
    let old = "frames = [1, \"hit\"] # Both\nhitboxes.a = { frames = \"hit\", layer = 'a' }";
    assert_own_table(
        old,
        json!({"kind": "retag", "tag": "hit", "to": "cut"}),
        &old.replace("\"hit\"", "\"cut\""),
    );
}

#[test]
fn a_message_cites_the_saved_files_line_or_none() {
    let cited =
        |line| text::renumbered(&format!("colliders.toml: line {line}: why"), "a\nb", "new\na\nb");
    assert_eq!([cited(1), cited(3)], ["In an unsaved change: why", "colliders.toml: line 2: why"]);
}

#[test]
fn a_list_of_hitboxes_and_a_drawn_one_keep_to_their_own_tables() {
    let listed = ("art/hero.png", "hitboxes = [\"hurt\"]");
    let typed = ("art/hero.png", "\n[sprites.hitboxes]\nbody = { circle = [1, 2, 3] }");
    let circle = drawn(json!("body"), Value::Null, json!({"circle": [1, 2, 3]}));
    assert_eq!(edited(&tables(&[listed]), circle), tables(&[listed, typed]));
    let list = json!({"kind": "set", "option": "hitboxes", "items": ["hurt"]});
    assert_eq!(edited(&tables(&[typed]), list), tables(&[typed, listed]));
}

#[test]
fn a_hitboxs_name_stays_text() {
    let name = "a]\n[b.\"c";
    let text = edited("", drawn(json!(name), Value::Null, json!({"box": [0, 0, 1, 1]})));
    let typed = json!(Document::parse(&text).unwrap().typed(&hero()));
    assert_eq!(
        typed,
        json!([{"hitbox": name, "frames": null, "shape": {"box": [0, 0, 1, 1]}, "isOwn": true}])
    );
}

#[test]
fn an_inline_list_of_sprites_becomes_tables() {
    let text = "# Ours\nsprites = [{ files = \"art/hero.png\", tolerance = 5 }]\n";
    let table = tables(&[("art/hero.png", "tolerance = 2")]);
    assert_eq!(edited(text, tolerance("file")), format!("# Ours\n{table}"));
}
