//! The level that was last baked, kept to be drawn again as the view moves.

use std::sync::{Arc, Mutex};

use collider_core::generate::LevelBuf;

use super::survey::locked;
use crate::overlay::level_art::LevelArt;

/// All that it takes to draw one level.
pub struct Scene {
    pub level: LevelBuf,
    pub art: LevelArt,
    pub free_cells: Vec<[[f64; 2]; 4]>,
    pub is_guess: bool,
}

/// It is kept under the `key` that its request had.
#[derive(Default)]
pub struct LastScene(Mutex<Option<(String, Arc<Scene>)>>);

impl LastScene {
    pub fn keep(&self, key: &str, scene: Scene) {
        *locked(&self.0) = Some((key.to_owned(), Arc::new(scene)));
    }

    pub fn get(&self, key: &str) -> Option<Arc<Scene>> {
        locked(&self.0).clone().filter(|(own, _)| own == key).map(|(_, scene)| scene)
    }
}
