//! The textbook recipe for convex parts, which shares no code with ours: trace, simplify by
//! Douglas-Peucker, triangulate, and merge neighbours greedily (Hertel-Mehlhorn).

use std::collections::BTreeMap;

use anyhow::Result;
use spade::{ConstrainedDelaunayTriangulation, Point2, Triangulation};

type Xy = [f64; 2];

/// How far the border is moved outward, which joins pixels that touch at a corner.
const BRIDGE: f64 = 1.0 / 1024.0;
/// Covers that, and rounding.
const SLACK: f64 = 4.0 * BRIDGE;

/// How many parts it makes of some pixels, given as a byte each.
pub fn count_parts(
    solid: &[u8],
    width: usize,
    tolerance: f64,
    max_vertices: usize,
) -> Result<usize> {
    cut(&simplify(&trace(solid, width), tolerance + SLACK), max_vertices)
}

/// Its last two steps: how many parts it cuts the inside of some rings into.
pub fn cut(rings: &[Vec<Xy>], max_vertices: usize) -> Result<usize> {
    let (points, triangles) = triangulate(rings)?;
    Ok(merge(&points, triangles, max_vertices))
}

fn cross(a: Xy, b: Xy, c: Xy) -> f64 {
    (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0])
}

fn sides<T: Copy>(ring: &[T]) -> impl Iterator<Item = [T; 2]> {
    (0..ring.len()).map(|at| [ring[at], ring[(at + 1) % ring.len()]])
}

/// Follows each border with the solid on its right, turning left where it can.
fn trace(solid: &[u8], width: usize) -> Vec<Vec<Xy>> {
    let (width, height) = (width as i32, (solid.len() / width) as i32);
    let is_inside = |x, y| (0..width).contains(&x) && (0..height).contains(&y);
    let is_solid = |x, y| is_inside(x, y) && solid[(y * width + x) as usize] != 0;
    let mut is_top_traced = vec![false; solid.len()];
    let mut rings = Vec::new();
    for start in (0..height).flat_map(|y| (0..width).map(move |x| (x, y))) {
        let ((mut x, mut y), (mut dx, mut dy), mut ring) = (start, (1, 0), Vec::new());
        if !is_solid(x, y) || is_solid(x, y - 1) {
            continue;
        }
        while dx != 1 || !std::mem::replace(&mut is_top_traced[(y * width + x) as usize], true) {
            (x, y) = (x + dx, y + dy);
            let ahead =
                |right: i32| is_solid(x + (dx - right * dy - 1) / 2, y + (dy + right * dx - 1) / 2);
            let next = match (ahead(-1), ahead(1)) {
                (true, _) => (dy, -dx),
                (false, true) => continue,
                (false, false) => (-dy, dx),
            };
            let moved = |at: i32, outward: i32| f64::from(at) + BRIDGE * f64::from(outward);
            ring.push([moved(x, dy + next.1), moved(y, -dx - next.0)]);
            (dx, dy) = next;
        }
        rings.extend(Some(ring).filter(|ring| !ring.is_empty()));
    }
    rings
}

/// Splits each edge at its furthest corner while that is too far, or the edge crosses another.
fn simplify(exact: &[Vec<Xy>], tolerance: f64) -> Vec<Vec<Xy>> {
    let mut kept: Vec<Vec<usize>> = exact.iter().map(|ring| vec![0, ring.len()]).collect();
    let (mut minds_crossings, mut is_changed) = (false, true);
    let corner = |ring: usize, at: usize| exact[ring][at % exact[ring].len()];
    loop {
        let points = |(ring, kept): (usize, &Vec<usize>)| {
            kept[1..].iter().map(|&at| corner(ring, at)).collect()
        };
        let rings: Vec<Vec<Xy>> = kept.iter().enumerate().map(points).collect();
        if !is_changed && std::mem::replace(&mut minds_crossings, true) {
            return rings;
        }
        is_changed = false;
        for (ring, kept) in kept.iter_mut().enumerate() {
            for [from, to] in kept.clone().windows(2).map(|pair| [pair[0], pair[1]]) {
                let edge = [corner(ring, from), corner(ring, to)];
                let gaps = (from + 1..to).map(|at| (gap(edge, corner(ring, at)), at));
                let Some((gap, furthest)) = gaps.max_by(|a, b| a.0.total_cmp(&b.0)) else {
                    continue;
                };
                let mut others = rings.iter().flat_map(|ring| sides(ring));
                if gap > tolerance
                    || kept.len() < 4
                    || minds_crossings && others.any(|other| clash(edge, other))
                {
                    kept.insert(kept.partition_point(|&at| at < furthest), furthest);
                    is_changed = true;
                }
            }
        }
    }
}

