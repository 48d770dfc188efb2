//! A platformer whose level is a drawing: `cargo run --release -p boardwalk [photo.jpg]`.

mod controls;
mod scene;

use board::view::{self, Clock, View};
use boardwalk::{CANYON, Event, Game, Level, Stage, TICK};
use collider_core::Frame;
use controls::Controls;
use macroquad::prelude::*;

fn main() {
    let picture = board::picture::from_arguments();
    macroquad::Window::from_config(view::window("boardwalk"), async move {
        play(picture.as_ref().map_or(CANYON, |picture| picture.as_sprite()).frame(0)).await;
    });
}

async fn play(frame: Frame<'_>) {
    let mut game = Game::new(Level::new(frame));
    let (mut controls, mut clock) = (Controls::new(), Clock::default());
    let mut logged = None;
    loop {
        let view = View::new(frame.picture());
        controls.read(&mut game, &view);
        for _ in 0..clock.ticks(TICK) {
            if game.tick(controls.take_input()) == Some(Event::Died) {
                info!("Died");
            }
        }
        if logged.replace(game.stage) != Some(game.stage) {
            info!("{:?}", game.stage);
        }
        view.draw(&help(&game), || scene::draw(&game, controls.hover(&view)));
        controls.draw(game.stage);
        next_frame().await;
    }
}

fn help(game: &Game<'_>) -> String {
    let Game { seconds, deaths, .. } = game;
    match game.stage {
        Stage::PlaceStart => {
            "Click or tap to place the start.  Black is ground, red kills, green dashes, blue launches."
                .to_owned()
        }
        Stage::PlaceGoal => "Now place the goal.".to_owned(),
        Stage::Play => format!(
            "{seconds:5.1} s  Deaths: {deaths}    Arrows run, Space jumps, Shift dashes, R retries, \
             N places anew, Tab shows parts"
        ),
        Stage::Won => {
            format!("Made it in {seconds:.1} s!  Deaths: {deaths}    Click to place anew, or R to retry.")
        }
    }
}
