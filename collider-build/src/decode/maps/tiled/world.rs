//! A `.world` file, which places maps side by side: by a list, or by the numbers in their names.

use std::collections::BTreeSet;

use regex_lite::Regex;

use super::super::files::Files;
use super::super::links::named_by;
use super::super::node::{Node, Result};
use super::super::recognise::{Kind, TILED_EXTENSIONS};
use crate::paths;

/// One map of a world.
pub struct Placed<'a> {
    /// The entry or pattern that names it.
    pub link: Node<'a>,
    pub path: String,
    /// Where its (0, 0) lies.
    pub corner: [f64; 2],
}

/// The listed maps, and then those of each pattern in the order of their names.
pub fn maps<'a>(world: &Node<'a>, files: &mut Files<'_>) -> Result<Vec<Placed<'a>>> {
    if !world.has("maps") && !world.has("patterns") {
        return Err(world.fault("holds no Tiled world, which has `maps` or `patterns`; name a map, or save the world again in Tiled"));
    }
    let mut maps = Vec::new();
    for link in world.list("maps", &[])? {
        let source = link.text("fileName").ok_or_else(|| link.lacks("fileName"))?;
        let path = files.on_disk(&named_by(world.path(), &source));
        maps.push(Placed { path, corner: link.pair(["x", "y"])?, link });
    }
    for pattern in world.list("patterns", &[])? {
        maps.extend(by_pattern(&pattern, files)?);
    }
    // A map may stand in two places, but twice in one it would only collide twice.
    let mut seen = BTreeSet::new();
    maps.retain(|map| seen.insert((map.path.clone(), map.corner.map(|at| at as i64))));
    Ok(maps)
}

fn by_pattern<'a>(pattern: &Node<'a>, files: &mut Files<'_>) -> Result<Vec<Placed<'a>>> {
    let refuse =
        |why: String| pattern.fault(format!("{why}; correct the pattern in the world's file"));
    let source = pattern.name("regexp");
    let regex = Regex::new(&source)
        .map_err(|error| refuse(format!("`{source}` cannot be read ({error})")))?;
    if regex.captures_len() != 3 {
        return Err(refuse(format!("`{source}` must have two groups, for x and for y")));
    }
    let multiplier = |key| match pattern.number(key)?.unwrap_or(1.0) {
        0.0 => Err(refuse(format!("`{key}` cannot be 0"))),
        multiplier => Ok(multiplier),
    };
    let multipliers = [multiplier("multiplierX")?, multiplier("multiplierY")?];
    let offset = pattern.pair(["offsetX", "offsetY"])?;

    let folder = paths::split(pattern.path()).0;
    let mut candidates = TILED_EXTENSIONS.map(|extension| files.list(folder, extension)).concat();
    candidates.sort();
    let place = |path: String| {
        let groups = regex.captures(paths::split(&path).1)?;
        let corner = [0, 1].map(|axis| {
            let index: Option<i32> =
                groups.get(axis + 1).and_then(|group| group.as_str().parse().ok());
            f64::from(index.unwrap_or(0)) * multipliers[axis] + offset[axis]
        });
        // A pattern need not reach to the end of a name, so it may fit what was baked from a map.
        (Kind::of_file(files.base(), &path) == Some(Kind::TiledMap)).then(|| Placed {
            link: pattern.clone(),
            path,
            corner,
        })
    };
    Ok(candidates.into_iter().filter_map(place).collect())
}
