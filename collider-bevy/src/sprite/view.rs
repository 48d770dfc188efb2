//! Where Bevy draws the frame that a `Sprite` shows.

use bevy::prelude::*;
use bevy::sprite::{Anchor, SpriteScalingMode};

use super::cell::{Shown, whole};
use crate::crop::Crop;
use crate::library::address;
use crate::shape::{Placement, Role, Shape, Source};

type Baked = collider_core::Sprite<'static>;

const Y_UP: Vec2 = Vec2::new(1.0, -1.0);

/// A frame, as it is drawn in its entity's own space.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct View {
    pub index: usize,
    /// The middle of the whole picture, and its size, which is negative where it is flipped.
    center: Vec2,
    size: Vec2,
    /// The whole picture in its own pixels, and the part of that which is drawn.
    pixels: Rect,
    shown: Rect,
}

impl View {
    /// It follows Bevy's `SpriteMeshMaterial`.
    pub fn new(sprite: &Sprite, anchor: Anchor, baked: Baked, (index, region): Shown) -> Self {
        use SpriteScalingMode::*;

        let asked = sprite.custom_size.unwrap_or(region.size());
        let ratio = asked / region.size();
        // Pixels are drawn at `zoom`, and where they do not match the size asked for, they keep to its start or its end.
        let (zoom, toward_end) = match sprite.image_mode.scale() {
            None => (ratio, 0.0),
            Some(FillStart) => (Vec2::splat(ratio.max_element()), -0.5),
            Some(FillCenter) => (Vec2::splat(ratio.max_element()), 0.0),
            Some(FillEnd) => (Vec2::splat(ratio.max_element()), 0.5),
            Some(FitStart) => (Vec2::splat(ratio.min_element()), -0.5),
            Some(FitCenter) => (Vec2::splat(ratio.min_element()), 0.0),
            Some(FitEnd) => (Vec2::splat(ratio.min_element()), 0.5),
        };
        let spare = (ratio - zoom) * region.size();
        let (margin, overflow) = (spare.max(Vec2::ZERO), spare.min(Vec2::ZERO));
        let quad_center = margin * toward_end * Y_UP - (asked - margin) * anchor.as_vec();

        let pixels = whole(baked, index);
        let flip = Vec2::select(BVec2::new(sprite.flip_x, sprite.flip_y), Vec2::NEG_ONE, Vec2::ONE);
        let from_quad = overflow * toward_end + (pixels.center() - region.center()) * zoom;
        let lost = if overflow == Vec2::ZERO { Vec2::ZERO } else { -overflow / zoom };
        let shown = Rect {
            min: region.min + lost * (0.5 + toward_end),
            max: region.max - lost * (0.5 - toward_end),
        };
        Self {
            index,
            center: quad_center + from_quad * Y_UP * flip,
            size: pixels.size() * zoom * flip,
            pixels,
            shown: shown.intersect(pixels),
        }
    }

    /// The shape that this view gives a sprite, or one of its hitboxes, whatever origin and units were baked.
    pub fn shape(&self, sprite: Baked, hitbox: Option<usize>, role: Role) -> Shape {
        let own = hitbox.and_then(|index| sprite.hitboxes().nth(index));
        let frame = own.map_or(sprite, |(_, hitbox)| hitbox).frame(self.index);
        let (middle, size) =
            (frame.picture().center().to::<Vec2>(), frame.picture().size().to::<Vec2>());
        let upward = if sprite.y_up() { Vec2::ONE } else { Y_UP };
        let stretch = self.size / size * upward;
        let per_pixel = size / self.pixels.size() * upward * Y_UP;
        let to_baked =
            Placement { stretch: per_pixel, offset: middle - self.pixels.center() * per_pixel };
        Shape {
            source: Source::Frame(frame),
            role,
            id: [address(sprite), hitbox.map_or(0, |index| index + 1), self.index],
            placement: Placement { stretch, offset: self.center - middle * stretch },
            crop: (self.shown != self.pixels).then_some(Crop { shown: self.shown, to_baked }),
        }
    }
}
