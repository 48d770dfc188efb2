use super::*;

/// Reads `source`, whose own files hold `contents`, with one picture painted beside it.
fn with_painted(mut source: Source, contents: &[&[u8]], painted: &[u8]) -> Result<Seen, String> {
    source.add_companion(Path::new(""), Role::Painted, "hit.png".to_owned());
    let contents = Vec::from_iter(contents.iter().chain([&painted]).map(|bytes| bytes.to_vec()));
    read_source(&source, &contents, &Layout { painted: vec!["hit.png".to_owned()], ..layout() })
}

fn beside(art: &[u8], painted: &[u8]) -> Result<Seen, String> {
    with_painted(Source::file(Path::new(""), "art.png"), &[art], painted)
}

#[test]
fn a_painted_picture_is_cut_into_the_cells_of_the_art() {
    let art = png("#..#/#..#");
    assert_eq!(beside(&art, &png("r.../...w")).unwrap().extras, ["r./..", "../.w"]);
    assert_refused(beside(&art, &png("r./..")), "hit.png: is 2x2 px, but the art is 4x2 px; paint");
    assert_refused(beside(&art, b""), "hit.png: is empty");
}

#[test]
fn a_file_read_alone_names_the_picture_that_it_lacks() {
    let layout = Layout { painted: vec!["hit.png".to_owned()], ..layout() };
    assert_refused(read(&png("#"), &layout), r#"needs the picture "hit.png""#);
}

#[cfg(feature = "atlas")]
#[test]
fn a_picture_painted_over_an_atlas_is_unpacked_alike() {
    let json = br#"{"frames": [{"frame": {"x": 1, "y": 0, "w": 1, "h": 2}, "rotated": true,
        "sourceSize": {"w": 2, "h": 2}, "spriteSourceSize": {"x": 1, "y": 0}}]}"#;
    let source = Source::atlas(Path::new(""), "art.json", &["art.png".to_owned()]);
    assert_eq!(with_painted(source, &[json, &png("###")], &png("#rw")).unwrap().extras, [".w/.r"]);
}

#[cfg(feature = "aseprite")]
mod animated {
    use super::super::aseprite_files::*;
    use super::*;

    fn three_frames() -> Vec<u8> {
        let first = vec![shown("art"), layer("hurt", HIDDEN, IMAGE, 0, 255), cel(0, 0, "#")];
        file([2, 1], 32, &[first, vec![cel(0, 1, "r"), cel(1, 0, "w")], vec![]])
    }

    #[test]
    fn an_animation_takes_a_sheet_of_its_frames_or_another_animation() {
        let art = three_frames();
        for painted in [png("#..r.."), png("#./.r/.."), png("#..r/...."), three_frames()] {
            assert_eq!(beside(&art, &painted).unwrap().extras, ["#.", ".r", ".."]);
        }
        for misfit in ["#.", "#..r", "#..r....", "#..r../......"] {
            assert_refused(beside(&art, &png(misfit)), "but the art is 3 frames of 2x1 px");
        }
    }

    #[test]
    fn an_export_has_the_layers_of_its_original() {
        let mut source = Source::file(Path::new(""), "art.png");
        source.add_companion(Path::new(""), Role::Original, "art.aseprite".to_owned());
        let layout = Layout { frame_width: Some(2), layers: vec!["hurt".to_owned()], ..layout() };
        let read = |export| read_source(&source, &[png(export), three_frames()], &layout);
        assert_eq!(read("#..r..").unwrap().extras, ["..", "w.", ".."]);
        assert_refused(
            read("#..r"),
            "art.aseprite: is 3 frames of 2x1 px, but the art is 2 frames",
        );
    }
}
