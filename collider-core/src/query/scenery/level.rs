//! Baked levels as scenery.

use super::{Obstacle, Path, Search};
use crate::{Level, Placed, Pose, Terrain, TerrainKind};

impl<'a> Search<'a> for Terrain<'a> {
    #[inline]
    fn search(&self, _: &Path, visit: &mut impl FnMut(&Placed<'_>, Obstacle<'a>) -> f32) {
        let one_way = self.kind() == TerrainKind::OneWay;
        let obstacle = Obstacle { terrain: Some(*self), one_way, ..Obstacle::default() };
        visit(&self.at(Pose::IDENTITY), obstacle);
    }
}

impl<'a> Search<'a> for Level<'a> {
    #[inline]
    fn search(&self, path: &Path, visit: &mut impl FnMut(&Placed<'_>, Obstacle<'a>) -> f32) {
        self.solids().for_each(|terrain| terrain.search(path, visit));
    }
}

impl<'a> Level<'a> {
    /// The sensors that share area with `body`, in the level's order.
    pub fn sensors_at(self, body: &Placed<'_>) -> impl Iterator<Item = Terrain<'a>> {
        self.terrains().filter(move |terrain| {
            terrain.kind() == TerrainKind::Sensor && body.overlaps(&terrain.at(Pose::IDENTITY))
        })
    }
}
