//! What to make, and how.
//!
//! An option is one row of [`table`]. The row becomes a field of [`Options`] with its default and its range check, and
//! in the other crates a key of `colliders.toml`, a macro argument, a flag, a `Config` method and a control on the page.

pub(crate) mod about;
pub(crate) mod declare;
mod table;
pub(crate) mod value;
mod words;

use alloc::{vec, vec::Vec};

use about::Group;
use value::Rgb;
pub use words::{Combine, Effort, Fit, Lighting, Origin, Shape, Solid};

use super::{Error, Typed};
use crate::shape::HULL_CAPACITY;

/// The greatest `tolerance` and `dilate`, in pixels.
const MAX_LENGTH: f64 = 1024.0;

crate::__shape_options!(crate::__declare_options {
    /// How pixels become shapes. The names and defaults are those of the macro, the build script and the command.
    ///
    /// Lengths are in pixels, after `scale`.
    #[non_exhaustive]
    pub struct Options {
        /// A shape that every frame has in place of its solid pixels. Default: `None`.
        pub typed: Option<Typed>,
    }
});

impl Options {
    pub(crate) fn wants(&self, shape: Shape) -> bool {
        self.shapes.contains(&shape)
    }

    /// Whether the hull can be read straight from each row's two ends, with no bitmap made.
    pub(crate) fn needs_only_row_ends(&self) -> bool {
        use declare::Declared;
        self.shapes
            .iter()
            .all(|shape| matches!(shape, Shape::Hull | Shape::Regions | Shape::Slices))
            && self.allows_shortcut()
    }
}

/// Refuses the first option that is out of range.
pub fn check(options: &Options) -> Result<(), Error> {
    declare::Declared::check_ranges(options).map_err(Error::new)
}

#[cfg(test)]
mod tests {
    use super::declare::Declared;
    use super::value::Value;
    use super::*;
    use crate::generate::{Image, sprite};

    /// Two islands and a faint pixel, one island with a hole.
    const ART: [&str; 5] = ["###....", "#.#..o.", "###....", ".......", "......#"];

    #[test]
    fn no_option_makes_the_shortcut_give_another_hull() {
        let alpha = |pixel| [(b'#', 255), (b'o', 60)].into_iter().find(|pair| pair.0 == pixel);
        let pixel = |pixel| [90, 20, 20, alpha(pixel).map_or(0, |pair| pair.1)];
        let rgba: Vec<u8> = ART.concat().bytes().flat_map(pixel).collect();
        let hull = |options: &Options| {
            let sprite = sprite(Image::new(&rgba, 7, 5), options).ok()?;
            Some(sprite.as_sprite().frame(0).hull().to_vec())
        };
        for option in Options::declarations().iter().filter(|option| option.name != "shapes") {
            let mut taken = 0;
            for text in option.words.iter().chain(&["true", "3", "10", "#5a1414"]) {
                let mut options = Options::default();
                if options.set(option.name, Value(&[text.to_string()])) == Some(Ok(())) {
                    taken += 1;
                    let alone = hull(&options);
                    options.shapes = vec![Shape::Mask];
                    assert_eq!(alone, hull(&options), "{} = {text}", option.name);
                }
            }
            assert!(taken > 0, "add a value that {} takes", option.name);
        }
    }
}
