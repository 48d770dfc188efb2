//! A drawing of known strokes, photographed in bad light.

use crate::Color::{self, Black, Blue, Green, Red};
use crate::generate::Image;
use crate::generate::colour::palette::Palette;
use crate::generate::colour::regions::regions;

const WIDTH: usize = 200;
const HEIGHT: usize = 150;
const BOARD: Rgb = [185.0, 184.0, 182.0];

type Rgb = [f32; 3];
/// A pen, and how far a point is outside what it drew.
type Stroke = (Color, fn(f32, f32) -> f32);
/// Changes the colour at a point.
type Light = fn(Rgb, f32, f32) -> Rgb;

fn ring(x: f32, y: f32, radius: f32) -> f32 {
    (x.hypot(y) - radius).abs() - 2.0
}

fn block(x: f32, y: f32, half_width: f32, half_height: f32) -> f32 {
    (x.abs() - half_width).max(y.abs() - half_height)
}

const RINGS: [Stroke; 4] = [
    (Black, |x, y| block(x - 50.0, y - 38.0, 32.0, 28.0).abs() - 2.0),
    (Red, |x, y| ring(x - 150.0, y - 42.0, 28.0)),
    (Blue, |x, y| ring(x - 50.0, y - 110.0, 28.0)),
    (Green, |x, y| ring(x - 145.0, y - 112.0, 24.0)),
];

const EVEN: Light = |rgb, _, _| rgb;
const FALLOFF: Light = |rgb, x, _| rgb.map(|c| c * (1.0 - 0.5 * x / WIDTH as f32));
const SHADOW: Light =
    |rgb, x, y| rgb.map(|c| c * (0.75 + 0.25 * ((x + 0.4 * y - 95.0) / 10.0).tanh()));
const WARM: Light = |[r, g, b], _, _| [r * 1.2, g, b * 0.8];
const COOL: Light = |[r, g, b], _, _| [r * 0.8, g, b * 1.2];
const GLARE: Light = |rgb, x, y| {
    let veil = 0.6 * (-((x - 125.0).hypot(y - 100.0) / 30.0).powi(2)).exp();
    rgb.map(|c| c + (255.0 - c) * veil)
};

/// The share of the light that a marker lets through.
fn marker(color: Color) -> Rgb {
    match color {
        Black => [0.18, 0.17, 0.16],
        Red => [0.8, 0.3, 0.32],
        Green => [0.42, 0.74, 0.72],
        Blue => [0.22, 0.34, 0.68],
    }
}

/// Draws with blurred edges, later strokes on top, and adds the lights and a little noise.
fn photograph(paper: Rgb, strokes: &[Stroke], lights: &[Light]) -> Vec<u8> {
    let mut noise = 1_u32;
    let pixel = |index: usize| {
        let (x, y) = ((index % WIDTH) as f32 + 0.5, (index / WIDTH) as f32 + 0.5);
        let mut rgb = paper;
        for (color, distance) in strokes {
            let cover = (0.5 - distance(x, y) / 2.0).clamp(0.0, 1.0);
            if cover > 0.0 {
                rgb = [0, 1, 2].map(|c| rgb[c] + (paper[c] * marker(*color)[c] - rgb[c]) * cover);
            }
        }
        let [r, g, b] = lights.iter().fold(rgb, |rgb, light| light(rgb, x, y)).map(|c| {
            noise = noise.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
            (c + (noise >> 30) as f32 - 1.0) as u8
        });
        [r, g, b, 255]
    };
    (0..WIDTH * HEIGHT).flat_map(pixel).collect()
}

fn palette(rgba: &[u8], photo: bool) -> Palette {
    Palette::new(Image::new(rgba, WIDTH, HEIGHT).unwrap(), photo)
}

fn colors(palette: &Palette) -> Vec<Color> {
    regions(palette, 20).map(|patch| patch.color).collect()
}

/// Each stroke, in the order given, is one region, and no pixel clear of an edge is wrong.
#[track_caller]
fn assert_shows(rgba: &[u8], strokes: &[Stroke]) {
    let palette = palette(rgba, true);
    assert_eq!(colors(&palette), strokes.iter().map(|stroke| stroke.0).collect::<Vec<_>>());
    for (x, y) in (0..WIDTH * HEIGHT).map(|index| (index % WIDTH, index / WIDTH)) {
        let distance = |stroke: &Stroke| stroke.1(x as f32 + 0.5, y as f32 + 0.5);
        match strokes.iter().rfind(|stroke| distance(stroke) < 1.0) {
            Some(stroke) if distance(stroke) > -1.0 => {}
            top => assert_eq!(palette.get(x, y), top.map(|stroke| stroke.0), "at ({x}, {y})"),
        }
    }
}

