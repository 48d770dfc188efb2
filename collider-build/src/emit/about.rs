//! What a sprite's doc comment says of it, which is what an editor shows on hovering.

use collider_core::Sprite;

use super::text::code_span;

const MOST_TAGS: usize = 12;

/// Such as "4 frames of 32x48 px, with the tags `idle`, `run`". The size is that after `scale`.
pub fn about(sprite: Sprite<'_>, pixels_per_unit: f64) -> String {
    let size = |frame: collider_core::Frame<'_>| {
        let size = frame.picture().size();
        [size.x, size.y].map(|side| (f64::from(side) * pixels_per_unit).round() as u32)
    };
    let [width, height] = sprite
        .frames()
        .map(size)
        .fold([0; 2], |most, own| [most[0].max(own[0]), most[1].max(own[1])]);
    let up_to =
        if sprite.frames().all(|frame| size(frame) == [width, height]) { "" } else { "up to " };
    let plural = |count: usize| if count == 1 { "" } else { "s" };
    let mut text =
        format!("{} frame{} of {up_to}{width}x{height} px", sprite.len(), plural(sprite.len()));

    let tags = Vec::from_iter(sprite.tags().take(MOST_TAGS).map(|tag| code_span(tag.name())));
    if !tags.is_empty() {
        text += &format!(", with the tag{} {}", plural(tags.len()), tags.join(", "));
    }
    if sprite.tags().len() > MOST_TAGS {
        text += &format!(" and {} more", sprite.tags().len() - MOST_TAGS);
    }
    text
}
