//! One frame of an atlas, and how its pixels get from the sheet back to where they were drawn.

use std::ops::Range;

use collider_core::generate::Image;

use super::mesh::Mesh;
use crate::decode::frames::picture::Picture;

/// How a frame was turned to pack it.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Turn {
    #[default]
    None,
    Clockwise,
    Half,
    Anticlockwise,
}

impl Turn {
    /// A size as it is after the turn, or as it was before.
    pub fn size<T>(self, [width, height]: [T; 2]) -> [T; 2] {
        match self {
            Self::None | Self::Half => [width, height],
            Self::Clockwise | Self::Anticlockwise => [height, width],
        }
    }
}

/// Where a frame lies, as its description has it. Pairs are x then y, or width then height.
#[derive(Clone, Copy, Default)]
pub struct Packing {
    /// The top left of the packed pixels, in the sheet.
    pub corner: [f64; 2],
    /// Their size, when upright.
    pub size: [f64; 2],
    pub turn: Turn,
    /// Where they go in the untrimmed frame.
    pub offset: [f64; 2],
    /// The size of the untrimmed frame.
    pub source_size: [f64; 2],
}

impl Packing {
    /// A frame that was not trimmed.
    pub fn whole(corner: [f64; 2], size: [f64; 2], turn: Turn) -> Self {
        Self { corner, size, turn, offset: [0.0; 2], source_size: size }
    }

    pub fn fits_source(&self) -> bool {
        let fits = |axis: usize| {
            (0.0..=self.source_size[axis] - self.size[axis]).contains(&self.offset[axis])
        };
        fits(0) && fits(1)
    }
}

/// One frame, in whole pixels.
#[derive(Default)]
pub struct Entry {
    pub name: Option<String>,
    pub milliseconds: Option<u32>,
    pub pivot: Option<[f64; 2]>,
    /// Whose slices it has: a sprite of the description, and a frame of that sprite.
    pub keyed: Option<(usize, usize)>,
    pub corner: [usize; 2],
    pub size: [usize; 2],
    pub source_size: [usize; 2],
    /// Whether its numbers were fractions, so that it may reach a pixel past the sheet.
    pub is_rounded: bool,
    /// The part of the untrimmed frame that is its own, where rectangles overlap in the sheet.
    pub mesh: Option<Mesh>,
    turn: Turn,
    offset: [isize; 2],
}

impl Entry {
    /// Rounds edges rather than sizes, so that neighbours in a scaled atlas share no pixel.
    pub fn new(name: Option<&str>, packing: Packing) -> Self {
        let Packing { corner, size, turn, offset, source_size } = packing;
        let packed = turn.size(size);
        let whole_size = turn
            .size([0, 1].map(|axis| (corner[axis] + packed[axis]).round() - corner[axis].round()));
        let is_rounded = [corner, size, offset, source_size]
            .as_flattened()
            .iter()
            .any(|number| number.fract() != 0.0);
        let (mut offset, mut source_size) = (offset.map(f64::round), source_size.map(f64::round));
        if packing.fits_source() {
            // Rounding pushes no pixel out.
            source_size = [0, 1].map(|axis| source_size[axis].max(whole_size[axis]));
            offset = [0, 1].map(|axis| offset[axis].min(source_size[axis] - whole_size[axis]));
        }
        Self {
            name: name.map(str::to_owned),
            corner: corner.map(|at| at.round() as usize),
            size: whole_size.map(|side| side as usize),
            source_size: source_size.map(|side| side as usize),
            is_rounded,
            turn,
            offset: offset.map(|at| at as isize),
            ..Self::default()
        }
    }

    /// The size of its rectangle in the sheet.
    pub fn packed_size(&self) -> [usize; 2] {
        self.turn.size(self.size)
    }

    /// Where a point of the sheet is in the untrimmed frame.
    pub fn unpacked(&self, point: [f64; 2]) -> [f64; 2] {
        let [x, y] = [0, 1].map(|axis| point[axis] - self.corner[axis] as f64);
        let [width, height] = self.size.map(|side| side as f64);
        let upright = match self.turn {
            Turn::None => [x, y],
            Turn::Clockwise => [y, height - x],
            Turn::Half => [width - x, height - y],
            Turn::Anticlockwise => [width - y, x],
        };
        [0, 1].map(|axis| upright[axis] + self.offset[axis] as f64)
    }

    /// The frame, if it lies in the sheet just as it was drawn.
    pub fn in_place<'a>(&self, sheet: Image<'a>) -> Option<Image<'a>> {
        let is_plain = self.turn == Turn::None && self.offset == [0; 2] && self.mesh.is_none();
        let ([x, y], [width, height]) = (self.corner, self.size);
        sheet.crop(x, y, width, height).filter(|_| is_plain && self.size == self.source_size)
    }

    /// The untrimmed frame, and whether visible pixels overhang it. What is past the sheet is clear.
    pub fn unpack(&self, sheet: Image<'_>) -> (Picture, bool) {
        let mut frame = Picture::clear(self.source_size[0], self.source_size[1]);
        let [columns, rows] = [0, 1].map(|axis| self.within_source(axis));
        let is_visible = |pixels: &[[u8; 4]]| pixels.iter().any(|pixel| pixel[3] > 0);
        let (mut row, mut overhangs) = (vec![[0; 4]; self.size[0]], false);
        for y in 0..self.size[1] {
            self.read_row(sheet, y, &mut row);
            if rows.contains(&y) && !columns.is_empty() {
                let left = columns.start.saturating_add_signed(self.offset[0]);
                let own = frame.span(left, y.saturating_add_signed(self.offset[1]), columns.len());
                own.copy_from_slice(&row[columns.clone()]);
                overhangs |= is_visible(&row[..columns.start]) || is_visible(&row[columns.end..]);
            } else {
                overhangs |= is_visible(&row);
            }
        }
        if let Some(mesh) = &self.mesh {
            mesh.clear_outside(&mut frame);
        }
        // What overhangs a mesh's frame is a neighbour's.
        (frame, overhangs && self.mesh.is_none())
    }

    /// The upright columns or rows that fall inside the untrimmed frame.
    fn within_source(&self, axis: usize) -> Range<usize> {
        let at = |edge: usize| edge.saturating_add_signed(-self.offset[axis]).min(self.size[axis]);
        at(0)..at(self.source_size[axis])
    }

    /// Fills `row` with row `y` of the packed pixels, as they are when upright.
    fn read_row(&self, sheet: Image<'_>, y: usize, row: &mut [[u8; 4]]) {
        let ([left, top], [width, height]) = (self.corner, self.size);
        row.fill([0; 4]);
        let line = match self.turn {
            Turn::None | Turn::Anticlockwise => y,
            Turn::Half | Turn::Clockwise => height - 1 - y,
        };
        if matches!(self.turn, Turn::None | Turn::Half) {
            let length = width.min(sheet.width().saturating_sub(left));
            if let Some(stored) = sheet.crop(left, top + line, length, 1) {
                row[..length].copy_from_slice(stored.row(0));
            }
        } else if left + line < sheet.width() {
            let (mut x, length) = (0, width.min(sheet.height().saturating_sub(top)));
            while x < length {
                row[x] = sheet.row(top + x)[left + line];
                x += 1;
            }
        }
        if matches!(self.turn, Turn::Half | Turn::Anticlockwise) {
            row.reverse();
        }
    }
}
