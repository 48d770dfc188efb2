//! Draws the scenes, and their colliders over them.

mod meadow;
mod space;

use collider_core::Frame;
use macroquad::prelude::*;

pub use meadow::meadow;
pub use space::space;

pub struct Art {
    ship: Texture2D,
    rock: Texture2D,
    sprout: Texture2D,
    ball: Texture2D,
    grass: Texture2D,
    soil: Texture2D,
}

impl Art {
    pub fn load() -> Self {
        let texture = |png: &[u8], filter| {
            let texture = Texture2D::from_file_with_format(png, None);
            texture.set_filter(filter);
            texture
        };
        Self {
            ship: texture(
                include_bytes!("../../../../assets/sprites/ship.png"),
                FilterMode::Linear,
            ),
            rock: texture(
                include_bytes!("../../../../assets/sprites/rock.png"),
                FilterMode::Linear,
            ),
            sprout: texture(
                include_bytes!("../../../../assets/sprites/sprout.png"),
                FilterMode::Nearest,
            ),
            ball: texture(
                include_bytes!("../../../../assets/sprites/ball.png"),
                FilterMode::Nearest,
            ),
            grass: texture(
                include_bytes!("../../../../assets/tiles/grass.png"),
                FilterMode::Nearest,
            ),
            soil: texture(include_bytes!("../../../../assets/tiles/soil.png"), FilterMode::Nearest),
        }
    }
}

/// Draws one frame of a strip into `area`. A collider's frame has the same index as its picture.
fn draw_frame(
    strip: &Texture2D,
    frame: Frame<'_>,
    area: collider_core::Rect,
    style: DrawTextureParams,
) {
    let side = strip.height();
    let source = Some(Rect::new(frame.index() as f32 * side, 0.0, side, side));
    let style = DrawTextureParams { source, dest_size: Some(area.size().to()), ..style };
    draw_texture_ex(strip, area.min.x, area.min.y, WHITE, style);
}

fn caption(text: &str) {
    draw_rectangle(0.0, screen_height() - 28.0, screen_width(), 28.0, BLACK.with_alpha(0.6));
    draw_text(text, 12.0, screen_height() - 9.0, 16.0, WHITE);
}
