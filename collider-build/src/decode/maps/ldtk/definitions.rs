//! What a project defines once for all its levels, by each definition's `uid`.

use std::collections::{BTreeMap, BTreeSet};

use collider_core::__private::level::Property;

use super::super::links::named_by;
use super::super::model::Properties;
use super::super::node::{Node, Result};
use super::super::sheet::TileSheet;

pub struct Definitions {
    pub layers: BTreeMap<i64, LayerDefinition>,
    pub tilesets: BTreeMap<i64, Tileset>,
    /// The entities that the editor draws as ellipses.
    pub round_entities: BTreeSet<i64>,
}

pub struct LayerDefinition {
    pub name: String,
    pub has_parallax: bool,
    /// The IntGrid layer that an auto layer is painted from.
    pub source: Option<i64>,
    /// The point that a tile of another size shares with its cell, as fractions from the top left.
    pub tile_pivot: [f64; 2],
    /// An IntGrid's values, with their names.
    pub values: BTreeMap<u32, String>,
}

pub struct Tileset {
    pub name: String,
    pub tile_size: [u32; 2],
    /// LDtk's built-in icons have no file.
    pub sheet: Option<TileSheet>,
    /// By tile id. Each enum tag is a property that is true, and custom data is the property `data`.
    pub properties: BTreeMap<u32, Properties>,
}

impl Tileset {
    /// The id of the tile whose top left is at `corner`. A column that the picture's edge cuts short counts.
    pub fn id_at(&self, corner: [u32; 2]) -> Option<u32> {
        let TileSheet { size, tile, margin, spacing, .. } = self.sheet.as_ref()?;
        let step = tile[0].saturating_add(*spacing);
        let columns = (*size)?[0].saturating_sub(margin.saturating_mul(2)).div_ceil(step);
        let [column, row] = corner.map(|at| at.saturating_sub(*margin) / step);
        row.checked_mul(columns)?.checked_add(column)
    }
}

impl Definitions {
    pub fn read(definitions: &Node<'_>) -> Result<Self> {
        let modes = by_uid(definitions, "entities", |entity| Ok(entity.name("renderMode")))?;
        Ok(Self {
            layers: by_uid(definitions, "layers", layer)?,
            tilesets: by_uid(definitions, "tilesets", tileset)?,
            round_entities: modes
                .into_iter()
                .filter(|(_, mode)| mode == "Ellipse")
                .map(|(uid, _)| uid)
                .collect(),
        })
    }
}

fn by_uid<T>(
    definitions: &Node<'_>,
    key: &str,
    read: fn(&Node<'_>) -> Result<T>,
) -> Result<BTreeMap<i64, T>> {
    let entry =
        |node: Node<'_>| Ok((node.whole("uid")?.ok_or_else(|| node.lacks("uid"))?, read(&node)?));
    definitions.list(key, &[])?.map(entry).collect()
}

fn layer(layer: &Node<'_>) -> Result<LayerDefinition> {
    let mut values = BTreeMap::new();
    for (entry, position) in layer.list("intGridValues", &[])?.zip(1..) {
        // Early versions numbered values by their position.
        values.insert(entry.whole("value")?.unwrap_or(position), entry.name("identifier"));
    }
    Ok(LayerDefinition {
        name: layer.name("identifier"),
        source: layer.whole("autoSourceLayerDefUid")?,
        has_parallax: layer.pair(["parallaxFactorX", "parallaxFactorY"])? != [0.0; 2],
        tile_pivot: layer.pair(["tilePivotX", "tilePivotY"])?,
        values,
    })
}

fn tileset(tileset: &Node<'_>) -> Result<Tileset> {
    let mut properties = BTreeMap::<u32, Properties>::new();
    for tag in tileset.list("enumTags", &[])? {
        for id in tag.need("tileIds")?.whole_numbers()? {
            properties.entry(id).or_default().insert(tag.name("enumValueId"), Property::Bool(true));
        }
    }
    for custom in tileset.list("customData", &[])? {
        let id = custom.whole("tileId")?.ok_or_else(|| custom.lacks("tileId"))?;
        properties
            .entry(id)
            .or_default()
            .insert("data".into(), Property::Text(custom.name("data")));
    }
    let tile_size = tileset.tile_size(["tileGridSize"; 2])?;
    let sheet = |source: String| {
        Ok(TileSheet {
            picture: named_by(tileset.path(), &source),
            size: tileset.whole("pxWid")?.zip(tileset.whole("pxHei")?).map(Into::into),
            tile: tile_size,
            margin: tileset.whole("padding")?.unwrap_or(0),
            spacing: tileset.whole("spacing")?.unwrap_or(0),
            clear_color: None,
        })
    };
    let sheet = tileset.text("relPath").map(sheet).transpose()?;
    Ok(Tileset { name: tileset.name("identifier"), tile_size, sheet, properties })
}
