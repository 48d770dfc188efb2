//! Boardmesh's routes.

mod drawing;
mod mesh;

use collider_core::__private::Component;
use image::{Rgba, RgbaImage};
use serde::Serialize;

use super::form::Form;
use super::reply::{self, Fault, Reply};
use super::{limits, picture};
use drawing::{Drawing, Paint};

/// The picture in five colours. As in Boardmesh, specks too small to be regions turn white.
pub fn simplify(form: &Form) -> Result<Reply, Fault> {
    let drawing = Drawing::read(form)?;
    let (width, height) = drawing.pixels.dimensions();
    let mut simple = RgbaImage::from_pixel(width, height, Paint::White.rgba());
    for region in drawing::regions(&drawing.patches(false, false)) {
        let rgba = drawing.commonest_paint(region).rgba();
        drawing::pixels(region).for_each(|[x, y]| simple.put_pixel(x, y, rgba));
    }
    Ok(reply::of_type("image/png", picture::png(&simple)))
}

pub fn build_level(form: &Form) -> Result<Reply, Fault> {
    level(form, Border::Mesh)
}

pub fn create_shapes(form: &Form) -> Result<Reply, Fault> {
    level(form, |points| {
        Border::Shape(points.iter().flat_map(|point| [point.x, point.y]).collect())
    })
}

fn level(form: &Form, spell: fn(Vec<mesh::Point>) -> Border) -> Result<Reply, Fault> {
    let is_on = |name| form.text(name) == Some("true");
    let drawing = Drawing::read(form)?;
    let patches = drawing.patches(is_on("noColorSeparation"), is_on("allowWhite"));
    let regions: Vec<_> = drawing::regions(&patches).collect();
    check_size(&regions)?;
    let describe =
        |(number, region)| Region::new(number, region, &drawing, is_on("preserveColor"), spell);
    let level: Result<Vec<_>, _> = regions.into_iter().enumerate().map(describe).collect();
    Ok(reply::json(&level?))
}

/// Rings within rings each have a box as large as the picture.
fn check_size(regions: &[Component<'_>]) -> Result<(), Fault> {
    let area = |region: &Component<'_>| (region.columns().len() * region.rows().len()) as u64;
    let (count, pixels) = (regions.len(), regions.iter().map(area).sum::<u64>());
    if count <= limits::REGIONS && pixels <= limits::PIXELS {
        return Ok(());
    }
    Err(Fault::too_large(format!(
        "the picture has {count} regions whose boxes hold {pixels} pixels, and the limits are {} \
         and {}; draw fewer shapes, or scale it down",
        limits::REGIONS,
        limits::PIXELS
    )))
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Region {
    region_number: usize,
    region_color: Channels,
    region_color_string: Paint,
    corner_x: u32,
    corner_y: u32,
    region_image: String,
    #[serde(flatten)]
    ring: Border,
}

/// A region's outer ring, as each route spells it.
#[derive(Serialize)]
#[serde(rename_all = "lowercase")]
enum Border {
    Mesh(Vec<mesh::Point>),
    /// Each point's x, then its y.
    Shape(Vec<i64>),
}

#[derive(Serialize)]
#[serde(rename_all = "UPPERCASE")]
struct Channels {
    r: u8,
    g: u8,
    b: u8,
    a: u8,
}

impl Region {
    fn new(
        number: usize,
        region: Component<'_>,
        drawing: &Drawing,
        preserve_color: bool,
        spell: fn(Vec<mesh::Point>) -> Border,
    ) -> Result<Self, Fault> {
        let (columns, rows) = (region.columns(), region.rows());
        let (left, top) = (columns.start as u32, rows.start as u32);
        let paint = drawing.commonest_paint(region);
        let mut image = RgbaImage::new(columns.len() as u32, rows.len() as u32);
        for [x, y] in drawing::pixels(region) {
            image[(x - left, y - top)] =
                if preserve_color { drawing.pixels[(x, y)] } else { paint.rgba() };
        }
        let mesh = mesh::outer_ring(picture::borrow(&image))
            .map_err(|why| Fault::bad_request(format!("the region at {left}, {top}: {why}")))?;
        let Rgba([r, g, b, a]) = paint.rgba();
        Ok(Self {
            region_number: number,
            region_color: Channels { r, g, b, a },
            region_color_string: paint,
            corner_x: left,
            corner_y: top,
            region_image: picture::base64_png(&image),
            ring: spell(mesh),
        })
    }
}
