//! Draws the part of a level that is in view: its art, and its terrains over that.

use collider_build::__private::Treatment;
use collider_core::{Outline, Terrain, Vec2};
use serde::Deserialize;
use tiny_skia::{FillRule, PathBuilder, Pixmap, Point, Stroke, StrokeDash, Transform};

use super::{declared, scene};
use crate::overlay::encode;
use crate::overlay::level::{draw_object, to_pixels};
use crate::overlay::shapes::{Pen, Rgb, paint};
use crate::serve::form::Form;
use crate::serve::limits;
use crate::serve::page::Catalog;
use crate::serve::page::scene::Scene;
use crate::serve::reply::{self, Fault, Reply};

/// The page's key to them has the same colours.
const SOLID: Rgb = [0, 224, 255];
const ONE_WAY: Rgb = [255, 214, 0];
const SENSOR: Rgb = [255, 92, 208];
const FREE: Rgb = [170, 176, 190];
const RIM: Rgb = [0, 0, 0];

/// More edges than this in view would blot out the picture, and take seconds to draw.
const MOST_EDGES: usize = 40_000;

#[derive(Default, Deserialize)]
#[serde(rename_all = "camelCase")]
struct View {
    /// In pixels of the screen, as are `zero` and `zoom`.
    size: [u32; 2],
    /// Where the level's 0, 0 is.
    zero: [f32; 2],
    /// The width of one of the level's pixels.
    zoom: f32,
    /// How many of the screen's pixels a thin line takes.
    density: f32,
    is_light: bool,
    shows_objects: bool,
    hidden_terrains: Vec<String>,
}

/// The form has what that of [`map`](super::map) has, and the `view`.
pub fn picture(catalog: &Catalog, form: &Form) -> Result<Reply, Fault> {
    let view: View = form.json("view")?;
    let [width, height] = view.size;
    let canvas = (u64::from(width) * u64::from(height) <= limits::PIXELS)
        .then(|| Pixmap::new(width, height));
    let mut canvas = canvas.flatten().ok_or_else(|| {
        Fault::too_large("the view has no size, or is too large; resize the window")
    })?;
    scene(catalog, form)?.draw(&mut canvas, &view);
    Ok(reply::of_type("image/png", encode(&canvas).map_err(Fault::bad_request)?))
}

impl Scene {
    fn draw(&self, canvas: &mut Pixmap, view: &View) {
        let from_pixels =
            Transform::from_row(view.zoom, 0.0, 0.0, view.zoom, view.zero[0], view.zero[1]);
        let pixels =
            |canvas: &mut Pixmap, pixel| canvas.data_mut().as_chunks_mut::<4>().0.fill(pixel);
        pixels(canvas, if view.is_light { [201, 205, 214, 255] } else { [14, 15, 19, 255] });
        self.art.draw(canvas, from_pixels);

        let mut brush = Brush { canvas, to_canvas: from_pixels, density: view.density };
        let corners = |cell: &[[f64; 2]; 4]| cell.map(|[x, y]| Vec2::new(x as f32, y as f32));
        brush.fill(self.free_cells.iter().map(corners), FREE, 70);

        let level = self.level.as_level();
        brush.to_canvas = from_pixels.pre_scale(to_pixels(level).x, to_pixels(level).y);
        let is_shown =
            |terrain: &Terrain<'_>| !view.hidden_terrains.iter().any(|name| name == terrain.name());
        declared(level).filter(is_shown).for_each(|terrain| brush.terrain(terrain, self.is_guess));
        if view.shows_objects {
            let mut pen = Pen { to_cell: brush.to_canvas, canvas };
            level.objects().for_each(|object| draw_object(&mut pen, object));
        }
    }
}

/// Draws many rings as one path, without those that are out of view.
struct Brush<'a> {
    canvas: &'a mut Pixmap,
    to_canvas: Transform,
    density: f32,
}

