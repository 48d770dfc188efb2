//! Offers new vertices along a cluster's stretches of border.

use alloc::{vec, vec::Vec};

use super::Ground;
use super::dice::Dice;
use super::neighbours::Neighbours;
use super::partition::Partition;
use super::track::Span;
use crate::generate::concave::cut::mesh::Edge;
use crate::generate::concave::mirror::Mirror;
use crate::generate::concave::sprite::marked::Marked;
use crate::generate::lattice::{Point, distance_squared};

/// The percentage of candidates that are near a vertex, rather than anywhere along an edge. Those nudge a shape that is
/// nearly right, and the others find a new one. Only the count of parts depends on it.
const NEAR_VERTEX: usize = 70;
/// How many tolerances along the border is near. Further finds larger moves, but each less often.
const SLIDE: f64 = 1.5;

/// A vertex, or a candidate for one. It is within the slack of the spot at its arc.
#[derive(Clone, Copy)]
pub(super) struct Node {
    pub place: Point,
    pub arc: i64,
    pub is_old: bool,
}

/// Edges of the rim that follow one another along the exact border. Its two ends stay.
pub(super) struct Run {
    pub ring: usize,
    /// By rising arc, which may go past the ring's length.
    pub nodes: Vec<Node>,
}

impl Run {
    fn end(&self) -> i64 {
        self.nodes[self.nodes.len() - 1].arc
    }
}

/// A stretch of a cluster's rim.
pub(super) enum Stretch {
    Run(Run),
    /// An edge that must stay, by its end.
    Fixed(Point),
}

impl Ground<'_> {
    /// All but the last edge of a cluster's rim, with about `count` candidates along it.
    pub(super) fn candidates(
        &self,
        Neighbours { cluster, mirrors }: &Neighbours,
        partition: &Partition,
        count: usize,
        dice: &mut Dice,
    ) -> Vec<Stretch> {
        let mut stretches = self.stretches(&cluster.rim[..cluster.rim.len() - 1], partition);
        let runs = stretches.iter_mut().filter_map(|stretch| match stretch {
            Stretch::Run(run) => Some(run),
            Stretch::Fixed(_) => None,
        });
        self.offer(&mut runs.collect::<Vec<_>>(), mirrors, count, dice);
        stretches
    }

    fn stretches(&self, edges: &[Edge], partition: &Partition) -> Vec<Stretch> {
        let mut stretches: Vec<Stretch> = Vec::new();
        for &[from, to] in edges {
            let Some(Span { ring, start, length }) = partition.span([from, to]) else {
                stretches.push(Stretch::Fixed(to));
                continue;
            };
            let node = |place, arc| Node { place, arc, is_old: true };
            match stretches.last_mut() {
                Some(Stretch::Run(run))
                    if run.ring == ring && self.track.wrap(ring, run.end()) == start =>
                {
                    run.nodes.push(node(to, run.end() + length));
                }
                _ => {
                    let nodes = vec![node(from, start), node(to, start + length)];
                    stretches.push(Stretch::Run(Run { ring, nodes }));
                }
            }
        }
        stretches
    }

    /// Adds candidates, each with its mirror images.
    fn offer(&self, runs: &mut [&mut Run], mirrors: &[Mirror], count: usize, dice: &mut Dice) {
        let edges = runs
            .iter()
            .flat_map(|run| run.nodes.windows(2).map(|pair| (run.ring, [pair[0], pair[1]])));
        let edges: Vec<_> = edges.collect();
        let mut added = 0;
        for _ in 0..3 * count {
            if added >= count || edges.is_empty() {
                break;
            }
            let (ring, ends) = edges[dice.roll(edges.len())];
            let Some((place, arc)) = self.candidate(ring, ends, dice) else { continue };
            let mut images = vec![(place, Span { ring, start: arc, length: 0 })];
            for symmetry in
                self.marked.symmetries.iter().filter(|one| mirrors.contains(&one.mirror))
            {
                for at in 0..images.len() {
                    let (place, span) = images[at];
                    images.push((symmetry.mirror.image(place), self.track.image(symmetry, span)));
                }
            }
            for (place, Span { ring, start, .. }) in images {
                for run in runs.iter_mut().filter(|run| run.ring == ring) {
                    let first = run.nodes[0].arc;
                    let arc = first + self.track.wrap(ring, start - first);
                    if first < arc
                        && arc < run.end()
                        && run.nodes.iter().all(|node| node.place != place)
                    {
                        let at = run.nodes.partition_point(|node| node.arc <= arc);
                        run.nodes.insert(at, Node { place, arc, is_old: false });
                        added += 1;
                    }
                }
            }
        }
    }

    /// A place near one edge, most often near one of its ends, and its arc.
    fn candidate(
        &self,
        ring: usize,
        [from, to]: [Node; 2],
        dice: &mut Dice,
    ) -> Option<(Point, i64)> {
        let Marked { frame, tolerance, symmetries, .. } = self.marked;
        let length = to.arc - from.arc;
        let crosses = |mirror: Mirror| mirror.side(from.place) * mirror.side(to.place) < 0;
        // The middle of an edge across an axis is where a vertex on the axis would be.
        let mut arc = if symmetries.iter().any(|one| crosses(one.mirror)) && dice.roll(3) == 0 {
            from.arc + length / 2
        } else if dice.roll(100) < NEAR_VERTEX {
            let reach = (SLIDE * tolerance) as i32 + 1;
            [from.arc, to.arc][dice.roll(2)] + dice.around(reach) as i64
        } else {
            from.arc + dice.roll(length as usize + 1) as i64
        };
        let mut spot = self.track.spot(ring, arc);
        if dice.roll(2) == 0 {
            arc += if 2 * spot.past > spot.edge_length {
                spot.edge_length - spot.past
            } else {
                -spot.past
            };
            spot = self.track.spot(ring, arc);
        }
        let corners = &self.marked.rings[ring];
        let (last, next) = (corners[spot.corner], corners[(spot.corner + 1) % corners.len()]);
        let slack = match spot.past {
            0 if last.is_pinned => return None,
            0 => last.slack,
            _ if last.is_pinned || next.is_pinned => 0.0,
            _ => last.slack.min(next.slack),
        };
        let reach = slack as i32;
        let place = loop {
            let place = Point {
                x: spot.point.x + dice.around(reach),
                y: spot.point.y + dice.around(reach),
            };
            if distance_squared(place, spot.point) as f64 <= slack * slack {
                break place;
            }
        };
        let [low, high] = self.bounds;
        // A tile touches its frame where it was drawn to.
        let is_on_frame = place.x == 0 || place.y == 0 || place.x == frame.x || place.y == frame.y;
        let is_allowed = (low.x..=high.x).contains(&place.x)
            && (low.y..=high.y).contains(&place.y)
            && (!is_on_frame || place == spot.point)
            && symmetries.iter().all(|one| one.mirror.side(place) == one.mirror.side(spot.point));
        is_allowed.then_some((place, arc))
    }
}
