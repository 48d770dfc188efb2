//! A level's surfaces as chains of one-sided edges, which is what physics engines want of fixed ground.

use super::{Level, Terrain, TerrainKind};
use crate::{Pose, Vec2};

impl<'a> Level<'a> {
    /// The [`edges`](Terrain::edges) of all its [`solids`](Self::solids).
    pub fn edges(self, pose: impl Into<Pose>) -> impl Iterator<Item = [Vec2; 4]> + Clone + 'a {
        let pose = pose.into();
        self.solids().flat_map(move |terrain| terrain.placed_edges(pose))
    }
}

impl<'a> Terrain<'a> {
    /// Each edge of its outlines as `[before, a, b, after]`, at the [`Pose`] or bare position of its level.
    ///
    /// That is a Box2D chain segment: the edge runs from `a` to `b` with the solid on its inner side, and the other two are
    /// the vertices beside it. A one-way terrain gives only the edges that face up. At the ends of a platform the vertex
    /// beside lies straight on, so that nothing catches there.
    pub fn edges(self, pose: impl Into<Pose>) -> impl Iterator<Item = [Vec2; 4]> + Clone + 'a {
        self.placed_edges(pose.into())
    }

    fn placed_edges(self, pose: Pose) -> impl Iterator<Item = [Vec2; 4]> + Clone + 'a {
        let (is_one_way, y_up) = (self.kind() == TerrainKind::OneWay, self.level.y_up());
        let is_kept =
            move |a: Vec2, b: Vec2| !is_one_way || if y_up { b.x < a.x } else { a.x < b.x };
        let is_mirrored = pose.is_mirrored();
        let edge = move |ring: &[Vec2], nth: usize| {
            // A mirror reverses the winding, and going round backward restores it.
            let first = if is_mirrored { ring.len() - 1 - nth } else { nth };
            let [before, a, b, after] =
                [ring.len() - 1, 0, 1, 2].map(|step| ring[(first + step) % ring.len()]);
            let before = if is_kept(before, a) { before } else { a + (a - b) };
            let after = if is_kept(b, after) { after } else { b + (b - a) };
            let points = if is_mirrored { [after, b, a, before] } else { [before, a, b, after] };
            is_kept(a, b).then(|| points.map(|point| pose.to_world(point)))
        };
        let rings =
            self.outlines().filter(move |_| pose.is_sound()).flat_map(|outline| outline.rings());
        rings.flat_map(move |ring| (0..ring.len()).filter_map(move |nth| edge(ring, nth)))
    }
}
