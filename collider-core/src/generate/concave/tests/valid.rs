//! Checks that parts and polygons are well formed, pair by pair.

use super::super::Rules;
use super::Vertices;
use super::plane::*;
use crate::model::OutlineBuf;

pub type Verdict = Result<(), String>;

pub fn require(holds: bool, fault: &str, place: impl std::fmt::Debug) -> Verdict {
    if holds { Ok(()) } else { Err(format!("{fault}: {place:?}")) }
}

fn corners(ring: &Vertices) -> impl Iterator<Item = [Xy; 3]> {
    (0..ring.len()).map(|at| [0, 1, 2].map(|step| ring[(at + step) % ring.len()]))
}

pub fn parts(parts: &[Vertices], rules: &Rules) -> Verdict {
    require(parts.len() <= rules.max_parts.unwrap_or(usize::MAX), "over budget", parts.len())?;
    for (index, part) in parts.iter().enumerate() {
        require((3..=rules.max_part_vertices).contains(&part.len()), "vertex count", part)?;
        for [a, b] in edges(part) {
            let inside = part.iter().filter(|&&vertex| cross(a, b, vertex) > 0.0).count();
            require(inside == part.len() - 2, "not strictly convex", part)?;
            let near = part.iter().filter(|&&vertex| gap(a, vertex) < rules.min_edge).count();
            require(near <= 1, "vertices too close", part)?;
        }
        for [a, b, c] in corners(part) {
            require(cross(a, b, c) / gap(a, c) > rules.min_edge / 2.0, "flat vertex", part)?;
        }
        for other in parts[..index].iter().filter(|other| are_near(part, other)) {
            let parted = |one: &Vertices, two: &Vertices| {
                edges(one).iter().any(|&[a, b]| two.iter().all(|&at| cross(a, b, at) <= 0.0))
            };
            require(parted(part, other) || parted(other, part), "overlap", (part, other))?;
        }
    }
    Ok(())
}

pub fn polygons(polygons: &[OutlineBuf]) -> Verdict {
    let mut all = Vec::new();
    for OutlineBuf { outer, holes } in polygons {
        require(area(outer) > 0.0, "outer ring's winding", outer)?;
        for hole in holes {
            require(area(hole) < 0.0, "hole's winding", hole)?;
            let inside = winding(&edges(outer), beside(edges(hole)[0], 1.0)) == 1;
            require(inside, "hole outside its polygon", hole)?;
        }
        let rings: Vec<_> = [outer].into_iter().chain(holes).collect();
        rings.iter().try_for_each(|ring| simple(ring))?;
        connected_inside(&rings)?;
        all.extend(rings.iter().flat_map(|ring| edges(ring)));
    }
    for (index, &edge) in all.iter().enumerate() {
        for &other in all[..index].iter().filter(|&&other| meet(edge, other)) {
            require(contacts(edge, other).len() == 1, "edges cross or overlap", (edge, other))?;
        }
        let covers = [1.0, -1.0].map(|side| winding(&all, beside(edge, side)));
        require(covers == [1, 0], "an edge is not between solid and clear", edge)?;
    }
    Ok(())
}

/// A point just to one side of an edge, and away from any lattice point on it.
fn beside([a, b]: [Xy; 2], side: f64) -> Xy {
    let [x, y] = between(a, b, 0.470_123);
    [x - (b[1] - a[1]) * side * 1e-9, y + (b[0] - a[0]) * side * 1e-9]
}

fn simple(ring: &Vertices) -> Verdict {
    require(corners(ring).all(|[a, b, c]| cross(a, b, c) != 0.0), "collinear vertex", ring)?;
    let edges = edges(ring);
    edges.iter().try_for_each(|&edge| {
        let met = edges.iter().filter(|&&other| meet(edge, other)).count();
        require(met == 3, "a ring touches itself", edge)
    })
}

/// A polygon's inside is cut in two exactly when its rings touch one another in a cycle.
fn connected_inside(rings: &[&Vertices]) -> Verdict {
    let (mut points, mut links) = (Vec::new(), Vec::new());
    let outlines: Vec<_> = rings.iter().map(|ring| edges(ring)).collect();
    for &point in rings.iter().copied().flatten() {
        let is_on = |&ring: &usize| outlines[ring].iter().any(|&edge| lies_on(edge, point));
        let through: Vec<_> = (0..rings.len()).filter(is_on).collect();
        if through.len() > 1 && !points.contains(&point) {
            points.push(point);
            links.extend(through.windows(2).map(|pair| (pair[0], pair[1])));
        }
    }
    let is_forest = group_count(rings.len(), &links) + links.len() == rings.len();
    require(is_forest, "the inside is in pieces", points)
}
