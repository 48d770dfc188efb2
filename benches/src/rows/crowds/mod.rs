//! Whole ticks of many moving bodies: placing them, sorting them, and finding all that overlap.
//!
//! Every side places the same bodies and ends with our own exact test, so only the way of finding neighbours differs. Each
//! must count the same overlaps. A peer is timed at several settings, and its best counts.

mod grid;
mod trees;

use std::f32::consts::TAU;
use std::time::Duration;

use anyhow::{Result, ensure};
use collider_core::generate::{Origin, Shape};
use collider_core::{BroadPhase, Circle, Frame, Placed, Pose, Rect, Scenery, Vec2};
use fastrand::Rng;

use crate::art::{self, Art};
use crate::cases::pick;
use crate::clock::{cpu, race};
use crate::table::{Goal, Row};
use grid::Grid;
use trees::{Broccoli, ParryBvh, Upkeep};

/// A round plays so many ticks, out and back again, so that no body ever jumps.
const TICKS: u32 = 16;

const BULLET: Circle = Circle::new(Vec2::ZERO, 3.0);
const SCREEN: Vec2 = Vec2::new(1920.0, 1080.0);

/// The room that each body of a crowd has, in square pixels. About one in six then overlap another.
const ROOM: f32 = 3600.0;

pub fn ticks(art: &Art) -> Result<Vec<Row>> {
    let sprites = art.sprites(&art::options(Shape::Hull, Origin::Center))?;
    let frames: Vec<_> = sprites.iter().map(|(_, sprite)| sprite.as_sprite().frame(0)).collect();
    let crowd = |count: usize| {
        let side = (count as f32 * ROOM).sqrt();
        // Most are small, and one in twenty is over half of the greatest size.
        Crowd::new(&frames, count, Vec2::new(side, side), |random| {
            8.0 * 12f32.powf(random.f32().powi(6))
        })
    };
    let mut rows = bullets(&Crowd::new(&frames, 200, SCREEN, |random| 32.0 + 16.0 * random.f32()))?;
    rows.extend(all_pairs("All pairs of 1,000 bodies", &crowd(1000))?);
    rows.extend(all_pairs("All pairs of 20,000 bodies", &crowd(20_000))?);
    let (large, small) = (crowd(20_000), crowd(2000));
    let times = race([&mut timed(own_pairs(&large)), &mut timed(own_pairs(&small))])?;
    rows.push(Row::new("All pairs of 20,000 bodies", "2,000 bodies", times, Goal::AtMost(14.0)));
    Ok(rows)
}

fn bullets(enemies: &Crowd<'_>) -> Result<Vec<Row>> {
    let mut random = Rng::with_seed(2);
    let paths: Vec<_> = (0..2000).map(|_| Path::new(SCREEN, &mut random)).collect();
    let shots = |tick| paths.iter().map(move |path| BULLET.at(path.at(tick)));

    let mut list = Vec::new();
    let mut slice = |tick| {
        enemies.place(tick, &mut list);
        shots(tick).filter(|shot| list.overlapping(shot).is_some()).count()
    };
    let mut list = Vec::new();
    let mut plain_loop = |tick| {
        enemies.place(tick, &mut list);
        let hits = |shot: &Placed<'_>| {
            let Some(near) = shot.bounds() else { return false };
            list.iter()
                .any(|foe| foe.bounds().is_some_and(|own| meet(own, near)) && shot.overlaps(foe))
        };
        shots(tick).filter(hits).count()
    };
    agree([&mut slice, &mut plain_loop])?;
    let listed = race([&mut timed(slice), &mut timed(plain_loop)])?;

    let mut foes = BroadPhase::new();
    let mut ours = |tick| {
        foes.rebuild(enemies.placed(tick));
        foes.pairs_with(shots(tick)).len()
    };
    let [mut fine, mut middling, mut coarse] = [24.0, 48.0, 96.0].map(|cell| {
        let (mut grid, mut list) = (Grid::new(SCREEN, cell), Vec::new());
        move |tick| {
            enemies.place(tick, &mut list);
            grid.hits(&list, shots(tick))
        }
    });
    agree([&mut ours, &mut fine, &mut middling, &mut coarse])?;
    let [ours, a, b, c] =
        race([&mut timed(ours), &mut timed(fine), &mut timed(middling), &mut timed(coarse)])?;
    Ok(vec![
        Row::new(
            "2,000 bullets, a slice of 200 enemies",
            "a loop over `bounds()`",
            listed,
            Goal::AtMost(1.5),
        ),
        Row::new(
            "2,000 bullets, a `BroadPhase` of 200",
            "a tuned grid",
            [ours, a.min(b).min(c)],
            Goal::AtMost(1.0),
        ),
    ])
}

