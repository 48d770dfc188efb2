//! Where each frame goes in the picture.

const ZOOM: usize = 4;

/// Larger art is drawn at a lower zoom, to stay within a gibibyte.
const MAX_PIXELS: usize = 1 << 28;

/// In the picture's pixels.
#[derive(Debug, PartialEq)]
pub struct Cell {
    pub left: usize,
    pub top: usize,
    pub width: usize,
    pub height: usize,
}

pub struct Sheet {
    pub width: usize,
    pub height: usize,
    pub zoom: usize,
    pub cells: Vec<Cell>,
}

impl Sheet {
    /// Sets frames in rows. A strip or grid keeps its own rows; other frames make a rough square.
    pub fn new(sizes: &[[usize; 2]], stored_size: Option<[usize; 2]>) -> Option<Self> {
        let area: usize = sizes.iter().map(|[width, height]| width * height).sum();
        let cut_from = stored_size.filter(|[width, height]| area <= width * height);
        let row_width = cut_from.map_or(area.isqrt() * 3 / 2, |[width, _]| width);
        let mut sheets = (1..=ZOOM).rev().map(|zoom| Self::in_rows(sizes, row_width, zoom));
        sheets.find(|sheet| sheet.width * sheet.height <= MAX_PIXELS)
    }

    fn in_rows(sizes: &[[usize; 2]], row_width: usize, zoom: usize) -> Self {
        let mut sheet = Self { width: 1, height: 1, zoom, cells: Vec::new() };
        let (mut left, mut top) = (0, 0);
        for [width, height] in sizes.iter().map(|size| size.map(|side| side * zoom)) {
            if left > 0 && left + width > row_width * zoom {
                (left, top) = (0, sheet.height);
            }
            sheet.cells.push(Cell { left, top, width, height });
            left += width;
            (sheet.width, sheet.height) = (sheet.width.max(left), sheet.height.max(top + height));
        }
        sheet
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_grid_keeps_its_rows() {
        let sheet = Sheet::new(&[[8, 4]; 6], Some([16, 12])).unwrap();
        assert_eq!((sheet.width, sheet.height), (64, 48));
        assert_eq!(sheet.cells[3], Cell { left: 32, top: 16, width: 32, height: 16 });
    }

    #[test]
    fn huge_art_is_drawn_smaller() {
        assert_eq!(Sheet::new(&[[8000, 8000]], None).unwrap().zoom, 2);
        assert!(Sheet::new(&[[16_384, 16_384]; 2], None).is_none());
    }
}
