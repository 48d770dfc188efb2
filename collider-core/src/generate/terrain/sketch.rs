//! A hand-drawn figure on its way to the lattice.

use alloc::{format, vec::Vec};

use crate::generate::Error;
use crate::generate::lattice::union::{Union, WALL};
use crate::generate::lattice::{Point, Rings, area, bends, turn};

/// How far from a level's origin anything may be, in pixels. At this distance an `f32` is good to 1/16 px.
pub const MAX_COORDINATE: i32 = 1 << 20;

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
    /// A ring that is too thin to have an area becomes a path, and a figure that rounds to one point becomes a pixel.
    /// Nothing, if it was drawn as one point.
    pub(super) fn new(mut vertices: Vec<Vertex>, mut is_closed: bool) -> Option<Self> {
        let first = *vertices.first()?;
        if vertices.iter().all(|vertex| vertex.point == first.point) {
            let other = vertices.iter().find(|vertex| vertex.drawn != first.drawn)?;
            let [dx, dy] =
                [0, 1].map(|axis| -i32::from(first.drawn[axis] + other.drawn[axis] < 0.0));
            let corner =
                |(x, y)| Vertex { point: first.point.moved(dx + x, dy + y), drawn: [0.0; 2] };
            let vertices = [(0, 0), (1, 0), (1, 1), (0, 1)].map(corner).into();
            return Some(Self { vertices, is_closed: true });
        }
        vertices.dedup_by_key(|vertex| vertex.point);
        if is_closed {
            vertices.pop_if(|last| last.point == first.point);
            let points: Vec<_> = vertices.iter().map(|vertex| vertex.point).collect();
            is_closed = bends(&points).any(|[a, b, c]| turn(a, b, c) != 0);
            if area(&points) < 0 {
                vertices.reverse();
            }
        }
        Some(Self { vertices, is_closed })
    }

    pub(super) fn moved(&self, by: Point) -> Self {
        let mut moved = self.clone();
        for Vertex { point, .. } in &mut moved.vertices {
            *point = point.moved(by.x, by.y);
        }
        moved
    }

    /// What it makes solid, as a valid shape.
    pub(super) fn rings(&self) -> Result<Rings, Error> {
        let mut union = Union::default();
        add_sketches(core::slice::from_ref(self), &mut union)?;
        union.rings()
    }
}

/// Adds the inside of each ring, and one wall under all the paths.
pub(super) fn add_sketches(sketches: &[Sketch], union: &mut Union) -> Result<(), Error> {
    let mut paths = Vec::new();
    for Sketch { vertices, is_closed } in sketches {
        let points: Vec<_> = vertices.iter().map(|vertex| vertex.point).collect();
        if *is_closed {
            union.add_figure(&points)?;
        } else {
            paths.extend(points.windows(2).map(|pair| [pair[0], pair[1]]));
        }
    }
    paths.retain(|[from, to]| from != to);
    union.add_wall(&paths, underneath);
    Ok(())
}

/// From an edge to the far face of a wall on its under side, so that what stands on it stands on the line. An upright one is
/// thickened to the right.
pub(super) fn underneath([from, to]: [Point; 2]) -> [i32; 2] {
    let (dx, dy) = (to.x - from.x, to.y - from.y);
    match (dx.abs() >= dy.abs(), dx.signum() == dy.signum()) {
        (true, _) => [0, WALL],
        (false, true) => [-WALL, 0],
        (false, false) => [WALL, 0],
    }
}
