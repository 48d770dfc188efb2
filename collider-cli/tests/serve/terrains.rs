//! Making the pieces of a map solid, one-way, sensors or free.

use std::collections::BTreeMap;

use fastrand::Rng;
use serde_json::{Value, json};

use crate::client::{Server, set};
use crate::pictures::drawn;

/// One row of 8 px cells. Tile 1 is lava and tile 2 is ice.
const LAYERS: [(&str, [u8; 6]); 2] = [("Walls", [1, 2, 3, 0, 0, 0]), ("Props", [0, 0, 0, 1, 2, 4])];

fn editing(toml: &str) -> Server {
    let layer = |(name, gids): (&str, [u8; 6])| {
        let cells = gids.map(|gid| gid.to_string()).join(",");
        format!(
            "<layer name='{name}' width='6' height='1'><data encoding='csv'>{cells}</data></layer>"
        )
    };
    let map = format!(
        "<map orientation='orthogonal' width='6' height='1' tilewidth='8' tileheight='8'>\
         <tileset firstgid='1' name='set' tilewidth='8' tileheight='8' tilecount='4' columns='4'>\
         <image source='set.png' width='32' height='8'/><tile id='1' type='lava'/><tile id='2' type='ice'/></tileset>\
         {}</map>",
        LAYERS.map(layer).concat()
    );
    let server = Server::run("edit");
    server.save("set.png", drawn(8, &["kkkk"]));
    ["a.tmx", "b.tmx"].iter().for_each(|name| server.save(name, &map));
    server.save("colliders.toml", toml);
    server
}

fn mark(piece: Value, to: &str, scope: &str) -> Value {
    json!({"name": "a.tmx", "isMap": true, "kind": "mark", "scope": scope, "piece": piece, "to": to})
}

fn table(files: &str, lines: &str) -> String {
    format!("[[levels]]\nfiles = \"{files}\"\n\n[levels.terrains]\n{lines}\n")
}

/// For each cell, the kind of each terrain that the command finds there, by its name.
fn cells(server: &Server, name: &str) -> Vec<BTreeMap<String, String>> {
    let mut cells = vec![BTreeMap::new(); 6];
    let baked = server.baked(name);
    let terrains = baked["Levels"][0]["Terrains"].as_array().unwrap().iter();
    for terrain in
        terrains.filter(|terrain| terrain["Collides"] == true || terrain["Kind"] == "sensor")
    {
        for part in terrain["Parts"].as_array().unwrap() {
            let xs = || {
                part.as_array()
                    .unwrap()
                    .iter()
                    .map(|point| point["X"].as_f64().unwrap() as usize / 8)
            };
            for cell in &mut cells[xs().min().unwrap()..xs().max().unwrap()] {
                let [name, kind] =
                    ["Name", "Kind"].map(|key| terrain[key].as_str().unwrap().to_owned());
                cell.insert(name, kind.replace('_', "-"));
            }
        }
    }
    cells
}

