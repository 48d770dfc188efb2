//! A platformer whose level is a drawing: `cargo run --release -p boardwalk [photo.jpg]`.

mod controls;
mod scene;

use board::picture;
use board::view::{self, Clock, View};
use boardwalk::{CANYON, Dash, Event, Game, Level, Stage, TICK};
use collider_core::Frame;
use collider_core::generate::SpriteBuf;
use controls::Controls;
use macroquad::prelude::*;

/// How long a refusal takes the place of the help and the clock.
const REFUSAL_SECONDS: f64 = 5.0;

fn main() {
    let mut drawing = picture::from_arguments();
    macroquad::Window::from_config(view::window("boardwalk"), async move {
        let mut controls = Controls::new();
        loop {
            let frame = drawing.as_ref().map_or(CANYON, SpriteBuf::as_sprite).frame(0);
            drawing = Some(play(frame, &mut controls).await);
        }
    });
}

/// Plays one drawing until another is dropped on the window, and gives that.
async fn play(frame: Frame<'_>, controls: &mut Controls) -> SpriteBuf {
    let (mut game, mut clock) = (Game::new(Level::new(frame)), Clock::default());
    let (mut logged, mut refusal) = (None, None);
    loop {
        let view = View::above(frame.picture(), controls::footer());
        if let Some(photo) = get_dropped_files().pop().and_then(|file| file.bytes) {
            view.draw("Finding the ink...", || {});
            next_frame().await;
            match picture::read(&photo) {
                Ok(drawing) => return drawing,
                Err(why) => {
                    refusal = Some((format!("That picture will not do: {why}."), get_time()))
                }
            }
            info!("Refused");
        }
        controls.read(&mut game, &view);
        for _ in 0..clock.ticks(TICK) {
            if game.tick(controls.take_input()) == Some(Event::Died) {
                info!("Died");
            }
        }
        if logged.replace(game.stage) != Some(game.stage) {
            info!("{:?}", game.stage);
            refusal = None;
        }
        refusal = refusal.filter(|(_, since)| get_time() - since < REFUSAL_SECONDS);
        let help =
            refusal.clone().map_or_else(|| help(&game, controls.has_touch()), |(why, _)| why);
        view.draw(&help, || scene::draw(&game, controls.hover(&view)));
        controls.draw(game.stage);
        next_frame().await;
    }
}

fn help(game: &Game<'_>, has_touch: bool) -> String {
    let Game { seconds, deaths, .. } = game;
    let score = format!("{seconds:5.1} s  Deaths: {deaths}");
    let keys = |text: &'static str| if has_touch { "" } else { text };
    match game.stage {
        Stage::PlaceStart => {
            "Click or tap to place the start.  Black is ground, red kills, green dashes, blue launches."
                .to_owned()
        }
        Stage::PlaceGoal => "Now place the goal, away from the start.".to_owned(),
        Stage::Play if matches!(game.player.dash, Some(Dash::Locked(_))) => {
            score + "    Jump to end the dash"
        }
        Stage::Play => {
            score
                + keys("    Arrows run, Space jumps, Shift dashes, R retries, N places anew, Tab shows parts")
        }
        Stage::Won => {
            format!("Made it in {seconds:.1} s!  Deaths: {deaths}") + keys("    R retries, N places anew")
        }
    }
}
