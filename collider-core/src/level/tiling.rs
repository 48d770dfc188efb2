//! Where a layer's cells lie, in every orientation. Nothing else in a level knows of orientations.
//!
//! Lengths are the editor's pixels, with y down. A cell is named by its column and row. Its *box* is the upright
//! rectangle that a tile of its size would be drawn in, and its *outline* is the part of the plane that is its alone.

use super::record::TilingRecord;

/// Equal cells that cover the plane.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Tiling {
    /// The top left of the box of cell (0, 0), before any stagger or skew.
    pub corner: [f64; 2],
    /// The width and height of a box.
    pub size: [f64; 2],
    /// How the cells are arranged.
    pub orientation: Orientation,
}

/// How cells are arranged.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Orientation {
    /// Rectangles.
    #[default]
    Orthogonal,
    /// Diamonds. Columns are counted down to the right, and rows down to the left.
    Isometric,
    /// Parallelograms. Each row lies `skew[0]` right of the last, and each column `skew[1]` below the last.
    Oblique {
        /// In pixels.
        skew: [f64; 2],
    },
    /// Hexagons in lines that interlock, since every other line is shifted by half a cell.
    Staggered {
        /// The axis that the lines are counted along: 0 if they are columns, and 1 if they are rows.
        axis: usize,
        /// Whether the odd lines are the shifted ones.
        shifts_odd: bool,
        /// The length of the two sides that run along that axis. At 0 the hexagon is a diamond.
        side: f64,
    },
}

impl Tiling {
    /// Rectangles of one size.
    #[must_use]
    pub const fn orthogonal(corner: [f64; 2], size: [f64; 2]) -> Self {
        Self { corner, size, orientation: Orientation::Orthogonal }
    }

    /// The top left of a cell's box.
    #[must_use]
    pub fn place(&self, cell: [i32; 2]) -> [f64; 2] {
        let ([width, height], column, row) = (self.size, f64::from(cell[0]), f64::from(cell[1]));
        let [x, y] = match self.orientation {
            Orientation::Orthogonal => [column * width, row * height],
            Orientation::Isometric => [(column - row) * width / 2.0, (column + row) * height / 2.0],
            // A box shares its bottom left corner with its cell.
            Orientation::Oblique { skew } => {
                [column * width + (row + 1.0) * skew[0], row * height + column * skew[1]]
            }
            Orientation::Staggered { axis, shifts_odd, side } => {
                let ([along, line], [width, height]) =
                    (as_rows(axis, cell), as_rows(axis, self.size));
                let x = (f64::from(along) + shift(line, shifts_odd)) * width;
                as_rows(axis, [x, f64::from(line) * (height + side) / 2.0])
            }
        };
        [self.corner[0] + x, self.corner[1] + y]
    }

    /// The middle of a cell's outline.
    pub(crate) fn center(&self, cell: [i32; 2]) -> [f64; 2] {
        let ([x, y], [width, height]) = (self.place(cell), self.size);
        let skew =
            if let Orientation::Oblique { skew } = self.orientation { skew } else { [0.0; 2] };
        [x + (width - skew[0]) / 2.0, y + (height + skew[1]) / 2.0]
    }

    /// The cell whose outline holds a point.
    #[must_use]
    pub fn cell_at(&self, point: [f64; 2]) -> [i32; 2] {
        let ([x, y], [width, height]) =
            ([point[0] - self.corner[0], point[1] - self.corner[1]], self.size);
        match self.orientation {
            Orientation::Orthogonal => [x / width, y / height].map(floor),
            Orientation::Isometric => {
                let (right, down) = (x / width - 0.5, y / height);
                [down + right, down - right].map(floor)
            }
            Orientation::Oblique { skew } => {
                let area = width * height - skew[0] * skew[1];
                [(x * height - y * skew[0]) / area, (y * width - x * skew[1]) / area].map(floor)
            }
            Orientation::Staggered { axis, shifts_odd, side } => {
                let ([x, y], [width, height]) = (as_rows(axis, [x, y]), as_rows(axis, self.size));
                let along = |line| x / width - shift(line, shifts_odd);
                // The point is in a box of this line. Above that cell's two upper sides lies the line before.
                let pitch = (height + side) / 2.0;
                let mut line = floor(y / pitch);
                let from_tip = (along(line) - libm::floor(along(line)) - 0.5).abs();
                if y - f64::from(line) * pitch < from_tip * (height - side) {
                    line = line.saturating_sub(1);
                }
                as_rows(axis, [floor(along(line)), line])
            }
        }
    }