#[test]
fn four_rings_survive_each_kind_of_bad_light() {
    for light in [EVEN, FALLOFF, SHADOW, WARM, COOL, GLARE] {
        assert_shows(&photograph(BOARD, &RINGS, &[light]), &RINGS);
    }
}

#[test]
fn four_rings_survive_them_all_at_once() {
    for cast in [WARM, COOL] {
        assert_shows(&photograph(BOARD, &RINGS, &[FALLOFF, SHADOW, GLARE, cast]), &RINGS);
    }
}

#[test]
fn the_plain_rule_takes_shadow_and_cast_for_ink() {
    let dark_paper = |light| palette(&photograph(BOARD, &RINGS, &[light]), false).get(2, 2);
    assert_eq!(
        [EVEN, SHADOW, WARM, COOL].map(dark_paper),
        [None, Some(Black), Some(Red), Some(Blue)]
    );
}

#[test]
fn large_fills_are_ink_even_where_they_run_off_the_picture() {
    let fills: [Stroke; 3] = [
        (Green, |x, y| (x - 150.0).hypot(y - 36.0) - 30.0),
        (Blue, |x, y| block(x - 30.0, y - 40.0, 40.0, 25.0)),
        (Black, |_, y| 75.0 - y),
    ];
    for lights in [&[EVEN][..], &[FALLOFF, SHADOW, WARM]] {
        assert_shows(&photograph(BOARD, &fills, lights), &fills);
    }
}

#[test]
fn paper_inside_a_thick_wall_is_paper() {
    let wall: [Stroke; 1] = [(Black, |x, y| block(x - 100.0, y - 75.0, 55.0, 45.0).abs() - 14.0)];
    assert_shows(&photograph(BOARD, &wall, &[SHADOW, COOL]), &wall);
}

#[test]
fn pens_that_touch_keep_their_colours() {
    let level: [Stroke; 4] = [
        (Red, |x, y| block(x - 40.0, y - 80.0, 15.0, 20.0)),
        (Blue, |x, y| block(x - 100.0, y - 90.0, 20.0, 10.0)),
        (Green, |x, y| block(x - 140.0, y - 92.0, 22.0, 8.0)),
        (Black, |x, y| block(x - 100.0, y - 102.0, 90.0, 4.0)),
    ];
    assert_shows(&photograph(BOARD, &level, &[FALLOFF, WARM]), &level);
}

#[test]
fn a_coloured_fringe_stays_with_its_stroke() {
    let fringed: [Stroke; 2] = [
        (Blue, |x, y| ring(x - 100.8, y - 75.0, 40.0)),
        (Black, |x, y| ring(x - 100.0, y - 75.0, 40.0)),
    ];
    assert_eq!(colors(&palette(&photograph(BOARD, &fringed, &[]), true)), [Black]);
}

#[test]
fn the_lines_of_yellow_graph_paper_are_not_ink() {
    let ruling: Light = |[r, g, b], x, y| {
        if x % 14.0 < 1.0 || y % 14.0 < 1.0 { [r * 0.84, g * 0.9, b * 0.97] } else { [r, g, b] }
    };
    assert_shows(&photograph([232.0, 230.0, 180.0], &RINGS, &[ruling, FALLOFF]), &RINGS);
}

#[test]
fn an_empty_board_has_no_ink() {
    assert_shows(&photograph(BOARD, &[], &[FALLOFF, SHADOW, GLARE, WARM]), &[]);
}

#[test]
fn clear_pixels_are_paper_whatever_colour_they_hide() {
    let mut rgba = photograph([255.0; 3], &RINGS, &[]);
    for pixel in rgba.chunks_mut(4).filter(|pixel| pixel.iter().all(|&c| c > 250)) {
        pixel.fill(0);
    }
    assert_shows(&rgba, &RINGS);
}

#[test]
fn a_picture_of_one_colour_is_all_paper_at_any_size() {
    for (width, height) in [(0, 0), (0, 3), (1, 1), (1, 700), (700, 1), (3, 5)] {
        for pixel in [[0, 0, 0, 0], [90, 90, 90, 255], [255; 4]] {
            let rgba = pixel.repeat(width * height);
            let palette = Palette::new(Image::new(&rgba, width, height).unwrap(), true);
            assert_eq!(regions(&palette, 1).count(), 0);
        }
    }
}
