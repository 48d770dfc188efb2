//! Which baked frame a Bevy `Sprite` shows, by the rectangle that it takes from its image.

use bevy::prelude::*;
use collider_core::Frame;

type Baked = collider_core::Sprite<'static>;

/// A frame's index, and the part of it that is shown, in its pixels with y down.
pub(super) type Shown = (usize, Rect);

/// Why a sprite shows no frame.
pub(super) enum Unknown {
    /// Its image or its layout is not there yet.
    Loading,
    /// It is not cut as it was baked. This holds the lines for colliders.toml that would mend that.
    Mismatch(String),
}

/// A sprite, and what Bevy has loaded for it.
pub(super) struct Drawing<'a> {
    pub sprite: &'a Sprite,
    pub image: Option<&'a Image>,
    pub layout: Option<&'a TextureAtlasLayout>,
    /// False if the game has named the shapes of another picture, so that places in this one may mean nothing.
    pub is_baked_image: bool,
}

impl Drawing<'_> {
    pub fn shown(&self, baked: Baked) -> Result<Shown, Unknown> {
        let Some(atlas) = &self.sprite.texture_atlas else { return self.without_layout(baked) };
        let cells = &self.layout.ok_or(Unknown::Loading)?.textures;
        // Bevy draws the last cell for an index past it.
        let index = atlas.index.min(cells.len().saturating_sub(1));
        let found = cells.get(index).map(URect::as_rect).and_then(|cell| {
            let is_in_order = !self.is_baked_image && cells.len() == baked.len();
            if baked.frame(0).cell().is_some() && !is_in_order {
                let index = frame_at(baked, cell, index)?;
                Some((index, whole(baked, index)))
            } else {
                by_order(baked, cells, index)
            }
        });
        let (index, cell) = found.ok_or_else(|| Unknown::Mismatch(self.grid_lines(cells)))?;
        Ok((index, self.sprite.rect.map_or(cell, |rect| moved(rect, cell.min))))
    }

    fn without_layout(&self, baked: Baked) -> Result<Shown, Unknown> {
        if baked.len() == 1 {
            return Ok((0, self.sprite.rect.unwrap_or(whole(baked, 0))));
        }
        let all = || self.image.map(|image| Rect::from_corners(Vec2::ZERO, image.size_f32()));
        let shown = self.sprite.rect.or_else(all).ok_or(Unknown::Loading)?;
        within(baked.frames().map(cell_of), shown).ok_or_else(|| {
            let size = shown.size();
            Unknown::Mismatch(format!("frame_width = {}\nframe_height = {}", size.x, size.y))
        })
    }

    /// The options that bake the grid that a layout's cells lie on. It spans the image, as other layouts may take the rest.
    fn grid_lines(&self, cells: &[URect]) -> String {
        let Some(first) = cells.first() else {
            return "# nothing: give the layout some cells".into();
        };
        let least = cells.iter().fold(first.min, |least, cell| least.min(cell.min));
        let size = first.size().max(UVec2::ONE);
        let step = |axis: usize| {
            let steps =
                cells.iter().map(|cell| cell.min[axis] - least[axis]).filter(|&step| step > 0);
            steps.min().map_or(size[axis], |step| step.max(size[axis]))
        };
        let pitch = UVec2::new(step(0), step(1));
        let (margin, spacing) = (least % pitch, pitch - size);
        if !cells.iter().all(|cell| cell.size() == size && cell.min % pitch == margin) {
            return "# This layout is no grid. Put its atlas description beside the image, with untrimmed frames.".into();
        }
        let most = cells.iter().fold(first.max, |most, cell| most.max(cell.max));
        let UVec2 { x: columns, y: rows } =
            (self.image.map_or(most, Image::size).max(most) - margin + spacing) / pitch;
        format!(
            "frame_width = {}\nframe_height = {}\ncolumns = {columns}\nrows = {rows}\nmargin = {margin}\nspacing = {spacing}",
            size.x, size.y
        )
    }
}

/// The frame that was cut from exactly this cell. It is most often the one at the cell's own `index`.
fn frame_at(baked: Baked, cell: Rect, index: usize) -> Option<usize> {
    let mut likeliest_first = baked.get(index).into_iter().chain(baked.frames());
    likeliest_first.find(|&frame| cell_of(frame) == Some(cell)).map(Frame::index)
}

/// For frames that lie in no sheet until a loader packs them, such as Aseprite's. They come first in its layout, and any
/// further cell, such as a slice, is a part of one of them.
fn by_order(baked: Baked, cells: &[URect], index: usize) -> Option<Shown> {
    let frames = cells.get(..baked.len())?;
    let has_its_size = |index: usize| {
        whole(baked, index).size().abs_diff_eq(frames[index].size().as_vec2(), 0.5 / baked.scale())
    };
    let shown = match index < frames.len() {
        true => (index, whole(baked, index)),
        false => within(frames.iter().map(|cell| Some(cell.as_rect())), cells[index].as_rect())?,
    };
    has_its_size(shown.0).then_some(shown)
}

/// The first of `cells` that holds all of `shown`.
fn within(cells: impl Iterator<Item = Option<Rect>>, shown: Rect) -> Option<Shown> {
    cells.enumerate().find_map(|(index, cell)| {
        let cell = cell.filter(|cell| cell.union(shown) == *cell)?;
        Some((index, moved(shown, -cell.min)))
    })
}

/// All of a frame, at its size in the image before the `scale` option rounded it.
pub(super) fn whole(baked: Baked, index: usize) -> Rect {
    let frame = baked.frame(index);
    let scaled = || frame.picture().size().to::<Vec2>() * baked.pixels_per_unit() / baked.scale();
    Rect::from_corners(
        Vec2::ZERO,
        cell_of(frame).map_or_else(|| scaled().round(), |cell| cell.size()),
    )
}

fn cell_of(frame: Frame<'_>) -> Option<Rect> {
    frame.cell().map(|cell| Rect { min: cell.min.to(), max: cell.max.to() })
}

fn moved(rect: Rect, by: Vec2) -> Rect {
    Rect { min: rect.min + by, max: rect.max + by }
}
