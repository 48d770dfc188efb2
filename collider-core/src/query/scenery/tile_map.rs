//! Maps that a game makes or changes as it runs.

use super::one_way::top_edges;
use super::{Obstacle, Path, Scenery, Search};
use crate::query::axes::Axes;
use crate::query::pair::{EXTENT_SLOP, POSITION_SLOP};
use crate::{Frame, Pose, Sprite, Vec2};

/// Rounding is allowed for in a body or a move that spans this many cells. That is a sixty-fourth of a cell, so it seldom
/// adds one to a search.
const LONGEST_REACH: f64 = 8192.0;

/// A grid of a sheet's baked frames, for worlds that are generated or can be destroyed. It is [`Scenery`].
///
/// A cell is as large as the sheet's first frame, and cell `[column, row]` starts at `[column, row]` times that size. So
/// rows count down the screen, or up it if the sheet was baked with `y_up`. Each frame fills its cell whatever its
/// `origin`, with the shape that [`Frame::at`] gives it.
///
/// ```
/// use collider_core::{MapTile, Scenery, Sprite, TileMap};
///
/// /// Digs out the first tile that a shot meets.
/// fn dig(sheet: Sprite, world: &mut [[Option<usize>; 64]; 32], from: [f32; 2], toward: [f32; 2]) {
///     let map = TileMap::new(sheet, [64, 32], |column, row| world[row][column].map(MapTile::new));
///     if let Some([column, row]) = map.cast_ray(from, toward, 200.0).and_then(|(tile, _)| tile.cell) {
///         world[row][column] = None;
///     }
/// }
/// ```
#[derive(Clone, Copy)]
#[must_use]
pub struct TileMap<'a, F> {
    pub(crate) sheet: Sprite<'a>,
    pub(crate) size: [usize; 2],
    pub(crate) cell: Vec2,
    /// How far any tile's shape can reach past its cell.
    overhang: Vec2,
    pub(crate) tile_at: F,
}

/// What fills one cell of a [`TileMap`]. As in Tiled, the diagonal flip comes before the other two.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[must_use]
pub struct MapTile {
    pub(crate) frame: usize,
    /// Diagonal, x and y.
    pub(crate) flips: [bool; 3],
    pub(crate) one_way: bool,
}

impl MapTile {
    /// The sheet's frame at this index. A query that meets one past the last frame panics, as [`Sprite::frame`] does.
    pub const fn new(frame: usize) -> Self {
        Self { frame, flips: [false; 3], one_way: false }
    }

    /// Swaps its top right and bottom left corners if `flip` is true.
    pub const fn flipped_diagonally(mut self, flip: bool) -> Self {
        self.flips[0] = flip;
        self
    }

    /// Swaps its left and right if `flip` is true.
    pub const fn flipped_x(mut self, flip: bool) -> Self {
        self.flips[1] = flip;
        self
    }

    /// Swaps its top and bottom if `flip` is true.
    pub const fn flipped_y(mut self, flip: bool) -> Self {
        self.flips[2] = flip;
        self
    }

    /// Leaves it only its top edges if `one_way` is true.
    pub const fn one_way(self, one_way: bool) -> Self {
        Self { one_way, ..self }
    }
}

impl<'a, F: Fn(usize, usize) -> Option<MapTile>> TileMap<'a, F> {
    /// A map of `[columns, rows]` cells. `tile_at(column, row)` is asked only about those, and only near a query.
    pub fn new(sheet: Sprite<'a>, size: [usize; 2], tile_at: F) -> Self {
        let reach_from_middle = |frame: Frame<'_>| {
            let bounds = frame.bounds()?.moved(-frame.picture().center());
            let reach = bounds.max.max(-bounds.min);
            // A diagonal flip swaps the two.
            Some(reach.x.max(reach.y))
        };
        let reach = sheet.frames().filter_map(reach_from_middle).fold(0.0, f32::max);
        let cell = sheet.frame(0).picture().size();
        let overhang = (Vec2::new(reach, reach) - cell * 0.5).max(Vec2::ZERO);
        Self { sheet, size, cell, overhang, tile_at }
    }

    /// The tile in a cell, its frame, and the pose that puts the frame there.
    pub(crate) fn placed_tile(
        &self,
        [column, row]: [usize; 2],
    ) -> Option<(MapTile, Frame<'a>, Pose)> {
        let tile = (self.tile_at)(column, row)?;
        let frame = self.sheet.frame(tile.frame);
        let [diagonal, x, y] = tile.flips;
        let sign = |flip: bool| if flip { -1.0 } else { 1.0 };
        let (along_x, along_y) = (Vec2::new(sign(x), 0.0), Vec2::new(0.0, sign(y)));
        let down = -self.up().y;
        let axes = if diagonal {
            Axes { x: along_y * down, y: along_x * down }
        } else {
            Axes { x: along_x, y: along_y }
        };
        let middle =
            Vec2::new((column as f32 + 0.5) * self.cell.x, (row as f32 + 0.5) * self.cell.y);
        Some((tile, frame, Pose { position: middle - axes.apply(frame.picture().center()), axes }))
    }

    fn up(&self) -> Vec2 {
        Vec2::new(0.0, if self.sheet.y_up() { 1.0 } else { -1.0 })
    }
}

