//! The window: reads the keys, ticks the rules and draws. The keys are listed on screen.

mod draw;

use macroquad::prelude::*;
use platformer::{Game, HILLS, Input, TICK};

/// After a stall, the game catches up by no more than this many seconds.
const LONGEST_FRAME: f32 = 0.1;

fn window() -> Conf {
    let size = HILLS.bounds().size() * draw::ZOOM;
    let (window_width, window_height) = (size.x as i32, size.y as i32);
    Conf {
        window_title: "platformer".into(),
        window_width,
        window_height,
        window_resizable: false,
        ..Conf::default()
    }
}

#[macroquad::main(window)]
async fn main() {
    let art = draw::Art::load();
    let (mut game, mut overlay, mut owed) = (Game::default(), false, 0.0);
    while !is_key_pressed(KeyCode::Escape) {
        overlay ^= is_key_pressed(KeyCode::O);
        let input = Input {
            run: f32::from(is_key_down(KeyCode::Right)) - f32::from(is_key_down(KeyCode::Left)),
            jump: is_key_down(KeyCode::Up),
            drop: is_key_down(KeyCode::Down),
            attack: is_key_down(KeyCode::Space),
        };
        owed += get_frame_time().min(LONGEST_FRAME) * 1000.0;
        while owed >= TICK as f32 {
            owed -= TICK as f32;
            game.tick(input);
        }
        art.draw(&game, overlay);
        next_frame().await;
    }
}
