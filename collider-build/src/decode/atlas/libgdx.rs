//! The `.atlas` text of libGDX and Spine, in both its older and its newer form.
//!
//! A page starts with its image's name, and a blank line ends it. Any other line without a colon
//! names a region, and lines of `key: values` belong to the last name.

use std::collections::BTreeMap;
use std::iter::Peekable;

use collider_core::Direction;

use super::description::{Description, NO_FRAMES, Page, distance, fault, label, length, needs};
use super::entry::{Entry, Packing, Turn};
use crate::decode::frames::tags::Tags;
use crate::decode::limits;

pub fn parse(text: &str) -> Result<Description, String> {
    let mut lines = text
        .split_terminator('\n')
        .flat_map(|line| line.trim_end().split('\r'))
        .map(str::trim)
        .peekable();
    let (mut description, mut count) = (Description::default(), 0);
    let mut numbered = BTreeMap::<&str, Vec<(u32, u32)>>::new();
    // Fields may come before the first page.
    while lines.next_if(|line| line.is_empty() || line.contains(':')).is_some() {}
    while let Some(image) = lines.find(|line| !line.is_empty()) {
        let size = Fields::read(&mut lines).numbers("size", length).ok().flatten();
        let size =
            size.filter(|size| !size.contains(&0.0)).map(|size| size.map(|side| side as usize));
        let mut page = Page { image: Some(image.to_owned()), size, entries: Vec::new() };
        while let Some(name) = lines.next().filter(|line| !line.is_empty()) {
            let fields = Fields::read(&mut lines);
            let packing = packing(&fields).map_err(|why| fault(&label(count, Some(name)), &why))?;
            page.entries.push(Entry::new(Some(name), packing));
            if let Some(number) = fields.get("index").and_then(|index| index.parse().ok()) {
                numbered.entry(name).or_default().push((number, count as u32));
            }
            count += 1;
            limits::check_totals(count, 0)?;
        }
        description.pages.push(page);
        limits::check_totals(description.pages.len(), 0)?;
    }
    if count == 0 {
        return Err(NO_FRAMES.to_owned());
    }

    // Regions that share a name and have an index are an animation, as `findRegions` gives them.
    let mut animations = Vec::from_iter(numbered);
    animations.sort_by_key(|(_, frames)| frames[0].1);
    let mut tags = Tags::default();
    for (name, mut frames) in animations {
        frames.sort_unstable();
        tags.add(name, frames.iter().map(|&(_, frame)| frame).collect(), Direction::Forward)?;
    }
    description.summary.tags = tags.into_list();
    Ok(description)
}

fn packing(fields: &Fields<'_>) -> Result<Packing, String> {
    let turn = match fields.get("rotate").map(str::to_ascii_lowercase).as_deref() {
        None | Some("false" | "0") => Turn::None,
        Some("true" | "90") => Turn::Anticlockwise,
        Some("180") => Turn::Half,
        Some("270") => Turn::Clockwise,
        Some(_) => return Err(needs("rotate", "true, false, 90, 180 or 270")),
    };
    let (corner, size) = match fields.numbers("bounds", length)? {
        Some([x, y, width, height]) => (Some([x, y]), Some([width, height])),
        None => (fields.numbers("xy", length)?, fields.numbers("size", length)?),
    };
    let (corner, size) = corner.zip(size).ok_or("needs `bounds`, or `xy` and `size`")?;
    let (offset, source_size) = match fields.numbers("offsets", distance)? {
        Some([x, y, width, height]) => (Some([x, y]), Some([width, height])),
        None => (fields.numbers("offset", distance)?, fields.numbers("orig", length)?),
    };
    let source_size = source_size.filter(|&size| size != [0.0; 2]).unwrap_or(size);
    // The offset is from the bottom left.
    let [left, bottom] = offset.unwrap_or_default();
    Ok(Packing {
        corner,
        size,
        turn,
        offset: [left, source_size[1] - size[1] - bottom],
        source_size,
    })
}

/// The keys of a page or a region, and their values.
struct Fields<'a>(Vec<(&'a str, &'a str)>);

impl<'a> Fields<'a> {
    const KNOWN: [&'static str; 8] =
        ["bounds", "index", "offset", "offsets", "orig", "rotate", "size", "xy"];

    fn read(lines: &mut Peekable<impl Iterator<Item = &'a str>>) -> Self {
        let lines =
            std::iter::from_fn(|| lines.next_if(|line| line.contains(':'))?.split_once(':'));
        let fields = lines.map(|(key, value)| (key.trim(), value.trim()));
        Self(fields.filter(|(key, _)| Self::KNOWN.contains(key)).collect())
    }

    fn get(&self, wanted: &str) -> Option<&'a str> {
        self.0.iter().rev().find(|&&(key, _)| key == wanted).map(|&(_, value)| value)
    }

    fn numbers<const N: usize>(
        &self,
        key: &str,
        check: fn(&str, Option<f64>) -> Result<f64, String>,
    ) -> Result<Option<[f64; N]>, String> {
        let Some(values) = self.get(key) else { return Ok(None) };
        let numbers =
            values.split(',').take(N + 1).map(|value| check(key, value.trim().parse().ok()));
        let numbers: Vec<_> = numbers.collect::<Result<_, _>>()?;
        numbers.try_into().map(Some).map_err(|_| needs(key, &format!("{N} numbers")))
    }
}
