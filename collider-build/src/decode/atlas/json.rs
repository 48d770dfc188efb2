//! The JSON of Aseprite and TexturePacker: a hash or an array of frames, or Phaser's list of pages.

use std::collections::BTreeMap;

use collider_core::Direction;

use super::description::{Description, NO_FRAMES, Page, distance, fault, label, length, needs};
use super::entry::{Entry, Packing, Turn};
use super::mesh::Mesh;
use super::timeline;
use crate::decode::description::json::{self, frames};
use crate::decode::frames::tags::Tags;
use crate::decode::limits;
use crate::decode::text::json::Json;

pub fn parse(text: &str) -> Result<Description, String> {
    let root = json::parse(text)?;
    let (meta, textures) = (root.get("meta"), root.get("textures").items());
    limits::check_totals(textures.len(), 0)?;
    // For each page, the object that holds its frames and the one that names its image.
    let listed = match root.get("frames").is_null() {
        true => textures.map(|texture| (texture.clone(), texture)).collect(),
        false => vec![(root.clone(), meta.clone())],
    };
    let (mut count, mut is_split_grid) = (0, false);
    for (_, frame) in listed.iter().flat_map(|(holder, _)| frames(holder)) {
        (count, is_split_grid) = (count + 1, is_split_grid || is_grid_cell(&frame));
    }
    limits::check_totals(count, 0)?;
    if count == 0 {
        return Err(NO_FRAMES.to_owned());
    }

    let (mut description, mut index) = (Description::default(), 0);
    for (holder, about) in &listed {
        let mut entries = Vec::new();
        for (name, frame) in frames(holder) {
            let entry = entry(name.as_deref(), &frame, is_split_grid);
            entries.push(entry.map_err(|why| fault(&label(index, name.as_deref()), &why))?);
            index += 1;
        }
        let size = pair(about, "size", ["w", "h"], length).ok();
        let size = size.filter(|size| size.iter().all(|&side| side > 0.0 && side.fract() == 0.0));
        description.pages.push(Page {
            image: about.get("image").text().map(String::from),
            size: size.map(|size| size.map(|side| side as usize)),
            entries,
        });
    }
    let mut tags = Tags::default();
    timeline::add(&meta, is_split_grid, &mut description, &mut tags)?;
    add_animations(&root, &mut description, &mut tags)?;
    description.summary.tags = tags.into_list();
    Ok(description)
}

/// Aseprite's `--split-grid` gives a cell's own size as the source's, and its place on the canvas as the offset.
fn is_grid_cell(frame: &Json<'_>) -> bool {
    let (placed, source) = (frame.get("spriteSourceSize"), frame.get("sourceSize"));
    let number = |object: &Json<'_>, key| object.get(key).number().unwrap_or(0.0);
    let is_past = |at, side| number(&placed, at) >= number(&source, side).max(1.0);
    let is_whole = |side| number(&placed, side) == number(&source, side);
    (is_past("x", "w") || is_past("y", "h"))
        && is_whole("w")
        && is_whole("h")
        && frame.get("trimmed").flag() == Some(true)
}

fn entry(name: Option<&str>, frame: &Json<'_>, is_split_grid: bool) -> Result<Entry, String> {
    let mut entry = Entry::new(name, packing(frame, is_split_grid)?);
    entry.pivot = point(frame, "pivot")?.or(point(frame, "anchor")?);
    if !frame.get("duration").is_null() {
        entry.milliseconds =
            Some(length("duration", frame.get("duration").number())?.round() as u32);
    }
    entry.mesh = mesh(frame, &entry)?;
    Ok(entry)
}

fn packing(frame: &Json<'_>, is_split_grid: bool) -> Result<Packing, String> {
    let size = pair(frame, "frame", ["w", "h"], length)?;
    let corner = pair(frame, "frame", ["x", "y"], length)?;
    let turn = if flag(frame, "rotated")? == Some(true) { Turn::Clockwise } else { Turn::None };
    let mut packing = Packing::whole(corner, size, turn);
    let trimmed = flag(frame, "trimmed")?;
    if trimmed == Some(true) || !frame.get("sourceSize").is_null() {
        packing.source_size = pair(frame, "sourceSize", ["w", "h"], length)?;
    }
    if trimmed == Some(true) || !frame.get("spriteSourceSize").is_null() {
        packing.offset = pair(frame, "spriteSourceSize", ["x", "y"], distance)?;
    }
    if let Ok(content) = pair(frame, "spriteSourceSize", ["w", "h"], length) {
        drop_inner_padding(&mut packing, content);
    }
    // A cropped frame keeps its old offset but is not trimmed, so renderers draw it as it is.
    if is_split_grid || trimmed == Some(false) && !packing.fits_source() {
        return Ok(Packing::whole(packing.corner, packing.size, turn));
    }
    Ok(packing)
}