    /// The corners of a cell's outline, from the top left of its box.
    #[cfg(feature = "generate")]
    #[must_use]
    pub fn outline(&self) -> alloc::vec::Vec<[f64; 2]> {
        let hexagon = |axis, side: f64| {
            let [width, height] = as_rows(axis, self.size);
            let (tip, upper, lower) = (width / 2.0, (height - side) / 2.0, (height + side) / 2.0);
            let corners = [
                [0.0, upper],
                [tip, 0.0],
                [width, upper],
                [width, lower],
                [tip, height],
                [0.0, lower],
            ];
            let count = if side == 0.0 { 5 } else { 6 };
            let mut corners = corners[..count].to_vec();
            corners.dedup();
            corners.into_iter().map(|corner| as_rows(axis, corner)).collect()
        };
        let parallelogram = |[right, down]: [f64; 2]| {
            let [width, height] = self.size;
            [[-right, 0.0], [width - right, down], [width, height + down], [0.0, height]].to_vec()
        };
        match self.orientation {
            Orientation::Orthogonal => parallelogram([0.0; 2]),
            Orientation::Isometric => hexagon(1, 0.0),
            Orientation::Oblique { skew } => parallelogram(skew),
            Orientation::Staggered { axis, side, .. } => hexagon(axis, side),
        }
    }

    /// The way from the coordinates that Tiled stores for objects to pixels.
    #[cfg(feature = "generate")]
    #[must_use]
    pub fn projection(&self) -> crate::generate::terrain::Affine {
        let ([x, y], [width, height]) = (self.corner, self.size);
        crate::generate::terrain::Affine(match self.orientation {
            Orientation::Orthogonal | Orientation::Staggered { .. } => [1.0, 0.0, 0.0, 1.0, x, y],
            // Both axes run down a side of the diamond, and each side counts as long as the diamond is high.
            Orientation::Isometric => {
                [width / height / 2.0, 0.5, -width / height / 2.0, 0.5, x + width / 2.0, y]
            }
            Orientation::Oblique { skew } => [1.0, skew[1] / width, skew[0] / height, 1.0, x, y],
        })
    }
}

/// Swaps x and y where the lines are columns, so that one formula serves both axes. It is its own inverse.
fn as_rows<T>(axis: usize, [x, y]: [T; 2]) -> [T; 2] {
    if axis == 0 { [y, x] } else { [x, y] }
}

/// How far a line is shifted, in cells.
fn shift(line: i32, shifts_odd: bool) -> f64 {
    if (line & 1 == 1) == shifts_odd { 0.5 } else { 0.0 }
}

fn floor(at: f64) -> i32 {
    libm::floor(at) as i32
}

impl TilingRecord {
    const ORTHOGONAL: u32 = 0;
    const ISOMETRIC: u32 = 1;
    const OBLIQUE: u32 = 2;
    const STAGGERED: u32 = 3;

    #[cfg(feature = "generate")]
    pub(crate) fn new(Tiling { corner, size, orientation }: Tiling) -> Self {
        let [corner, size] = [corner, size].map(|pair| pair.map(|at| at as f32));
        let kind = Self::ORTHOGONAL;
        let plain = Self { corner, size, kind, skew: [0.0; 2], axis: 0, shifts_odd: 0, side: 0.0 };
        match orientation {
            Orientation::Orthogonal => plain,
            Orientation::Isometric => Self { kind: Self::ISOMETRIC, ..plain },
            Orientation::Oblique { skew } => {
                Self { kind: Self::OBLIQUE, skew: skew.map(|by| by as f32), ..plain }
            }
            Orientation::Staggered { axis, shifts_odd, side } => {
                let (axis, shifts_odd, side) = (axis as u32, shifts_odd.into(), side as f32);
                Self { kind: Self::STAGGERED, axis, shifts_odd, side, ..plain }
            }
        }
    }

    pub(super) fn read(&self) -> Tiling {
        let orientation = match self.kind {
            Self::ISOMETRIC => Orientation::Isometric,
            Self::OBLIQUE => Orientation::Oblique { skew: self.skew.map(f64::from) },
            Self::STAGGERED => Orientation::Staggered {
                axis: self.axis as usize,
                shifts_odd: self.shifts_odd != 0,
                side: self.side.into(),
            },
            Self::ORTHOGONAL | 4.. => Orientation::Orthogonal,
        };
        Tiling { corner: self.corner.map(f64::from), size: self.size.map(f64::from), orientation }
    }
}
