use super::*;

/// What is said of a picture whose pixels `paint` gives, as the size and spacing of its cells.
fn advice(
    name: &str,
    [width, height]: [usize; 2],
    paint: impl Fn(usize, usize) -> Option<u8>,
) -> Option<[usize; 3]> {
    let pixel =
        |index| paint(index % width, index / width).map_or([0; 4], |grey| [grey, grey, grey, 255]);
    let rgba: Vec<u8> = (0..width * height).flat_map(pixel).collect();
    let layout = Layout { threshold: 128, ..Layout::default() };
    let image = Image::new(&rgba, width, height).unwrap();
    let sighting =
        crate::decode::sheet::grid::cut(image, &layout, &mut |_| Ok(())).unwrap().unwrap();
    sighting.doubt(name).map(|([x, y], _)| [x.size, y.size, x.spacing])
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
fn tiles_are_found_by_their_gutters_or_their_seams() {
    let spaced = |x, y| (x % 17 < 16 && y % 17 < 16).then_some(0);
    assert_eq!(advice("a.png", [5 * 17 - 1, 4 * 17 - 1], spaced), Some([16, 16, 1]));
    let speck = |x: usize, y: usize| usize::from((x * 7 + y * 13).is_multiple_of(23)) * 40;
    let touching =
        |x: usize, y: usize| Some(((x / 16 * 3 + y / 16 * 2) % 5 * 50 + speck(x, y)) as u8);
    assert_eq!(advice("a.png", [128, 96], touching), Some([16, 16, 0]));
}

#[test]
fn a_name_can_state_the_grid() {
    let solid = |name| advice(name, [96, 64], |_, _| Some(0));
    assert_eq!(solid("art/Whale(48X32)(Orange).png"), Some([48, 32, 0]));
    assert_eq!(solid("run_strip4.png"), Some([24, 64, 0]));
    for name in [
        "16x16/a.png",
        "house_3x2.png",
        "a_96x64.png",
        "a_20x20.png",
        "a_48x32@2x.png",
        "a_strip0.png",
    ] {
        assert_eq!(solid(name), None, "{name}");
    }
    assert_eq!(advice("a_48x24.png", [48, 24], balls([24, 24])), None);
    assert_eq!(advice("a_48x24.png", [48, 24], |x, _| (x < 9).then_some(0)), Some([48, 24, 0]));
    assert_eq!(advice("fire_8x8.png", [128, 128], balls([16, 16])), Some([16, 16, 0]));
}
