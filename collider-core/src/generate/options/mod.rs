//! What to make, and how.
//!
//! An option is one row of [`table`]. Here the row becomes a field of [`Options`], with its default and its range. In
//! collider-build it becomes a key of `colliders.toml`, a macro argument, a flag and a `Config` method.

mod choices;
pub(crate) mod range;
mod table;

use alloc::{vec, vec::Vec};

pub use choices::{Combine, Effort, Fit, Lighting, Origin, Shape, Solid};
use range::Bounded;

use super::limits::MAX_SIDE;
use super::{Error, Typed};
use crate::shape::HULL_CAPACITY;

/// Red, green and blue.
pub type Rgb = [u8; 3];

macro_rules! define_options {
    (Options { $(
        $(#[$doc:meta])*
        $name:ident: $type:ty = $default:expr $(, in $least:literal..=$most:expr)? $(, as $shown:literal)?;
    )* }) => {
        /// How pixels become shapes. The names and defaults are those of the macro, the build script and the command.
        ///
        /// Lengths are in pixels, after `scale`.
        #[derive(Clone, Debug, PartialEq)]
        #[non_exhaustive]
        pub struct Options {
            $($(#[$doc])* pub $name: $type,)*
            /// A shape that every frame has in place of its solid pixels. Default: `None`.
            pub typed: Option<Typed>,
        }

        impl Default for Options {
            fn default() -> Self {
                Self { $($name: $default,)* typed: None }
            }
        }

        /// Refuses the first option that is out of range.
        pub(crate) fn check(options: &Options) -> Result<(), Error> {
            $($(options.$name.check(stringify!($name), &($least as f64..=$most as f64)).map_err(Error::new)?;)?)*
            Ok(())
        }
    };
}
crate::__shape_options!(define_options);

impl Options {
    pub(crate) fn wants(&self, shape: Shape) -> bool {
        self.shapes.contains(&shape)
    }

    /// Whether the hull can be read straight from each row's two ends, with no bitmap made. A test in collider-build
    /// tries every option against the long way.
    pub(crate) fn needs_only_row_ends(&self) -> bool {
        let needs_no_bitmap =
            |shape: &Shape| matches!(shape, Shape::Hull | Shape::Regions | Shape::Slices);
        self.shapes.iter().all(needs_no_bitmap)
            && self.solid == Solid::Alpha
            && self.dilate == 0.0
            && self.min_area == 0
            && self.combine == Combine::None
            && self.footprint.is_none()
    }
}
