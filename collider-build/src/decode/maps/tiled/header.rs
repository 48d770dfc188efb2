//! What a map's own attributes say of its cells.

use collider_core::__private::level::{Orientation, Tiling};

use super::super::model::CellRange;
use super::super::node::{Node, Result};

/// The top left and the bottom right.
pub type Bounds = [[f64; 2]; 2];

#[derive(Clone, Copy)]
pub struct Header {
    pub tiling: Tiling,
    /// As it is stated. A staggered map's cells can be a pixel smaller.
    pub tile_size: [f64; 2],
    /// Whether it says so. Its flags then turn a tile, though its cells may be diamonds.
    pub is_hexagonal: bool,
}

impl Header {
    pub fn read(map: &Node<'_>) -> Result<Self> {
        let tile_size = map.tile_size(["tilewidth", "tileheight"])?.map(f64::from);
        let orientation = map.name("orientation");
        let tiling = match orientation.as_str() {
            "" | "orthogonal" => Tiling::orthogonal([0.0; 2], tile_size),
            // The stated height moves even an infinite map.
            "isometric" => isometric(tile_size, map.whole("height")?.unwrap_or(0)),
            "oblique" => oblique(map, tile_size)?,
            "staggered" => staggered(map, tile_size, 0)?,
            "hexagonal" => staggered(map, tile_size, map.whole("hexsidelength")?.unwrap_or(0))?,
            other => {
                return Err(map.fault(format!(
                    "the orientation {other:?} is unknown; choose another in the map's properties"
                )));
            }
        };
        Ok(Self { tiling, tile_size, is_hexagonal: orientation == "hexagonal" })
    }

    /// The rectangle around some cells. Only the two outermost on each side can touch it.
    pub fn bounds(&self, range: &CellRange) -> Option<Bounds> {
        let [columns, rows] = range.clone().map(|all| all.clone().take(2).chain(all.rev().take(2)));
        let cells = columns.flat_map(|column| rows.clone().map(move |row| [column, row]));
        let outline = self.tiling.outline();
        let corners = cells
            .map(|cell| self.tiling.place(cell))
            .flat_map(|[left, top]| outline.iter().map(move |[x, y]| [[left + x, top + y]; 2]));
        corners.reduce(join)
    }
}

pub fn join([least, most]: Bounds, other: Bounds) -> Bounds {
    [
        [0, 1].map(|axis| least[axis].min(other[0][axis])),
        [0, 1].map(|axis| most[axis].max(other[1][axis])),
    ]
}

/// The last of the `rows` starts at x = 0, to the whole pixel.
pub fn isometric(size: [f64; 2], rows: u32) -> Tiling {
    let tip = (f64::from(rows) * size[0] / 2.0).floor();
    Tiling { corner: [tip - size[0] / 2.0, 0.0], size, orientation: Orientation::Isometric }
}

fn oblique(map: &Node<'_>, size: [f64; 2]) -> Result<Tiling> {
    let skew = map.pair(["skewx", "skewy"])?;
    if skew[0] * skew[1] == size[0] * size[1] {
        return Err(
            map.fault("its skew flattens each cell to a line; change it in the map's properties")
        );
    }
    Ok(Tiling { corner: [0.0; 2], size, orientation: Orientation::Oblique { skew } })
}

fn staggered(map: &Node<'_>, stated: [f64; 2], side: u32) -> Result<Tiling> {
    let (axis, side) = (usize::from(map.name("staggeraxis") != "x"), f64::from(side));
    // Tiled drops an odd pixel, so that every corner is a whole one.
    let size = [0, 1].map(|along| {
        let side = if along == axis { side } else { 0.0 };
        side + 2.0 * ((stated[along] - side) / 2.0).floor()
    });
    if side > stated[axis] || size.contains(&0.0) {
        return Err(map.fault(format!(
            "no cell of {}x{} px has a side length of {side} px; correct these in the map's properties",
            stated[0], stated[1]
        )));
    }
    let shifts_odd = map.name("staggerindex") != "even";
    Ok(Tiling {
        corner: [0.0; 2],
        size,
        orientation: Orientation::Staggered { axis, shifts_odd, side },
    })
}
