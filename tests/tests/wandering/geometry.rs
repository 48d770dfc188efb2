//! Plain `f64` geometry that judges the mover, and shares nothing with it.

use std::collections::HashMap;

pub type Point = [f64; 2];

/// The side of a square of the index.
const SQUARE: f64 = 64.0;

/// Convex polygons, indexed by the squares that their boxes cover.
pub struct Solids {
    pub polygons: Vec<Vec<Point>>,
    squares: HashMap<[i64; 2], Vec<usize>>,
}

impl Solids {
    pub fn new(polygons: Vec<Vec<Point>>) -> Self {
        let mut squares = HashMap::<_, Vec<_>>::new();
        for (index, polygon) in polygons.iter().enumerate() {
            squares_under(polygon, 0.0)
                .for_each(|square| squares.entry(square).or_default().push(index));
        }
        Self { polygons, squares }
    }

    /// Whether any polygon meets the convex hull of `points`, grown by `radius`.
    pub fn meet(&self, points: &[Point], radius: f64) -> bool {
        let near =
            squares_under(points, radius.max(0.0)).filter_map(|square| self.squares.get(&square));
        near.flatten().any(|&index| gaps(points, &self.polygons[index]).all(|gap| gap <= radius))
    }
}

/// How far apart two convex hulls are, or less than 0 by how far they overlap.
pub fn distance(a: &[Point], b: &[Point]) -> f64 {
    gaps(a, b).fold(f64::MIN, f64::max)
}

fn squares_under(points: &[Point], margin: f64) -> impl Iterator<Item = [i64; 2]> + use<> {
    let [columns, rows] = [0, 1].map(|axis| {
        let (least, most) = range(points.iter().map(|point| point[axis]));
        ((least - margin) / SQUARE).floor() as i64..=((most + margin) / SQUARE).floor() as i64
    });
    rows.flat_map(move |row| columns.clone().map(move |column| [column, row]))
}

fn range(values: impl Iterator<Item = f64>) -> (f64, f64) {
    values.fold((f64::MAX, f64::MIN), |(least, most), value| (least.min(value), most.max(value)))
}

/// The gaps between two convex hulls along x, y, each line between them, and the normal of each line within one. The
/// widest is their distance.
fn gaps(a: &[Point], b: &[Point]) -> impl Iterator<Item = f64> {
    fn between(from: &[Point], to: &[Point]) -> impl Iterator<Item = Point> {
        from.iter().flat_map(move |p| to.iter().map(move |q| [q[0] - p[0], q[1] - p[1]]))
    }
    let normals = between(b, b).chain(between(a, a)).map(|[x, y]| [y, -x]);
    let axes = [[1.0, 0.0], [-1.0, 0.0], [0.0, 1.0], [0.0, -1.0]]
        .into_iter()
        .chain(normals)
        .chain(between(a, b));
    axes.filter(|&axis| axis != [0.0; 2]).map(|[x, y]| {
        let shadow =
            |points: &[Point]| range(points.iter().map(|point| point[0] * x + point[1] * y));
        (shadow(b).0 - shadow(a).1) / x.hypot(y)
    })
}

#[test]
fn distances_are_to_the_nearest_edge_or_corner() {
    let square = [[0.0, 0.0], [2.0, 0.0], [2.0, 2.0], [0.0, 2.0]];
    assert_eq!(distance(&[[5.0, 6.0]], &square), 5.0);
    assert_eq!(distance(&[[1.0, -3.0], [9.0, -3.0]], &square), 3.0);
    assert_eq!(distance(&[[-1.0, 1.0], [3.0, 1.0]], &square), -1.0);
}
