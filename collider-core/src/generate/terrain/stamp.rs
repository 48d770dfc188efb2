//! What is solid in one tile, and what that becomes on the lattice when the tile is placed.

use alloc::{rc::Rc, vec::Vec};

use super::sketch::{Sketch, Vertex, add_sketches, nearest};
use super::weld::REACH;
use super::{Affine, Figure};
use crate::generate::lattice::trace::trace;
use crate::generate::lattice::union::{
    MAX_CORNERS, Union, check_corners, filled, too_many_corners,
};
use crate::generate::lattice::{Point, Rings, bounds, sides};
use crate::generate::pixels::solid::opaque;
use crate::generate::{Error, Image, Options};
use crate::level::tiling::{Orientation, Tiling};

/// What is solid in one tile, in pixels from the top left of its image. It is cheap to clone.
#[derive(Clone)]
pub struct Stamp(Rc<Source>);

enum Source {
    Cell([f64; 2]),
    /// The exact border of the solid pixels.
    Art {
        size: [f64; 2],
        rings: Rings,
    },
    Drawn {
        size: [f64; 2],
        figures: Vec<(Figure, Affine)>,
    },
    Polygons {
        size: [f64; 2],
        rings: Vec<Vec<[f64; 2]>>,
    },
}

/// A stamp on the lattice.
pub(super) enum Imprint {
    /// From its least corner to its greatest.
    Rectangle { corners: [Point; 2], is_cell: bool },
    /// Rings that stay as they are.
    Rings(Rings),
    /// Figures that may yet be welded to their neighbours.
    Sketches(Vec<Sketch>),
}

impl Stamp {
    /// A whole rectangle, which stays exact.
    #[must_use]
    pub fn cell(size: [f64; 2]) -> Self {
        Self(Rc::new(Source::Cell(size)))
    }

    /// The whole of one cell, from the top left of its box.
    #[must_use]
    pub fn whole_cell(tiling: Tiling) -> Self {
        match tiling.orientation {
            Orientation::Orthogonal => Self::cell(tiling.size),
            _ => Self::polygons(tiling.size, [tiling.outline()].into()),
        }
    }

    /// The pixels whose alpha is at or above the `threshold` option, within the `footprint`.
    ///
    /// # Errors
    /// If their border is past the limit for a terrain.
    pub fn art(image: Image<'_>, options: &Options) -> Result<Self, Error> {
        let mut bitmap = opaque(image, options.threshold);
        if let Some(rows) = options.footprint {
            bitmap.keep_lowest_rows(rows);
        }
        let rings = trace(&bitmap, MAX_CORNERS).ok_or_else(too_many_corners)?;
        let size = [image.width() as f64, image.height() as f64];
        Ok(Self(Rc::new(Source::Art { size, rings })))
    }

    /// Figures drawn on a tile whose image has this size.
    #[must_use]
    pub fn drawn(size: [f64; 2], figures: &[(Figure, Affine)]) -> Self {
        Self(Rc::new(Source::Drawn { size, figures: figures.to_vec() }))
    }

    /// Polygons that were baked, and so need no snapping.
    pub(crate) fn polygons(size: [f64; 2], rings: Vec<Vec<[f64; 2]>>) -> Self {
        Self(Rc::new(Source::Polygons { size, rings }))
    }

    /// `is_in_grid` says that its neighbours are tiles too, which meet it exactly if it keeps to its own marks.
    pub(super) fn imprint(&self, to: Affine, is_in_grid: bool) -> Result<Imprint, Error> {
        match &*self.0 {
            &Source::Cell(size) => cell(size, to),
            Source::Art { size, rings } => match rectangle(rings) {
                Some([low, high]) if [high.x - low.x, high.y - low.y].map(f64::from) == *size => {
                    cell(*size, to)
                }
                _ => art(rings, to),
            },
            Source::Drawn { size, figures } => drawn(*size, figures, to, is_in_grid),
            Source::Polygons { size, rings } => polygons(*size, rings, to),
        }
    }
}

impl Imprint {
    pub(super) fn of_rings(rings: Rings) -> Self {
        rectangle(&rings)
            .map_or(Self::Rings(rings), |corners| Self::Rectangle { corners, is_cell: false })
    }
}

/// The least and greatest corners, if the rings are one level rectangle.
fn rectangle(rings: &Rings) -> Option<[Point; 2]> {
    let [ring] = &rings[..] else { return None };
    let is_rectangle = ring.len() == 4 && sides(ring).all(|[a, b]| a.x == b.x || a.y == b.y);
    bounds(ring.iter().copied()).filter(|_| is_rectangle)
}

