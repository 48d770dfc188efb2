//! Shapes that `colliders.toml` types for frames of a tile set's picture. Each counts as that tile's drawn shape.

use std::collections::{BTreeMap, BTreeSet};

use collider_core::__private::level::{Affine, Figure};
use collider_core::generate::Typed;

use crate::bake::frame_names::{Fault, FrameNames};
use crate::decode::maps::Files;
use crate::decode::maps::model::{Tile, TileArt};
use crate::decode::{Layout, Summary};
use crate::error::Problem;
use crate::find::folder::Folder;
use crate::options::rules::{Basis, FrameList, Rule, StatedTag};

/// Figures, each placed from its tile's top left.
pub type Figures = Vec<(Figure, Affine)>;

type ByFrame = BTreeMap<usize, Figures>;

/// What is typed for some frames of one picture.
#[derive(Debug)]
pub struct TypedFrames {
    layout: Layout,
    tags: Vec<StatedTag>,
    /// Later ones win.
    shapes: Vec<(Vec<FrameList>, Typed)>,
}

impl TypedFrames {
    pub fn of(folder: &Folder, picture: &str) -> Option<Self> {
        let settings = folder.settings(&[picture.to_owned()]);
        let typed = |rule: Rule| match rule {
            Rule { hitbox: None, basis: Some(Basis::Typed(typed)), frames, .. }
                if !frames.is_empty() =>
            {
                Some((frames, typed))
            }
            _ => None,
        };
        let shapes = Vec::from_iter(settings.rules().into_iter().filter_map(typed));
        (!shapes.is_empty()).then(|| Self {
            layout: settings.layout(),
            tags: settings.tags,
            shapes,
        })
    }

    /// The shape of each frame that has one, where there are `count` frames.
    fn by_frame(&self, count: u32) -> Result<ByFrame, Fault> {
        let (mut names, mut by_frame) = (FrameNames::default(), BTreeMap::new());
        (0..count).for_each(|_| names.add_frame(None));
        names.add_tags(&mut Summary::default(), &self.tags)?;
        for (lists, typed) in &self.shapes {
            let lists = lists.iter().map(|list| names.indices(list).map(BTreeSet::from_iter));
            let frames = lists.collect::<Result<Vec<_>, _>>()?.into_iter().reduce(|a, b| &a & &b);
            by_frame.extend(frames.into_iter().flatten().map(|frame| (frame, figures(typed))));
        }
        Ok(by_frame)
    }

    /// Which frame a tile is, unless the picture is cut on another grid than its tile set's.
    fn frame(&self, id: u32, art: &TileArt, picture: [u32; 2]) -> Option<usize> {
        let Layout { frame_width, frame_height, columns, rows, margin, spacing, .. } = self.layout;
        if !self.layout.states_grid() {
            return Some(if art.size == picture { 0 } else { id as usize });
        }
        let along = |axis: usize, side: Option<u32>, count: Option<u32>| {
            let (step, room) = (art.size[axis] + spacing.0[axis], picture[axis] + spacing.0[axis]);
            let start = art.corner[axis].checked_sub(margin.0[axis])?;
            let fitting = room.saturating_sub(margin.0[axis]) / step;
            let is_own = side
                .map_or(count.is_none_or(|count| count == fitting), |side| side == art.size[axis]);
            (is_own && start % step == 0).then_some((start / step, count.unwrap_or(fitting)))
        };
        let ((column, columns), (row, _)) =
            (along(0, frame_width, columns)?, along(1, frame_height, rows)?);
        (column < columns).then_some(row as usize * columns as usize + column as usize)
    }
}

/// Finds tiles' typed shapes.
pub struct TypedTiles<'a> {
    folder: &'a Folder,
    pictures: BTreeMap<String, Option<(TypedFrames, ByFrame)>>,
}

impl<'a> TypedTiles<'a> {
    pub fn new(folder: &'a Folder) -> Self {
        Self { folder, pictures: BTreeMap::new() }
    }

    /// A tile's typed shape. `warn` is told of a picture whose shapes cannot count.
    pub fn of(
        &mut self,
        tile: &Tile,
        files: &mut Files<'_>,
        warn: impl FnOnce(String),
    ) -> Result<Option<Figures>, Problem> {
        let Some(art) = &tile.art else { return Ok(None) };
        if !self.pictures.contains_key(&art.picture) {
            let resolve = |frames: TypedFrames| {
                let [width, height] = files.picture_size(&art.picture, None)?;
                let count = (width / art.size[0].max(1)) * (height / art.size[1].max(1));
                let by_frame = frames.by_frame(count).map_err(|(line, why)| {
                    Problem::new(
                        Folder::OPTIONS_FILE,
                        format!("line {}: {} {why}", line.0, art.picture),
                    )
                })?;
                Ok((frames, by_frame))
            };
            let typed = TypedFrames::of(self.folder, &art.picture).map(resolve).transpose()?;
            self.pictures.insert(art.picture.clone(), typed);
        }
        let Some((frames, by_frame)) = &self.pictures[&art.picture] else { return Ok(None) };
        let Some(frame) = frames.frame(tile.id, art, files.picture_size(&art.picture, None)?)
        else {
            warn(format!(
                "the shapes that are typed for {} do not count for its tiles, since its frames are not on their grid; \
                 set frame_width = {} and frame_height = {}, with the tile set's margin and spacing",
                art.picture, art.size[0], art.size[1]
            ));
            return Ok(None);
        };
        Ok(by_frame.get(&frame).cloned())
    }
}

fn figures(typed: &Typed) -> Figures {
    let circle = |x: f64, y: f64, radius: f64| {
        (Figure::Ellipse([2.0 * radius; 2]), Affine::translate(x - radius, y - radius))
    };
    match *typed {
        Typed::Polygons(ref rings) => {
            rings.iter().map(|ring| (Figure::Polygon(ring.clone()), Affine::IDENTITY)).collect()
        }
        Typed::Box([x, y, width, height]) => {
            vec![(Figure::Rectangle([width, height]), Affine::translate(x, y))]
        }
        Typed::Circle([x, y, radius]) => vec![circle(x, y, radius)],
        Typed::Capsule([x, y, to_x, to_y, radius]) if [x, y] == [to_x, to_y] => {
            vec![circle(x, y, radius)]
        }
        Typed::Capsule([x, y, to_x, to_y, radius]) => {
            let (dx, dy) = (to_x - x, to_y - y);
            let length = (dx * dx + dy * dy).sqrt();
            let along = Affine([dx / length, dy / length, -dy / length, dx / length, x, y]);
            let figure = Figure::Capsule([length + 2.0 * radius, 2.0 * radius]);
            vec![(figure, Affine::translate(-radius, -radius).then(along))]
        }
        _ => unreachable!("colliders.toml types no other shape"),
    }
}
