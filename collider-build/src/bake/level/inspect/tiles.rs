//! The tiles at a point of a level, and the IntGrid cells that nothing else would show.

use collider_core::__private::level::Affine;
use serde::Serialize;

use super::{Piece, Terrains, Treatment};
use crate::bake::level::MapFile;
use crate::decode::PerAxis;
use crate::decode::maps::Files;
use crate::decode::maps::model::{Layer, PlacedTile, Role, TileArt};
use crate::error::Problem;
use crate::options::Setting;

/// The corners of a tile, in its level's pixels.
type Corners = [[f64; 2]; 4];

/// A tile or an IntGrid value that lies at a point.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct TileAt {
    /// All tiles like it in its layer.
    pub piece: Piece,
    /// Whether it is only the art that LDtk paints over an IntGrid, which no terrain can choose.
    is_paint: bool,
    corners: Corners,
    /// Where it is in its picture.
    #[serde(skip)]
    pub frame: Option<TileFrame>,
}

/// A tile as a frame of its picture.
pub struct TileFrame {
    /// A relative path.
    pub picture: String,
    /// The options that cut the picture as its tile set does.
    pub grid: Vec<Setting>,
    /// The size of each frame then.
    pub size: [u32; 2],
    /// How many frames there are then.
    pub count: u32,
    /// Which of them it is.
    pub index: u32,
    /// Whether the tile finds it only if the grid is stated. Otherwise a tile goes by its id.
    pub needs_grid: bool,
}

impl MapFile<'_> {
    /// For each layer that has one there, top first, the tile at a point in the level's pixels.
    pub fn tiles_at(&mut self, level: usize, point: [f64; 2]) -> Result<Vec<TileAt>, Problem> {
        let mut found = Vec::new();
        let layers = self.map.levels.get(level).into_iter().flat_map(|level| &level.layers);
        for layer in layers.rev().filter(|layer| layer.role != Role::Parallax) {
            let mut hits = Vec::new();
            for (placed, place) in layer.placed_tiles() {
                let Some([x, y]) = within(placed, place, point) else { continue };
                let pixels = placed.tile.art.as_ref().map(|art| self.files.cut(art)).transpose()?;
                let is_seen =
                    pixels.is_none_or(|pixels| pixels.image().row(y as usize)[x as usize][3] > 0);
                hits.push((is_seen, placed, place));
            }
            // The pictures of tiles may overlap, so the last one that shows at the point wins.
            if let Some(&(_, placed, place)) = hits.iter().max_by_key(|hit| hit.0) {
                let frame =
                    placed.tile.art.as_ref().map(|art| frame(placed.tile.id, art, &mut self.files));
                found.push(TileAt {
                    piece: piece(layer, placed),
                    is_paint: layer.role == Role::Paint,
                    corners: corners(placed, place),
                    frame: frame.transpose()?.flatten(),
                });
            }
        }
        Ok(found)
    }

    /// The cells of a level whose IntGrid values are free.
    pub fn free_cells(&self, level: usize, terrains: &Terrains<'_>) -> Vec<Corners> {
        let mut pieces = terrains.pieces();
        pieces.retain(|(_, treatments)| treatments.contains(&Treatment::Free));
        let layers = self.map.levels.get(level).into_iter().flat_map(|level| &level.layers);
        let mut cells = Vec::new();
        for layer in layers {
            let is_free =
                |&&value: &&u32| pieces.iter().any(|free| free.0 == Piece::of_value(layer, value));
            let free = Vec::from_iter(
                layer.values.iter().flat_map(|values| values.keys()).filter(is_free),
            );
            if !free.is_empty() {
                let placed =
                    layer.placed_tiles().filter(|(placed, _)| free.contains(&&placed.tile.id));
                cells.extend(placed.map(|(placed, place)| corners(placed, place)));
            }
        }
        cells
    }
}

fn piece(layer: &Layer, PlacedTile { tile, .. }: &PlacedTile) -> Piece {
    match layer.values {
        Some(_) => Piece::of_value(layer, tile.id),
        None => Piece { tile: Some((tile.tileset.clone(), tile.id)), ..Piece::of_layer(layer) },
    }
}

fn size(PlacedTile { tile, .. }: &PlacedTile) -> [f64; 2] {
    tile.art.as_ref().map_or(tile.size, |art| art.stretched_to.unwrap_or(art.size).map(f64::from))
}

fn corners(placed: &PlacedTile, place: Affine) -> Corners {
    let [width, height] = size(placed);
    [[0.0, 0.0], [width, 0.0], [width, height], [0.0, height]].map(|corner| place.apply(corner))
}

/// A point of the level in a tile's own pixels, if it lies on the tile.
fn within(
    placed: &PlacedTile,
    Affine([a, b, c, d, left, top]): Affine,
    [x, y]: [f64; 2],
) -> Option<[f64; 2]> {
    let (x, y, determinant) = (x - left, y - top, a * d - b * c);
    let own = [(d * x - c * y) / determinant, (a * y - b * x) / determinant];
    own.iter().zip(size(placed)).all(|(at, side)| (0.0..side).contains(at)).then_some(own)
}

/// A tile that is not on its picture's grid is no frame.
fn frame(id: u32, art: &TileArt, files: &mut Files<'_>) -> Result<Option<TileFrame>, Problem> {
    let (picture, TileArt { corner, size, margin, spacing, .. }) =
        (files.picture_size(&art.picture, None)?, art);
    let step = size.map(|side| side + spacing);
    let [columns, rows] =
        [0, 1].map(|axis| (picture[axis] + spacing).saturating_sub(*margin) / step[axis].max(1));
    let cell = |axis: usize, count: u32| {
        (0..count).find(|cell| margin + cell * step[axis] == corner[axis])
    };
    let mut grid = vec![
        Setting::frame_width(Some(size[0])),
        Setting::frame_height(Some(size[1])),
        Setting::margin(PerAxis([*margin; 2])),
        Setting::spacing(PerAxis([*spacing; 2])),
    ];
    if [columns * step[0], rows * step[1]].map(|length| length + 2 * margin)
        != picture.map(|side| side + spacing)
    {
        grid.extend([Setting::columns(Some(columns)), Setting::rows(Some(rows))]);
    }
    Ok(cell(0, columns).zip(cell(1, rows)).map(|(column, row)| TileFrame {
        picture: art.picture.clone(),
        grid,
        size: *size,
        count: columns * rows,
        index: row * columns + column,
        needs_grid: *size != picture && id != row * columns + column,
    }))
}
