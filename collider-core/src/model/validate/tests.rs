use super::FaultKind::{self, *};
use super::Promise;
use crate::model::{OutlineBuf, PartBuf};

type Vertices = Vec<[f64; 2]>;

fn ring(points: &[[i32; 2]]) -> Vertices {
    points.iter().map(|point| point.map(f64::from)).collect()
}

fn square(x: i32, y: i32, side: i32) -> Vertices {
    ring(&[[x, y], [x + side, y], [x + side, y + side], [x, y + side]])
}

fn reversed(ring: Vertices) -> Vertices {
    ring.into_iter().rev().collect()
}

fn parts_fault(rings: &[Vertices]) -> Option<FaultKind> {
    broken(rings, Promise { max_vertices: 5, max_parts: None, min_edge: 0.0 })
}

fn broken(rings: &[Vertices], promise: Promise) -> Option<FaultKind> {
    let parts: Vec<_> = rings.iter().cloned().map(PartBuf::polygon).collect();
    super::parts(&parts, promise).err().map(|fault| fault.kind)
}

/// Each outline is its outer ring, then its holes.
fn outlines_fault(outlines: &[&[Vertices]]) -> Option<FaultKind> {
    let outline =
        |rings: &&[Vertices]| OutlineBuf { outer: rings[0].clone(), holes: rings[1..].to_vec() };
    super::outlines(&outlines.iter().map(outline).collect::<Vec<_>>()).err().map(|fault| fault.kind)
}

#[test]
fn each_fault_of_parts_is_named() {
    let pentagram = ring(&[[0, -10], [6, 8], [-9, -3], [9, -3], [-6, 8]]);
    let hexagon = ring(&[[1, 0], [2, 0], [3, 1], [2, 2], [1, 2], [0, 1]]);
    let cases = [
        (vec![square(0, 0, 4), square(4, 1, 2), square(1, 4, 9)], None),
        (vec![vec![[0.0, 0.0], [1e5, 0.0], [0.0, 1.0 / 256.0]]], None),
        (vec![vec![[0.0, 0.0], [1.0, 0.0], [0.0, 0.1]]], Some(OffGrid)),
        (vec![vec![[0.0, 0.0], [1.0, 0.0], [0.0, f64::INFINITY]]], Some(OffGrid)),
        (vec![hexagon], Some(VertexCount)),
        (vec![reversed(square(0, 0, 4))], Some(NotConvex)),
        (vec![ring(&[[0, 0], [1, 0], [2, 0], [0, 2]])], Some(NotConvex)),
        (vec![pentagram], Some(NotConvex)),
        (vec![square(0, 0, 4), square(1, 1, 1)], Some(PartsOverlap)),
        (vec![square(0, 0, 4), square(0, 0, 4)], Some(PartsOverlap)),
    ];
    for (rings, expected) in cases {
        assert_eq!(parts_fault(&rings), expected, "{rings:?}");
    }
}

#[test]
fn parts_are_held_to_min_edge_and_max_parts() {
    let promise = Promise { max_vertices: 8, max_parts: Some(1), min_edge: 1.0 };
    let flat = ring(&[[0, 2], [2, 1], [3, 1], [3, 2]]);
    assert_eq!(broken(&[square(0, 0, 1)], promise), None);
    assert_eq!(broken(&[square(0, 0, 1)], Promise { min_edge: 1.01, ..promise }), Some(Sliver));
    assert_eq!(broken(&[flat], promise), Some(Sliver));
    assert_eq!(broken(&[square(0, 0, 1), square(2, 0, 1)], promise), Some(PartCount));
}

