//! A mask on the world's grid of pixels.

use super::block::{Block, Pixel, WORLD, add, nearest, pixel_holding, rounding};
use crate::{Mask, Rect, Vec2};

/// A corner this near to half a pixel counts as the half, so that a position in units does not flicker between two pixels.
const NEAR_HALF: f64 = 1.0 / 1024.0;

/// A [`Mask`] at a position, ready for hit tests, from [`Mask::at`]. It can flip, but not rotate or scale.
///
/// Positions, boxes and results are in the same units as the frame's polygons, and keep to [the same
/// rules](crate::Placed#rules). The mask snaps to the nearest whole pixel of the world, as pixel art is drawn. Half a
/// pixel, as an odd-sized frame has about its centre, goes to the left and to the top of the screen. Draw the picture
/// at [`bounds`](Self::bounds), and what is seen is what is tested.
///
/// More than 2<sup>30</sup> pixels from the world's origin, it is empty.
#[derive(Clone, Copy, Debug)]
#[must_use]
pub struct PlacedMask<'a> {
    pub(super) mask: Mask<'a>,
    pub(super) position: Vec2,
    /// Whether the mask's columns and rows run against the world's axes.
    pub(super) reversed: [bool; 2],
    /// The world's pixel at the corner with the least x and y, or `None` if the position is out of the world.
    pub(super) corner: Option<Pixel>,
}

impl<'a> Mask<'a> {
    /// Places the mask for hit tests, with its frame's origin at `position`.
    #[inline]
    pub fn at(self, position: impl Into<[f32; 2]>) -> PlacedMask<'a> {
        PlacedMask::new(self, Vec2::of(position), [false, self.record.y_up != 0])
    }
}

impl<'a> PlacedMask<'a> {
    #[inline]
    fn new(mask: Mask<'a>, position: Vec2, reversed: [bool; 2]) -> Self {
        let mut placed = Self { mask, position, reversed, corner: None };
        let [x, y] = placed.exact_corner();
        if x.abs() < WORLD && y.abs() < WORLD {
            let bias = |exact: f64| NEAR_HALF + rounding(exact);
            let y = if placed.y_up() { y + bias(y) } else { y - bias(y) };
            placed.corner = Some([nearest(x - bias(x)), nearest(y)]);
        }
        placed
    }

    /// Swaps left and right about the frame's origin if `flip` is true.
    #[inline]
    pub fn flipped_x(self, flip: bool) -> Self {
        Self::new(self.mask, self.position, [self.reversed[0] ^ flip, self.reversed[1]])
    }

    /// Swaps top and bottom about the frame's origin if `flip` is true.
    #[inline]
    pub fn flipped_y(self, flip: bool) -> Self {
        Self::new(self.mask, self.position, [self.reversed[0], self.reversed[1] ^ flip])
    }

    /// The same mask, moved.
    #[inline]
    pub fn moved(self, by: impl Into<[f32; 2]>) -> Self {
        Self::new(self.mask, self.position + Vec2::of(by), self.reversed)
    }

    /// The whole mask in the world after snapping, clear pixels included. `None` if the position is out of the world.
    #[must_use]
    pub fn bounds(&self) -> Option<Rect> {
        self.corner.map(|_| self.in_units(self.block()))
    }

    /// Whether a point of the world is in a solid pixel.
    #[must_use]
    pub fn contains(&self, point: impl Into<[f32; 2]>) -> bool {
        let point = Vec2::of(point);
        let pixel = Block::pixel(self.in_pixels(point).map(pixel_holding));
        let stored = self.to_stored(pixel.intersection(self.block()));
        point.is_finite()
            && !stored.is_empty()
            && self.mask.get(stored.min[0] as usize, stored.min[1] as usize)
    }

    /// Where the corner would be without snapping, in pixels.
    #[inline]
    pub(super) fn exact_corner(&self) -> [f64; 2] {
        let (position, size) = (self.in_pixels(self.position), self.size());
        let origin: [f32; 2] = self.mask.record.origin.into();
        let along = |axis: usize| {
            let origin = f64::from(origin[axis]);
            position[axis] - if self.reversed[axis] { size[axis] as f64 - origin } else { origin }
        };
        [along(0), along(1)]
    }

    #[inline]
    pub(super) fn y_up(&self) -> bool {
        self.mask.record.y_up != 0
    }

    #[inline]
    pub(super) fn pixels_per_unit(&self) -> f64 {
        self.mask.record.pixels_per_unit.into()
    }

    #[inline]
    pub(super) fn size(&self) -> Pixel {
        [self.mask.record.width.into(), self.mask.record.height.into()]
    }

    /// The world's pixels that the mask lies on.
    #[inline]
    pub(super) fn block(&self) -> Block {
        self.corner.map_or(Block::EMPTY, |min| Block { min, max: add(min, self.size()) })
    }

    /// The same without its clear margins.
    #[inline]
    pub(super) fn solid_block(&self) -> Block {
        let [[left, right], [top, bottom]] = self.mask.record.solid;
        let stored = Block { min: [left.into(), top.into()], max: [right.into(), bottom.into()] };
        self.corner.map_or(Block::EMPTY, |_| self.to_world(stored))
    }

    #[inline]
    pub(super) fn in_pixels(&self, point: Vec2) -> [f64; 2] {
        [f64::from(point.x) * self.pixels_per_unit(), f64::from(point.y) * self.pixels_per_unit()]
    }

    pub(super) fn in_units(&self, block: Block) -> Rect {
        let point =
            |pixel: Pixel| pixel.map(|at| (at as f64 / self.pixels_per_unit()) as f32).into();
        Rect { min: point(block.min), max: point(block.max) }
    }

    /// Pixels of the world as the mask's own columns and rows.
    #[inline]
    pub(super) fn to_stored(self, block: Block) -> Block {
        let [x, y] = self.block().min;
        self.mirror(block.moved([-x, -y]))
    }

    /// Undoes [`to_stored`](Self::to_stored).
    #[inline]
    pub(super) fn to_world(self, block: Block) -> Block {
        self.mirror(block).moved(self.block().min)
    }

    #[inline]
    fn mirror(&self, mut block: Block) -> Block {
        for (axis, size) in self.size().into_iter().enumerate() {
            if self.reversed[axis] {
                (block.min[axis], block.max[axis]) =
                    (size - block.max[axis], size - block.min[axis]);
            }
        }
        block
    }
}
