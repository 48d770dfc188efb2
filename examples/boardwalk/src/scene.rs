//! Draws a game, in the board's coordinates.

use std::f32::consts::TAU;

use board::view::{color_of, edge_part, fill_part, fill_rect};
use boardwalk::{Burst, Dash, Game, Player, Stage};
use collider_core::{Color as Ink, Frame, Rect as Bounds, Vec2 as Point};
use macroquad::prelude::*;

const HERO: Color = Color::from_hex(0xf39c12);
const FLAG: Color = Color::from_hex(0x8e44ad);

/// Draws everything, with a ghost of the next marker at `hover`.
pub fn draw(game: &Game<'_>, hover: Option<Point>) {
    draw_ink(game.level.frame());
    let ghost = hover.and_then(|point| game.spot_near(point));
    match (game.stage, ghost) {
        (Stage::PlaceStart, Some(spot)) => fill_rect(box_at(spot), HERO.with_alpha(0.4)),
        (Stage::PlaceGoal, Some(spot)) => draw_flag(spot, FLAG.with_alpha(0.4)),
        (Stage::Play | Stage::Won, _) => draw_flag(game.goal, FLAG),
        _ => {}
    }
    if game.stage != Stage::PlaceStart {
        fill_rect(box_at(game.start), HERO.with_alpha(0.2));
        game.burst.map_or_else(|| draw_player(&game.player), draw_burst);
    }
}

fn draw_ink(frame: Frame<'_>) {
    for region in frame.regions().into_iter().flatten() {
        region.parts().for_each(|part| fill_part(part, color_of(region.color())));
        if is_key_down(KeyCode::Tab) {
            region.parts().for_each(edge_part);
        }
    }
}

fn box_at(center: Point) -> Bounds {
    Bounds::from_center(center, Player::SIZE)
}

fn draw_player(player: &Player) {
    if let Some(dash) = player.dash {
        let trail = if matches!(dash, Dash::Locked(_)) { color_of(Ink::Green) } else { HERO };
        for behind in [1.0, 2.0, 3.0] {
            let earlier = player.position - player.velocity * 0.018 * behind;
            fill_rect(box_at(earlier), trail.with_alpha(0.45 / behind));
        }
    }
    fill_rect(box_at(player.position), HERO);
    let side = if player.faces_left { -1.0 } else { 1.0 };
    for across in [-1.0, 5.0] {
        let eye = player.position + Point::new(across * side, -5.0);
        fill_rect(Bounds::from_center(eye, [3.0, 6.0]), color_of(Ink::Black));
    }
}

fn draw_burst(Burst { center, progress }: Burst) {
    let left = 1.0 - progress;
    for spark in 0..14_u8 {
        let (reach, color) = if spark % 2 == 0 { (48.0, HERO) } else { (30.0, color_of(Ink::Red)) };
        let out = Vec2::from_angle(f32::from(spark) * TAU / 14.0) * reach * (1.0 - left * left);
        draw_circle(center.x + out.x, center.y + out.y, 6.0 * left, color);
    }
}

fn draw_flag(center: Point, color: Color) {
    let at = |x, y| center.to::<Vec2>() + vec2(x, y);
    fill_rect(Bounds::from_corner(at(-8.0, -22.0), [3.0, 34.0]), color);
    draw_triangle(at(-5.0, -22.0), at(17.0, -13.0), at(-5.0, -4.0), color);
}
