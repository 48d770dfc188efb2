//! The tree of layers, and which of them are drawn.

use super::damaged;
use super::fields::Fields;

const VISIBLE: u16 = 1;
const BACKGROUND: u16 = 8;
/// Art to trace over, which Aseprite never exports.
const REFERENCE: u16 = 64;

/// The file's flag for whether opacities were saved.
const LAYERS_HAVE_OPACITY: u32 = 1;

const MAX_DEPTH: u16 = 64;

pub struct Layer {
    name: String,
    /// Always an earlier layer.
    parent: Option<usize>,
    depth: u16,
    is_shown: bool,
    opacity: u8,
    /// In an indexed sprite, it has no clear colour.
    pub is_background: bool,
    pub blend_mode: u16,
    pub tileset: Option<u32>,
}

impl Layer {
    /// An indexed sprite is exported by copying indices, so nothing in it is faded or blended.
    pub fn parse(
        mut chunk: Fields<'_>,
        file_flags: u32,
        is_indexed: bool,
        earlier: &[Self],
    ) -> Result<Self, String> {
        let (flags, kind, depth) = (chunk.word()?, chunk.word()?, chunk.word()?);
        let (blend_mode, opacity) = (chunk.skip(4)?.word()?, chunk.byte()?);
        let name = chunk.skip(3)?.string()?;
        let (is_group, is_tilemap) = (kind == 1, kind == 2);
        if depth > MAX_DEPTH {
            return Err(format!(
                "layer \"{name}\" is over {MAX_DEPTH} groups deep; flatten some groups"
            ));
        }
        let mut above =
            std::iter::successors(earlier.len().checked_sub(1), |&at| earlier[at].parent);
        let parent = above.find(|&at| earlier[at].depth < depth);
        if parent.is_none() && depth > 0 {
            return Err(damaged(format!("layer \"{name}\" is in a group that does not exist")));
        }
        let is_background = flags & BACKGROUND != 0;
        // An export never applies a group's opacity.
        let fades =
            file_flags & LAYERS_HAVE_OPACITY != 0 && !(is_group || is_background || is_indexed);
        Ok(Self {
            name,
            parent,
            depth,
            is_shown: flags & (VISIBLE | REFERENCE) == VISIBLE,
            opacity: if fades { opacity } else { 255 },
            is_background,
            blend_mode: if is_indexed { 0 } else { blend_mode },
            tileset: is_tilemap.then(|| chunk.dword()).transpose()?,
        })
    }
}

/// The opacity that each layer is drawn with, which is 0 for those left out.
///
/// A chosen layer is drawn in full: an artist fades a hitbox only to see the art beneath.
pub fn opacities(layers: &[Layer], chosen: Option<&str>) -> Result<Vec<u8>, String> {
    let chosen = chosen.map(|name| find(layers, name)).transpose()?;
    let (mut are_drawn, mut opacities) = (Vec::<bool>::new(), Vec::new());
    for (index, layer) in layers.iter().enumerate() {
        let is_chosen = chosen == Some(index);
        let is_within = layer.parent.map_or(chosen.is_none(), |parent| are_drawn[parent]);
        are_drawn.push(is_chosen || is_within && layer.is_shown);
        opacities.push(match are_drawn[index] {
            true if is_chosen => 255,
            true => layer.opacity,
            false => 0,
        });
    }
    Ok(opacities)
}

/// Finds a layer by its path through the groups, or else by its name alone.
fn find(layers: &[Layer], wanted: &str) -> Result<usize, String> {
    let all = || 0..layers.len();
    let ends_path = |&index: &usize| wanted.ends_with(&layers[index].name);
    let mut found: Vec<_> =
        all().filter(ends_path).filter(|&at| path(layers, at) == wanted).collect();
    if found.is_empty() {
        found = all().filter(|&index| layers[index].name == wanted).collect();
    }
    match found[..] {
        [only] => Ok(only),
        [] => Err(format!(
            "has no layer \"{wanted}\"; set `layer` to one of {}",
            list(layers, &Vec::from_iter(all()))
        )),
        _ => Err(format!(
            "has {} layers called \"{wanted}\": {}; give `layer` the whole path of one, or rename it",
            found.len(),
            list(layers, &found)
        )),
    }
}

fn path(layers: &[Layer], index: usize) -> String {
    let Layer { name, parent, .. } = &layers[index];
    parent.map_or_else(|| name.clone(), |parent| format!("{}/{name}", path(layers, parent)))
}

fn list(layers: &[Layer], indices: &[usize]) -> String {
    const MOST: usize = 100;
    let paths = indices.iter().take(MOST).map(|&index| format!("\"{}\"", path(layers, index)));
    let more = (indices.len() > MOST).then(|| format!("{} more", indices.len() - MOST));
    Vec::from_iter(paths.chain(more)).join(", ")
}
