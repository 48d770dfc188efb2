//! A sandbox whose bodies are the shapes of a drawing: `cargo run --release -p boardbox [photo.jpg]`.

use board::view::{self, Clock, View, color_of, edge_part, fill_part};
use boardbox::{Sandbox, TICK, TOYS};
use collider_core::Frame;
use macroquad::prelude::*;

const HELP: &str =
    "Drag a shape, or right-click to shatter it.  Space pauses, R starts again, Tab shows parts";

fn main() {
    let picture = board::picture::from_arguments();
    macroquad::Window::from_config(view::window("boardbox"), async move {
        play(picture.as_ref().map_or(TOYS, |picture| picture.as_sprite()).frame(0)).await;
    });
}

async fn play(frame: Frame<'_>) {
    let (mut sandbox, mut clock, mut paused) = (Sandbox::new(frame), Clock::default(), false);
    loop {
        let view = View::new(frame.picture());
        paused ^= is_key_pressed(KeyCode::Space);
        if is_key_pressed(KeyCode::R) {
            sandbox = Sandbox::new(frame);
        }
        use_mouse(&mut sandbox, &view);
        if !paused {
            (0..clock.ticks(TICK)).for_each(|_| sandbox.tick());
        }
        view.draw(HELP, || draw(&sandbox));
        next_frame().await;
    }
}

fn use_mouse(sandbox: &mut Sandbox, view: &View) {
    let pointer = view.to_board(mouse_position());
    if is_mouse_button_pressed(MouseButton::Right) {
        sandbox.shatter(pointer);
    }
    if is_mouse_button_pressed(MouseButton::Left) {
        sandbox.grab(pointer);
    }
    if is_mouse_button_down(MouseButton::Left) {
        sandbox.drag(pointer);
    } else {
        sandbox.release();
    }
}

fn draw(sandbox: &Sandbox) {
    for piece in sandbox.pieces() {
        for part in sandbox.parts(piece) {
            fill_part(&part, color_of(piece.color));
            if piece.is_shard || is_key_down(KeyCode::Tab) {
                edge_part(&part);
            }
        }
    }
}
