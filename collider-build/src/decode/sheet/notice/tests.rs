use collider_core::generate::Image;

use super::*;
use crate::decode::sheet::grid;
use crate::decode::sheet::layout::{Layout, PerAxis};

/// `paint` gives each pixel's grey, if it is solid.
fn sighting(
    name: &str,
    [width, height]: [usize; 2],
    layout: Layout,
    paint: impl Fn(usize, usize) -> Option<u8>,
) -> Option<Sighting> {
    let pixel =
        |index| paint(index % width, index / width).map_or([0; 4], |grey| [grey, grey, grey, 255]);
    let rgba: Vec<u8> = (0..width * height).flat_map(pixel).collect();
    let layout = Layout { threshold: 128, name: Name::of(name), ..layout };
    grid::cut(Image::new(&rgba, width, height).unwrap(), &layout, &mut |_| Ok(())).unwrap()
}

/// The size and spacing of the cells that `init` would put in place of the reading.
fn advice(
    name: &str,
    size: [usize; 2],
    paint: impl Fn(usize, usize) -> Option<u8>,
) -> Option<[usize; 3]> {
    let doubt = sighting(name, size, Layout::default(), paint)?.doubt;
    doubt
        .filter(|doubt| doubt.overrules)
        .map(|Doubt { rival: [x, y], .. }| [x.size, y.size, x.spacing])
}

/// The size of the cells that it is cut into with no doubt.
fn cut(
    name: &str,
    size: [usize; 2],
    paint: impl Fn(usize, usize) -> Option<u8>,
) -> Option<[usize; 2]> {
    let Sighting { read_as, doubt, .. } = sighting(name, size, Layout::default(), paint)?;
    doubt.is_none().then_some(read_as.map(|cells| cells.size))
}

/// A ball in each cell, which grows a little from one to the next.
fn balls([width, height]: [usize; 2]) -> impl Fn(usize, usize) -> Option<u8> {
    move |x, y| {
        let radius = width.min(height) as f32 * 0.3 + (x / width % 3) as f32;
        let from_middle = |at: usize, side: usize| (at % side) as f32 + 0.5 - side as f32 / 2.0;
        (from_middle(x, width).hypot(from_middle(y, height)) < radius).then_some(0)
    }
}

#[test]
fn a_sheet_of_drawings_is_noticed() {
    for (cell, [columns, rows]) in
        [([16, 16], [4, 3]), ([24, 32], [5, 1]), ([40, 20], [3, 1]), ([20, 20], [1, 6])]
    {
        let size = [cell[0] * columns, cell[1] * rows];
        assert_eq!(advice("a.png", size, balls(cell)), Some([cell[0], cell[1], 0]));
    }
}

#[test]
fn what_is_read_rightly_is_left_alone() {
    assert_eq!(advice("a.png", [96, 24], balls([24, 24])), None);
    assert_eq!(advice("a.png", [48, 40], balls([48, 40])), None);
    assert_eq!(advice("a.png", [60, 48], |_, _| None), None);
    assert_eq!(advice("a.png", [64, 2], |x, y| (x % 2 + y == 0).then_some(0)), None);
    let ladder = |x, y| (!(4..28).contains(&x) || y % 16 < 3).then_some(0);
    assert_eq!(advice("a.png", [32, 96], ladder), None);
    let enlarged = |x: usize, y: usize| Some(((x / 8 * 5 + y / 8 * 3) % 7 * 36) as u8);
    assert_eq!(advice("a.png", [128, 96], enlarged), None);
}

#[test]
fn a_wide_picture_is_no_strip() {
    assert_eq!(advice("a.png", [96, 32], |_, y| (y > 8).then_some(0)), Some([96, 32, 0]));
}

#[test]
fn a_strip_whose_frames_touch_is_kept() {
    let spikes = |x: usize, y: usize| {
        (y >= 13 || 13 - y <= x / 16 * 3 && (x % 8).abs_diff(4) < 2).then_some(0)
    };
    assert_eq!(advice("a.png", [64, 16], spikes), None);
}

#[test]
fn frames_that_differ_greatly_are_found_by_their_middles() {
    let blast = |x: usize, y: usize| {
        let from_middle = ((x % 40) as f32 - 19.5).hypot((y % 40) as f32 - 19.5);
        let step = (x / 40 + y / 40 * 4) as f32;
        (from_middle < 3.0 + 2.2 * step && from_middle > 4.0 * step - 14.0).then_some(0)
    };
    assert_eq!(advice("a.png", [160, 80], blast), Some([40, 40, 0]));
}

