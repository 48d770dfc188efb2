//! The least circle, and the least level or upright capsule, that hold a convex hull.

use alloc::vec::Vec;
use core::f64::consts::PI;

use super::Sides;
use crate::generate::hull::Corner;

/// Steps of a golden-section search. They narrow its range to 0.618¹², a three-hundredth.
const SECTIONS: usize = 12;

type Point = [f64; 2];

pub(super) fn circle_and_capsule(hull: &[Corner], bounds: Sides) -> [Sides; 2] {
    let mut points: Vec<Point> = hull.iter().map(|&[x, y]| [x as f64, y as f64]).collect();
    let ([x, y], radius) = least_circle(&points);
    let circle = [x - radius, y - radius, x + radius, y + radius];

    let swapped = |[left, top, right, bottom]: Sides| [top, left, bottom, right];
    let upright = upright_capsule(&points, bounds, radius);
    points.iter_mut().for_each(|point| point.reverse());
    let level = upright_capsule(&points, swapped(bounds), radius);
    let mut least = (PI * radius * radius, circle);
    for capsule in [upright, (level.0, swapped(level.1))] {
        if capsule.0 < least.0 {
            least = capsule;
        }
    }
    [circle, least.1]
}

fn distance_squared(a: Point, b: Point) -> f64 {
    (a[0] - b[0]) * (a[0] - b[0]) + (a[1] - b[1]) * (a[1] - b[1])
}

/// The point that is farthest from `center`, and its squared distance.
fn farthest(points: &[Point], center: Point) -> (Point, f64) {
    let mut found = (center, 0.0);
    for &point in points {
        let distance = distance_squared(point, center);
        if distance > found.1 {
            found = (point, distance);
        }
    }
    found
}

/// Elzinga and Hearn's method: keep the two or three points that decide the circle, and let in the farthest one outside.
/// The circle grows each time, so this ends.
fn least_circle(points: &[Point]) -> (Point, f64) {
    let (mut support, mut center, mut reach) = (Vec::from([points[0]]), points[0], 0.0);
    loop {
        let (new, distance) = farthest(points, center);
        if distance <= reach * (1.0 + 1e-12) {
            return (center, libm::sqrt(distance));
        }
        // The new circle passes through the new point, and one or two of the old ones.
        let mut least = (f64::INFINITY, center, [new; 2]);
        for (index, &a) in support.iter().enumerate() {
            for &b in &support[index..] {
                let center = if a == b { midpoint(new, a) } else { circumcenter(new, a, b) };
                let reach = farthest(&support, center).1.max(distance_squared(new, center));
                if reach < least.0 {
                    least = (reach, center, [a, b]);
                }
            }
        }
        if least.0 <= reach {
            return (center, libm::sqrt(distance));
        }
        (reach, center, support) = (least.0, least.1, Vec::from([new, least.2[0], least.2[1]]));
        support.dedup();
    }
}

fn midpoint(a: Point, b: Point) -> Point {
    [(a[0] + b[0]) / 2.0, (a[1] + b[1]) / 2.0]
}

/// No three corners of a hull are in line.
fn circumcenter(a: Point, b: Point, c: Point) -> Point {
    let (u, v) = ([b[0] - a[0], b[1] - a[1]], [c[0] - a[0], c[1] - a[1]]);
    let (uu, vv) = (distance_squared(a, b), distance_squared(a, c));
    let divisor = 2.0 * (u[0] * v[1] - u[1] * v[0]);
    [a[0] + (v[1] * uu - u[1] * vv) / divisor, a[1] + (u[0] * vv - v[0] * uu) / divisor]
}

/// The area and the sides of the least upright capsule. Its radius is from half the width to the least circle's, and
/// for each radius the length is a convex function of the axis's x.
fn upright_capsule(points: &[Point], [left, _, right, _]: Sides, widest: f64) -> (f64, Sides) {
    let with_radius =
        |radius: f64| least(right - radius, left + radius, |x| capsule_on_axis(points, x, radius));
    let narrowest = (right - left) / 2.0;
    let (snug, roomy) = (with_radius(narrowest), least(narrowest, widest, with_radius));
    if snug.0 <= roomy.0 { snug } else { roomy }
}

/// A point that is d from the axis is held if the axis comes within √(r² − d²) of its y.
fn capsule_on_axis(points: &[Point], x: f64, radius: f64) -> (f64, Sides) {
    let (mut upper, mut lower, mut index) = (f64::INFINITY, f64::NEG_INFINITY, 0);
    while index < points.len() {
        let [own_x, y] = points[index];
        index += 1;
        // Most points are level with the axis so far, and need no square root.
        if y < upper || y > lower {
            let room = radius * radius - (own_x - x) * (own_x - x);
            let reach = if room > 0.0 { libm::sqrt(room) } else { 0.0 };
            upper = if y + reach < upper { y + reach } else { upper };
            lower = if y - reach > lower { y - reach } else { lower };
        }
    }
    // Ends that have passed each other leave room for a circle.
    let upper = if upper < lower { upper } else { lower };
    let area = PI * radius * radius + 2.0 * radius * (lower - upper);
    (area, [x - radius, upper - radius, x + radius, lower + radius])
}

/// A golden-section search for the shape with the least area. It tries the middle too, which suits symmetric art.
fn least(mut low: f64, mut high: f64, shape: impl Fn(f64) -> (f64, Sides)) -> (f64, Sides) {
    const SHARE: f64 = 0.381_966;
    let middle = shape((low + high) / 2.0);
    if high <= low {
        return middle;
    }
    let mut inner = low + (high - low) * SHARE;
    let mut best = shape(inner);
    for _ in 0..SECTIONS {
        let probe = low + high - inner;
        let trial = shape(probe);
        let (kept, dropped) = if trial.0 < best.0 { (probe, inner) } else { (inner, probe) };
        (low, high) = if dropped < kept { (dropped, high) } else { (low, dropped) };
        (inner, best) = (kept, if trial.0 < best.0 { trial } else { best });
    }
    if middle.0 <= best.0 { middle } else { best }
}
