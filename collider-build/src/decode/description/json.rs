//! Tells an atlas's JSON by its keys.

use std::borrow::Cow;

use super::Verdict;
use crate::decode::text::json::Json;

pub fn judge(text: &str) -> Verdict {
    let (root, error) = Json::parse_partly(text);
    let has_frames = |page: &Json<'_>| frames(page).any(|(_, frame)| is_frame(&frame));
    if root.get("textures").items().any(|page| has_frames(&page)) {
        return Verdict::Pages;
    }
    if has_frames(&root) || lacks_rectangles(&root) {
        return Verdict::OnePage;
    }
    match (error, root.keys().next_back()) {
        (Some(error), Some("frames")) if error.is_eof() => Verdict::OnePage,
        (Some(_), Some(key @ ("animations" | "frames" | "meta" | "textures")))
            if root.get(key).is_null() =>
        {
            Verdict::Damaged
        }
        (Some(error), None) if error.is_eof() => Verdict::Damaged,
        // It may be an atlas under a comment, or a game's own data in a looser syntax.
        (Some(_), None) if !root.is_array() => Verdict::Unread,
        _ if is_unread(&root) => Verdict::Unread,
        _ => Verdict::Other,
    }
}

pub fn parse(text: &str) -> Result<Json<'_>, String> {
    Json::parse(text).map_err(|error| {
        let fault = if error.is_eof() { "is cut off" } else { "is not valid JSON" };
        format!("{fault} ({error}); restore it or export it again, or leave it out with `exclude`")
    })
}

/// Each frame's name and object, from a hash or an array.
pub fn frames<'a>(
    page: &Json<'a>,
) -> impl Iterator<Item = (Option<Cow<'a, str>>, Json<'a>)> + use<'a> {
    let frames = page.get("frames");
    let name = |frame: &Json<'a>| frame.get("filename").text().or(frame.get("name").text());
    let hash = frames.fields().map(|(name, frame)| (Some(name), frame));
    hash.chain(frames.items().map(move |frame| (name(&frame), frame)))
}

fn is_frame(frame: &Json<'_>) -> bool {
    ["frame", "spriteSourceSize"].iter().any(|key| !frame.get(key).get("x").is_null())
}

/// It names an image and lists objects, though none is a frame. That gets an error, which says what they lack.
fn lacks_rectangles(root: &Json<'_>) -> bool {
    let list = root.get("frames");
    root.get("meta").get("image").text().is_some()
        && (list.is_array() || list.is_object())
        && frames(root).all(|(_, frame)| frame.is_object())
}

/// Egret's movie clips and sheets, and those of DragonBones.
fn is_unread(root: &Json<'_>) -> bool {
    root.keys().any(|key| ["mc", "SubTexture"].contains(&key))
        || frames(root).any(|(_, frame)| !frame.get("offX").is_null())
}
