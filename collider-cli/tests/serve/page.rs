//! The page's routes. `.ci/page` drives the page itself.

use std::fs;

use serde_json::{Value, json};

use crate::client::{Server, set};
use crate::pictures::*;

fn names(server: &Server) -> Vec<String> {
    let listing = server.get("/page/listing").json();
    let name = |sprite: &Value| sprite["name"].as_str().unwrap().to_owned();
    listing["sprites"].as_array().unwrap().iter().map(name).collect()
}

fn preview(server: &Server, name: &str, changes: &Value) -> Value {
    server.preview(name, &edits(name, changes))
}

fn edits(name: &str, changes: &Value) -> Vec<Value> {
    let edit =
        |(option, items)| json!({"name": name, "kind": "set", "option": option, "items": items});
    changes.as_object().unwrap().iter().map(edit).collect()
}

#[track_caller]
fn assert_problem(preview: &Value, words: &str) {
    assert!(preview["problem"].as_str().is_some_and(|why| why.contains(words)), "{preview}");
    assert!(preview["shapes"].is_null());
}

#[test]
fn the_copied_file_bakes_what_was_shown_for_that_sprite_alone() {
    let mut awkward = vec!["hero [1]/it's é.png", "[ab].png"];
    if cfg!(unix) {
        awkward.extend(["*.png", "c:/\"q\" \\ ?\n.png"]);
    }
    let changes = json!({
        "shapes": ["parts", "mask"], "tolerance": [".5"], "max_vertices": ["05"], "y_up": ["true"],
        "origin": ["0.5", "1"], "fit": ["outer"], "threshold": ["128"],
    });
    let server = Server::start();
    server.save("a.png", cup());
    let plain = server.baked("a.png");
    for name in awkward {
        server.save("colliders.toml", "");
        server.save(name, cup());
        let shown = preview(&server, name, &changes);
        assert_ne!(shown["shapes"]["sprite"], plain);
        let mut edits = edits(name, &changes);
        let text = server.review(&edits)["text"].as_str().unwrap().to_owned();
        assert!(!text.contains("threshold"), "{text}");

        server.save("colliders.toml", &text);
        assert_eq!(server.baked(name), shown["shapes"]["sprite"], "{text}");
        assert_eq!(server.baked("a.png"), plain, "{text}");
        assert_eq!(server.review(&edits)["diff"], "");

        server.save("colliders.toml", "");
        edits.iter_mut().for_each(|edit| edit["scope"] = "folder".into());
        server.save("colliders.toml", server.review(&edits)["text"].as_str().unwrap());
        assert_eq!(server.baked(name), shown["shapes"]["sprite"]);
    }
}

#[test]
fn the_listing_says_where_colliders_toml_belongs_and_which_globs_are_idle() {
    let server = Server::start();
    let listing = || server.get("/page/listing").json();
    let path = "art/colliders.toml";
    assert_eq!(listing()["file"], json!({"path": path, "exists": false, "canSave": false}));
    server.save("colliders.toml", "[[sprites]]\nfiles = 'art/*.png'");
    assert!(listing()["warnings"][0].as_str().unwrap().contains("\"art/*.png\" fits nothing"));
}

#[test]
fn an_upload_of_one_of_the_folders_files_is_that_sprite() {
    let server = Server::start();
    server.save("deep/drawn.png", cup());
    server.save("colliders.toml", "[[sprites]]\nfiles = 'deep'\ndilate = 2");
    let same = server.post("/page/preview", &[("image", &cup())]).json();
    assert_eq!(
        (&same["name"], &same["stated"]["options"]),
        (&json!("deep/drawn.png"), &json!({"dilate": ["2"]}))
    );
    let other = server.post("/page/preview", &[("image", &drawn(8, &["k"]))]).json();
    assert_eq!((&other["name"], &other["stated"]["options"]), (&Value::Null, &json!({})));
}

#[test]
fn options_and_globs_start_at_a_colliders_toml_further_up() {
    let server = Server::start();
    server.save("cup.png", cup());
    server.save("../beside.png", cup());
    server.save("../colliders.toml", "dilate = 1\n[[sprites]]\nfiles = 'art/*'\ndilate = 2");
    assert_eq!(names(&server), ["cup.png"]);
    assert_eq!(server.preview("cup.png", &[])["stated"]["options"], json!({"dilate": ["2"]}));
    let review = server.review(&[set("cup.png", "y_up", "true")]);
    assert!(review["text"].as_str().unwrap().ends_with("files = \"art/cup.png\"\ny_up = true\n"));
}

#[test]
fn saves_are_followed_and_art_is_sent_only_when_it_is_new() {
    let server = Server::start();
    server.save("cup.png", cup());
    let listing = || server.get("/page/listing").json();
    let (before, shown) = (listing(), preview(&server, "cup.png", &json!({})));
    assert_eq!(from_base64(&shown["art"]["frames"][0]), decoded(&cup()));
    let key = shown["art"]["key"].as_str().unwrap().as_bytes();
    let frames = || {
        let reply = server.post("/page/preview", &[("name", b"cup.png"), ("art", key)]);
        reply.json()["art"]["frames"].as_array().map(Vec::len)
    };
    assert_eq!((listing(), frames()), (before.clone(), None));

    server.save("cup.png", drawn(8, &["k k"]));
    assert_ne!(listing()["sprites"], before["sprites"]);
    assert_eq!(frames(), Some(3));
    server.save("colliders.toml", "frame_width = 12");
    assert_ne!(listing()["stamp"], before["stamp"]);
    assert_eq!(frames(), Some(2));
}

