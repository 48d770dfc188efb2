//! The keyboard, and buttons on the screen for fingers or the mouse.

use board::view::{View, help_height};
use boardwalk::{Game, Input, Stage};
use collider_core::Vec2 as Point;
use macroquad::prelude::*;

#[derive(Clone, Copy)]
enum Button {
    Left,
    Right,
    Dash,
    Jump,
    Retry,
    New,
}

impl Button {
    const ALL: [Self; 6] =
        [Self::Left, Self::Right, Self::Dash, Self::Jump, Self::Retry, Self::New];

    /// After a win only the two at the top are left, where no late press for a jump can land.
    fn is_shown(self, stage: Stage) -> bool {
        stage == Stage::Play || (stage == Stage::Won && matches!(self, Self::Retry | Self::New))
    }

    fn keys(self) -> &'static [KeyCode] {
        match self {
            Self::Left => &[KeyCode::Left, KeyCode::A],
            Self::Right => &[KeyCode::Right, KeyCode::D],
            Self::Dash => &[KeyCode::LeftShift, KeyCode::RightShift, KeyCode::X],
            Self::Jump => &[KeyCode::Space, KeyCode::Up, KeyCode::W],
            Self::Retry => &[KeyCode::R],
            Self::New => &[KeyCode::N],
        }
    }

    fn label(self) -> &'static str {
        match self {
            Self::Left => "<",
            Self::Right => ">",
            Self::Dash => "dash",
            Self::Jump => "jump",
            Self::Retry => "retry",
            Self::New => "new",
        }
    }

    fn circle(self) -> Circle {
        let (right, bottom) = (screen_width(), screen_height());
        let radius = button_radius();
        let (near, far) = (1.3 * radius, 3.6 * radius);
        let top = help_height() + radius;
        match self {
            Self::Left => Circle::new(near, bottom - near, radius),
            Self::Right => Circle::new(far, bottom - near, radius),
            Self::Dash => Circle::new(right - far, bottom - near, radius),
            Self::Jump => Circle::new(right - near, bottom - near, radius),
            Self::Retry => Circle::new(right - 3.2 * radius, top, 0.8 * radius),
            Self::New => Circle::new(right - near, top, 0.8 * radius),
        }
    }

    fn is_under(self, points: &[Vec2]) -> bool {
        points.iter().any(|point| self.circle().contains(point))
    }
}

fn button_radius() -> f32 {
    (screen_width().min(screen_height()) / 10.0).min(44.0)
}

/// The room under the board. An upright screen can spare a row for the buttons, which would cover the floor.
pub fn footer() -> f32 {
    if screen_height() > screen_width() { 2.6 * button_radius() } else { 0.0 }
}

/// Gathers each frame's input, and keeps a press until a tick has used it.
pub struct Controls {
    input: Input,
    /// Where the screen is held.
    held: Vec<Vec2>,
    /// The fingers of the last frame.
    fingers: Vec<u64>,
    has_touch: bool,
}

impl Controls {
    pub fn new() -> Self {
        simulate_mouse_with_touch(false);
        Self { input: Input::default(), held: Vec::new(), fingers: Vec::new(), has_touch: false }
    }

    pub fn read(&mut self, game: &mut Game<'_>, view: &View) {
        let taps = self.read_pointers();
        let pressed = |button: Button| {
            button.keys().iter().any(|&key| is_key_pressed(key))
                || (button.is_shown(game.stage) && button.is_under(&taps))
        };
        let run = f32::from(self.is_held(Button::Right)) - f32::from(self.is_held(Button::Left));
        self.input = Input {
            run,
            jump: self.input.jump || pressed(Button::Jump),
            dash: self.input.dash || pressed(Button::Dash),
        };

        if pressed(Button::New) {
            game.reset();
        } else if pressed(Button::Retry) && Button::Retry.is_shown(game.stage) {
            game.retry();
        } else {
            taps.iter().for_each(|&tap| game.click(view.to_board(tap)));
        }
    }

    /// Notes what is held, and gives the places that were pressed since the last frame.
    fn read_pointers(&mut self) -> Vec<Vec2> {
        let (touches, mouse) = (touches(), Vec2::from(mouse_position()));
        self.has_touch |= !touches.is_empty();
        // A quick tap starts and ends between two frames, so its phase does not show that it is new.
        let new = touches.iter().filter(|touch| !self.fingers.contains(&touch.id));
        let click = is_mouse_button_pressed(MouseButton::Left).then_some(mouse);
        let taps = new.map(|touch| touch.position).chain(click).collect();

        let is_down =
            |touch: &&Touch| !matches!(touch.phase, TouchPhase::Ended | TouchPhase::Cancelled);
        let down = touches.iter().filter(is_down);
        self.fingers = down.clone().map(|touch| touch.id).collect();
        let drag = is_mouse_button_down(MouseButton::Left).then_some(mouse);
        self.held = down.map(|touch| touch.position).chain(drag).collect();
        taps
    }

    fn is_held(&self, button: Button) -> bool {
        button.keys().iter().any(|&key| is_key_down(key)) || button.is_under(&self.held)
    }

    pub fn take_input(&mut self) -> Input {
        let held = Input { run: self.input.run, ..Input::default() };
        std::mem::replace(&mut self.input, held)
    }

    /// Whether the player uses fingers.
    pub fn has_touch(&self) -> bool {
        self.has_touch
    }

    /// The point of the board that the mouse is over, unless the player uses fingers.
    pub fn hover(&self, view: &View) -> Option<Point> {
        (!self.has_touch).then(|| view.to_board(mouse_position()))
    }

    pub fn draw(&self, stage: Stage) {
        for button in Button::ALL.into_iter().filter(|button| button.is_shown(stage)) {
            let Circle { x, y, r } = button.circle();
            draw_poly(
                x,
                y,
                48,
                r,
                0.0,
                DARKGRAY.with_alpha(if self.is_held(button) { 0.9 } else { 0.55 }),
            );
            let middle = get_text_center(button.label(), None, 24, 1.0, 0.0);
            draw_text(button.label(), x - middle.x, y + 5.0, 24.0, WHITE);
        }
    }
}
