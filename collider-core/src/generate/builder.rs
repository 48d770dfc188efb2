//! The pipeline, one frame at a time: pixels → model → validate → pack.

use alloc::collections::{BTreeMap, btree_map::Entry};
use alloc::{format, string::String, vec::Vec};

use super::colour::palette::Palette;
use super::doubts::Doubts;
use super::limits::{self, Budget};
use super::pixels::combine::Combined;
use super::pixels::silhouette::Silhouette;
use super::pixels::{scale, solid};
use super::{
    Combine, Error, Image, Lighting, Options, Origin, Shape, Solid, SpriteBuf, hull, options,
    origin, shapes, typed,
};
use crate::model::bitmap::Bitmap;
use crate::model::{FrameBuf, Placement, ShapesBuf, SliceBuf, SpritePacker};
use crate::{Direction, Rect};

/// What a file says about a frame.
#[derive(Clone, Copy, Debug, Default)]
pub struct FrameInfo<'a> {
    /// Its name.
    pub name: Option<&'a str>,
    /// Its top left in the image that a renderer draws it from, if it lies there as it was drawn.
    pub corner: Option<[usize; 2]>,
    /// How long it shows.
    pub milliseconds: Option<u32>,
    /// Fractions of the frame, from its top left corner.
    pub pivot: Option<[f64; 2]>,
    /// The way from the middle of its bottom edge to the sprite's feet, in pixels after `scale`.
    pub feet: [f64; 2],
    /// In the file's own pixels.
    pub slices: &'a [SliceBuf<'a>],
}

/// What a frame's picture is to the sprite.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PictureUse {
    /// It gives the frame's shapes. Under `combine`, frames of one `group` are combined.
    Art {
        /// Any number.
        group: usize,
    },
    /// It gives only the frame's size, and the frame is empty.
    Blank,
}

/// Takes frames one by one, so that only one needs to be in memory.
pub struct SpriteBuilder {
    budget: Budget,
    packer: SpritePacker,
    groups: BTreeMap<usize, Group>,
    doubts: Doubts,
}

/// Frames that will share one silhouette.
struct Group {
    combined: Combined,
    /// The frames, by the options that turn it into their shapes.
    members: Vec<(Options, Vec<usize>)>,
}

impl SpriteBuilder {
    /// Checks the options. A frame may have others, but not another `y_up`, `pixels_per_unit` or `scale`.
    pub fn new(options: &Options) -> Result<Self, Error> {
        options::check(options)?;
        Ok(Self {
            budget: Budget::default(),
            packer: SpritePacker::new(options.y_up, options.pixels_per_unit, options.scale),
            groups: BTreeMap::new(),
            doubts: Doubts::default(),
        })
    }

    /// Adds the next frame.
    pub fn push(
        &mut self,
        image: Image<'_>,
        info: FrameInfo<'_>,
        options: &Options,
        picture_use: PictureUse,
    ) -> Result<(), Error> {
        let index = self.packer.frame_count();
        self.add(image, info, options, picture_use).map_err(|error| match info.name {
            Some(name) => Error::new(format!("frame {index} ({name:?}): {error}")),
            None => Error::new(format!("frame {index}: {error}")),
        })
    }

    /// Adds an animation over frames that are already there, given in playing order.
    pub fn tag(&mut self, name: &str, direction: Direction, frames: &[u32]) -> Result<(), Error> {
        let count = self.packer.frame_count();
        if frames.is_empty() || frames.iter().any(|&frame| frame as usize >= count) {
            return Err(Error::new(format!(
                "tag {name:?} has no frames, or one past the last; export the file again"
            )));
        }
        self.packer.tag(name, direction, frames);
        limits::check_baked_size(self.packer.bytes())
    }

    /// Makes the shapes of combined frames, and closes the sprite. It comes with any warnings.
    pub fn finish(mut self) -> Result<(SpriteBuf, Vec<String>), Error> {
        if self.packer.frame_count() == 0 {
            return Err(Error::new("there are no frames; a sprite needs at least one"));
        }
        for Group { combined, members } in core::mem::take(&mut self.groups).into_values() {
            let (placement, has_voters) = (combined.placement, combined.voters > 0);
            let shared = combined.finish();
            for (options, frames) in members {
                // Combining can leave crumbs and enclose holes that no single frame had.
                let silhouette = shared.clone().tidied(&options);
                if has_voters && silhouette.bitmap.is_blank() {
                    self.doubts.combined_to_nothing(options.combine);
                }
                self.pack(
                    &shapes::of_silhouette(silhouette, placement, &options)?,
                    &options,
                    frames,
                )?;
            }
        }
        Ok((self.packer.finish(), self.doubts.into_warnings()))
    }

