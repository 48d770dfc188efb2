//! Makes the shapes that the options ask for, and writes them.

use alloc::{format, vec::Vec};

use super::hull::{self, Corner};
use super::palette::Palette;
use super::place::Placement;
use super::silhouette::Silhouette;
use super::writer::Writer;
use super::{Error, Options, Shape, concave, extent, fit, limits, regions};
use crate::shape::record::{RegionRecord, ShapesRecord};
use crate::shape::table::Span;
use crate::{Rect, Vec2};

/// What is made from one silhouette. Combined frames share it.
pub(super) struct Shapes {
    pub(super) hull: Vec<Vec2>,
    pub(super) bounds: Rect,
    pub(super) record: ShapesRecord,
}

impl Shapes {
    pub(super) fn of_hull(exact: Vec<Corner>, placement: Placement, options: &Options) -> Self {
        let hull = placement.ring(&fit::simplified(exact, options));
        let record = ShapesRecord {
            parts: Span::ABSENT,
            tolerance: 0.0,
            outlines: Span::ABSENT,
            mask: Span::ABSENT,
            regions: Span::ABSENT,
        };
        Self { bounds: Rect::around(&hull).unwrap_or_default(), hull, record }
    }

    pub(super) fn of_silhouette(
        Silhouette { bitmap, corner }: &Silhouette,
        placement: Placement,
        options: &Options,
        writer: &mut Writer,
    ) -> Result<Self, Error> {
        let placement = placement.for_bitmap_at(*corner);
        let exact = hull::exact(bitmap.height(), |y| extent::of_bitmap(bitmap, y));
        let Self { hull, mut bounds, mut record } = Self::of_hull(exact, placement, options);
        if options.wants(Shape::Parts) {
            let parts = concave::parts(bitmap, &rules(options)).map_err(Error::new)?;
            record.parts = writer.parts(&parts.rings, placement);
            record.tolerance = parts.tolerance as f32;
            bounds =
                writer.read(record.parts).iter().map(|part| part.bounds).fold(bounds, Rect::union);
        }
        if options.wants(Shape::Outline) {
            let polygons = concave::outlines(bitmap, options.tolerance).map_err(Error::new)?;
            record.outlines = writer.outlines(&polygons, placement);
            let outers =
                writer.read(record.outlines).iter().map(|outline| writer.read(outline.outer));
            bounds = outers.filter_map(Rect::around).fold(bounds, Rect::union);
        }
        if options.wants(Shape::Mask) {
            record.mask = writer.mask(bitmap, placement);
        }
        Ok(Self { hull, bounds, record })
    }
}

pub(super) fn of_regions(
    palette: &Palette,
    placement: Placement,
    options: &Options,
    writer: &mut Writer,
) -> Result<Span<RegionRecord>, Error> {
    let mut records = Vec::new();
    for patch in regions::regions(palette, options.min_region_area) {
        let (color, left, top) = (patch.color, patch.left, patch.top);
        let blame = |failure| {
            Error::new(format!("the {} region at {left}, {top}: {failure}", color.name()))
        };
        let Silhouette { bitmap, corner } =
            Silhouette::new(patch.bitmap, [left as i64, top as i64], options);
        let parts = concave::parts(&bitmap, &rules(options)).map_err(blame)?;
        let outlines = concave::outlines(&bitmap, options.tolerance).map_err(blame)?;
        // Shrinking or `min_area` may have left nothing.
        if !outlines.is_empty() {
            let placement = placement.for_bitmap_at(corner);
            let (parts, outlines) =
                (writer.parts(&parts.rings, placement), writer.outlines(&outlines, placement));
            records.push(RegionRecord {
                color: color as u32,
                pixels: patch.pixels,
                parts,
                outlines,
            });
            limits::check_baked_size(writer.bytes())?;
        }
    }
    Ok(writer.table(&records))
}

fn rules(options: &Options) -> concave::Rules {
    let &Options { tolerance, max_part_vertices, max_parts, min_edge, .. } = options;
    concave::Rules { tolerance, max_part_vertices, max_parts, min_edge }
}
