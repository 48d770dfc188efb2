use super::*;

/// Holds `#r/#./#.` upright at x = 0, and then turned by 90, 180 and 270 degrees anticlockwise.
const SHEET: &str = "#rr...####/#.###.#..r/#....r#...";

fn unpack(text: &str) -> Result<Seen, String> {
    let source = Source::atlas(Path::new(""), "a.atlas", &["a.png".to_owned()]);
    read_source(&source, &[text.into(), png(SHEET)], &layout())
}

#[test]
fn regions_are_turned_back_and_offset_from_the_bottom() {
    for (x, rotate) in [(0, "false"), (2, "true"), (2, "90"), (5, "180"), (7, "270")] {
        let old = format!(
            "\r\na.png\r\nsize: 10, 3\r\nrepeat: none\r\nb\r\n  rotate: {rotate}\r\n  xy: {x}, 0\r\n  \
             size: 2, 3\r\n  orig: 3, 5\r\n  offset: 1, 0\r\n  index: -1\r\n"
        );
        let new = format!(
            "a.png\nsize:10,3\npma:true\nb\nbounds:{x},0,2,3\noffsets:1,0,3,5\nrotate:{rotate}"
        );
        for seen in [unpack(&old).unwrap(), unpack(&new).unwrap()] {
            assert_eq!(seen.frames, [".../.../.#r/.#./.#."], "{rotate}");
            assert!(seen.tags.is_empty() && seen.warnings.is_empty());
        }
    }
}

#[test]
fn numbered_regions_are_an_animation() {
    let regions = [("run", 2), ("rock", -1), ("run", 1)];
    let regions = regions.map(|(name, index)| format!("{name}\nbounds:0,0,1,1\nindex:{index}\n"));
    let seen = unpack(&format!("a.png\n{}", regions.concat())).unwrap();
    assert_eq!(seen.names, ["run", "rock", "run"].map(|name| Some(name.to_owned())));
    assert_eq!(
        Vec::from_iter(seen.tags.iter().map(|tag| (&*tag.name, &*tag.frames))),
        [("run", &[2, 0][..])]
    );
}

#[test]
fn a_bad_region_is_named() {
    assert_refused(
        unpack("a.png\nb\nbounds:0,0,2"),
        r#"frame 0 ("b") needs `bounds` to be 4 numbers"#,
    );
    assert_refused(unpack("a.png\nb\nrotate:false"), "needs `bounds`, or `xy` and `size`");
    assert_refused(unpack("a.png\nsize:10,3\n"), "lists no frames");
}
