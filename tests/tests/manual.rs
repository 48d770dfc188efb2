//! The manual against the product.

use std::fs;
use std::path::{Path, PathBuf};

use collider_build::__private::{Folder, OPTIONS};

fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap()
}

/// The path and text of the README and of each page.
fn pages() -> impl Iterator<Item = (PathBuf, String)> {
    let docs = fs::read_dir(root().join("docs")).unwrap().map(|entry| entry.unwrap().path());
    let pages = docs.filter(|path| path.is_file()).chain([root().join("README.md")]);
    pages.map(|path| (path.clone(), fs::read_to_string(path).unwrap()))
}

#[test]
fn every_option_is_listed_with_its_default() {
    let page = fs::read_to_string(root().join("docs/options.md")).unwrap();
    for option in OPTIONS.iter() {
        let default =
            option.shown_default().map_or(String::new(), |default| format!("`{default}` "));
        assert!(page.contains(&format!("| `{}` | {default}|", option.name)), "{}", option.name);
    }
}

#[test]
fn every_link_leads_to_a_file() {
    for (path, text) in pages() {
        let links = text.split("](").skip(1).map(|rest| rest.split([')', '#']).next().unwrap());
        for link in links.filter(|link| !link.contains("://")) {
            assert!(path.parent().unwrap().join(link).exists(), "{}: {link}", path.display());
        }
    }
}

#[test]
fn every_page_with_rust_is_compiled() {
    let compilers = [
        "tests/src/manual.rs",
        "tests/tests/walk_through.rs",
        "examples/engines/src/lib.rs",
        "collider-bevy/src/lib.rs",
    ];
    let compiled = compilers.map(|file| fs::read_to_string(root().join(file)).unwrap()).concat();
    for (path, _) in pages().filter(|(_, text)| text.contains("```rust")) {
        assert!(
            compiled.contains(&format!("{}\"", path.file_name().unwrap().display())),
            "{}",
            path.display()
        );
    }
}

#[test]
fn every_colliders_toml_is_accepted() {
    let folder = tempfile::tempdir().unwrap();
    for (path, text) in pages() {
        let blocks = text.split("```toml\n").skip(1).map(|rest| rest.split("```").next().unwrap());
        for block in
            blocks.filter(|block| !block.contains("dependencies]") && !block.contains("[profile"))
        {
            fs::write(folder.path().join("colliders.toml"), block).unwrap();
            assert_eq!(Folder::open(folder.path(), &[], &[]).err(), None, "{}", path.display());
        }
    }
}
