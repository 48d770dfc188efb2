//! The ways in which one side of a picture could be divided into cells.

use super::Cells;
use super::profile::Place;

/// In pixels. Smaller cells are a pattern, not frames, and so are small ones by the dozen.
const LEAST_CELL: usize = 4;
const SMALL_CELL: usize = 8;
const MOST_SMALL_CELLS: usize = 12;
/// In pixels. It bounds the search, and no gap is tried that is wider than its cells.
const MOST_SPACING: usize = 64;

/// The whole side as one cell, cells that touch, and cells between gutters that the art shows.
pub fn divisions(places: &[Place]) -> Vec<Cells> {
    let length = places.len();
    let mut found = vec![Cells::filling(length, length)];
    found.extend(filling(length, 0, 0));
    // Tools that extrude tiles copy each one's edge a pixel outwards.
    found.extend(filling(length, 1, 2).filter(|&cells| is_extruded(places, cells)));
    let mut gaps = places.split(|place| place.solid > 0);
    // Those at the ends lie beside the art, not within it.
    _ = (gaps.next(), gaps.next_back());
    let widest_gap = gaps.map(<[_]>::len).max().unwrap_or(0);
    for spacing in 1..=widest_gap.min(MOST_SPACING) {
        // A margin of half the spacing is the same as larger cells, so the one other that is common equals it.
        for margin in [0, spacing] {
            found.extend(
                filling(length, margin, spacing).filter(|&cells| has_gutters(places, cells)),
            );
        }
    }
    found
}

/// Two or more cells that reach from one margin to the other.
fn filling(length: usize, margin: usize, spacing: usize) -> impl Iterator<Item = Cells> {
    let room = (length + spacing).saturating_sub(2 * margin);
    let counts = (2..=room / (spacing + spacing.max(LEAST_CELL)))
        .filter(move |&count| room.is_multiple_of(count));
    let cells =
        counts.map(move |count| Cells { size: room / count - spacing, count, margin, spacing });
    cells.filter(|cells| cells.size >= SMALL_CELL || cells.count <= MOST_SMALL_CELLS)
}

fn is_extruded(places: &[Place], cells: Cells) -> bool {
    let copies = |at: usize| places[at].changed == 0;
    cells.size.is_multiple_of(8)
        && cells.starts().all(|start| copies(start) && copies(start + cells.size))
        // Enlarged pixels repeat at every edge, and inside the cells too.
        && [1, 2].iter().all(|inside| cells.starts().any(|start| !copies(start + inside)))
}

fn has_gutters(places: &[Place], cells: Cells) -> bool {
    let is_clear = |gutter: &[Place]| gutter.iter().all(|place| place.solid == 0);
    let after =
        |start: usize| start + cells.size..(start + cells.size + cells.spacing).min(places.len());
    // Art reaches both sides of the cells, or the gutters could as well be part of them.
    let is_reached = |side: usize| cells.starts().any(|start| places[start + side].solid > 0);
    is_clear(&places[..cells.margin])
        && cells.starts().all(|start| is_clear(&places[after(start)]))
        && is_reached(0)
        && is_reached(cells.size - 1)
}
