//! Draws the game from what was baked. Whatever stands is drawn from the back to the front.

use collider_core::{Level, Ring, Tile};
use macroquad::prelude::*;
use orchard::{FARM, Game, PEOPLE, base_at};

pub const ZOOM: f32 = 2.0;
const CELL: f32 = 16.0;

pub fn farm_size() -> Vec2 {
    FARM.iter().map(|level| (level.corner() + level.bounds().max).to()).fold(Vec2::ZERO, Vec2::max)
}

pub struct Art {
    tiles: Texture2D,
    tree: Texture2D,
    people: Texture2D,
}

/// A piece of a texture, and where its bottom left corner goes.
struct Picture<'a> {
    texture: &'a Texture2D,
    source: Rect,
    foot: Vec2,
}

impl Picture<'_> {
    fn draw(&self) {
        let style = DrawTextureParams { source: Some(self.source), ..Default::default() };
        let corner = (self.foot - vec2(0.0, self.source.h)).round();
        draw_texture_ex(self.texture, corner.x, corner.y, WHITE, style);
    }
}

impl Art {
    pub fn load() -> Self {
        let load = |png: &[u8]| {
            let texture = Texture2D::from_file_with_format(png, None);
            texture.set_filter(FilterMode::Nearest);
            texture
        };
        Self {
            tiles: load(include_bytes!("../assets/tiles.png")),
            tree: load(include_bytes!("../assets/tree.png")),
            people: load(include_bytes!("../assets/people.png")),
        }
    }

    pub fn draw(&self, game: &Game, overlay: bool) {
        let size = farm_size();
        set_camera(&Camera2D::from_display_rect(Rect::new(0.0, size.y, size.x, -size.y)));
        let mut standing = vec![self.person(0, game.hero), self.person(1, game.guard.position)];
        for level in FARM {
            self.draw_tiles(level);
            for object in level.objects().filter(|&object| !game.is_open(object)) {
                let Some(tile) = object.tile() else { continue };
                let foot = level.corner() + object.position();
                match object.name() {
                    "plate" => self.tile(tile, foot.to()).draw(),
                    "crate" => standing.push(self.tile(tile, (foot + game.crate_moved).to())),
                    _ => standing.push(self.tile(tile, foot.to())),
                }
            }
        }
        standing.sort_by(|a, b| a.foot.y.total_cmp(&b.foot.y));
        standing.iter().for_each(Picture::draw);
        if overlay {
            shapes(game);
        }

        set_default_camera();
        let help = "Open the gate, and get the apples.    Arrows: walk    R: again    O: shapes";
        draw_text(if game.won { "The apples are yours!" } else { help }, 40.0, 22.0, 24.0, WHITE);
    }

    fn draw_tiles(&self, level: Level<'_>) {
        let cells = level.bounds().size() / CELL;
        for (row, column) in
            (0..cells.y as i32).flat_map(|y| (0..cells.x as i32).map(move |x| (y, x)))
        {
            let middle = level.cell_center([column, row]);
            let foot = (level.corner() + middle).to::<Vec2>() + vec2(-CELL, CELL) / 2.0;
            let tiles =
                ["Grass", "Walls"].into_iter().filter_map(|layer| level.tile_at(layer, middle));
            tiles.for_each(|tile| self.tile(tile, foot).draw());
        }
    }

    fn tile(&self, tile: Tile<'_>, foot: Vec2) -> Picture<'_> {
        if tile.tileset() == "tree" {
            let source = Rect::new(0.0, 0.0, self.tree.width(), self.tree.height());
            return Picture { texture: &self.tree, source, foot };
        }
        let columns = (self.tiles.width() / CELL) as u32;
        let (column, row) = ((tile.id() % columns) as f32, (tile.id() / columns) as f32);
        Picture {
            texture: &self.tiles,
            source: Rect::new(column * CELL, row * CELL, CELL, CELL),
            foot,
        }
    }

    fn person(&self, index: usize, feet: collider_core::Vec2) -> Picture<'_> {
        let picture = PEOPLE.frame(index).picture();
        let size = picture.size();
        let source = Rect::new(index as f32 * size.x, 0.0, size.x, size.y);
        Picture {
            texture: &self.people,
            source,
            foot: feet.to::<Vec2>() + vec2(picture.min.x, picture.max.y),
        }
    }
}

fn shapes(game: &Game) {
    let terrains =
        FARM.iter().flat_map(|level| level.solids().map(move |terrain| terrain.at(level.corner())));
    let bodies = [base_at(game.hero), base_at(game.guard.position), game.crate_body()];
    for (a, b) in terrains.chain(bodies).flat_map(|shape| shape.polygons()).flat_map(Ring::edges) {
        draw_line(a.x, a.y, b.x, b.y, 1.0, MAGENTA);
    }
    let way = &game.guard.way;
    for (a, b) in [game.guard.position].iter().chain(way).zip(way) {
        draw_line(a.x, a.y, b.x, b.y, 1.0, YELLOW);
    }
}
