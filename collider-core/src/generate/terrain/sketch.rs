//! A hand-drawn figure on its way to the lattice.

use alloc::{format, vec::Vec};

use super::union::{Union, filled};
use crate::generate::Error;
use crate::generate::concave::Point;
use crate::generate::concave::lattice::{area, distance_squared};

/// How far from a level's origin anything may be, in pixels. At this distance an `f32` is good to 1/16 px.
pub const MAX_COORDINATE: i32 = 1 << 20;

/// How thick a polyline's wall is. At 1 px, a slanted one would be all slivers.
const WALL: i32 = 2;

/// The nearest pixel corner. Halves round up, so that a shape is the same wherever it lies.
pub(crate) fn nearest([x, y]: [f64; 2]) -> Result<Point, Error> {
    let limit = f64::from(MAX_COORDINATE);
    if !(x.abs() <= limit && y.abs() <= limit) {
        return Err(Error::new(format!(
            "something lies at {x}, {y}, past the limit of {MAX_COORDINATE} px from the level's corner; move it nearer, \
             or split the map"
        )));
    }
    Ok(Point { x: libm::floor(x + 0.5) as i32, y: libm::floor(y + 0.5) as i32 })
}

#[derive(Clone, Copy)]
pub(super) struct Vertex {
    /// Where it is now.
    pub point: Point,
    /// Where it was drawn, less `point`.
    pub drawn: [f32; 2],
}

impl Vertex {
    pub(super) fn new(point: Point, [x, y]: [f64; 2]) -> Self {
        Self { point, drawn: [(x - f64::from(point.x)) as f32, (y - f64::from(point.y)) as f32] }
    }
}

/// A ring of positive area if it does not cross itself, or an open path. Neighbouring vertices differ.
#[derive(Clone)]
pub(super) struct Sketch {
    pub vertices: Vec<Vertex>,
    pub is_closed: bool,
}

impl Sketch {
    /// Nothing, if all its vertices are one point. A ring that is too thin to have an area becomes a path.
    pub(super) fn new(
        mut vertices: Vec<Vertex>,
        mut is_closed: bool,
    ) -> Result<Option<Self>, Error> {
        vertices.dedup_by_key(|vertex| vertex.point);
        if vertices.len() < 2 {
            return Ok(None);
        }
        if is_closed {
            if vertices[0].point == vertices[vertices.len() - 1].point {
                vertices.pop();
            }
            let points: Vec<_> = vertices.iter().map(|vertex| vertex.point).collect();
            match area(&points) {
                ..0 => vertices.reverse(),
                0 => is_closed = !filled(&points)?.is_empty(),
                1.. => {}
            }
        }
        Ok(Some(Self { vertices, is_closed }))
    }

    pub(super) fn moved(&self, by: Point) -> Self {
        let mut moved = self.clone();
        for Vertex { point, .. } in &mut moved.vertices {
            *point = Point { x: point.x + by.x, y: point.y + by.y };
        }
        moved
    }

    /// What it makes solid, as rings that can be added to others.
    pub(super) fn rings(&self) -> Result<Vec<Vec<Point>>, Error> {
        let points: Vec<_> = self.vertices.iter().map(|vertex| vertex.point).collect();
        if self.is_closed { filled(&points) } else { wall(&points) }
    }
}

/// A path thickened on its under side, so that what stands on it stands on the line. An upright one is thickened to the right.
fn wall(path: &[Point]) -> Result<Vec<Vec<Point>>, Error> {
    let mut union = Union::default();
    let mut add = |ring: &mut [Point]| {
        if area(ring) < 0 {
            ring.reverse();
        }
        union.add_ring(ring, |point| point);
    };
    let mut joint = None;
    for pair in path.windows(2).filter(|pair| distance_squared(pair[0], pair[1]) > 0) {
        let (from, to) = (pair[0], pair[1]);
        let (dx, dy) = (to.x - from.x, to.y - from.y);
        let falls_rightward = dx.signum() == dy.signum();
        let behind = |Point { x, y }| match (dx.abs() >= dy.abs(), falls_rightward) {
            (true, _) => Point { x, y: y + WALL },
            (false, true) => Point { x: x - WALL, y },
            (false, false) => Point { x: x + WALL, y },
        };
        add(&mut [from, to, behind(to), behind(from)]);
        if let Some(previous) = joint.replace(behind(to)) {
            add(&mut [from, previous, behind(from)]);
        }
    }
    union.into_rings()
}
