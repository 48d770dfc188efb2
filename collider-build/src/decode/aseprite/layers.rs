//! The tree of layers, and which of them are drawn.

use super::damaged;
use super::fields::Fields;

const VISIBLE: u16 = 1;
const BACKGROUND: u16 = 8;
/// Art to trace over, which Aseprite never exports.
const REFERENCE: u16 = 64;

/// The file's flags for whether these opacities were saved.
const LAYERS_HAVE_OPACITY: u32 = 1;
const GROUPS_HAVE_OPACITY: u32 = 2;

const MAX_DEPTH: u16 = 64;

pub struct Layer {
    name: String,
    /// Always an earlier layer.
    parent: Option<usize>,
    depth: u16,
    is_shown: bool,
    opacity: u8,
    is_background: bool,
    pub blend_mode: u16,
    pub tileset: Option<u32>,
}

impl Layer {
    pub fn parse(mut chunk: Fields<'_>, file_flags: u32, earlier: &[Self]) -> Result<Self, String> {
        let (flags, kind, depth) = (chunk.word()?, chunk.word()?, chunk.word()?);
        let (blend_mode, opacity) = (chunk.skip(4)?.word()?, chunk.byte()?);
        let name = chunk.skip(3)?.string()?;
        let (is_group, is_tilemap) = (kind == 1, kind == 2);
        if depth > MAX_DEPTH {
            return Err(format!(
                "layer {name:?} is over {MAX_DEPTH} groups deep; flatten some groups"
            ));
        }
        let mut above =
            std::iter::successors(earlier.len().checked_sub(1), |&at| earlier[at].parent);
        let parent = above.find(|&at| earlier[at].depth < depth);
        if parent.is_none() && depth > 0 {
            return Err(damaged(format!("layer {name:?} is in a group that does not exist")));
        }
        let is_background = flags & BACKGROUND != 0;
        let saved = if is_group { GROUPS_HAVE_OPACITY } else { LAYERS_HAVE_OPACITY };
        Ok(Self {
            name,
            parent,
            depth,
            is_shown: flags & (VISIBLE | REFERENCE) == VISIBLE,
            opacity: if file_flags & saved == 0 || is_background { 255 } else { opacity },
            is_background,
            blend_mode,
            tileset: is_tilemap.then(|| chunk.dword()).transpose()?,
        })
    }

    /// The flags of a visible layer that is drawn like this one.
    pub fn plain_flags(&self) -> u16 {
        if self.is_background { VISIBLE | BACKGROUND } else { VISIBLE }
    }
}

/// The opacity that each layer is drawn with, which is 0 for those left out.
///
/// A chosen layer is drawn in full: an artist fades a hitbox only to see the art beneath.
pub fn opacities(layers: &[Layer], chosen: Option<&str>) -> Result<Vec<u8>, String> {
    let chosen = chosen.map(|name| find(layers, name)).transpose()?;
    let of_root = if chosen.is_some() { 0 } else { 255 };
    let mut opacities: Vec<u8> = Vec::new();
    for (index, layer) in layers.iter().enumerate() {
        let inherited = u32::from(layer.parent.map_or(of_root, |parent| opacities[parent]));
        opacities.push(match layer.is_shown {
            _ if chosen == Some(index) => 255,
            true => ((inherited * u32::from(layer.opacity) + 127) / 255) as u8,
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
            "has no layer {wanted:?}; set `layer` to one of {}",
            list(layers, &Vec::from_iter(all()))
        )),
        _ => Err(format!(
            "has {} layers called {wanted:?}: {}; give `layer` the whole path of one, or rename it",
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
    let paths = indices.iter().take(MOST).map(|&index| format!("{:?}", path(layers, index)));
    let more = (indices.len() > MOST).then(|| format!("{} more", indices.len() - MOST));
    Vec::from_iter(paths.chain(more)).join(", ")
}
