//! Closes the cracks between hand-drawn shapes, by moving their vertices onto their neighbours.
//!
//! Level and upright edges pull first: those that cannot move, then the rest from the longest down, so that a box drops onto
//! its floor and never lifts it. Then vertices pull vertices, and last, slopes pull what hovers over them. A coordinate that
//! has pulled or been pulled is *settled*, and the other end of a level or upright edge moves with it.
//!
//! Thin figures are hard to weld: a vertex has no room to move, or jumps right over its neighbour. Where one is left a pixel
//! short, one of the [`rivets`] joins the two.

mod rivets;

use alloc::vec::Vec;
use core::cmp::Reverse;

use super::sketch::Sketch;
use crate::generate::lattice::nearby::{Nearby, Stroke};
use crate::generate::lattice::{Point, distance_squared, dot, sides, turn};

/// How far a vertex may end from where it was drawn, in x and in y.
pub(super) const REACH: f64 = 2.0;
/// How far a vertex may be from where it started.
const MARGIN: i32 = 2 * REACH as i32;
/// The owner of what cannot move.
const FIXED: u32 = u32::MAX;

/// Moves the sketches' vertices onto one another, and onto the `fixed` rings. Returns those that need a rivet.
pub(super) fn weld(sketches: &mut [Sketch], fixed: &[Vec<Point>]) -> Vec<Point> {
    let mut welder = Welder::new(sketches);
    let mut edges: Vec<_> =
        (0..welder.joints.len()).filter(|&at| welder.joints[at].next as usize != at).collect();
    edges.sort_by_cached_key(|&at| Reverse(welder.length_squared(at)));

    let fixed_edges = || fixed.iter().flat_map(|ring| sides(ring));
    fixed_edges().for_each(|ends| welder.pull_to_flat(ends, FIXED));
    welder.spread();
    for &edge in &edges {
        let Joint { point, is_aligned, .. } = welder.joints[edge];
        (0..2)
            .filter(|&axis| is_aligned[axis])
            .for_each(|axis| welder.settle(edge, axis, coordinate(point, axis)));
        welder.spread();
    }
    fixed_edges().for_each(|[point, _]| _ = welder.pull_to_vertex(point, FIXED));
    for vertex in 0..welder.joints.len() {
        let Joint { owner, point, .. } = welder.joints[vertex];
        if welder.pull_to_vertex(point, owner) {
            welder.put(vertex, point);
        }
    }
    fixed_edges().for_each(|ends| welder.pull_to_slope(ends, FIXED));
    for &edge in &edges {
        let owner = welder.joints[edge].owner;
        if sketches[owner as usize].is_closed {
            welder.pull_to_slope(welder.ends(edge), owner);
        }
    }

    let vertices = sketches.iter_mut().flat_map(|sketch| &mut sketch.vertices);
    vertices.zip(&welder.joints).for_each(|(vertex, joint)| vertex.point = joint.point);
    welder.rivets(sketches, fixed)
}

#[derive(Clone, Copy)]
struct Joint {
    point: Point,
    /// The least and the greatest coordinates that it may take.
    room: [Point; 2],
    /// Whether it is on a ring, at an edge so short that it has under a pixel of room.
    is_cramped: bool,
    owner: u32,
    /// At the end of a path, these are the joint itself.
    previous: u32,
    next: u32,
    /// For x and y: whether the edge to the next joint keeps that coordinate.
    is_aligned: [bool; 2],
    /// Whether it was drawn at a whole number.
    is_whole: [bool; 2],
    is_settled: [bool; 2],
}

impl Joint {
    fn can_take(&self, axis: usize, value: i32) -> bool {
        let [low, high] = self.room;
        value == coordinate(self.point, axis)
            || !self.is_settled[axis]
                && coordinate(low, axis) <= value
                && value <= coordinate(high, axis)
    }

    fn can_reach(&self, point: Point) -> bool {
        self.can_take(0, point.x) && self.can_take(1, point.y)
    }
}

#[inline(always)]
fn coordinate(point: Point, axis: usize) -> i32 {
    if axis == 0 { point.x } else { point.y }
}

struct Welder {
    joints: Vec<Joint>,
    nearby: Nearby,
    /// The level or upright edges that have settled, and have yet to pull.
    settled_flats: Vec<usize>,
}

impl Welder {
    fn new(sketches: &[Sketch]) -> Self {
        let mut joints = Vec::new();
        for (owner, Sketch { vertices, is_closed }) in sketches.iter().enumerate() {
            let (first, last) = (joints.len(), vertices.len() - 1);
            for (at, vertex) in vertices.iter().enumerate() {
                let previous = if at > 0 {
                    at - 1
                } else if *is_closed {
                    last
                } else {
                    at
                };
                let next = if at < last {
                    at + 1
                } else if *is_closed {
                    0
                } else {
                    at
                };
                // Moving by a third of an edge at most, no thin shape can collapse.
                let others = [previous, next].into_iter().filter(|&other| other != at);
                let lengths =
                    others.map(|other| distance_squared(vertex.point, vertices[other].point));
                let reach = REACH.min(libm::sqrt(lengths.min().unwrap_or(0) as f64) / 3.0);
                let (point, [dx, dy]) = (vertex.point, vertex.drawn.map(f64::from));
                let low = Point {
                    x: point.x + libm::ceil(dx - reach) as i32,
                    y: point.y + libm::ceil(dy - reach) as i32,
                };
                let high = Point {
                    x: point.x + libm::floor(dx + reach) as i32,
                    y: point.y + libm::floor(dy + reach) as i32,
                };
                let to = vertices[next].point;
                joints.push(Joint {
                    point,
                    room: [low, high],
                    is_cramped: *is_closed && reach < 1.0,
                    owner: owner as u32,
                    previous: (first + previous) as u32,
                    next: (first + next) as u32,
                    is_aligned: [point.x == to.x && next != at, point.y == to.y && next != at],
                    is_whole: [dx == 0.0, dy == 0.0],
                    is_settled: [false; 2],
                });
            }
        }
        let around = |joint: &Joint| Stroke {
            ends: [joint.point, joints[joint.next as usize].point],
            margin: 0,
        };
        let nearby = Nearby::new(
            joints.iter().map(|joint| Stroke::at(joint.point)),
            joints.iter().map(around),
        );
        Self { joints, nearby, settled_flats: Vec::new() }
    }

