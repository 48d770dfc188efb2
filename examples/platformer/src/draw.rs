//! Draws the game from what was baked: the level knows its tiles, and a frame knows where its picture lies.

use ah_asefile::AsepriteFile;
use collider_core::{Pose, Ring, Tile};
use macroquad::prelude::*;
use platformer::{Game, HILLS, Lift};

pub const ZOOM: f32 = 2.0;
const CELL: f32 = 16.0;
const SKY: Color = Color::from_hex(0x36507c);

pub struct Art {
    tiles: Texture2D,
    hero: Vec<Texture2D>,
}

impl Art {
    pub fn load() -> Self {
        let tiles = Texture2D::from_file_with_format(include_bytes!("../assets/tiles.png"), None);
        let file = AsepriteFile::read(&include_bytes!("../assets/hero.aseprite")[..])
            .expect("it was baked");
        let texture = |index| {
            let image = file.frame(index).image();
            Texture2D::from_rgba8(image.width() as u16, image.height() as u16, &image)
        };
        let hero: Vec<_> = (0..file.num_frames()).map(texture).collect();
        hero.iter().chain([&tiles]).for_each(|texture| texture.set_filter(FilterMode::Nearest));
        Self { tiles, hero }
    }

    pub fn draw(&self, game: &Game, overlay: bool) {
        let size = HILLS.bounds().size();
        clear_background(SKY);
        set_camera(&Camera2D::from_display_rect(Rect::new(0.0, size.y, size.x, -size.y)));
        for row in 0..(size.y / CELL) as u16 {
            for column in 0..(size.x / CELL) as u16 {
                let corner = vec2(column.into(), row.into()) * CELL;
                self.map_tile(HILLS.tile_at("Tiles", corner + CELL / 2.0), corner);
            }
        }
        for object in game.crates.iter().copied().chain(HILLS.object("flag")) {
            // A tile object stands on its position.
            self.map_tile(object.tile(), object.position().to::<Vec2>() - vec2(0.0, CELL));
        }
        self.tile(Lift::FRAME.index(), game.lift.position().to(), false);

        let (knight, frame) = (game.knight, game.knight.frame());
        let corner = knight.position + frame.picture().min;
        let style = DrawTextureParams { flip_x: knight.faces_left, ..Default::default() };
        draw_texture_ex(&self.hero[frame.index()], corner.x, corner.y, WHITE, style);
        if overlay {
            shapes(game);
        }

        set_default_camera();
        let help = "Arrows: run, jump and drop    Space: sword    O: shapes";
        let text = if game.won { "You reached the flag!" } else { help };
        draw_text(text, 44.0, screen_height() - 28.0, 24.0, WHITE);
    }

    fn map_tile(&self, tile: Option<Tile<'_>>, corner: Vec2) {
        if let Some(tile) = tile {
            self.tile(tile.id() as usize, corner, tile.is_flipped_x());
        }
    }

    fn tile(&self, index: usize, corner: Vec2, flip_x: bool) {
        let columns = (self.tiles.width() / CELL) as usize;
        let (column, row) = ((index % columns) as f32, (index / columns) as f32);
        let source = Some(Rect::new(column * CELL, row * CELL, CELL, CELL));
        draw_texture_ex(
            &self.tiles,
            corner.x,
            corner.y,
            WHITE,
            DrawTextureParams { source, flip_x, ..Default::default() },
        );
    }
}

fn shapes(game: &Game) {
    let terrains = HILLS.terrains().map(|terrain| terrain.at(Pose::IDENTITY));
    let actors = [game.knight.body(), game.knight.sword(), Lift::FRAME.at(game.lift.position())];
    for (a, b) in terrains.chain(actors).flat_map(|shape| shape.polygons()).flat_map(Ring::edges) {
        draw_line(a.x, a.y, b.x, b.y, 1.0, MAGENTA);
    }
}
