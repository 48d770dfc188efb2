//! The XML of Starling and Sparrow, which Kenney's packs use too.

use roxmltree::{Document, Node, ParsingOptions};

use super::{Atlas, Entry, NO_FRAMES, Page, WHOLE, fault, label, whole};
use crate::decode::frame::Summary;
use crate::decode::slices::fractions;

const MAX_DEPTH: usize = 32;

pub(super) fn parse(text: &str) -> Result<Atlas, String> {
    let document = document(text.trim_start())?;
    let root = document.root_element();
    let mut entries: Vec<Entry> = Vec::new();
    let mut last_pivot = None;
    for node in root.children().filter(|node| node.has_tag_name("SubTexture")) {
        let name = node.attribute("name");
        let in_frame = |why: String| fault(&label(entries.len(), name), &why);
        let mut entry = entry(node).map_err(in_frame)?;
        // Adobe Animate writes a pivot only where it changes within a symbol's numbered frames.
        let symbol = name.map(|name| name.trim_end_matches(|c: char| c.is_ascii_digit()));
        let own = pivot(node).map_err(in_frame)?.map(|pivot| (symbol, pivot));
        last_pivot = own.or(last_pivot.filter(|&(last, _)| last == symbol));
        entry.pivot = last_pivot.map(|(_, pivot)| fractions(pivot, entry.source_size));
        entries.push(entry);
    }
    if entries.is_empty() {
        let other = "has no <SubTexture>; export the atlas for Starling or as JSON, \
                     or leave it out with `exclude`";
        return Err(if root.first_element_child().is_some() { other } else { NO_FRAMES }.to_owned());
    }
    let image = root.attribute("imagePath").map(str::to_owned);
    Ok(Atlas { pages: vec![Page { image, size: None, entries }], summary: Summary::default() })
}

fn document(text: &str) -> Result<Document<'_>, String> {
    // The parser recurses into each element, so it could overflow the stack.
    if depth(text) > MAX_DEPTH {
        return Err(format!("nests over {MAX_DEPTH} elements; end each <SubTexture> with `/>`"));
    }
    // A document type is harmless unless it declares entities, which can swell without bound.
    let options = ParsingOptions { allow_dtd: !text.contains("<!ENTITY"), ..Default::default() };
    Document::parse_with_options(text, options).map_err(|error| {
        format!("is cut off or not valid XML ({error}); restore it or export the atlas again")
    })
}

/// The most elements that are open at once.
fn depth(text: &str) -> usize {
    let (mut depth, mut most) = (0_usize, 0);
    for tag in text.split('<').skip(1).filter(|tag| !tag.starts_with(['?', '!'])) {
        if tag.starts_with('/') {
            depth = depth.saturating_sub(1);
        } else if !tag.rsplit_once('>').is_some_and(|(tag, _)| tag.ends_with('/')) {
            depth += 1;
            most = most.max(depth);
        }
    }
    most
}

fn entry(node: Node<'_, '_>) -> Result<Entry, String> {
    let rotated = match node.attribute("rotated").map(str::to_ascii_lowercase).as_deref() {
        None | Some("false" | "0") => false,
        Some("true" | "1") => true,
        Some(_) => return Err("needs `rotated` to be true or false".to_owned()),
    };
    // Unlike in JSON, width and height are those of the rectangle in the sheet.
    let [width, height] = [count(node, "width")?, count(node, "height")?];
    let size = if rotated { [height, width] } else { [width, height] };
    let mut entry = Entry {
        name: node.attribute("name").map(str::to_owned),
        corner: [count(node, "x")?, count(node, "y")?],
        size,
        rotated,
        offset: [0, 0],
        source_size: size,
        milliseconds: None,
        pivot: None,
    };
    // Starling takes a frame of no size to mean that nothing was trimmed.
    let is_given = |key| number(node, key).map(|side| side.is_some_and(|side| side != 0.0));
    if is_given("frameWidth")? || is_given("frameHeight")? {
        entry.source_size = [count(node, "frameWidth")?, count(node, "frameHeight")?];
        entry.offset = [offset(node, "frameX")?, offset(node, "frameY")?];
    }
    Ok(entry)
}

/// In pixels from the top left of the untrimmed frame.
fn pivot(node: Node<'_, '_>) -> Result<Option<[f64; 2]>, String> {
    let (x, y) = (number(node, "pivotX")?, number(node, "pivotY")?);
    Ok(x.or(y).map(|_| [x.unwrap_or(0.0), y.unwrap_or(0.0)]))
}

/// The file says where the frame lies from the packed pixels; this is the other way round.
fn offset(node: Node<'_, '_>, key: &str) -> Result<usize, String> {
    let offset = whole(-number(node, key)?.unwrap_or(0.0));
    offset.ok_or_else(|| format!("needs `{key}` to be a whole number, 0 or less"))
}

fn count(node: Node<'_, '_>, key: &str) -> Result<usize, String> {
    number(node, key)?.and_then(whole).ok_or_else(|| format!("needs `{key}` to be {WHOLE}"))
}

fn number(node: Node<'_, '_>, key: &str) -> Result<Option<f64>, String> {
    let Some(text) = node.attribute(key) else { return Ok(None) };
    match text.trim().parse::<f64>() {
        Ok(number) if number.is_finite() => Ok(Some(number)),
        _ => Err(format!("needs `{key}` to be a number, not {text:?}")),
    }
}
