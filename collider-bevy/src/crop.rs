//! Cuts a frame's shape to the part of its picture that is drawn.

use std::collections::HashMap;
use std::sync::{LazyLock, Mutex, PoisonError};

use bevy::prelude::*;
use collider_core::{PartsBuf, Placed, Polygon, Ring};

use crate::shape::Placement;

/// A part of a frame's picture.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Crop {
    /// In the picture's pixels.
    pub shown: Rect,
    /// From those to the frame's baked coordinates.
    pub to_baked: Placement,
}

impl Crop {
    /// What lies within it of a convex polygon, by cutting at each side in turn (Sutherland and Hodgman).
    pub fn cut(&self, ring: Ring<'_>) -> Option<Vec<collider_core::Vec2>> {
        let crop = Rect::from_corners(
            self.to_baked.apply(self.shown.min),
            self.to_baked.apply(self.shown.max),
        );
        let mut polygon: Vec<Vec2> = ring.map(collider_core::Vec2::to).collect();
        // A vertex this near a side is on it. A cut so close would leave an edge too short to have a normal.
        let near = crop.size().max_element() * 1e-5;
        for (corner, inward) in
            [(crop.min, Vec2::X), (crop.min, Vec2::Y), (crop.max, -Vec2::X), (crop.max, -Vec2::Y)]
        {
            let depth = |point: Vec2| {
                Some((point - corner).dot(inward)).filter(|depth| depth.abs() > near).unwrap_or(0.0)
            };
            let edges = polygon.iter().zip(polygon.iter().cycle().skip(1));
            let kept = edges.flat_map(|(&start, &end)| {
                let (from, to) = (depth(start), depth(end));
                let crossing = (from * to < 0.0).then(|| start.lerp(end, from / (from - to)));
                (from >= 0.0).then_some(start).into_iter().chain(crossing)
            });
            polygon = kept.collect();
        }
        (polygon.len() > 2).then(|| polygon.iter().map(|point| point.to_array().into()).collect())
    }

    /// What is left of the shape with this `id`, cut at the nearest whole pixels.
    ///
    /// A game may keep a placed shape for ever, so each cut that it asks for is made once and kept too. Whole pixels keep
    /// those few when the rectangle moves smoothly.
    pub fn kept_parts(&self, id: [usize; 3], whole: &Placed<'_>) -> &'static PartsBuf {
        type Kept = HashMap<([usize; 3], IRect), &'static PartsBuf>;
        static KEPT: LazyLock<Mutex<Kept>> = LazyLock::new(default);

        let shown = Rect { min: self.shown.min.round(), max: self.shown.max.round() };
        let mut kept = KEPT.lock().unwrap_or_else(PoisonError::into_inner);
        kept.entry((id, shown.as_irect())).or_insert_with(|| {
            let cut = whole.polygons().filter_map(|ring| Self { shown, ..*self }.cut(ring));
            let pieces: Vec<_> = cut.flat_map(halved_if_long).collect();
            Box::leak(Box::new(PartsBuf::new(
                pieces.iter().filter_map(|piece| Polygon::new(piece)),
            )))
        })
    }
}

/// Cutting adds up to four vertices, and a `Polygon` has at most 16.
fn halved_if_long(mut polygon: Vec<collider_core::Vec2>) -> Vec<Vec<collider_core::Vec2>> {
    if polygon.len() <= 16 {
        return vec![polygon];
    }
    let mut rest = polygon.split_off(polygon.len() / 2);
    polygon.push(rest[0]);
    rest.push(polygon[0]);
    vec![polygon, rest]
}
