//! Merging a level's drawn tiles, beside geo's unions.

use anyhow::{Context, Result, ensure};
use collider_core::Pose;
use geo::{Area, BooleanOps, MultiPolygon, Polygon, unary_union};

use crate::caves::{CELL, Caves, TILES};
use crate::clock::{cpu, race};
use crate::table::{Goal, Row};

const SIDE: usize = 316;

pub fn beside_geo() -> Result<Vec<Row>> {
    let caves = Caves::new(SIDE);
    let shapes = polygons(&caves.cells);
    let level = caves.level()?;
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
        race([&mut || cpu(|| caves.level()), &mut || cpu(|| Ok(in_pairs(&shapes))), &mut || {
            cpu(|| Ok(unary_union(&shapes)))
        }])?;
    let row =
        |beside, theirs, goal| Row::new("Merging a level's tiles", beside, [ours, theirs], goal);
    Ok(vec![
        row("geo's unions in pairs, as in bevy_ecs_tiled", paired, Goal::Faster(5.0)),
        row("geo's `unary_union`", at_once, Goal::None),
    ])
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
