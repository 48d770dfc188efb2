//! From typed numbers to simple rings of positive area on the lattice.

use alloc::{format, string::String, vec, vec::Vec};
use core::f64::consts::PI;

use super::{STEPS, Typed, own_shape};
use crate::generate::lattice::{Point, area, dot, in_pixels, is_flat};
use crate::generate::{Error, hull, limits::MAX_SIDE};
use crate::model::{FittedBuf, OutlineBuf, validate};

/// How far a shape may reach from its frame's corner, in pixels.
const MAX_REACH: f64 = 2.0 * MAX_SIDE as f64;

/// A round shape is given a polygon of 16 vertices, which a hull has room for.
const VERTICES_PER_END: usize = 8;

/// With `holding`, the polygon for a round shape is around it rather than inside it.
pub(super) fn of(
    typed: &Typed,
    stretch: [f64; 2],
    holding: bool,
) -> Result<Vec<Vec<Point>>, Error> {
    let (name, sizes) = match typed {
        Typed::Polygons(polygons) => {
            let ring = |(index, vertices): (usize, &Vec<[f64; 2]>)| {
                let stretched = vertices.iter().map(|&[x, y]| [x * stretch[0], y * stretch[1]]);
                snapped(stretched).and_then(simple).map_err(|why| match polygons.len() {
                    1 => Error::new(format!("the polygon {why}")),
                    count => Error::new(format!("polygon {} of {count} {why}", index + 1)),
                })
            };
            return polygons.iter().enumerate().map(ring).collect();
        }
        Typed::Circle(numbers) => ("circle", &numbers[2..]),
        Typed::Capsule(numbers) => ("capsule", &numbers[4..]),
        Typed::Box(numbers) => ("box", &numbers[2..]),
    };
    let vertices = own_shape(typed, stretch).map_or(Vec::new(), |own| polygon(&own, holding));
    let points =
        snapped(vertices.into_iter()).map_err(|why| Error::new(format!("the {name} {why}")))?;
    let convex = hull::of_corners(points.iter().map(|at| [at.x.into(), at.y.into()]).collect());
    if convex.is_empty() || sizes.iter().any(|&size| size <= 0.0) {
        let what = if sizes.len() == 1 { "a radius" } else { "a width and a height" };
        return Err(Error::new(format!("the {name} has no area; give it {what} over 0")));
    }
    Ok(vec![convex.iter().map(|&[x, y]| Point { x: x as i32, y: y as i32 }).collect()])
}

fn polygon(shape: &FittedBuf, holding: bool) -> Vec<[f64; 2]> {
    let (&[a, b] | &[a @ b]) = &shape.vertices[..] else { return shape.vertices.clone() };
    // A capsule's ends each start and stop square to its axis. A circle's halves share those two vertices.
    let step = PI / if a == b { VERTICES_PER_END } else { VERTICES_PER_END - 1 } as f64;
    let radius = shape.radius / if holding { libm::cos(step / 2.0) } else { 1.0 };
    let start = libm::atan2(b[1] - a[1], b[0] - a[0]) - PI / 2.0;
    let vertex = |index: usize| {
        let (end, within) = (index / VERTICES_PER_END, index % VERTICES_PER_END);
        let (sine, cosine) = libm::sincos(start + end as f64 * PI + within as f64 * step);
        let [x, y] = [b, a][end];
        [x + radius * cosine, y + radius * sine]
    };
    (0..2 * VERTICES_PER_END).map(vertex).collect()
}

/// Each error continues a sentence that starts with the shape.
fn snapped(vertices: impl Iterator<Item = [f64; 2]>) -> Result<Vec<Point>, String> {
    let steps = |pixels: f64| libm::round(pixels * STEPS) as i32;
    let snap = |[x, y]: [f64; 2]| {
        if x.abs() <= MAX_REACH && y.abs() <= MAX_REACH {
            return Ok(Point { x: steps(x), y: steps(y) });
        }
        Err(format!(
            "reaches {x}, {y}, and the limit is {MAX_REACH} px from the frame's top left; \
             give pixels of the frame"
        ))
    };
    vertices.map(snap).collect()
}

/// Drops vertices that repeat or lie along an edge, winds the rest the right way, and checks the result.
fn simple(points: Vec<Point>) -> Result<Vec<Point>, String> {
    // Snapping moves a vertex that was typed in line by up to a step or two.
    let is_along = |a, b, c| a == b || b == c || (is_flat(a, b, c, 2.0) && dot(b, a, c) < 0);
    let mut ring = Vec::<Point>::new();
    for point in points {
        while matches!(ring[..], [.., a, b] if is_along(a, b, point)) {
            ring.pop();
        }
        ring.push(point);
    }
    let mut first = 0;
    while let [start, second, ..] = ring[first..]
        && let [.., before, last] = ring[first + 1..]
    {
        if is_along(before, last, start) {
            ring.pop();
        } else if is_along(last, start, second) {
            first += 1;
        } else {
            break;
        }
    }
    ring.drain(..first);
    if ring.len() < 3 {
        return Err("has no area; give it three or more vertices that are not in line".into());
    }
    if area(&ring) < 0 {
        ring.reverse();
    }
    match validate::outlines(&[OutlineBuf {
        outer: in_pixels(&ring, STEPS as i32),
        holes: Vec::new(),
    }]) {
        Ok(()) => Ok(ring),
        Err(fault) => Err(format!(
            "{} itself near {}; list its vertices in order around it, or split it in two",
            if fault.kind == validate::FaultKind::EdgesCross {
                "crosses"
            } else {
                "touches or crosses"
            },
            fault.place()
        )),
    }
}
