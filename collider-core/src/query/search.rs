//! Finds the parts of one shape that are near a box, or along a path.

use core::ops::ControlFlow;

use super::Placed;
use super::index_set::IndexSet;
use super::local::Core;
use super::simd::{LANES, Rectx4, f32x4};
use super::tree::{self, NodeRecord, Path};
use crate::shape::record::PartRecord;
use crate::{Rect, Vec2};

/// Baked parts, with their tree if there are many.
#[derive(Clone, Copy)]
pub(crate) struct PartTable<'a> {
    pub words: &'a [u32],
    pub records: &'a [PartRecord],
    pub tree: &'a [NodeRecord],
}

/// One convex part of a shape, in the shape's own coordinates. Its radius is the shape's.
#[derive(Clone, Copy)]
pub(super) struct Part<'a> {
    pub index: usize,
    pub bounds: Rect,
    pub vertices: &'a [Vec2],
}

impl Placed<'_> {
    /// Its part, if it has exactly one.
    #[inline]
    pub(super) fn only_part(&self) -> Option<Part<'_>> {
        match &self.local.core {
            Core::One(vertices) => {
                Some(Part { index: 0, bounds: self.local.bounds(), vertices: vertices.as_slice() })
            }
            Core::Many(table) if table.records.len() == 1 => Some(table.part(0)),
            _ => None,
        }
    }

    /// Visits each part whose bounds meet `near`, in the shape's own coordinates, until a visit breaks.
    #[inline]
    pub(super) fn search<'s>(
        &'s self,
        near: &Rect,
        mut visit: impl FnMut(Part<'s>) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        if !self.local.bounds().meets(near) {
            return ControlFlow::Continue(());
        }
        match &self.local.core {
            Core::Many(table) if table.tree.is_empty() => {
                let near = Rectx4::splat(*near);
                table.scan(|boxes| boxes.meets(&near), visit)
            }
            Core::Many(table) => tree::search(table.tree, near, |index| visit(table.part(index))),
            _ => self.only_part().map_or(ControlFlow::Continue(()), visit),
        }
    }

    /// Visits each part whose bounds `path` reaches by the time `limit`. A visit returns the new limit.
    #[inline]
    pub(super) fn search_along<'s>(
        &'s self,
        path: &Path,
        limit: f32,
        mut visit: impl FnMut(Part<'s>) -> f32,
    ) {
        match &self.local.core {
            Core::Many(table) if table.tree.is_empty() => {
                let mut left = limit;
                let _ = table.scan(
                    |boxes| path.entries(boxes, limit).1,
                    |part| {
                        if path.reaches(part.bounds, left) {
                            left = visit(part);
                        }
                        ControlFlow::Continue(())
                    },
                );
            }
            Core::Many(table) => {
                tree::search_along(table.tree, path, limit, |index| visit(table.part(index)));
            }
            _ => {
                self.only_part().filter(|part| path.reaches(part.bounds, limit)).map(visit);
            }
        }
    }

    /// Whether it is made of one-way edges.
    #[inline]
    pub(crate) fn is_one_way(&self) -> bool {
        let first = match &self.local.core {
            Core::Many(table) => Some(table.part(0)),
            _ => self.only_part(),
        };
        first.is_some_and(|part| self.is_edge(&part))
    }

    /// Whether a part of it is a one-way edge, which has no area.
    #[inline]
    pub(super) fn is_edge(&self, part: &Part<'_>) -> bool {
        self.radius <= 0.0 && part.vertices.len() == 2
    }
}

impl<'a> PartTable<'a> {
    #[inline]
    pub(super) fn part(&self, index: usize) -> Part<'a> {
        let PartRecord { bounds, vertices, .. } = self.records[index];
        Part { index, bounds, vertices: vertices.read(self.words) }
    }

    /// The least box around the parts.
    pub(super) fn bounds(&self) -> Rect {
        let bounds = match self.tree.first() {
            Some(root) => root.bounds(),
            None => self.records.iter().map(|part| part.bounds).reduce(Rect::union),
        };
        bounds.unwrap_or_default()
    }

    /// Visits the parts for which `near` gives a lane of its mask. It tests all their bounds first, since a branch on each is
    /// mispredicted too often.
    #[inline]
    fn scan(
        &self,
        near: impl Fn(&Rectx4) -> f32x4,
        mut visit: impl FnMut(Part<'a>) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        for (batch, records) in self.records.chunks(IndexSet::ROOM).enumerate() {
            let mut found = IndexSet::EMPTY;
            for first in (0..records.len()).step_by(LANES) {
                let at = |lane: usize| records[(first + lane).min(records.len() - 1)].bounds;
                let boxes = Rectx4::new([at(0), at(1), at(2), at(3)]);
                found = found.union(IndexSet::of_lanes(first, near(&boxes)));
            }
            for index in found.intersection(IndexSet::run(0, records.len())) {
                visit(self.part(batch * IndexSet::ROOM + index))?;
            }
        }
        ControlFlow::Continue(())
    }
}

/// Ends a search once something is `found`.
#[inline]
pub(super) const fn stop_if(found: bool) -> ControlFlow<()> {
    if found { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
}
