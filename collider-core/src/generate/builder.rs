//! The pipeline, one frame at a time: pixels → model → validate → pack.

use alloc::format;

use super::colour::palette::Palette;
use super::limits::{self, Budget};
use super::pixels::combine::Combined;
use super::pixels::scale;
use super::pixels::silhouette::{self, Silhouette};
use super::{
    Combine, Error, Image, Lighting, Options, Origin, Shape, Solid, SpriteBuf, hull, options,
    origin, shapes,
};
use crate::Direction;
use crate::model::{FrameBuf, Placement, ShapesBuf, SpritePacker};

/// What a file says about a frame.
#[derive(Clone, Copy, Debug, Default)]
pub struct FrameInfo<'a> {
    /// Its name.
    pub name: Option<&'a str>,
    /// How long it shows.
    pub milliseconds: Option<u32>,
    /// Fractions of the frame, from its top left corner.
    pub pivot: Option<[f64; 2]>,
}

/// Takes frames one by one, so that only one needs to be in memory.
pub struct SpriteBuilder<'a> {
    options: &'a Options,
    budget: Budget,
    packer: SpritePacker,
    /// Under `combine`, the silhouette that all frames will share.
    combined: Option<(Combined, Placement)>,
}

impl<'a> SpriteBuilder<'a> {
    /// Checks the options.
    pub fn new(options: &'a Options) -> Result<Self, Error> {
        options::check(options)?;
        Ok(Self { options, budget: Budget::default(), packer: SpritePacker::new(), combined: None })
    }

    /// Adds the next frame.
    pub fn push(&mut self, image: Image<'_>, info: FrameInfo<'_>) -> Result<(), Error> {
        let index = self.packer.frame_count();
        self.shape(image, info).map_err(|error| match info.name {
            Some(name) => Error::new(format!("frame {index} ({name:?}): {error}")),
            None => Error::new(format!("frame {index}: {error}")),
        })
    }

    /// Adds an animation over frames that are already there, given in playing order.
    pub fn tag(&mut self, name: &str, direction: Direction, frames: &[u32]) -> Result<(), Error> {
        if frames.is_empty()
            || frames.iter().any(|&frame| frame as usize >= self.packer.frame_count())
        {
            return Err(Error::new(format!(
                "tag {name:?} has no frames, or one past the last; export the file again"
            )));
        }
        self.packer.tag(name, direction, frames);
        limits::check_baked_size(self.packer.bytes())
    }

    /// Makes the shapes of combined frames, and closes the sprite.
    pub fn finish(mut self) -> Result<SpriteBuf, Error> {
        if self.packer.frame_count() == 0 {
            return Err(Error::new("there are no frames; a sprite needs at least one"));
        }
        if let Some((combined, placement)) = self.combined.take() {
            // Combining can leave crumbs and enclose holes that no single frame had.
            let silhouette = combined.silhouette.tidied(self.options);
            let shapes = shapes::of_silhouette(silhouette, placement, self.options)?;
            self.pack(&shapes, 0..self.packer.frame_count())?;
        }
        Ok(self.packer.finish())
    }

    fn shape(&mut self, image: Image<'_>, info: FrameInfo<'_>) -> Result<(), Error> {
        let options = self.options;
        self.budget.spend(image.width(), image.height(), options)?;
        if options.origin == Origin::Pivot {
            info.pivot.map_or(Ok(()), limits::check_pivot)?;
        }
        let in_colour = options.solid == Solid::Ink || options.wants(Shape::Regions);
        let scaled = (options.scale != 1.0).then(|| scale::scaled(image, options.scale, in_colour));
        let image = scaled.as_ref().map_or(image, |scaled| scaled.image());
        let palette = in_colour.then(|| Palette::new(image, options.lighting == Lighting::Photo));

        let size = [image.width(), image.height()];
        let placement = origin::placement(size, info.pivot, options);
        let regions = palette.as_ref().filter(|_| options.wants(Shape::Regions));
        let regions =
            regions.map(|palette| shapes::of_regions(palette, placement, options)).transpose()?;
        let FrameInfo { name, milliseconds, .. } = info;
        let frame = FrameBuf { placement, size, name, milliseconds, regions };
        frame.validate(options.max_part_vertices)?;
        let index = self.packer.frame_count();
        self.packer.frame(&frame);

        if options.needs_only_row_ends() {
            let exact = hull::of_alpha(image, options.threshold);
            return self.pack(&shapes::of_hull(exact, placement, options), [index]);
        }
        let bitmap = match palette {
            Some(palette) if options.solid == Solid::Ink => palette.ink(),
            _ => silhouette::opaque(image, options.threshold),
        };
        let silhouette = Silhouette::new(bitmap, [0, 0], options);
        if options.combine == Combine::None {
            return self.pack(&shapes::of_silhouette(silhouette, placement, options)?, [index]);
        }
        match &mut self.combined {
            Some((combined, _)) => combined.add(&silhouette, placement.origin, options.combine)?,
            None => self.combined = Some((Combined::new(silhouette, placement.origin), placement)),
        }
        limits::check_baked_size(self.packer.bytes())
    }

    fn pack(
        &mut self,
        shapes: &ShapesBuf,
        frames: impl IntoIterator<Item = usize>,
    ) -> Result<(), Error> {
        shapes.validate(self.options.max_part_vertices)?;
        self.packer.shapes(shapes, frames);
        limits::check_baked_size(self.packer.bytes())
    }
}