#[test]
fn a_broken_file_or_option_gets_its_message() {
    let server = Server::start();
    server.save("cup.png", cup());
    server.save("cut.png", &cup()[..60]);
    assert_problem(&preview(&server, "cut.png", &json!({})), "cut.png: the PNG file is cut off");
    let refused = server.preview("cup.png", &[set("cup.png", "max_vertices", "2")]);
    assert_eq!(
        refused["outcomes"][0]["problem"],
        "cup.png: max_vertices must be from 3 to 16, not 2"
    );
    let huge = json!({"scale": ["64"], "frame_width": ["1"], "dilate": ["1000"]});
    assert_problem(&preview(&server, "cup.png", &huge), "the page's limit");
    server.post("/page/preview", &[("edits", b"[")]).assert_refused(400, "`edits`");

    server.save("colliders.toml", "tolerence = 2");
    assert_problem(&preview(&server, "cup.png", &json!({})), "did you mean `tolerance`?");
    assert_problem(&server.get("/page/listing").json(), "colliders.toml: line 1");
    let sprites = server.get("/page/listing").json()["sprites"].take();
    assert_eq!([&sprites[0]["broken"], &sprites[1]["broken"]], [false, true]);
}

#[test]
fn photos_are_listed_and_uploads_baked_and_nothing_is_written() {
    let server = Server::start();
    server.save("board.jpg", as_jpeg(&drawn(32, &["...", ".k."])));
    assert_eq!(names(&server), ["board.jpg"]);
    let photo = preview(&server, "board.jpg", &json!({"shapes": ["regions"]}));
    assert_eq!(photo["art"]["opaque"], true);
    assert_eq!(photo["shapes"]["sprite"]["Frames"][0]["Regions"][0]["Color"], "black");

    let dropped = server.post("/page/preview", &[("image", &cup())]).json();
    assert_eq!(dropped["shapes"]["pictures"], json!([[-16.0, -12.0, 16.0, 12.0]]));
    assert_eq!(fs::read_dir(server.path("")).unwrap().count(), 1);
}

#[test]
fn nothing_outside_the_folder_is_served() {
    let server = Server::start();
    server.save("../private.png", cup());
    server.save("notes.txt", "not art");
    let absolute = server.path("../private.png").canonicalize().unwrap();
    for name in ["../private.png", absolute.to_str().unwrap(), "notes.txt"] {
        assert_problem(&preview(&server, name, &json!({})), "not among the folder's sprites");
        server.get(&format!("/page/{name}")).assert_refused(404, "no such route");
    }
    let frames = json!({"a": {"frame": {"x": 0, "y": 0, "w": 8, "h": 8}}});
    let atlas = json!({"frames": frames, "meta": {"image": "../private.png"}});
    server.save("atlas.json", atlas.to_string());
    assert_problem(&preview(&server, "atlas.json", &json!({})), "outside the served folder");
}

#[test]
fn a_map_shows_nothing_from_outside_the_folder() {
    let map = |picture: &str| {
        format!(
            "<map orientation='orthogonal' width='1' height='1' tilewidth='32' tileheight='24'>\
             <tileset firstgid='1' tilewidth='32' tileheight='24' tilecount='1' columns='1'>\
             <image source='{picture}' width='32' height='24'/></tileset>\
             <layer name='Ground' width='1' height='1'><data encoding='csv'>1</data></layer></map>"
        )
    };
    let server = Server::start();
    ["cup.png", "../private.png"].iter().for_each(|name| server.save(name, cup()));
    server.save("cave.tmx", map("cup.png"));
    server.save("leak.tmx", map("../private.png"));
    server.save("../beside.tmx", map("private.png"));
    assert_eq!(names(&server), ["cave.tmx", "cup.png", "leak.tmx"]);
    let shown = |name: &str| server.post("/page/map", &[("name", name.as_bytes())]).json();
    assert_eq!(shown("cave.tmx")["map"]["levels"], json!(["cave"]));
    let view = br#"{"size": [8, 8], "zero": [0, 0], "zoom": 1, "density": 1, "isLight": false,
                    "showsObjects": true, "hiddenTerrains": []}"#;
    for route in ["/page/map-picture", "/page/pick"] {
        let fields = [("name", &b"leak.tmx"[..]), ("key", b"new"), ("view", view)];
        server.post(route, &fields).assert_refused(400, "outside the served folder");
    }
    assert_problem(&shown("leak.tmx"), "outside the served folder");
    assert_problem(&shown("../beside.tmx"), "not among the folder's maps");
}

#[cfg(unix)]
#[test]
fn links_are_followed_only_within_the_folder() {
    let server = Server::start();
    let link = |name, target| std::os::unix::fs::symlink(target, server.path(name)).unwrap();
    server.save("cup.png", cup());
    server.save("../private/plan.png", cup());
    link("inside.png", "cup.png");
    link("outside.png", "../private/plan.png");
    link("elsewhere", "../private");
    assert_eq!(names(&server), ["cup.png", "inside.png", "outside.png"]);
    assert!(preview(&server, "inside.png", &json!({}))["problem"].is_null());
    let outside = preview(&server, "outside.png", &json!({}));
    assert_problem(&outside, "outside the served folder");
    assert!(outside["art"].is_null());
    assert_problem(&preview(&server, "elsewhere/plan.png", &json!({})), "not among");

    server.save("../private/keys.toml", "password = 1");
    link("colliders.toml", "../private/keys.toml");
    assert_problem(&server.get("/page/listing").json(), "outside the served folder");
}
