use std::io::Cursor;

use ::png::{BitDepth, BlendOp, DisposeOp};
use image::AnimationDecoder;

use super::*;
use crate::decode::file::raster::canvas::Disposal::{self, Clear, Keep, Restore};

/// A drawing, its left and top, and its disposal. Patches are blended, and last 10, 20, ... ms.
type Step = (&'static str, [u16; 2], Disposal);

/// Clears only its own rectangle, under a patch as large as the canvas.
const CLEARING: [Step; 3] =
    [("##../....", [0, 0], Keep), ("rr", [2, 0], Clear), ("..../r...", [0, 0], Keep)];
const CLEARED: [&str; 3] = ["##../....", "##rr/....", "##../r..."];

/// Restores the canvas as it was after a clearing, not before it.
const RESTORING: [Step; 4] = [
    ("#.../....", [0, 0], Keep),
    ("##", [2, 0], Clear),
    ("r.r", [0, 0], Restore),
    ("#", [0, 1], Keep),
];
const RESTORED: [&str; 4] = ["#.../....", "#.##/....", "r.r./....", "#.../#..."];

fn apng(steps: &[Step], blend: BlendOp, has_poster: bool) -> Vec<u8> {
    apng_of_depth(BitDepth::Sixteen, steps, blend, has_poster)
}

fn apng_of_depth(depth: BitDepth, steps: &[Step], blend: BlendOp, has_poster: bool) -> Vec<u8> {
    let sample = |&byte: &u8| vec![byte; depth as usize / 8];
    let mut bytes = Vec::new();
    let mut encoder = ::png::Encoder::new(&mut bytes, 4, 2);
    encoder.set_color(::png::ColorType::Rgba);
    encoder.set_depth(depth);
    encoder.set_animated(steps.len() as u32, 0).unwrap();
    encoder.set_sep_def_img(has_poster).unwrap();
    let mut writer = encoder.write_header().unwrap();
    if has_poster {
        writer.write_image_data(&[255; 64]).unwrap();
    }
    for (&(drawing, [left, top], disposal), delay) in steps.iter().zip(1..) {
        let Picture { rgba, width, height } = picture(drawing);
        writer.reset_frame_position().unwrap();
        writer.set_frame_dimension(width as u32, height as u32).unwrap();
        writer.set_frame_position(left.into(), top.into()).unwrap();
        writer.set_frame_delay(delay, 0).unwrap();
        writer.set_blend_op(blend).unwrap();
        let op = [DisposeOp::None, DisposeOp::Background, DisposeOp::Previous][disposal as usize];
        writer.set_dispose_op(op).unwrap();
        writer.write_image_data(&Vec::from_iter(rgba.iter().flat_map(sample))).unwrap();
    }
    drop(writer);
    bytes
}

#[track_caller]
fn assert_plays(bytes: &[u8], frames: &[&str]) {
    let seen = read(bytes, &layout()).unwrap();
    assert_eq!(seen.frames, frames);
    assert_eq!(seen.milliseconds, Vec::from_iter((1..=frames.len() as u32).map(|n| Some(10 * n))));
}

#[test]
fn apng_is_composited_without_its_poster() {
    assert_plays(&apng(&CLEARING, BlendOp::Over, false), &CLEARED);
    assert_plays(&apng(&RESTORING, BlendOp::Over, true), &RESTORED);
    assert_survives_damage(&apng(&CLEARING, BlendOp::Over, true));
}

/// The frames that `image` composites, up to its first error. A test of these fails once our compositor can go.
fn played_by<'a>(decoder: impl AnimationDecoder<'a>) -> Vec<String> {
    let draw = |frame: image::Frame| {
        let (width, height) = frame.buffer().dimensions();
        drawing(Image::new(frame.buffer(), width as usize, height as usize).unwrap())
    };
    decoder.into_frames().map_while(Result::ok).map(draw).collect()
}

#[test]
fn image_alone_restores_what_an_apng_has_cleared_and_refuses_16_bits() {
    let play = |depth| {
        let bytes = apng_of_depth(depth, &RESTORING, BlendOp::Over, false);
        assert_plays(&bytes, &RESTORED);
        played_by(image::codecs::png::PngDecoder::new(Cursor::new(bytes)).unwrap().apng().unwrap())
    };
    assert_eq!(play(BitDepth::Eight)[3], "#.#./#...");
    assert!(play(BitDepth::Sixteen).is_empty());
}

#[test]
fn a_patch_is_blended_or_replaces() {
    let steps = [("r+w./....", [0, 0], Keep), (".+++", [0, 0], Keep)];
    let blended = "r[0, 0, 0, 192][127, 127, 127, 255]+/....";
    assert_plays(&apng(&steps, BlendOp::Over, false), &[steps[0].0, blended]);
    assert_plays(&apng(&steps, BlendOp::Source, false), &[steps[0].0, ".+++/...."]);
}

