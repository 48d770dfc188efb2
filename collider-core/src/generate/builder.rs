//! The pipeline: one frame at a time, from pixels to a sprite.

use alloc::{format, vec::Vec};

use super::combine::Combined;
use super::limits::{self, Budget};
use super::palette::Palette;
use super::place::Placement;
use super::shapes::{self, Shapes};
use super::silhouette::{self, Silhouette};
use super::writer::Writer;
use super::{
    Combine, Error, Image, Lighting, Options, Origin, Shape, Solid, SpriteBuf, extent, hull,
    options, scale,
};
use crate::shape::record::{FrameRecord, RegionRecord, ShapesRecord, UNSET};
use crate::shape::table::Span;
use crate::{Direction, Rect};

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
    writer: Writer,
    frame_count: usize,
    /// Under `combine`: the shared silhouette, and the frames that wait for its shapes.
    combined: Option<(Combined, Placement)>,
    waiting: Vec<Unshaped>,
}

/// All of a frame but what comes from its silhouette.
struct Unshaped {
    record: FrameRecord,
    regions: Span<RegionRecord>,
}

impl<'a> SpriteBuilder<'a> {
    /// Checks the options.
    pub fn new(options: &'a Options) -> Result<Self, Error> {
        options::check(options)?;
        let (budget, writer) = (Budget::default(), Writer::new());
        Ok(Self { options, budget, writer, frame_count: 0, combined: None, waiting: Vec::new() })
    }

    /// Adds the next frame.
    pub fn push(&mut self, image: Image<'_>, info: FrameInfo<'_>) -> Result<(), Error> {
        let index = self.frame_count;
        self.frame_count += 1;
        self.shape(image, info).map_err(|error| match info.name {
            Some(name) => Error::new(format!("frame {index} ({name:?}): {error}")),
            None => Error::new(format!("frame {index}: {error}")),
        })
    }

    /// Adds an animation over frames that are already there, given in playing order.
    pub fn tag(&mut self, name: &str, direction: Direction, frames: &[u32]) -> Result<(), Error> {
        if frames.is_empty() || frames.iter().any(|&frame| frame as usize >= self.frame_count) {
            return Err(Error::new(format!(
                "tag {name:?} has no frames, or one past the last; export the file again"
            )));
        }
        self.writer.tag(name, direction, frames);
        limits::check_baked_size(self.writer.bytes())
    }

    /// Makes the shapes of combined frames, and closes the sprite.
    pub fn finish(mut self) -> Result<SpriteBuf, Error> {
        if self.frame_count == 0 {
            return Err(Error::new("there are no frames; a sprite needs at least one"));
        }
        if let Some((combined, placement)) = self.combined.take() {
            // Combining can leave crumbs and enclose holes that no single frame had.
            let silhouette = combined.silhouette.tidied(self.options);
            let shapes =
                Shapes::of_silhouette(&silhouette, placement, self.options, &mut self.writer)?;
            for frame in core::mem::take(&mut self.waiting) {
                self.write(frame, &shapes)?;
            }
        }
        Ok(self.writer.finish())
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

        let placement = Placement::new([image.width(), image.height()], info.pivot, options);
        let frame = self.describe(image, info, palette.as_ref(), placement)?;
        if options.needs_only_row_ends() {
            let exact =
                hull::exact(image.height(), |y| extent::of_alpha(image, y, options.threshold));
            return self.write(frame, &Shapes::of_hull(exact, placement, options));
        }
        let bitmap = match palette {
            Some(palette) if options.solid == Solid::Ink => palette.ink(),
            _ => silhouette::opaque(image, options.threshold),
        };
        let silhouette = Silhouette::new(bitmap, [0, 0], options);
        if options.combine == Combine::None {
            let shapes = Shapes::of_silhouette(&silhouette, placement, options, &mut self.writer)?;
            return self.write(frame, &shapes);
        }
        match &mut self.combined {
            Some((combined, _)) => combined.add(&silhouette, placement.origin, options.combine)?,
            None => self.combined = Some((Combined::new(silhouette, placement.origin), placement)),
        }
        self.waiting.push(frame);
        Ok(())
    }

    fn describe(
        &mut self,
        image: Image<'_>,
        info: FrameInfo<'_>,
        palette: Option<&Palette>,
        placement: Placement,
    ) -> Result<Unshaped, Error> {
        let regions = match palette {
            Some(palette) if self.options.wants(Shape::Regions) => {
                shapes::of_regions(palette, placement, self.options, &mut self.writer)?
            }
            _ => Span::ABSENT,
        };
        let far_corner = [image.width() as f64, image.height() as f64];
        let record = FrameRecord {
            bounds: Rect::default(),
            picture: Rect::new(placement.point([0.0; 2]), placement.point(far_corner)),
            hull: Span::ABSENT,
            shapes: Span::ABSENT,
            name: self.writer.name(info.name),
            milliseconds: info.milliseconds.map_or(UNSET, |given| given.min(UNSET - 1)),
        };
        Ok(Unshaped { record, regions })
    }

    fn write(
        &mut self,
        Unshaped { mut record, regions }: Unshaped,
        shapes: &Shapes,
    ) -> Result<(), Error> {
        record.bounds = shapes.bounds;
        if self.options.shapes.iter().any(|&shape| shape != Shape::Hull) {
            record.shapes = self.writer.table(&[ShapesRecord { regions, ..shapes.record }]);
        }
        self.writer.frame(record, &shapes.hull);
        limits::check_baked_size(self.writer.bytes())
    }
}
