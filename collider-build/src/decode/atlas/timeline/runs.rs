//! Works out from their names which frame of which sprite each of a sheet's entries is.
//!
//! Aseprite writes one run of entries for each sprite, or for each of its layers or tags. The numbers
//! in a run's names start at 0, and skip the frames that `--ignore-empty` left out.

use std::collections::BTreeMap;
use std::ops::Range;

use super::names::{Name, mentions};

/// A tag, over frames of its sprite's timeline.
pub struct TagRange<'a> {
    pub name: &'a str,
    pub from: usize,
    pub to: usize,
}

/// Entries that follow each other on one sprite's timeline.
pub struct Run<'a> {
    pub entries: Range<usize>,
    /// Sprites are counted in the order of the sheet.
    pub sprite: usize,
    /// What the sprite is called.
    pub title: &'a str,
    /// The tag that the run was exported for.
    pub tag: Option<usize>,
    /// Each entry's frame on the timeline, if the names tell.
    pub frames: Option<Vec<usize>>,
}

impl Run<'_> {
    pub fn whole(count: usize, is_known: bool) -> Self {
        Self {
            entries: 0..count,
            sprite: 0,
            title: "",
            tag: None,
            frames: is_known.then(|| (0..count).collect()),
        }
    }
}

/// Whether the sheet is one whole timeline: it has room for every tag, and each name ends in its
/// entry's place on the sheet or in a tag, counted from 0 or from 1.
pub fn is_one_timeline(names: &[Name<'_>], tags: &[TagRange<'_>]) -> bool {
    let mut ends = BTreeMap::new();
    for tag in tags {
        ends.entry(tag.from).and_modify(|to| *to = tag.to.max(*to)).or_insert(tag.to);
    }
    let first = names[0];
    let is_in_place = |base: usize, index: usize, name: Name<'_>| {
        // Some of the digits may end a tag's name.
        let digits = &name.digits[name.digits.len().saturating_sub(6)..];
        let endings = if name.standard.is_some() { 1 } else { digits.len() };
        (0..endings).any(|skip| {
            let start =
                digits[skip..].parse().ok().and_then(|number| (index + base).checked_sub(number));
            start.is_some_and(|start| {
                start == 0 || ends.get(&start).is_some_and(|&to| start <= index && index <= to)
            })
        })
    };
    let fits = |base, (index, &name): (usize, &Name<'_>)| match name.digits {
        "" => name.standard.is_none() || name.stem == first.stem || name.tag().is_some(),
        _ => is_in_place(base, index, name),
    };
    let is_in_its_tag = |(index, name): (usize, &Name<'_>)| {
        let holds = |label, tag: &TagRange<'_>| {
            (tag.from..=tag.to).contains(&index) && mentions(tag.name, label)
        };
        name.tag().is_none_or(|label| tags.iter().any(|tag| holds(label, tag)))
    };
    let are_alike = names.iter().all(|name| (name.stem, name.digits) == (first.stem, first.digits));
    // A default name with a 1 may as well follow an empty frame.
    let bases = if first.standard.is_some() { 0..1 } else { 0..2 };
    let counts_up =
        bases.into_iter().any(|base| names.iter().enumerate().all(|named| fits(base, named)));
    tags.iter().all(|tag| tag.to < names.len())
        && (counts_up || are_alike && first.standard.is_none())
        && names.iter().enumerate().all(is_in_its_tag)
}

/// Splits a sheet that is not one whole timeline.
pub fn split<'a>(names: &[Name<'a>], tags: &[TagRange<'_>]) -> Vec<Run<'a>> {
    let goes_on = |a: &Name<'_>, b: &Name<'_>| {
        a.stem == b.stem && (a.number() < b.number() || a.digits.is_empty())
    };
    let groups = Vec::from_iter(names.chunk_by(goes_on));
    let mut uses = BTreeMap::<&str, usize>::new();
    groups.iter().for_each(|group| *uses.entry(group[0].stem).or_default() += 1);

    let (mut runs, mut sprites, mut start) = (Vec::new(), BTreeMap::new(), 0);
    // For each list of tags that share a name, the sprites that have a run for one of them.
    let mut sharers = BTreeMap::<Vec<usize>, Vec<usize>>::new();
    let mut candidates = Vec::new();
    for group in &groups {
        let name = group[0];
        let named = named_tags(name, tags);
        let untagged = named.first().and_then(|&tag| name.stem.split(tags[tag].name).next());
        let title = name.standard.map_or(untagged.unwrap_or(name.stem), |standard| standard.title);
        let next = sprites.len();
        let sprite = *sprites.entry(title).or_insert(next);
        let sharers = sharers.entry(named.clone()).or_default();
        sharers.extend((sharers.last() != Some(&sprite)).then_some(sprite));
        candidates.push((sharers.len() - 1, named));
        runs.push(Run {
            entries: start..start + group.len(),
            sprite,
            title,
            tag: None,
            frames: None,
        });
        start += group.len();
    }
    for ((run, group), (rank, named)) in runs.iter_mut().zip(groups).zip(candidates) {
        // Sprites and their tags are listed in the same order.
        run.tag = named.get(rank).copied().filter(|_| sharers[&named].len() == named.len());
        run.frames = match run.tag {
            _ if uses[group[0].stem] > 1 => None,
            Some(tag) => frames_in_tag(group, &tags[tag]),
            None if named.is_empty() && group[0].tag().is_none() => frames_by_number(group),
            None => None,
        };
    }
    runs
}

/// The tags that a name could stand for.
fn named_tags(name: Name<'_>, tags: &[TagRange<'_>]) -> Vec<usize> {
    let all = |fits: &dyn Fn(&str) -> bool| {
        Vec::from_iter((0..tags.len()).filter(|&tag| fits(tags[tag].name)))
    };
    let Some(standard) = name.standard else {
        let mentioned = tags.iter().map(|tag| tag.name).filter(|tag| mentions(name.stem, tag));
        let longest = mentioned.max_by_key(|tag| tag.len());
        return all(&|tag| Some(tag) == longest);
    };
    let Some(label) = standard.tag else { return Vec::new() };
    match all(&|tag| tag == label) {
        // `--tagname-format` can add the title.
        same if same.is_empty() => all(&|tag| {
            mentions(tag, standard.title) && tag.ends_with(label) && mentions(tag, label)
        }),
        same => same,
    }
}

fn frames_in_tag(names: &[Name<'_>], tag: &TagRange<'_>) -> Option<Vec<usize>> {
    if names.len() == tag.to - tag.from + 1 {
        return Some((tag.from..=tag.to).collect());
    }
    let frame = |name: &Name<'_>| name.standard.and(name.number()).map(|number| tag.from + number);
    names.iter().map(|name| frame(name).filter(|&frame| frame <= tag.to)).collect()
}

fn frames_by_number(names: &[Name<'_>]) -> Option<Vec<usize>> {
    let is_standard = names[0].standard.is_some();
    if is_standard && names.len() == 1 && names[0].digits.is_empty() {
        return Some(vec![0]);
    }
    let numbers: Vec<_> = names.iter().map(|name| name.number()).collect::<Option<_>>()?;
    if is_standard || numbers[0] == 0 {
        return Some(numbers);
    }
    numbers.iter().copied().eq(1..=numbers.len()).then(|| (0..numbers.len()).collect())
}
