//! Tables of many parts, against the same parts one by one.

use std::cell::Cell;

use fastrand::Rng;

use super::*;
use crate::query::PartTable;
use crate::query::simd::Lanes;
use crate::shape::record::PartRecord;
use crate::shape::table::{Span, as_words};
use crate::{Capsule, Circle, Placed, Pose};

/// A terrain that owns its tables.
struct Ground {
    parts: Vec<Vec<Vec2>>,
    words: Vec<u32>,
    records: Vec<PartRecord>,
    tree: Vec<NodeRecord>,
}

impl Ground {
    fn new<const N: usize>(parts: impl IntoIterator<Item = [[f32; 2]; N]>) -> Self {
        let parts: Vec<_> = parts.into_iter().map(|part| part.map(Vec2::from).to_vec()).collect();
        let bounds: Vec<_> = parts.iter().flat_map(|part| Rect::around(part)).collect();
        let record =
            |(index, &bounds)| PartRecord { bounds, vertices: Span::new(index * N * 2, N) };
        let records = bounds.iter().enumerate().map(record).collect();
        Self { words: as_words(&parts.concat()).to_vec(), parts, records, tree: build(&bounds) }
    }

    fn at(&self, pose: Pose) -> Placed<'_> {
        let table = PartTable { words: &self.words, records: &self.records, tree: &self.tree };
        Placed::of_terrain(table, table.bounds(), pose)
    }
}

fn vector(rng: &mut Rng, reach: f32) -> Vec2 {
    Vec2::new(rng.f32() - 0.5, rng.f32() - 0.5) * 2.0 * reach
}

fn block(x: f32, y: f32, width: f32, height: f32) -> [[f32; 2]; 4] {
    [[x, y], [x + width, y], [x + width, y + height], [x, y + height]]
}

fn bodies(pose: Pose) -> [Placed<'static>; 4] {
    let square = Rect::from_center([0.0, 0.0], [8.0, 8.0]);
    [
        square.at(pose),
        square.at(pose.rotated(0.6)),
        Circle::new(Vec2::ZERO, 5.0).at(pose),
        Capsule::new(Vec2::new(0.0, -3.0), Vec2::new(0.0, 3.0), 3.0).at(pose),
    ]
}

#[test]
fn a_tree_answers_as_its_parts_do() {
    let (mut rng, mut hits) = (Rng::with_seed(1), 0);
    for count in [1, 32, 33, 65, 300] {
        let cell = |index: u32| [index % 20, index / 20].map(|at| at as f32 * 20.0 - 100.0);
        let ground = Ground::new((0..count).map(cell).map(|[x, y]| {
            [[x, y], [x + 5.0 + 10.0 * rng.f32(), y + 3.0 * rng.f32()], [x + 4.0, y + 15.0]]
        }));
        assert_eq!(ground.tree.is_empty(), count <= 32);
        for round in 0..80 {
            let pose =
                Pose::new(vector(&mut rng, 50.0)).rotated(rng.f32() * 7.0).stretched([-1.5, 1.0]);
            let whole = ground.at(pose);
            let each: Vec<_> =
                ground.parts.iter().map(|part| Placed::of_part(part, 0.0, pose)).collect();
            let start =
                pose.to_world(ground.parts[rng.usize(..each.len())][0] + vector(&mut rng, 25.0));
            let (body, motion) = (bodies(Pose::new(start))[round % 4], vector(&mut rng, 80.0));

            assert_eq!(whole.part_at(start), each.iter().position(|part| part.contains(start)));
            let overlaps = each.iter().any(|part| body.overlaps(part));
            assert_eq!([body.overlaps(&whole), whole.overlaps(&body)], [overlaps; 2]);

            let rays = each.iter().filter_map(|part| part.cast_ray(start, motion, 300.0));
            let nearest = rays.map(|hit| hit.distance).reduce(f32::min);
            assert_eq!(whole.cast_ray(start, motion, 300.0).map(|hit| hit.distance), nearest);

            let depth = body.contact_among(&each).map(|(part, contact)| (part, contact.depth));
            assert_eq!(body.contact(&whole).map(|contact| (contact.part, contact.depth)), depth);

            let fraction = body.sweep_among(motion, &each).map(|(_, hit)| hit.fraction);
            assert_eq!(body.sweep(motion, &whole).map(|hit| hit.fraction), fraction);
            let mirrored = whole.sweep(-motion, &body).map(|hit| hit.fraction);
            assert!((mirrored.unwrap_or(2.0) - fraction.unwrap_or(2.0)).abs() < 1e-5);
            hits += usize::from(fraction.is_some() && !overlaps);
        }
    }
    assert!(hits > 40, "{hits}");
}

#[test]
fn a_search_reads_few_parts_of_a_large_table() {
    let cells = (0..40_000).map(|index| [index % 200, index / 200].map(|at| at as f32 * 500.0));
    let bounds: Vec<_> = cells.map(|corner| Rect::from_corner(corner, [400.0, 400.0])).collect();
    let tree = build(&bounds);
    assert!(tree.len() < bounds.len() * 15 / 100);

    // Boxes of nodes that barely overlap are what makes a search logarithmic.
    let spot = Rect::from_center([50_200.0, 70_200.0], [8.0, 8.0]);
    let opened = tree.iter().filter(|node| node.bounds().unwrap().meets(&spot)).count();
    assert!(opened <= 12, "{opened}");

    let (path, visits) =
        (Path::new(spot.moved(Vec2::new(250.0, 0.0)), Vec2::new(-1e5, 0.0)), Cell::new(0));
    search_along(&tree, &path, 1.0, |part| {
        visits.set(visits.get() + 1);
        path.entries(&Rectx4::splat(bounds[part]), 1.0).0.least()
    });
    assert!((1..=4).contains(&visits.get()), "{visits:?} of the 101 on its way");
}

