//! The tile map and its characters.

use collider_core::{Rect, Side};
use macroquad::prelude::*;
use rocks::meadow::{Character, MAP, Meadow, TILE, is_solid};

use super::{Art, caption, draw_frame};

const ZOOM: f32 = 2.0;
const SKY: Color = Color::from_hex(0x36507c);

pub fn meadow(meadow: &Meadow, art: &Art, overlay: bool) {
    clear_background(SKY);
    ground(art);
    for (character, strip) in [(&meadow.ball, &art.ball), (&meadow.sprout, &art.sprout)] {
        // Drawing where the mask snapped to keeps the picture and the test on the same pixels.
        let Some(area) = character.mask().bounds() else { continue };
        let style = DrawTextureParams { flip_x: character.faces_left, ..Default::default() };
        draw_frame(strip, character.frame(), zoomed(area), style);
        if overlay {
            tested_tiles(character);
            solid_pixels(character, area);
        }
    }
    caption(
        "Arrows: run and jump    O: overlay (yellow tiles are considered, red ones hit)    Tab: space",
    );
}

fn ground(art: &Art) {
    for row in 0..MAP.len() as i32 {
        for column in (0..MAP[0].len() as i32).filter(|&column| is_solid(column, row)) {
            let texture = if is_solid(column, row - 1) { &art.soil } else { &art.grass };
            let area = zoomed(tile([column, row]));
            let style =
                DrawTextureParams { dest_size: Some(area.size().to()), ..Default::default() };
            draw_texture_ex(texture, area.min.x, area.min.y, WHITE, style);
        }
    }
}

fn tested_tiles(character: &Character) {
    let tiles = character.tiles();
    for considered in tiles.considered() {
        shade(tile(considered), YELLOW.with_alpha(0.2));
        border(tile(considered), YELLOW.with_alpha(0.5));
    }
    for hit in [Side::Below, Side::Above, Side::Left, Side::Right]
        .into_iter()
        .flat_map(|side| tiles.hits_on(side))
    {
        shade(tile(hit), RED.with_alpha(0.6));
    }
}

fn solid_pixels(character: &Character, area: Rect) {
    let (mask, size) = (character.mask(), area.size());
    for (x, y) in (0..size.y as u16).flat_map(|y| (0..size.x as u16).map(move |x| (x, y))) {
        let pixel =
            Rect::from_corner([area.min.x + f32::from(x), area.min.y + f32::from(y)], [1.0, 1.0]);
        if mask.contains(pixel.center()) {
            shade(pixel, WHITE.with_alpha(0.35));
        }
    }
    border(area, WHITE);
}

fn tile(index: [i32; 2]) -> Rect {
    Rect::from_corner(index.map(|index| index as f32 * TILE), [TILE, TILE])
}

fn zoomed(area: Rect) -> Rect {
    Rect::new(area.min * ZOOM, area.max * ZOOM)
}

fn shade(area: Rect, color: Color) {
    let area = zoomed(area);
    draw_rectangle(area.min.x, area.min.y, area.size().x, area.size().y, color);
}

fn border(area: Rect, color: Color) {
    let area = zoomed(area);
    draw_rectangle_lines(area.min.x, area.min.y, area.size().x, area.size().y, 2.0, color);
}
