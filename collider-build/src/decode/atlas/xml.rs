//! The XML of Starling and Sparrow, which Kenney's packs use too.

use roxmltree::{Document, Node};

use super::{Atlas, Entry, NO_FRAMES, Page, WHOLE, fault, label, whole};
use crate::decode::frame::Summary;
use crate::decode::slices::fractions;
use crate::decode::xml::{self, Fault, MAX_DEPTH};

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
    xml::parse(text).map_err(|fault| match fault {
        Fault::TooDeep => {
            format!("nests over {MAX_DEPTH} elements; end each <SubTexture> with `/>`")
        }
        Fault::Invalid(error) => {
            format!("is cut off or not valid XML ({error}); restore it or export the atlas again")
        }
    })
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