impl<'a, F: Fn(usize, usize) -> Option<MapTile>> Scenery<'a> for TileMap<'_, F> {
    fn is_y_up(&self) -> Option<bool> {
        Some(self.sheet.y_up())
    }

    /// Takes the rows in the order that the path crosses them, and in each the cells that it covers while it is there.
    fn search(&self, search: &mut Search<'_, 'a>) {
        let path = search.path();
        let [columns, rows] = [0, 1].map(|axis| self.crossing(&path, axis));
        let mut reach = f64::from(path.reach);
        for row in rows.cells([0.0, reach]) {
            let [enter, exit] = rows.times(row);
            if enter > reach {
                return;
            }
            for column in columns.cells([enter, exit.min(reach)]) {
                if columns.times(column)[0] > reach {
                    break;
                }
                let Some((tile, frame, pose)) = self.placed_tile([column, row]) else { continue };
                let (cell, one_way) = (Some([column, row]), tile.one_way);
                let mut obstacle = Obstacle { cell, one_way, ..Obstacle::default() };
                if one_way {
                    top_edges(&frame.at(pose), self.up(), |edge| search.meet(edge, &mut obstacle));
                } else {
                    search.meet(&frame.at(pose), &mut obstacle);
                }
                reach = search.path().reach.into();
            }
        }
    }
}

impl<F> TileMap<'_, F> {
    fn crossing(&self, path: &Path, axis: usize) -> Crossing {
        let of = |vector: Vec2| f64::from(<[f32; 2]>::from(vector)[axis]);
        let (count, cell) = (self.size[axis], of(self.cell));
        let (min, max) = (of(path.start.min), of(path.start.max));
        // A tile that is only touched still counts: it tells a surface from a seam.
        let place = min.abs().min(count as f64 * cell);
        let slop =
            f64::from(POSITION_SLOP) * 2.0 * place + f64::from(EXTENT_SLOP) * LONGEST_REACH * cell;
        let margin = of(self.overhang) + slop;
        Crossing { min: min - margin, max: max + margin, rate: of(path.direction), cell, count }
    }
}

/// How a path crosses the columns, or the rows: at time t it covers `min + rate * t` to `max + rate * t`.
struct Crossing {
    min: f64,
    max: f64,
    rate: f64,
    cell: f64,
    count: usize,
}

impl Crossing {
    /// The cells that it covers between two times, in the order that it comes to them.
    fn cells(&self, times: [f64; 2]) -> impl Iterator<Item = usize> {
        // An endless ray has an infinite time, which must not be multiplied by 0.
        let [early, late] = times.map(|time| if self.rate == 0.0 { 0.0 } else { self.rate * time });
        let first = ((self.min + early.min(late)) / self.cell) as usize;
        let end = (((self.max + early.max(late)) / self.cell + 1.0) as usize).min(self.count);
        let backward = self.rate < 0.0;
        (first..end).map(move |cell| if backward { end - 1 - (cell - first) } else { cell })
    }

    /// When it enters a cell that it covers, and when it leaves.
    fn times(&self, cell: usize) -> [f64; 2] {
        if self.rate == 0.0 {
            return [0.0, f64::INFINITY];
        }
        let start = cell as f64 * self.cell;
        let (a, b) = ((start - self.max) / self.rate, (start + self.cell - self.min) / self.rate);
        [a.min(b).max(0.0), a.max(b)]
    }
}

impl<F> core::fmt::Debug for TileMap<'_, F> {
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        f.debug_struct("TileMap")
            .field("size", &self.size)
            .field("cell", &self.cell)
            .finish_non_exhaustive()
    }
}
