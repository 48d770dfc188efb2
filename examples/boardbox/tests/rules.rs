//! Scripted play on the baked drawing, with no window.

use boardbox::{Piece, Sandbox, TICK, TOYS};
use collider_core::{Color, Vec2};

/// Points on the green ring, on the blue moon and on bare board, before anything has moved.
const RING: Vec2 = Vec2::new(772.0, 215.0);
const MOON: Vec2 = Vec2::new(1100.0, 200.0);
const NOTHING: Vec2 = Vec2::new(950.0, 60.0);

fn corners(sandbox: &Sandbox, piece: &Piece) -> Vec<Vec2> {
    sandbox.parts(piece).flatten().collect()
}

fn area(sandbox: &Sandbox, color: Color) -> f32 {
    let pieces = sandbox.pieces().iter().filter(|piece| piece.color == color);
    let fan = |part: Vec<Vec2>| -> f32 {
        part.windows(2).map(|edge| (edge[0] - part[0]).cross(edge[1] - part[0]) / 2.0).sum()
    };
    pieces.flat_map(|piece| sandbox.parts(piece)).map(fan).sum()
}

fn distance_to(sandbox: &Sandbox, piece: &Piece, point: Vec2) -> f32 {
    let distances = corners(sandbox, piece).into_iter().map(|corner| (corner - point).length());
    distances.fold(f32::INFINITY, f32::min)
}

#[track_caller]
fn settle(sandbox: &mut Sandbox) {
    let rested = (0..(30.0 / TICK) as usize).any(|_| {
        sandbox.tick();
        sandbox.is_at_rest()
    });
    assert!(rested, "still moving after 30 s");
    for corner in sandbox.pieces().iter().flat_map(|piece| corners(sandbox, piece)) {
        let is_inside = (-2.0..1282.0).contains(&corner.x) && (340.0..722.0).contains(&corner.y);
        assert!(is_inside, "{corner:?} is outside the lower half of the box");
    }
}

#[test]
fn each_region_falls_and_comes_to_rest_in_the_box() {
    let mut sandbox = Sandbox::new(TOYS.frame(0));
    assert_eq!(sandbox.pieces().len(), TOYS.frame(0).regions().unwrap().len());
    settle(&mut sandbox);
}

#[test]
fn the_ball_is_caught_by_the_bowl() {
    let mut sandbox = Sandbox::new(TOYS.frame(0));
    let is_ball = |piece: &Piece| distance_to(&sandbox, piece, Vec2::new(645.0, 300.0)) < 15.0;
    let ball = sandbox.pieces().iter().position(is_ball).unwrap();
    settle(&mut sandbox);
    for corner in corners(&sandbox, &sandbox.pieces()[ball]) {
        assert!((490.0..790.0).contains(&corner.x) && (530.0..695.0).contains(&corner.y));
    }
}

#[test]
fn a_held_piece_follows_the_hand_and_falls_when_let_go() {
    let mut sandbox = Sandbox::new(TOYS.frame(0));
    let is_ring = |piece: &Piece| distance_to(&sandbox, piece, RING) < 20.0;
    let ring = sandbox.pieces().iter().position(is_ring).unwrap();
    sandbox.grab(RING);
    for _ in 0..180 {
        sandbox.drag(NOTHING);
        sandbox.tick();
    }
    assert!(distance_to(&sandbox, &sandbox.pieces()[ring], NOTHING) < 20.0);
    sandbox.release();
    settle(&mut sandbox);
}

#[test]
fn shards_are_triangles_with_the_area_of_their_piece() {
    let mut sandbox = Sandbox::new(TOYS.frame(0));
    let (before, count) = (area(&sandbox, Color::Green), sandbox.pieces().len());
    sandbox.shatter(NOTHING);
    assert_eq!(sandbox.pieces().len(), count);

    sandbox.shatter(RING);
    let shards: Vec<_> = sandbox.pieces().iter().filter(|piece| piece.is_shard).collect();
    assert!(shards.len() >= 10 && sandbox.pieces().len() == count - 1 + shards.len());
    assert!(shards.iter().all(|shard| corners(&sandbox, shard).len() == 3));
    // Parts and outlines are each within a pixel of the drawing, and so of each other.
    assert!((area(&sandbox, Color::Green) / before - 1.0).abs() < 0.04);
}

#[test]
fn a_piece_that_breaks_in_the_hand_falls_and_its_shards_come_to_rest() {
    let mut sandbox = Sandbox::new(TOYS.frame(0));
    sandbox.grab(MOON);
    sandbox.shatter(MOON);
    sandbox.drag(NOTHING);
    assert!(sandbox.pieces().iter().any(|piece| piece.is_shard));
    settle(&mut sandbox);
}