impl Brush<'_> {
    /// The edges of a guess are dashed.
    fn terrain(&mut self, terrain: Terrain<'_>, is_guess: bool) {
        let outlines = || terrain.outlines().flat_map(Outline::rings);
        match terrain.kind().into() {
            Treatment::OneWay => self.edge(terrain.parts(), ONE_WAY, 4.0, is_guess),
            Treatment::Sensor => {
                self.fill(terrain.parts(), SENSOR, 110);
                self.stroke(outlines(), SENSOR, 1.0, false);
            }
            _ => {
                self.fill(terrain.parts(), SOLID, 80);
                self.stroke(terrain.parts(), SOLID, 0.3, false);
                self.edge(outlines(), SOLID, 2.0, is_guess);
            }
        }
    }

    /// On a rim that sets it off from any art.
    fn edge<'r>(
        &mut self,
        rings: impl Iterator<Item = &'r [Vec2]>,
        rgb: Rgb,
        width: f32,
        is_dashed: bool,
    ) {
        let rings = Vec::from_iter(rings);
        self.stroke(rings.iter().copied(), RIM, width + 1.5, false);
        self.stroke(rings.into_iter(), rgb, width, is_dashed);
    }

    fn fill(&mut self, rings: impl Iterator<Item = impl AsRef<[Vec2]>>, rgb: Rgb, alpha: u8) {
        let (mut path, mut points) = (PathBuilder::new(), Vec::new());
        for ring in rings {
            points.clear();
            points.extend(ring.as_ref().iter().map(|&point| self.place(point)));
            if self.may_show(&points) {
                path.move_to(points[0].x, points[0].y);
                points[1..].iter().for_each(|point| path.line_to(point.x, point.y));
                path.close();
            }
        }
        let mut paint = paint(rgb, alpha);
        paint.anti_alias = false;
        if let Some(path) = path.finish() {
            self.canvas.fill_path(&path, &paint, FillRule::Winding, Transform::identity(), None);
        }
    }

    fn stroke<'r>(
        &mut self,
        rings: impl Iterator<Item = &'r [Vec2]>,
        rgb: Rgb,
        width: f32,
        is_dashed: bool,
    ) {
        // A ring of two points is one edge.
        let edges = rings.flat_map(|ring| {
            let count = if ring.len() == 2 { 1 } else { ring.len() };
            (0..count).map(|at| [ring[at], ring[(at + 1) % ring.len()]])
        });
        let edges =
            edges.map(|ends| ends.map(|end| self.place(end))).filter(|ends| self.may_show(ends));
        let edges = Vec::from_iter(edges.take(MOST_EDGES + 1));
        let mut path = PathBuilder::new();
        for [from, to] in edges.iter().filter(|_| edges.len() <= MOST_EDGES) {
            if path.last_point() != Some(*from) {
                path.move_to(from.x, from.y);
            }
            path.line_to(to.x, to.y);
        }
        let dash = StrokeDash::new(vec![6.0 * self.density; 2], 0.0).filter(|_| is_dashed);
        let stroke = Stroke { width: width * self.density, dash, ..Stroke::default() };
        if let Some(path) = path.finish() {
            self.canvas.stroke_path(&path, &paint(rgb, 255), &stroke, Transform::identity(), None);
        }
    }

    fn place(&self, Vec2 { x, y }: Vec2) -> Point {
        let mut point = Point::from_xy(x, y);
        self.to_canvas.map_point(&mut point);
        point
    }

    /// Whether the points do not all lie beyond one side of the canvas.
    fn may_show(&self, points: &[Point]) -> bool {
        let spans = |along: fn(&Point) -> f32, length: u32| {
            points.iter().any(|at| along(at) >= 0.0)
                && points.iter().any(|at| along(at) <= length as f32)
        };
        spans(|at| at.x, self.canvas.width()) && spans(|at| at.y, self.canvas.height())
    }
}
