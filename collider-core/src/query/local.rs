//! What any shape is to a query, before it has a pose: convex parts, and a radius around them.

use super::Detail;
use super::search::PartTable;
use crate::{Frame, Rect, Vec2};

/// A shape in its own coordinates: the points within `radius` of its *core*, which is convex polygons.
///
/// A circle's core is one vertex and a capsule's two. Other shapes have no radius.
#[derive(Clone, Copy)]
pub(super) struct LocalShape<'a> {
    pub core: Core<'a>,
    pub core_bounds: Rect,
    pub radius: f32,
    pub detail: Detail,
    /// Whether the vertices have negative area, as those of a game's own polygon may.
    pub is_backward: bool,
    pub is_terrain: bool,
}

#[derive(Clone, Copy)]
pub(super) enum Core<'a> {
    Empty,
    One(Vertices<'a>),
    Many(PartTable<'a>),
}

/// A few vertices are held in place, so that a box or a circle borrows nothing.
#[derive(Clone, Copy, Debug)]
pub(super) enum Vertices<'a> {
    Borrowed(&'a [Vec2]),
    /// The first so many count. The rest repeat the last of those.
    Held([Vec2; 4], u8),
}

impl Vertices<'_> {
    #[inline]
    pub fn first_and_last(&self) -> [Vec2; 2] {
        match *self {
            Self::Borrowed(vertices) => [vertices[0], vertices[vertices.len() - 1]],
            Self::Held([first, .., last], _) => [first, last],
        }
    }

    #[inline]
    pub fn as_slice(&self) -> &[Vec2] {
        match self {
            Self::Borrowed(vertices) => vertices,
            Self::Held(vertices, count) => &vertices[..usize::from(*count)],
        }
    }
}

impl<'a> LocalShape<'a> {
    #[inline]
    const fn new(core: Core<'a>, core_bounds: Rect, detail: Detail) -> Self {
        Self { core, core_bounds, radius: 0.0, detail, is_backward: false, is_terrain: false }
    }

    #[inline]
    pub const fn rect(rect: Rect, detail: Detail) -> Self {
        let corners = Core::One(Vertices::Held(rect.corners(), 4));
        Self::new(corners, rect, detail).empty_unless(rect.has_area())
    }

    /// A capsule, or a circle if its `ends` are one vertex.
    #[inline(always)]
    pub fn round(ends: Vertices<'a>, core_bounds: Rect, radius: f32, detail: Detail) -> Self {
        if radius > 0.0 {
            let shape = Self { radius, ..Self::new(Core::One(ends), core_bounds, detail) };
            shape.empty_unless(shape.bounds().has_area())
        } else {
            Self::new(Core::Empty, Rect::default(), detail)
        }
    }

    /// With two vertices it is a one-way edge, which needs no area.
    #[inline]
    pub const fn polygon(vertices: &'a [Vec2], bounds: Rect, detail: Detail) -> Self {
        Self::new(Core::One(Vertices::Borrowed(vertices)), bounds, detail)
            .empty_unless(bounds.has_area() || vertices.len() == 2)
    }

    /// Any one part: a circle, a capsule, a polygon or a one-way edge.
    #[inline(always)]
    pub fn part(vertices: &'a [Vec2], radius: f32, detail: Detail) -> Self {
        match *vertices {
            [a @ b] | [a, b] if radius != 0.0 || a == b => {
                let ends = Vertices::Borrowed(if a == b { &vertices[..1] } else { vertices });
                Self::round(ends, Rect::new(a, b), radius, detail)
            }
            _ => Self::polygon(vertices, Rect::around(vertices).unwrap_or_default(), detail),
        }
    }

    #[inline]
    pub const fn table(table: PartTable<'a>, bounds: Rect) -> Self {
        Self::new(Core::Many(table), bounds, Detail::Parts).empty_unless(!table.records.is_empty())
    }

    /// The finest of a frame's baked shapes that is no finer than `wanted`.
    #[inline(always)]
    pub fn of_frame(frame: Frame<'a>, wanted: Detail) -> Self {
        let bounds = frame.bounds().unwrap_or_default();
        if wanted == Detail::Parts
            && let Some(table) = frame.part_table()
        {
            Self::table(table, bounds)
        } else if wanted != Detail::Hull
            && let Some((vertices, radius)) = frame.fitted()
        {
            Self::part(vertices, radius, Detail::Fitted)
        } else {
            Self::polygon(frame.hull(), bounds, Detail::Hull)
        }
    }

    #[inline]
    pub const fn empty_unless(mut self, is_sound: bool) -> Self {
        if !is_sound {
            rare();
            self.core = Core::Empty;
        }
        self
    }

    #[inline]
    pub fn bounds(&self) -> Rect {
        self.core_bounds.grown(Vec2::new(self.radius, self.radius))
    }
}

/// Marks a branch as seldom taken, so that a query can start before the checks of its shapes have ended.
#[cold]
const fn rare() {}
