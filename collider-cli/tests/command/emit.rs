//! `collider emit`.

use std::fs;
use std::path::Path;
use std::process::Command;

use crate::project::Project;

const CAVE: &str = r#"<map orientation="orthogonal" width="4" height="4" tilewidth="8" tileheight="8">
    <objectgroup name="Rocks"><object id="1" x="0" y="24" width="32" height="8"/></objectgroup></map>"#;

#[test]
fn emit_checks_its_file_and_changes_only_what_changed() {
    let project = Project::new();
    for name in ["a", "b", "c"] {
        project.draw_grid(&format!("art/{name}.png"), [5, 6], [1, 1]);
    }
    let (emit, check) = ("emit art -o out.rs", "emit art -o out.rs --check");
    project.expect(check, false, "out.rs: does not exist");
    assert_eq!(project.run(emit).outcome(), (true, String::new()));
    let before = project.read("out.rs");
    assert!(!before.contains(project.path("art").parent().unwrap().to_str().unwrap()));
    project.write("out.rs", before.replace('\n', "\r\n"));
    project.expect(check, true, "");
    project.expect(&format!("{check} --scale 2"), false, "out of date");

    project.draw_grid("art/b.png", [5, 7], [1, 1]);
    project.expect(check, false, "out of date");
    project.expect(emit, true, "");
    let after = project.read("out.rs");
    let changed = before.lines().zip(after.lines()).filter(|(old, new)| old != new);
    assert_eq!((changed.count(), before.lines().count()), (2, after.lines().count()));

    project.write("art/bad.png", "no picture");
    project.expect(emit, false, "art/bad.png: ");
    assert_eq!(project.read("out.rs"), after);
    project.write("main.rs", "fn main() {}");
    project.expect("emit art -o main.rs --exclude bad.png", false, "was not written by");
}

#[test]
fn a_game_with_an_emitted_file_needs_collider_core_alone() {
    let project = Project::new();
    let workspace = Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap();
    let core = workspace.join("collider-core");
    let package = "[workspace]\n[package]\nname = 'emitted'\nedition = '2021'";
    project
        .write("Cargo.toml", format!("{package}\n[dependencies]\ncollider-core.path = {core:?}"));
    fs::copy(workspace.join("Cargo.lock"), project.path("Cargo.lock")).unwrap();
    project.draw_grid("assets/hero/run.png", [8, 8], [3, 1]);
    project.draw_grid("assets/a-b.png", [5, 6], [1, 1]);
    project.draw_grid("assets/a_b.png", [6, 7], [1, 1]);
    project.write("assets/colliders.toml", "[[levels]]\nfiles = 'cave.tmx'");
    project.write("assets/cave.tmx", CAVE);
    project.write(
        "src/main.rs",
        r#"#![deny(warnings)]
        mod colliders;
        use colliders::{hero::RUN, ALL, CAVE};
        fn main() {
            assert_eq!(CAVE.terrain("Rocks").unwrap().parts().len(), 1);
            let width = |path| ALL.get(path).unwrap().frame(0).picture().size().x;
            print!("{} {} {} {}", RUN.len(), RUN.frame(2).parts().unwrap().len(), width("a-b.png"), width("a_b.png"));
        }"#,
    );
    project.expect("emit assets --shapes parts --output src/colliders.rs", true, "`A_B`");
    let cargo = || {
        let target = Path::new(env!("CARGO_TARGET_TMPDIR")).join("emitted");
        let mut cargo = Command::new(env!("CARGO"));
        project
            .start(
                cargo
                    .args(["run", "--quiet", "--offline", "--color=never"])
                    .env("CARGO_TARGET_DIR", target),
            )
            .outcome()
    };
    assert_eq!(cargo(), (true, "3 1 5 6".into()));
    assert!(!project.read("Cargo.lock").contains("collider-build"));

    project.write(
        "src/colliders.rs",
        project.read("src/colliders.rs").replace("{ format ", "{ format 9"),
    );
    // Older compilers also report each use of the missing items.
    project.write("src/main.rs", "mod colliders; fn main() {}");
    let (succeeded, said) = cargo();
    let first = said.lines().next().unwrap();
    assert!(
        !succeeded
            && first.contains("run `collider emit` again")
            && said.contains("due to 1 previous"),
        "{said}"
    );
}
