//! The window: reads the keys, steps the rules and draws. The keys are listed on screen.

mod draw;

use collider_core::Detail;
use macroquad::prelude::*;
use rocks::space::Space;
use rocks::{FIELD, Input, STEP};

const DETAILS: [Detail; 4] = [Detail::Parts, Detail::Hull, Detail::Shrunk(0.7), Detail::Bounds];

/// After a stall, the game catches up by no more than this many seconds.
const LONGEST_FRAME: f32 = 0.1;

fn window() -> Conf {
    Conf {
        window_title: "rocks".into(),
        window_width: FIELD.x as i32,
        window_height: FIELD.y as i32,
        window_resizable: false,
        ..Conf::default()
    }
}

fn input() -> Input {
    Input {
        sideways: f32::from(is_key_down(KeyCode::Right)) - f32::from(is_key_down(KeyCode::Left)),
        up: is_key_down(KeyCode::Up),
        fire: is_key_down(KeyCode::Space),
    }
}

#[macroquad::main(window)]
async fn main() {
    let (mut space, mut overlay, mut detail, mut owed) = (Space::default(), false, 0, 0.0);
    let mut art = draw::Art::load(&space);
    while !is_key_pressed(KeyCode::Escape) {
        overlay ^= is_key_pressed(KeyCode::O);
        detail += usize::from(is_key_pressed(KeyCode::D));
        space.bodies.iter_mut().for_each(|body| body.detail = DETAILS[detail % DETAILS.len()]);

        owed += get_frame_time().min(LONGEST_FRAME);
        while owed >= STEP {
            owed -= STEP;
            space.step(input());
        }
        art.follow(&mut space);
        draw::space(&space, &art, overlay);
        next_frame().await;
    }
}
