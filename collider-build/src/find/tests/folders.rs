use std::fs;

use tempfile::TempDir;

use super::*;

/// Wants the paths that end in `ending`.
#[derive(Default)]
pub struct Choice {
    pub ending: &'static str,
    pub excluded: &'static [&'static str],
    pub layout: Layout,
}

impl Selection for Choice {
    fn excluded(&self, path: &str) -> bool {
        self.excluded.contains(&path)
    }

    fn wanted(&self, path: &str) -> bool {
        path.ends_with(self.ending)
    }

    fn names(&self, path: &str) -> bool {
        !self.ending.is_empty() && self.wanted(path)
    }

    fn layout(&self, _: &[String]) -> Layout {
        self.layout.clone()
    }
}

pub struct Folder(pub TempDir);

impl Folder {
    /// Holds these files, each a PNG of one pixel.
    pub fn of(paths: &[&str]) -> Self {
        let folder = Self(TempDir::new().unwrap());
        paths.iter().for_each(|path| folder.write(path, png("#")));
        folder
    }

    pub fn write(&self, path: &str, bytes: impl AsRef<[u8]>) {
        let file = self.0.path().join(path);
        fs::create_dir_all(file.parent().unwrap()).unwrap();
        fs::write(file, bytes).unwrap();
    }

    /// Each source as its path and the files that it reads, if they differ; then each problem.
    pub fn list(&self, under: &str, choice: &Choice) -> Vec<String> {
        let Found { sources, problems, .. } = discover(self.0.path(), under, choice);
        let sources =
            sources.iter().map(|source| match Vec::from_iter(source.names()).join(" + ") {
                names if names == source.path => names,
                names => format!("{} = {names}", source.path),
            });
        sources.chain(problems.iter().map(Problem::to_string)).collect()
    }

    pub fn all(&self) -> Vec<String> {
        self.list("", &Choice::default())
    }
}

#[test]
fn art_is_found_in_order_and_the_rest_is_left_alone() {
    let art = ["B.PNG", "a b/héros.apng", "a.gif", "a.webp", "c.aseprite"];
    let folder = Folder::of(&art);
    let others =
        ["._B.PNG", ".git/x.png", "B.collider-debug.png", "B.PNG.import", "font.ttf", "png"];
    for path in others.into_iter().chain(["target/CACHEDIR.TAG", "target/x.png", "photo.jpg"]) {
        folder.write(path, "x");
    }
    folder.write("swatches.ase", "ASEF\0\x01");
    assert_eq!(folder.all(), art);
}

#[test]
fn a_jpeg_is_art_only_for_a_drawing() {
    let choice = Choice { layout: Layout { drawing: true, ..layout() }, ..Choice::default() };
    assert_eq!(Folder::of(&["level.JPEG"]).list("", &choice), ["level.JPEG"]);
}

#[test]
fn bmp_qoi_and_tga_are_art_only_where_a_glob_spells_them_out() {
    let folder = Folder::of(&["a.BMP", "b.png", "c.qoi", "ui/d.tga"]);
    let found = |toml: &str, pattern: &str| {
        let folder = crate::find::folder::Folder::with_text(folder.0.path(), toml, &[], &[]);
        let pattern = crate::find::pattern::Pattern::new(pattern).unwrap();
        let sources = folder.unwrap().find("", Some(&pattern)).sources;
        Vec::from_iter(sources.into_iter().map(|source| source.path))
    };
    assert_eq!(found("[[sprites]]\nfiles = 'ui/*'", "**/*"), ["b.png"]);
    assert_eq!(found("", "*.bmp"), ["a.BMP"]);
    assert_eq!(
        found("[[sprites]]\nfiles = ['c.qoi', '**/*.tga']", "**/*"),
        ["b.png", "c.qoi", "ui/d.tga"]
    );
}

#[test]
fn the_selection_narrows_the_walk() {
    let folder = Folder::of(&["a.png", "ui/b.png", "ui/c.gif", "ui/old/deep/d.png"]);
    let choice = Choice { ending: ".png", excluded: &["ui/old"], ..Choice::default() };
    assert_eq!(folder.list("ui", &choice), ["ui/b.png"]);
    assert!(folder.list("ui/old/deep", &choice).is_empty());
    assert!(folder.list("missing", &choice).is_empty());
}