#[test]
fn each_fault_of_outlines_is_named() {
    let big = || square(0, 0, 8);
    let hole = |x, y, side| reversed(square(x, y, side));
    let touching = reversed(ring(&[[0, 4], [2, 3], [2, 5]]));
    let spanning = reversed(ring(&[[0, 4], [4, 3], [8, 4]]));
    let pinched = ring(&[[0, 0], [8, 0], [8, 8], [4, 0], [0, 8]]);
    let cases: [(&[&[Vertices]], _); 12] = [
        (&[&[big(), hole(1, 1, 6)], &[square(2, 2, 1)], &[square(8, 8, 1)]], None),
        (&[&[big(), touching, hole(2, 6, 1), hole(3, 5, 1)]], None),
        (&[&[ring(&[[0, 0], [1, 0], [2, 0], [0, 2]])]], Some(NoTurn)),
        (&[&[ring(&[[0, 0], [4, 4], [4, 0], [0, 4]])]], Some(EdgesCross)),
        (&[&[big()], &[square(8, 2, 2)]], Some(EdgesOverlap)),
        (&[&[pinched]], Some(RingTouchesItself)),
        (&[&[big(), spanning]], Some(InsideSplit)),
        (&[&[hole(1, 1, 1), big()]], Some(Winding)),
        (&[&[big(), hole(9, 0, 1)]], Some(Nesting)),
        (&[&[big()], &[square(1, 1, 1)]], Some(Nesting)),
        (&[&[big(), hole(1, 1, 6), hole(2, 2, 1)]], Some(Nesting)),
        (&[&[big()], &[square(9, 0, 1), hole(1, 1, 1)]], Some(Nesting)),
    ];
    for (outlines, expected) in cases {
        assert_eq!(outlines_fault(outlines), expected, "{outlines:?}");
    }
}

#[test]
fn a_crossing_is_found_where_it_is() {
    let outer = ring(&[[0, 0], [5, 4], [5, 0], [0, 4]]);
    let fault = super::outlines(&[OutlineBuf { outer, holes: Vec::new() }]).unwrap_err();
    assert_eq!(fault.to_string(), "two edges cross near 2.5, 2");
}

/// Small triangles on a small grid touch, share edges and overlap in every way.
#[test]
fn the_sweeps_agree_with_a_test_of_every_pair() {
    let turn = |a: [f64; 2], b: [f64; 2], c: [f64; 2]| {
        (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0])
    };
    let sides = |ring: &Vertices| [0, 1, 2].map(|at| (ring[at], ring[(at + 1) % 3]));
    let outside = |a: &Vertices, b: &Vertices| {
        sides(a).iter().any(|&(from, to)| b.iter().all(|&vertex| turn(from, to, vertex) <= 0.0))
    };
    let share_a_stretch = |a: &Vertices, b: &Vertices| {
        sides(a).iter().any(|&(p, q)| {
            let along =
                |at: [f64; 2]| (at[0] - p[0]) * (q[0] - p[0]) + (at[1] - p[1]) * (q[1] - p[1]);
            sides(b).iter().any(|&(r, s)| {
                let (low, high) = (along(r).min(along(s)), along(r).max(along(s)));
                turn(p, q, r) == 0.0 && turn(p, q, s) == 0.0 && high > 0.0 && low < along(q)
            })
        })
    };
    let mut random = fastrand::Rng::with_seed(1);
    for _ in 0..150 {
        let (mut parts, mut outlines) = (Vec::<Vertices>::new(), Vec::<Vertices>::new());
        for _ in 0..40 {
            let (x, y) = (random.i32(-4..4), random.i32(-4..4));
            let new = ring(&[(); 3].map(|()| [x + random.i32(0..5), y + random.i32(0..5)]));
            if turn(new[0], new[1], new[2]) <= 0.0 {
                continue;
            }
            let apart = |old: &Vertices| outside(old, &new) || outside(&new, old);
            let valid = parts.iter().all(apart);
            parts.push(new.clone());
            assert_eq!(parts_fault(&parts).is_none(), valid, "{parts:?}");
            parts.truncate(parts.len() - usize::from(!valid));

            let valid = outlines.iter().all(|old| apart(old) && !share_a_stretch(old, &new));
            outlines.push(new.clone());
            let each: Vec<_> = outlines.iter().map(core::slice::from_ref).collect();
            assert_eq!(outlines_fault(&each).is_none(), valid, "{outlines:?}");
            outlines.truncate(outlines.len() - usize::from(!valid));
        }
    }
}
