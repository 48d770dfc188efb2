//! Watches the files of the art that is in use, and bakes what changes.

use std::path::PathBuf;
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender};
use std::time::{Duration, SystemTime};

use collider_build::{Config, Loader};
use collider_core::{Level, Sprite};

use crate::library::ArtId;

/// How often files are looked at. A change is taken at the second look that shows it, when the save has ended.
const INTERVAL: Duration = Duration::from_millis(100);

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Art {
    Sprite(Sprite<'static>),
    Level(Level<'static>),
}

/// What the game is told.
pub(super) enum News {
    Sprite(String, Sprite<'static>),
    Level(usize, Level<'static>),
    Warning(String),
}

/// Each file's time and length, or `None` where it is missing.
type Stamps = Vec<Option<(SystemTime, u64)>>;

struct Watched {
    id: ArtId,
    /// The sprite or the map, in the assets folder.
    path: String,
    /// What the game has.
    art: Option<Art>,
    files: Vec<PathBuf>,
    /// The files as they were when they were last baked, and at the last look.
    baked: Stamps,
    seen: Stamps,
}

impl Watched {
    fn stamps(&self) -> Stamps {
        let stamp = |file: &PathBuf| {
            file.metadata().and_then(|about| Ok((about.modified()?, about.len()))).ok()
        };
        self.files.iter().map(stamp).collect()
    }

    /// Whether its files have changed, and then stayed as they are for one look.
    fn is_due(&mut self) -> bool {
        let now = self.stamps();
        std::mem::replace(&mut self.seen, now) == self.seen && self.seen != self.baked
    }
}

pub(super) struct Watcher {
    config: Config,
    folder: PathBuf,
    to_game: Sender<News>,
    watched: Vec<Watched>,
}

impl Watcher {
    pub fn new(config: Config, folder: PathBuf, to_game: Sender<News>) -> Self {
        Self { config, folder, to_game, watched: Vec::new() }
    }

    /// Runs until the game is gone.
    pub fn run(mut self, wanted: &Receiver<(ArtId, Option<Art>)>) {
        loop {
            let first = match wanted.recv_timeout(INTERVAL) {
                Err(RecvTimeoutError::Disconnected) => return,
                received => received.ok(),
            };
            let new: Vec<_> = first.into_iter().chain(wanted.try_iter()).collect();
            let mut watched = std::mem::take(&mut self.watched);
            let due: Vec<_> =
                watched.iter_mut().filter_map(|one| one.is_due().then_some(one)).collect();
            if !(new.is_empty() && due.is_empty()) {
                let loader = self.config.loader(&self.folder).map_err(|error| error.to_string());
                let mut warnings: Vec<_> =
                    due.into_iter().flat_map(|one| self.reload(&loader, one)).collect();
                for (id, art) in new {
                    let (one, warning) = self.begin(&loader, id, art);
                    watched.push(one);
                    warnings.extend(warning);
                }
                // A broken colliders.toml is the same fault for every file.
                warnings.dedup();
                warnings.into_iter().for_each(|warning| self.tell(News::Warning(warning)));
            }
            self.watched = watched;
        }
    }

    /// Bakes art once, to learn its files. The game keeps what it has until one of them is saved.
    fn begin(
        &self,
        loader: &Result<Loader, String>,
        id: ArtId,
        art: Option<Art>,
    ) -> (Watched, Option<String>) {
        let path = match (&id, art, loader) {
            (ArtId::Sprite(path), ..) => path.clone(),
            (_, Some(Art::Level(level)), Ok(loader)) => map_of(loader, level).unwrap_or_default(),
            _ => String::new(),
        };
        let mut one =
            Watched { id, path, art, files: Vec::new(), baked: Vec::new(), seen: Vec::new() };
        let warning = match (self.bake(loader, &mut one), art) {
            (Ok((None, _)), _) | (_, None) => None,
            (Ok(_), _) => Some(format!(
                "{} does not bake to the shapes that the game was built with. If build.rs sets options, give the same \
                 ones to `ColliderPlugin::with_config`, or move them to colliders.toml",
                one.path
            )),
            (Err(_), Some(Art::Level(level))) if one.path.is_empty() => Some(format!(
                "the level {:?} will not reload, as no map in {:?} has it",
                level.name(),
                self.folder
            )),
            (Err(why), _) => Some(why),
        };
        (one, warning)
    }

    /// Gives the game what the art has become, and returns what to warn of.
    fn reload(&self, loader: &Result<Loader, String>, one: &mut Watched) -> Vec<String> {
        let (art, warnings) = match self.bake(loader, one) {
            Ok(baked) => baked,
            Err(why) => return vec![format!("{why}\nThe game keeps the colliders that it had")],
        };
        match (art, &one.id) {
            (Some(Art::Sprite(sprite)), _) => self.tell(News::Sprite(one.path.clone(), sprite)),
            (Some(Art::Level(level)), &ArtId::Level(id)) => self.tell(News::Level(id, level)),
            _ => {}
        }
        one.art = art.or(one.art);
        warnings
    }

    /// The art, if it is not what the game has, and the bake's warnings.
    ///
    /// New shapes are leaked, so that they can stand wherever a constant does. That costs their size for each save.
    fn bake(
        &self,
        loader: &Result<Loader, String>,
        one: &mut Watched,
    ) -> Result<(Option<Art>, Vec<String>), String> {
        self.watch(one, Vec::new());
        let (loader, text) = (loader.as_ref()?, |error: collider_build::Error| error.to_string());
        let (art, files, warnings) = if let Some(Art::Level(old)) = one.art {
            let loaded = loader.levels(&one.path).map_err(text)?;
            let level =
                loaded.value.into_iter().find(|level| level.as_level().name() == old.name());
            let level = level
                .ok_or_else(|| format!("{} no longer has the level {:?}", one.path, old.name()))?;
            let art = (level.as_level() != old)
                .then(|| Art::Level(Box::leak(Box::new(level)).as_level()));
            (art, loaded.files, loaded.warnings)
        } else {
            let loaded = loader.sprite(&one.path).map_err(text)?;
            let is_same =
                matches!(one.art, Some(Art::Sprite(old)) if old == loaded.value.as_sprite());
            let art =
                (!is_same).then(|| Art::Sprite(Box::leak(Box::new(loaded.value)).as_sprite()));
            (art, loaded.files, loaded.warnings)
        };
        if files.iter().any(|file| !one.files.contains(file)) {
            self.watch(one, files);
        }
        Ok((art, warnings))
    }

    /// Adds files, and notes how all of them are now. colliders.toml is watched even while there is none.
    fn watch(&self, one: &mut Watched, files: Vec<PathBuf>) {
        one.files.extend(
            files
                .into_iter()
                .chain(["colliders.toml", &one.path].map(|path| self.folder.join(path))),
        );
        one.files.sort();
        one.files.dedup();
        one.baked = one.stamps();
        one.seen.clone_from(&one.baked);
    }

    fn tell(&self, news: News) {
        // If the game has gone, `run` ends at its next look.
        let _ = self.to_game.send(news);
    }
}

/// The map that holds this very level, or else one that has a level of its name.
fn map_of(loader: &Loader, level: Level<'_>) -> Option<String> {
    let likeness = |path: &str| {
        let may_hold =
            path.ends_with(".world") || std::path::Path::new(path).ends_with(level.path());
        let levels = may_hold.then(|| loader.levels(path).ok())??.value;
        let namesake =
            levels.iter().map(|own| own.as_level()).find(|own| own.name() == level.name())?;
        Some(namesake == level)
    };
    let maps = loader.map_paths().filter_map(|path| Some((likeness(path)?, path)));
    maps.max_by_key(|&(is_equal, _)| is_equal).map(|(_, path)| path.to_owned())
}
