//! Writes the tables that only levels have: properties, tiles and one-way edges.

use alloc::{string::String, vec, vec::Vec};

use super::{Property, TileInfo};
use crate::Rect;
use crate::generate::terrain::Grid;
use crate::level::record::{LayerRecord, PropertyRecord, StripRecord, TileRecord, TilingRecord};
use crate::model::{PartBuf, Placement, Writer};
use crate::shape::record::{Name, PartRecord};
use crate::shape::table::Span;

pub(super) struct Tables {
    pub writer: Writer,
    pub placement: Placement,
}

impl Tables {
    pub(super) fn text(&mut self, text: &str) -> Name {
        self.writer.name(Some(text))
    }

    /// Unlike a ring, an edge cannot start at whichever end is least: its direction tells its side.
    pub(super) fn edges(&mut self, edges: &[PartBuf]) -> Span<PartRecord> {
        let record = |edge: &PartBuf| {
            let mut ends = [0, 1].map(|end| self.placement.point(edge.vertices[end]));
            if self.placement.y_up {
                ends.reverse();
            }
            PartRecord {
                bounds: Rect::around(&ends).unwrap_or_default(),
                vertices: self.writer.table(&ends),
            }
        };
        let records: Vec<_> = edges.iter().map(record).collect();
        self.writer.table(&records)
    }

    pub(super) fn properties(&mut self, properties: &[(String, Property)]) -> Span<PropertyRecord> {
        let records: Vec<_> =
            properties.iter().map(|(name, value)| self.property(name, value)).collect();
        self.writer.table(&records)
    }

    fn property(&mut self, name: &str, value: &Property) -> PropertyRecord {
        let halves = |number: u64| [number as u32, (number >> 32) as u32];
        let (name, text) = (self.text(name), self.text(""));
        let null = PropertyRecord {
            name,
            kind: PropertyRecord::NULL,
            bits: [0; 2],
            text,
            items: Span::ABSENT,
        };
        let of_bits = |kind, bits| PropertyRecord { kind, bits, ..null };
        match value {
            Property::Null => null,
            &Property::Bool(value) => of_bits(PropertyRecord::BOOL, halves(value.into())),
            &Property::Int(value) => of_bits(PropertyRecord::INT, halves(value as u64)),
            Property::Float(value) => of_bits(PropertyRecord::FLOAT, halves(value.to_bits())),
            &Property::Point(point) => of_bits(
                PropertyRecord::POINT,
                <[f32; 2]>::from(self.placement.point(point)).map(f32::to_bits),
            ),
            Property::Text(text) => {
                PropertyRecord { kind: PropertyRecord::TEXT, text: self.text(text), ..null }
            }
            Property::List(items) => {
                let records: Vec<_> = items.iter().map(|item| self.property("", item)).collect();
                PropertyRecord {
                    kind: PropertyRecord::LIST,
                    items: self.writer.table(&records),
                    ..null
                }
            }
            Property::Map(items) => {
                PropertyRecord { kind: PropertyRecord::MAP, items: self.properties(items), ..null }
            }
        }
    }

    pub(super) fn tile(&mut self, tile: &TileInfo) -> TileRecord {
        let [x, y, diagonal] = tile.flips.map(u32::from);
        TileRecord {
            id: tile.id,
            tileset: self.text(&tile.tileset),
            class: self.text(&tile.class),
            flips: x | y << 1 | diagonal << 2,
            properties: self.properties(&tile.properties),
        }
    }

    pub(super) fn layer(
        &mut self,
        name: &str,
        grid: &Grid,
        mut tile: impl FnMut(u32) -> TileInfo,
    ) -> LayerRecord {
        let tiles: Vec<_> = grid.keys().iter().map(|&key| self.tile(&tile(key))).collect();
        let mut strips = grid.strips.clone();
        strips.sort_by_key(|strip| (strip.row, strip.column));
        let strips = strips.iter().map(|strip| StripRecord {
            row: strip.row as u32,
            column: strip.column as u32,
            start: strip.start as u32,
            len: strip.len as u32,
        });
        let bits = (usize::BITS - tiles.len().leading_zeros()).next_power_of_two();
        LayerRecord {
            name: self.text(name),
            tiling: TilingRecord::new(grid.tiling()),
            strips: self.writer.table(&strips.collect::<Vec<_>>()),
            bits,
            cells: self.writer.table(&packed(&grid.numbers, bits as usize)),
            tiles: self.writer.table(&tiles),
        }
    }
}

/// Numbers of `bits` each, from the low end of each word.
fn packed(numbers: &[u32], bits: usize) -> Vec<u32> {
    let per_word = u32::BITS as usize / bits;
    let mut packed = vec![0; numbers.len().div_ceil(per_word)];
    let (words, mut at) = (&mut packed[..], 0);
    while at < numbers.len() {
        words[at / per_word] |= numbers[at] << (at % per_word * bits);
        at += 1;
    }
    packed
}