fn all_pairs(work: &str, crowd: &Crowd<'_>) -> Result<[Row; 2]> {
    let mut ours = own_pairs(crowd);
    let [mut refitted, mut rebuilt] = [Upkeep::Refit, Upkeep::Rebuild].map(|upkeep| {
        let (mut tree, mut list) = (ParryBvh::new(upkeep), Vec::new());
        move |tick| {
            crowd.place(tick, &mut list);
            tree.pairs(&list)
        }
    });
    let [mut small, mut middling, mut large] = [16, 40, 80].map(|per_leaf| {
        let (mut tree, mut list) = (Broccoli::new(per_leaf), Vec::new());
        move |tick| {
            crowd.place(tick, &mut list);
            tree.pairs(&list)
        }
    });
    let count =
        agree([&mut ours, &mut refitted, &mut rebuilt, &mut small, &mut middling, &mut large])?;
    eprintln!("{work}: {count} overlap");
    let [ours, refitted, rebuilt, small, middling, large] = race([
        &mut timed(ours),
        &mut timed(refitted),
        &mut timed(rebuilt),
        &mut timed(small),
        &mut timed(middling),
        &mut timed(large),
    ])?;
    let peers =
        [("parry's `Bvh`", refitted.min(rebuilt)), ("broccoli", small.min(middling).min(large))];
    Ok(peers.map(|(peer, theirs)| Row::new(work, peer, [ours, theirs], Goal::Faster(1.3))))
}

fn own_pairs(crowd: &Crowd<'_>) -> impl FnMut(u32) -> usize {
    let mut bodies = BroadPhase::new();
    move |tick| {
        bodies.rebuild(crowd.placed(tick));
        bodies.pairs().len()
    }
}

/// The time of one tick, over a round.
fn timed(mut tick: impl FnMut(u32) -> usize) -> impl FnMut() -> Result<Duration> {
    move || Ok(cpu(|| Ok((0..TICKS).map(&mut tick).sum::<usize>()))? / TICKS)
}

/// Checks that all sides count the same overlaps on each tick, and returns those of the last.
fn agree<const N: usize>(mut sides: [&mut dyn FnMut(u32) -> usize; N]) -> Result<usize> {
    (0..TICKS).try_fold(0, |_, tick| {
        let counts = sides.each_mut().map(|side| side(tick));
        ensure!(counts[0] > 0 && counts == [counts[0]; N], "the sides count {counts:?} overlaps");
        Ok(counts[0])
    })
}

fn meet(a: Rect, b: Rect) -> bool {
    (a.min.x <= b.max.x) & (b.min.x <= a.max.x) & (a.min.y <= b.max.y) & (b.min.y <= a.max.y)
}

/// Turned sprites that each drift along a line.
struct Crowd<'a>(Vec<(Frame<'a>, Pose, Path)>);

impl<'a> Crowd<'a> {
    fn new(frames: &[Frame<'a>], count: usize, field: Vec2, size: fn(&mut Rng) -> f32) -> Self {
        let random = &mut Rng::with_seed(1);
        let body = |_| {
            let frame = *pick(frames, random);
            let picture = frame.picture().size();
            let pose = Pose::IDENTITY.scaled(size(random) / picture.x.max(picture.y));
            (frame, pose.rotated(TAU * random.f32()), Path::new(field, random))
        };
        Self((0..count).map(body).collect())
    }

    fn placed(&self, tick: u32) -> impl Iterator<Item = Placed<'a>> {
        self.0.iter().map(move |(frame, pose, path)| frame.at(pose.moved(path.at(tick))))
    }

    fn place(&self, tick: u32, list: &mut Vec<Placed<'a>>) {
        list.clear();
        list.extend(self.placed(tick));
    }
}

struct Path {
    start: Vec2,
    velocity: Vec2,
}

impl Path {
    fn new(field: Vec2, random: &mut Rng) -> Self {
        let start = Vec2::new(field.x * random.f32(), field.y * random.f32());
        Self { start, velocity: Vec2::from_angle(TAU * random.f32()) * 4.0 * random.f32() }
    }

    fn at(&self, tick: u32) -> Vec2 {
        self.start + self.velocity * tick.min(TICKS - tick) as f32
    }
}