fn cell(size: [f64; 2], to: Affine) -> Result<Imprint, Error> {
    let corners = Figure::Rectangle(size)
        .points(to)
        .into_iter()
        .map(nearest)
        .collect::<Result<Vec<_>, _>>()?;
    Ok(match bounds(corners.iter().copied()) {
        Some(corners) if to.keeps_axes() => Imprint::Rectangle { corners, is_cell: true },
        _ => Imprint::Rings(filled(&corners)?),
    })
}

/// The pixels whose middles fall in the placed art, which is how an editor draws it. Only the border is visited.
fn art(rings: &Rings, to: Affine) -> Result<Imprint, Error> {
    let (mut placed, mut count) = (Vec::new(), 0);
    for ring in rings {
        let mut points = Vec::new();
        for edge in sides(ring) {
            let [from, to] = edge.map(|point| to.apply([point.x, point.y].map(f64::from)));
            staircase(from, to, &mut points)?;
            check_corners(count + points.len())?;
        }
        if to.mirrors() {
            points.reverse();
        }
        count += points.len();
        placed.push(points);
    }
    Ok(Imprint::of_rings(placed))
}

/// Adds the pixel corners along an edge, but for its end: an upright step wherever it crosses the middle of a row.
pub(super) fn staircase(
    from: [f64; 2],
    to: [f64; 2],
    points: &mut Vec<Point>,
) -> Result<(), Error> {
    let (start, end) = (nearest(from)?, nearest(to)?);
    points.push(start);
    if start.x == end.x || start.y == end.y {
        return Ok(());
    }
    let (mut y, step) = (start.y, (end.y - start.y).signum());
    while y != end.y {
        let share = (f64::from(y) + f64::from(step) / 2.0 - from[1]) / (to[1] - from[1]);
        let x = libm::floor(from[0] + share * (to[0] - from[0]) + 0.5) as i32;
        points.extend([Point { x, y }, Point { x, y: y + step }]);
        y += step;
    }
    Ok(())
}

fn drawn(
    size: [f64; 2],
    figures: &[(Figure, Affine)],
    to: Affine,
    is_in_grid: bool,
) -> Result<Imprint, Error> {
    let stretch = to.stretch();
    let (mut sketches, mut keeps_to_marks) = (Vec::new(), is_in_grid);
    for (figure, to_tile) in figures {
        let to_level = to_tile.then(to);
        let mut vertices = Vec::new();
        if figure.is_curved() {
            // Snapping would flatten a curve where it comes near a mark.
            keeps_to_marks = false;
            for point in figure.points(to_level) {
                vertices.push(Vertex::new(nearest(point)?, point));
            }
        } else {
            for point in figure.points(*to_tile) {
                let snapped = [0, 1].map(|axis| snapped(point[axis], size[axis], stretch[axis]));
                keeps_to_marks &= (0..2).all(|axis| (4.0 * snapped[axis]) % size[axis] == 0.0);
                vertices.push(Vertex::new(nearest(to.apply(snapped))?, to.apply(point)));
            }
        }
        sketches.extend(Sketch::new(vertices, figure.is_closed()));
    }
    if !keeps_to_marks {
        return Ok(Imprint::Sketches(sketches));
    }
    let mut union = Union::default();
    add_sketches(&sketches, &mut union)?;
    united(union, size, to)
}

fn polygons(size: [f64; 2], rings: &[Vec<[f64; 2]>], to: Affine) -> Result<Imprint, Error> {
    let mut union = Union::default();
    for ring in rings {
        let points = ring.iter().map(|&point| nearest(to.apply(point)));
        union.add_figure(&points.collect::<Result<Vec<_>, _>>()?)?;
    }
    united(union, size, to)
}

/// A tile's figures as one shape, which is a whole cell if they fill the tile.
fn united(mut union: Union, size: [f64; 2], to: Affine) -> Result<Imprint, Error> {
    Ok(match (Imprint::of_rings(union.rings()?), cell(size, to)?) {
        (Imprint::Rectangle { corners, .. }, whole @ Imprint::Rectangle { corners: all, .. })
            if corners == all =>
        {
            whole
        }
        (imprint, _) => imprint,
    })
}

/// A coordinate that was drawn freehand goes to a *mark* near it: a side of its tile, or a quarter of the way across. A
/// whole number was typed or snapped by the editor, and so is meant.
fn snapped(at: f64, side: f64, stretch: f64) -> f64 {
    let quarter = libm::round(4.0 * at / side);
    let mark = quarter * side / 4.0;
    let share = if quarter == 0.0 || quarter == 4.0 { 8.0 } else { 16.0 };
    // Half a pixel is kept for rounding, unless the mark lands on the lattice.
    let most = if (mark * stretch) % 1.0 == 0.0 { REACH } else { REACH - 0.5 };
    let is_near = (at - mark).abs() <= (side / share).min(most / stretch);
    if is_near && at % 1.0 != 0.0 { mark } else { at }
}
