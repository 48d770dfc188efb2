//! Aseprite's slices: named rectangles that change from key to key, and may have a pivot.
#![cfg_attr(not(any(feature = "aseprite", feature = "atlas")), allow(dead_code))]

use super::frame::SourceSlice;
use crate::decode::limits;

/// What a slice is from one frame on. All is in pixels from the frame's top left.
#[derive(Clone, Copy)]
pub struct Key {
    pub frame: usize,
    pub corner: [f64; 2],
    pub size: [f64; 2],
    pub pivot: Option<[f64; 2]>,
}

impl Key {
    /// Both of Aseprite's formats measure the pivot from the slice's `corner`.
    pub fn new(frame: usize, corner: [f64; 2], size: [f64; 2], pivot: Option<[f64; 2]>) -> Self {
        Self { frame, corner, size, pivot: pivot.map(|[x, y]| [corner[0] + x, corner[1] + y]) }
    }

    /// Aseprite saves the removal of a slice as a key of zeros, its pivot included.
    fn is_shown(&self) -> bool {
        self.size[0] > 0.0 && self.size[1] > 0.0
    }
}

/// The slices of one sprite.
#[derive(Clone, Default)]
pub struct Slices {
    /// Each name, and its keys in order.
    list: Vec<(String, Vec<Key>)>,
    /// Those of the first slice that has any, each with the frame that it starts at.
    pivots: Vec<(usize, [f64; 2])>,
}

impl Slices {
    /// Adds a slice of a sprite that has this many `frames`.
    pub fn add(&mut self, name: String, mut keys: Vec<Key>, frames: usize) -> Result<(), String> {
        limits::check_slices(self.list.len() + 1, frames)?;
        keys.sort_by_key(|key| key.frame);
        if self.pivots.is_empty() {
            let shown = keys.iter().filter(|key| key.is_shown());
            self.pivots = shown.filter_map(|key| Some((key.frame, key.pivot?))).collect();
        }
        self.list.push((name, keys));
        Ok(())
    }

    pub fn names(&self) -> Vec<String> {
        self.list.iter().map(|(name, _)| name.clone()).collect()
    }

    /// Whether they are the same on every frame.
    #[cfg(feature = "atlas")]
    pub fn is_still(&self) -> bool {
        self.list.iter().flat_map(|(_, keys)| keys).all(|key| key.frame == 0)
    }

    /// As they are on an export that is this many times as large.
    pub fn scaled(&self, scale: f64) -> Self {
        let mut scaled = self.clone();
        let keys = scaled.list.iter_mut().flat_map(|(_, keys)| keys);
        let points =
            keys.flat_map(|key| [&mut key.corner, &mut key.size].into_iter().chain(&mut key.pivot));
        for point in points.chain(scaled.pivots.iter_mut().map(|(_, pivot)| pivot)) {
            *point = point.map(|at| at * scale);
        }
        scaled
    }

    /// Those that show on a frame. Aseprite hides a slice before its first key, and under an empty one.
    pub fn on(&self, frame: usize) -> Vec<SourceSlice<'_>> {
        let shown = self.list.iter().filter_map(|(name, keys)| {
            let started = keys.partition_point(|key| key.frame <= frame);
            let key @ &Key { corner, size, pivot, .. } = keys[..started].last()?;
            key.is_shown().then_some(SourceSlice { name, corner, size, pivot })
        });
        shown.collect()
    }

    /// The pivot of a frame of this size, as fractions. A hidden slice keeps its last, or else takes its first.
    pub fn pivot(&self, frame: usize, size: [usize; 2]) -> Option<[f64; 2]> {
        let started = self.pivots.partition_point(|&(from, _)| from <= frame);
        self.pivots.get(started.saturating_sub(1)).map(|&(_, pivot)| fractions(pivot, size))
    }
}

/// A point in pixels as fractions of a frame, which may be empty.
pub fn fractions([x, y]: [f64; 2], [width, height]: [usize; 2]) -> [f64; 2] {
    [x / width.max(1) as f64, y / height.max(1) as f64]
}