#[test]
fn a_mark_is_the_plainest_change_to_the_table() {
    let (props, lava) = (json!({"layer": "Props"}), json!({"class": "lava"}));
    let tile = json!({"layer": "Walls", "tile": ["set", 0]});
    let ground = "ground = { layers = ['Walls'] } # Ours";
    for (old, piece, to, new) in [
        (ground, &props, "solid", r#"ground = { layers = ["Props", "Walls"] } # Ours"#),
        ("a = { layers = ['Props', 'Walls'] }", &props, "free", r#"a = { layers = ["Walls"] }"#),
        (
            ground,
            &lava,
            "sensor",
            &format!("{ground}\nlava = {{ class = \"lava\", sensor = true }}"),
        ),
        (
            ground,
            &lava,
            "free",
            r#"ground = { layers = ['Walls'], except = { class = "lava" } } # Ours"#,
        ),
        (
            "a = { layers = ['Walls'], except = { class = 'ice' } }",
            &json!({"class": "ice"}),
            "solid",
            "a = { layers = ['Walls'] }",
        ),
        (
            "a = { class = 'ice' }",
            &tile,
            "solid",
            r#"a = { any = [{ class = "ice" }, { layers = ["Walls"], tileset = "set", tiles = [0] }] }"#,
        ),
        (
            "a = { layers = ['Props'] }\nhot = { class = 'lava', sensor = true }",
            &json!({"class": "ice"}),
            "solid",
            "a = { any = [{ layers = [\"Props\"], except = { class = \"lava\" } }, { class = \"ice\" }] }\n\
             hot = { class = 'lava', sensor = true }",
        ),
    ] {
        let review = editing(&table("a.tmx", old)).review(&[mark(piece.clone(), to, "file")]);
        assert_eq!(review["text"], table("a.tmx", new));
    }
}

#[test]
fn a_table_is_written_for_the_map_or_its_folder() {
    let saved = |toml: &str, scope| {
        let review = editing(toml).review(&[mark(json!({"layer": "Props"}), "one-way", scope)]);
        review["text"].as_str().unwrap().to_owned()
    };
    let old = r#"solid = { layers = ["Walls"], except = { class = "lava" } }"#;
    let new = format!("{old}\none_way = {{ layers = [\"Props\"], one_way = true }}");
    for (scope, files) in [("file", "a.tmx"), ("folder", "*.tmx")] {
        assert_eq!(
            saved("", scope),
            table(files, &new).replace("\"\n\n", "\"\nkeep_layers = true\n\n")
        );
    }
    let shared = table("*.tmx", old);
    assert_eq!(saved(&shared, "file"), format!("{shared}\n{}", table("a.tmx", &new)));
    for files in ["*.tmx", "[ab].tmx"] {
        assert_eq!(saved(&table(files, old), "folder"), table(files, &new));
    }
}

#[test]
fn a_maps_own_table_leaves_out_what_only_other_maps_have() {
    let shared = table(
        "*.tmx",
        "a = { layers = ['Walls', 'Pier'] }\nb = { layers = ['Pier'], sensor = true }",
    );
    let server = editing(&shared);
    let other = std::fs::read_to_string(server.path("b.tmx")).unwrap();
    server.save("b.tmx", other.replace("Props", "Pier"));
    let edits = [mark(json!({"layer": "Props"}), "solid", "file")];
    assert_eq!(server.confirm(&edits, &server.review(&edits)).status, 200);
    let own = table("a.tmx", r#"a = { layers = ["Props", "Walls"] }"#);
    assert_eq!(server.toml(), format!("{shared}\n{own}"));
}

#[test]
fn only_another_treatment_of_the_same_piece_is_a_conflict() {
    let server = editing("");
    let mut edit = mark(json!({"layer": "Props"}), "solid", "file");
    edit["seen"] = "free".into();
    for (layer, is_conflict) in [("Walls", false), ("Props", true)] {
        server.save(
            "colliders.toml",
            table("*.tmx", &format!("a = {{ layers = ['{layer}'], sensor = true }}")),
        );
        assert_eq!(
            server.preview("set.png", &[edit.clone()])["outcomes"][0]["isConflict"],
            is_conflict
        );
    }
}

#[test]
fn random_marks_give_their_pieces_one_treatment_and_move_nothing_else() {
    let starts = [
        String::new(),
        table(
            "*.tmx",
            "rest = { layers = ['Walls', 'Props'] } # Ours\nhot = { class = 'lava', sensor = true }",
        ),
        table(
            "a.tmx",
            "'on ice' = { tiles = ['2-3'], merge = false }\nup = { layers = ['Walls'], one_way = true } # Ours",
        ),
    ];
    for (seed, start) in starts.iter().enumerate() {
        let (server, mut rng) = (editing(start), Rng::with_seed(seed as u64));
        let (mut expected, untouched) = (cells(&server, "a.tmx"), server.baked("b.tmx"));
        for _ in 0..12 {
            let (layer, gids) = rng.choice(LAYERS).unwrap();
            let gid = rng.choice(Vec::from_iter(gids.into_iter().filter(|&gid| gid > 0))).unwrap();
            let (piece, holds) = match rng.u8(..3) {
                0 => (json!({"layer": layer}), gids.map(|own| own > 0)),
                1 => {
                    (json!({"layer": layer, "tile": ["set", gid - 1]}), gids.map(|own| own == gid))
                }
                _ => (json!({"class": "lava"}), [false, true, false, false, true, false]),
            };
            let to = rng.choice(["solid", "one-way", "sensor", "free"]).unwrap();
            let edits = [mark(piece, to, "file")];
            assert_eq!(server.confirm(&edits, &server.review(&edits)).status, 200);

            let (found, story) =
                (cells(&server, "a.tmx"), format!("{}\n{}", edits[0], server.toml()));
            for ((found, old), is_marked) in found.iter().zip(&expected).zip(holds) {
                let has_treatment =
                    found.values().all(|kind| kind == to) && found.is_empty() == (to == "free");
                assert!(
                    if is_marked { has_treatment } else { found == old },
                    "{found:?}, from {old:?}\n{story}"
                );
            }
            expected = found;
        }
        assert_eq!(server.baked("b.tmx"), untouched);
        assert_eq!(server.toml().contains("# Ours"), start.contains("# Ours"));
    }
}

const WORLD: &str = r#"{"type": "world", "maps": [{"fileName": "a.tmx", "x": 0, "y": 0}, {"fileName": "b.tmx", "x": 48, "y": 0}]}"#;

fn shown(server: &Server, name: &str, level: &str) -> Value {
    server.post("/page/map", &[("name", name.as_bytes()), ("level", level.as_bytes())]).json()
}

#[test]
fn a_mark_in_a_world_changes_the_table_that_its_level_has() {
    let lines = "walls = { layers = ['Walls'] }\npools = { class = 'lava', merge = false }";
    let of_b = table("b.tmx", "props = { layers = ['Props'] }");
    for files in ["all.world", "*.world"] {
        let server = editing(&format!("{}\n{of_b}", table(files, lines)));
        server.save("all.world", WORLD);
        let owner = |level| shown(&server, "all.world", level)["table"]["name"].clone();
        assert_eq!([owner("0"), owner("1")], ["all.world", "b.tmx"]);
        assert!(shown(&server, "a.tmx", "0")["warnings"].to_string().contains("all.world gives"));
        assert_eq!(shown(&server, "b.tmx", "0")["warnings"], json!([]));

        let before = server.baked("all.world");
        let mut edits = [mark(json!({"class": "lava"}), "sensor", "file")];
        edits[0]["name"] = owner("0");
        assert_eq!(server.confirm(&edits, &server.review(&edits)).status, 200);
        let cells = cells(&server, "all.world");
        assert_eq!(json!(cells[..2]), json!([{"walls": "solid"}, {"pools": "sensor"}]));
        assert_eq!(server.baked("all.world")["Levels"][1], before["Levels"][1]);
    }
}

#[test]
fn the_review_names_a_terrain_that_is_lost() {
    let server =
        editing(&table("a.tmx", "walls = { layers = ['Walls'] }\nprops = { layers = ['Props'] }"));
    let review = server.review(&[mark(json!({"layer": "Props"}), "free", "file")]);
    let warnings = &review["effects"][0]["warnings"];
    assert_eq!(*warnings, json!(["It loses the terrain `props`, which a game may name."]));
}

#[test]
fn only_files_that_the_command_gives_other_options_are_warned_of() {
    for marker in ["colliders.toml", "Cargo.toml"] {
        let server = editing("");
        server.save(&format!("inner/{marker}"), "");
        for name in ["set.png", "a.tmx"] {
            server.save(&format!("inner/deep/{name}"), std::fs::read(server.path(name)).unwrap());
        }
        let warns = |reply: &Value| reply["warnings"].to_string().contains("inner");
        assert!(warns(&server.preview("inner/deep/set.png", &[])));
        assert!(warns(&shown(&server, "inner/deep/a.tmx", "0")));
        assert!(warns(&server.review(&[set("inner/deep/set.png", "dilate", "1")])["effects"][0]));
        assert!(!warns(&server.preview("set.png", &[])));
        assert!(!warns(&server.get("/page/listing").json()));
    }
}
