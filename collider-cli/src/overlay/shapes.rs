//! Draws one frame's shapes.

use collider_core::generate::Options;
use collider_core::{Color, Frame, Mask, Outline, Outlines, Parts, Vec2};
use tiny_skia::{FillRule, Paint, Path, PathBuilder, Pixmap, Stroke, Transform};

use super::sheet::Cell;

pub type Rgb = [u8; 3];

const HULL: Rgb = [255, 214, 0];
const OUTLINE: Rgb = [255, 64, 200];
const MASK: Rgb = [90, 130, 255];
const ORIGIN: Rgb = [255, 255, 255];
const PART_EDGE: Rgb = [0, 240, 255];
/// Taken in turn, so that neighbouring parts differ.
const PART_FILLS: [Rgb; 5] =
    [[0, 200, 255], [60, 255, 120], [255, 140, 0], [190, 110, 255], [255, 70, 70]];

pub fn draw(canvas: &mut Pixmap, frame: Frame<'_>, cell: &Cell, options: &Options) {
    let y_up = options.y_up;
    let picture = frame.picture();
    let top_left = Vec2::new(picture.min.x, if y_up { picture.max.y } else { picture.min.y });
    let zoom =
        Vec2::new(cell.width as f32 / picture.size().x, cell.height as f32 / picture.size().y);
    let to_cell = Transform::from_translate(-top_left.x, -top_left.y)
        .post_scale(zoom.x, if y_up { -zoom.y } else { zoom.y })
        .post_translate(cell.left as f32, cell.top as f32);
    let mut pen = Pen { canvas, to_cell };

    let mask_step = Vec2::new(1.0, if y_up { -1.0 } else { 1.0 }) / options.pixels_per_unit as f32;
    frame.mask().into_iter().for_each(|mask| pen.mask(mask, mask_step));
    frame.parts().into_iter().for_each(|parts| pen.parts(parts));
    for region in frame.regions().into_iter().flatten() {
        pen.parts(region.parts());
        pen.outlines(region.outlines(), region_rgb(region.color()));
    }
    frame.outlines().into_iter().for_each(|outlines| pen.outlines(outlines, OUTLINE));
    pen.ring(frame.hull(), HULL, 1.5);
    pen.origin();
}

fn region_rgb(color: Color) -> Rgb {
    match color {
        Color::Red => [255, 0, 0],
        Color::Green => [0, 200, 0],
        Color::Blue => [0, 60, 255],
        _ => [0, 0, 0],
    }
}

pub struct Pen<'a> {
    pub canvas: &'a mut Pixmap,
    pub to_cell: Transform,
}

impl Pen<'_> {
    fn parts(&mut self, parts: Parts<'_>) {
        for (part, &fill) in parts.clone().zip(PART_FILLS.iter().cycle()) {
            self.fill(self.path(part), fill);
        }
        parts.for_each(|part| self.ring(part, PART_EDGE, 1.0));
    }

    pub fn outlines(&mut self, outlines: Outlines<'_>, rgb: Rgb) {
        outlines.flat_map(Outline::rings).for_each(|ring| self.ring(ring, rgb, 1.5));
    }

    /// `step` leads from a pixel's top left corner to its bottom right.
    fn mask(&mut self, mask: Mask<'_>, step: Vec2) {
        let corner = mask.corner();
        for y in 0..mask.height() {
            let row: Vec<_> = (0..mask.width()).map(|x| mask.get(x, y)).collect();
            let at = |x: usize, y: usize| corner + Vec2::new(x as f32 * step.x, y as f32 * step.y);
            let mut end = 0;
            for run in row.chunk_by(PartialEq::eq) {
                let start = end;
                end += run.len();
                if run[0] {
                    self.fill(
                        self.path(&[at(start, y), at(end, y), at(end, y + 1), at(start, y + 1)]),
                        MASK,
                    );
                }
            }
        }
    }

    fn origin(&mut self) {
        self.stroke(PathBuilder::from_circle(self.to_cell.tx, self.to_cell.ty, 2.5), ORIGIN, 1.0);
    }

    pub fn ring(&mut self, ring: &[Vec2], rgb: Rgb, width: f32) {
        self.stroke(self.path(ring), rgb, width);
    }

    /// In the picture's pixels, so that line widths do not depend on the units.
    pub fn path(&self, ring: &[Vec2]) -> Option<Path> {
        let (first, rest) = ring.split_first()?;
        let mut path = PathBuilder::new();
        path.move_to(first.x, first.y);
        rest.iter().for_each(|point| path.line_to(point.x, point.y));
        path.close();
        path.finish()?.transform(self.to_cell)
    }

    pub fn fill(&mut self, path: Option<Path>, rgb: Rgb) {
        let Some(path) = path else { return };
        self.canvas.fill_path(
            &path,
            &paint(rgb, 80),
            FillRule::Winding,
            Transform::identity(),
            None,
        );
    }

    pub fn stroke(&mut self, path: Option<Path>, rgb: Rgb, width: f32) {
        let Some(path) = path else { return };
        let stroke = Stroke { width, line_join: tiny_skia::LineJoin::Bevel, ..Stroke::default() };
        self.canvas.stroke_path(&path, &paint(rgb, 255), &stroke, Transform::identity(), None);
    }
}

pub fn paint([red, green, blue]: Rgb, alpha: u8) -> Paint<'static> {
    let mut paint = Paint::default();
    paint.set_color_rgba8(red, green, blue, alpha);
    paint
}
