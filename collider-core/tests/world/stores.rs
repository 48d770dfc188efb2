//! Lists, tuples, and a store that a game has written.

use std::cell::Cell;
use std::collections::BTreeMap;

use collider_core::{Mover, Platform, Search};

use super::*;

/// Bodies of up to 64 px, by the column of 64 px that their position is in.
struct Columns {
    bodies: BTreeMap<i32, Vec<(usize, Placed<'static>)>>,
    visits: Cell<usize>,
}

impl Columns {
    fn new(all: &[Placed<'static>]) -> Self {
        let mut bodies = BTreeMap::<_, Vec<_>>::new();
        for (index, body) in all.iter().enumerate() {
            bodies
                .entry((body.pose().position().x / 64.0) as i32)
                .or_default()
                .push((index, *body));
        }
        Self { bodies, visits: Cell::new(0) }
    }
}

impl<'a> Scenery<'a> for Columns {
    fn search(&self, search: &mut Search<'_, 'a>) {
        let Rect { min, max } = search.bounds();
        let near = (min.x / 64.0 - 1.0) as i32..=(max.x / 64.0 + 1.0) as i32;
        for (index, body) in self.bodies.range(near).flat_map(|(_, bodies)| bodies) {
            self.visits.set(self.visits.get() + 1);
            search.visit(*index, body);
        }
    }
}

fn wall(x: f32) -> Placed<'static> {
    Rect::from_corner([x, -50.0], [8.0, 100.0]).at(Pose::IDENTITY)
}

#[test]
fn a_list_and_a_store_answer_as_their_members_do() {
    let mut rng = Rng::with_seed(1);
    for middle in [Vec2::ZERO, Vec2::new(-1e5, 3e4)] {
        let members: Vec<_> = (0..80).map(|_| body(&mut rng, middle, 200.0)).collect();
        probe_around(&members, &members, middle, 200.0);
        probe_around(&Columns::new(&members), &members, middle, 200.0);
    }
}

#[test]
fn a_store_is_asked_only_about_what_is_near() {
    let blocks = (0..100).map(|at| wall(0.0).moved([at as f32 * 64.0, 0.0]));
    let store = Columns::new(&blocks.collect::<Vec<_>>());
    let step = Mover::default().step(wall(0.0).moved([3220.0, 0.0]), [99.0, 0.0], &store);
    assert_eq!((step.position.x, step.walls().next().unwrap().obstacle.index), (3256.0, 51));
    assert!(store.visits.get() < 50, "{}", store.visits.get());
}

#[test]
fn a_store_is_asked_nothing_that_is_not_a_box() {
    let store = Columns::new(&[wall(0.0)]);
    let bad = [f32::NAN, f32::INFINITY];
    for (number, motion) in bad.into_iter().flat_map(|x| [(x, [x, 0.0]), (-x, [1.0, -x])]) {
        assert!(store.cast_shape(&wall(-20.0), motion).is_none());
        assert!(store.cast_ray([-20.0, 0.0], motion, 99.0).is_none());
        assert!(store.cast_ray([number, 0.0], [1.0, 0.0], 99.0).is_none());
    }
    assert!(store.cast_ray([-20.0, 0.0], [1.0, 0.0], -1.0).is_none());
    assert!(store.cast_ray([-20.0, 0.0], [1.0, 0.0], f32::NAN).is_none());
}

#[test]
fn a_platform_carries_its_rider_in_a_store_that_knows_only_where_it_is_now() {
    struct Lift(Placed<'static>, Vec2);
    impl<'a> Scenery<'a> for Lift {
        fn search(&self, search: &mut Search<'_, 'a>) {
            if self.0.overlaps_rect(search.bounds()) {
                search.visit(0, &Platform::new(self.0).moved_by(self.1));
            }
        }
    }
    let rider = Rect::from_corner([0.0, -24.0], [8.0, 24.0]).at([0.0, -50.0]);
    for motion in [[0.0, 1.0], [2.0, 5.0], [0.0, 23.0], [-20.0, 0.0], [0.0, -20.0]].map(Vec2::from)
    {
        let lift = Lift(wall(0.0).moved(motion), motion);
        for step in [
            Mover::new().step(rider, [0.0, 0.25], &lift),
            Mover::new().step(rider, [0.0, 0.25], &lift.only(|_| true)),
        ] {
            assert!(step.ground.is_some() && step.travel == motion, "{motion:?}: {step:?}");
        }
    }
}

#[test]
fn a_hit_names_its_place_in_the_outermost_tuple_and_list() {
    let nested = vec![[wall(40.0), wall(50.0)], [wall(60.0), wall(70.0)]];
    let (boxed, absent) = (Box::new(wall(80.0)), None::<Placed>);
    let scenery = (
        wall(0.0),
        &[wall(10.0), wall(20.0)],
        (wall(30.0), absent),
        &nested,
        boxed,
        Some(wall(90.0)),
    );
    let place = |x: f32| {
        let (obstacle, _) = scenery.cast_ray([x - 1.0, 0.0], [1.0, 0.0], 2.0).unwrap();
        (obstacle.group, obstacle.index)
    };
    let places = [0.0, 20.0, 30.0, 50.0, 60.0, 80.0, 90.0].map(place);
    assert_eq!(places, [(0, 0), (1, 1), (2, 0), (3, 0), (3, 1), (4, 0), (5, 0)]);
}

#[test]
fn a_filter_sees_the_places_within_what_it_filters() {
    let walls = [wall(0.0), wall(10.0)];
    let scenery = [walls.only(|wall| wall.index == 1)];
    let (obstacle, hit) = scenery.cast_ray([-5.0, 0.0], [1.0, 0.0], 99.0).unwrap();
    assert_eq!((obstacle.index, hit.distance), (0, 15.0));
}
