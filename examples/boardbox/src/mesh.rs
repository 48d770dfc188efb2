//! Breaks an outline into a constrained Delaunay mesh.

use std::collections::HashSet;

use collider_core::Vec2;
use spade::{
    AngleLimit, ConstrainedDelaunayTriangulation, InsertionError, Point2, RefinementParameters,
    Triangulation,
};

/// Triangles of positive area that fill `rings`, which are outer rings and their holes.
/// Corners are added to long edges and inside, so that the largest come near `most_area`.
pub fn triangles(rings: &[Vec<Vec2>], most_area: f32) -> Result<Vec<[Vec2; 3]>, InsertionError> {
    let mut mesh = ConstrainedDelaunayTriangulation::<Point2<f64>>::new();
    for ring in rings {
        let insert = |corner: Vec2| mesh.insert(Point2::new(corner.x.into(), corner.y.into()));
        let corners =
            divided(ring, (2.0 * most_area).sqrt()).map(insert).collect::<Result<Vec<_>, _>>()?;
        for (&from, &to) in corners.iter().zip(corners.iter().cycle().skip(1)) {
            // A hole may touch the middle of an edge, and rounding may put it just across.
            mesh.add_constraint_and_split(from, to, |crossing| crossing);
        }
    }
    let refinement = RefinementParameters::new()
        .exclude_outer_faces(true)
        .keep_constraint_edges()
        .with_angle_limit(AngleLimit::from_deg(0.0))
        .with_max_allowed_area(most_area.into());
    let outside: HashSet<_> = mesh.refine(refinement).excluded_faces.into_iter().collect();
    let inside = mesh.inner_faces().filter(|face| !outside.contains(&face.fix()));
    Ok(inside.map(|face| face.positions().map(|at| Vec2::new(at.x as f32, at.y as f32))).collect())
}

/// A ring's corners, with more along each edge that is longer than `longest`.
fn divided(ring: &[Vec2], longest: f32) -> impl Iterator<Item = Vec2> {
    ring.iter().zip(ring.iter().cycle().skip(1)).flat_map(move |(&from, &to)| {
        let count = ((to - from).length() / longest).ceil();
        (0..count as usize).map(move |step| from + (to - from) * (step as f32 / count))
    })
}

/// The shoelace area, which is negative for a hole.
pub fn area(ring: &[Vec2]) -> f32 {
    ring.windows(2).map(|edge| (edge[0] - ring[0]).cross(edge[1] - ring[0]) / 2.0).sum()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_mesh_fills_an_outline_but_not_its_notch_or_its_hole() {
        let outer = [[0., 0.], [60., 0.], [60., 30.], [30., 30.], [30., 60.], [0., 60.]];
        let hole = [[10., 10.], [10., 20.], [20., 20.], [20., 10.]];
        let rings = [outer.map(Vec2::from).to_vec(), hole.map(Vec2::from).to_vec()];
        let areas: Vec<f32> = triangles(&rings, 150.0).unwrap().iter().map(|t| area(t)).collect();
        assert!(areas.iter().all(|area| *area > 0.0 && *area <= 150.0), "{areas:?}");
        assert!((areas.iter().sum::<f32>() - 2600.0).abs() < 0.01);
    }
}
