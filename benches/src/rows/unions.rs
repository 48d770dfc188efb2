//! Merging a level's drawn tiles, beside geo's unions.

use anyhow::{Context, Result, ensure};
use collider_core::__private::level::{
    Affine, Figure, Grid, LevelBuilder, LevelInfo, Stamp, TerrainBuilder, TerrainInfo,
};
use collider_core::generate::{LevelBuf, Options};
use collider_core::{Pose, TerrainKind};
use geo::{Area, BooleanOps, MultiPolygon, Polygon, unary_union};

use crate::caves::{CELL, Caves, TILES};
use crate::clock::{cpu, race};
use crate::table::{Goal, Row};

const SIDE: usize = 316;

pub fn beside_geo() -> Result<Vec<Row>> {
    let cells = Caves::new(SIDE).cells;
    let shapes = polygons(&cells);
    let level = merged(&cells)?;
    let rock = level.as_level().terrain("rock").context("the terrain is missing")?;
    let area = |ring: collider_core::Ring<'_>| {
        polygon(ring.map(|point| [point.x, point.y].map(f64::from))).signed_area()
    };
    let ours: f64 = rock.at(Pose::IDENTITY).polygons().map(area).sum();
    for theirs in [in_pairs(&shapes), unary_union(&shapes)].map(|union| union.unsigned_area()) {
        ensure!(
            (ours - theirs).abs() < 1.0,
            "our parts cover {ours} px², and geo's union {theirs}"
        );
    }

    let [ours, paired, at_once] =
        race([&mut || cpu(|| merged(&cells)), &mut || cpu(|| Ok(in_pairs(&shapes))), &mut || {
            cpu(|| Ok(unary_union(&shapes)))
        }])?;
    let row = |beside, theirs| {
        Row::new("Merging a level's tiles", beside, [ours, theirs], Goal::Faster(5.0))
    };
    Ok(vec![
        row("geo's unions in pairs, as in bevy_ecs_tiled", paired),
        row("geo's `unary_union`", at_once),
    ])
}

/// Outlines, parts and their tree, checked and packed.
fn merged(cells: &[u32]) -> Result<LevelBuf> {
    let (size, mut terrain) = ([CELL as f64; 2], TerrainBuilder::new());
    let mut grid = Grid::new([0.0; 2], size);
    grid.add(0, 0, SIDE, cells);
    terrain.grid(&grid, |tile| {
        let figure = Figure::Polygon(TILES[tile as usize - 1].to_vec());
        Some((Stamp::drawn(size, &[(figure, Affine::IDENTITY)]), Affine::IDENTITY))
    })?;
    let mut level = LevelBuilder::new(LevelInfo::default(), &Options::default())?;
    let info = TerrainInfo {
        name: "rock".into(),
        kind: TerrainKind::Solid,
        declared: true,
        layer: None,
        value: None,
    };
    level.terrain(info, terrain)?;
    Ok(level.finish()?)
}

fn polygon(points: impl Iterator<Item = [f64; 2]>) -> Polygon {
    Polygon::new(points.collect(), Vec::new())
}

fn polygons(cells: &[u32]) -> Vec<Polygon> {
    let placed = |(at, &tile): (usize, &u32)| {
        let [left, top] = [at % SIDE, at / SIDE].map(|index| (index * CELL) as f64);
        Some(polygon(TILES[tile.checked_sub(1)? as usize].iter().map(|[x, y]| [left + x, top + y])))
    };
    cells.iter().enumerate().filter_map(placed).collect()
}

/// Unites neighbours in the list, then neighbouring results, and so on.
fn in_pairs(shapes: &[Polygon]) -> MultiPolygon {
    if shapes.len() < 2 {
        return MultiPolygon::new(shapes.to_vec());
    }
    let (first, second) = shapes.split_at(shapes.len() / 2);
    in_pairs(first).union(&in_pairs(second))
}
