//! The JSON of Aseprite and TexturePacker: a hash or an array of frames, or Phaser's list of pages.

use std::collections::BTreeMap;

use collider_core::Direction;

use super::tree::Json;
use super::{Atlas, Entry, NO_FRAMES, Page, WHOLE, fault, label, whole};
use crate::decode::frame::{SourceTag, Summary};
use crate::decode::slices::{Key, Slices};
use crate::decode::tags::Tags;
use crate::decode::verdict::Verdict;

/// Judges a file by its start, or by all of it.
pub fn recognise(text: &str) -> Verdict {
    let (root, error) = Json::read(text);
    let has_frames = |page: &Json| frames(page).iter().any(|(_, frame)| is_frame(frame));
    if root.get("textures").items().iter().any(has_frames) {
        return Verdict::Pages;
    }
    let names_image = root.get("meta").get("image").text().is_some();
    let is_list = matches!(root.get("frames"), Json::Array(_) | Json::Object(_));
    let lists_objects = is_list
        && frames(&root).iter().all(|(_, frame)| matches!(frame, Json::Object(_) | Json::Null));
    if has_frames(&root) || names_image && lists_objects {
        return Verdict::OnePage;
    }
    let last_key = root.fields().last().map(|(key, _)| key.as_str());
    match (error, last_key) {
        (None, _) => Verdict::Other,
        (Some(error), _) if !error.is_eof() => Verdict::of_json_words(text),
        (_, Some("frames")) if root.get("frames").is_null() => Verdict::CutOff,
        (_, Some("frames")) if lists_objects && frames(&root).len() <= 1 => Verdict::CutOff,
        (_, None | Some("animations" | "meta" | "textures")) => Verdict::CutOff,
        _ => Verdict::Other,
    }
}

fn is_frame(frame: &Json) -> bool {
    ["frame", "spriteSourceSize"].iter().any(|key| !frame.get(key).get("x").is_null())
}

pub(super) fn parse(text: &str) -> Result<Atlas, String> {
    let (root, error) = Json::read(text);
    if let Some(error) = error {
        let fault = if error.is_eof() { "is cut off" } else { "is not valid JSON" };
        return Err(format!("{fault} ({error}); restore it or export the atlas again"));
    }
    let meta = root.get("meta");
    let pivots = slice_pivots(meta.get("slices"))?;
    let listed = match root.get("textures").items() {
        textures @ [_, ..] if root.get("frames").is_null() => {
            textures.iter().map(|texture| (texture, texture)).collect()
        }
        _ => vec![(&root, meta)],
    };

    let (mut pages, mut count) = (Vec::new(), 0);
    for (holder, about) in listed {
        let mut entries = Vec::new();
        for (name, frame) in frames(holder) {
            let mut entry = entry(name, frame).map_err(|why| fault(&label(count, name), &why))?;
            entry.pivot = entry.pivot.or(pivots.pivot(count, entry.source_size));
            entries.push(entry);
            count += 1;
        }
        let image = about.get("image").text().map(str::to_owned);
        let size = counts(about, "size", ["w", "h"]).ok().filter(|size| !size.contains(&0));
        pages.push(Page { image, size, entries });
    }
    if count == 0 {
        return Err(NO_FRAMES.to_owned());
    }

    let mut tags = Tags::new(count);
    add_frame_tags(meta.get("frameTags"), &mut tags)?;
    let warnings = add_animations(&root, &pages, &mut tags)?;
    Ok(Atlas { pages, summary: Summary { tags: tags.into_list(), warnings, ..Summary::default() } })
}

/// Each frame's name and object.
fn frames(page: &Json) -> Vec<(Option<&str>, &Json)> {
    let frames = page.get("frames");
    let hash = frames.fields().iter().map(|(name, frame)| (Some(name.as_str()), frame));
    let array = frames
        .items()
        .iter()
        .map(|frame| (frame.get("filename").text().or(frame.get("name").text()), frame));
    hash.chain(array).collect()
}

fn entry(name: Option<&str>, frame: &Json) -> Result<Entry, String> {
    let size = counts(frame, "frame", ["w", "h"])?;
    let mut entry = Entry {
        name: name.map(str::to_owned),
        corner: counts(frame, "frame", ["x", "y"])?,
        size,
        rotated: flag(frame, "rotated")?.unwrap_or(false),
        offset: [0, 0],
        source_size: size,
        milliseconds: None,
        pivot: point(frame, "pivot")?.or(point(frame, "anchor")?),
    };
    if !frame.get("duration").is_null() {
        let duration = frame.get("duration").number().and_then(|number| whole(number.round()));
        entry.milliseconds = Some(duration.ok_or_else(|| needs("duration", WHOLE))? as u32);
    }
    let trimmed = flag(frame, "trimmed")?;
    if trimmed == Some(true) || !frame.get("sourceSize").is_null() {
        entry.source_size = counts(frame, "sourceSize", ["w", "h"])?;
    }
    if trimmed == Some(true) || !frame.get("spriteSourceSize").is_null() {
        entry.offset = counts(frame, "spriteSourceSize", ["x", "y"])?;
    }
    if let Ok(content) = counts(frame, "spriteSourceSize", ["w", "h"]) {
        drop_inner_padding(&mut entry, content);
    }
    // A cropped frame keeps its old offset but is not trimmed, so renderers draw it as it is.
    if trimmed == Some(false) && !entry.fits_source() {
        (entry.offset, entry.source_size) = ([0, 0], entry.size);
    }
    Ok(entry)
}

