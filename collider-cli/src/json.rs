//! The `.collider.json` format. With default options it holds exactly ColliderGen's keys.

use std::collections::BTreeMap;

use collider_core::__private::has_fitted;
use collider_core::{Capsule, Circle, Frame, Mask, Outlines, Parts, Rect, Slice, Sprite, Vec2};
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
    vertices: RingJson,
    #[serde(skip_serializing_if = "Option::is_none")]
    name: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    milliseconds: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    parts: Option<Vec<RingJson>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    tolerance: Option<f32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    outlines: Option<Vec<OutlineJson>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    mask: Option<MaskJson>,
    #[serde(skip_serializing_if = "Option::is_none")]
    regions: Option<Vec<RegionJson>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    circle: Fitted<CircleJson>,
    #[serde(skip_serializing_if = "Option::is_none")]
    capsule: Fitted<CapsuleJson>,
    #[serde(skip_serializing_if = "Option::is_none")]
    r#box: Fitted<[Point; 4]>,
    #[serde(skip_serializing_if = "Option::is_none")]
    slices: Option<BTreeMap<&'a str, SliceJson>>,
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    hitboxes: BTreeMap<&'a str, FrameJson<'a>>,
}

/// Left out unless it was asked for, and then null for an empty frame.
type Fitted<T> = Option<Option<T>>;

#[derive(Serialize)]
#[serde(rename_all = "PascalCase")]
struct CircleJson {
    center: Point,
    radius: f32,
}

#[derive(Serialize)]
#[serde(rename_all = "PascalCase")]
struct CapsuleJson {
    a: Point,
    b: Point,
    radius: f32,
}

#[derive(Serialize)]
#[serde(rename_all = "PascalCase")]
struct SliceJson {
    corner: Point,
    size: Point,
    pivot: Option<Point>,
}

#[derive(Serialize)]
#[serde(rename_all = "PascalCase")]
pub struct OutlineJson {
    outer: RingJson,
    holes: Vec<RingJson>,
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
    parts: Vec<RingJson>,
}

#[derive(Serialize)]
#[serde(rename_all = "PascalCase")]
struct TagJson<'a> {
    name: &'a str,
    frames: Vec<usize>,
}

pub type RingJson = Vec<Point>;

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
        let with_hitboxes = |own: Frame<'a>| {
            let each = sprite.hitboxes().map(|(name, all)| (name, frame(all.frame(own.index()))));
            FrameJson { hitboxes: each.collect(), ..frame(own) }
        };
        Self { frames: sprite.frames().map(with_hitboxes).collect(), tags: tags.collect() }
    }
}

fn frame(frame: Frame<'_>) -> FrameJson<'_> {
    let region = |region: collider_core::Region<'_>| RegionJson {
        color: region.color().name(),
        pixels: region.pixels(),
        outlines: outlines(region.outlines()),
        parts: parts(region.parts()),
    };
    let [has_circle, has_capsule, has_box] = has_fitted(frame);
    FrameJson {
        vertices: ring(frame.hull()),
        name: frame.name(),
        milliseconds: frame.milliseconds(),
        parts: frame.parts().map(parts),
        tolerance: frame.tolerance(),
        outlines: frame.outlines().map(outlines),
        mask: frame.mask().map(mask),
        regions: frame.regions().map(|regions| regions.map(region).collect()),
        circle: has_circle.then(|| frame.circle().map(circle)),
        capsule: has_capsule.then(|| frame.capsule().map(capsule)),
        r#box: has_box.then(|| frame.rect().map(|rect| corners(rect).map(point))),
        slices: frame.slices().map(slices),
        hitboxes: BTreeMap::new(),
    }
}

fn circle(Circle { center, radius }: Circle) -> CircleJson {
    CircleJson { center: point(center), radius }
}

fn capsule(Capsule { a, b, radius }: Capsule) -> CapsuleJson {
    CapsuleJson { a: point(a), b: point(b), radius }
}

/// A box as a ring.
pub fn corners(Rect { min, max }: Rect) -> [Vec2; 4] {
    [min, Vec2::new(max.x, min.y), max, Vec2::new(min.x, max.y)]
}

/// Of two with one name the first is kept, as `Frame::slice` finds it.
fn slices<'a>(slices: impl Iterator<Item = Slice<'a>>) -> BTreeMap<&'a str, SliceJson> {
    let mut by_name = BTreeMap::new();
    for slice in slices {
        let (corner, size) = (point(slice.rect().min), point(slice.rect().size()));
        let pivot = slice.pivot().map(point);
        by_name.entry(slice.name()).or_insert(SliceJson { corner, size, pivot });
    }
    by_name
}

fn parts(parts: Parts<'_>) -> Vec<RingJson> {
    parts.map(ring).collect()
}

fn outlines(outlines: Outlines<'_>) -> Vec<OutlineJson> {
    outlines.map(outline).collect()
}

pub fn outline(outline: collider_core::Outline<'_>) -> OutlineJson {
    OutlineJson { outer: ring(outline.outer()), holes: outline.holes().map(ring).collect() }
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

pub fn ring(ring: &[Vec2]) -> RingJson {
    ring.iter().copied().map(point).collect()
}

pub fn point(Vec2 { x, y }: Vec2) -> Point {
    Point { x, y }
}
