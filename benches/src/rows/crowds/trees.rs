//! The broad phases of parry and broccoli. Each keeps from tick to tick whatever saves it time.

use broccoli::build::{DefaultSorter, TreeEmbryo};
use collider_core::{Placed, Rect};
use parry2d::bounding_volume::Aabb;
use parry2d::partitioning::{Bvh, BvhBuildStrategy, BvhWorkspace};

#[derive(Clone, Copy, PartialEq)]
pub enum Upkeep {
    /// As rapier does.
    Refit,
    Rebuild,
}

pub struct ParryBvh {
    upkeep: Upkeep,
    tree: Bvh,
    workspace: BvhWorkspace,
}

impl ParryBvh {
    pub fn new(upkeep: Upkeep) -> Self {
        Self { upkeep, tree: Bvh::new(), workspace: BvhWorkspace::default() }
    }

    pub fn pairs(&mut self, bodies: &[Placed<'_>]) -> usize {
        let Self { upkeep, tree, workspace } = self;
        let boxes =
            bodies.iter().map(bounds).map(|Rect { min, max }| Aabb::new(min.to(), max.to()));
        if tree.is_empty() || *upkeep == Upkeep::Rebuild {
            *tree = Bvh::from_iter(BvhBuildStrategy::Ploc, boxes.enumerate());
        } else {
            for (aabb, index) in boxes.zip(0..) {
                tree.insert_or_update_partially(aabb, index, 0.0);
            }
            tree.optimize_incremental(workspace);
            tree.refit(workspace);
        }
        let mut count = 0;
        tree.traverse_bvtt_single_tree::<false>(workspace, &mut |a, b| {
            count += overlaps(bodies, a, b)
        });
        count
    }
}

pub struct Broccoli {
    per_leaf: usize,
    /// In the order of the last tick's tree, which makes the next quicker to build.
    boxes: Vec<(broccoli::axgeom::Rect<f32>, u32)>,
}

impl Broccoli {
    pub fn new(per_leaf: usize) -> Self {
        Self { per_leaf, boxes: Vec::new() }
    }

    pub fn pairs(&mut self, bodies: &[Placed<'_>]) -> usize {
        let unset = broccoli::rect(0.0, 0.0, 0.0, 0.0);
        self.boxes.extend((self.boxes.len()..bodies.len()).map(|index| (unset, index as u32)));
        for (rect, index) in &mut self.boxes {
            let Rect { min, max } = bounds(&bodies[*index as usize]);
            *rect = broccoli::rect(min.x, max.x, min.y, max.y);
        }
        let levels = broccoli::num_level::with_num_elem_in_leaf(bodies.len(), self.per_leaf);
        let (mut embryo, root) = TreeEmbryo::with_num_level(&mut self.boxes, levels);
        embryo.recurse(root, &mut DefaultSorter);
        let mut count = 0;
        embryo.finish().find_colliding_pairs(|a, b| count += overlaps(bodies, a.1, b.1));
        count
    }
}

fn bounds(body: &Placed<'_>) -> Rect {
    body.bounds().unwrap_or_default()
}

fn overlaps(bodies: &[Placed<'_>], a: u32, b: u32) -> usize {
    bodies[a.min(b) as usize].overlaps(&bodies[a.max(b) as usize]).into()
}
