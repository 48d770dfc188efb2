//! Makes the shapes that the options ask for, as the model.
//!
//! To add a shape, change these too:
//!
//! | In | Files |
//! |---|---|
//! | `generate` | A new one for its algorithm, `options/choices.rs` and `typed/mod.rs` |
//! | `model` | `mod.rs`, `writer.rs` and `pack.rs` |
//! | `shape` | `record.rs`, and a new view that `lib.rs` exports |
//! | collider-build | `options/value.rs` |
//! | collider-cli | `json.rs`, `overlay/shapes.rs` and `shapes.js` |

use alloc::{format, vec::Vec};

use super::colour::{palette::Palette, regions};
use super::hull::{self, Corner};
use super::pixels::silhouette::Silhouette;
use super::{Error, Options, Shape, concave, fitted, limits};
use crate::Vec2;
use crate::model::bitmap::Bitmap;
use crate::model::validate::Promise;
use crate::model::{OutlineBuf, PartBuf, Placement, RegionBuf, ShapesBuf};

impl From<&Options> for Promise {
    fn from(options: &Options) -> Self {
        let &Options { max_part_vertices: max_vertices, max_parts, min_edge, .. } = options;
        match options.typed {
            // A typed shape stays exactly as it was given, even if that takes a sliver or many parts.
            Some(_) => Self { max_vertices, max_parts: None, min_edge: 0.0 },
            None => Self { max_vertices, max_parts, min_edge },
        }
    }
}

pub(super) fn of_hull(exact: Vec<Corner>, placement: Placement, options: &Options) -> ShapesBuf {
    ShapesBuf::of_hull(hull::simplified(exact, options), placement)
}

pub(super) fn of_silhouette(
    Silhouette { mut bitmap, corner }: Silhouette,
    placement: Placement,
    options: &Options,
) -> Result<ShapesBuf, Error> {
    if let Some(rows) = options.footprint {
        bitmap.keep_lowest_rows(rows);
    }
    let (exact, placement) = (hull::of_bitmap(&bitmap), placement.for_bitmap_at(corner));
    let fitted = fitted::fitted(&bitmap, &exact, placement, options);
    let mut shapes = ShapesBuf { fitted, ..of_hull(exact, placement, options) };
    if options.wants(Shape::Parts) {
        let (parts, tolerance) = parts(&bitmap, options)?;
        (shapes.parts, shapes.tolerance) = (Some(parts), tolerance);
    }
    if options.wants(Shape::Outline) {
        shapes.outlines = Some(outlines(&bitmap, options)?);
    }
    shapes.mask = options.wants(Shape::Mask).then_some(bitmap);
    Ok(shapes)
}

pub(super) fn of_regions(
    palette: &Palette,
    placement: Placement,
    options: &Options,
) -> Result<Vec<RegionBuf>, Error> {
    let (mut made, mut vertices) = (Vec::new(), 0);
    for region in regions::regions(palette, options.min_region_area) {
        let regions::RegionPixels { color, pixels, left, top, bitmap } = region;
        let blame =
            |error| Error::new(format!("the {} region at {left}, {top}: {error}", color.name()));
        let Silhouette { bitmap, corner } =
            Silhouette::new(bitmap, [left as i64, top as i64], options);
        let (parts, _) = parts(&bitmap, options).map_err(blame)?;
        let outlines = outlines(&bitmap, options).map_err(blame)?;
        // Shrinking or `min_area` may have left nothing.
        if !outlines.is_empty() {
            vertices += parts.iter().map(|part| part.vertices.len()).sum::<usize>();
            limits::check_baked_size(vertices * size_of::<Vec2>())?;
            let placement = placement.for_bitmap_at(corner);
            made.push(RegionBuf { placement, color, pixels, parts, outlines });
        }
    }
    Ok(made)
}

/// The parts, and the tolerance that they keep to.
fn parts(bitmap: &Bitmap, options: &Options) -> Result<(Vec<PartBuf>, f64), Error> {
    let &Options { tolerance, max_part_vertices, max_parts, min_edge, effort, .. } = options;
    let rules = concave::Rules { tolerance, max_part_vertices, max_parts, min_edge, effort };
    let parts = concave::parts(bitmap, &rules).map_err(Error::new)?;
    Ok((parts.parts, parts.tolerance))
}

fn outlines(bitmap: &Bitmap, options: &Options) -> Result<Vec<OutlineBuf>, Error> {
    concave::outlines(bitmap, options.tolerance).map_err(Error::new)
}
