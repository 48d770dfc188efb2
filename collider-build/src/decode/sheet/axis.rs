//! The cells along one side of a sheet, counted as Tiled counts them unless their number is stated.

use super::layout::Layout;
use super::notice::Cells;

/// Wider gaps would fit almost any length by chance.
const MOST_SUGGESTED_SPACING: usize = 4;

#[derive(Clone, Copy)]
pub struct Axis {
    /// The words for its length and for one of its lines of cells.
    pub names: [&'static str; 2],
    pub length: usize,
    pub cells: Cells,
    /// Whether `columns` or `rows` says how many there are, so that what lies beyond is ignored.
    pub is_counted: bool,
}

impl Axis {
    /// `axis` is 0 across and 1 down. With no size, the cells share all that is between the margins.
    pub fn new(axis: usize, length: usize, layout: &Layout) -> Result<Self, String> {
        let names @ [side, line] = [["width", "column"], ["height", "row"]][axis];
        let size = [layout.frame_width, layout.frame_height][axis].map(|size| size as usize);
        let count = [layout.columns, layout.rows][axis].map(|count| count as usize);
        let (margin, spacing) =
            (layout.margin.0[axis] as usize, (layout.spacing.0[axis] as usize).min(length));
        let cells = Cells { size: 0, count: 0, margin, spacing };
        let blank = Self { names, length, cells, is_counted: count.is_some() };

        let share = ((blank.room() + spacing) / count.unwrap_or(1).max(1)).saturating_sub(spacing);
        let mut axis = blank.with_size(size.unwrap_or(share));
        let Cells { size: cell, count: fitting, .. } = axis.cells;
        match (size, count) {
            _ if fitting == 0 && blank.room() == 0 => Err(format!(
                "margin {margin} leaves none of the {side}, {length}; set a smaller margin"
            )),
            (None, Some(count)) if fitting != count || !axis.is_filled() => Err(format!(
                "{line}s {count} with margin {margin} and spacing {spacing} does not divide the {side}, {length}; \
                 set frame_{side} too"
            )),
            _ if fitting == 0 => Err(format!(
                "frame_{side} {cell} does not fit in the {side}, {length}; {}",
                axis.advice()
            )),
            (_, Some(count)) if count > fitting => Err(format!(
                "{line}s {count} of {cell} px with margin {margin} and spacing {spacing} do not fit in the {side}, \
                 {length}; at most {fitting} would"
            )),
            _ => {
                axis.cells.count = count.unwrap_or(fitting);
                Ok(axis)
            }
        }
    }

    /// With as many cells of this size as fit. The far margin may be missing.
    pub fn with_size(self, size: usize) -> Self {
        let Cells { margin, spacing, .. } = self.cells;
        let count = if size == 0 {
            0
        } else {
            (self.length.saturating_sub(margin) + spacing) / (size + spacing)
        };
        Self { cells: Cells { size, count, ..self.cells }, ..self }
    }

    /// The length between the margins.
    fn room(self) -> usize {
        self.length.saturating_sub(self.cells.margin.saturating_mul(2))
    }

    /// Where the margin after the last cell ends.
    pub fn end(self) -> usize {
        let Cells { size, count, margin, .. } = self.cells;
        (self.cells.start(count - 1) + size + margin).min(self.length)
    }

    /// Whether the cells reach exactly from one margin to the other.
    pub fn is_filled(self) -> bool {
        let Cells { size, spacing, .. } = self.cells;
        (1..=self.room()).contains(&size) && (self.room() + spacing).is_multiple_of(size + spacing)
    }

    /// Names the sizes nearest to this one that would fill the side, and a spacing that would.
    pub fn advice(self) -> String {
        let mut sizes =
            Vec::from_iter((1..=self.length).filter(|&size| self.with_size(size).is_filled()));
        sizes.sort_by_key(|size| size.abs_diff(self.cells.size));
        sizes.truncate(3);
        sizes.sort_unstable();
        let sizes = match Vec::from_iter(sizes.iter().map(usize::to_string)).as_slice() {
            [] => "a smaller margin would".to_owned(),
            [only] => format!("{only} would"),
            [others @ .., last] => format!("{} or {last} would", others.join(", ")),
        };
        let fills =
            |&spacing: &usize| Self { cells: Cells { spacing, ..self.cells }, ..self }.is_filled();
        match (1..=MOST_SUGGESTED_SPACING).find(fills).filter(|_| self.cells.spacing == 0) {
            Some(spacing) => format!("{sizes}, and so would spacing = {spacing}"),
            None => sizes,
        }
    }
}
