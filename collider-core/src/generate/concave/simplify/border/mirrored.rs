//! Keeps a border and its twin mirror images of each other. A ring may be its own twin.

use alloc::{vec, vec::Vec};

use super::Border;
use crate::generate::concave::mirror::Symmetry;

impl Border {
    /// Takes on whatever has been done to the twin's corners.
    pub(crate) fn share_changes(&mut self, twin: &Self, symmetry: &Symmetry) {
        if twin.loose.is_empty() && self.loose.is_empty() {
            return;
        }
        let (count, mirror) = (self.corners.len(), symmetry.mirror);
        let from_twin = |&at: &usize| symmetry.corner(twin.source, at, count);
        let mut was_offset = vec![[false; 2]; count];
        self.offset.iter().for_each(|&at| was_offset[at][0] = true);
        twin.offset.iter().for_each(|at| was_offset[from_twin(at)][1] = true);
        for (at, corner) in self.corners.iter_mut().enumerate() {
            let image = twin.corners[symmetry.corner(self.source, at, count)];
            match was_offset[at] {
                [false, false] => {
                    corner.restrict(image.slack);
                    corner.penalty = corner.penalty.max(image.penalty);
                }
                [true, false] => {}
                [true, true] if mirror.side(corner.point) > 0 => {}
                _ => {
                    (corner.place, corner.slack) = (mirror.image(image.place), image.slack);
                    (corner.penalty, corner.is_pinned) = (image.penalty, image.is_pinned);
                }
            }
        }
        // Two corners that move towards the axis may meet, and an edge needs a length.
        let place = |at: usize| self.corners[at % count].place;
        let meets = |at: usize| [place(at + 1), place(at + count - 1)].contains(&place(at));
        let met: Vec<_> =
            (0..count).filter(|&at| was_offset[at] != [false; 2] && meets(at)).collect();
        met.into_iter().for_each(|at| self.corners[at].place = self.corners[at].point);
        self.loose.extend(twin.loose.iter().map(from_twin));
        self.offset.extend(twin.offset.iter().map(from_twin));
    }

    /// Keeps the vertices on the leading side, and takes the twin's for the other. The two halves
    /// join up, since each edge across the axis is its own mirror image.
    pub(crate) fn copy_vertices(&mut self, twin: &Self, symmetry: &Symmetry) {
        let leads = |border: &Self, at: usize| symmetry.mirror.side(border.corners[at].point) > 0;
        let own = self.vertices.iter().copied().filter(|&at| leads(self, at));
        let copied = twin.vertices.iter().filter(|&&at| leads(twin, at));
        let copied = copied.map(|&at| symmetry.corner(twin.source, at, twin.corners.len()));
        self.vertices = own.chain(copied).collect();
        self.vertices.sort_unstable();
    }
}
