//! The `--debug` picture of a map: each level's tiles, dimmed, with its terrains and objects drawn over them.

use collider_build::__private::{MapFile, Problem};
use collider_core::generate::LevelBuf;
use collider_core::{Level, Object, ObjectShape, Rect, Terrain, TerrainKind, Vec2};
use tiny_skia::{PathBuilder, Pixmap, Transform};

use super::level_art::LevelArt;
use super::shapes::{Pen, Rgb, paint};
use super::{draw_ground, encode};

const MOST_ZOOM: f32 = 4.0;
/// A larger map is drawn smaller, to stay near this many pixels.
const PIXELS: f32 = 16e6;
const LONGEST_SIDE: f32 = 16_384.0;
/// Around each level, in its own pixels.
const MARGIN: f32 = 8.0;

const BORDER: Rgb = [150, 150, 150];
const OBJECT: Rgb = [255, 255, 255];
/// Taken in turn, one for each terrain.
const TERRAINS: [Rgb; 6] =
    [[0, 240, 255], [255, 214, 0], [255, 64, 200], [60, 255, 120], [255, 140, 0], [150, 130, 255]];

/// Art that cannot be read is left out and told to `warn`, since the shapes did not need it.
pub fn png(
    map: &mut MapFile<'_>,
    levels: &[LevelBuf],
    warn: impl Fn(Problem),
) -> Result<Vec<u8>, String> {
    let levels = Vec::from_iter(levels.iter().map(LevelBuf::as_level));
    let (places, size) = in_rows(&Vec::from_iter(levels.iter().copied().map(extent)));
    let zoom =
        (PIXELS / (size.x * size.y)).sqrt().min(LONGEST_SIDE / size.x.max(size.y)).min(MOST_ZOOM);
    let zoom = if zoom > 1.0 { zoom.floor() } else { zoom };
    let canvas = Pixmap::new((size.x * zoom).ceil() as u32, (size.y * zoom).ceil() as u32);
    let mut canvas = canvas.ok_or("is too large for a picture; leave out --debug")?;
    let to_canvas =
        |place: &Vec2| Transform::from_translate(place.x, place.y).post_scale(zoom, zoom);

    draw_ground(&mut canvas);
    let mut first_fault = None;
    for (index, place) in places.iter().enumerate() {
        let (art, fault) = LevelArt::read(map, index);
        art.draw(&mut canvas, to_canvas(place));
        first_fault = first_fault.or(fault);
    }
    first_fault.into_iter().for_each(warn);
    if let Some(all) =
        tiny_skia::Rect::from_xywh(0.0, 0.0, canvas.width() as f32, canvas.height() as f32)
    {
        canvas.fill_rect(all, &paint([0; 3], 90), Transform::identity(), None);
    }
    for (&level, place) in levels.iter().zip(&places) {
        let scale = to_pixels(level);
        let mut pen =
            Pen { canvas: &mut canvas, to_cell: to_canvas(place).pre_scale(scale.x, scale.y) };
        let Rect { min, max } = level.bounds();
        pen.ring(&[min, Vec2::new(max.x, min.y), max, Vec2::new(min.x, max.y)], BORDER, 1.0);
        level
            .terrains()
            .zip(TERRAINS.iter().cycle())
            .for_each(|(terrain, &rgb)| draw_terrain(&mut pen, terrain, rgb));
        level.objects().for_each(|object| draw_object(&mut pen, object));
    }
    encode(&canvas)
}

/// The factors from a level's units to the editor's pixels.
pub fn to_pixels(level: Level<'_>) -> Vec2 {
    Vec2::new(1.0, if level.y_up() { -1.0 } else { 1.0 }) * level.pixels_per_unit()
}

/// The top left and the size of all that a level holds, with its margin, in the editor's pixels.
fn extent(level: Level<'_>) -> [Vec2; 2] {
    let boxes = level.terrains().filter_map(Terrain::bounds).chain([level.bounds()]);
    let points = boxes
        .flat_map(|bounds| [bounds.min, bounds.max])
        .chain(level.objects().flat_map(Object::points).copied());
    let (scale, mut least, mut most) = (to_pixels(level), [f32::MAX; 2], [f32::MIN; 2]);
    for point in points.map(|point| [point.x * scale.x, point.y * scale.y]) {
        least = [0, 1].map(|axis| least[axis].min(point[axis].floor() - MARGIN));
        most = [0, 1].map(|axis| most[axis].max(point[axis].ceil() + MARGIN));
    }
    [least.into(), Vec2::from(most) - Vec2::from(least)]
}

/// Where each level's (0, 0) goes, and the size of all. Levels may overlap in their world, so they are set in rows.
fn in_rows(extents: &[[Vec2; 2]]) -> (Vec<Vec2>, Vec2) {
    let row_width = extents.iter().map(|[_, size]| size.x * size.y).sum::<f32>().sqrt() * 1.5;
    let (mut next, mut all) = (Vec2::new(0.0, 0.0), Vec2::new(1.0, 1.0));
    let place = |&[corner, size]: &[Vec2; 2]| {
        if next.x > 0.0 && next.x + size.x > row_width {
            next = Vec2::new(0.0, all.y);
        }
        let origin = next - corner;
        next.x += size.x;
        all = Vec2::new(all.x.max(next.x), all.y.max(next.y + size.y));
        origin
    };
    (extents.iter().map(place).collect(), all)
}

/// A solid terrain shows its parts, a sensor is only filled, and a one-way terrain is its thick top edges.
fn draw_terrain(pen: &mut Pen<'_>, terrain: Terrain<'_>, rgb: Rgb) {
    if terrain.kind() == TerrainKind::OneWay {
        return terrain.parts().for_each(|edge| pen.ring(edge, rgb, 4.0));
    }
    terrain.parts().for_each(|part| pen.fill(pen.path(part), rgb));
    if terrain.kind() == TerrainKind::Solid {
        terrain.parts().for_each(|part| pen.ring(part, rgb, 0.5));
        pen.outlines(terrain.outlines(), rgb);
    }
}

pub fn draw_object(pen: &mut Pen<'_>, object: Object<'_>) {
    match object.shape() {
        ObjectShape::Polyline => {
            object.points().windows(2).for_each(|edge| pen.ring(edge, OBJECT, 1.0))
        }
        _ => pen.ring(object.points(), OBJECT, 1.0),
    }
    let mut at = tiny_skia::Point::from_xy(object.position().x, object.position().y);
    pen.to_cell.map_point(&mut at);
    pen.stroke(PathBuilder::from_circle(at.x, at.y, 3.0), OBJECT, 1.5);
}
