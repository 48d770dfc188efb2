//! Shapes are close to the pixels, whole, sealed and straight. That is checked at every half pixel and along their edges.

use super::plane::*;
use crate::model::bitmap::Bitmap;

type Vertices = Vec<Xy>;

pub type Verdict = Result<(), String>;

pub fn require(holds: bool, fault: &str, place: impl std::fmt::Debug) -> Verdict {
    if holds { Ok(()) } else { Err(format!("{fault}: {place:?}")) }
}

const ROUNDING: f64 = 1e-6;
const SIDES: [(i32, i32); 4] = [(1, 0), (0, 1), (-1, 0), (0, -1)];

pub struct Comparison<'a> {
    bitmap: &'a Bitmap,
    tolerance: f64,
    /// The edges of each part or polygon.
    pieces: Vec<Vec<[Xy; 2]>>,
    edges: Vec<[Xy; 2]>,
}

impl<'a> Comparison<'a> {
    pub fn new(bitmap: &'a Bitmap, pieces: &[Vec<Vertices>], tolerance: f64) -> Self {
        let outline = |rings: &Vec<Vertices>| rings.iter().flat_map(|ring| edges(ring)).collect();
        let pieces: Vec<Vec<_>> = pieces.iter().map(outline).collect();
        Self { bitmap, tolerance, edges: pieces.concat(), pieces }
    }

    fn pixels(&self) -> impl Iterator<Item = (i32, i32)> + use<> {
        let (width, height) = (self.bitmap.width() as i32, self.bitmap.height() as i32);
        (0..height).flat_map(move |y| (0..width).map(move |x| (x, y)))
    }

    fn covers(&self, point: Xy) -> bool {
        winding(&self.edges, point) > 0 || self.edges.iter().any(|&edge| lies_on(edge, point))
    }

    /// Whether a pixel that is `wanted` lies within a distance of a point.
    fn is_near(point: Xy, distance: f64, wanted: impl Fn(i32, i32) -> bool) -> bool {
        let [x, y] = point;
        let span = |at: f64| (at - distance).floor() as i32 - 1..=(at + distance).floor() as i32;
        let reaches = |column: i32, row: i32| {
            let (left, top) = (f64::from(column), f64::from(row));
            let nearest = [x.clamp(left, left + 1.0), y.clamp(top, top + 1.0)];
            wanted(column, row) && gap(point, nearest) <= distance + ROUNDING
        };
        reaches(x as i32, y as i32) || span(y).any(|row| span(x).any(|column| reaches(column, row)))
    }

    /// The error is within the tolerance both ways, and what is deeper than that is covered.
    pub fn is_close(&self) -> Verdict {
        let solid = |x, y| self.bitmap.get(x, y);
        let halves = |pixels: usize| (0..=2 * pixels).map(|half| half as f64 / 2.0);
        for y in halves(self.bitmap.height()) {
            for point in halves(self.bitmap.width()).map(|x| [x, y]) {
                if self.covers(point) {
                    require(Self::is_near(point, self.tolerance, solid), "too far out", point)?;
                } else if Self::is_near(point, 0.0, solid) {
                    let near = |&edge: &_| gap_to_edge(edge, point) <= self.tolerance + ROUNDING;
                    require(self.edges.iter().any(near), "too far in", point)?;
                    let is_shallow = Self::is_near(point, self.tolerance, |x, y| !solid(x, y));
                    require(is_shallow, "a crack", point)?;
                }
            }
        }
        let along =
            |&[a, b]: &[Xy; 2]| (0..8).map(move |step| between(a, b, f64::from(step) / 8.0));
        self.edges.iter().flat_map(along).try_for_each(|point| {
            require(Self::is_near(point, self.tolerance, solid), "an edge is too far out", point)
        })
    }

    /// There are no more connected pieces than islands.
    pub fn is_whole(&self) -> Verdict {
        let solid: Vec<_> = self.pixels().filter(|&(x, y)| self.bitmap.get(x, y)).collect();
        let mut touching = Vec::new();
        for (index, &(x, y)) in solid.iter().enumerate() {
            for (dx, dy) in [(1, 0), (-1, 1), (0, 1), (1, 1)] {
                let found = solid.binary_search_by_key(&(y + dy, x + dx), |&(x, y)| (y, x));
                touching.extend(found.ok().map(|other| (index, other)));
            }
        }
        let mut joined = Vec::new();
        for (index, piece) in self.pieces.iter().enumerate() {
            for (other, edges) in self.pieces[..index].iter().enumerate() {
                if piece.iter().any(|&a| edges.iter().any(|&b| meet(a, b))) {
                    joined.push((index, other));
                }
            }
        }
        let counts = (group_count(self.pieces.len(), &joined), group_count(solid.len(), &touching));
        require(counts.0 <= counts.1, "more pieces than islands", counts)
    }

