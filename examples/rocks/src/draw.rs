//! Draws the ships, the rocks and the beam, and their colliders over them.

use collider_core::{Placed, Ring};
use macroquad::prelude::*;
use macroquad::rand::RandGenerator;
use rocks::space::{Body, FIELD, Kind, Space};

const NIGHT: Color = Color::from_hex(0x141a33);
const OUTLINE: Color = Color::from_hex(0x4dffb0);
const BEAM: Color = Color::from_hex(0xffd84d);

pub struct Art {
    ship: Texture2D,
    rock: Texture2D,
}

impl Art {
    pub fn load() -> Self {
        let texture = |png: &[u8]| Texture2D::from_file_with_format(png, None);
        Self {
            ship: texture(include_bytes!("../../../assets/sprites/ship.png")),
            rock: texture(include_bytes!("../../../assets/sprites/rock.png")),
        }
    }
}

pub fn space(space: &Space, art: &Art, overlay: bool) {
    clear_background(NIGHT);
    stars();
    for body in &space.bodies {
        picture(space, body, art);
        let shape = space.shape(body);
        if let Some((part, left)) = body.flash
            && let Some(polygon) = shape.polygons().nth(part)
        {
            fill(polygon, BEAM.with_alpha(0.8 * left));
        }
        if overlay {
            outline(&shape);
        }
    }
    if let Some((from, to)) = space.beam {
        draw_line(from.x, from.y, to.x, to.y, 7.0, BEAM.with_alpha(0.3));
        draw_line(from.x, from.y, to.x, to.y, 2.0, BEAM);
        draw_circle(to.x, to.y, 5.0, WHITE);
    }
    caption(&format!("Arrows: fly    Space: beam    O: overlay    D: detail ({:?})", space.detail));
}

fn stars() {
    // A new generator gives the same stars in every frame.
    let random = RandGenerator::new();
    random.srand(7);
    for _ in 0..140 {
        let (x, y) = (random.gen_range(0.0, FIELD.x), random.gen_range(0.0, FIELD.y));
        draw_rectangle(x, y, 2.0, 2.0, WHITE.with_alpha(random.gen_range(0.1, 0.6)));
    }
}

fn picture(space: &Space, body: &Body, art: &Art) {
    let (strip, frame) =
        (if body.kind == Kind::Ship { &art.ship } else { &art.rock }, space.frame(body));
    let area = collider_core::Rect::from_center(body.position, frame.picture().size() * body.scale);
    // A collider's frame has the same index as its picture.
    let side = strip.height();
    let source = Some(Rect::new(frame.index() as f32 * side, 0.0, side, side));
    let style = DrawTextureParams {
        source,
        dest_size: Some(area.size().to()),
        rotation: body.angle,
        ..Default::default()
    };
    draw_texture_ex(strip, area.min.x, area.min.y, WHITE, style);
}

fn fill(polygon: Ring<'_>, color: Color) {
    let Some(hub) = polygon.clone().next() else { return };
    for (a, b) in polygon.edges() {
        draw_triangle(hub.to(), a.to(), b.to(), color);
    }
}

fn outline(shape: &Placed<'_>) {
    for (a, b) in shape.polygons().flat_map(Ring::edges) {
        draw_line(a.x, a.y, b.x, b.y, 1.5, OUTLINE);
    }
}

fn caption(text: &str) {
    draw_rectangle(0.0, screen_height() - 28.0, screen_width(), 28.0, BLACK.with_alpha(0.6));
    draw_text(text, 12.0, screen_height() - 9.0, 16.0, WHITE);
}
