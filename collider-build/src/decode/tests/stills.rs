use ::png::{BitDepth, ColorType, Encoder};

use super::*;
use crate::decode::format::Format;

fn column(color: ColorType, depth: BitDepth, key: &[u8], samples: &[u8]) -> String {
    let mut bytes = Vec::new();
    let mut encoder = Encoder::new(&mut bytes, 1, 2);
    encoder.set_color(color);
    encoder.set_depth(depth);
    if color == ColorType::Indexed {
        encoder.set_palette(vec![9, 9, 9, 255, 0, 0]);
    }
    if !key.is_empty() {
        encoder.set_trns(key);
    }
    encoder.write_header().unwrap().write_image_data(samples).unwrap();
    read(&bytes, &layout()).unwrap().frames.concat()
}

#[test]
fn every_kind_of_png_sample_becomes_rgba() {
    use {BitDepth::*, ColorType::*};
    assert_eq!(column(Grayscale, One, &[], &[0, 0x80]), "#/w");
    assert_eq!(column(Grayscale, Sixteen, &[0, 1], &[0, 1, 0, 2]), "./#");
    assert_eq!(column(GrayscaleAlpha, Eight, &[], &[0, 128, 255, 255]), "+/w");
    assert_eq!(column(Rgb, Eight, &[], &[255, 0, 0, 1, 2, 3]), "r/[1, 2, 3, 255]");
    assert_eq!(column(Rgb, Eight, &[0, 1, 0, 2, 0, 3], &[255, 0, 0, 1, 2, 3]), "r/.");
    assert_eq!(column(Indexed, Two, &[0], &[0, 0x40]), "./r");
    let wide = [[0, 9, 0, 9, 0, 9, 128, 0], [1, 0, 2, 0, 3, 0, 127, 255]].concat();
    assert_eq!(column(Rgba, Sixteen, &[], &wide), "+/[1, 2, 3, 127]");
    assert_eq!(column(Rgb, Sixteen, &[], &wide[2..14]), "[0, 0, 128, 255]/[1, 2, 3, 255]");
}

#[test]
fn a_file_that_is_no_image_says_what_it_is() {
    let pointer = b"version https://git-lfs.github.com/spec/v1\noid sha256:00\nsize 9\n";
    assert_refused(read(pointer, &layout()), "art.png: is a Git LFS pointer");
    assert_refused(read(b"", &layout()), "is empty");
    assert_refused(read(b"<html>", &layout()), "is not a PNG");
    assert_refused(read(b"II*\0\x08", &layout()), "holds TIFF data");
    assert_refused(read(b"\x89PNG\n\x1a\n\0\0\0", &layout()), "line endings");
    assert_refused(read(&png("#r")[..45], &layout()), "the PNG file is cut off or damaged");
}

#[test]
fn a_huge_png_is_refused_by_its_header() {
    let mut bytes = Vec::new();
    let writer = Encoder::new(&mut bytes, 16_385, 1 << 16).write_header();
    writer.unwrap().write_chunk(::png::chunk::IDAT, &[0]).unwrap();
    assert_refused(read(&bytes, &layout()), "over the limit of 16384 px a side");
    let widest = Layout { frame_height: Some(1), ..layout() };
    assert_eq!(read(&png(&"#".repeat(16_384)), &widest).unwrap().frames.len(), 1);
}

#[test]
fn a_damaged_png_is_refused() {
    assert_survives_damage(&png("#r./.+#"));
}

#[test]
fn a_format_that_is_off_names_its_feature() {
    let formats: [(&[u8], _, _); 7] = [
        (b"BM", "bmp", cfg!(feature = "bmp")),
        (b"qoif", "qoi", cfg!(feature = "qoi")),
        (b"\0\0\x02\0\0\0\0\0\0\0\0\0\x01\0\x01\0\x20", "tga", cfg!(feature = "tga")),
        (b"GIF89a", "gif", cfg!(feature = "gif")),
        (b"RIFF\0\0\0\0WEBP", "webp", cfg!(feature = "webp")),
        (b"\xFF\xD8\xFF", "jpeg", cfg!(feature = "jpeg")),
        (b"\0\0\0\0\xE0\xA5", "aseprite", cfg!(feature = "aseprite")),
    ];
    for (start, feature, is_on) in formats {
        let message = read(start, &layout()).unwrap_err();
        let names_it =
            message.contains(&format!("`{feature}` feature")) && message.contains("`exclude`");
        assert_eq!(names_it, !is_on, "{message}");
    }
}

#[test]
fn bmp_qoi_and_tga_keep_their_alpha_and_their_way_up() {
    let Picture { rgba, .. } = picture("#r./.+w");
    let art = image::RgbaImage::from_raw(3, 2, rgba).unwrap();
    for format in [Format::Bmp, Format::Qoi, Format::Tga].into_iter().filter(|own| own.is_on()) {
        let mut file = std::io::Cursor::new(Vec::new());
        art.write_to(&mut file, format.codec().unwrap()).unwrap();
        assert_eq!(read(file.get_ref(), &layout()).unwrap().frames, ["#r./.+w"], "{format:?}");
        assert_refused(read(&file.get_ref()[..19], &layout()), "is cut off or damaged");
    }
}

#[test]
fn a_png_is_read_whatever_its_text_and_profile_hold() {
    let chunks: [(_, &[u8]); 4] = [
        (b"tEXt", b"no end"),
        (b"zTXt", b"a\0\x09"),
        (b"iTXt", b"\0\xFF"),
        (b"iCCP", b"a\0\0junk"),
    ];
    for (name, body) in chunks {
        let mut bytes = Vec::new();
        let mut writer = Encoder::new(&mut bytes, 1, 1).write_header().unwrap();
        writer.write_chunk(::png::chunk::ChunkType(*name), body).unwrap();
        writer.write_image_data(&[255]).unwrap();
        drop(writer);
        assert_eq!(read(&bytes, &layout()).unwrap().frames, ["w"]);
    }
}

#[cfg(feature = "jpeg")]
mod jpeg {
    use image::codecs::jpeg::JpegEncoder;

    use super::*;

    /// 16x8 px, black on the left and white on the right, after a segment that ends like a JPEG.
    fn photo(orientation: u8) -> Vec<u8> {
        let grey = [[0; 8], [255; 8]].concat().repeat(8);
        let mut plain = Vec::new();
        JpegEncoder::new(&mut plain).encode(&grey, 16, 8, image::ExtendedColorType::L8).unwrap();
        let exif = b"\xFF\xE1\0\x24Exif\0\0MM\0\x2A\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0";
        [&plain[..2], exif, &[orientation], &[0; 6], b"\xFF\xD9", &plain[2..]].concat()
    }

    #[test]
    fn is_turned_by_its_exif_orientation() {
        let drawing = Layout { drawing: true, ..layout() };
        let frames = |orientation| read(&photo(orientation), &drawing).unwrap().frames;
        assert_eq!(frames(1), [["########wwwwwwww"; 8].join("/")]);
        assert_eq!(frames(3), [["wwwwwwww########"; 8].join("/")]);
        assert_eq!(frames(6), [[["########"; 8], ["wwwwwwww"; 8]].concat().join("/")]);
    }

    #[test]
    fn is_refused_when_cut_off() {
        let photo = photo(1);
        assert_refused(read(&photo[..photo.len() - 4], &layout()), "cut off");
    }
}
