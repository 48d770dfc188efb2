//! Save, which `collider edit` has and `collider serve` has not.

use std::fs;

use serde_json::{Value, json};

use crate::client::{FORM_TYPE, Reply, Server, collider, form};
use crate::pictures::*;

fn editing(toml: &str) -> Server {
    let server = Server::run("edit");
    server.save("cup.png", cup());
    server.save("colliders.toml", toml);
    server
}

/// What the page would send for a sprite that it has just shown.
fn unsaved(server: &Server, name: &str, edits: Value) -> Value {
    json!({"name": name, "edits": edits, "seen": server.preview(name, &json!({}))["seen"]})
}

fn option(name: &str, value: &str) -> Value {
    json!({"options": {name: [value]}})
}

fn save_with(server: &Server, headers: &str, sprites: &[&Value]) -> Reply {
    let body = form(&[("sprites", json!(sprites).to_string().as_bytes())]);
    server.send("POST /page/save", &format!("{FORM_TYPE}{headers}"), &body)
}

fn save(server: &Server, sprites: &[&Value]) -> Reply {
    save_with(server, &format!("Origin: http://{}\r\n", server.address), sprites)
}

fn toml(server: &Server) -> String {
    fs::read_to_string(server.path("colliders.toml")).unwrap()
}

#[test]
fn the_first_save_makes_the_file_and_the_next_updates_its_table() {
    let server = Server::run("edit");
    server.save("cup.png", cup());
    for dilate in ["2", "3"] {
        let shown = server.preview("cup.png", &option("dilate", dilate));
        let reply = save(&server, &[&unsaved(&server, "cup.png", option("dilate", dilate))]);
        assert_eq!(reply.status, 200, "{}", reply.json());
        assert_eq!(toml(&server), format!("[[sprites]]\nfiles = \"cup.png\"\ndilate = {dilate}\n"));
        assert_eq!(server.baked("cup.png"), shown["shapes"]["sprite"]);
    }
    assert_eq!(fs::read_dir(server.path("")).unwrap().count(), 2);
}

#[test]
fn a_change_on_disk_is_kept_and_one_to_the_same_option_stops_the_save() {
    let server = editing("dilate = 1\n");
    let mut edit = unsaved(&server, "cup.png", option("dilate", "2"));
    let rival = "dilate = 4\n";
    server.save("colliders.toml", rival);
    save(&server, &[&edit]).assert_refused(409, "dilate of cup.png was changed there too");
    assert_eq!(toml(&server), rival);

    let unrelated = "# New\ndilate = 1 # px\ny_up = true\n";
    server.save("colliders.toml", unrelated);
    assert_eq!(save(&server, &[&edit]).status, 200);
    assert!(toml(&server).starts_with(unrelated) && toml(&server).ends_with("dilate = 2\n"));

    server.save("colliders.toml", rival);
    edit["seen"].take();
    assert_eq!(save(&server, &[&edit]).status, 200);
    assert!(toml(&server).ends_with("dilate = 2\n"));
}

#[test]
fn nothing_is_saved_if_any_edit_would_break_a_build() {
    let server = editing("# Ours\n");
    server.save("other.png", cup());
    let sound = unsaved(&server, "other.png", option("dilate", "2"));
    for (name, edits, words) in [
        ("cup.png", option("frame_width", "7"), "cup.png: frame_width 7"),
        ("cup.png", option("max_vertices", "2"), "from 3 to 16"),
        ("../cup.png", option("dilate", "1"), "not among the folder's sprites"),
    ] {
        save(&server, &[&sound, &unsaved(&server, name, edits)]).assert_refused(400, words);
        assert_eq!(toml(&server), "# Ours\n");
    }
    server.save("colliders.toml", "dilate = ");
    save(&server, &[&sound]).assert_refused(400, "colliders.toml: line 1");
    assert_eq!(toml(&server), "dilate = ");
}

#[cfg(unix)]
#[test]
fn the_files_permissions_are_kept_and_heeded() {
    use std::os::unix::fs::PermissionsExt;

    let server = editing("");
    let path = server.path("colliders.toml");
    let edit = unsaved(&server, "cup.png", option("dilate", "2"));
    fs::set_permissions(&path, PermissionsExt::from_mode(0o444)).unwrap();
    save(&server, &[&edit]).assert_refused(400, "is read-only");
    fs::set_permissions(&path, PermissionsExt::from_mode(0o660)).unwrap();
    assert_eq!(save(&server, &[&edit]).status, 200);
    assert_eq!(path.metadata().unwrap().permissions().mode() & 0o777, 0o660);
}

#[test]
fn only_the_page_of_collider_edit_can_save() {
    let server = editing("");
    let edit = unsaved(&server, "cup.png", option("dilate", "2"));
    for origin in [
        "",
        "Origin: null\r\n",
        "Origin: http://other.example\r\n",
        "Origin: http://127.0.0.1:1\r\n",
    ] {
        save_with(&server, origin, &[&edit]).assert_refused(403, "own page");
    }
    server.get("/page/save").assert_refused(405, "POST");
    let body = form(&[("sprites", json!([edit]).to_string().as_bytes())]);
    let rebound = format!(
        "POST /page/save HTTP/1.1\r\nHost: other.example\r\nOrigin: http://other.example\r\n\
         {FORM_TYPE}Content-Length: {}\r\n\r\n",
        body.len()
    );
    Reply::read(server.connect(&[rebound.as_bytes(), &body].concat())).assert_refused(403, "Host");
    assert_eq!(toml(&server), "");

    assert!(server.address.starts_with("127.0.0.1:"));
    let with_host =
        collider().args(["edit", "no-such-folder", "--host", "localhost"]).output().unwrap();
    assert!(String::from_utf8_lossy(&with_host.stderr).contains("unexpected argument '--host'"));

    let reader = Server::start();
    reader.save("cup.png", cup());
    save(&reader, &[&edit]).assert_refused(404, "no such route");
    assert!(!reader.path("colliders.toml").exists());
}
