//! The tags and slices in Aseprite's JSON.
//!
//! Both go by the frames of a sprite's timeline, and a sheet need not be that timeline: it may hold
//! one tag, skip empty frames, or hold each layer or several sprites in turn. The frames' names are
//! the only record of it. What they leave in doubt is dropped with a warning.

mod names;
mod owners;
mod runs;

use std::borrow::Cow;

use collider_core::Direction;

use super::description::Description;
use crate::decode::frames::slices::{Key, Slices};
use crate::decode::frames::tags::{self, Tags};
use crate::decode::limits;
use crate::decode::text::json::Json;
use names::Name;
use runs::{Run, TagRange};

/// The most tags times frames that are compared by name.
const MAX_COMPARISONS: usize = 1 << 24;

const REMEDY: &str = "export each sprite whole, to a sheet of its own, or bake the Aseprite file";

/// Adds the tags in `meta` to `tags`, and its slices and their pivots to the description.
pub fn add(
    meta: &Json<'_>,
    is_split_grid: bool,
    description: &mut Description,
    tags: &mut Tags,
) -> Result<(), String> {
    let (listed, slices) = (meta.get("frameTags"), meta.get("slices"));
    if listed.items().chain(slices.items()).next().is_none() {
        return Ok(());
    }
    limits::check_tag_steps(listed.items().len())?;
    let (mut ranges, mut directions, mut dropped) = (Vec::new(), Vec::new(), Vec::new());
    let tag_names = Vec::from_iter(listed.items().map(|tag| name(&tag)));
    for (tag, name) in listed.items().zip(&tag_names) {
        match range(&tag, name).zip(direction(&tag)) {
            Some((range, direction)) => {
                ranges.push(range);
                directions.push(direction);
            }
            None => dropped.push(&**name),
        }
    }
    let names = Vec::from_iter(
        description
            .pages
            .iter()
            .flat_map(|page| &page.entries)
            .map(|entry| entry.name.as_deref().unwrap_or_default()),
    );
    let runs = if is_split_grid {
        vec![Run::whole(names.len(), false)]
    } else {
        runs(meta, &names, &ranges)
    };
    let sprites = runs.iter().map(|run| run.sprite + 1).max().unwrap_or(1);
    let owners = owners::of_tags(&ranges, &runs, sprites);
    for (index, (range, direction)) in ranges.iter().zip(directions).enumerate() {
        match entries_of(index, owners[index], &ranges, &runs) {
            Some(entries) if entries.is_empty() => {}
            Some(entries) => tags.add(range.name, entries, direction)?,
            None => dropped.push(range.name),
        }
    }
    description.summary.warnings.extend(tags::dropped(
        &dropped,
        "it is not clear which frames of the sheet they play",
        REMEDY,
    ));
    if slices.items().next().is_none() {
        return Ok(());
    }

    // With names of another form, a layer cannot be told from a sprite.
    let are_sprites_known =
        runs.len() == 1 || names.iter().all(|name| read_name(name).standard.is_some());
    let by_sprite =
        read_slices(&slices, sprites, names.len())?.filter(|_| are_sprites_known && !is_split_grid);
    let keyed = by_sprite.as_ref().and_then(|by_sprite| keyed_frames(&runs, by_sprite));
    let Some((by_sprite, keyed)) = by_sprite.zip(keyed) else {
        description.summary.warnings.push(format!(
            "its slices and their pivots are dropped, as it is not clear which frames of the sheet they are on; {REMEDY}"
        ));
        return Ok(());
    };
    for (entry, (sprite, frame)) in
        description.pages.iter_mut().flat_map(|page| &mut page.entries).zip(keyed)
    {
        entry.keyed = Some((sprite, frame));
        entry.pivot = entry.pivot.or(by_sprite[sprite].pivot(frame, entry.source_size));
    }
    description.summary.slices = by_sprite[0].names();
    description.slices = by_sprite;
    Ok(())
}

fn name<'a>(object: &Json<'a>) -> Cow<'a, str> {
    object.get("name").text().unwrap_or_default()
}

fn frame_number(object: &Json<'_>, key: &str) -> Option<usize> {
    let number = object.get(key).number()?;
    (number == f64::from(number as u16)).then_some(number as usize)
}

fn range<'a>(tag: &Json<'_>, name: &'a str) -> Option<TagRange<'a>> {
    let (from, to) = (frame_number(tag, "from")?, frame_number(tag, "to")?);
    (from <= to).then_some(TagRange { name, from, to })
}

fn direction(tag: &Json<'_>) -> Option<Direction> {
    match tag.get("direction").text().as_deref() {
        None | Some("forward") => Some(Direction::Forward),
        Some("reverse") => Some(Direction::Reverse),
        Some("pingpong") => Some(Direction::PingPong),
        Some("pingpong_reverse") => Some(Direction::PingPongReverse),
        Some(_) => None,
    }
}

/// For a sheet that is no single timeline, where digits right after a title belong to it.
fn read_name(name: &str) -> Name<'_> {
    let numbered = Name::new(name);
    Name::unnumbered(name).filter(|_| numbered.standard.is_none()).unwrap_or(numbered)
}

