//! Maps that are not orthogonal: against Tiled's own pictures of them, and under a mover.

use std::path::Path;

use collider_build::{Config, TileShape};
use collider_core::generate::LevelBuf;
use collider_core::{Circle, Mover, Pose, Rect, Vec2};
use collider_tests::{png, write};
use tempfile::TempDir;

fn bake(folder: &Path, tile_shape: TileShape) -> LevelBuf {
    let loader = Config::new().tile_shape(tile_shape).loader(folder).unwrap();
    loader.levels("map.tmx").unwrap().value.remove(0)
}

/// In each folder's `solid.png`, tiles are white where Tiled 1.8.2 drew them, and shapes are filled by its formulas.
#[test]
fn terrains_lie_where_tiled_draws_them() {
    for name in ["iso", "iso-tall", "iso-objects", "staggered-x", "hex-x"] {
        let folder = Path::new("art/projected").join(name);
        let picture = image::open(folder.join("solid.png")).unwrap().to_luma8();
        let is_white = |x, y| picture.get_pixel_checked(x, y).is_some_and(|pixel| pixel.0 == [255]);
        for tile_shape in [TileShape::Art, TileShape::Drawn] {
            let (baked, mut seen) = (bake(&folder, tile_shape), [0; 2]);
            let terrains =
                Vec::from_iter(baked.as_level().terrains().map(|one| one.at(Pose::IDENTITY)));
            for (x, y, _) in picture.enumerate_pixels().step_by(3) {
                // The tolerance and the rounding of a turned edge leave two pixels in doubt.
                let (white, near) =
                    (is_white(x, y), |at: u32| (0..5).map(move |by| (at + by).wrapping_sub(2)));
                if near(x).all(|x| near(y).all(|y| is_white(x, y) == white)) {
                    let middle = [x as f32 + 0.5, y as f32 + 0.5];
                    let is_solid = terrains.iter().any(|terrain| terrain.contains(middle));
                    assert_eq!(is_solid, white, "{name} at {x}, {y} with {tile_shape:?}");
                    seen[usize::from(white)] += 1;
                }
            }
            assert!(seen.iter().all(|&count| count > 200), "{name}: {seen:?}");
        }
    }
}

/// A room of 10 x 10 diamonds, inside a wall of one. Each is drawn as pixels, and as a shape.
fn write_room(folder: &Path, [width, height]: [usize; 2]) {
    let is_inside = |x: usize, y: usize| {
        let off = |at: usize, side: usize| ((2 * at + 1) as f32 / side as f32 - 1.0).abs();
        off(x, width) + off(y, height) <= 1.0
    };
    let row = |y| String::from_iter((0..width).map(|x| if is_inside(x, y) { '#' } else { ' ' }));
    let rows = Vec::from_iter((0..height).map(row));
    write(&folder.join("tile.png"), png(&Vec::from_iter(rows.iter().map(String::as_str))));
    let is_wall = |cell: usize| [cell % 12, cell / 12].iter().any(|&at| at == 0 || at == 11);
    let cells =
        Vec::from_iter((0..144).map(|cell| if is_wall(cell) { "1" } else { "0" })).join(",");
    let size = format!(r#"tilewidth="{width}" tileheight="{height}""#);
    let map = format!(
        r#"<map orientation="isometric" width="12" height="12" {size}>
<tileset firstgid="1" {size}><grid orientation="isometric" width="{width}" height="{height}"/><image source="tile.png"/>
<tile id="0"><objectgroup><object width="{height}" height="{height}"/></objectgroup></tile></tileset>
<layer name="Walls" width="12" height="12"><data encoding="csv">{cells}</data></layer></map>"#
    );
    write(&folder.join("map.tmx"), map);
}

#[test]
fn a_body_with_no_gravity_slides_along_slanted_walls_without_snagging() {
    const MOVER: Mover = Mover::with_up([0.0, 0.0]);
    let (disc, square) =
        (Circle::new(Vec2::ZERO, 4.0), Rect::from_corner([-4.0, -3.0], [8.0, 6.0]));
    let folder = TempDir::new().unwrap();
    for size in [[32, 16], [64, 32], [37, 21]] {
        write_room(folder.path(), size);
        for tile_shape in [TileShape::Cell, TileShape::Drawn, TileShape::Art] {
            let baked = bake(folder.path(), tile_shape);
            let level = baked.as_level();
            let walls = level.terrain("Walls").unwrap();
            let corners = [[1, 1], [10, 1], [10, 10], [1, 10]].map(|cell| level.cell_center(cell));
            let middle = (corners[0] + corners[2]) / 2.0;
            let ways = (0..4)
                .flat_map(|from| [1, 3].map(|turn| [corners[from], corners[(from + turn) % 4]]));
            for ([start, end], is_round) in ways.flat_map(|way| [(way, true), (way, false)]) {
                let body = |at: Vec2| if is_round { disc.at(at) } else { square.at(at) };
                let (length, along) =
                    ((end - start).length(), (end - start) / (end - start).length());
                let across = Vec2::new(-along.y, along.x);
                let into_wall = across * across.dot(start - middle).signum();
                let (mut at, mut touches) = (start + along * 8.0, 0);
                while (at - start).dot(along) < length - 16.0 {
                    let step = MOVER.step(body(at), along * 2.0 + into_wall * 2.0, &walls);
                    let case = format!("{size:?}, {tile_shape:?}, from {at:?} to {end:?}");
                    assert!(
                        step.travel.dot(along) > 1.8,
                        "{case}: snagged after {:?}",
                        step.travel
                    );
                    assert!(
                        !walls.at(Pose::IDENTITY).contains(step.position),
                        "{case}: in the wall"
                    );
                    (at, touches) = (step.position, touches + step.walls().count().min(1));
                }
                assert!(touches > 50, "{size:?}, {tile_shape:?}: only {touches} touches");
            }
        }
    }
}
