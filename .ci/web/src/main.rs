//! Lists numbers from baked shapes, from hit tests on them, and from shapes made at run time.
//!
//! Natively it prints their bits. As WebAssembly it exports them.

use std::sync::LazyLock;

use collider_core::generate::{self, Image, Lighting, Options, Shape};
use collider_core::{Capsule, Frame, Mask, Pose, Vec2};

collider_macros::include_colliders!();

mod detailed {
    collider_macros::include_colliders!(
        "**/*.png",
        shapes = [parts, outline, mask, regions],
        index = SPRITES
    );
}

static NUMBERS: LazyLock<Vec<f32>> = LazyLock::new(|| {
    let mut points = Vec::new();
    let sprites = ALL.iter().chain(detailed::SPRITES.iter());
    for frame in sprites.flat_map(|(_, sprite)| sprite.frames()) {
        shapes(frame, &mut points);
        hits(frame, &mut points);
    }
    photographed_ring(&mut points);
    points.into_iter().flat_map(<[f32; 2]>::from).collect()
});

fn shapes(frame: Frame<'_>, points: &mut Vec<Vec2>) {
    points.extend(frame.hull());
    points.extend(frame.parts().into_iter().flatten().flatten());
    points.extend(
        frame.outlines().into_iter().flatten().flat_map(|outline| outline.rings()).flatten(),
    );
    points
        .extend(frame.regions().into_iter().flatten().flat_map(|region| region.parts()).flatten());
    points.extend(frame.mask().map(mask_sum));
}

/// The sum of the solid pixels' places.
fn mask_sum(mask: Mask<'_>) -> Vec2 {
    let pixels = (0..mask.height()).flat_map(|y| (0..mask.width()).map(move |x| (x, y)));
    let solid = pixels.filter(|&(x, y)| mask.get(x, y));
    solid.fold(mask.corner(), |sum, (x, y)| sum + Vec2::new(x as f32, y as f32))
}

fn hits(frame: Frame<'_>, points: &mut Vec<Vec2>) {
    let still = frame.at(Pose::IDENTITY);
    for turn in [0.3, 1.7, 4.1] {
        let moving = frame.at(Pose::new([-2000.0, 1.5]).rotated(turn).scaled(0.8));
        let sweep = moving.sweep([4000.0, 0.0], &still);
        points.extend(sweep.iter().flat_map(|hit| [hit.travel, hit.point, hit.normal]));
        let contact = moving.moved([2000.0, 0.0]).contact(&still);
        points.extend(contact.map(|contact| contact.normal * contact.depth));

        let round = Capsule::new(Vec2::ZERO, Vec2::new(9.0, 0.0), 5.0).at(moving.pose());
        points.extend(round.sweep([4000.0, 0.0], &still).map(|hit| hit.point));
        let rays = [moving, round].map(|shape| shape.cast_segment([0.0, 9.0], [-2000.0, 1.5]));
        points.extend(rays.iter().flatten().flat_map(|hit| [hit.point, hit.normal]));
    }
}

/// A blue ring on paper that darkens to one side.
fn photographed_ring(points: &mut Vec<Vec2>) {
    let pixel = |x: i32, y: i32| {
        let is_ink = (400..700).contains(&((x - 40).pow(2) + (y - 36).pow(2)));
        let [r, g, b] = if is_ink { [40, 70, 170] } else { [230, 220, 190] };
        [r * (160 - x) / 160, g * (160 - x) / 160, b * (160 - x) / 160, 255].map(|c| c as u8)
    };
    let rgba: Vec<u8> = (0..80 * 80).flat_map(|index| pixel(index % 80, index / 80)).collect();
    let mut options = Options::default();
    (options.shapes, options.lighting) = (vec![Shape::Regions], Lighting::Photo);
    (options.scale, options.dilate) = (1.3, 1.5);
    let image = Image::new(&rgba, 80, 80).expect("the picture is whole");
    let ring = generate::sprite([image], &options).expect("the options are in range");
    shapes(ring.as_sprite().frame(0), points);
}

#[allow(unsafe_code, reason = "an export needs a fixed name, and nothing else has these")]
mod exports {
    #[unsafe(no_mangle)]
    extern "C" fn number_count() -> usize {
        super::NUMBERS.len()
    }

    #[unsafe(no_mangle)]
    extern "C" fn number_bits(index: usize) -> u32 {
        super::NUMBERS[index].to_bits()
    }
}

fn main() {
    NUMBERS.iter().for_each(|number| println!("{}", number.to_bits()));
}
