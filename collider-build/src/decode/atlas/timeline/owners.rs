//! Tells which sprite each tag and slice belongs to. Aseprite lists those of all a sheet's sprites
//! together, sprite by sprite, and does not say where one ends.

use std::cmp::Reverse;

use super::names::mentions;
use super::runs::{Run, TagRange};

/// Each tag's sprite, where only one is possible.
pub fn of_tags(tags: &[TagRange<'_>], runs: &[Run<'_>], sprites: usize) -> Vec<Option<usize>> {
    // A sprite's tags are sorted by their start, and the longer first.
    let order = |tag: usize| (tags[tag].from, Reverse(tags[tag].to));
    let starts_anew = |tag: usize| tag > 0 && tag < tags.len() && order(tag) < order(tag - 1);
    if runs.len() == 1 {
        return vec![Some(0); tags.len()];
    }
    let (mut titles, mut lengths) = (vec![""; sprites], vec![0; sprites]);
    let mut known = vec![None; tags.len()];
    for run in runs {
        titles[run.sprite] = run.title;
        let frames = run.frames.as_ref().filter(|_| run.tag.is_none());
        let length = frames.and_then(|frames| frames.last()).map_or(usize::MAX, |last| last + 1);
        lengths[run.sprite] = length.max(lengths[run.sprite]);
        if let Some(tag) = run.tag {
            known[tag] = Some(run.sprite);
        }
    }
    let by_title = |tag: &TagRange<'_>| {
        let mentioned = (0..sprites).filter(|&sprite| mentions(tag.name, titles[sprite]));
        mentioned.max_by_key(|&sprite| titles[sprite].len())
    };
    // One title could be chance, but one in every name is `--tagname-format`.
    let titled = Vec::from_iter(tags.iter().map(by_title));
    if sprites > 1
        && !titled.contains(&None)
        && titled.is_sorted()
        && titled.first() != titled.last()
    {
        return titled;
    }

    // Give each tag the earliest sprite that the order allows, and then the latest.
    let fits = |tag: usize, sprite: usize| match known[tag] {
        Some(own) => own == sprite,
        None => sprites == 1 || tags[tag].to < lengths[sprite],
    };
    let mut first = 0;
    let earliest: Option<Vec<_>> = (0..tags.len())
        .map(|tag| {
            first = (first + usize::from(starts_anew(tag))..sprites)
                .find(|&sprite| fits(tag, sprite))?;
            Some(first)
        })
        .collect();
    let Some(earliest) = earliest else { return known };
    let (mut owners, mut last) = (vec![None; tags.len()], sprites - 1);
    for tag in (0..tags.len()).rev() {
        let most = last - usize::from(starts_anew(tag + 1));
        last = (earliest[tag]..=most).rfind(|&sprite| fits(tag, sprite)).unwrap_or(earliest[tag]);
        owners[tag] = (last == earliest[tag]).then_some(last);
    }
    owners
}

/// How many slices each sprite has, if the same names come round once for each.
pub fn slices_each(names: &[&str], sprites: usize) -> Option<usize> {
    let each = names.len() / sprites;
    let is_repeated =
        each * sprites == names.len() && names[each..].iter().zip(names).all(|(a, b)| a == b);
    is_repeated.then_some(each)
}
