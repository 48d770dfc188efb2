//! The most that one map may hold. Readers check these against headers, before they decode any cell.

use collider_core::__private::level::MAX_COORDINATE;

/// Bytes of a map, tile set, template or level file.
pub const MAX_TEXT_BYTES: u64 = 256 << 20;
/// Groups in groups, properties in properties, and files that name further files.
pub const MAX_DEPTH: usize = 24;
/// Pixels in the pictures that one map's tiles are cut from.
pub const MAX_PICTURE_PIXELS: usize = 1 << 28;
/// Values of one IntGrid layer, each of which may cost a pass over its cells.
pub const MAX_INTGRID_VALUES: usize = 1024;
const MAX_LAYER_CELLS: u64 = 1 << 24;
const MAX_FILE_CELLS: u64 = 1 << 26;

/// Counts the cells of a file's layers and chunks, empty ones included.
#[derive(Default)]
pub struct CellCount(u64);

impl CellCount {
    /// Adds a layer or chunk, and returns how many cells it has.
    pub fn add(&mut self, [columns, rows]: [u32; 2]) -> Result<usize, String> {
        let cells = check_cells([columns, rows])?;
        self.0 += cells;
        if self.0 > MAX_FILE_CELLS {
            return Err(format!(
                "its layers pass the limit of {MAX_FILE_CELLS} cells a file; \
                 split the map, or merge some layers"
            ));
        }
        Ok(cells as usize)
    }
}

pub fn check_cells([columns, rows]: [u32; 2]) -> Result<u64, String> {
    let cells = u64::from(columns) * u64::from(rows);
    if cells > MAX_LAYER_CELLS {
        return Err(format!(
            "{columns}x{rows} cells are over the limit of {MAX_LAYER_CELLS} a layer; split the map"
        ));
    }
    Ok(cells)
}

/// Checks a corner of a level or chunk.
pub fn check_reach(corner: [f64; 2]) -> Result<(), String> {
    let reach = corner[0].abs().max(corner[1].abs());
    if reach > MAX_COORDINATE as f64 {
        return Err(format!(
            "it reaches {reach} px from its origin, over the limit of {MAX_COORDINATE} px; split the map"
        ));
    }
    Ok(())
}
