//! The XML of Starling and Sparrow, which Kenney's packs use too.

use std::borrow::Cow;

use roxmltree::{Document, Node};

use super::description::{Description, NO_FRAMES, Page, distance, fault, label, length, needs};
use super::entry::{Entry, Packing, Turn};
use crate::decode::frames::slices::fractions;
use crate::decode::limits;
use crate::decode::text::xml::{self, Fault, MAX_DEPTH, MAX_NODES};

pub fn parse(text: &str) -> Result<Description, String> {
    let text = without_late_declaration(text);
    let document = document(&text)?;
    let root = document.root_element();
    let mut entries: Vec<Entry> = Vec::new();
    let mut last_pivot = None;
    for node in root.children().filter(|node| node.has_tag_name("SubTexture")) {
        let name = node.attribute("name");
        let in_frame = |why: String| fault(&label(entries.len(), name), &why);
        let mut entry = Entry::new(name, packing(node).map_err(in_frame)?);
        // Adobe Animate writes a pivot only where it changes within a symbol's numbered frames.
        let symbol = name.map(|name| name.trim_end_matches(|c: char| c.is_ascii_digit()));
        let own = pivot(node).map_err(in_frame)?.map(|pivot| (symbol, pivot));
        last_pivot = own.or(last_pivot.filter(|&(last, _)| last == symbol));
        entry.pivot = last_pivot.map(|(_, pivot)| fractions(pivot, entry.source_size));
        entries.push(entry);
        limits::check_totals(entries.len(), 0)?;
    }
    if entries.is_empty() {
        let other = "has no <SubTexture>; export the atlas for Starling or as JSON, \
                     or leave it out with `exclude`";
        return Err(if root.first_element_child().is_some() { other } else { NO_FRAMES }.to_owned());
    }
    let image = root.attribute("imagePath").map(str::to_owned);
    Ok(Description { pages: vec![Page { image, size: None, entries }], ..Description::default() })
}

/// XML allows nothing before its declaration, but Free Texture Packer puts a comment there.
fn without_late_declaration(text: &str) -> Cow<'_, str> {
    let split = text.split_once("<?xml ").filter(|(before, _)| !before.is_empty());
    match split.and_then(|(before, rest)| Some((before, rest.split_once("?>")?.1))) {
        Some((before, after)) => [before, after].concat().into(),
        None => text.into(),
    }
}

fn document(text: &str) -> Result<Document<'_>, String> {
    xml::parse(text).map_err(|fault| match fault {
        Fault::TooLarge => {
            format!("is over the limit of {MAX_NODES} tags and attributes; split the atlas")
        }
        Fault::TooDeep => {
            format!("nests over {MAX_DEPTH} elements; end each <SubTexture> with `/>`")
        }
        Fault::Invalid(error) => {
            format!("is cut off or not valid XML ({error}); restore it or export the atlas again")
        }
    })
}

fn packing(node: Node<'_, '_>) -> Result<Packing, String> {
    let turn = match node.attribute("rotated").map(str::to_ascii_lowercase).as_deref() {
        None | Some("false" | "0") => Turn::None,
        Some("true" | "1") => Turn::Clockwise,
        Some(_) => return Err(needs("rotated", "true or false")),
    };
    let given = |key| length(key, number(node, key)?);
    // Sparrow 1 has the short names. Unlike in JSON, this is the size of the rectangle in the sheet.
    let side = |key, short| {
        given(if node.has_attribute(key) || !node.has_attribute(short) { key } else { short })
    };
    let size = turn.size([side("width", "w")?, side("height", "h")?]);
    let mut packing = Packing::whole([given("x")?, given("y")?], size, turn);
    // Starling takes a frame of no size to mean that nothing was trimmed.
    let is_given = |key| number(node, key).map(|side| side.is_some_and(|side| side != 0.0));
    if is_given("frameWidth")? || is_given("frameHeight")? {
        // The file says where the frame lies from the packed pixels, which is the other way round.
        let offset = |key| distance(key, Some(-number(node, key)?.unwrap_or(0.0)));
        packing.source_size = [given("frameWidth")?, given("frameHeight")?];
        packing.offset = [offset("frameX")?, offset("frameY")?];
    }
    Ok(packing)
}

/// In pixels from the top left of the untrimmed frame.
fn pivot(node: Node<'_, '_>) -> Result<Option<[f64; 2]>, String> {
    let (x, y) = (number(node, "pivotX")?, number(node, "pivotY")?);
    Ok(x.or(y).map(|_| [x.unwrap_or(0.0), y.unwrap_or(0.0)]))
}

fn number(node: Node<'_, '_>, key: &str) -> Result<Option<f64>, String> {
    let Some(text) = node.attribute(key) else { return Ok(None) };
    match text.trim().parse::<f64>() {
        Ok(number) if number.is_finite() => Ok(Some(number)),
        _ => Err(format!("needs `{key}` to be a number, not \"{text}\"")),
    }
}
