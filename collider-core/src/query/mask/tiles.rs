//! A mask against a tile map.

use super::PlacedMask;
use super::block::{Block, Pixel, WORLD, floor, rounding};
use super::boxed::BoxedMask;
use crate::Vec2;

/// A side of a shape as it is seen on screen: under `y_up`, below is toward lesser y. Flips do not change it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Side {
    /// Where a floor is.
    Below,
    /// Where a ceiling is.
    Above,
    /// Toward lesser x.
    Left,
    /// Toward greater x.
    Right,
}

/// A mask on a tile map, from [`PlacedMask::on_tiles`].
///
/// Tiles are reported as `[column, row]`, by rising row and then rising column.
#[derive(Clone, Copy)]
#[must_use]
pub struct TileTest<'a, F> {
    pub(super) placed: PlacedMask<'a>,
    boxed: [bool; 2],
    /// In pixels, or `None` for a size that makes no map.
    tile_size: Option<[f64; 2]>,
    is_solid: F,
}

impl<'a> PlacedMask<'a> {
    /// Tests the mask against a map whose tile `[column, row]` reaches from `[column, row] * tile_size` to the next
    /// tile, in world units. For a map that starts elsewhere, subtract its corner from the mask's position.
    ///
    /// `is_solid(column, row)` is asked about tiles outside the map too, negative ones included. A tile size that is
    /// under one pixel or not finite makes a map with no tiles.
    pub fn on_tiles<F: Fn(i32, i32) -> bool>(
        self,
        tile_size: impl Into<[f32; 2]>,
        is_solid: F,
    ) -> TileTest<'a, F> {
        // 0.16 units at 100 pixels to the unit means 16 pixels, however far along the map.
        let size = self.in_pixels(Vec2::of(tile_size)).map(|size| {
            let whole = floor(size + 0.5) as f64;
            if (size - whole).abs() <= rounding(size) { whole } else { size }
        });
        let tile_size = size.iter().all(|size| (1.0..WORLD).contains(size)).then_some(size);
        TileTest { placed: self, boxed: [false; 2], tile_size, is_solid }
    }
}

impl<F: Fn(i32, i32) -> bool> TileTest<'_, F> {
    /// Tests x by the frame's box and not by pixels, so that the distance from a wall does not change with the animation.
    ///
    /// Each row that has a solid pixel counts as solid from one side of the frame to the other.
    pub fn box_x(mut self) -> Self {
        self.boxed[0] = true;
        self
    }

    /// Tests y by the frame's box and not by pixels, so that the height above a floor does not change with the animation.
    ///
    /// Each column that has a solid pixel counts as solid from the top of the frame to the bottom.
    pub fn box_y(mut self) -> Self {
        self.boxed[1] = true;
        self
    }

    /// Every tile under the frame's box, solid or not: those that [`hits`](Self::hits) asks about.
    pub fn considered(&self) -> impl Iterator<Item = [i32; 2]> {
        self.tiles_under(self.placed.block()).map(|(tile, _)| tile)
    }

    /// The solid tiles that it overlaps.
    pub fn hits(&self) -> impl Iterator<Item = [i32; 2]> {
        self.hits_at(self.placed, None)
    }

    /// Whether it overlaps a solid tile.
    #[must_use]
    pub fn overlaps(&self) -> bool {
        self.hits().next().is_some()
    }

    /// The solid tiles on one side alone: those that hold a clear pixel next to a solid one on that side.
    ///
    /// For a mask that overlaps nothing, they are the tiles that stop it from moving one pixel that way.
    pub fn hits_on(&self, side: Side) -> impl Iterator<Item = [i32; 2]> {
        let down = if self.placed.y_up() { -1 } else { 1 };
        let step = match side {
            Side::Below => [0, down],
            Side::Above => [0, -down],
            Side::Left => [-1, 0],
            Side::Right => [1, 0],
        };
        self.hits_at(self.placed, Some(step))
    }

    /// Whether there is a solid tile [on one side](Self::hits_on). `touches(Side::Below)` says that it stands on a floor.
    #[must_use]
    pub fn touches(&self, side: Side) -> bool {
        self.hits_on(side).next().is_some()
    }

    /// The solid tiles that `placed` overlaps, or that border it one `step` away.
    pub(super) fn hits_at(
        &self,
        placed: PlacedMask<'_>,
        step: Option<Pixel>,
    ) -> impl Iterator<Item = [i32; 2]> {
        let boxed = BoxedMask { mask: placed.mask, boxed: self.boxed };
        let stored_step = step.map(|step| {
            [0, 1].map(|axis| if placed.reversed[axis] { -step[axis] } else { step[axis] })
        });
        self.tiles_under(placed.block().moved(step.unwrap_or_default()))
            .filter(move |&([column, row], block)| {
                (self.is_solid)(column, row) && boxed.meets(placed.to_stored(block), stored_step)
            })
            .map(|(tile, _)| tile)
    }

    /// Each tile that shares area with `block`, and the pixels that it covers.
    fn tiles_under(&self, block: Block) -> impl Iterator<Item = ([i32; 2], Block)> {
        let size = self.tile_size.filter(|_| !block.is_empty());
        size.into_iter().flat_map(move |size| {
            let range = move |axis: usize| {
                floor(block.min[axis] as f64 / size[axis])
                    ..-floor(-block.max[axis] as f64 / size[axis])
            };
            range(1).flat_map(move |row| {
                range(0).map(move |column| {
                    let corner = |next: i64| {
                        [(column + next) as f64 * size[0], (row + next) as f64 * size[1]]
                    };
                    ([column as i32, row as i32], Block::covering(corner(0), corner(1)))
                })
            })
        })
    }
}

impl<F> core::fmt::Debug for TileTest<'_, F> {
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        f.debug_struct("TileTest")
            .field("mask", &self.placed)
            .field("boxed", &self.boxed)
            .finish_non_exhaustive()
    }
}
