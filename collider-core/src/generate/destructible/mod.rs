//! Ground that a game digs and builds as it runs.
//!
//! The pixels are the truth. They are cut into square chunks that each have their own parts, so a change traces only the
//! few chunks that it touches, however large the picture is.

mod change;
mod chunk;
mod source;

use alloc::vec::Vec;
use core::ops::Range;

pub use change::Change;
use chunk::{Chunk, Rules};
pub use source::Source;

use super::concave::limits::Limits;
use super::{Error, Options, options};
use crate::model::{Placement, bitmap::Bitmap};
use crate::query::tree::TreeBuf;
use crate::{Obstacle, PartsBuf, Placed, Pose, Rect, Scenery, Search};

/// A chunk's side in pixels, which is one word of a row. A blast's time grows with it, and the count of parts shrinks.
const SIDE: usize = 64;

/// Solid pixels that can be dug out and filled in, with convex parts that follow them. It is [`Scenery`].
///
/// The parts keep the guarantees on closeness and leaks, at the `tolerance` of its options. They lie in chunks of 64 px,
/// which meet with no step, and a hit's [`index`](crate::Obstacle::index) is its [`chunk`](Self::chunk).
///
/// ```
/// use collider_core::generate::{Destructible, Image, Options};
/// use collider_core::{Circle, Scenery, Vec2};
///
/// const BLAST: Circle = Circle::new(Vec2::ZERO, 10.0);
///
/// let rgba = vec![255; 200 * 100 * 4];
/// let mut hill = Destructible::new(Image::new(&rgba, 200, 100), &Options::default())?;
/// let top = |hill: &Destructible| hill.cast_ray([0.0, -99.0], [0.0, 1.0], 999.0).unwrap().1.point;
/// assert_eq!(top(&hill).y, -50.0);
///
/// let change = hill.carve(&BLAST.at(top(&hill)));
/// assert!((top(&hill).y + 40.0).abs() <= 1.0);
/// assert!(change.pixels().any(|pixel| pixel == [100, 9]));
/// # Ok::<(), collider_core::generate::Error>(())
/// ```
#[derive(Clone)]
pub struct Destructible {
    pixels: Bitmap,
    placement: Placement,
    rules: Rules,
    pose: Pose,
    /// Row by row.
    chunks: Vec<PartsBuf>,
    /// Over the chunks' squares, which never change.
    tree: TreeBuf,
}

impl Destructible {
    /// Starts from a [`Frame`](crate::Frame) that was baked with `shapes = [mask]`, or from an [`Image`](super::Image).
    ///
    /// A frame keeps its pixels, origin and units, so only the options for parts apply to it.
    ///
    /// # Errors
    /// If a frame has no mask, `Image::new` refused its buffer, an option is out of range, `min_edge` is over 1, or `max_parts` is set.
    pub fn new(source: impl Source, options: &Options) -> Result<Self, Error> {
        options::check(options)?;
        if options.min_edge > 1.0 || options.max_parts.is_some() {
            return Err(Error::new(
                "ground that can be dug may take any shape, so it cannot promise `max_parts` or a `min_edge` over 1; \
                 leave those out",
            ));
        }
        let (pixels, placement) = source.solid_pixels(options)?.0;
        let (chunks, tree) = Default::default();
        let limits =
            Limits::new(usize::MAX, options.max_part_vertices, options.min_edge).with_margin();
        let limits = Limits { edge: limits.edge.min(1.0), ..limits };
        let (rules, pose) = (Rules { tolerance: options.tolerance, limits }, Pose::IDENTITY);
        let mut ground = Self { pixels, placement, rules, pose, chunks, tree };

        let all = 0..ground.columns() * ground.pixels.height().div_ceil(SIDE);
        ground.chunks = all.clone().map(|index| ground.traced(index)).collect();
        let corner = |x: usize, y: usize| placement.point([x as f64, y as f64]);
        let squares = all.map(|index| ground.square(index));
        let squares =
            squares.map(|[x, y]| Rect::new(corner(x.start, y.start), corner(x.end, y.end)));
        let squares: Vec<_> = squares.enumerate().collect();
        ground.tree.rebuild(squares.into_iter());
        Ok(ground)
    }

    /// Clears each pixel whose middle lies in a shape of the world.
    pub fn carve(&mut self, shape: &Placed<'_>) -> Change {
        self.paint(shape, false)
    }

    /// Makes solid each pixel whose middle lies in a shape of the world. The picture does not grow.
    pub fn fill(&mut self, shape: &Placed<'_>) -> Change {
        self.paint(shape, true)
    }

