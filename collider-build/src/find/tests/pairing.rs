use super::folders::{Choice, Folder};
use super::*;

const FRAMES: &str = r#""frames": [{"frame": {"x": 0, "y": 0, "w": 1, "h": 1}}]"#;
const XML: &str = r#"<?xml version="1.0"?> <!-- <a> -->
    <TextureAtlas imagePath="sheet.png"><SubTexture x="0" y="0" width="1" height="1"/></TextureAtlas>"#;
const PAIRED: &str = "a.png = a.json + a.png";

fn naming(image: &str) -> String {
    format!(r#"{{{FRAMES}, "meta": {{"image": {image:?}}}}}"#)
}

fn read_single(folder: &Folder, path: &str) -> Result<Seen, String> {
    let source = single(folder.0.path(), path).map_err(|problem| problem.to_string())?;
    let contents = Vec::from_iter(source.files.iter().map(|file| std::fs::read(file).unwrap()));
    read_source(&source, &contents, &layout())
}

#[test]
fn the_image_of_the_same_stem_comes_first() {
    let folder = Folder::of(&["a.PNG", "sheet.png"]);
    folder.write("a.XML", XML);
    assert_eq!(folder.all(), ["a.PNG = a.XML + a.PNG", "sheet.png"]);
}

#[test]
fn otherwise_the_image_is_the_one_named() {
    let folder = Folder::of(&["data/near.png", "images/far.png"]);
    for (named, image) in [
        ("near.png", "data/near.png"),
        ("./Near.PNG", "data/near.png"),
        (r"C:\Art\near.png", "data/near.png"),
        ("/home/artist/near.png", "data/near.png"),
        ("moved/near.png", "data/near.png"),
        (r"..\images\far.png", "images/far.png"),
    ] {
        folder.write("data/a.json", naming(named));
        assert!(folder.all().contains(&format!("{image} = data/a.json + {image}")), "{named}");
        assert_eq!(folder.all().len(), 2, "{named}");
    }
    folder.write("data/a.json", naming("gone.png"));
    assert!(folder.all()[2].starts_with(r#"data/a.json: its image, "gone.png", is missing"#));
    assert_eq!(folder.list("", &Choice { ending: ".png", ..Choice::default() }).len(), 2);
}

#[test]
fn of_two_images_with_its_stem_it_takes_the_one_named() {
    let folder = Folder::of(&["a.png", "a.webp"]);
    folder.write("a.json", naming("a.webp"));
    assert_eq!(folder.all(), ["a.png", "a.webp = a.json + a.webp"]);
}

#[test]
fn any_of_its_files_finds_an_atlas() {
    let folder = Folder::of(&["a.png", "a.aseprite"]);
    folder.write("a.json", naming(""));
    for ending in [".png", ".json", ".aseprite"] {
        assert_eq!(folder.list("", &Choice { ending, ..Choice::default() }), [PAIRED]);
    }
    let without = |excluded| folder.list("", &Choice { excluded, ..Choice::default() });
    assert_eq!(without(&["a.json", "a.aseprite"]), ["a.png"]);
    assert!(without(&["a.png", "a.aseprite"]).is_empty());
    assert_eq!(single(folder.0.path(), "a.png").unwrap().files.len(), 1);
}

#[test]
fn two_descriptions_cannot_share_an_image() {
    let folder = Folder::of(&["a.png"]);
    folder.write("a.json", naming(""));
    folder.write("a.xml", XML);
    assert!(folder.all()[1].starts_with("a.xml: describes a.png, and so does a.json"));
}

#[test]
fn the_pages_of_a_multi_atlas_are_one_sprite() {
    let folder = Folder::of(&["a-0.png"]);
    folder.write("a-1.png", png("r"));
    let page = |image| format!(r#"{{"image": "{image}", {FRAMES}}}"#);
    folder
        .write("a.json", format!(r#"{{"textures": [{}, {}]}}"#, page("a-0.png"), page("a-1.png")));
    assert_eq!(folder.all(), ["a.json = a.json + a-0.png + a-1.png"]);
    assert_eq!(read_single(&folder, "a.json").unwrap().frames, ["#", "r"]);
    folder.write("a-1.png", "");
    assert_refused(read_single(&folder, "a.json"), "a-1.png: is empty");
}

#[test]
fn other_json_and_xml_is_left_alone() {
    let folder = Folder::of(&["a.png"]);
    let tiled =
        format!(r#"{{"layers": [{{"data": [{}0]}}], "image": "a.png"}}"#, "0,".repeat(9000));
    for (path, text) in [
        ("a.json", tiled.as_str()),
        ("a.json", r#"{"frames": 8, "meta": {"image": "a.png"}}"#),
        ("a.json", r#"{"frames": [{"frame": 2, "duration": 80}]}"#),
        ("a.json", r#"{"animations": {"run": {"frames": [{"frame": {"x": 1}}]}}}"#),
        ("a.json", "[1, 2]"),
        ("a.xml", r#"<font><page file="a.png"/><TextureAtlas/></font>"#),
    ] {
        folder.write(path, text);
        assert_eq!(folder.all(), ["a.png"], "{text}");
        assert_refused(read_single(&folder, path), "describes no atlas");
    }
    assert_eq!(discover(folder.0.path(), "", &Choice::default()).consulted.len(), 2);
}

#[test]
fn frames_are_found_after_long_preambles() {
    let folder = Folder::of(&["a.png"]);
    let padding = "x".repeat(9000);
    for text in [
        format!(r#"{{"meta": {{"note": "{padding}"}}, {FRAMES}}}"#),
        format!("<!-- {padding} -->{}", XML.split_once("?>").unwrap().1),
    ] {
        folder.write("a.json", text);
        assert_eq!(folder.all(), [PAIRED]);
    }
}

#[test]
fn a_broken_description_never_leaves_its_image_as_one_frame() {
    let folder = Folder::of(&["a.png"]);
    let json = naming("a.png");
    let cut_off = [json.as_str(), XML]
        .into_iter()
        .flat_map(|text| (0..text.len()).map(|end| text[..end].into()));
    let utf16 =
        |text: &str| format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let others: [Vec<u8>; 4] = [
        json.replace("}]", "},]").into(),
        "version https://git-lfs.github.com/spec/v1\n".into(),
        utf16(&json),
        utf16(XML),
    ];
    for bytes in cut_off.chain(others) {
        folder.write("a.json", &bytes);
        let found = folder.all();
        assert!(found == [PAIRED] || found[0].starts_with("a.json: is "), "{bytes:?}: {found:?}");
        assert_refused(read_single(&folder, "a.json"), "a.json: is ");
    }
    assert_refused(read_single(&folder, "a.json"), "is not UTF-8 text");
}

#[test]
fn a_looser_syntax_is_judged_by_the_keys_before_it_or_else_warned_of() {
    let folder = Folder::of(&["a.png"]);
    for text in [r#"{"speed": 3, /* px */ "frames": {}}"#, r#"{"frames": 3,}"#, "[1, 2,]"] {
        folder.write("a.json", text);
        assert_eq!(folder.all(), ["a.png"], "{text}");
    }
    for start in ["// edited\n", "<<<<<<< HEAD\n"] {
        folder.write("a.json", start.to_owned() + &naming("a.png"));
        let warnings = read_single(&folder, "a.png").unwrap().warnings;
        assert!(warnings[0].starts_with("is baked without a.json: is not valid JSON"));
        assert_refused(read_single(&folder, "a.json"), "a.json: is not valid JSON");
    }
}

#[test]
fn a_libgdx_atlas_brings_its_pages_and_yields_to_json() {
    let folder = Folder::of(&["a.png", "a2.png"]);
    let page = |image| format!("\n{image}\nsize: 1,1\nrock\nbounds: 0,0,1,1\n");
    folder.write("a.atlas", page("a.png") + &page("a2.png"));
    assert_eq!(folder.all(), ["a.png = a.atlas + a.png + a2.png", "a2.png"]);
    assert_eq!(read_single(&folder, "a.atlas").unwrap().frames, ["#", "#"]);

    folder.write("a.atlas", page("a.png"));
    folder.write("a.json", naming(""));
    folder.write("elsewhere.atlas", page("gone.png"));
    folder.write("a2.atlas", "images {\n  image: \"/main/a2.png\"\n}\n");
    assert_eq!(folder.all(), [PAIRED, "a2.png"]);
}
