//! Cuts a still image into the cells of a strip or grid, counted as Tiled counts them.

use collider_core::__private::Palette;
use collider_core::generate::Image;

use super::{Layout, limits};

/// One of the cells of a sheet.
#[derive(Clone, Copy)]
pub struct Cell {
    pub index: usize,
    /// How many cells the sheet has.
    pub count: usize,
    pub corner: [usize; 2],
    pub size: [usize; 2],
}

impl Cell {
    /// Its pixels in its sheet, or in another of the same size.
    pub fn of(self, sheet: Image<'_>) -> Image<'_> {
        let ([x, y], [width, height]) = (self.corner, self.size);
        sheet.crop(x, y, width, height).expect("only whole cells are counted")
    }
}

/// Hands each cell to `each`, row by row, and gives a warning if a guess looks wrong.
pub fn cut(
    image: Image<'_>,
    layout: &Layout,
    each: &mut dyn FnMut(Cell) -> Result<(), String>,
) -> Result<Option<String>, String> {
    let mut across = Axis::new("width", image.width(), layout.frame_width, layout)?;
    let down = Axis::new("height", image.height(), layout.frame_height, layout)?;
    let is_automatic = layout.frame_width.is_none() && layout.frame_height.is_none();
    let guessed = is_automatic && !layout.drawing && across.is_filled_by(down.cell);
    if guessed {
        across.cell = down.cell;
    }
    check_leftovers(image, layout, across, down)?;
    let cells = across.count() * down.count();
    if cells > limits::MAX_FRAMES {
        return Err(format!(
            "cells of {}x{} px make {cells} frames, over the limit of {} a file; \
             set a larger frame_width or frame_height, or split the image",
            across.cell,
            down.cell,
            limits::MAX_FRAMES
        ));
    }

    for index in 0..cells {
        let corner = [across.start(index % across.count()), down.start(index / across.count())];
        each(Cell { index, count: cells, corner, size: [across.cell, down.cell] })?;
    }
    Ok((guessed && cuts_solid(image, layout, across)).then(|| doubt(across)))
}

/// A warning, if the options ask for cells of another size than a file's own frames have.
pub fn unused(layout: &Layout, width: usize, height: usize) -> Option<String> {
    let differs = |asked: Option<u32>, own| asked.is_some_and(|asked| asked as usize != own);
    (differs(layout.frame_width, width) || differs(layout.frame_height, height)).then(|| {
        "has frames of its own, so frame_width and frame_height are ignored; \
         set them only for strips and grids, in a [[sprites]] table of colliders.toml"
            .to_owned()
    })
}

/// The cells along one side of the image.
#[derive(Clone, Copy)]
struct Axis {
    name: &'static str,
    length: usize,
    cell: usize,
    margin: usize,
    spacing: usize,
}

impl Axis {
    /// With no `cell` size, there is one cell between the margins.
    fn new(
        name: &'static str,
        length: usize,
        cell: Option<u32>,
        layout: &Layout,
    ) -> Result<Self, String> {
        let margin = layout.margin as usize;
        let between_margins = length.saturating_sub(margin.saturating_mul(2));
        let spacing = (layout.spacing as usize).min(length);
        let size = cell.map_or(between_margins, |cell| cell as usize);
        let axis = Self { name, length, cell: size, margin, spacing };
        if size > 0 && size <= length.saturating_sub(margin) {
            Ok(axis)
        } else if between_margins == 0 {
            Err(format!(
                "margin {margin} leaves none of the {name}, {length}; set a smaller margin"
            ))
        } else {
            Err(format!(
                "frame_{name} {size} does not fit in the {name}, {length}; {}",
                axis.advice()
            ))
        }
    }

    fn count(self) -> usize {
        (self.length - self.margin + self.spacing) / (self.cell + self.spacing)
    }

    fn start(self, index: usize) -> usize {
        self.margin + index * (self.cell + self.spacing)
    }

    /// Where the margin after the last cell ends.
    fn end(self) -> usize {
        (self.start(self.count() - 1) + self.cell + self.margin).min(self.length)
    }

    /// Whether cells of this size reach exactly from one margin to the other.
    fn is_filled_by(self, cell: usize) -> bool {
        let room = self.length.saturating_sub(2 * self.margin);
        cell <= room && (room + self.spacing).is_multiple_of(cell + self.spacing)
    }

    /// Names the sizes nearest to this one that would fill the image.
    fn advice(self) -> String {
        let mut sizes: Vec<_> = (1..=self.length).filter(|&cell| self.is_filled_by(cell)).collect();
        sizes.sort_by_key(|size| size.abs_diff(self.cell));
        sizes.truncate(3);
        sizes.sort_unstable();
        match Vec::from_iter(sizes.iter().map(usize::to_string)).as_slice() {
            [] => "a smaller margin would".to_owned(),
            [only] => format!("{only} would"),
            [others @ .., last] => format!("{} or {last} would", others.join(", ")),
        }
    }
}

/// Refuses a layout that would drop part of the art.
fn check_leftovers(
    image: Image<'_>,
    layout: &Layout,
    across: Axis,
    down: Axis,
) -> Result<(), String> {
    let is_plain_strip = down.cell == down.length && layout.margin == 0 && layout.spacing == 0;
    if is_plain_strip && !across.is_filled_by(across.cell) {
        let Axis { cell, length, .. } = across;
        let advice = across.advice();
        return Err(format!("frame_width {cell} does not divide the width, {length}; {advice}"));
    }
    let is_art_from = |x, y| {
        let rest = image.crop(x, y, across.length - x, down.length - y);
        rest.is_some_and(|rest| holds_art(rest, layout))
    };
    let (axis, line) = if is_art_from(across.end(), 0) {
        (across, "column")
    } else if is_art_from(0, down.end()) {
        (down, "row")
    } else {
        return Ok(());
    };
    let Axis { name, length, cell, margin, spacing } = axis;
    Err(format!(
        "frame_{name} {cell} with margin {margin} and spacing {spacing} leaves solid pixels beyond \
         the last {line}, as it does not fit the {name}, {length}; {}",
        axis.advice()
    ))
}

fn holds_art(image: Image<'_>, layout: &Layout) -> bool {
    let mut rows = 0..image.height();
    if layout.ink {
        let palette = Palette::new(image, false);
        return rows.any(|y| (0..image.width()).any(|x| palette.get(x, y).is_some()));
    }
    // Even when every pixel counts as solid, nothing is lost with those that are wholly clear.
    rows.any(|y| image.row(y).iter().any(|pixel| pixel[3] >= layout.threshold.max(1)))
}

/// Whether any cut parts two solid pixels that lie side by side, or drops one in a gap.
fn cuts_solid(image: Image<'_>, layout: &Layout, across: Axis) -> bool {
    (0..image.height()).map(|y| image.row(y)).any(|row| {
        (1..across.count())
            .map(|column| across.start(column) - across.spacing)
            .any(|cut| row[cut - 1][3].min(row[cut][3]) >= layout.threshold)
    })
}

fn doubt(across: Axis) -> String {
    format!(
        "guessed to be a strip of {} square frames, but a cut runs through solid pixels; \
         set frame_width = {} if it is one picture, or frame_width = {} if it is a strip",
        across.count(),
        across.length - 2 * across.margin,
        across.cell
    )
}
