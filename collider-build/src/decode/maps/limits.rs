//! The most that one map may hold. Readers check these against headers, before they decode any cell.

use std::cell::Cell;

use collider_core::__private::MAX_SIDE;
use collider_core::__private::level::{Figure, MAX_COORDINATE, Property};

use super::model::Labels;

/// Bytes of a map, tile set, template or level file.
pub const MAX_TEXT_BYTES: u64 = 128 << 20;
/// Groups in groups, properties in properties, and files that name further files.
pub const MAX_DEPTH: usize = 24;
/// Pixels in the pictures that one map's tiles are cut from.
pub const MAX_PICTURE_PIXELS: usize = 1 << 28;
/// Values of one IntGrid layer, each of which may cost a pass over its cells.
pub const MAX_INTGRID_VALUES: usize = 1024;
pub const MAX_LAYER_CELLS: u64 = 1 << 24;
const MAX_FILE_CELLS: u64 = 1 << 26;
const MAX_LAYERS: u64 = 1 << 16;
const MAX_OBJECTS: u64 = 1 << 19;
/// Values of properties and points of polygons. Templates, tiles and classes hand theirs to each user.
const MAX_DETAILS: u64 = 1 << 23;
/// Text counts as one more value for each this many bytes.
const TEXT_PER_DETAIL: usize = 64;

/// Counts what a map, a project or a world holds.
#[derive(Default)]
pub struct Budget {
    cells: Cell<u64>,
    layers: Cell<u64>,
    objects: Cell<u64>,
    details: Cell<u64>,
}

impl Budget {
    /// Adds a layer or chunk, and returns how many cells it has, empty ones included.
    pub fn add_cells(&self, size: [u32; 2]) -> Result<usize, String> {
        let cells = check_cells(size)?;
        spend(&self.cells, cells, MAX_FILE_CELLS, "cells; split the map, or merge some layers")?;
        Ok(cells as usize)
    }

    pub fn add_object(&self, figure: &Figure, labels: &Labels) -> Result<(), String> {
        spend(&self.objects, 1, MAX_OBJECTS, "objects; split the map, or paint some as tiles")?;
        if let Figure::Polygon(points) | Figure::Polyline(points) = figure {
            self.add_details(points.len())?;
        }
        self.add_labels(labels)
    }

    pub fn add_layer(&self, labels: &Labels) -> Result<(), String> {
        spend(&self.layers, 1, MAX_LAYERS, "layers; split the map, or merge some layers")?;
        self.add_labels(labels)
    }

    /// Adds those of a tile or an object.
    pub fn add_labels(&self, labels: &Labels) -> Result<(), String> {
        self.add_details(1 + labels.properties.values().map(details).sum::<usize>())
    }

    pub fn add_value(&self, value: &Property) -> Result<(), String> {
        self.add_details(details(value))
    }

    fn add_details(&self, count: usize) -> Result<(), String> {
        spend(&self.details, count as u64, MAX_DETAILS, "properties and points; split the map")
    }
}

fn spend(spent: &Cell<u64>, count: u64, limit: u64, what: &str) -> Result<(), String> {
    spent.set(spent.get() + count);
    if spent.get() > limit { Err(format!("it passes the limit of {limit} {what}")) } else { Ok(()) }
}

fn details(value: &Property) -> usize {
    1 + match value {
        Property::Text(text) => text.len() / TEXT_PER_DETAIL,
        Property::List(items) => items.iter().map(details).sum(),
        Property::Map(members) => members.iter().map(|(_, member)| details(member)).sum(),
        _ => 0,
    }
}

pub fn check_cells([columns, rows]: [u32; 2]) -> Result<u64, String> {
    let cells = u64::from(columns) * u64::from(rows);
    if cells > MAX_LAYER_CELLS {
        return Err(format!(
            "{columns}x{rows} cells are over the limit of {MAX_LAYER_CELLS} a layer; split the map"
        ));
    }
    Ok(cells)
}

/// A tile may be larger than its picture, and is then made up with clear pixels.
pub fn check_tile([width, height]: [u32; 2]) -> Result<(), String> {
    if width.max(height) as usize > MAX_SIDE {
        return Err(format!(
            "its tiles of {width}x{height} px are over the limit of {MAX_SIDE} px a side; correct the tile set in the editor"
        ));
    }
    Ok(())
}

/// Checks a corner of a level or chunk.
pub fn check_reach(corner: [f64; 2]) -> Result<(), String> {
    let reach = corner[0].abs().max(corner[1].abs());
    if reach > MAX_COORDINATE as f64 {
        return Err(format!(
            "it reaches {reach} px from its origin, over the limit of {MAX_COORDINATE} px; split the map"
        ));
    }
    Ok(())
}
