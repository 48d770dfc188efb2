use super::*;

/// Holds `#r/#./#.` upright at (0, 0), and turned clockwise at (2, 0).
const SHEET: &str = "#r###/#...r/#....";
const UPRIGHT: &str = r#""frame": {"x": 0, "y": 0, "w": 2, "h": 3}"#;
const TURNED: &str = r#""frame": {"x": 2, "y": 0, "w": 2, "h": 3}, "rotated": true"#;
const TRIM: &str = r#""trimmed": true, "sourceSize": {"w": 3, "h": 5},
                      "spriteSourceSize": {"x": 1, "y": 2, "w": 2, "h": 3}"#;
const PACKED: &str = "#r/#./#.";
const UNTRIMMED: &str = ".../.../.#r/.#./.#.";

fn unpack(description: impl Into<Vec<u8>>) -> Result<Seen, String> {
    let source = Source::atlas(Path::new(""), "sheet.json", &["sheet.png".to_owned()]);
    read_source(&source, &[description.into(), png(SHEET)], &layout())
}

/// Frames called a, b and c, then `more` of the root object.
fn three_frames(more: &str) -> Result<Seen, String> {
    let frames = ["a", "b", "c"].map(|name| format!(r#""{name}": {{{UPRIGHT}}}"#)).join(",");
    unpack(format!(r#"{{"frames": {{{frames}}}, {more}}}"#))
}

fn one_frame(fields: &str) -> Result<Seen, String> {
    unpack(format!(r#"{{"frames": [{{"filename": "a", {fields}}}]}}"#))
}

fn xml(attributes: &[&str]) -> Result<Seen, String> {
    let entries = attributes.iter().map(|attributes| format!("<SubTexture {attributes}/>"));
    unpack(format!("<TextureAtlas>{}</TextureAtlas>", String::from_iter(entries)))
}

#[test]
fn trimmed_and_turned_frames_come_back_as_they_were() {
    for packed in [UPRIGHT, TURNED] {
        assert_eq!(one_frame(packed).unwrap().frames, [PACKED]);
        assert_eq!(one_frame(&format!("{packed}, {TRIM}")).unwrap().frames, [UNTRIMMED]);
    }
}

#[test]
fn padded_cropped_and_empty_frames_are_read() {
    let padded = r#""frame": {"x": 0, "y": 0, "w": 5, "h": 3}, "sourceSize": {"w": 3, "h": 1},
                    "spriteSourceSize": {"x": 0, "y": 0, "w": 3, "h": 1}"#;
    assert_eq!(one_frame(padded).unwrap().frames, ["..."]);
    let cropped =
        r#""trimmed": false, "sourceSize": {"w": 2, "h": 3}, "spriteSourceSize": {"x": 7, "y": 7}"#;
    assert_eq!(one_frame(&format!("{UPRIGHT}, {cropped}")).unwrap().frames, [PACKED]);
    let empty = r#""frame": {"x": 0, "y": 0, "w": 0, "h": 0}, "sourceSize": {"w": 2, "h": 1}"#;
    assert_eq!(one_frame(empty).unwrap().frames, [".."]);
}

#[test]
fn a_hash_keeps_its_order_and_repeated_names() {
    let dot = r#""frame": {"x": 1.0, "y": "0", "w": 1, "h": 1}, "duration": 40"#;
    let frames = format!(r#""z": {{{UPRIGHT}}}, "a": {{{dot}}}, "z": {{{dot}}}"#);
    let seen = unpack(format!("\u{feff}{{\r\n\"frames\": {{{frames}}}}}\r\n")).unwrap();
    assert_eq!(seen.frames, [PACKED, "r", "r"]);
    assert_eq!(seen.names, ["z", "a", "z"].map(|name| Some(name.to_owned())));
    assert_eq!(seen.milliseconds, [None, Some(40), Some(40)]);
}

#[test]
fn pivots_come_from_frames_or_slices() {
    for key in ["pivot", "anchor"] {
        let seen = one_frame(&format!(r#"{UPRIGHT}, "{key}": {{"x": 0.25, "y": 1}}"#));
        assert_eq!(seen.unwrap().pivots, [Some([0.25, 1.0])]);
    }
    let keys = r#"{"frame": 0, "bounds": {"x": 1, "y": 1, "w": 1, "h": 2}, "pivot": {"x": 0, "y": 2}},
                  {"frame": 2, "bounds": {"x": -1, "y": 0, "w": 1, "h": 1}, "pivot": {"x": 0, "y": 0}}"#;
    let seen = three_frames(&format!(
        r#""meta": {{"slices": [{{"keys": [{{}}]}}, {{"keys": [{keys}]}}]}}"#
    ));
    assert_eq!(seen.unwrap().pivots, [Some([0.5, 1.0]), Some([0.5, 1.0]), Some([-0.5, 0.0])]);
}

#[test]
fn tags_and_animations_keep_their_order() {
    let seen = three_frames(
        r#""animations": {"z": ["c", "a", "c"], "b": ["b"]},
           "meta": {"frameTags": [{"name": "t", "from": 0, "to": 2, "direction": "pingpong_reverse"}]}"#,
    );
    let tags = seen.unwrap().tags.into_iter().map(|tag| format!("{} {:?}", tag.name, tag.frames));
    assert_eq!(Vec::from_iter(tags), ["t [2, 1, 0, 1]", "z [2, 0, 2]", "b [1]"]);
}

#[test]
fn an_animation_may_go_on_in_another_pack() {
    let animations = r#""animations": {"run": ["a", "far"]}"#;
    assert_refused(three_frames(animations), r#"animation "run" plays "far", which is not one"#);
    let seen = three_frames(&format!(r#"{animations}, "meta": {{"related_multi_packs": ["x"]}}"#))
        .unwrap();
    assert!(seen.tags.is_empty());
    assert!(seen.warnings[0].starts_with(r#"animation "run" gets no tag"#));
}

#[test]
fn an_image_of_another_size_is_doubted() {
    let warnings = |width| {
        three_frames(&format!(r#""meta": {{"size": {{"w": {width}, "h": 3}}}}"#)).unwrap().warnings
    };
    assert!(warnings(5).is_empty());
    assert!(warnings(10)[0].starts_with("the image is 5x3 px, but its description says 10x3"));
}

#[test]
fn what_overhangs_is_clipped_and_a_loss_is_warned_of() {
    let at = |x, y, width| {
        let trim = format!(
            r#""trimmed": true, "sourceSize": {{"w": {width}, "h": 3}}, "spriteSourceSize": {{"x": {x}, "y": {y}}}"#
        );
        one_frame(&format!("{TURNED}, {trim}")).unwrap()
    };
    assert_eq!((&*at(-1, 1, 2).frames[0], &*at(1, -1, 2).frames[0]), ("../r./..", ".#/.#/.."));
    assert!(
        at(0, 0, 1).warnings[0].starts_with(r#"frame 0 ("a") reaches past its untrimmed size"#)
    );

    // As `--trim-by-grid` writes it, with only clear pixels past the canvas.
    let by_grid = r#""frame": {"x": 0, "y": 1, "w": 2, "h": 2}, "trimmed": true,
                     "sourceSize": {"w": 2, "h": 2}, "spriteSourceSize": {"x": 1, "y": 0, "w": 2, "h": 2}"#;
    let seen = one_frame(by_grid).unwrap();
    assert_eq!((&*seen.frames[0], seen.warnings.len()), (".#/.#", 0));

    let seen = one_frame(r#""frame": {"x": 4, "y": 0, "w": 2, "h": 4}"#).unwrap();
    assert_eq!(seen.frames, ["#./r./../.."]);
    assert!(seen.warnings[0].contains("reaches past the image"));
}

#[test]
fn a_scaled_atlas_shares_its_pixels_out() {
    let rectangle =
        |x, width| format!(r#"{{"frame": {{"x": {x}, "y": 0, "w": {width}, "h": 1}}}}"#);
    let frames = [rectangle(0.0, 1.5), rectangle(1.5, 1.5), rectangle(3.0, 2.5)].join(",");
    let seen = unpack(format!(r#"{{"frames": [{frames}]}}"#)).unwrap();
    assert_eq!(seen.frames, ["#r", "#.", "##."]);
    assert!(seen.warnings.is_empty());
}

#[test]
fn a_polygon_holds_only_what_is_inside_it() {
    let triangles = r#""triangles": [[0, 1, 2], [0, 2, 3]]"#;
    let in_frame = format!(r#"{TRIM}, {triangles}, "vertices": [[1, 2], [3, 2], [2, 4], [1, 4]]"#);
    let in_sheet =
        format!(r#"{TRIM}, {triangles}, "verticesUV": [[5, 0], [5, 2], [3, 1], [3, 0]]"#);
    for fields in [format!("{UPRIGHT}, {in_frame}"), format!("{TURNED}, {in_sheet}")] {
        assert_eq!(one_frame(&fields).unwrap().frames, [".../.../.#r/.#./..."]);
    }
    assert_refused(
        one_frame(&format!(r#"{UPRIGHT}, {triangles}, "vertices": [[0, 0]]"#)),
        "`triangles`",
    );
}

#[test]
fn sparrow_frames_may_be_short_named_fractional_or_inset() {
    let seen = xml(&[
        r#"x="0" y="0" w="2" h="3""#,
        r#"x="0" y="0" w="2" h="3" frameX="-0.6" frameY="-1.75" frameWidth="3" frameHeight="4.75""#,
        r#"x="3" y="1" w="2" h="1" frameX="1" frameWidth="2" frameHeight="1""#,
    ]);
    let seen = seen.unwrap();
    assert_eq!(seen.frames, [PACKED, UNTRIMMED, "r."]);
    assert!(seen.warnings.is_empty());
}

#[test]
fn a_bad_entry_is_named() {
    let rectangle = |x| one_frame(&format!(r#""frame": {{"x": {x}, "y": 0, "w": 2, "h": 3}}"#));
    assert_refused(
        rectangle("5"),
        r#"sheet.json: frame 0 ("a"), 2x3 px at (5, 0), is outside sheet.png"#,
    );
    for x in ["-1", "1e30", "null"] {
        assert_refused(rectangle(x), r#"frame 0 ("a") needs `frame.x` to be a number from 0"#);
    }
    assert_refused(one_frame(&format!(r#"{UPRIGHT}, "rotated": 90"#)), "`rotated`");
    assert_refused(one_frame(&format!(r#"{UPRIGHT}, "trimmed": true"#)), "`sourceSize.w`");
    assert_refused(unpack(r#"{"frames": []}"#), "lists no frames");
}

#[test]
fn claimed_sizes_count_against_the_limits() {
    let claim = |side| format!(r#"{{{UPRIGHT}, "sourceSize": {{"w": {side}, "h": {side}}}}}"#);
    let frames =
        |side, count| unpack(format!(r#"{{"frames": [{}]}}"#, vec![claim(side); count].join(",")));
    assert_refused(frames(16_385, 1), "frame 0 is 16385x16385 px, over the limit");
    assert_refused(frames(16_384, 5), "pixels in its 5 frames, over the limit");
}

#[test]
fn starling_frames_are_untrimmed_and_turned_back() {
    let trim = r#"frameX="-1" frameY="-2" frameWidth="3" frameHeight="5""#;
    let upright = r#"x="0" y="0" width="2" height="3""#;
    let turned = r#"x="2" y="0" width="3" height="2" rotated="true""#;
    let seen =
        xml(&[&format!(r#"name="a &amp; b" {upright}"#), turned, &format!("{turned} {trim}")])
            .unwrap();
    assert_eq!(seen.frames, [PACKED, PACKED, UNTRIMMED]);
    assert_eq!(seen.names[0].as_deref(), Some("a & b"));
    assert_refused(xml(&[upright, r#"name="b" x="0""#]), r#"frame 1 ("b") needs `width`"#);
}

#[test]
fn a_starling_pivot_lasts_for_its_symbol() {
    let frame = |name, pivot| format!(r#"name="{name}" x="0" y="0" width="4" height="2" {pivot}"#);
    let seen = xml(&[
        &frame("run00", r#"pivotX="1" pivotY="2""#),
        &frame("run01", ""),
        &frame("hop00", ""),
    ]);
    assert_eq!(seen.unwrap().pivots, [Some([0.25, 1.0]), Some([0.25, 1.0]), None]);
}

#[test]
fn endless_nesting_and_entities_are_refused() {
    assert_refused(unpack(format!("<TextureAtlas>{}", "<a>".repeat(50_000))), "nests over");
    assert_refused(unpack(format!(r#"{{"frames": {}"#, "[".repeat(50_000))), "is cut off");
    let atlas = r#"<TextureAtlas><SubTexture x="0" y="0" width="1" height="1"/></TextureAtlas>"#;
    assert_refused(unpack(format!("<TextureAtlas>{}", "=".repeat(1 << 22))), "over the limit");
    assert_eq!(unpack(format!("<!DOCTYPE TextureAtlas>{atlas}")).unwrap().frames, ["#"]);
    assert_refused(unpack(format!(r#"<!DOCTYPE a [<!ENTITY b "c">]>{atlas}"#)), "DTD");
}
