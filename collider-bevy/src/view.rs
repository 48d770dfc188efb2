//! What a Bevy `Sprite` shows: which baked frame, and where Bevy draws it.

use bevy::prelude::*;
use bevy::sprite::{Anchor, SpriteScalingMode};
use collider_core::Frame;

use crate::shape::{Role, Shape, Source};

type Baked = collider_core::Sprite<'static>;

/// A frame, as it is drawn in its entity's own space.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct View {
    pub index: usize,
    /// The middle of the whole picture, and its size, which is negative where it is flipped.
    center: Vec2,
    size: Vec2,
    crop: Option<Rect>,
}

/// Why a sprite has no view.
pub(crate) enum Unknown {
    /// Its image or its layout is not there yet.
    Loading,
    /// It is not cut as it was baked. This holds the lines for colliders.toml that would mend that.
    Mismatch(String),
}

impl View {
    pub fn of(
        sprite: &Sprite,
        anchor: Anchor,
        baked: Baked,
        images: Option<&Assets<Image>>,
        layouts: Option<&Assets<TextureAtlasLayout>>,
    ) -> Result<Self, Unknown> {
        let (index, region) = match &sprite.texture_atlas {
            Some(atlas) => {
                let layout = layouts
                    .and_then(|layouts| layouts.get(&atlas.layout))
                    .ok_or(Unknown::Loading)?;
                (frame_in_layout(baked, layout, atlas.index)?, sprite.rect)
            }
            None if baked.len() == 1 => (0, sprite.rect),
            None => {
                let image =
                    images.and_then(|images| images.get(&sprite.image)).ok_or(Unknown::Loading)?;
                frame_in_sheet(baked, image.size_f32(), sprite.rect)?
            }
        };
        let whole = Rect::from_corners(Vec2::ZERO, pixels(baked, baked.frame(index)));
        Ok(Self::drawn(sprite, anchor, index, whole, region.unwrap_or(whole)))
    }

    /// `region` is the part of the frame that is shown, in its pixels, y down. It follows Bevy's `SpriteMeshMaterial`.
    fn drawn(sprite: &Sprite, anchor: Anchor, index: usize, whole: Rect, region: Rect) -> Self {
        use SpriteScalingMode::*;
        const Y_UP: Vec2 = Vec2::new(1.0, -1.0);

        let asked = sprite.custom_size.unwrap_or(region.size());
        let ratio = asked / region.size();
        // Pixels are drawn at `zoom`, and where they do not match the size asked for, they keep to its start or its end.
        let (zoom, toward_end) = match sprite.image_mode.scale() {
            None => (ratio, 0.0),
            Some(FillStart) => (Vec2::splat(ratio.max_element()), -0.5),
            Some(FillCenter) => (Vec2::splat(ratio.max_element()), 0.0),
            Some(FillEnd) => (Vec2::splat(ratio.max_element()), 0.5),
            Some(FitStart) => (Vec2::splat(ratio.min_element()), -0.5),
            Some(FitCenter) => (Vec2::splat(ratio.min_element()), 0.0),
            Some(FitEnd) => (Vec2::splat(ratio.min_element()), 0.5),
        };
        let spare = (ratio - zoom) * region.size();
        let (margin, overflow) = (spare.max(Vec2::ZERO), spare.min(Vec2::ZERO));
        let quad_size = asked - margin;
        let quad_center = margin * toward_end * Y_UP - quad_size * anchor.as_vec();

        let flip = Vec2::select(BVec2::new(sprite.flip_x, sprite.flip_y), Vec2::NEG_ONE, Vec2::ONE);
        let from_quad = overflow * toward_end + (whole.center() - region.center()) * zoom;
        let is_cut = region.intersect(whole) != whole || overflow != Vec2::ZERO;
        Self {
            index,
            center: quad_center + from_quad * Y_UP * flip,
            size: whole.size() * zoom * flip,
            crop: is_cut.then(|| Rect::from_center_size(quad_center, quad_size.abs())),
        }
    }

