//! What destructible ground starts from.

use alloc::vec;

use crate::Frame;
use crate::generate::{Error, Image, Options, Shape, sprite};
use crate::model::{Placement, bitmap::Bitmap};

/// What a [`Destructible`](super::Destructible) starts from: a [`Frame`] with a mask, or an [`Image`].
pub trait Source {
    #[doc(hidden)]
    fn solid_pixels(self, options: &Options) -> Result<SolidPixels, Error>;
}

/// No other crate can name or make this, so none can implement [`Source`].
pub struct SolidPixels(pub(super) (Bitmap, Placement));

impl Source for Frame<'_> {
    fn solid_pixels(self, _: &Options) -> Result<SolidPixels, Error> {
        let mask = self.mask().ok_or_else(|| {
            Error::new("the frame has no mask to dig in; bake it with `shapes = [mask]`")
        })?;
        let mut bitmap = Bitmap::new(mask.width(), mask.height());
        let mut halves = mask.bits.iter();
        for y in 0..mask.height() {
            for (word, &[low, high]) in bitmap.row_mut(y).iter_mut().zip(&mut halves) {
                *word = u64::from(high) << 32 | u64::from(low);
            }
        }
        let placement = Placement {
            origin: [mask.record.origin.x.into(), mask.record.origin.y.into()],
            pixels_per_unit: mask.record.pixels_per_unit.into(),
            y_up: mask.record.y_up != 0,
        };
        Ok(SolidPixels((bitmap, placement)))
    }
}

impl Source for Image<'_> {
    fn solid_pixels(self, options: &Options) -> Result<SolidPixels, Error> {
        Some(self).solid_pixels(options)
    }
}

/// What [`Image::new`] gives, as [`sprite`] takes it too.
impl Source for Option<Image<'_>> {
    fn solid_pixels(self, options: &Options) -> Result<SolidPixels, Error> {
        let baked = sprite(self, &Options { shapes: vec![Shape::Mask], ..options.clone() })?;
        baked.as_sprite().frame(0).solid_pixels(options)
    }
}