/// Aseprite counts its inner padding in `frame`, on all four sides, but not in the picture.
fn drop_inner_padding(entry: &mut Entry, content: [usize; 2]) {
    let padding = entry.size[0].saturating_sub(content[0]) / 2;
    if entry.size == content.map(|side| side + 2 * padding) {
        entry.corner = entry.corner.map(|at| at + padding);
        entry.size = content;
    }
}

/// The pivots of the first of Aseprite's slices that has any.
fn slice_pivots(slices: &Json) -> Result<Slices, String> {
    for slice in slices.items() {
        let name = slice.get("name").text().unwrap_or_default();
        let keys = slice.get("keys").items().iter().filter(|key| !key.get("pivot").is_null());
        let keys: Result<Vec<_>, _> = keys.map(pivot_key).collect();
        let keys = keys.map_err(|why| fault(&format!("slice {name:?}"), &why))?;
        if !keys.is_empty() {
            let mut slices = Slices::default();
            slices.add(name.to_owned(), keys, 1)?;
            return Ok(slices);
        }
    }
    Ok(Slices::default())
}

fn pivot_key(key: &Json) -> Result<Key, String> {
    let corner = point(key, "bounds")?.unwrap_or_default();
    Ok(Key::new(count(key, "frame")?, corner, [0.0; 2], point(key, "pivot")?))
}

fn add_frame_tags(list: &Json, tags: &mut Tags) -> Result<(), String> {
    for tag in list.items() {
        let name = tag.get("name").text().unwrap_or_default();
        let in_tag = |why: String| fault(&format!("tag {name:?}"), &why);
        let direction = match tag.get("direction").text() {
            None | Some("forward") => Direction::Forward,
            Some("reverse") => Direction::Reverse,
            Some("pingpong") => Direction::PingPong,
            Some("pingpong_reverse") => Direction::PingPongReverse,
            Some(_) => {
                let known = "forward, reverse, pingpong or pingpong_reverse";
                return Err(in_tag(needs("direction", known)));
            }
        };
        let range = [count(tag, "from").map_err(in_tag)?, count(tag, "to").map_err(in_tag)?];
        tags.add_range(name, range, direction)?;
    }
    Ok(())
}

/// Adds TexturePacker's lists of frame names, and warns of those that go on in another pack.
fn add_animations(root: &Json, pages: &[Page], tags: &mut Tags) -> Result<Vec<String>, String> {
    let mut indices = BTreeMap::new();
    for (entry, index) in pages.iter().flat_map(|page| &page.entries).zip(0..) {
        indices.entry(entry.name.as_deref()).or_insert(index);
    }
    indices.remove(&None);
    let is_multi_pack = !root.get("meta").get("related_multi_packs").items().is_empty();

    let mut warnings = Vec::new();
    for (name, list) in root.get("animations").fields() {
        let find = |frame| indices.get(&frame).copied().ok_or(frame);
        let frames: Result<Vec<u32>, _> = list.items().iter().map(Json::text).map(find).collect();
        match frames {
            Ok(frames) if frames.is_empty() => {}
            Ok(frames) => {
                tags.add(SourceTag { name: name.clone(), direction: Direction::Forward, frames })?;
            }
            Err(Some(frame)) if is_multi_pack => warnings.push(format!(
                "animation {name:?} gets no tag, as its frame {frame:?} is in another pack; \
                 get its frames by name, or pack them together"
            )),
            Err(frame) => {
                let why = frame.map_or("must be a list of frame names".to_owned(), |frame| {
                    format!("plays {frame:?}, which is not one of the frames")
                });
                return Err(fault(&format!("animation {name:?}"), &why));
            }
        }
    }
    Ok(warnings)
}

fn count(parent: &Json, key: &str) -> Result<usize, String> {
    parent.get(key).number().and_then(whole).ok_or_else(|| needs(key, WHOLE))
}

fn counts(parent: &Json, key: &str, [a, b]: [&str; 2]) -> Result<[usize; 2], String> {
    let object = parent.get(key);
    let part = |name| count(object, name).map_err(|_| needs(&format!("{key}.{name}"), WHOLE));
    Ok([part(a)?, part(b)?])
}

fn point(parent: &Json, key: &str) -> Result<Option<[f64; 2]>, String> {
    let point = parent.get(key);
    match (point.get("x").number(), point.get("y").number()) {
        (Some(x), Some(y)) => Ok(Some([x, y])),
        _ if point.is_null() => Ok(None),
        _ => Err(needs(key, "an object with numbers x and y")),
    }
}

fn flag(parent: &Json, key: &str) -> Result<Option<bool>, String> {
    match parent.get(key) {
        Json::Null => Ok(None),
        Json::Bool(value) => Ok(Some(*value)),
        _ => Err(needs(key, "true or false")),
    }
}

fn needs(key: &str, kind: &str) -> String {
    format!("needs `{key}` to be {kind}")
}
