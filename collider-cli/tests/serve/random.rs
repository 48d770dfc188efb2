//! Random gestures and outside edits, and then Save.

use std::collections::{BTreeMap, BTreeSet};

use fastrand::Rng;
use serde_json::{Value, json};

use crate::client::{Server, set};
use crate::pictures::drawn;

const SPRITES: [&str; 4] = ["foes/bat.png", "foes/bee.png", "foes/imp.png", "hero.png"];
const HITBOXES: [&str; 3] = ["body", "hurt", "low kick"];
const OPTIONS: [(&str, [&str; 3]); 3] = [
    ("dilate", ["0", "1", "2"]),
    ("max_vertices", ["3", "4", "16"]),
    ("fit", ["inner", "outer", "outer"]),
];

/// What people write by hand. Each `#` becomes a comment of its own.
const TABLES: [&str; 9] = [
    "files = '**/*.png' #\nmax_vertices = 5",
    "files = 'foes'\n#\nshapes = [ #\n  'box', #\n  #\n  'circle' #\n]",
    "files = 'foes/b*'\ndilate = 1 #\nfit = 'outer'",
    "files = ['foes/imp.png', 'hero.png']\nshapes = 'capsule' #",
    "files = 'hero.png'\n#\npolygons = [ #\n  [[0, 0], [4, 0], [0, 4]], #\n] #",
    "files = 'hero.png'\nframes = [1] #\nhitboxes.hurt.box = [0, 0, 2, 2] #",
    "files = 'foes/bat.png'\ndilate = 2 #\n#\n[sprites.hitboxes] #\nbody = { shapes = ['box'] } #\nhurt = { circle = [2, 2, 1] }",
    "files = 'foes/bee.png'\n[sprites.hitboxes.hurt] #\nframes = [0, 1]\n#\nbox = [1, 1, 2, 2]\nmax_vertices = 3",
    "files = 'foes/imp.png'\nframes = [2]\n#\nmax_vertices = 3",
];