    fn add(
        &mut self,
        image: Image<'_>,
        info: FrameInfo<'_>,
        options: &Options,
        picture_use: PictureUse,
    ) -> Result<(), Error> {
        let source = [image.width(), image.height()];
        self.budget.spend(source[0], source[1], options)?;
        if options.origin == Origin::Pivot {
            info.pivot.map_or(Ok(()), limits::check_pivot)?;
        }
        let (mut size, mut stretch) = (source, [1.0; 2]);
        if options.scale != 1.0 {
            size = source.map(|side| scale::scaled_side(side, options.scale));
            stretch = [0, 1].map(|axis| size[axis] as f64 / source[axis].max(1) as f64);
        }
        let placement = origin::placement(size, info.pivot, info.feet, options);
        let slices = || info.slices.iter().map(|slice| slice.stretched(stretch)).collect();
        let pixels = |pair: [usize; 2]| pair.map(|count| count as f32);
        let mut frame = FrameBuf {
            placement,
            size,
            cell: info.corner.map(|corner| Rect::from_corner(pixels(corner), pixels(source))),
            name: info.name,
            milliseconds: info.milliseconds,
            regions: options.wants(Shape::Regions).then(Vec::new),
            slices: options.wants(Shape::Slices).then(slices),
        };
        let index = self.packer.frame_count();
        let PictureUse::Art { group } = picture_use else {
            self.packer.frame(&frame);
            let [width, height] = if options.wants(Shape::Mask) { size } else { [0, 0] };
            let nothing = Silhouette { bitmap: Bitmap::new(width, height), corner: [0, 0] };
            return self.pack(
                &shapes::of_silhouette(nothing, placement, options)?,
                options,
                [index],
            );
        };

        let keyed = options.clear_color.map(|key| solid::without_color(image, key));
        let keyed =
            keyed.as_ref().and_then(|rgba| Image::new(rgba.as_flattened(), source[0], source[1]));
        let image = keyed.unwrap_or(image);
        let has_palette = options.solid == Solid::Ink || frame.regions.is_some();
        let in_colour = has_palette || options.solid == Solid::Light;
        let scaled = (options.scale != 1.0).then(|| scale::scaled(image, options.scale, in_colour));
        let image = scaled.as_ref().map_or(image, |scaled| scaled.image());
        let palette = has_palette.then(|| Palette::new(image, options.lighting == Lighting::Photo));
        if let (Some(palette), Some(regions)) = (&palette, &mut frame.regions) {
            *regions = shapes::of_regions(palette, placement, options)?;
            frame.validate(options.into())?;
        }
        self.packer.frame(&frame);

        if let Some(typed) = &options.typed {
            let shapes = typed::shapes(typed, size, stretch, placement, options)?;
            self.doubts.typed(index, &shapes, options.min_edge);
            return self.pack(&shapes, options, [index]);
        }
        if options.needs_only_row_ends() {
            let exact = hull::of_alpha(image, options.threshold);
            self.doubts.saw(image, options, || exact.is_empty());
            return self.pack(&shapes::of_hull(exact, placement, options), options, [index]);
        }
        let bitmap = match (options.solid, palette) {
            (Solid::Ink, Some(palette)) => palette.ink(),
            (Solid::Light, _) => solid::light(image, options.threshold),
            _ => solid::opaque(image, options.threshold),
        };
        self.doubts.saw(image, options, || bitmap.is_blank());
        let silhouette = Silhouette::new(bitmap, [0, 0], options);
        if options.combine == Combine::None {
            let shapes = shapes::of_silhouette(silhouette, placement, options)?;
            return self.pack(&shapes, options, [index]);
        }
        self.join(group, silhouette, placement, options)?.push(index);
        limits::check_baked_size(self.packer.bytes())
    }

    /// Adds a silhouette to a group's, and gives the list of that group's frames that have these options.
    fn join(
        &mut self,
        group: usize,
        silhouette: Silhouette,
        placement: Placement,
        options: &Options,
    ) -> Result<&mut Vec<usize>, Error> {
        let members = match self.groups.entry(group) {
            Entry::Vacant(place) => {
                let combined = Combined::new(options.combine, silhouette, placement);
                &mut place.insert(Group { combined, members: Vec::new() }).members
            }
            Entry::Occupied(place) => {
                let Group { combined, members } = place.into_mut();
                combined.add(silhouette, placement)?;
                members
            }
        };
        let place = members.iter().position(|(own, _)| own == options).unwrap_or_else(|| {
            members.push((options.clone(), Vec::new()));
            members.len() - 1
        });
        Ok(&mut members[place].1)
    }

    fn pack(
        &mut self,
        shapes: &ShapesBuf,
        options: &Options,
        frames: impl IntoIterator<Item = usize>,
    ) -> Result<(), Error> {
        shapes.validate(options.into())?;
        self.packer.shapes(shapes, frames);
        limits::check_baked_size(self.packer.bytes())
    }
}