    /// Moves it to a [`Pose`] or a bare position. It starts at [`Pose::IDENTITY`].
    pub fn set_pose(&mut self, pose: impl Into<Pose>) {
        self.pose = pose.into();
    }

    /// The picture's width and height in pixels.
    #[must_use]
    pub fn size(&self) -> [usize; 2] {
        [self.pixels.width(), self.pixels.height()]
    }

    /// Whether the pixel in column `x` and row `y` is solid. Row 0 is the top of the picture, also under `y_up`.
    #[must_use]
    pub fn is_solid(&self, x: usize, y: usize) -> bool {
        x < self.pixels.width() && y < self.pixels.height() && self.pixels.get(x as i32, y as i32)
    }

    /// The parts of one chunk, in the world. A chunk with no solid pixel [is empty](Placed::is_empty).
    ///
    /// # Panics
    /// If there are not so many [`chunks`](Self::chunks).
    pub fn chunk(&self, index: usize) -> Placed<'_> {
        self.chunks[index].at(self.pose)
    }

    /// Every chunk, in the order of their indices.
    pub fn chunks(&self) -> impl ExactSizeIterator<Item = Placed<'_>> + Clone {
        self.chunks.iter().map(|chunk| chunk.at(self.pose))
    }

    fn paint(&mut self, shape: &Placed<'_>, solid: bool) -> Change {
        let (mut change, mut near) = (Change::default(), Vec::new());
        let [columns, rows] = self.pixels_under(shape);
        for y in rows {
            for x in columns.clone() {
                let middle = || self.placement.point([x as f64 + 0.5, y as f64 + 0.5]);
                if self.is_solid(x, y) != solid && shape.contains(self.pose.to_world(middle())) {
                    self.pixels.row_mut(y)[x / 64] ^= 1 << (x % 64);
                    change.add_pixel(x, y);
                }
            }
        }
        // A pixel beside a chunk decides where that chunk joins its neighbour.
        let around = |run: Range<usize>, side: usize| {
            run.start.saturating_sub(1) / SIDE..=run.end.min(side - 1) / SIDE
        };
        for (y, run) in change.runs() {
            for row in around(y..y + 1, self.pixels.height()) {
                let columns = around(run.clone(), self.pixels.width());
                near.extend(columns.map(|column| row * self.columns() + column));
            }
        }
        near.sort_unstable();
        near.dedup();
        for index in near {
            let chunk = self.traced(index);
            if chunk != self.chunks[index] {
                self.chunks[index] = chunk;
                change.add_chunk(index);
            }
        }
        change
    }

    /// The columns and the rows that a shape may cover.
    fn pixels_under(&self, shape: &Placed<'_>) -> [Range<usize>; 2] {
        let Some(bounds) = shape.bounds().filter(|_| self.pose.is_sound()) else {
            return [0..0, 0..0];
        };
        let corners = bounds.corners().map(|corner| self.pose.to_local(corner));
        let corners = corners.map(|corner| self.placement.pixel(corner));
        let Rect { min, max } = Rect::around(&corners).unwrap_or_default();
        let range =
            |from: f32, to: f32, side: usize| from as usize..((to + 1.0) as usize).min(side);
        [range(min.x, max.x, self.pixels.width()), range(min.y, max.y, self.pixels.height())]
    }

    fn columns(&self) -> usize {
        self.pixels.width().div_ceil(SIDE)
    }

    /// The columns and the rows of a chunk's pixels.
    fn square(&self, index: usize) -> [Range<usize>; 2] {
        let range = |nth: usize, side: usize| nth * SIDE..side.min((nth + 1) * SIDE);
        let (column, row) = (index % self.columns(), index / self.columns());
        [range(column, self.pixels.width()), range(row, self.pixels.height())]
    }

    fn traced(&self, index: usize) -> PartsBuf {
        Chunk::new(&self.pixels, self.square(index)).parts(self.rules, self.placement)
    }
}

impl<'a> Scenery<'a> for Destructible {
    fn search(&self, search: &mut Search<'_, 'a>) {
        search.through_tree(&self.tree.nodes, self.pose, |search, index| {
            search.meet(&self.chunk(index), &mut Obstacle { index, ..Obstacle::default() });
        });
    }

    fn is_y_up(&self) -> Option<bool> {
        Some(self.placement.y_up)
    }
}

impl core::fmt::Debug for Destructible {
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        f.debug_struct("Destructible")
            .field("size", &self.size())
            .field("pose", &self.pose)
            .finish_non_exhaustive()
    }
}