/// The shapes of each sprite, hitbox and frame that has any. The sprite's own have no hitbox.
type Cells = BTreeMap<(&'static str, Option<String>, usize), Value>;

fn cells(mut bake: impl FnMut(&str) -> Value) -> Cells {
    let mut cells = Cells::new();
    for name in SPRITES {
        for (index, frame) in bake(name)["Frames"].as_array_mut().unwrap().iter_mut().enumerate() {
            let hitboxes = frame.as_object_mut().unwrap().remove("Hitboxes").unwrap_or(json!({}));
            cells.insert((name, None, index), frame.take());
            for (hitbox, shapes) in hitboxes.as_object().unwrap() {
                if shapes["Vertices"] != json!([]) {
                    cells.insert((name, Some(hitbox.clone()), index), shapes.clone());
                }
            }
        }
    }
    cells
}

struct Session {
    server: Server,
    rng: Rng,
    comments: usize,
    edits: Vec<Value>,
}

impl Session {
    fn shown(&self) -> Cells {
        cells(|name| {
            let mut preview = self.server.preview(name, &self.edits);
            assert!(preview["problem"].is_null(), "{}\n{}", preview["problem"], self.story());
            preview["shapes"]["sprite"].take()
        })
    }

    fn story(&self) -> String {
        let draft = self.server.review(&self.edits);
        format!(
            "{}\n{}\n{}",
            self.server.toml(),
            json!(self.edits),
            draft["diff"].as_str().unwrap_or_default()
        )
    }

    /// Adds a table before or after the others.
    fn edit_outside(&mut self) {
        let mut table = String::new();
        for piece in
            format!("#\n[[sprites]]\n{}\n\n", self.rng.choice(TABLES).unwrap()).split_inclusive('#')
        {
            self.comments += 1;
            table += &piece.replace('#', &format!("# note {}.", self.comments));
        }
        let old = self.server.toml();
        self.server
            .save("colliders.toml", if self.rng.bool() { old + &table } else { table + &old });
    }

    fn gesture(&mut self) -> Value {
        let rng = &mut self.rng;
        let (name, hitbox) = (rng.choice(SPRITES).unwrap(), rng.choice(HITBOXES).unwrap());
        let (option, values) = rng.choice(OPTIONS).unwrap();
        let mut edit = set(name, option, rng.choice(values).unwrap());
        let scope = rng.choice(["file", "folder"]);
        match rng.u8(..9) {
            0 | 1 => edit["scope"] = json!(scope),
            2 => edit["hitbox"] = json!(hitbox),
            3 => {
                let shape = rng.choice(["box", "circle", "mask"]);
                edit =
                    json!({"kind": "switch", "scope": scope, "shape": shape, "isOn": rng.bool()});
            }
            4 => {
                edit = json!({"kind": "rename", "hitbox": hitbox, "to": rng.bool().then(|| rng.choice(HITBOXES))})
            }
            _ => {
                let size = rng.u8(1..9);
                let shapes = [
                    json!({"box": [0, 1, size, 3]}),
                    json!({"circle": [2, 2, size]}),
                    json!({"polygons": []}),
                    Value::Null,
                ];
                let frames = [Value::Null, json!([0, 1]), json!([rng.u8(..3)])];
                let hitbox = (rng.u8(..4) > 0).then_some(hitbox);
                edit = json!({"kind": "draw", "hitbox": hitbox, "frames": rng.choice(frames), "shape": rng.choice(shapes)});
            }
        }
        edit["name"] = name.into();
        edit
    }

    /// Makes a gesture, and checks that it holds and that it changes only what it is for.
    fn make_gesture(&mut self, before: &Cells) -> Cells {
        let edit = self.gesture();
        self.edits.push(edit.clone());
        let preview = self.server.preview(edit["name"].as_str().unwrap(), &self.edits);
        let outcome = &preview["outcomes"][self.edits.len() - 1];
        self.edits.last_mut().unwrap()["seen"] = outcome["saved"].clone();
        if let Some(option) = edit["option"].as_str().filter(|_| outcome["isIdle"] == false) {
            let stated = edit["hitbox"]
                .as_str()
                .map_or(&preview["stated"], |name| &preview["hitboxes"][name]);
            let is_default = ["0", "16", "inner"].iter().any(|value| edit["items"][0] == *value);
            let held = &stated["options"][option];
            assert!(*held == edit["items"] || (held.is_null() && is_default), "{}", self.story());
        }
        let after = self.shown();
        for key in before.keys().chain(after.keys()).filter(|key| !is_for(&edit, key)) {
            assert_eq!(before.get(key), after.get(key), "{key:?}\n{}", self.story());
        }
        if let Some(radius) =
            edit["shape"]["circle"][2].as_f64().filter(|_| edit["frames"][1].is_null())
        {
            // Nothing is narrower than one frame, so there a drawing always shows.
            let drawn =
                after.iter().filter(|(key, _)| edit["frames"].is_array() && is_for(&edit, key));
            drawn.for_each(|(_, shapes)| {
                assert_eq!(shapes["Circle"]["Radius"], radius, "{}", self.story())
            });
        }
        after
    }

    /// Keeps one side or the other of each conflict, and drops what is refused.
    fn settle(&mut self) {
        loop {
            let outcomes = self.server.preview(SPRITES[0], &self.edits)["outcomes"].take();
            let is_open =
                |outcome: &Value| outcome["isConflict"] == true || outcome["problem"].is_string();
            let Some(index) = outcomes.as_array().unwrap().iter().position(is_open) else { return };
            if outcomes[index]["problem"].is_null() && self.rng.bool() {
                self.edits[index]["seen"] = outcomes[index]["saved"].clone();
            } else {
                self.edits.remove(index);
            }
        }
    }

    fn save_and_check(&mut self) {
        self.settle();
        let (shown, story, old) = (self.shown(), self.story(), self.server.toml());
        let before = SPRITES.map(|name| self.server.baked(name));
        let review = self.server.review(&self.edits);
        assert_eq!(self.server.confirm(&self.edits, &review).status, 200, "{review}\n{story}");
        self.edits.clear();

        let after = BTreeMap::from(SPRITES.map(|name| (name, self.server.baked(name))));
        assert_eq!(cells(|name| after[name].clone()), shown, "{story}");
        let changed =
            SPRITES.into_iter().zip(before).filter(|(name, before)| after[name] != *before);
        let told = review["effects"]
            .as_array()
            .unwrap()
            .iter()
            .map(|effect| effect["name"].as_str().unwrap());
        assert!(
            BTreeSet::from_iter(changed.map(|(name, _)| name)).is_subset(&told.collect()),
            "{story}"
        );
        assert_eq!(comments(&self.server.toml()), comments(&old), "{story}");
    }
}

fn comments(text: &str) -> Vec<&str> {
    let mut comments =
        Vec::from_iter(text.lines().filter_map(|line| Some(line.split_once('#')?.1)));
    comments.sort_unstable();
    comments
}

fn is_for(edit: &Value, (name, hitbox, frame): &(&str, Option<String>, usize)) -> bool {
    let is_foe = |name: &str| name.starts_with("foes/");
    let is_in_folder =
        edit["scope"] == "folder" && is_foe(name) == is_foe(edit["name"].as_str().unwrap());
    (edit["name"] == *name || is_in_folder)
        && (edit["hitbox"] == json!(hitbox) || (hitbox.is_some() && edit["to"] == json!(hitbox)))
        && edit["frames"].as_array().is_none_or(|frames| frames.contains(&json!(frame)))
}

#[test]
fn a_save_bakes_to_what_was_shown_changes_nothing_else_and_loses_no_comment() {
    let seeds = std::env::var("SEEDS").map_or(4, |count| count.parse().unwrap());
    for seed in 0..seeds {
        let server = Server::run("edit");
        let strip = drawn(2, &[" k  kk kk", "kkk k  k ", " k  kkkk "]);
        SPRITES.iter().for_each(|name| server.save(name, &strip));
        server.save("colliders.toml", "");
        let mut session =
            Session { server, rng: Rng::with_seed(seed), comments: 0, edits: Vec::new() };
        (0..4).for_each(|_| session.edit_outside());
        let mut shown = session.shown();
        for _ in 0..24 {
            match session.rng.u8(..12) {
                0 | 1 => session.edit_outside(),
                2 if !session.edits.is_empty() => {
                    drop(session.edits.remove(session.rng.usize(..session.edits.len())))
                }
                3 => session.save_and_check(),
                _ => {
                    shown = session.make_gesture(&shown);
                    continue;
                }
            }
            shown = session.shown();
        }
        session.save_and_check();
    }
}
