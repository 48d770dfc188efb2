//! Small maps are written to a folder and baked. A terrain is read back as the boxes around its islands.

mod classes;
mod floors;
mod keys;
mod ldtk;
mod markers;
mod objects;
mod projected;
mod refusals;
mod saved;
mod solid;
mod terrains;
mod tiles;
mod worlds;

use std::fs;

use collider_core::generate::LevelBuf;
use collider_core::{Level, Terrain, Vec2};
use tempfile::TempDir;

use super::{BakedMap, MapFile};
use crate::find::folder::Folder;

/// The tile set of `sheet.png`, whose tiles are 8 px: a full one, a 4x2 block in the top left, a lower half, and a clear one.
const SHEET: &str = r#"name="sheet" tilewidth="8" tileheight="8"><image source="sheet.png" width="32" height="8"/>"#;

struct Project(TempDir);

impl Project {
    fn new() -> Self {
        let project = Self(TempDir::new().unwrap());
        project.draw("sheet.png", [32, 8], &[[0, 0, 8, 8], [8, 0, 12, 2], [16, 4, 24, 8]]);
        project.write("sheet.tsx", format!("<tileset {SHEET}</tileset>"));
        project
    }

    fn write(&self, path: &str, contents: impl AsRef<[u8]>) -> &Self {
        let path = self.0.path().join(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, contents).unwrap();
        self
    }

    /// A clear picture with black boxes, each as its left, top, right and bottom.
    fn draw(&self, path: &str, [width, height]: [u32; 2], boxes: &[[u32; 4]]) -> &Self {
        let picture = image::RgbaImage::from_fn(width, height, |x, y| {
            let holds = |&[left, top, right, bottom]: &[u32; 4]| {
                (left..right).contains(&x) && (top..bottom).contains(&y)
            };
            image::Rgba([0, 0, 0, if boxes.iter().any(holds) { 255 } else { 0 }])
        });
        picture.save(self.0.path().join(path)).unwrap();
        self
    }

    /// Gives the tile set these `<tile>` elements.
    fn with_tiles(&self, tiles: &str) -> &Self {
        self.write("sheet.tsx", format!("<tileset {SHEET}{tiles}</tileset>"))
    }

    /// `lines` go into a `[[levels]]` table for every map.
    fn try_bake(&self, path: &str, lines: &str) -> Result<BakedMap, String> {
        let toml = format!("tolerance = 0\n[[levels]]\nfiles = '**/*'\n{lines}");
        let folder = Folder::with_text(self.0.path(), &toml, &[], &[])
            .map_err(|problems| problems[0].to_string())?;
        MapFile::read(&folder, path)
            .and_then(|mut map| map.bake())
            .map_err(|problem| problem.to_string())
    }

    #[track_caller]
    fn bake(&self, path: &str, lines: &str) -> LevelBuf {
        self.try_bake(path, lines).unwrap().levels.remove(0)
    }

    /// The terrains of a Tiled map.
    #[track_caller]
    fn terrains_of(&self, map: &str, lines: &str) -> String {
        terrains(self.write("map.tmx", map).bake("map.tmx", lines).as_level())
    }

    #[track_caller]
    fn assert_refuses(&self, path: &str, lines: &str, words: &[&str]) {
        let message = self.try_bake(path, lines).err().expect("it must be refused");
        for word in words {
            assert!(message.contains(word), "{message:?} lacks {word:?}");
        }
    }
}

/// A map of 8 px cells, 4 wide and 2 high, that uses `sheet.tsx`.
fn tmx(layers: &str) -> String {
    format!(
        r#"<map orientation="orthogonal" width="4" height="2" tilewidth="8" tileheight="8">
<tileset firstgid="1" source="sheet.tsx"/>
{layers}</map>"#
    )
}

/// The same in JSON.
fn tmj(layers: &str) -> String {
    format!(
        r#"{{"orientation": "orthogonal", "width": 4, "height": 2, "tilewidth": 8, "tileheight": 8,
"tilesets": [{{"firstgid": 1, "source": "sheet.tsx"}}],
"layers": [{layers}]}}"#
    )
}

/// A tile layer whose first cells are these, and whose others are empty.
fn layer(name: &str, first: &[u32]) -> String {
    let gids: Vec<_> = (0..8).map(|cell| first.get(cell).unwrap_or(&0).to_string()).collect();
    format!(
        r#"<layer name="{name}" width="4" height="2"><data encoding="csv">{}</data></layer>"#,
        gids.join(",")
    )
}

/// Such as `0,0..8,8`.
fn around(points: &[Vec2]) -> String {
    let end = |pick: fn(f32, f32) -> f32| {
        let side = |of: fn(&Vec2) -> f32| points.iter().map(of).reduce(pick).unwrap() + 0.0;
        format!("{},{}", side(|point| point.x), side(|point| point.y))
    };
    format!("{}..{}", end(f32::min), end(f32::max))
}

/// Such as `Ground: 0,0..8,8 16,0..24,8; Water:`. It leaves out the two that a level gains by default.
fn terrains(level: Level<'_>) -> String {
    islands(level.terrains().filter(|terrain| !["solid", "one_way"].contains(&terrain.name())))
}

fn islands<'a>(terrains: impl Iterator<Item = Terrain<'a>>) -> String {
    let terrains = terrains.map(|terrain| {
        let mut islands: Vec<_> =
            terrain.outlines().map(|island| format!(" {}", around(island.outer()))).collect();
        islands.sort();
        format!("{}:{}", terrain.name(), islands.concat())
    });
    Vec::from_iter(terrains).join("; ")
}

/// An object layer of boxes of 8 px, side by side with gaps, each with these attributes.
fn boxes(name: &str, attributes: &[&str]) -> String {
    let object = |(attributes, x): (&&str, u32)| {
        format!(
            r#"<object id="{}" x="{}" y="20" width="8" height="8" {attributes}/>"#,
            x + 1,
            12 * x
        )
    };
    format!(
        r#"<objectgroup name="{name}">{}</objectgroup>"#,
        String::from_iter(attributes.iter().zip(0..).map(object))
    )
}