#[test]
fn an_animation_of_one_frame_is_a_still() {
    let seen = read(&apng(&CLEARING[..1], BlendOp::Over, false), &layout()).unwrap();
    assert_eq!(seen.frames, ["##/..", "../.."]);
    assert_eq!(seen.milliseconds, [None, None]);
}

#[test]
fn an_animation_keeps_its_own_frames_and_says_so() {
    let bytes = apng(&CLEARING, BlendOp::Over, false);
    let with_width =
        |width| read(&bytes, &Layout { frame_width: Some(width), ..layout() }).unwrap();
    assert_eq!(with_width(2).frames, CLEARED);
    assert!(with_width(2).warnings[0].starts_with("has frames of its own"));
    assert!(with_width(4).warnings.is_empty());
}

#[test]
fn an_apng_is_refused_by_the_frames_that_it_claims() {
    let claiming = |side, frames| {
        let mut bytes = Vec::new();
        let mut encoder = ::png::Encoder::new(&mut bytes, side, side);
        encoder.set_animated(frames, 0).unwrap();
        encoder.write_header().unwrap().write_chunk(::png::chunk::IDAT, &[0]).unwrap();
        read(&bytes, &layout())
    };
    assert_refused(claiming(1, 65_537), "has 65537 frames, over the limit");
    assert_refused(claiming(16_384, 5), "pixels in its 5 frames, over the limit");
}

#[cfg(feature = "gif")]
mod gif {
    use ::gif::{DisposalMethod, Encoder, Frame};

    use super::*;

    fn gif(size: [u16; 2], steps: &[Step]) -> Vec<u8> {
        let palette = [0, 255, 0, 0, 0, 0, 255, 0, 0];
        let mut encoder = Encoder::new(Vec::new(), size[0], size[1], &palette).unwrap();
        for (&(drawing, [left, top], disposal), delay) in steps.iter().zip(1..) {
            let Picture { width, height, .. } = picture(drawing);
            let indices =
                Vec::from_iter(drawing.chars().filter_map(|c| ".#r".find(c)).map(|at| at as u8));
            let frame = Frame::from_indexed_pixels(width as u16, height as u16, indices, Some(0));
            let dispose =
                [DisposalMethod::Keep, DisposalMethod::Background, DisposalMethod::Previous]
                    [disposal as usize];
            encoder.write_frame(&Frame { left, top, delay, dispose, ..frame }).unwrap();
        }
        encoder.into_inner().unwrap()
    }

    #[test]
    fn is_composited() {
        assert_plays(&gif([4, 2], &CLEARING), &CLEARED);
        assert_plays(&gif([4, 2], &RESTORING), &RESTORED);
        assert_survives_damage(&gif([4, 2], &RESTORING));
    }

    #[test]
    fn image_alone_takes_over_two_pictures_and_stops_at_an_unknown_block() {
        use image::ImageDecoder;
        use image::codecs::gif::GifDecoder;

        let clean = gif([4, 2], &CLEARING);
        let within = |pictures: u64| {
            let mut limits = image::Limits::default();
            limits.max_alloc = Some(pictures * 4 * 2 * 4);
            let mut decoder = GifDecoder::new(Cursor::new(&clean)).unwrap();
            decoder.set_limits(limits).unwrap();
            played_by(decoder)
        };
        assert_eq!(
            (within(2), within(3)),
            (vec![CLEARED[0].to_owned()], CLEARED.map(String::from).into())
        );
        let second = clean.windows(3).rposition(|bytes| bytes == [0x21, 0xF9, 4]).unwrap();
        let odd = [&clean[..second], &[0x21, 0x77, 1, 9, 0], &clean[second..]].concat();
        assert_ne!(played_by(GifDecoder::new(Cursor::new(odd)).unwrap()), CLEARED);
    }

    #[test]
    fn shows_nothing_beyond_its_canvas() {
        let steps = [(".", [0, 0], Keep), ("#r/rr", [1, 0], Clear), ("#", [9, 9], Clear)];
        assert_plays(&gif([2, 1], &steps), &["..", ".#", ".."]);
    }

    #[test]
    fn grows_to_hold_its_first_frame() {
        assert_plays(&gif([0, 0], &CLEARING), &CLEARED);
    }

