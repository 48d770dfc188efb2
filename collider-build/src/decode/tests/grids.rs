use super::*;
use crate::decode::sheet::grid;
use crate::decode::sheet::layout::PerAxis;

fn grid(width: u32, height: u32, margin: u32, spacing: u32) -> Layout {
    let (margin, spacing) = (PerAxis([margin; 2]), PerAxis([spacing; 2]));
    Layout { frame_width: Some(width), frame_height: Some(height), margin, spacing, ..layout() }
}

fn cut(drawing: &str, layout: &Layout) -> Result<Seen, String> {
    read(&png(drawing), layout)
}

#[test]
fn only_a_whole_number_of_squares_is_guessed_to_be_a_strip() {
    let strip = cut("#..r/...r", &layout()).unwrap();
    assert_eq!(strip.frames, ["#./..", ".r/.r"]);
    assert!(strip.warnings.is_empty());
    for whole in ["#..r./...r.", "#./../.r/.r"] {
        assert_eq!(cut(whole, &layout()).unwrap().frames, [whole]);
    }
    let drawing = Layout { drawing: true, ..layout() };
    assert_eq!(cut("#..r/...r", &drawing).unwrap().frames, ["#..r/...r"]);
}

#[test]
fn a_guess_is_doubted_if_it_parts_solid_neighbours() {
    let doubt = |drawing, layout| {
        let sighting = grid::cut(picture(drawing).image(), &layout, &mut |_| Ok(())).unwrap();
        sighting?.doubt.map(|doubt| (doubt.rival[0].size, doubt.evidence))
    };
    let why = "has solid pixels across a cut";
    assert_eq!(doubt("######/######", layout()), Some((6, why.into())));
    let framed = Layout { margin: PerAxis([1, 0]), ..layout() };
    assert_eq!(doubt(".######./.######.", framed), Some((6, why.into())));
    assert_eq!(doubt(".#../..#.", layout()), None);
    assert_eq!(doubt(".++./....", Layout { threshold: 129, ..layout() }), None);
    assert_eq!(doubt("####/####", Layout { frame_width: Some(2), ..layout() }), None);
}

#[test]
fn columns_and_rows_count_cells_as_bevy_does() {
    let sheet = "......./#.r.w.#/r.#.#.r/wwwwwww";
    let (margin, spacing) = (PerAxis([0, 1]), PerAxis([1, 0]));
    let bevy = Layout { columns: Some(3), rows: Some(2), margin, spacing, ..grid(1, 1, 0, 0) };
    assert_eq!(cut(sheet, &bevy).unwrap().frames, ["#", "r", "w", "r", "#", "#"]);
    assert_refused(cut(sheet, &Layout { columns: Some(5), ..bevy }), "at most 4 would");
}

#[test]
fn columns_and_rows_alone_share_the_image() {
    let counted = |columns, rows| Layout { columns, rows, ..layout() };
    assert_eq!(
        cut("#.rr/.#ww", &counted(Some(2), Some(2))).unwrap().frames,
        ["#.", "rr", ".#", "ww"]
    );
    assert_eq!(cut("#.rr/.#ww", &counted(None, Some(1))).unwrap().frames, ["#.rr/.#ww"]);
    for columns in [3, 5] {
        assert_refused(cut("#.rr/.#ww", &counted(Some(columns), None)), "set frame_width too");
    }
}

#[test]
fn advice_names_a_spacing_that_would_fit() {
    let tiles = "#".repeat(16);
    assert_refused(cut(&[&*tiles; 4].join("."), &grid(16, 1, 0, 0)), "and so would spacing = 1");
}

#[test]
fn a_missing_side_spans_the_image() {
    let across = Layout { frame_width: Some(1), ..layout() };
    assert_eq!(cut("#./.r", &across).unwrap().frames, ["#/.", "./r"]);
    let down = Layout { frame_height: Some(1), ..layout() };
    assert_eq!(cut("#./.r", &down).unwrap().frames, ["#.", ".r"]);
}

#[test]
fn cells_are_read_in_rows_whatever_the_margins_and_gaps_hold() {
    let sheet = "rrrrrrr/r#.r..r/rrrrrrr/r.#r##r/rrrrrrr";
    assert_eq!(cut(sheet, &grid(2, 1, 1, 1)).unwrap().frames, ["#.", "..", ".#", "##"]);
}

#[test]
fn the_far_margin_may_be_missing() {
    assert_eq!(cut(".../.#r", &grid(1, 1, 1, 0)).unwrap().frames, ["#", "r"]);
}

#[test]
fn only_clear_pixels_may_be_left_over() {
    let two_rows = |extra: &str| format!("##rr./##rr./rr##./rr##{extra}");
    assert_eq!(cut(&two_rows("."), &grid(2, 2, 0, 0)).unwrap().frames.len(), 4);
    assert!(cut(&two_rows("."), &Layout { threshold: 0, ..grid(2, 2, 0, 0) }).is_ok());
    assert_refused(
        cut(&two_rows("#"), &grid(2, 2, 0, 0)),
        "art.png: frame_width 2 with margin 0 and spacing 0 leaves solid pixels beyond the last \
         column, as it does not fit the width, 5; 1 or 5 would",
    );
    assert_refused(cut("##/##/.#", &grid(2, 2, 0, 0)), "beyond the last row");
}

#[test]
fn white_paper_may_be_left_over_from_a_drawing() {
    let ink = Layout { ink: true, drawing: true, ..grid(2, 1, 0, 0) };
    assert_eq!(cut("#ww/wrw", &ink).unwrap().frames, ["#w", "wr"]);
    assert_refused(cut("#ww/wwr", &ink), "beyond the last column");
}

#[test]
fn a_strip_must_divide_exactly_unless_the_rest_is_clear() {
    let strip = Layout { frame_width: Some(50), ..layout() };
    assert_eq!(cut(&("#".repeat(150) + &".".repeat(30)), &strip).unwrap().frames.len(), 3);
    assert_refused(
        cut(&"#".repeat(180), &strip),
        "art.png: frame_width 50 does not divide the width, 180; 36, 45 or 60 would",
    );
}

#[test]
fn sizes_that_cannot_fit_are_refused() {
    assert_refused(cut("##/##", &grid(3, 2, 0, 0)), "frame_width 3 does not fit in the width, 2");
    assert_refused(cut("##/##", &grid(2, 0, 0, 0)), "frame_height 0 does not fit");
    assert_refused(cut("##/##", &grid(1, 1, u32::MAX, 0)), "set a smaller margin");
    assert_refused(cut("##/##", &grid(1, 1, 0, u32::MAX)), "beyond the last column");
}

#[test]
fn too_many_cells_are_refused() {
    let sheet = vec![".".repeat(257); 256].join("/");
    assert_refused(cut(&sheet, &grid(1, 1, 0, 0)), "65792 frames, over the limit of 65536");
}

#[test]
fn the_callers_error_names_the_file() {
    let (source, contents) = upload("ship.png", &png("#")).unwrap();
    let result = source.read(&contents, &layout(), &mut |_| Err("no".to_owned()));
    assert_eq!(result.unwrap_err().to_string(), "ship.png: no");
}
