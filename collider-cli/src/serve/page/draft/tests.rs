use serde_json::{Value, json};

use super::Draft;

/// The file after edits to art/hero.png.
fn edited(text: &str, edits: Value) -> String {
    let mut draft = Draft::parse(text).unwrap();
    draft.apply(&["art/hero.png".to_owned()], &serde_json::from_value(edits).unwrap()).unwrap();
    draft.text()
}

fn tolerance(scope: &str) -> Value {
    json!({"options": {"tolerance": ["2"]}, "scope": scope})
}

fn drawn(hitbox: Value, frames: Value, shape: Value) -> Value {
    json!({"drawn": [{"hitbox": hitbox, "frames": frames, "shape": shape}]})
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
    assert_eq!(edited(text, tolerance("sprite")), text.replace("= 5", "= 2"));
    let from_notepad = format!("\u{feff}{}", text.replace('\n', "\r\n"));
    assert_eq!(edited(&from_notepad, tolerance("sprite")), from_notepad.replace("= 5", "= 2"));
}

#[test]
fn a_new_table_goes_below_all_that_is_there() {
    let new = tables(&[("art/hero.png", "tolerance = 2")]);
    assert_eq!(edited("", tolerance("sprite")), new);
    for old in [
        "# Ours",
        "y_up = true",
        "[[sprites]]\nfiles = 'b.png'\n\n[[levels]]\nfiles = 'a.tmx'\n# More",
    ] {
        assert_eq!(edited(old, tolerance("sprite")), format!("{old}\n\n{new}"));
    }
}

#[test]
fn a_table_that_a_later_one_overrides_is_not_the_place() {
    let old = [("art/hero.png", "y_up = true"), ("art", "tolerance = 3")];
    let new = [old[0], old[1], ("art/hero.png", "tolerance = 2")];
    assert_eq!(edited(&tables(&old), tolerance("sprite")), tables(&new));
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
        tables(&[folder, ("art/hero.png", "tolerance = 2")])
    );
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
fn a_drawing_replaces_a_hitboxs_source_however_that_is_spelled() {
    let circle = |frames| drawn(json!("hurt"), frames, json!({"circle": [1, 2, 3]}));
    for (old, new, frames) in [
        (
            "[sprites.hitboxes]\nhurt = { frames = [3, 4], box = [0, 0, 1, 1] } # low",
            "[sprites.hitboxes]\nhurt = { frames = [3, 4], circle = [1, 2, 3] } # low",
            json!([3, 4]),
        ),
        (
            "[sprites.hitboxes.hurt]\n# Wide\nlayer = 'hurt' # on purpose",
            "[sprites.hitboxes.hurt]\n# Wide\ncircle = [1, 2, 3] # on purpose",
            Value::Null,
        ),
        ("hitboxes.hurt.box = [0, 0, 1, 1]", "hitboxes.hurt.circle = [1, 2, 3]", Value::Null),
    ] {
        let [old, new] = [old, new].map(|lines| tables(&[("art/hero.png", lines)]));
        assert_eq!(edited(&old, circle(frames)), new);
    }
}

#[test]
fn a_list_of_hitboxes_and_a_drawn_one_keep_to_their_own_tables() {
    let listed = ("art/hero.png", "hitboxes = [\"hurt\"]");
    let typed = ("art/hero.png", "\n[sprites.hitboxes]\nbody = { circle = [1, 2, 3] }");
    let circle = drawn(json!("body"), Value::Null, json!({"circle": [1, 2, 3]}));
    assert_eq!(edited(&tables(&[listed]), circle), tables(&[listed, typed]));
    let list = json!({"options": {"hitboxes": ["hurt"]}});
    assert_eq!(edited(&tables(&[typed]), list), tables(&[typed, listed]));
}

#[test]
fn a_hitboxs_name_stays_text() {
    let name = "a]\n[b.\"c";
    let text = edited("", drawn(json!(name), Value::Null, json!({"box": [0, 0, 1, 1]})));
    let typed = json!(Draft::parse(&text).unwrap().typed(&["art/hero.png".to_owned()]));
    assert_eq!(
        typed,
        json!([{"hitbox": name, "frames": null, "shape": {"box": [0, 0, 1, 1]}, "isOwn": true}])
    );
}

#[test]
fn an_inline_list_of_sprites_becomes_tables() {
    let text = "sprites = [{ files = \"art/hero.png\", tolerance = 5 }]\n";
    assert_eq!(edited(text, tolerance("sprite")), tables(&[("art/hero.png", "tolerance = 2")]));
    assert!(!Draft::parse(text).unwrap().loses_comments);
    assert!(Draft::parse(&format!("# Ours\n{text}")).unwrap().loses_comments);
}
