//! The shapes that the game has now: those that were baked, or those that replaced them.

use std::collections::{HashMap, HashSet};

use bevy::asset::AssetPath;
use bevy::prelude::*;
use collider_core::{Level, Sprite, SpriteList};

/// Which art a component stands for, whatever it has become since.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum ArtId {
    /// By its path in the assets folder.
    Sprite(String),
    /// By its place in [`Library::levels`].
    Level(usize),
}

/// Tells one sprite from another in constant time, by where its shapes lie. Its names would not do, as the compiler
/// stores equal strings once.
pub(crate) fn address(sprite: Sprite<'_>) -> usize {
    sprite.frame(0).hull().as_ptr().addr()
}

/// An asset's path as a bake spells it. A map crate may have reached it by way of `..`.
pub(crate) fn asset_path<A: Asset>(handle: &Handle<A>) -> Option<String> {
    let plain = AssetPath::default().resolve(handle.path()?);
    Some(plain.path().to_string_lossy().replace('\\', "/"))
}

/// A level that has been asked for.
#[derive(Clone, Copy)]
pub(crate) struct LevelInUse {
    baked: Level<'static>,
    pub now: Level<'static>,
    /// How often it has been replaced.
    pub revision: usize,
}

#[derive(Resource)]
pub(crate) struct Library {
    baked: Option<SpriteList<'static>>,
    /// Each sprite that has been asked for, by path, or `None` if there is no such sprite.
    pub sprites: HashMap<String, Option<Sprite<'static>>>,
    pub levels: Vec<LevelInUse>,
    /// The path of each constant that has been asked for, if it is in `ALL`.
    paths: HashMap<usize, Option<&'static str>>,
    /// What was first asked for since a reload last looked.
    pub newly_used: Vec<ArtId>,
    /// Counts the reloads.
    pub version: u32,
    logged: HashSet<String>,
}

impl Library {
    pub fn new(baked: Option<SpriteList<'static>>) -> Self {
        let (sprites, levels, paths, newly_used, logged) = default();
        Self { baked, sprites, levels, paths, newly_used, version: 0, logged }
    }

    pub fn sprite_at(&mut self, path: &str) -> Option<Sprite<'static>> {
        if let Some(&known) = self.sprites.get(path) {
            return known;
        }
        self.newly_used.push(ArtId::Sprite(path.to_owned()));
        *self.sprites.entry(path.to_owned()).or_insert(self.baked.and_then(|baked| baked.get(path)))
    }

    /// What a constant has become, and whether `image` is the file that it was baked from.
    pub fn sprite_for(
        &mut self,
        constant: Sprite<'static>,
        image: Option<&str>,
    ) -> (Sprite<'static>, bool) {
        // Equal files bake to equal constants, so the image's own path is tried first.
        let search = || {
            let mut equal =
                self.baked?.iter().filter(|&(_, baked)| baked == constant).map(|(path, _)| path);
            equal.clone().find(|&path| Some(path) == image).or_else(|| equal.next())
        };
        let path = *self.paths.entry(address(constant)).or_insert_with(search);
        (
            path.and_then(|path| self.sprite_at(path)).unwrap_or(constant),
            path.is_some() && path == image,
        )
    }

    /// A constant's place in `levels`. It compares whole levels, since two bakes of one map may differ in any word.
    pub fn level_id(&mut self, constant: Level<'static>) -> usize {
        self.levels.iter().position(|level| level.baked == constant).unwrap_or_else(|| {
            let id = self.levels.len();
            self.levels.push(LevelInUse { baked: constant, now: constant, revision: 0 });
            self.newly_used.push(ArtId::Level(id));
            id
        })
    }

    /// Logs a message, unless it has before.
    pub fn warn_once(&mut self, message: String) {
        if !self.logged.contains(&message) {
            warn!("{message}");
            self.logged.insert(message);
        }
    }
}
