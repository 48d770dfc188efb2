//! Finds the axes in which a frame's solid pixels are their own mirror image.

use alloc::{collections::BTreeMap, vec, vec::Vec};

use crate::generate::lattice::{Point, Rings, bounds, sides};

/// A reflection in an upright or a level axis, which may run through the middles of pixels.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Mirror {
    is_upright: bool,
    /// Twice the axis's coordinate.
    sum: i32,
}

impl Mirror {
    #[inline(always)]
    pub(crate) fn image(self, Point { x, y }: Point) -> Point {
        if self.is_upright { Point { x: self.sum - x, y } } else { Point { x, y: self.sum - y } }
    }

    /// 1 on the *leading* side, which the other copies; 0 on the axis; else -1.
    #[inline(always)]
    pub(crate) fn side(self, point: Point) -> i32 {
        let gap = self.sum - 2 * if self.is_upright { point.x } else { point.y };
        (gap > 0) as i32 - (gap < 0) as i32
    }

    /// Whether two points lie on opposite sides, and are not each other's image.
    #[inline(always)]
    pub(crate) fn is_skew(self, a: Point, b: Point) -> bool {
        self.side(a) * self.side(b) < 0 && self.image(a) != b
    }

    /// Whether the axis runs through the middle of a frame of some size.
    pub(crate) fn halves(self, frame: Point) -> bool {
        self.sum == if self.is_upright { frame.x } else { frame.y }
    }
}

/// A mirror of the exact border, and where it takes each ring.
#[derive(Clone)]
pub(crate) struct Symmetry {
    pub mirror: Mirror,
    /// For each ring, its image, and the corner there that is the image of its first.
    pub twins: Vec<(usize, usize)>,
}

impl Symmetry {
    /// None, one or both of the two that there can be.
    pub(crate) fn all(exact: &Rings) -> Vec<Self> {
        let Some([low, high]) = bounds(exact.iter().flatten().copied()) else { return Vec::new() };
        let mirrors = [(true, low.x + high.x), (false, low.y + high.y)];
        let mirrors = mirrors.into_iter().map(|(is_upright, sum)| Mirror { is_upright, sum });
        mirrors.filter_map(|mirror| Self::new(exact, mirror)).collect()
    }

    fn new(exact: &Rings, mirror: Mirror) -> Option<Self> {
        // A quick way to rule out most art.
        if exact.iter().flatten().map(|&point| mirror.side(point)).sum::<i32>() != 0 {
            return None;
        }
        let first_edge = |ring: &Vec<Point>| [mirror.image(ring[1]), mirror.image(ring[0])];
        let wanted: BTreeMap<_, usize> = exact.iter().map(first_edge).zip(0..).collect();
        let mut twins = vec![None; exact.len()];
        for (twin, ring) in exact.iter().enumerate() {
            for (at, edge) in sides(ring).enumerate() {
                if let Some(&original) = wanted.get(&edge) {
                    twins[original] = Some((twin, (at + 1) % ring.len()));
                }
            }
        }
        let symmetry = Self { mirror, twins: twins.into_iter().collect::<Option<_>>()? };
        let is_mirrored = |(ring, points): (usize, &Vec<Point>)| {
            let twin = &exact[symmetry.twins[ring].0];
            let image = |at| twin[symmetry.corner(ring, at, points.len())];
            twin.len() == points.len()
                && (0..points.len()).all(|at| image(at) == mirror.image(points[at]))
        };
        exact.iter().enumerate().all(is_mirrored).then_some(symmetry)
    }

    /// The image of one of a ring's `count` corners, in the ring's twin, which runs the other way.
    pub(crate) fn corner(&self, ring: usize, at: usize, count: usize) -> usize {
        (self.twins[ring].1 + count - at) % count
    }
}
