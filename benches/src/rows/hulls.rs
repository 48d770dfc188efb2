//! Hulls from RGBA, beside the least that reading every pixel can cost.

use anyhow::Result;
use collider_core::generate::{Origin, Shape};

use crate::art::{self, Art, Picture, THRESHOLD};
use crate::clock::{cpu_over, race};
use crate::table::{Goal, Row};

pub fn beside_one_pass(art: &Art) -> Result<Vec<Row>> {
    let options = art::options(Shape::Hull, Origin::Center);
    // Any error shows here, before the timed runs drop their results.
    art.sprites(&options)?;
    let mut ours = || cpu_over(&art.pictures, |picture| picture.sprite(&options));
    let times = race([&mut ours, &mut || cpu_over(&art.pictures, count_solid)])?;
    let beside = "One pass that counts solid pixels";
    Ok(vec![Row::new("Hulls from RGBA, simplified", beside, times, Goal::AtMost(2.0))])
}

fn count_solid(picture: &Picture) -> u32 {
    let words = picture.rgba.as_chunks().0.iter().map(|&pixel| u32::from_le_bytes(pixel));
    words.map(|word| u32::from(word >> 24 >= u32::from(THRESHOLD))).sum()
}
