//! Moves the ends of cuts off the border's sharp corners, where that costs no part.
//!
//! parry gives each of two parts that share a corner only half of its normals. A box that lies flat over such a corner
//! is then pushed along the bisector, which at a right angle takes a quarter of its speed.

use alloc::collections::{BTreeMap, BTreeSet};
use alloc::vec::Vec;

use crate::generate::concave::cut::mesh::{Edge, Mesh};
use crate::generate::concave::limits::Limits;
use crate::generate::lattice::{Point, bends, dot, sides, turn};

/// The count of parts and their border stay.
pub(super) fn spare_corners(mesh: &mut Mesh, limits: &Limits) {
    let edges = mesh.parts.iter().flat_map(|part| sides(part));
    let (cuts, border): (Vec<_>, Vec<_>) = edges.partition(|&edge| mesh.across(edge).is_some());
    let sharp = sharp_corners(&border);
    for cut in cuts.into_iter().filter(|[_, end]| sharp.contains(end)) {
        move_end(mesh, cut, &sharp, limits);
    }
}

/// Where the border turns towards its solid side by a right angle or more.
fn sharp_corners(border: &[Edge]) -> BTreeSet<Point> {
    let next: BTreeMap<_, _> = border.iter().map(|&[from, to]| (from, to)).collect();
    let is_sharp =
        |&&[a, b]: &&Edge| next.get(&b).is_some_and(|&c| turn(a, b, c) > 0 && dot(b, a, c) >= 0);
    border.iter().filter(is_sharp).map(|&[_, corner]| corner).collect()
}

/// Moves a cut's end to a blunt vertex beside it, so that one of its parts hands a triangle to the other.
fn move_end(mesh: &mut Mesh, cut: Edge, sharp: &BTreeSet<Point>, limits: &Limits) -> Option<()> {
    let (slots, end) = ([mesh.owner(cut)?, mesh.across(cut)?], cut[1]);
    let [left, right] = slots.map(|slot| &mesh.parts[slot]);
    let bend = |part| bends(part).find(|bend| bend[1] == end);
    let ([_, _, after], [before, _, _]) = (bend(left)?, bend(right)?);
    let replaced = |part: &[Point], with: &[Point]| -> Vec<Point> {
        let each = part.iter().map(|at| if *at == end { with } else { core::slice::from_ref(at) });
        each.flatten().copied().collect()
    };
    let moves = [
        (after, [replaced(left, &[]), replaced(right, &[end, after])]),
        (before, [replaced(left, &[before, end]), replaced(right, &[])]),
    ];
    let (_, parts) = moves.into_iter().find(|(new_end, parts)| {
        !sharp.contains(new_end) && parts.iter().all(|part| part.len() > 2 && limits.is_part(part))
    })?;
    slots.into_iter().for_each(|slot| mesh.remove(slot));
    parts.into_iter().for_each(|part| _ = mesh.add(part));
    Some(())
}

#[cfg(test)]
mod tests {
    use super::*;

    const SPLIT: [&[(i32, i32)]; 2] =
        [&[(0, 0), (24, 73), (24, 80), (0, 112)], &[(0, 0), (10, 0), (35, 6), (30, 66), (24, 73)]];

    /// How many parts then have the right angle, and how many the vertex beside it.
    fn sharing(max_vertices: usize) -> [usize; 2] {
        let mut mesh = Mesh::default();
        for part in SPLIT {
            mesh.add(part.iter().map(|&(x, y)| Point { x, y }).collect());
        }
        spare_corners(&mut mesh, &Limits::new(2, max_vertices, 0.5));
        [0, 10].map(|x| mesh.parts.iter().filter(|part| part.contains(&Point { x, y: 0 })).count())
    }

    #[test]
    fn a_cut_leaves_a_right_angle_if_the_parts_allow_it() {
        assert_eq!(sharing(8), [1, 2]);
        assert_eq!(sharing(4), [2, 1]);
    }
}