    fn ends(&self, edge: usize) -> [Point; 2] {
        [self.joints[edge].point, self.joints[self.joints[edge].next as usize].point]
    }

    fn length_squared(&self, edge: usize) -> i64 {
        let [from, to] = self.ends(edge);
        distance_squared(from, to)
    }

    /// The joints of other owners near a segment that pass a test.
    fn near(&self, ends: [Point; 2], owner: u32, is_wanted: impl Fn(&Joint) -> bool) -> Vec<usize> {
        let (joints, mut found) = (&self.joints[..], Vec::new());
        self.nearby.visit(Stroke { ends, margin: MARGIN }, |at| {
            if joints[at].owner != owner && is_wanted(&joints[at]) {
                found.push(at);
            }
        });
        found.sort_unstable();
        found.dedup();
        found
    }

    /// Gives a joint a coordinate for good, and so too those that level or upright edges tie to it, as far as they can.
    fn settle(&mut self, first: usize, axis: usize, value: i32) {
        let mut waiting = Vec::from([first]);
        while let Some(at) = waiting.pop() {
            let joint = &mut self.joints[at];
            if joint.is_settled[axis] || !joint.can_take(axis, value) {
                continue;
            }
            *(if axis == 0 { &mut joint.point.x } else { &mut joint.point.y }) = value;
            joint.is_settled[axis] = true;
            let (next, previous) = (joint.next as usize, joint.previous as usize);
            if joint.is_aligned[axis] {
                waiting.push(next);
                self.settled_flats.push(at);
            }
            waiting.extend(self.joints[previous].is_aligned[axis].then_some(previous));
        }
    }

    fn put(&mut self, joint: usize, point: Point) {
        self.settle(joint, 0, point.x);
        self.settle(joint, 1, point.y);
    }

    /// Lets each edge that was pulled pull in its turn, so that a floor of many shapes comes to one level.
    fn spread(&mut self) {
        while let Some(edge) = self.settled_flats.pop() {
            self.pull_to_flat(self.ends(edge), self.joints[edge].owner);
        }
    }

    fn pull_to_flat(&mut self, ends @ [from, to]: [Point; 2], owner: u32) {
        let Some(axis) = (0..2).find(|&axis| coordinate(from, axis) == coordinate(to, axis)) else {
            return;
        };
        let (value, [start, end]) =
            (coordinate(from, axis), ends.map(|end| coordinate(end, 1 - axis)));
        let beside = start.min(end) - REACH as i32..=start.max(end) + REACH as i32;
        let is_wanted = |joint: &Joint| {
            // A step of 2 px between whole numbers is no crack, and was probably meant.
            let is_step = joint.is_whole[axis]
                && turn(from, to, joint.point) > 0
                && coordinate(joint.point, axis).abs_diff(value) > 1;
            !joint.is_settled[axis]
                && !is_step
                && joint.can_take(axis, value)
                && beside.contains(&coordinate(joint.point, 1 - axis))
        };
        for joint in self.near(ends, owner, is_wanted) {
            self.settle(joint, axis, value);
        }
    }

    /// Tells whether any joint came.
    fn pull_to_vertex(&mut self, point: Point, owner: u32) -> bool {
        let found = self.near([point; 2], owner, |joint| joint.can_reach(point));
        found.iter().for_each(|&joint| self.put(joint, point));
        !found.is_empty()
    }

    /// Few lattice points lie on a slope, so a joint on its clear side goes to the nearest that is on it or in.
    fn pull_to_slope(&mut self, ends @ [from, to]: [Point; 2], owner: u32) {
        if from.x == to.x || from.y == to.y {
            return;
        }
        let is_beside = |point| dot(from, to, point) > 0 && dot(to, from, point) > 0;
        let hovers = |joint: &Joint| {
            joint.is_settled != [true; 2]
                && turn(from, to, joint.point) < 0
                && is_beside(joint.point)
        };
        for at in self.near(ends, owner, hovers) {
            let joint = self.joints[at];
            let row = |y| {
                (-MARGIN..=MARGIN)
                    .map(move |x| Point { x: joint.point.x + x, y: joint.point.y + y })
            };
            let landings = (-MARGIN..=MARGIN)
                .flat_map(row)
                .filter(|&point| joint.can_reach(point) && turn(from, to, point) >= 0);
            if let Some(point) = landings
                .min_by_key(|&point| (distance_squared(joint.point, point), turn(from, to, point)))
            {
                self.put(at, point);
            }
        }
    }
}
