//! The window: reads the keys, ticks the rules and draws. The keys are listed on screen.

mod draw;

use macroquad::prelude::*;
use orchard::{Game, TICK};

/// After a stall, the game catches up by no more than this many seconds.
const LONGEST_FRAME: f32 = 0.1;

fn window() -> Conf {
    let [window_width, window_height] = (draw::farm_size() * draw::ZOOM).as_ivec2().to_array();
    let window_title = "orchard".into();
    Conf { window_title, window_width, window_height, window_resizable: false, ..Conf::default() }
}

#[macroquad::main(window)]
async fn main() {
    let art = draw::Art::load();
    let (mut game, mut overlay, mut owed) = (Game::default(), false, 0.0);
    let axis = |less, more| f32::from(is_key_down(more)) - f32::from(is_key_down(less));
    while !is_key_pressed(KeyCode::Escape) {
        overlay ^= is_key_pressed(KeyCode::O);
        if is_key_pressed(KeyCode::R) {
            game = Game::default();
        }
        owed += get_frame_time().min(LONGEST_FRAME);
        while owed >= TICK {
            owed -= TICK;
            game.tick(
                [axis(KeyCode::Left, KeyCode::Right), axis(KeyCode::Up, KeyCode::Down)].into(),
            );
        }
        art.draw(&game, overlay);
        next_frame().await;
    }
}
