//! How the frames of an Aseprite file lie on a sheet that was exported from it with no description.

use collider_core::generate::Image;

use crate::decode::frames::reel::Reel;
use crate::decode::frames::timeline::Timeline;
use crate::decode::limits::MAX_FRAMES;
use crate::decode::sheet::grid::Cell;

/// The cells of a sheet, and which frame each holds.
pub struct Arrangement {
    /// The export's pixels for one of the canvas, along a side.
    pub scale: usize,
    /// Of a cell.
    pub size: [usize; 2],
    /// Columns and rows.
    pub grid: [usize; 2],
    /// Row by row. A blank cell has none.
    pub frames: Vec<Option<usize>>,
}

impl Arrangement {
    /// The one that accounts for all of `sheet`. Pixels from `original` are decoded only to choose among several.
    pub fn find(sheet: Image<'_>, timeline: &Timeline, original: &mut Reel<'_>) -> Option<Self> {
        let sides = [sheet.width(), sheet.height()];
        let largest = (sides[0] / timeline.size[0]).min(sides[1] / timeline.size[1]);
        (1..=largest).find_map(|scale| {
            let size = timeline.size.map(|side| side * scale);
            let grid = [0, 1].map(|axis| sides[axis] / size[axis]);
            let is_whole = (0..2).all(|axis| grid[axis] * size[axis] == sides[axis]);
            if !is_whole || grid[0] * grid[1] > MAX_FRAMES {
                return None;
            }
            let mut orders = orders(grid, timeline);
            orders.dedup();
            let candidates = orders.into_iter().map(|frames| Self { scale, size, grid, frames });
            let candidates = candidates.filter(|candidate| candidate.leaves_nothing_out(sheet));
            likest(candidates.collect(), sheet, original)
        })
    }

    pub fn cell(&self, index: usize) -> Cell {
        let corner = [index % self.grid[0] * self.size[0], index / self.grid[0] * self.size[1]];
        Cell { index, count: self.frames.len(), corner, size: self.size }
    }

    /// For each of `count` frames, the first cell that holds it.
    pub fn cells(&self, count: usize) -> Vec<Option<usize>> {
        let mut cells = vec![None; count];
        for (cell, frame) in self.frames.iter().enumerate() {
            if let Some(frame) = *frame {
                cells[frame].get_or_insert(cell);
            }
        }
        cells
    }

    fn leaves_nothing_out(&self, sheet: Image<'_>) -> bool {
        let is_clear = |cell: Image<'_>| {
            (0..cell.height()).all(|y| cell.row(y).iter().all(|pixel| pixel[3] == 0))
        };
        let mut blanks = (0..self.frames.len()).filter(|&index| self.frames[index].is_none());
        blanks.all(|index| is_clear(self.cell(index).of(sheet)))
    }

    /// Whether a cell is clear just where `frame` is.
    fn holds(&self, sheet: Image<'_>, index: usize, frame: Image<'_>) -> bool {
        let cell = self.cell(index).of(sheet);
        (0..frame.height()).all(|y| {
            let exported = cell.row(y * self.scale).iter().step_by(self.scale);
            exported.zip(frame.row(y)).all(|(a, b)| (a[3] == 0) == (b[3] == 0))
        })
    }
}

/// Each way in which Aseprite fills a grid: by rows or by columns, and then with a line for each tag.
fn orders([columns, rows]: [usize; 2], timeline: &Timeline) -> Vec<Vec<Option<usize>>> {
    let count = timeline.milliseconds.len();
    let by_rows = |frame: &dyn Fn(usize, usize) -> Option<usize>| {
        Vec::from_iter((0..columns * rows).map(|cell| frame(cell / columns, cell % columns)))
    };
    let mut orders = Vec::new();
    if count <= columns * rows {
        orders.push(by_rows(&|row, column| {
            Some(row * columns + column).filter(|&frame| frame < count)
        }));
        orders
            .push(by_rows(&|row, column| Some(column * rows + row).filter(|&frame| frame < count)));
    }
    let range =
        |frames: &[u32]| Some(*frames.iter().min()? as usize..*frames.iter().max()? as usize + 1);
    let lines = Vec::from_iter(timeline.tags.iter().filter_map(|tag| range(&tag.frames)));
    let longest = lines.iter().map(|line| line.len()).max().unwrap_or(0);
    // One line could as well be the first few frames, so it tells nothing.
    if lines.len() > 1 && [longest, lines.len()] == [columns, rows] {
        orders.push(by_rows(&|row, column| lines[row].clone().nth(column)));
    }
    if lines.len() > 1 && [lines.len(), longest] == [columns, rows] {
        orders.push(by_rows(&|row, column| lines[column].clone().nth(row)));
    }
    orders
}

/// Drops candidates as frames tell them apart. Of those that none does, the first is taken.
fn likest(
    candidates: Vec<Arrangement>,
    sheet: Image<'_>,
    original: &mut Reel<'_>,
) -> Option<Arrangement> {
    let count = original.frames;
    let mut left = Vec::from_iter(candidates.into_iter().map(|own| (own.cells(count), own)));
    for frame in 0..count {
        if left.iter().all(|(cells, _)| cells[frame] == left[0].0[frame]) {
            continue;
        }
        let (pixels, _) = original.show(frame).ok()?;
        let (matching, others): (Vec<_>, _) = left.into_iter().partition(|(cells, own)| {
            cells[frame].is_some_and(|cell| own.holds(sheet, cell, pixels))
        });
        left = if matching.is_empty() { others } else { matching };
    }
    left.into_iter().next().map(|(_, first)| first)
}
