//! Cuts a still image into the cells of a strip or grid.

use collider_core::__private::{Palette, has_light, without_color};
use collider_core::generate::Image;

use super::axis::Axis;
use super::layout::Layout;
use super::notice::{Cells, Sighting};
use crate::decode::limits;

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

/// Hands each cell to `each`, row by row, and tells what it saw if the frame size was left to a guess.
pub fn cut(
    image: Image<'_>,
    layout: &Layout,
    each: &mut dyn FnMut(Cell) -> Result<(), String>,
) -> Result<Option<Sighting>, String> {
    let keyed = layout.clear_color.map(|key| without_color(image, key));
    let keyed = keyed.as_ref().map(|rgba| rgba.as_flattened());
    let image =
        keyed.and_then(|rgba| Image::new(rgba, image.width(), image.height())).unwrap_or(image);
    let (mut across, down) =
        (Axis::new(0, image.width(), layout)?, Axis::new(1, image.height(), layout)?);
    let is_guessed = !layout.states_cells() && !layout.drawing;
    let squares = across.with_size(down.cells.size);
    if is_guessed && squares.is_filled() {
        across = squares;
    }
    check_leftovers(image, layout, across, down)?;
    let plain = [across.cells, down.cells];
    let sighting =
        (is_guessed || layout.is_named_strip()).then(|| Sighting::new(image, layout, plain));
    let [x, y] = sighting.as_ref().map_or(plain, |sighting| sighting.read_as);
    let count = x.count * y.count;
    if count > limits::MAX_FRAMES {
        return Err(format!(
            "cells of {}x{} px make {count} frames, over the limit of {} a file; \
             set a larger frame_width or frame_height, or split the image",
            x.size,
            y.size,
            limits::MAX_FRAMES
        ));
    }

    for index in 0..count {
        let corner = [x.start(index % x.count), y.start(index / x.count)];
        each(Cell { index, count, corner, size: [x.size, y.size] })?;
    }
    Ok(sighting)
}

/// A warning, if the options ask for cells of another size than a file's own frames have.
pub fn unused(layout: &Layout, width: usize, height: usize) -> Option<String> {
    let differs = |asked: Option<u32>, own| asked.is_some_and(|asked| asked as usize != own);
    let ignored = if differs(layout.frame_width, width) || differs(layout.frame_height, height) {
        "frame_width and frame_height"
    } else if differs(layout.columns, 1) || differs(layout.rows, 1) {
        "columns and rows"
    } else {
        return None;
    };
    Some(format!(
        "has frames of its own, so {ignored} are ignored; \
         set them only for strips and grids, in a [[sprites]] table of colliders.toml"
    ))
}

/// Refuses a layout that would drop part of the art, unless `columns` or `rows` asks for that.
fn check_leftovers(
    image: Image<'_>,
    layout: &Layout,
    across: Axis,
    down: Axis,
) -> Result<(), String> {
    let [right, bottom] =
        [across, down].map(|axis| if axis.is_counted { axis.end() } else { axis.length });
    let is_art_from =
        |x, y| image.crop(x, y, right - x, bottom - y).is_some_and(|rest| holds_art(rest, layout));
    let axis = if is_art_from(across.end(), 0) {
        across
    } else if is_art_from(0, down.end()) {
        down
    } else {
        return Ok(());
    };
    let Axis { names: [side, line], length, cells: Cells { size, margin, spacing, .. }, .. } = axis;
    let advice = axis.advice();
    Err(if down.cells.size == down.length && margin == 0 && spacing == 0 {
        format!("frame_{side} {size} does not divide the {side}, {length}; {advice}")
    } else {
        format!(
            "frame_{side} {size} with margin {margin} and spacing {spacing} leaves solid pixels beyond \
             the last {line}, as it does not fit the {side}, {length}; {advice}"
        )
    })
}

fn holds_art(image: Image<'_>, layout: &Layout) -> bool {
    let mut rows = 0..image.height();
    if layout.ink {
        let palette = Palette::new(image, false);
        return rows.any(|y| (0..image.width()).any(|x| palette.get(x, y).is_some()));
    }
    if layout.light {
        return has_light(image, layout.threshold.max(1));
    }
    // Even when every pixel counts as solid, nothing is lost with those that are wholly clear.
    rows.any(|y| image.row(y).iter().any(|pixel| pixel[3] >= layout.threshold.max(1)))
}
