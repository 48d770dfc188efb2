//! Save, which `collider edit` has and `collider serve` has not.

use std::fs;

use serde_json::Value;

use crate::client::{FORM_TYPE, Reply, Server, collider, save_form, set};
use crate::pictures::*;

fn editing(toml: &str) -> Server {
    let server = Server::run("edit");
    server.save("cup.png", cup());
    server.save("colliders.toml", toml);
    server
}

fn save(server: &Server, edits: &[Value]) -> Reply {
    server.confirm(edits, &server.review(edits))
}

#[test]
fn the_first_save_makes_the_file_and_the_next_updates_its_table() {
    let server = Server::run("edit");
    server.save("cup.png", cup());
    for dilate in ["2", "3"] {
        let edits = [set("cup.png", "dilate", dilate)];
        let shown = server.preview("cup.png", &edits);
        assert_eq!(save(&server, &edits).status, 200);
        assert_eq!(server.toml(), format!("[[sprites]]\nfiles = \"cup.png\"\ndilate = {dilate}\n"));
        assert_eq!(server.baked("cup.png"), shown["shapes"]["sprite"]);
    }
    assert_eq!(fs::read_dir(server.path("")).unwrap().count(), 2);
}

#[test]
fn only_another_value_for_the_same_thing_is_a_conflict() {
    let own = |lines: &str| format!("[[sprites]]\nfiles = 'cup.png'\n{lines}\n");
    let server = editing(&own("dilate = 1"));
    let mut edits = [set("cup.png", "dilate", "2")];
    edits[0]["seen"] = server.preview("cup.png", &edits)["outcomes"][0]["saved"].take();
    for (outside, is_conflict) in [
        (format!("dilate = 4\n{}", own("dilate = 1.0 # px\ny_up = true")), false),
        (own("dilate = 2"), false),
        (own(""), true),
        (own("dilate = 4"), true),
    ] {
        server.save("colliders.toml", &outside);
        assert_eq!(
            server.preview("cup.png", &edits)["outcomes"][0]["isConflict"],
            is_conflict,
            "{outside}"
        );
        assert_eq!(save(&server, &edits).status == 200, !is_conflict);
        assert_eq!(server.toml(), outside.replace("1.0", "2"));
    }
}

#[test]
fn only_the_lines_that_were_reviewed_are_written() {
    let server = editing("");
    let edits = [set("cup.png", "dilate", "2")];
    let review = server.review(&edits);
    server
        .confirm(&[set("cup.png", "dilate", "3")], &review)
        .assert_refused(409, "Nothing is saved");
    server.save("colliders.toml", "# New\n");
    server.confirm(&edits, &review).assert_refused(409, "changed on disk");
    assert_eq!(server.toml(), "# New\n");
}

#[test]
fn nothing_is_saved_if_any_edit_would_break_a_build() {
    let server = editing("# Ours\n");
    server.save("other.png", drawn(7, &["kk"]));
    let mut for_folder = set("other.png", "frame_width", "7");
    for_folder["scope"] = "folder".into();
    let problem = server.review(&[for_folder.clone()])["effects"][0]["problem"].take();
    assert!(problem.as_str().unwrap().contains("cup.png: frame_width 7"), "{problem}");
    for edit in [for_folder, set("cup.png", "max_vertices", "2")] {
        assert_ne!(save(&server, &[set("other.png", "dilate", "2"), edit]).status, 200);
        assert_eq!(server.toml(), "# Ours\n");
    }
    server.save("colliders.toml", "dilate = ");
    save(&server, &[set("other.png", "dilate", "2")]).assert_refused(400, "colliders.toml: line 1");
    assert_eq!(server.toml(), "dilate = ");
}

#[test]
fn a_file_that_is_gone_or_was_broken_already_stops_nothing() {
    let server = editing("");
    server.save("cut.png", &cup()[..60]);
    let mut edits = [set("cup.png", "dilate", "2"), set("../gone.png", "dilate", "3")];
    edits[0]["scope"] = "folder".into();
    assert_eq!(server.review(&edits)["effects"][1]["failedBefore"], true);
    assert_eq!(save(&server, &edits).status, 200);
    assert_eq!(server.toml(), "[[sprites]]\nfiles = \"*\"\ndilate = 2\n");
}

#[cfg(unix)]
#[test]
fn the_files_permissions_are_kept_and_heeded() {
    use std::os::unix::fs::PermissionsExt;

    let server = editing("");
    let path = server.path("colliders.toml");
    let edits = [set("cup.png", "dilate", "2")];
    fs::set_permissions(&path, PermissionsExt::from_mode(0o444)).unwrap();
    save(&server, &edits).assert_refused(400, "is read-only");
    fs::set_permissions(&path, PermissionsExt::from_mode(0o660)).unwrap();
    assert_eq!(save(&server, &edits).status, 200);
    assert_eq!(path.metadata().unwrap().permissions().mode() & 0o777, 0o660);
}

#[test]
fn only_the_page_of_collider_edit_can_save() {
    let server = editing("");
    let edits = [set("cup.png", "dilate", "2")];
    let body = save_form(&edits, &server.review(&edits));
    for origin in [
        "",
        "Origin: null\r\n",
        "Origin: http://other.example\r\n",
        "Origin: http://127.0.0.1:1\r\n",
    ] {
        server
            .send("POST /page/save", &format!("{FORM_TYPE}{origin}"), &body)
            .assert_refused(403, "own page");
    }
    server.get("/page/save").assert_refused(405, "POST");
    let rebound = format!(
        "POST /page/save HTTP/1.1\r\nHost: other.example\r\nOrigin: http://other.example\r\n\
         {FORM_TYPE}Content-Length: {}\r\n\r\n",
        body.len()
    );
    Reply::read(server.connect(&[rebound.as_bytes(), &body].concat())).assert_refused(403, "Host");
    assert_eq!(server.toml(), "");

    assert!(server.address.starts_with("127.0.0.1:"));
    let with_host =
        collider().args(["edit", "no-such-folder", "--host", "localhost"]).output().unwrap();
    assert!(String::from_utf8_lossy(&with_host.stderr).contains("unexpected argument '--host'"));

    let reader = Server::start();
    reader.save("cup.png", cup());
    save(&reader, &edits).assert_refused(404, "no such route");
    assert!(!reader.path("colliders.toml").exists());
}

#[test]
fn the_comment_that_opens_the_file_stays_on_top() {
    let server = Server::run("edit");
    server.save("a.png", crate::pictures::drawn(8, &["k"]));
    server.save("colliders.toml", "# Our game\n\n# A\n[[sprites]]\nfiles = 'a.png'\ndilate = 1\n");
    let mut edit = set("a.png", "threshold", "9");
    edit["scope"] = "folder".into();
    let review = server.review(&[edit]);
    let start = "# Our game\n\n[[sprites]]\nfiles = \"*\"\nthreshold = 9\n\n# A\n[[sprites]]";
    assert!(review["text"].as_str().unwrap().starts_with(start), "{review}");
}
