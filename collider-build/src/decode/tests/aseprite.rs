use collider_core::Direction;

use super::aseprite_files::*;
use super::*;

fn frames(bytes: &[u8]) -> Vec<String> {
    read(bytes, &layout()).unwrap().frames
}

fn with_layer(bytes: &[u8], name: &str) -> Result<Seen, String> {
    read(bytes, &Layout { layer: Some(name.to_owned()), ..layout() })
}

/// Each layer that can hold pixels has the one in its own column.
fn layered() -> Vec<u8> {
    let layers = [
        layer("art", SHOWN, IMAGE, 0, 255),
        layer("sketch", REFERENCE, IMAGE, 0, 255),
        layer("hitbox", HIDDEN, IMAGE, 0, 60),
        layer("boxes", HIDDEN, GROUP, 0, 255),
        layer("head", SHOWN, IMAGE, 1, 255),
        layer("old", HIDDEN, IMAGE, 1, 255),
        layer("ghost", SHOWN, GROUP, 0, 128),
        layer("head", SHOWN, IMAGE, 1, 255),
    ];
    let cels = [0, 1, 2, 4, 5, 7].map(|layer| cel(layer, layer as i16, "#"));
    file([8, 1], 32, &[[&layers[..], &cels].concat()])
}

#[test]
fn only_what_aseprite_exports_is_drawn_and_no_strip_is_guessed() {
    assert_eq!(frames(&layered()), ["#......#"]);
    assert_eq!(with_layer(&layered(), "").unwrap().frames, ["#......#"]);
}

#[test]
fn a_chosen_layer_is_drawn_alone_and_in_full() {
    let alone = |name| with_layer(&layered(), name).unwrap().frames;
    assert_eq!(alone("hitbox"), ["..#....."]);
    assert_eq!(alone("old"), [".....#.."]);
    assert_eq!(alone("boxes"), ["....#..."]);
    assert_eq!(alone("ghost/head"), [".......#"]);
}

#[test]
fn opacity_counts_where_it_does_in_an_export() {
    let palette = chunk(0x0004, &[words(&[1]), vec![1, 1, 0, 0, 0]]);
    let faded = |bits, [of_layer, of_cel]: [u8; 2]| {
        let pixel = if bits == 8 { vec![1] } else { picture("#").rgba };
        let mut cel = cel_of(0, 0, 0, 0, &[words(&[1, 1]), pixel]);
        cel[12] = of_cel;
        file(
            [1, 1],
            bits,
            &[vec![palette.clone(), layer("a", SHOWN, IMAGE, 0, of_layer.into()), cel]],
        )
    };
    for opacities in [[128, 255], [255, 128]] {
        assert_eq!(frames(&faded(32, opacities)), ["+"]);
        assert_eq!(frames(&faded(8, opacities)), ["#"]);
        assert_eq!(with_layer(&faded(32, opacities), "a").unwrap().frames, ["#"]);
    }
}

#[test]
fn a_cel_that_spans_bands_stays_in_place() {
    for (top, frame) in [(-1, "r../..w/.../..."), (2, ".../.../.#./r..")] {
        let mut cel = cel(0, 0, ".#./r../..w");
        cel[10..12].copy_from_slice(&i16::to_le_bytes(top));
        assert_eq!(frames(&file([3, 4], 32, &[vec![shown("a"), cel]])), [frame]);
    }
}