#[test]
fn tiles_are_found_by_their_gutters_or_their_seams() {
    let spaced = |x, y| (x % 17 < 16 && y % 17 < 16).then_some(0);
    assert_eq!(advice("a.png", [5 * 17 - 1, 4 * 17 - 1], spaced), Some([16, 16, 1]));
    let wide = |x, y| (x % 48 < 32 && y % 48 < 32).then_some(0);
    assert_eq!(advice("a.png", [176, 128], wide), Some([32, 32, 16]));
    let speck = |x: usize, y: usize| usize::from((x * 7 + y * 13).is_multiple_of(23)) * 40;
    let touching =
        |x: usize, y: usize| Some(((x / 16 * 3 + y / 16 * 2) % 5 * 50 + speck(x, y)) as u8);
    assert_eq!(advice("a.png", [128, 96], touching), Some([16, 16, 0]));
    let inside = |at: usize| at / 18 * 16 + (at % 18).clamp(1, 16) - 1;
    let extruded = |x, y| touching(inside(x), inside(y));
    assert_eq!(advice("a.png", [144, 108], extruded), Some([16, 16, 2]));
}

#[test]
fn a_strip_is_cut_as_its_name_says() {
    let solid = |name| cut(name, [96, 20], |_, _| Some(0));
    for name in [
        "run_strip4.png",
        "a/run_strip_4.png",
        "Run-Strip 4.png",
        "runStrip4_left@2x.png",
        "a_8x8_strip4.png",
    ] {
        assert_eq!(solid(name), Some([24, 20]), "{name}");
    }
    for name in
        ["airstrip4.png", "road_strip_04.png", "a_strip0.png", "strip4/a.png", "strip_4x3.png"]
    {
        assert_eq!(solid(name), Some([96, 20]), "{name}");
    }
    assert_eq!(solid("run_strip5.png"), None);
    assert_eq!(cut("run_strip1.png", [64, 16], |_, _| Some(0)), Some([64, 16]));
    assert_eq!(cut("run_strip6.png", [72, 48], balls([24, 24])), Some([24, 24]));
}

#[test]
fn any_option_of_a_grid_wins_over_the_name() {
    let frames = |layout| {
        sighting("run_strip4.png", [96, 20], layout, |_, _| Some(0)).map(|own| frames(own.read_as))
    };
    assert_eq!(frames(Layout { rows: Some(1), ..Layout::default() }), None);
    assert_eq!(frames(Layout { spacing: PerAxis([2; 2]), ..Layout::default() }), Some(1));
    assert_eq!(frames(Layout { drawing: true, ..Layout::default() }), Some(4));
}

#[test]
fn a_size_in_a_name_is_obeyed_only_if_the_pixels_agree() {
    for name in ["hero_32x48.png", "hero (32 x 48).png", "hero_4x2.png"] {
        assert_eq!(cut(name, [128, 96], balls([32, 48])), Some([32, 48]), "{name}");
    }
    assert_eq!(cut("a_48x24.png", [48, 24], |x, _| (x < 9).then_some(0)), Some([48, 24]));
    assert_eq!(cut("house_16x16.png", [64, 64], balls([64, 64])), None);
    assert_eq!(advice("hero_16x16.png", [128, 96], balls([32, 48])), Some([16, 16, 0]));
}

#[test]
fn a_named_size_is_obeyed_where_its_cuts_miss_the_art() {
    // Pieces lie anywhere in their cells, some cells are empty, and one spear reaches into the next.
    let pieces = |x: usize, y: usize| {
        let (cell, [x, y]) = (x / 46 + y / 32 * 4, [x % 46, y % 32]);
        let is_spear = cell < 2 && y == 9;
        let is_piece =
            cell % 5 != 3 && (x + cell * 7) % 23 < 12 && x > 0 && (3 + cell..20).contains(&y);
        (is_spear || is_piece).then_some(0)
    };
    assert_eq!(cut("gun(46x32).png", [184, 96], pieces), Some([46, 32]));
    let in_one_cell = |x, y| (x < 9 && y < 9).then_some(0);
    assert_eq!(cut("pebble_16x16.png", [48, 32], in_one_cell), None);
}

#[test]
fn a_size_that_the_pixels_do_not_show_is_advised() {
    let solid = |name| advice(name, [96, 64], |_, _| Some(0));
    assert_eq!(solid("art/Whale(48X32)(Orange).png"), Some([48, 32, 0]));
    for name in ["16x16/a.png", "house_3x2.png", "a_96x64.png", "a_20x20.png", "a_48x32@2x.png"] {
        assert_eq!(solid(name), None, "{name}");
    }
    assert_eq!(advice("a_48x24.png", [48, 24], balls([24, 24])), None);
}
