//! Turns rings that may touch into polygons that are valid by the OGC's rules.

use alloc::{collections::BTreeMap, vec, vec::Vec};

use crate::generate::lattice::border::{Node, interiors, points};
use crate::generate::lattice::sweep::edges;
use crate::generate::lattice::{Point, Rings, area, in_pixels, turning};
use crate::model::OutlineBuf;

/// One polygon for each connected inside of a valid shape, on a lattice with some steps in a pixel.
pub(crate) fn outlines(rings: &[Vec<Point>], steps_per_pixel: i32) -> Vec<OutlineBuf> {
    let outline = |region: Vec<Rings>| {
        let (mut outer, mut holes) = (Vec::new(), Vec::new());
        for ring in region.iter().flatten() {
            let vertices = in_pixels(ring, steps_per_pixel);
            if outer.is_empty() && area(ring) > 0 { outer = vertices } else { holes.push(vertices) }
        }
        OutlineBuf { outer, holes }
    };
    interiors(&edges(rings), loops).into_iter().map(outline).collect()
}

/// Splits a ring wherever it comes back to a point, and leaves out vertices that do not turn.
fn loops(ring: &[Node]) -> Rings {
    if !ring.iter().any(|node| node.touches) {
        return vec![points(ring)];
    }
    let (mut loops, mut path, mut places) = (Vec::new(), Vec::new(), BTreeMap::new());
    for &Node { point, .. } in ring.iter().chain(&ring[..1]) {
        if let Some(&place) = places.get(&point) {
            let closed = path.split_off(place);
            for point in &closed {
                places.remove(point);
            }
            loops.push(turning(&closed));
        }
        places.insert(point, path.len());
        path.push(point);
    }
    loops
}