#[test]
fn bodies_slide_over_a_terrains_seams_near_and_far() {
    for (far, rise) in
        [0.0, 1e4, -1e5].into_iter().flat_map(|far| [(far, 0.0), (far, 5.0), (far, -16.0)])
    {
        let top = |tile: i32| [far + 16.0 * tile as f32, far + rise * tile as f32];
        let tile = |[x, y]: [f32; 2], [to_x, to_y]: [f32; 2]| {
            [[x, y], [to_x, to_y], [to_x, to_y + 40.0], [x, y + 40.0]]
        };
        // The last part is long, so that its far end is where `f32` is coarse.
        let ends = (-20..20).map(|at| (at, at + 1)).chain([(20, 5000)]);
        let ground = Ground::new(ends.map(|(a, b)| tile(top(a), top(b))));
        let ground = ground.at(Pose::IDENTITY);
        let along = Vec2::new(16.0, rise) / 16f32.hypot(rise);
        for (body, pull) in bodies(Pose::new([far, far - 30.0]))
            .into_iter()
            .flat_map(|body| [(body, 0.0), (body, 2.0)])
        {
            let mut body = body.moved(body.sweep([0.0, 60.0], &ground).unwrap().travel);
            let start = body.pose().position();
            for _ in 0..150 {
                let mut motion = along * 3.7 - along.outward() * pull;
                for _ in 0..4 {
                    let Some(hit) = body.sweep(motion, &ground) else {
                        body = body.moved(motion);
                        break;
                    };
                    assert!(hit.normal.dot(along.outward()) > 0.9999, "{hit:?} for {body:?}");
                    (body, motion) = (body.moved(hit.travel), motion * (1.0 - hit.fraction));
                    motion -= hit.normal * motion.dot(hit.normal);
                }
            }
            let covered = (body.pose().position() - start).dot(along);
            assert!((covered - 555.0).abs() < 1.5, "{covered} for {body:?}");
        }
    }
}

#[test]
fn a_large_terrain_is_no_softer_than_a_small_one() {
    let ground = Ground::new([block(-1e5, 4.0, 2e5, 1e5)]);
    let contact = bodies(Pose::new([0.0, 0.01]))[0].contact(&ground.at(Pose::IDENTITY)).unwrap();
    assert_eq!((contact.normal, contact.depth), (Vec2::new(0.0, -1.0), 0.01));
}

#[test]
fn a_body_in_a_terrains_corner_comes_out_along_the_diagonal() {
    let ground = Ground::new([block(-900.0, 3.0, 1800.0, 900.0), block(2.0, -900.0, 900.0, 903.0)]);
    let contact = bodies(Pose::IDENTITY)[0].contact(&ground.at(Pose::IDENTITY)).unwrap();
    assert!(
        (contact.normal * contact.depth - Vec2::new(-2.0, -1.0)).length() < 1e-5,
        "{contact:?}"
    );
}

#[test]
fn a_one_way_edge_stops_only_what_comes_from_above() {
    let ledge = Ground::new([[[-20.0, 0.0], [0.0, 0.0]], [[0.0, 0.0], [20.0, 0.0]]]);
    for pose in [Pose::IDENTITY, Pose::IDENTITY.flipped_x(true)] {
        let ledge = ledge.at(pose);
        assert!(ledge.is_one_way() && !ledge.contains([5.0, 0.0]));
        assert_eq!(
            ledge.cast_ray([0.0, -5.0], [0.0, 1.0], 9.0).unwrap().normal,
            Vec2::new(0.0, -1.0)
        );
        assert_eq!(ledge.cast_ray([5.0, 5.0], [0.0, -1.0], 9.0), None);
        for body in bodies(Pose::IDENTITY) {
            assert!(!body.overlaps(&ledge) && body.contact(&ledge).is_none());
            assert_eq!(body.sweep([0.0, 30.0], &ledge), None);
            assert_eq!(body.moved([0.0, 20.0]).sweep([0.0, -40.0], &ledge), None);
            let above = body.moved([0.0, -20.0]);
            let hit = above.sweep([0.0, 40.0], &ledge).unwrap();
            assert_eq!(hit.normal, Vec2::new(0.0, -1.0));
            assert_eq!(above.moved(hit.travel).sweep([15.0, 0.0], &ledge), None);
            assert_eq!(
                above.moved(hit.travel).sweep([3.0, 1.0], &ledge).unwrap().normal,
                hit.normal
            );
        }
    }
    let ramp = [Vec2::ZERO, Vec2::new(20.0, -20.0)];
    let (ramp, walker) =
        (Placed::of_part(&ramp, 0.0, Pose::IDENTITY), bodies(Pose::new([-20.0, 0.0]))[0]);
    assert_eq!(walker.sweep([40.0, 0.0], &ramp), None);
    assert!(walker.moved([0.0, -4.0]).sweep([40.0, 0.0], &ramp).unwrap().normal.y < -0.7);
}