/// Aseprite counts its inner padding in `frame`, on all four sides, but not in the picture.
fn drop_inner_padding(packing: &mut Packing, content: [f64; 2]) {
    let padding = ((packing.size[0] - content[0]) / 2.0).floor();
    if padding > 0.0 && packing.size == content.map(|side| side + 2.0 * padding) {
        packing.corner = packing.corner.map(|at| at + padding);
        packing.size = content;
    }
}

/// The triangles of TexturePacker's polygon mode. `verticesUV` are in the sheet, and `vertices` in the frame.
fn mesh(frame: &Json<'_>, entry: &Entry) -> Result<Option<Mesh>, String> {
    if frame.get("triangles").items().next().is_none() {
        return Ok(None);
    }
    let is_in_sheet = frame.get("verticesUV").is_array();
    let key = if is_in_sheet { "verticesUV" } else { "vertices" };
    let vertex = |vertex: Json<'_>| {
        let mut numbers = vertex.items().map(|number| distance(key, number.number()).ok());
        let point = [numbers.next()??, numbers.next()??];
        Some(if is_in_sheet { entry.unpacked(point) } else { point })
    };
    let vertices: Option<Vec<_>> = frame.get(key).items().map(vertex).collect();
    let vertices = vertices.ok_or_else(|| needs(key, "a list of [x, y]"))?;
    let triangle = |triangle: Json<'_>| {
        let mut corners =
            triangle.items().map(|index| vertices.get(index.number()? as usize).copied());
        Some([corners.next()??, corners.next()??, corners.next()??])
    };
    let triangles: Option<Vec<_>> = frame.get("triangles").items().map(triangle).collect();
    let why = || needs("triangles", &format!("a list of three places in `{key}` each"));
    Ok(Some(Mesh(triangles.ok_or_else(why)?)))
}

/// Adds TexturePacker's lists of frame names, and warns of those that go on in another pack.
fn add_animations(
    root: &Json<'_>,
    description: &mut Description,
    tags: &mut Tags,
) -> Result<(), String> {
    let mut indices = BTreeMap::new();
    for (entry, index) in description.pages.iter().flat_map(|page| &page.entries).zip(0..) {
        if let Some(name) = &entry.name {
            indices.entry(name.as_str()).or_insert(index);
        }
    }
    let is_multi_pack = root.get("meta").get("related_multi_packs").items().next().is_some();

    limits::check_tag_steps(root.get("animations").fields().len())?;
    for (name, list) in root.get("animations").fields() {
        let find = |frame: Json<'_>| {
            let name = frame.text();
            name.as_deref()
                .and_then(|name| indices.get(name))
                .copied()
                .ok_or(name.map(String::from))
        };
        let frames: Result<Vec<u32>, _> = list.items().map(find).collect();
        match frames {
            Ok(frames) if frames.is_empty() => {}
            Ok(frames) => tags.add(&name, frames, Direction::Forward)?,
            Err(Some(frame)) if is_multi_pack => description.summary.warnings.push(format!(
                "animation \"{name}\" gets no tag, as its frame \"{frame}\" is in another pack; \
                 get its frames by name, or pack them together"
            )),
            Err(frame) => {
                let why = frame.map_or("must be a list of frame names".to_owned(), |frame| {
                    format!("plays \"{frame}\", which is not one of the frames")
                });
                return Err(fault(&format!("animation \"{name}\""), &why));
            }
        }
    }
    Ok(())
}

fn pair(
    parent: &Json<'_>,
    key: &str,
    [a, b]: [&str; 2],
    check: fn(&str, Option<f64>) -> Result<f64, String>,
) -> Result<[f64; 2], String> {
    let object = parent.get(key);
    let part = |name| check(&format!("{key}.{name}"), object.get(name).number());
    Ok([part(a)?, part(b)?])
}

fn point(parent: &Json<'_>, key: &str) -> Result<Option<[f64; 2]>, String> {
    let point = parent.get(key);
    match (point.get("x").number(), point.get("y").number()) {
        (Some(x), Some(y)) => Ok(Some([x, y])),
        _ if point.is_null() => Ok(None),
        _ => Err(needs(key, "an object with numbers x and y")),
    }
}

fn flag(parent: &Json<'_>, key: &str) -> Result<Option<bool>, String> {
    match parent.get(key) {
        value if value.is_null() || value.flag().is_some() => Ok(value.flag()),
        _ => Err(needs(key, "true or false")),
    }
}
