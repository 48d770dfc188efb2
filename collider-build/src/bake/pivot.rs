//! Picks each frame's pivot: the file's own, or that of the slice which `pivot_slice` names.

use crate::decode::{SourceFrame, SourceSlice, Summary};
use crate::options::nearest;

pub struct Pivots<'a> {
    slice: Option<&'a str>,
    /// Whether any frame so far has `origin = pivot`, and whether any of those had one.
    is_wanted: bool,
    is_found: bool,
}

impl<'a> Pivots<'a> {
    pub fn new(slice: Option<&'a str>) -> Self {
        Self { slice: slice.filter(|name| !name.is_empty()), is_wanted: false, is_found: false }
    }

    /// The pivot of a frame that wants one, as fractions of it. A slice with none stands for its middle.
    pub fn of(&mut self, frame: &SourceFrame<'_>) -> Option<[f64; 2]> {
        let size = [frame.image.width(), frame.image.height()];
        let fractions = |slice: &SourceSlice<'_>| {
            let middle = [0, 1].map(|axis| slice.corner[axis] + slice.size[axis] / 2.0);
            [0, 1].map(|axis| slice.pivot.unwrap_or(middle)[axis] / size[axis] as f64)
        };
        let pivot = match self.slice.filter(|_| !frame.slices.is_empty()) {
            Some(name) => frame.slices.iter().find(|slice| slice.name == name).map(fractions),
            None => frame.pivot,
        };
        (self.is_wanted, self.is_found) = (true, self.is_found || pivot.is_some());
        pivot
    }

    /// Any warning, once all frames are read. A file with no slices at all may share a folder's `pivot_slice`.
    pub fn verdict(&self, Summary { slices, .. }: &Summary) -> Result<Option<String>, String> {
        let has = |name| slices.iter().any(|own| own == name);
        match self.slice {
            Some(name) if self.is_wanted && !slices.is_empty() && !has(name) => Err(format!(
                "has no slice called {name:?}, which `pivot_slice` names; did you mean {:?}?",
                nearest(name, slices.iter().map(String::as_str))
            )),
            Some(name) if !self.is_wanted && has(name) => {
                Ok(Some("`pivot_slice` is not used; add `origin = pivot`, or remove it".into()))
            }
            _ if self.is_wanted && !self.is_found => Ok(Some(
                "it has no pivot, so its centre is the origin; give it a pivot, or another `origin`".into(),
            )),
            _ => Ok(None),
        }
    }
}
