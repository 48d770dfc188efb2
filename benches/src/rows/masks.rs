//! Mask against mask, beside a loop over the pixels.

use anyhow::{Result, ensure};
use collider_core::Mask;
use collider_core::generate::{Origin, Shape};

use crate::art::{self, Art};
use crate::cases::{self, half_hits, pick};
use crate::clock::{cpu_over, race};
use crate::table::{Goal, Row};

/// One picture, in our form and as a byte for each pixel.
struct Body<'a> {
    mask: Mask<'a>,
    solid: Vec<u8>,
    size: [i32; 2],
}

/// Two pictures whose rectangles overlap.
struct Pair<'a> {
    still: &'a Body<'a>,
    moved: &'a Body<'a>,
    offset: [i32; 2],
}

pub fn beside_a_loop(art: &Art) -> Result<Vec<Row>> {
    let sprites = art.sprites(&art::options(Shape::Mask, Origin::TopLeft))?;
    let bodies = sprites.iter().map(|(picture, sprite)| Body {
        mask: sprite.as_sprite().frame(0).mask().expect("masks were asked for"),
        solid: picture.solid(),
        size: [picture.rgba.width() as i32, picture.rgba.height() as i32],
    });
    let bodies: Vec<_> = bodies.collect();
    let pairs = half_hits(|random| {
        let (still, moved) = (pick(&bodies, random), pick(&bodies, random));
        let offset = [0, 1].map(|axis| random.i32(1 - moved.size[axis]..still.size[axis]));
        let pair = Pair { still, moved, offset };
        let hits = pixel_by_pixel(&pair);
        Some((pair, hits))
    })?;
    ensure!(pairs.iter().all(|pair| ours(pair) == pixel_by_pixel(pair)), "the masks disagree");

    let times = race([&mut || cpu_over(&pairs, ours), &mut || cpu_over(&pairs, pixel_by_pixel)])?;
    let times = times.map(|time| time / cases::COUNT);
    Ok(vec![Row::new("Mask against mask", "A pixel-by-pixel loop", times, Goal::Faster(20.0))])
}

fn ours(Pair { still, moved, offset }: &Pair<'_>) -> bool {
    still.mask.at([0.0; 2]).overlaps(&moved.mask.at(offset.map(|pixels| pixels as f32)))
}

/// Looks only where the rectangles overlap, and stops at the first hit.
fn pixel_by_pixel(&Pair { still, moved, offset }: &Pair<'_>) -> bool {
    let shared =
        |axis: usize| offset[axis].max(0)..(offset[axis] + moved.size[axis]).min(still.size[axis]);
    let is_solid = |body: &Body<'_>, x, y| body.solid[(y * body.size[0] + x) as usize] != 0;
    shared(1).any(|y| {
        shared(0).any(|x| is_solid(still, x, y) && is_solid(moved, x - offset[0], y - offset[1]))
    })
}