#[test]
fn an_unknown_or_ambiguous_layer_lists_the_real_ones() {
    assert_refused(
        with_layer(&layered(), "Hitbox"),
        r#"has no layer "Hitbox"; set `layer` to one of "art", "sketch", "hitbox", "boxes", "boxes/head""#,
    );
    assert_refused(with_layer(&layered(), "head"), r#""head": "boxes/head", "ghost/head""#);
}

#[test]
fn cels_are_clipped_linked_and_timed() {
    let first = vec![shown("a"), shown("b"), cel(0, 0, "r"), cel(1, -1, "#.#.#")];
    let seen = read(&file([3, 1], 32, &[first, vec![], vec![link(0, 0)]]), &layout()).unwrap();
    assert_eq!(seen.frames, ["r#.", "...", "r.."]);
    assert_eq!(seen.milliseconds, [Some(10), Some(20), Some(30)]);
}

#[test]
fn a_z_index_brings_a_cel_forward() {
    let raised = cel_of(0, 0, 0, 1, &[words(&[1, 1]), picture("r").rgba]);
    assert_eq!(
        frames(&file([2, 1], 32, &[vec![shown("a"), shown("b"), raised, cel(1, 0, "##")]])),
        ["r#"]
    );
}

#[test]
fn grey_and_indexed_pixels_are_read() {
    let pixels = |bytes: &[u8]| cel_of(0, 0, 0, 0, &[words(&[3, 1]), bytes.to_vec()]);
    let grey = vec![shown("a"), pixels(&[255, 255, 0, 128, 9, 0])];
    assert_eq!(frames(&file([3, 1], 16, &[grey])), ["w+."]);

    let indexed = |palette: &Chunk, flags| {
        let chunks = vec![palette.clone(), layer("a", flags, IMAGE, 0, 255), pixels(&[0, 1, 200])];
        frames(&file([3, 1], 8, &[chunks]))
    };
    let new =
        chunk(0x2019, &[dwords(&[2, 0, 1, 0, 0]), vec![0, 0, 255, 0, 0, 255, 0, 0, 0, 0, 0, 128]]);
    assert_eq!(indexed(&new, SHOWN), [".+."]);
    assert_eq!(indexed(&new, BACKGROUND), ["r+."]);
    let six_bit = chunk(0x0011, &[words(&[1]), vec![1, 1, 63, 0, 0]]);
    assert_eq!(indexed(&six_bit, SHOWN), [".r."]);
}

#[test]
fn an_indexed_colour_replaces_the_one_below_whatever_its_alpha() {
    let colours = [255, 255, 128, 0].map(|alpha| [0, 0, 0, 0, 0, alpha]).concat();
    let palette = chunk(0x2019, &[dwords(&[4, 0, 3, 0, 0]), colours]);
    let row = |layer, indices: [u8; 4]| cel_of(0, layer, 0, 0, &[words(&[4, 1]), indices.into()]);
    let chunks = vec![palette, shown("a"), shown("b"), row(0, [1; 4]), row(1, [0, 2, 3, 200])];
    assert_eq!(frames(&file([4, 1], 8, &[chunks])), ["#+.#"]);
}

fn tiled(x: i16, tiles: &[u32]) -> Vec<u8> {
    let first =
        vec![tileset("../../#r/.."), layer("map", SHOWN, TILEMAP, 0, 255), map(0, x, tiles)];
    file([4, 2], 32, &[first, vec![link(0, 0)]])
}

#[test]
fn tiles_are_flipped_and_their_maps_linked() {
    assert_eq!(frames(&tiled(0, &[1, 1 | FLIP_X])), ["#rr#/...."; 2]);
    assert_eq!(frames(&tiled(0, &[1 | FLIP_Y, 1 | FLIP_DIAGONAL]))[0], "..#./#rr.");
    assert_eq!(frames(&tiled(0, &[0, 1 | FLIP_DIAGONAL | FLIP_X]))[0], "...#/...r");
    assert_eq!(frames(&tiled(-1, &[1, 99, 1]))[0], "r..#/....");
    assert_eq!(frames(&tiled(1, &[1]))[0], ".#r./....");
    assert_eq!(frames(&tiled(9, &[1]))[0], "..../....");
}

#[test]
fn tags_list_one_cycle_in_each_direction() {
    let tagged = |from, to, direction| {
        let frames = [vec![tag("run", from, to, direction)], vec![], vec![], vec![]];
        read(&file([1, 1], 32, &frames), &layout())
    };
    let cycles = [
        (Direction::Forward, vec![1, 2, 3]),
        (Direction::Reverse, vec![3, 2, 1]),
        (Direction::PingPong, vec![1, 2, 3, 2]),
        (Direction::PingPongReverse, vec![3, 2, 1, 2]),
    ];
    for ((direction, frames), number) in cycles.into_iter().zip(0..) {
        let expected = SourceTag { name: "run".to_owned(), direction, frames };
        assert_eq!(tagged(1, 3, number).unwrap().tags, [expected]);
    }
    assert_eq!(tagged(2, 2, 2).unwrap().tags[0].frames, [2]);
    let stray = tagged(1, 4, 0).unwrap();
    assert!(stray.tags.is_empty());
    assert!(stray.warnings[0].starts_with(r#"some tags are dropped ("run"), as they run past"#));
}

#[test]
fn the_first_slice_with_a_pivot_gives_it() {
    let slices = vec![
        slice(0, &[&[0, 0, 0, 1, 1]]),
        slice(3, &[&[0, 1, 0, 2, 2, 0, 0, 1, 1, 1, 2], &[2, 0, 0, 2, 2, 0, 0, 1, 1, 1, 1]]),
        slice(2, &[&[0, 0, 0, 1, 1, 0, 0]]),
    ];
    let pivots = read(&file([4, 2], 32, &[slices, vec![], vec![]]), &layout()).unwrap().pivots;
    assert_eq!(pivots, [Some([0.5, 1.0]), Some([0.5, 1.0]), Some([0.25, 0.5])]);
}

#[test]
fn a_pivot_stays_while_its_slice_is_removed() {
    let removed = |frame| [frame, 0, 0, 0, 0, 0, 0];
    let feet = slice(2, &[&removed(0), &[1, 1, 0, 2, 2, 1, 2], &removed(2)]);
    let seen = read(&file([4, 2], 32, &[vec![feet], vec![], vec![]]), &layout()).unwrap();
    assert_eq!(seen.pivots, [Some([0.5, 1.0]); 3]);
}

#[test]
fn slices_follow_their_keys() {
    let slices = vec![
        slice(0, &[&[1, 0, 0, 1, 2], &[2, 0, 0, 0, 0]]),
        slice(3, &[&[0, 1, 0, 2, 2, 0, 0, 1, 1, 1, 2], &[2, u32::MAX, 0, 3, 2, 0, 0, 1, 1, 1, 1]]),
    ];
    let seen = read(&file([4, 2], 32, &[slices, vec![], vec![]]), &layout()).unwrap();
    let first = "slice:1,0,2x2@2,2";
    assert_eq!(seen.slices, [first, &format!("slice:0,0,1x2 {first}"), "slice:-1,0,3x2@0,1"]);
}

#[test]
fn several_layers_come_with_each_frame_and_cell() {
    let layers = Layout { layers: vec!["hitbox".into(), "boxes".into()], ..layout() };
    assert_eq!(read(&layered(), &layers).unwrap().extras, ["..#..... ....#..."]);
    let halves = Layout { frame_width: Some(4), ..layers };
    assert_eq!(read(&layered(), &halves).unwrap().extras, ["..#. ....", ".... #..."]);
    let unknown = Layout { layers: vec!["sword".into()], ..layout() };
    assert_refused(read(&layered(), &unknown), r#"has no layer "sword"; set"#);
    assert_refused(read(&png("#"), &unknown), "only Aseprite files have layers");
}

#[test]
fn one_frame_is_cut_on_request() {
    let halves = Layout { frame_width: Some(4), ..layout() };
    assert_eq!(read(&layered(), &halves).unwrap().frames, ["#...", "...#"]);
}

#[test]
fn what_a_collider_does_not_need_is_passed_over() {
    let unknown = chunk(0x7777, &[vec![255; 9]]);
    let mut bytes = file([1, 1], 32, &[vec![unknown, shown("a"), cel(0, 0, "#")]]);
    bytes[34..36].copy_from_slice(&[2, 1]);
    assert_eq!(frames(&bytes), ["#"]);
}

#[test]
fn sizes_are_not_taken_on_trust() {
    let with_cel = |size: [u16; 2], data: &[u8]| {
        let cel = cel_of(2, 0, 0, 0, &[words(&size), deflate(data)]);
        read(&file([1, 1], 32, &[vec![shown("a"), cel]]), &layout())
    };
    assert_refused(with_cel([65_535; 2], &[]), "over the limit");
    assert_refused(with_cel([16_384; 2], &[]), "a cel has the wrong size");
    assert_refused(with_cel([1, 1], &[0; 4096]), "a cel has the wrong size");
    assert_refused(read(&file([16_384; 2], 32, &vec![vec![]; 5]), &layout()), "in its 5 frames");
}

#[test]
fn a_damaged_file_is_refused() {
    assert_survives_damage(&tiled(0, &[1, 1 | FLIP_DIAGONAL]));
}

#[test]
fn each_blend_mode_gives_the_bytes_that_another_reader_gives() {
    const SIDE: u16 = 40;
    let mut dice = fastrand::Rng::with_seed(1);
    // Half of the channels come from a few values, so that equal ones and the ends of the range are common.
    let mut channel = || if dice.bool() { dice.u8(..) } else { [0, 60, 128, 255][dice.usize(..4)] };
    for (mode, opacity) in (0..=18).flat_map(|mode| [(mode, 255), (mode, 140)]) {
        let mut top = layer("top", SHOWN, IMAGE, 0, opacity);
        top[16] = mode;
        let cels = [(0, 0), (1, -3)].map(|(layer, x)| {
            let rgba = (0..SIDE * SIDE * 4).map(|_| channel()).collect();
            cel_of(0, layer, x, 0, &[words(&[SIDE, SIDE]), rgba])
        });
        let bytes = file([SIDE; 2], 32, &[[&[shown("bottom"), top], &cels[..]].concat()]);
        let rgba = ah_asefile::AsepriteFile::read(&bytes[..]).unwrap().frame(0).image().into_raw();
        let theirs = Picture { rgba, width: SIDE.into(), height: SIDE.into() };
        assert!(frames(&bytes) == [drawing(theirs.image())], "mode {mode} at opacity {opacity}");
    }
}