#[test]
fn an_export_is_baked_unless_a_layer_is_chosen() {
    let folder = Folder::of(&["hero.aseprite", "hero.png"]);
    let export =
        if cfg!(feature = "aseprite") { "hero.png = hero.png + hero.aseprite" } else { "hero.png" };
    assert_eq!(folder.list("", &Choice { ending: ".aseprite", ..Choice::default() }), [export]);
    let layout = Layout { layer: Some("hitbox".to_owned()), ..layout() };
    let choice = Choice { ending: ".png", layout, ..Choice::default() };
    assert_eq!(folder.list("", &choice), ["hero.png = hero.aseprite"]);
    let choice = Choice { excluded: &["hero.png"], ..Choice::default() };
    assert_eq!(folder.list("", &choice), ["hero.aseprite"]);
}

#[test]
fn a_painted_picture_goes_with_its_art_and_is_no_sprite() {
    let folder = Folder::of(&["foes/bat.png", "foes/bat.claw.png", "foes/bat.claw.aseprite"]);
    let painted = |picture: &str| {
        let layout = Layout { painted: vec![picture.to_owned()], ..layout() };
        folder.list("", &Choice { layout, ..Choice::default() })
    };
    for picture in ["bat.claw.png", "*.claw.png", r"..\foes\bat.claw.png"] {
        assert_eq!(painted(picture), ["foes/bat.png = foes/bat.png + foes/bat.claw.png"]);
    }
}

#[test]
fn layers_are_taken_from_the_original_of_an_export() {
    let layout = Layout { layers: vec!["hurt".to_owned()], ..layout() };
    let found =
        Folder::of(&["a.aseprite", "a.png"]).list("", &Choice { layout, ..Choice::default() });
    assert_eq!(found, ["a.png = a.png + a.aseprite"]);
}

