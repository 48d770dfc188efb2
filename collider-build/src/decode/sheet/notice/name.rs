//! Reads a grid from a file's name, such as `hero_32x48.png` or GameMaker's `run_strip8.png`.

use super::{Cells, Grid};

/// Smaller numbers count something else, such as the tiles that a house covers.
const LEAST_CELL: usize = 8;
const MOST_CELLS: usize = 4096;

/// The grid that the name gives a picture of this size. `seen` is what its art shows.
pub fn grid(path: &str, size: [usize; 2], seen: Option<Grid>) -> Option<Grid> {
    let name = path.rsplit('/').next().unwrap_or(path).to_ascii_lowercase();
    // In `icon_32x32@2x.png` the numbers are no pixels.
    if name.contains('@') {
        return None;
    }
    let filling = |cell: [usize; 2]| {
        let fits = (0..2).all(|axis| cell[axis] > 0 && size[axis].is_multiple_of(cell[axis]));
        fits.then(|| [0, 1].map(|axis| Cells::filling(size[axis], cell[axis])))
    };
    if let Some(count) = name.rsplit_once("_strip").and_then(|(_, rest)| leading_number(rest)) {
        return filling([size[0].checked_div(count)?, size[1]]).filter(|[x, _]| x.count == count);
    }
    let pairs = name.match_indices('x').filter_map(|(at, _)| {
        let start = name[..at].trim_end_matches(|c: char| c.is_ascii_digit()).len();
        Some([name[start..at].parse().ok()?, leading_number(&name[at + 1..])?])
    });
    pairs.rev().find_map(|pair| match seen {
        // The numbers may be the art's own cells, with gaps between them, or its columns and rows.
        Some(grid)
            if [grid.map(|cells| cells.size), grid.map(|cells| cells.count)].contains(&pair) =>
        {
            seen
        }
        // A sheet may be named for its whole size too.
        Some(_) if pair == size => None,
        _ => filling(pair)
            .filter(|[x, y]| x.size.min(y.size) >= LEAST_CELL && x.count * y.count <= MOST_CELLS),
    })
}

fn leading_number(text: &str) -> Option<usize> {
    text.split(|c: char| !c.is_ascii_digit()).next()?.parse().ok()
}
