//! Spots the descriptions of atlases that are not read, so that their images do not pass for plain pictures.

use std::cell::LazyCell;
use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use crate::decode::description::{self, Verdict};
use crate::decode::format;
use crate::paths;

/// Some name their image only at the end.
const MAX_BYTES: u64 = 1 << 20;

const JSON_EXTENSIONS: [&str; 3] = ["json", "atlas", "paper2dsprites"];

/// A kind of description.
struct Kind {
    extensions: &'static [&'static str],
    /// It holds one of these, which other files of its extension do not.
    marks: &'static [&'static str],
    /// What comes before an image's path. With none, only the image of its own stem is its.
    image_key: Option<&'static str>,
}

const KINDS: [Kind; 7] = [
    // Cocos, and SpriteKit. A binary list has its keys as plain text too.
    Kind {
        extensions: &["plist"],
        marks: &["frames", "subimages"],
        image_key: Some("textureFileName"),
    },
    // TexturePacker's sheets for Godot and for Unity.
    Kind { extensions: &["tpsheet"], marks: &["\"sprites\""], image_key: Some("\"image\"") },
    Kind { extensions: &["tpsheet"], marks: &[":format="], image_key: Some(":texture") },
    // Godot's AtlasTexture, SpriteFrames and TileSet.
    Kind {
        extensions: &["tres"],
        marks: &["region = Rect2", "TileSetAtlasSource"],
        image_key: Some(" path="),
    },
    // bevy_titan, and Amethyst's sheets.
    Kind {
        extensions: &["ron"],
        marks: &["sprite_sheet", "textures:", "texture_width"],
        image_key: Some("path"),
    },
    // Egret, DragonBones, Laya and Unreal's Paper2D. JSON is parsed, so it needs no marks.
    Kind { extensions: &JSON_EXTENSIONS, marks: &[], image_key: None },
    // libGDX, where it is not read.
    Kind { extensions: &["atlas", "pack"], marks: &["xy:", "bounds:"], image_key: None },
];

pub fn could_be(path: &str) -> bool {
    kinds(path).next().is_some()
}

fn kinds(path: &str) -> impl Iterator<Item = &'static Kind> {
    let extension = paths::extension(path);
    KINDS.iter().filter(move |kind| kind.extensions.contains(&extension.as_str()))
}

/// For each of `pictures` that one of `files` beside it describes, the first that does.
pub fn descriptions<'a>(
    base: &Path,
    files: impl Iterator<Item = &'a String>,
    pictures: &BTreeSet<&str>,
    opened: &mut Vec<PathBuf>,
) -> BTreeMap<String, String> {
    let by_stem = LazyCell::new(|| {
        BTreeMap::from_iter(pictures.iter().map(|&path| (paths::stem(path), path)))
    });
    let mut found = BTreeMap::new();
    for path in files {
        // `hero.titan.ron` has two endings.
        let stems = [paths::stem(path), paths::stem(paths::stem(path))];
        let namesake = stems.iter().find_map(|stem| by_stem.get(stem).copied());
        let kinds = Vec::from_iter(
            kinds(path).filter(|kind| namesake.is_some() || kind.image_key.is_some()),
        );
        if kinds.is_empty() {
            continue;
        }
        let file = base.join(path);
        let Ok(text) = description::start(&file, MAX_BYTES) else { continue };
        opened.push(file);
        let is_unread_json = JSON_EXTENSIONS.contains(&paths::extension(path).as_str())
            && description::judge(path, &text) == Verdict::Unread;
        let holds_a_place = format::placeholder(text.as_bytes()).is_some();
        if let Some(picture) = namesake.filter(|_| is_unread_json || holds_a_place) {
            found.entry(picture.to_owned()).or_insert_with(|| path.clone());
        }
        let Some(kind) =
            kinds.iter().find(|kind| kind.marks.iter().any(|mark| text.contains(mark)))
        else {
            continue;
        };
        let named =
            kind.image_key.into_iter().flat_map(|key| text.split(key).skip(1)).filter_map(|rest| {
                pictures.get(paths::join(paths::split(path).0, file_name(rest)?).as_str()).copied()
            });
        for picture in namesake.into_iter().chain(named) {
            found.entry(picture.to_owned()).or_insert_with(|| path.clone());
        }
    }
    found
}

/// The name of the first file in `text`, which starts just before a path in quotes, in tags or on a line.
fn file_name(text: &str) -> Option<&str> {
    let value = text.split(['"', '<', '>', '=', '\n']).take(8).find(|word| word.contains('.'))?;
    value.trim().rsplit(['/', '\\']).next()
}