    #[test]
    fn plays_with_blocks_that_browsers_pass_over() {
        let clean = gif([4, 2], &CLEARING);
        let control = clean.windows(3).position(|bytes| bytes == [0x21, 0xF9, 4]).unwrap();
        let with = |at: usize, bytes: &[u8]| [&clean[..at], bytes, &clean[at..]].concat();
        let mut long_control = with(control + 7, &[0]);
        long_control[control + 2] = 5;
        for bytes in [
            with(control, &[0]),
            with(control, &[0x21, 0x77, 1, 9, 0]),
            with(clean.len(), b"junk"),
            long_control,
        ] {
            assert_eq!(read(&bytes, &layout()), read(&clean, &layout()));
        }
    }

    #[test]
    fn plays_without_its_trailer_and_says_so() {
        let clean = gif([4, 2], &CLEARING);
        for end in [&b""[..], b"junk"] {
            let seen = read(&[&clean[..clean.len() - 1], end].concat(), &layout()).unwrap();
            assert_eq!(seen.frames, CLEARED);
            assert!(seen.warnings[0].contains("may be cut off after frame 2"));
        }
        assert_refused(read(&clean[..clean.len() - 3], &layout()), "ends in the middle of a block");
    }

    #[test]
    fn a_frame_that_stops_early_shows_what_it_has() {
        let mut bytes = gif([2, 2], &[("#r", [0, 0], Keep)]);
        let descriptor = bytes.iter().position(|&byte| byte == 0x2C).unwrap();
        bytes[descriptor + 7] = 2;
        assert_eq!(read(&bytes, &layout()).unwrap().frames, ["#r/.."]);
    }

    #[test]
    fn the_largest_has_no_room_for_a_scaled_copy() {
        let bytes = gif([16_384; 2], &[("#", [0, 0], Restore); 2]);
        assert_refused(read(&bytes, &Layout { scale: 0.99, ..layout() }), "at once at scale 0.99");
    }

    #[test]
    fn counts_every_frame_against_the_limits() {
        let bytes = gif([16_384; 2], &[("#", [0, 0], Keep); 5]);
        assert_refused(read(&bytes, &layout()), "pixels in its 5 frames, over the limit");
    }
}

#[cfg(feature = "webp")]
mod webp {
    use image::codecs::webp::WebPEncoder;

    use super::*;

    fn still(drawing: &str) -> Vec<u8> {
        let Picture { rgba, width, height } = picture(drawing);
        let mut bytes = Vec::new();
        let encoder = WebPEncoder::new_lossless(&mut bytes);
        encoder
            .encode(&rgba, width as u32, height as u32, image::ExtendedColorType::Rgba8)
            .unwrap();
        bytes
    }

    fn chunk(name: &[u8], body: &[u8]) -> Vec<u8> {
        [name, &(body.len() as u32).to_le_bytes(), body].concat()
    }

    fn u24s(numbers: &[usize]) -> Vec<u8> {
        numbers.iter().flat_map(|number| number.to_le_bytes().into_iter().take(3)).collect()
    }

    fn webp([width, height]: [usize; 2], steps: &[Step]) -> Vec<u8> {
        let header = [vec![0x12, 0, 0, 0], u24s(&[width - 1, height - 1])].concat();
        let mut body =
            [b"WEBP".to_vec(), chunk(b"VP8X", &header), chunk(b"ANIM", &[255; 6])].concat();
        for (&(drawing, corner, disposal), delay) in steps.iter().zip(1..) {
            let Picture { width, height, .. } = picture(drawing);
            let [left, top] = corner.map(|at| usize::from(at / 2));
            let header = u24s(&[left, top, width - 1, height - 1, 10 * delay]);
            body.extend(chunk(
                b"ANMF",
                &[&header, &[disposal as u8][..], &still(drawing)[12..]].concat(),
            ));
        }
        chunk(b"RIFF", &body)
    }

    #[test]
    fn a_still_is_cut_like_any_other() {
        assert_eq!(read(&still("#..r/.+.."), &layout()).unwrap().frames, ["#./.+", ".r/.."]);
    }

    #[test]
    fn is_composited() {
        assert_plays(&webp([4, 2], &CLEARING), &CLEARED);
        assert_survives_damage(&webp([4, 2], &CLEARING));
    }

    #[test]
    fn image_alone_clears_the_whole_canvas() {
        let decoder = image::codecs::webp::WebPDecoder::new(Cursor::new(webp([4, 2], &CLEARING)));
        assert_eq!(played_by(decoder.unwrap())[2], "..../r...");
    }

    #[test]
    fn is_refused_by_its_headers() {
        assert_refused(read(&webp([1 << 20, 2], &CLEARING), &layout()), "16384 px a side");
        assert_refused(read(&webp([3, 2], &CLEARING), &layout()), "outside the canvas");
    }
}