#[test]
fn a_description_that_is_not_read_is_warned_of() {
    for (path, text) in [
        ("a.plist", "<key>frames</key>"),
        ("b.plist", "<key>frames</key><key>textureFileName</key>\n<string>a.png</string>"),
        ("b.tpsheet", r#"{"textures": [{"image": "a.png", "sprites": []}]}"#),
        ("b.tpsheet", ":format=40300\r\n:texture=a.png\r\n"),
        ("b.tres", "[ext_resource path=\"res://art/a.png\" id=1]\nregion = Rect2(0, 0, 1, 1)"),
        ("a.titan.ron", "(textures: [(path: \"a.png\", sprite_sheet: None)])"),
        ("a.json", r#"{"file": "a.png", "frames": {"x": {"x": 0, "offX": 0}}}"#),
    ] {
        let folder = Folder::of(&["a.png", "c.png"]);
        folder.write(path, text);
        assert_eq!(folder.all(), [&format!("a.png = a.png + {path}"), "c.png"]);
        let source = single(folder.0.path(), "a.png").unwrap();
        let seen = read_source(&source, &[png("#"), text.into()], &layout()).unwrap();
        let warning = &seen.warnings[0];
        if path.ends_with(".json") && cfg!(not(feature = "atlas")) {
            assert!(warning.contains(path) && warning.contains("`atlas`"), "{warning}");
        } else {
            assert!(warning.starts_with(&format!("{path} describes it as an atlas")), "{warning}");
        }

        let layout = Layout { frame_width: Some(1), ..layout() };
        assert_eq!(folder.list("", &Choice { layout, ..Choice::default() }), ["a.png", "c.png"]);
    }
    let folder = Folder::of(&["a.png"]);
    folder.write(
        "a.plist",
        "<key>maxParticles</key><key>textureFileName</key><string>a.png</string>",
    );
    folder.write("a.tres", "[ext_resource path=\"res://a.png\"]");
    assert_eq!(folder.all(), ["a.png"]);
    folder.write("a.atlas", "");
    assert_eq!(folder.all(), ["a.png = a.png + a.atlas"]);
}

#[cfg(feature = "tiled")]
#[test]
fn a_tile_set_beside_a_picture_states_its_grid() {
    let folder = Folder::of(&[]);
    folder.write("art/a.png", png("wwwww/w#wrw"));
    let tsx = |width| {
        format!(
            r#"<tileset tilewidth="1" tileheight="1" margin="1" spacing="1"><image source="a.png" width="{width}" height="2"/></tileset>"#
        )
    };
    let read = |layout: Layout| {
        let choice = Choice { layout, ..Choice::default() };
        let source = &discover(folder.0.path(), "", &choice).sources[0];
        read_source(source, &crate::decode::read_files(source).unwrap(), &choice.layout).unwrap()
    };
    folder.write("art/ground.tsx", tsx(5));
    folder.write("art/a.tsx", "export const App = () => <img src='a.png'/>;");
    assert_eq!(read(layout()).frames, ["#", "r"]);
    assert_eq!(read(Layout { frame_width: Some(5), ..layout() }).frames.len(), 1);

    let tsj = r#"{"type": "tileset", "image": "a.png", "tilewidth": 2, "tileheight": 2}"#;
    folder.write("art/walls.tsj", tsj);
    assert!(read(layout()).warnings[0].starts_with("ground.tsx and walls.tsj cut it differently"));
    folder.write("art/ground.tsx", tsx(9));
    assert!(
        read(layout()).warnings[0]
            .starts_with("is 5x2 px, which does not fit the tile set ground.tsx")
    );
    folder.write("art/ground.tsx", "");
    assert_eq!(read(layout()).frames, ["ww/w#", "ww/wr"]);
    folder.write("art/a.tsx", "<tileset tilewidth=");
    assert!(read(layout()).warnings[0].starts_with("is baked without a.tsx: is "));
}

#[test]
fn a_single_file_must_exist() {
    let folder = Folder::of(&["ui/a.png"]);
    let message = |path| single(folder.0.path(), path).unwrap_err().to_string();
    assert!(message("b.png").starts_with("b.png: cannot be read"));
    assert!(message("ui").starts_with("ui: is a folder"));
}

#[cfg(not(feature = "atlas"))]
#[test]
fn an_atlas_names_its_feature() {
    let folder = Folder::of(&["a.png", "b.png"]);
    folder.write("a.json", r#"{"frames": [{"frame": {"x": 0}}]}"#);
    folder.write("b.xml", "<TextureAtlas/>");
    let found = folder.all();
    assert_eq!(found[0], "a.png = a.png + a.json");
    assert!(found[1].starts_with("b.xml: atlas files need the `atlas` feature"), "{found:?}");
}

#[cfg(unix)]
#[test]
fn links_are_followed_but_not_in_circles() {
    let folder = Folder::of(&["assets/ui/a.png", "shared/b.png"]);
    let links =
        [("../shared", "shared"), ("ui/a.png", "c.png"), (".", "ui/here"), ("../..", "ui/up")];
    for (target, link) in
        links.into_iter().chain([("gone", "d.png"), ("gone", ".e.png"), ("f", "f")])
    {
        std::os::unix::fs::symlink(target, folder.0.path().join("assets").join(link)).unwrap();
    }
    let broken =
        r#"assets/d.png: is a broken link to "gone"; mend it, or leave it out with `exclude`"#;
    let found = folder.list("assets", &Choice::default());
    assert_eq!(found, ["assets/c.png", "assets/shared/b.png", "assets/ui/a.png", broken]);
}

#[cfg(target_os = "linux")]
#[test]
fn art_whose_name_is_not_unicode_is_reported() {
    use std::os::unix::ffi::OsStrExt;

    let folder = Folder::of(&[]);
    for name in [b"h\xE9ros.png", b"h\xE9ros.txt"] {
        fs::write(folder.0.path().join(std::ffi::OsStr::from_bytes(name)), "").unwrap();
    }
    let found = folder.all();
    assert_eq!(found.len(), 1);
    assert!(found[0].starts_with("h\u{fffd}ros.png: its path is not valid Unicode"));
}