fn runs<'a>(meta: &Json<'_>, texts: &[&'a str], tags: &[TagRange<'_>]) -> Vec<Run<'a>> {
    let names = Vec::from_iter(texts.iter().map(|name| Name::new(name)));
    let count = names.len();
    let has_room = tags.iter().all(|tag| tag.to < count);
    let app = meta.get("app").text().unwrap_or_default();
    let is_aseprite = ["aseprite", "libresprite"].iter().any(|own| app.contains(own))
        || app.is_empty() && names.iter().all(|name| name.standard.is_some());
    if !is_aseprite {
        return vec![Run::whole(count, has_room)];
    }
    if count.saturating_mul(tags.len()) > MAX_COMPARISONS {
        return vec![Run::whole(count, has_room && runs::is_one_timeline(&names, &[]))];
    }
    if runs::is_one_timeline(&names, tags) {
        return vec![Run::whole(count, true)];
    }
    let is_standard = names.iter().any(|name| name.standard.is_some());
    let names =
        if is_standard { texts.iter().map(|name| read_name(name)).collect() } else { names };
    let mut runs = runs::split(&names, tags);

    let untagged =
        || runs.iter().filter(|run| run.tag.is_none()).filter_map(|run| run.frames.as_ref());
    let has_gaps = untagged().any(|frames| frames.last() != Some(&(frames.len() - 1)));
    let length =
        untagged().filter_map(|frames| frames.last()).max().map_or(usize::MAX, |last| last + 1);
    // With no gap to show that empty frames were left out, the missing ones may be the first.
    let may_be_a_range = !has_gaps
        && tags.iter().any(|tag| tag.to >= length)
        && runs.iter().all(|run| run.tag.is_none());
    let may_count_from_one =
        has_room && runs.len() == 1 && runs[0].frames == Some((1..=count).collect());
    // Some releases of 1.2 close the gaps in their tags too, and others do not.
    let is_old = meta.get("version").text().is_some_and(|version| version.starts_with("1.2"));
    let may_be_renumbered = is_old && has_gaps && (has_room || runs.len() > 1);
    if may_be_a_range || may_count_from_one || may_be_renumbered {
        runs.iter_mut().filter(|run| run.tag.is_none()).for_each(|run| run.frames = None);
    }
    runs
}

/// The entries that a tag plays, or `None` if that is in doubt. One that was not exported has none.
fn entries_of(
    index: usize,
    owner: Option<usize>,
    tags: &[TagRange<'_>],
    runs: &[Run<'_>],
) -> Option<Vec<u32>> {
    let (tag, owner) = (&tags[index], owner?);
    let of_sprite = || runs.iter().filter(move |run| run.sprite == owner);
    // The runs made for the tag, else those of the whole timeline, else those of a tag around it.
    let is_around = |other: &usize| tags[*other].from <= tag.from && tag.to <= tags[*other].to;
    let around = of_sprite().filter_map(|run| run.tag).find(is_around);
    let choices = [Some(index), None, around];
    let Some(chosen) = choices.into_iter().find(|&choice| of_sprite().any(|run| run.tag == choice))
    else {
        let overlaps = |other: usize| tags[other].from <= tag.to && tag.from <= tags[other].to;
        return (!of_sprite().filter_map(|run| run.tag).any(overlaps)).then(Vec::new);
    };
    let mut played = Vec::new();
    for run in of_sprite().filter(|run| run.tag == chosen) {
        let frames = run.frames.as_ref()?;
        let start = run.entries.start + frames.partition_point(|&frame| frame < tag.from);
        let end = run.entries.start + frames.partition_point(|&frame| frame <= tag.to);
        // A second run is another layer, and no one layer is the animation.
        if start < end && !played.is_empty() {
            return None;
        }
        played.extend(start as u32..end as u32);
    }
    Some(played)
}

/// The slices of each sprite, or `None` if they cannot be shared out or a key is malformed.
fn read_slices(
    list: &Json<'_>,
    sprites: usize,
    frames: usize,
) -> Result<Option<Vec<Slices>>, String> {
    limits::check_slices(list.items().len(), frames)?;
    let texts = Vec::from_iter(list.items().map(|slice| name(&slice)));
    let names = Vec::from_iter(texts.iter().map(|name| &**name));
    let Some(each) = owners::slices_each(&names, sprites) else { return Ok(None) };
    let mut by_sprite = vec![Slices::default(); sprites];
    for (index, slice) in list.items().enumerate() {
        let keys = slice.get("keys").items().filter(|key| key.keys().next().is_some());
        let Some(keys) = keys.map(key).collect() else { return Ok(None) };
        by_sprite[index / each].add(names[index].to_owned(), keys, frames)?;
    }
    Ok(Some(by_sprite))
}

fn key(key: Json<'_>) -> Option<Key> {
    let pair = |object, [a, b]: [&str; 2]| {
        Some([key.get(object).get(a).number()?, key.get(object).get(b).number()?])
    };
    let [corner, size] =
        [["x", "y"], ["w", "h"]].map(|parts| pair("bounds", parts).unwrap_or_default());
    let pivot = if key.get("pivot").is_null() { None } else { Some(pair("pivot", ["x", "y"])?) };
    Some(Key::new(frame_number(&key, "frame")?, corner, size, pivot))
}

/// Each entry's sprite and frame. Slices that never change need no frame.
fn keyed_frames(runs: &[Run<'_>], by_sprite: &[Slices]) -> Option<Vec<(usize, usize)>> {
    let mut keyed = Vec::new();
    for run in runs {
        let still = || by_sprite[run.sprite].is_still().then(|| vec![0; run.entries.len()]);
        keyed.extend(
            run.frames.clone().or_else(still)?.into_iter().map(|frame| (run.sprite, frame)),
        );
    }
    Some(keyed)
}