    /// The shape that this view gives a sprite, or one of its hitboxes, whatever origin and units were baked.
    pub fn shape(&self, baked: Baked, id: [usize; 2], role: Role) -> Shape {
        let frame = baked.frame(self.index);
        let upward = Vec2::new(1.0, if baked.y_up() { 1.0 } else { -1.0 });
        let stretch = self.size / frame.picture().size().to::<Vec2>() * upward;
        let offset = self.center - frame.picture().center().to::<Vec2>() * stretch;
        Shape {
            source: Source::Frame(frame),
            role,
            id: [id[0], id[1], self.index],
            stretch,
            offset,
            crop: self.crop,
        }
    }
}

/// A frame's size in the image, before the `scale` option rounded it.
fn pixels(baked: Baked, frame: Frame<'_>) -> Vec2 {
    (frame.picture().size().to::<Vec2>() * baked.pixels_per_unit() / baked.scale()).round()
}

/// Whether a frame was baked from a cell of this size.
fn has_size(baked: Baked, frame: Frame<'_>, size: Vec2) -> bool {
    pixels(baked, frame).abs_diff_eq(size, 0.5 / baked.scale())
}

fn frame_in_layout(
    baked: Baked,
    layout: &TextureAtlasLayout,
    index: usize,
) -> Result<usize, Unknown> {
    // Bevy draws the last cell for an index past it.
    let index = index.min(baked.len() - 1);
    let fits = layout.len() == baked.len()
        && has_size(baked, baked.frame(index), layout.textures[index].size().as_vec2());
    if fits { Ok(index) } else { Err(Unknown::Mismatch(grid_lines(&layout.textures))) }
}

/// The options that bake the cells of `TextureAtlasLayout::from_grid`.
fn grid_lines(cells: &[URect]) -> String {
    let Some(first) = cells.first() else { return "# nothing: give the layout some cells".into() };
    let columns = cells.iter().take_while(|cell| cell.min.y == first.min.y).count();
    let next = |index: usize| {
        cells.get(index).map_or(UVec2::ZERO, |cell| cell.min.saturating_sub(first.max))
    };
    let spacing = UVec2::new(if columns > 1 { next(1).x } else { 0 }, next(columns).y);
    let place = |index: usize| UVec2::new((index % columns) as u32, (index / columns) as u32);
    let is_in_place = |(index, cell): (usize, &URect)| {
        cell.size() == first.size()
            && cell.min == first.min + place(index) * (first.size() + spacing)
    };
    if !cells.len().is_multiple_of(columns) || !cells.iter().enumerate().all(is_in_place) {
        return "# This layout is no grid. Put its atlas description beside the image, with untrimmed frames.".into();
    }
    let (size, margin, rows) = (first.size(), first.min, cells.len() / columns);
    format!(
        "frame_width = {}\nframe_height = {}\ncolumns = {columns}\nrows = {rows}\nmargin = {margin}\nspacing = {spacing}",
        size.x, size.y
    )
}

/// The frame that `rect` picks from a sheet with no layout, and the part of that frame.
fn frame_in_sheet(
    baked: Baked,
    sheet: Vec2,
    rect: Option<Rect>,
) -> Result<(usize, Option<Rect>), Unknown> {
    let cell = pixels(baked, baked.frame(0));
    let shown = rect.unwrap_or(Rect::from_corners(Vec2::ZERO, sheet));
    let mismatch = || {
        let size = shown.size();
        Unknown::Mismatch(format!("frame_width = {}\nframe_height = {}", size.x, size.y))
    };
    let room = (sheet / cell).as_uvec2();
    let fills = |&columns: &usize| {
        baked.len().is_multiple_of(columns) && baked.len() / columns <= room.y as usize
    };
    let columns = (1..=room.x as usize).rev().find(fills).ok_or_else(mismatch)?;
    let grid = Vec2::new(columns as f32, (baked.len() / columns) as f32);

    // Going by the middle finds a whole cell whatever the margin and spacing, which are not baked.
    let place = (shown.center() / sheet * grid).floor().clamp(Vec2::ZERO, grid - 1.0);
    let index = place.y as usize * columns + place.x as usize;
    let within = Rect::from_corners(shown.min - place * cell, shown.max - place * cell);
    if has_size(baked, baked.frame(index), shown.size()) && grid * cell != sheet {
        Ok((index, None))
    } else if grid * cell == sheet
        && within.min.cmpge(Vec2::ZERO).all()
        && within.max.cmple(cell).all()
    {
        Ok((index, Some(within)))
    } else {
        Err(mismatch())
    }
}
