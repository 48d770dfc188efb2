//! The cells of one layer.

use alloc::{collections::BTreeMap, vec::Vec};

use crate::level::tiling::Tiling;

/// How many keys are remembered beside the map. A prime, so that the flips in a key's top bits count.
const RECENT: usize = 251;

/// The cells of one layer. Each holds a key, such as a tile's number with its flips, or 0 if it is empty.
#[derive(Clone, Debug)]
pub struct Grid {
    tiling: Tiling,
    pub(crate) strips: Vec<Strip>,
    /// For each cell of each strip, 0 if it is empty, or else one more than its key's index in `keys`.
    pub(crate) numbers: Vec<u32>,
    keys: Vec<u32>,
    number_of_key: BTreeMap<u32, u32>,
}

/// Cells side by side in one row. The first and the last are not empty.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Strip {
    pub row: i32,
    pub column: i32,
    pub start: usize,
    pub len: usize,
}

impl Strip {
    /// The column and row of one of its cells.
    pub(super) fn cell(&self, along: usize) -> [i32; 2] {
        [self.column.saturating_add(along as i32), self.row]
    }
}

impl Grid {
    /// An empty grid of rectangles. `corner` is the top left of cell (0, 0), and `cell` is a cell's size.
    #[must_use]
    pub fn new(corner: [f64; 2], cell: [f64; 2]) -> Self {
        Self::of(Tiling::orthogonal(corner, cell))
    }

    /// An empty grid in any orientation.
    #[must_use]
    pub fn of(tiling: Tiling) -> Self {
        let (strips, numbers, keys, number_of_key) = Default::default();
        Self { tiling, strips, numbers, keys, number_of_key }
    }

    /// Where its cells lie.
    #[must_use]
    pub fn tiling(&self) -> Tiling {
        self.tiling
    }

    /// Adds a rectangle of cells, row by row, whose top left is at `column` and `row`.
    pub fn add(&mut self, column: i32, row: i32, columns: usize, keys: &[u32]) {
        // In an unoptimised build a search of the map costs twenty times as much as a look here.
        let mut recent = [(0, 0); RECENT];
        for (down, mut keys) in keys.chunks(columns.max(1)).enumerate() {
            let mut column = column;
            while let [0, rest @ ..] = keys {
                (keys, column) = (rest, column.saturating_add(1));
            }
            while let [rest @ .., 0] = keys {
                keys = rest;
            }
            if keys.is_empty() {
                continue;
            }
            let (row, start) = (row.saturating_add(down as i32), self.numbers.len());
            self.strips.push(Strip { row, column, start, len: keys.len() });
            self.numbers.extend_from_slice(keys);
            let mut rest = &mut self.numbers[start..];
            while let [cell, others @ ..] = rest {
                if *cell != 0 {
                    let known = &mut recent[*cell as usize % RECENT];
                    if known.0 != *cell {
                        let number = self.number_of_key.entry(*cell).or_insert_with(|| {
                            self.keys.push(*cell);
                            self.keys.len() as u32
                        });
                        *known = (*cell, *number);
                    }
                    *cell = known.1;
                }
                rest = others;
            }
        }
    }

    /// The distinct keys but 0, in the order that they were met.
    #[must_use]
    pub fn keys(&self) -> &[u32] {
        &self.keys
    }

    /// The column and row, and the key, of each cell that is not empty.
    pub fn cells(&self) -> impl Iterator<Item = ([i32; 2], u32)> {
        self.strips.iter().flat_map(move |strip| {
            let numbers =
                self.numbers_of(strip).iter().enumerate().filter(|&(_, &number)| number != 0);
            numbers.map(move |(along, &number)| (strip.cell(along), self.keys[number as usize - 1]))
        })
    }

    pub(crate) fn numbers_of(&self, strip: &Strip) -> &[u32] {
        &self.numbers[strip.start..strip.start + strip.len]
    }
}
