//! Draws one frame's shapes.

use std::f32::consts::PI;

use collider_core::{Capsule, Color, Frame, Mask, Outline, Outlines, Parts, Sprite, Vec2};
use tiny_skia::{FillRule, Paint, Path, PathBuilder, Pixmap, Stroke, Transform};

use super::sheet::Cell;
use crate::json::corners;

pub type Rgb = [u8; 3];

const HULL: Rgb = [255, 214, 0];
const OUTLINE: Rgb = [255, 64, 200];
const MASK: Rgb = [90, 130, 255];
const FITTED: Rgb = [120, 255, 60];
const SLICE: Rgb = [200, 200, 255];
const ORIGIN: Rgb = [255, 255, 255];
const PART_EDGE: Rgb = [0, 240, 255];
/// Taken in turn, so that neighbouring parts differ.
const PART_FILLS: [Rgb; 5] =
    [[0, 200, 255], [60, 255, 120], [255, 140, 0], [190, 110, 255], [255, 70, 70]];
/// Taken in turn, in the order of the hitboxes' names.
const HITBOXES: [Rgb; 4] = [[255, 50, 50], [255, 150, 0], [170, 90, 255], [0, 220, 170]];

/// Half a turn is drawn as this many lines.
const ARC_STEPS: u8 = 48;

pub fn draw(canvas: &mut Pixmap, sprite: Sprite<'_>, frame: Frame<'_>, cell: &Cell) {
    let y_up = sprite.y_up();
    let picture = frame.picture();
    let top_left = Vec2::new(picture.min.x, if y_up { picture.max.y } else { picture.min.y });
    let zoom =
        Vec2::new(cell.width as f32 / picture.size().x, cell.height as f32 / picture.size().y);
    let to_cell = Transform::from_translate(-top_left.x, -top_left.y)
        .post_scale(zoom.x, if y_up { -zoom.y } else { zoom.y })
        .post_translate(cell.left as f32, cell.top as f32);
    let mut pen = Pen { canvas, to_cell };

    let mask_step = Vec2::new(1.0, if y_up { -1.0 } else { 1.0 }) / sprite.pixels_per_unit();
    frame.mask().into_iter().for_each(|mask| pen.mask(mask, mask_step, MASK));
    frame.parts().into_iter().for_each(|parts| pen.parts(parts));
    for region in frame.regions().into_iter().flatten() {
        pen.parts(region.parts());
        pen.outlines(region.outlines(), region_rgb(region.color()));
    }
    frame.outlines().into_iter().for_each(|outlines| pen.outlines(outlines, OUTLINE));
    pen.ring(frame.hull(), HULL, 1.5);
    fitted(frame).for_each(|ring| pen.ring(&ring, FITTED, 1.5));
    for ((_, hitbox), &rgb) in sprite.hitboxes().zip(HITBOXES.iter().cycle()) {
        pen.hitbox(hitbox.frame(frame.index()), rgb, mask_step);
    }
    for slice in frame.slices().into_iter().flatten() {
        pen.ring(&corners(slice.rect()), SLICE, 1.0);
        slice.pivot().into_iter().for_each(|pivot| pen.mark(pivot, SLICE));
    }
    pen.mark(Vec2::ZERO, ORIGIN);
}

/// The border of each of a frame's circle, capsule and box.
fn fitted(frame: Frame<'_>) -> impl Iterator<Item = Vec<Vec2>> {
    let circle = frame.circle().map(|own| Capsule::new(own.center, own.center, own.radius));
    let round = circle.into_iter().chain(frame.capsule()).map(|Capsule { a, b, radius }| {
        let start = (b.y - a.y).atan2(b.x - a.x) - PI / 2.0;
        let arc = move |(end, start): (Vec2, f32)| {
            let angles = (0..=ARC_STEPS)
                .map(move |step| start + PI * f32::from(step) / f32::from(ARC_STEPS));
            angles.map(move |angle| end + Vec2::new(angle.cos(), angle.sin()) * radius)
        };
        [(b, start), (a, start + PI)].into_iter().flat_map(arc).collect()
    });
    round.chain(frame.rect().map(|rect| corners(rect).to_vec()))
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
    fn mask(&mut self, mask: Mask<'_>, step: Vec2, rgb: Rgb) {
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
                        rgb,
                    );
                }
            }
        }
    }

    /// Draws a hitbox's shapes in one colour. Its hull shows only where it has nothing else.
    fn hitbox(&mut self, frame: Frame<'_>, rgb: Rgb, mask_step: Vec2) {
        frame.mask().into_iter().for_each(|mask| self.mask(mask, mask_step, rgb));
        frame.outlines().into_iter().for_each(|outlines| self.outlines(outlines, rgb));
        let parts = frame.parts().into_iter().flatten().map(<[Vec2]>::to_vec);
        let mut rings: Vec<_> = parts.chain(fitted(frame)).collect();
        if rings.is_empty() && frame.mask().is_none() && frame.outlines().is_none() {
            rings.push(frame.hull().to_vec());
        }
        for ring in rings {
            self.fill(self.path(&ring), rgb);
            self.ring(&ring, rgb, 1.5);
        }
    }

    fn mark(&mut self, point: Vec2, rgb: Rgb) {
        let mut point = tiny_skia::Point::from_xy(point.x, point.y);
        self.to_cell.map_point(&mut point);
        self.stroke(PathBuilder::from_circle(point.x, point.y, 2.5), rgb, 1.0);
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
