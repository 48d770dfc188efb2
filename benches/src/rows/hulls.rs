//! Hulls from RGBA, beside the least that reading every pixel can cost.

use std::hint::black_box;
use std::time::Duration;

use anyhow::Result;
use collider_core::generate::{Origin, Shape};

use crate::art::{self, Art, Picture, THRESHOLD};
use crate::clock::{cpu_over, race};
use crate::table::{Goal, Row};

pub fn beside_one_pass(art: &Art) -> Result<Vec<Row>> {
    let sprites = art.sprites(&art::options(Shape::Hull, Origin::Center))?;
    let pictures: Vec<_> = sprites.iter().map(|&(picture, _)| picture).collect();
    beside("One pass that counts solid pixels", &pictures, count_solid, Goal::AtMost(2.0))
}

/// Races our hulls against `theirs`, with each picture in the processor's cache as a decoder leaves it, and without.
pub fn beside<T>(
    name: &'static str,
    pictures: &[&Picture],
    theirs: impl Fn(&Picture) -> T,
    goal: Goal,
) -> Result<Vec<Row>> {
    let options = art::options(Shape::Hull, Origin::Center);
    let ours = |picture: &Picture| picture.sprite(&options);
    let [warm @ .., our_cold, their_cold] = race([
        &mut || cpu_when_cached(pictures, ours),
        &mut || cpu_when_cached(pictures, &theirs),
        &mut || cpu_over(pictures, |picture| ours(picture)),
        &mut || cpu_over(pictures, |picture| theirs(picture)),
    ])?;
    Ok(vec![
        Row::new("Hulls from RGBA in cache", name, warm, goal),
        Row::new("Hulls from RGBA in main memory", name, [our_cold, their_cold], goal),
    ])
}

fn cpu_when_cached<T>(pictures: &[&Picture], work: impl Fn(&Picture) -> T) -> Result<Duration> {
    let time = |&picture: &&Picture| {
        black_box(count_solid(picture));
        cpu_over(&[picture], |picture| work(picture))
    };
    pictures.iter().map(time).sum()
}

fn count_solid(picture: &Picture) -> u32 {
    let words = picture.rgba.as_chunks().0.iter().map(|&pixel| u32::from_le_bytes(pixel));
    words.map(|word| u32::from(word >> 24 >= u32::from(THRESHOLD))).sum()
}
