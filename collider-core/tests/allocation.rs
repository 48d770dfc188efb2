//! No hit test allocates.

#![allow(unsafe_code, reason = "an allocator cannot be written without it")]

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;
use std::hint::black_box;

use collider_core::generate::{Image, Options, Shape, sprite};
use collider_core::{
    BroadPhase, Capsule, Circle, Detail, Frame, MapTile, Mask, Mover, Platform, Pose, Rect,
    Scenery, Side, Sprite, TileMap, Vec2,
};

struct Counting;

#[global_allocator]
static ALLOCATOR: Counting = Counting;

thread_local! {
    /// For each thread, as the test harness allocates on its own.
    static ALLOCATIONS: Cell<usize> = const { Cell::new(0) };
}

// SAFETY: every call goes on to the system's allocator unchanged.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        ALLOCATIONS.set(ALLOCATIONS.get() + 1);
        // SAFETY: the caller keeps the same contract.
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        // SAFETY: the caller keeps the same contract.
        unsafe { System.dealloc(pointer, layout) }
    }
}

fn test_polygons(frame: Frame<'_>) {
    let wall = frame.regions().unwrap().next().unwrap().at([0.0, 0.0]);
    for detail in [Detail::Bounds, Detail::Shrunk(0.9), Detail::Hull, Detail::Parts] {
        let placed =
            frame.at(Pose::new([3.0, 2.0]).rotated(0.5).flipped_x(true)).with_detail(detail);
        assert!(placed.overlaps(&wall) && placed.contact(&wall).is_some());
        assert!(placed.overlaps_circle([0.0, 0.0], 30.0) && placed.overlaps_rect(frame.picture()));
        assert!(placed.cast_ray([-99.0, 0.0], [1.0, 0.0], 200.0).is_some());
        assert!(placed.cast_segment([-99.0, 0.0], [99.0, 0.0]).is_some());
        assert!(placed.moved([-99.0, 0.0]).sweep([99.0, 0.0], &wall).is_some());
        assert!(placed.moved([-99.0, 0.0]).sweep_among([99.0, 0.0], [wall]).is_some());
        assert!(placed.mass().is_some() && placed.bounding_circle().is_some());
        black_box((placed.contains([1.0, 1.0]), placed.polygons().flatten().last()));
    }
}

fn test_round_shapes(frame: Frame<'_>) {
    let (wall, end) = (frame.at([0.0, 0.0]), Vec2::new(0.0, 4.0));
    for shape in
        [Circle::new(end, 5.0).at([15.0, 0.0]), Capsule::new(end, -end, 5.0).at([15.0, 0.0])]
    {
        assert!(shape.overlaps(&wall) && shape.contact_among([wall, shape]).is_some());
        assert!(shape.moved([50.0, 0.0]).sweep([-99.0, 0.0], &wall).is_some());
        assert!(
            shape.cast_ray([-99.0, 0.0], [1.0, 0.0], 200.0).is_some() && shape.mass().is_some()
        );
        assert_eq!((shape.polygons().flatten().count(), shape.parts().len()), (8, 1));
    }
}

fn test_masks(mask: Mask<'_>) {
    let (placed, other) =
        (mask.at([0.0, 0.0]), mask.at([3.0, 2.0]).flipped_x(true).flipped_y(true));
    assert!(
        placed.overlaps(&other) && placed.overlap(&other).is_some() && placed.contains([15.0, 0.0])
    );
    let rect = Rect::from_center([15.0, 0.0], [4.0, 4.0]);
    assert!(placed.overlaps_rect(rect) && placed.overlap_rect(rect).is_some());
    let on_floor = placed.on_tiles([10.0, 10.0], |_, row| row >= 2).box_y();
    assert!(on_floor.touches(Side::Below) && on_floor.sweep([50.0, 5.0]).blocked_y.is_some());
    assert_eq!((on_floor.considered().count(), on_floor.hits().count()), (16, 0));
}

fn test_movement(sheet: Sprite<'_>) {
    let map = TileMap::new(sheet, [4, 4], |column, _| Some(MapTile::new(0).one_way(column == 0)));
    let lift = Platform::new(sheet.frame(0).at([60.0, -20.0])).moved_by([1.0, 0.0]);
    let (body, scenery) =
        (sheet.frame(0).at([50.0, -10.0]).with_detail(Detail::Hull), (&map, &lift));
    assert!(scenery.overlapping(&body).is_some() && scenery.contact_with(&body).is_some());
    assert!(scenery.cast_ray([20.0, -99.0], [0.0, 1.0], f32::INFINITY).is_some());
    assert!(Mover::new().step(body, [-30.0, 30.0], &scenery).crushed);
    assert_ne!(Mover::new().step(body.moved([0.0, -99.0]), [-30.0, 130.0], &scenery).travel.x, 0.0);
}

#[test]
fn hit_tests_never_allocate() {
    let in_ring =
        |index: i32| (100..400).contains(&((index % 40 - 20).pow(2) + (index / 40 - 20).pow(2)));
    let rgba: Vec<u8> =
        (0..1600).flat_map(|index| [0, 0, 0, 255 * u8::from(in_ring(index))]).collect();
    let mut options = Options::default();
    options.shapes = vec![Shape::Parts, Shape::Mask, Shape::Regions];
    let baked = sprite([Image::new(&rgba, 40, 40).unwrap()], &options).unwrap();

    let before = ALLOCATIONS.get();
    assert!(before > 0, "baking allocates, so the counter must have moved");
    let frame = baked.as_sprite().looped(7);
    test_polygons(frame);
    test_movement(baked.as_sprite());
    test_round_shapes(frame);
    test_masks(frame.mask().unwrap());
    assert_eq!(ALLOCATIONS.get(), before);
}

#[test]
fn a_broad_phase_stops_allocating_once_warm() {
    let ball = |index: usize, tick: usize| {
        Circle::new(Vec2::ZERO, 16.0)
            .at([(index * 37 + tick) % 500, index * 53 % 499].map(|at| at as f32))
    };
    let mut balls = BroadPhase::new();
    let mut play = || {
        for tick in 0..5 {
            balls.rebuild((0..900 - 100 * tick).map(|index| ball(index, tick)));
            assert!(balls.pairs().len() > 0 && balls.pairs_with([ball(3, tick)]).len() > 0);
            assert!(balls.cast_shape(&ball(3, tick), [9.0, 9.0]).is_some());
        }
    };
    play();
    let before = ALLOCATIONS.get();
    play();
    assert_eq!(ALLOCATIONS.get(), before);
}
