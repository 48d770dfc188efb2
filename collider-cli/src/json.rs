//! The `.collider.json` format. With default options it holds exactly ColliderGen's keys.

use collider_core::{Frame, Mask, Outlines, Parts, Sprite, Vec2};
use serde::Serialize;

pub const ENDING: &str = "collider.json";

pub fn to_bytes(sprite: Sprite<'_>) -> Vec<u8> {
    let mut bytes =
        serde_json::to_vec_pretty(&SpriteJson::new(sprite)).expect("every key is a string");
    bytes.push(b'\n');
    bytes
}

#[derive(Serialize)]
#[serde(rename_all = "PascalCase")]
pub struct SpriteJson<'a> {
    frames: Vec<FrameJson<'a>>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    tags: Vec<TagJson<'a>>,
}

#[derive(Serialize)]
#[serde(rename_all = "PascalCase")]
struct FrameJson<'a> {
    vertices: Ring,
    #[serde(skip_serializing_if = "Option::is_none")]
    name: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    milliseconds: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    parts: Option<Vec<Ring>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    tolerance: Option<f32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    outlines: Option<Vec<OutlineJson>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    mask: Option<MaskJson>,
    #[serde(skip_serializing_if = "Option::is_none")]
    regions: Option<Vec<RegionJson>>,
}

#[derive(Serialize)]
#[serde(rename_all = "PascalCase")]
pub struct OutlineJson {
    outer: Ring,
    holes: Vec<Ring>,
}

#[derive(Serialize)]
#[serde(rename_all = "PascalCase")]
struct MaskJson {
    corner: Point,
    width: usize,
    height: usize,
    rows: Vec<String>,
}

#[derive(Serialize)]
#[serde(rename_all = "PascalCase")]
struct RegionJson {
    color: &'static str,
    pixels: u32,
    outlines: Vec<OutlineJson>,
    parts: Vec<Ring>,
}

#[derive(Serialize)]
#[serde(rename_all = "PascalCase")]
struct TagJson<'a> {
    name: &'a str,
    frames: Vec<usize>,
}

pub type Ring = Vec<Point>;

#[derive(Serialize)]
#[serde(rename_all = "PascalCase")]
pub struct Point {
    x: f32,
    y: f32,
}

impl<'a> SpriteJson<'a> {
    pub fn new(sprite: Sprite<'a>) -> Self {
        let tags = sprite.tags().map(|tag| TagJson {
            name: tag.name(),
            frames: tag.frames().map(Frame::index).collect(),
        });
        Self { frames: sprite.frames().map(frame).collect(), tags: tags.collect() }
    }
}

fn frame(frame: Frame<'_>) -> FrameJson<'_> {
    let region = |region: collider_core::Region<'_>| RegionJson {
        color: region.color().name(),
        pixels: region.pixels(),
        outlines: outlines(region.outlines()),
        parts: parts(region.parts()),
    };
    FrameJson {
        vertices: ring(frame.hull()),
        name: frame.name(),
        milliseconds: frame.milliseconds(),
        parts: frame.parts().map(parts),
        tolerance: frame.tolerance(),
        outlines: frame.outlines().map(outlines),
        mask: frame.mask().map(mask),
        regions: frame.regions().map(|regions| regions.map(region).collect()),
    }
}

pub fn parts(parts: Parts<'_>) -> Vec<Ring> {
    parts.map(ring).collect()
}

pub fn outlines(outlines: Outlines<'_>) -> Vec<OutlineJson> {
    outlines
        .map(|outline| OutlineJson {
            outer: ring(outline.outer()),
            holes: outline.holes().map(ring).collect(),
        })
        .collect()
}

fn mask(mask: Mask<'_>) -> MaskJson {
    let row = |y| (0..mask.width()).map(|x| if mask.get(x, y) { '#' } else { '.' }).collect();
    MaskJson {
        corner: point(mask.corner()),
        width: mask.width(),
        height: mask.height(),
        rows: (0..mask.height()).map(row).collect(),
    }
}

pub fn ring(ring: &[Vec2]) -> Ring {
    ring.iter().copied().map(point).collect()
}

pub fn point(Vec2 { x, y }: Vec2) -> Point {
    Point { x, y }
}
