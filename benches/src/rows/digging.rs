//! One blast in destructible ground, beside tracing the whole picture again.

use std::time::Duration;

use anyhow::{Context, Result};
use collider_core::generate::{self, Destructible, Image, Origin, Shape};
use collider_core::{Circle, Scenery, Vec2};
use fastrand::Rng;

use crate::art;
use crate::clock::{cpu, race};
use crate::table::{Goal, Row};

const SIZE: [usize; 2] = [2048, 1024];
const CRATERS: usize = 150;
const BLAST: Circle = Circle::new(Vec2::ZERO, 24.0);

/// A round is so many blasts, each where a shot first meets the ground.
const BLASTS: u32 = 40;

pub fn blasts() -> Result<Vec<Row>> {
    let (small, large) = (cratered(1)?, cratered(10)?);
    let rgba = rgba(SIZE, |x, y| small.is_solid(x, y));
    let (image, options) =
        (Image::new(&rgba, SIZE[0], SIZE[1]), art::options(Shape::Parts, Origin::TopLeft));
    let mut whole = || cpu(|| Ok(generate::sprite(image, &options)?));
    let [small, large, whole] =
        race([&mut || shelled(&small), &mut || shelled(&large), &mut whole])?;
    Ok(vec![
        Row::new(
            "A blast in 2,048 × 1,024 px",
            "tracing it all",
            [small, whole],
            Goal::AtMostPercent(1.0),
        ),
        Row::new(
            "A blast in ten times that",
            "2,048 × 1,024 px",
            [large, small],
            Goal::AtMost(1.1),
        ),
    ])
}

/// Rolling hills with craters in them, repeated in 2 rows of 5 if there are 10 `copies`.
fn cratered(copies: usize) -> Result<Destructible> {
    let rows = copies.min(2);
    let size = [SIZE[0] * copies / rows, SIZE[1] * rows];
    let rgba = rgba(size, |x, y| {
        let x = (x % SIZE[0]) as f32;
        (y % SIZE[1]) as f32 > 300.0 + 120.0 * (x / 170.0).sin() + 30.0 * (x / 43.0).sin()
    });
    let image = Image::new(&rgba, size[0], size[1]).context("the picture has the wrong size")?;
    let mut ground = Destructible::new(image, &art::options(Shape::Parts, Origin::TopLeft))?;
    for copy in 0..copies {
        let (mut random, corner) =
            (Rng::with_seed(1), [copy / rows * SIZE[0], copy % rows * SIZE[1]]);
        for _ in 0..CRATERS {
            let place =
                [0, 1].map(|axis| (corner[axis] + random.usize(200..SIZE[axis] - 50)) as f32);
            ground.carve(&Circle::new(Vec2::ZERO, 16.0 + 24.0 * random.f32()).at(place));
        }
    }
    Ok(ground)
}

/// The time of one blast.
fn shelled(ground: &Destructible) -> Result<Duration> {
    let (mut ground, mut random) = (ground.clone(), Rng::with_seed(2));
    let time = cpu(|| {
        for _ in 0..BLASTS {
            let from = [random.usize(..SIZE[0]) as f32, 0.0];
            let (_, hit) =
                ground.cast_ray(from, [0.0, 1.0], f32::INFINITY).context("a shot missed")?;
            ground.carve(&BLAST.at(hit.point));
        }
        Ok(())
    });
    Ok(time? / BLASTS)
}

fn rgba([width, height]: [usize; 2], is_solid: impl Fn(usize, usize) -> bool) -> Vec<u8> {
    (0..width * height)
        .flat_map(|at| [0, 0, 0, 255 * u8::from(is_solid(at % width, at / width))])
        .collect()
}
