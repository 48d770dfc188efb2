//! Draws the ships, the rocks and the shots, and their colliders over them.

use collider_core::{Frame, Placed, Ring};
use macroquad::prelude::*;
use macroquad::rand::RandGenerator;
use rocks::FIELD;
use rocks::body::Body;
use rocks::space::Space;

const NIGHT: Color = Color::from_hex(0x141a33);
const OUTLINE: Color = Color::from_hex(0x4dffb0);
const SHOT: Color = Color::from_hex(0xffd84d);

/// For each body, a strip of frames of its own, since each rock is chipped differently.
pub struct Art(Vec<(Image, Texture2D)>);

impl Art {
    pub fn load(space: &Space) -> Self {
        let strip = |body: &Body| {
            let png: &[u8] = match body.is_rock() {
                true => include_bytes!("../../../assets/sprites/rock.png"),
                false => include_bytes!("../../../assets/sprites/ship.png"),
            };
            let image = Image::from_file_with_format(png, None).expect("the art is PNG");
            let texture = Texture2D::from_image(&image);
            (image, texture)
        };
        Self(space.bodies.iter().map(strip).collect())
    }

    /// Clears the pixels that the rocks have lost.
    pub fn follow(&mut self, space: &mut Space) {
        for (body, (image, texture)) in space.bodies.iter_mut().zip(&mut self.0) {
            if !body.chipped.is_empty() {
                let left = place_in_strip(body.frame).x as u32;
                body.chipped
                    .drain(..)
                    .for_each(|[x, y]| image.set_pixel(left + x as u32, y as u32, BLANK));
                texture.update(image);
            }
        }
    }
}

pub fn space(space: &Space, art: &Art, overlay: bool) {
    clear_background(NIGHT);
    stars();
    for (body, (_, strip)) in space.bodies.iter().zip(&art.0) {
        picture(body, strip);
        if overlay {
            body.shapes().for_each(|shape| outline(&shape));
        }
    }
    for shot in &space.shots {
        let (head, tail) = (shot.position, shot.position - shot.motion);
        draw_line(head.x, head.y, tail.x, tail.y, 2.0, SHOT);
    }
    let detail = space.bodies[0].detail;
    caption(&format!("Arrows: fly    Space: fire    O: overlay    D: ships' detail ({detail:?})"));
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

/// A collider's frame has the same index as its picture.
fn place_in_strip(frame: Frame<'_>) -> Rect {
    let size = frame.picture().size();
    Rect::new(frame.index() as f32 * size.x, 0.0, size.x, size.y)
}

fn picture(body: &Body, strip: &Texture2D) {
    let area =
        collider_core::Rect::from_center(body.position, body.frame.picture().size() * body.scale);
    let style = DrawTextureParams {
        source: Some(place_in_strip(body.frame)),
        dest_size: Some(area.size().to()),
        rotation: body.angle,
        ..Default::default()
    };
    draw_texture_ex(strip, area.min.x, area.min.y, WHITE, style);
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