    /// The pixels whose centres can be reached from outside by steps that are `free`.
    fn outside(&self, free: impl Fn((i32, i32), (i32, i32)) -> bool) -> impl Fn(i32, i32) -> bool {
        let (width, height) = (self.bitmap.width() as i32, self.bitmap.height() as i32);
        let index = move |x, y| {
            let is_within = (0..width).contains(&x) && (0..height).contains(&y);
            is_within.then_some((y * width + x) as usize)
        };
        let mut reached = vec![false; (width * height) as usize];
        let rows = (0..height).flat_map(|y| [(-1, y), (width, y)]);
        let mut waiting: Vec<_> =
            (0..width).flat_map(|x| [(x, -1), (x, height)]).chain(rows).collect();
        while let Some((x, y)) = waiting.pop() {
            for to in SIDES.map(|(dx, dy)| (x + dx, y + dy)) {
                if let Some(at) = index(to.0, to.1).filter(|&at| !reached[at] && free((x, y), to)) {
                    reached[at] = true;
                    waiting.push(to);
                }
            }
        }
        move |x, y| index(x, y).is_none_or(|at| reached[at])
    }

    /// Nothing gets from outside to deep within a closed wall.
    pub fn is_sealed(&self) -> Verdict {
        let centre = |(x, y): (i32, i32)| [f64::from(x) + 0.5, f64::from(y) + 0.5];
        let open = self.outside(|_, (x, y)| !self.bitmap.get(x, y));
        let leaked = self.outside(|from, to| {
            let step = [centre(from), centre(to)];
            !self.edges.iter().any(|&edge| meet(edge, step)) && !self.covers(step[1])
        });
        self.pixels().filter(|&(x, y)| leaked(x, y)).try_for_each(|pixel| {
            require(Self::is_near(centre(pixel), self.tolerance, &open), "a leak", pixel)
        })
    }

    /// Long edges between two corners are where they were drawn.
    pub fn is_straight(&self) -> Verdict {
        let solid = |x, y| self.bitmap.get(x, y);
        for ((x, y), (dx, dy)) in self.pixels().flat_map(|pixel| SIDES.map(|side| (pixel, side))) {
            // Steps along the edge, and out of the solid across it.
            let at = |along, out| solid(x + along * dx + out * dy, y + along * dy - out * dx);
            let is_edge = |along| at(along, 0) && !at(along, 1);
            if !is_edge(0) || is_edge(-1) {
                continue;
            }
            let length = (0..).take_while(|&along| is_edge(along)).count() as i32;
            let side_length = |inner, outer| {
                let down = (0..).take_while(|&out| at(inner, -out) && !at(outer, -out)).count();
                let up = (1..).take_while(|&out| at(outer, out) && !at(inner, out)).count();
                down.max(up) as f64
            };
            let shorter_side = side_length(0, -1).min(side_length(length - 1, length));
            if f64::from(length) < 8.0 * self.tolerance || shorter_side <= 2.0 * self.tolerance {
                continue;
            }
            // On the frame's border, an end may slide to where a slope meets the next tile.
            let outside = (x + dy, y - dx);
            let is_within = (0..self.bitmap.width() as i32).contains(&outside.0)
                && (0..self.bitmap.height() as i32).contains(&outside.1);
            let slide = if is_within { 0 } else { self.tolerance as i32 };
            for along in slide..length - slide {
                let point = |out: f64| {
                    let (x, y) = (f64::from(x + along * dx), f64::from(y + along * dy));
                    [x + 0.5 + out * f64::from(dy), y + 0.5 - out * f64::from(dx)]
                };
                let stays = self.covers(point(0.5)) && !self.covers(point(0.5 + ROUNDING));
                require(stays, "a straight edge has moved", point(0.5))?;
            }
        }
        Ok(())
    }
}