fn gap([a, b]: [Xy; 2], point: Xy) -> f64 {
    let (along, to) = ([b[0] - a[0], b[1] - a[1]], [point[0] - a[0], point[1] - a[1]]);
    let squared = (along[0] * along[0] + along[1] * along[1]).max(f64::MIN_POSITIVE);
    let share = ((along[0] * to[0] + along[1] * to[1]) / squared).clamp(0.0, 1.0);
    (to[0] - share * along[0]).hypot(to[1] - share * along[1])
}

fn clash([a, b]: [Xy; 2], [c, d]: [Xy; 2]) -> bool {
    cross(a, b, c) * cross(a, b, d) < 0.0 && cross(c, d, a) * cross(c, d, b) < 0.0
}

/// The vertices, and the triangles of their constrained Delaunay triangulation that are inside.
fn triangulate(rings: &[Vec<Xy>]) -> Result<(Vec<Xy>, Vec<Vec<usize>>)> {
    let mut mesh = ConstrainedDelaunayTriangulation::<Point2<f64>>::new();
    let edges: Vec<_> = rings.iter().flat_map(|ring| sides(ring)).collect();
    for &[a, b] in &edges {
        let (from, to) = (mesh.insert(a.into())?, mesh.insert(b.into())?);
        mesh.try_add_constraint(from, to);
    }
    let points: Vec<Xy> = mesh.vertices().map(|vertex| vertex.position().into()).collect();
    let is_inside = |centre: Xy| {
        let passes = |&&[a, b]: &&[Xy; 2]| {
            (a[1] < centre[1]) != (b[1] < centre[1]) && (cross(a, b, centre) > 0.0) == (a[1] < b[1])
        };
        edges.iter().filter(passes).count() % 2 == 1
    };
    let inside = mesh.inner_faces().filter(|face| is_inside(face.center().into()));
    Ok((points, inside.map(|face| face.vertices().map(|at| at.fix().index()).to_vec()).collect()))
}

/// Removes each cut, longest first, whose two parts make a convex one. Counts the parts left.
fn merge(points: &[Xy], mut parts: Vec<Vec<usize>>, max_vertices: usize) -> usize {
    let mut owners = BTreeMap::new();
    for (index, part) in parts.iter().enumerate() {
        owners.extend(sides(part).map(|edge| (edge, index)));
    }
    let is_cut = |&[a, b]: &[usize; 2]| a < b && owners.contains_key(&[b, a]);
    let mut cuts: Vec<_> = owners.keys().copied().filter(is_cut).collect();
    let length = |&[a, b]: &[usize; 2]| gap([points[a]; 2], points[b]);
    cuts.sort_by(|one, other| length(other).total_cmp(&length(one)));
    for [a, b] in cuts {
        let (kept, absorbed) = (owners[&[a, b]], owners[&[b, a]]);
        let from = |part: usize, first: usize| {
            let around = parts[part].iter().copied().cycle().skip_while(move |&at| at != first);
            around.take(parts[part].len() - 1)
        };
        let merged: Vec<_> = from(kept, b).chain(from(absorbed, a)).collect();
        let point = |at: usize| points[merged[at % merged.len()]];
        let turns = (0..merged.len()).map(|at| cross(point(at), point(at + 1), point(at + 2)));
        let is_convex = turns.clone().all(|turn| turn >= 0.0);
        if kept != absorbed && is_convex && turns.filter(|&turn| turn > 0.0).count() <= max_vertices
        {
            owners.extend(sides(&merged).map(|edge| (edge, kept)));
            (parts[kept], parts[absorbed]) = (merged, Vec::new());
        }
    }
    parts.iter().filter(|part| !part.is_empty()).count()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn shapes_with_a_known_answer() {
        let count = |solid: &[u8], tolerance| count_parts(solid, 3, tolerance, 8).unwrap();
        assert_eq!(count(&[1; 9], 0.0), 1);
        assert_eq!(count(&[1, 0, 0, 1, 0, 0, 1, 1, 1], 0.0), 2);
        assert_eq!(count(&[1, 1, 1, 1, 0, 1, 1, 1, 1], 0.0), 4);
        assert_eq!(count(&[1, 0, 0, 1, 1, 0, 1, 1, 1], 1.0), 1);
    }
}
