//! Shows a board as large as the window allows, under its help.

use collider_core::{Color as Ink, Rect as Bounds, Vec2 as Point};
use macroquad::prelude::*;

const WALL: Color = Color::from_hex(0x2b303b);
const PAPER: Color = Color::from_hex(0xf8f7f2);
/// The help's type, the distance between its lines, and the space around it, in pixels.
const HELP_SIZE: u16 = 22;
const HELP_LINE: f32 = 20.0;
const HELP_MARGIN: f32 = 8.0;
/// The width of the longest help on one line, with some to spare for wrapping.
const HELP_WIDTH: f32 = 1100.0;

/// The settings of a game's window.
#[must_use]
pub fn window(title: &str) -> Conf {
    Conf {
        window_title: title.to_owned(),
        window_width: 1280,
        window_height: 720 + (HELP_LINE + 2.0 * HELP_MARGIN) as i32,
        sample_count: 4,
        ..Conf::default()
    }
}

/// The room for the help. It depends on the window alone, so that the board stays put when the help changes.
#[must_use]
pub fn help_height() -> f32 {
    (HELP_WIDTH / screen_width()).ceil() * HELP_LINE + 2.0 * HELP_MARGIN
}

/// Where the board lies in the window for one frame.
pub struct View {
    board: Bounds,
    camera: Camera2D,
}

impl View {
    /// Fits `board` into the window as it is now.
    #[must_use]
    pub fn new(board: Bounds) -> Self {
        Self::above(board, 0.0)
    }

    /// Fits `board` into the window, less so many pixels at the bottom.
    #[must_use]
    pub fn above(board: Bounds, footer: f32) -> Self {
        let window = vec2(screen_width(), screen_height());
        let room = (window - vec2(0.0, help_height() + footer)).max(Vec2::ONE);
        let zoom = (room / board.size().to::<Vec2>()).min_element();
        let target = board.center().to::<Vec2>() - vec2(0.0, (help_height() - footer) / 2.0 / zoom);
        Self {
            board,
            camera: Camera2D { target, zoom: 2.0 * zoom / window, ..Camera2D::default() },
        }
    }

    /// The point of the board that is under a point of the window.
    #[must_use]
    pub fn to_board(&self, on_screen: impl Into<Vec2>) -> Point {
        self.camera.screen_to_world(on_screen.into()).to_array().into()
    }

    /// Draws the bare board, then `scene` in the board's coordinates, then `help` above it.
    pub fn draw(&self, help: &str, scene: impl FnOnce()) {
        clear_background(WALL);
        set_camera(&self.camera);
        fill_rect(self.board, PAPER);
        scene();
        set_default_camera();
        draw_rectangle(0.0, 0.0, screen_width(), help_height(), WALL);
        let lines = wrap_text(help, None, HELP_SIZE, 1.0, screen_width() - 2.0 * HELP_MARGIN);
        let (size, baseline) = (f32::from(HELP_SIZE), HELP_MARGIN + 0.75 * HELP_LINE);
        draw_multiline_text(lines, HELP_MARGIN, baseline, size, Some(HELP_LINE / size), PAPER);
    }
}

/// The colour in which a kind of ink is drawn.
#[must_use]
pub fn color_of(ink: Ink) -> Color {
    Color::from_hex(match ink {
        Ink::Red => 0xd63031,
        Ink::Green => 0x20a05a,
        Ink::Blue => 0x285ad2,
        _ => 0x222226,
    })
}

/// Fills a box.
pub fn fill_rect(rect: Bounds, color: Color) {
    draw_rectangle(rect.min.x, rect.min.y, rect.size().x, rect.size().y, color);
}

/// Fills a convex polygon.
pub fn fill_part(part: &[Point], color: Color) {
    for edge in part.windows(2).skip(1) {
        draw_triangle(part[0].to(), edge[0].to(), edge[1].to(), color);
    }
}

/// Draws a pale line round a polygon, so that it stands out from its neighbours.
pub fn edge_part(part: &[Point]) {
    for (from, to) in part.iter().zip(part.iter().cycle().skip(1)) {
        draw_line(from.x, from.y, to.x, to.y, 1.0, PAPER.with_alpha(0.7));
    }
}

/// Turns the uneven time between frames into whole ticks of the rules.
#[derive(Default)]
pub struct Clock {
    owed: f32,
}

impl Clock {
    /// How many ticks of this many seconds are due in this frame. A long stall is not made up for.
    pub fn ticks(&mut self, tick: f32) -> u32 {
        self.owed += get_frame_time().min(0.1);
        let due = (self.owed / tick).floor();
        self.owed -= due * tick;
        due as u32
    }
}
