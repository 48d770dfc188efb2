//! Picks each frame's pivot: the file's own, or that of the slice which `pivot_slice` names.

use crate::decode::{SourceFrame, SourceSlice, Summary};
use crate::options::nearest;

pub struct Pivots<'a> {
    slice: Option<&'a str>,
    /// That slice's pivot when it last showed, which it keeps while it is hidden.
    held: Option<[f64; 2]>,
    /// Whether any frame so far has `origin = pivot`, and whether any of those had one.
    is_wanted: bool,
    is_found: bool,
}

impl<'a> Pivots<'a> {
    pub fn new(slice: Option<&'a str>) -> Self {
        let slice = slice.filter(|name| !name.is_empty());
        Self { slice, held: None, is_wanted: false, is_found: false }
    }

    /// The pivot of a frame that wants one, as fractions of it. A slice with none stands for its middle.
    pub fn of(&mut self, frame: &SourceFrame<'_>) -> Option<[f64; 2]> {
        let size = [frame.image.width(), frame.image.height()];
        let fractions = |slice: &SourceSlice<'_>| {
            let middle = [0, 1].map(|axis| slice.corner[axis] + slice.size[axis] / 2.0);
            [0, 1].map(|axis| slice.pivot.unwrap_or(middle)[axis] / size[axis] as f64)
        };
        let named = frame.slices.iter().find(|slice| Some(slice.name) == self.slice);
        self.held = named.map(fractions).or(self.held);
        let takes_own = self.slice.is_none() || frame.slices.is_empty();
        let pivot = self.held.or(frame.pivot.filter(|_| takes_own));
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

#[cfg(test)]
mod tests {
    use collider_core::generate::Image;

    use super::*;

    #[test]
    fn a_named_slice_keeps_its_pivot_while_it_is_hidden() {
        let slice = |name, pivot| SourceSlice { name, corner: [0.0; 2], size: [1.0; 2], pivot };
        let shown = [slice("head", Some([0.0, 0.0])), slice("feet", Some([0.5, 1.0]))];
        let plain = SourceFrame::plain(Image::new(&[0; 4], 1, 1).unwrap());
        let mut pivots = Pivots::new(Some("feet"));
        for count in [2, 1, 0] {
            let frame = SourceFrame { slices: &shown[..count], pivot: Some([0.0; 2]), ..plain };
            assert_eq!(pivots.of(&frame), Some([0.5, 1.0]));
        }
    }
}
