//! The work for one sprite or map, and the keys by which the cache can spare it.
//!
//! A sprite has two keys. That of its files' times saves reading them, and that of their bytes saves decoding them, even
//! after a rename. Which files a map has is known only once it is read, so its key is its path, and its entry lists them.

use std::borrow::Cow;
use std::fs::Metadata;
use std::hash::Hash;
use std::time::{Duration, SystemTime};

use super::cache::{Cache, Entry, Key};
use super::level;
use super::packed::{Packed, PackedMap, PackedSprite};
use super::sprite::bake_sprite;
use crate::decode::maps::Files;
use crate::decode::{Problem, Source, read_files};
use crate::find::Found;
use crate::find::folder::Folder;
use crate::hash::hash;
use crate::options::Settings;

/// A file written this recently could be written again with no change to its time; FAT counts in steps of 2 s.
const SETTLING_TIME: Duration = Duration::from_secs(2);

pub struct Job<'a> {
    /// The relative path of the sprite or map.
    pub path: &'a str,
    /// How large its files are, as far as that is known.
    pub bytes: u64,
    work: Work<'a>,
}

enum Work<'a> {
    None(&'a Entry),
    /// `recipe` is a hash of the settings, and `stamp` the key of the files' times.
    Sprite {
        source: &'a Source,
        settings: Box<Settings>,
        recipe: u64,
        stamp: Option<Key>,
    },
    Map,
}

/// What a job gives.
pub struct Done<'a> {
    pub entry: Cow<'a, Entry>,
    pub was_cached: bool,
}

impl<'a> Job<'a> {
    /// One for each sprite and then each map, in the order that they were found.
    pub fn all(folder: &Folder, found: &'a Found, cache: &'a Cache) -> Vec<Self> {
        let mut jobs = Vec::new();
        let mut previous: Option<(Settings, u64)> = None;
        for source in &found.sources {
            let settings = folder.settings(&source.aliases);
            // Neighbours mostly share their settings, and spelling them out is a tenth of a warm bake.
            previous.take_if(|(previous, _)| *previous != settings);
            let (_, recipe) =
                previous.get_or_insert_with(|| (settings.clone(), hash(format!("{settings:?}"))));
            jobs.push(Self::of_sprite(source, settings, *recipe, cache));
        }
        // Maps share tile sets, and this reads each once.
        let mut files = Files::new(folder.base());
        for path in &found.maps {
            let is_fresh = |entry: &&Entry| {
                matches!(&entry.packed, Packed::Map(map)
                    if map.recipe == level::recipe(folder, path, &map.files) && files.still_match(&map.files))
            };
            let work = cache.entries(Key::new(path)).find(is_fresh).map_or(Work::Map, Work::None);
            let bytes = folder.base().join(path).metadata().map_or(0, |file| file.len());
            jobs.push(Self { path, bytes, work });
        }
        jobs
    }

    fn of_sprite(source: &'a Source, settings: Settings, recipe: u64, cache: &'a Cache) -> Self {
        // Taken before the files are read, so that a save in between shows as a change next time.
        let metadata: Option<Vec<_>> =
            source.files.iter().map(|file| file.metadata().ok()).collect();
        let stamp = metadata.as_ref().and_then(|metadata| stamp(source, metadata, recipe));
        let work = match stamp.and_then(|stamp| cache.entries(stamp).next()) {
            Some(entry) => Work::None(entry),
            None => Work::Sprite { source, settings: Box::new(settings), recipe, stamp },
        };
        Self { path: &source.path, bytes: metadata.iter().flatten().map(Metadata::len).sum(), work }
    }

    pub fn run(&self, folder: &Folder, cache: &Cache) -> Result<Done<'a>, Problem> {
        let new = |keys, packed, was_cached| Done {
            entry: Cow::Owned(Entry { keys, packed }),
            was_cached,
        };
        Ok(match self.work {
            Work::None(entry) => Done { entry: Cow::Borrowed(entry), was_cached: true },
            Work::Map => new(
                vec![Key::new(self.path)],
                Packed::Map(PackedMap::bake(folder, self.path)?),
                false,
            ),
            Work::Sprite { source, ref settings, recipe, stamp } => {
                let contents = read_files(source)?;
                let extensions = Vec::from_iter(source.files.iter().map(|file| file.extension()));
                let key = Key::new((recipe, extensions, source.taken_from_paths(), &contents));
                let keys = stamp.into_iter().chain([key]).collect();
                match cache.entries(key).next() {
                    Some(entry) => new(keys, entry.packed.clone(), true),
                    None => {
                        let baked = bake_sprite(source, &contents, settings)?;
                        new(keys, Packed::Sprite(PackedSprite::new(baked, settings)), false)
                    }
                }
            }
        })
    }
}

/// The key of a source's paths, file times and settings, unless the times cannot be trusted yet.
fn stamp(source: &Source, metadata: &[Metadata], recipe: u64) -> Option<Key> {
    let marks = |file: &Metadata| {
        let modified = file.modified().ok()?;
        let settled = SystemTime::now().duration_since(modified).ok()? > SETTLING_TIME;
        settled.then(|| (file.len(), modified, identity(file)))
    };
    let marks: Vec<_> = metadata.iter().map(marks).collect::<Option<_>>()?;
    let paths: Vec<_> = source.files.iter().map(|file| file.as_os_str()).collect();
    Some(Key::new((recipe, paths, marks)))
}

/// Tells a file from another that was put in its place with the same size and time.
#[cfg(unix)]
fn identity(file: &Metadata) -> impl Hash + use<> {
    use std::os::unix::fs::MetadataExt;
    (file.ino(), file.ctime(), file.ctime_nsec())
}

#[cfg(not(unix))]
fn identity(file: &Metadata) -> impl Hash + use<> {
    file.created().ok()
}
