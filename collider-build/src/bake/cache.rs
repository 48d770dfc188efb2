//! Results of earlier bakes, by content and options. The cache is discardable: whatever is wrong with it, it is empty.

use std::collections::HashMap;
use std::fs::{self, Metadata};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::sprite::Baked;
use crate::decode::Source;
use crate::decode::notice::Sighting;
use crate::emit::about;
use crate::options::Settings;
use crate::write::write_if_changed;

/// A file written this recently could be written again with no change to its time; FAT counts in steps of 2 s.
const SETTLING_TIME: Duration = Duration::from_secs(2);

/// A baked sprite as it is cached and emitted.
#[derive(Clone, Serialize, Deserialize)]
pub struct Packed {
    /// The sprite's words, little-endian.
    #[serde(with = "serde_bytes")]
    pub bytes: Vec<u8>,
    pub text: String,
    pub frames: usize,
    /// Its size, frames and tags, in words.
    pub about: String,
    pub sighting: Option<Sighting>,
    pub warnings: Vec<String>,
}

impl Packed {
    pub fn new(Baked { sprite, warnings, sighting, .. }: Baked, settings: &Settings) -> Self {
        let frames = sprite.as_sprite().len();
        let about = about(sprite.as_sprite(), settings.shapes.pixels_per_unit);
        let (bytes, text) = collider_core::__private::pack(sprite);
        Self { bytes, text, frames, about, sighting, warnings }
    }
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Entry {
    pub key: Key,
    pub stamp: Option<Stamp>,
    pub packed: Packed,
}

/// Stands for settings.
#[derive(Clone, Copy, Hash)]
pub struct Recipe(u64);

impl Recipe {
    pub fn new(settings: &Settings) -> Self {
        Self(hash(format!("{settings:?}")))
    }
}

/// Stands for a source's bytes and settings.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Key(u64);

impl Key {
    pub fn new(source: &Source, contents: &[Vec<u8>], recipe: Recipe) -> Self {
        let extensions: Vec<_> = source.files.iter().map(|file| file.extension()).collect();
        Self(hash((recipe, extensions, source.taken_from_paths(), contents)))
    }
}

/// Stands for a source's paths, file times and settings. While it is unchanged, the files need not be read.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Stamp(u64);

impl Stamp {
    /// `None` where the times cannot be trusted yet.
    pub fn new(source: &Source, metadata: &[Metadata], recipe: Recipe) -> Option<Self> {
        let marks = |file: &Metadata| {
            let modified = file.modified().ok()?;
            let settled = SystemTime::now().duration_since(modified).ok()? > SETTLING_TIME;
            settled.then(|| (file.len(), modified, identity(file)))
        };
        let marks: Vec<_> = metadata.iter().map(marks).collect::<Option<_>>()?;
        let paths: Vec<_> = source.files.iter().map(|file| file.as_os_str()).collect();
        Some(Self(hash((recipe, paths, marks))))
    }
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

pub fn hash(value: impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    hasher.finish()
}

#[derive(Default)]
pub struct Cache {
    /// Those that it was read from, whether or not they were there.
    pub files: Vec<PathBuf>,
    entries: Vec<Entry>,
    by_key: HashMap<Key, usize>,
    by_stamp: HashMap<Stamp, usize>,
}

impl Cache {
    /// Adds the entries of a file, if it is there and sound.
    pub fn with_file(mut self, path: &Path) -> Self {
        self.files.push(path.to_owned());
        for entry in load::<Vec<Entry>>(path).unwrap_or_default() {
            self.by_key.insert(entry.key, self.entries.len());
            self.by_stamp.extend(entry.stamp.map(|stamp| (stamp, self.entries.len())));
            self.entries.push(entry);
        }
        self
    }

    pub fn by_key(&self, key: Key) -> Option<&Entry> {
        self.by_key.get(&key).map(|&index| &self.entries[index])
    }

    pub fn by_stamp(&self, stamp: Stamp) -> Option<&Entry> {
        self.by_stamp.get(&stamp).map(|&index| &self.entries[index])
    }
}

/// Ties bytes to this very code, so that a damaged file and another version's are both refused before decoding.
fn checksum(payload: &[u8]) -> [u8; 8] {
    hash((env!("CARGO_PKG_VERSION"), env!("COLLIDER_SOURCE_HASH"), payload)).to_le_bytes()
}

pub fn load<T: DeserializeOwned>(path: &Path) -> Option<T> {
    let bytes = fs::read(path).ok()?;
    let (payload, stated) = bytes.split_last_chunk()?;
    (*stated == checksum(payload)).then_some(())?;
    bincode::serde::decode_from_slice(payload, bincode::config::standard())
        .ok()
        .map(|(value, _)| value)
}

pub fn store(path: &Path, value: &impl Serialize) -> std::io::Result<()> {
    let mut bytes = bincode::serde::encode_to_vec(value, bincode::config::standard())
        .map_err(std::io::Error::other)?;
    bytes.extend(checksum(&bytes));
    write_if_changed(path, &bytes)
}

/// Deletes the least recently written files of a folder until the rest are within both bounds. The newest always stays.
pub fn prune(folder: &Path, max_files: usize, max_bytes: u64) {
    let files = fs::read_dir(folder).into_iter().flatten().flatten();
    let mut files: Vec<_> =
        files.filter_map(|file| Some((file.metadata().ok()?, file.path()))).collect();
    files.sort_by_key(|(metadata, _)| std::cmp::Reverse(metadata.modified().ok()));
    let mut bytes = 0;
    for (index, (metadata, path)) in files.iter().enumerate() {
        bytes += metadata.len();
        if index > 0 && (index >= max_files || bytes > max_bytes) {
            let _ = fs::remove_file(path);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_damage_empties_a_file() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("cache");
        store(&path, &vec![1u32, 2, 3]).unwrap();
        assert_eq!(load(&path), Some(vec![1u32, 2, 3]));
        let sound = fs::read(&path).unwrap();
        for index in 0..sound.len() {
            let mut flipped = sound.clone();
            flipped[index] ^= 1;
            for damaged in [&flipped[..], &sound[..index]] {
                fs::write(&path, damaged).unwrap();
                assert_eq!(load::<Vec<u32>>(&path), None);
            }
        }
    }

    #[test]
    fn pruning_keeps_the_newest_that_fit() {
        let folder = tempfile::tempdir().unwrap();
        for age in 0..5 {
            let file = fs::File::create(folder.path().join(age.to_string())).unwrap();
            file.set_len(10).unwrap();
            file.set_modified(SystemTime::now() - Duration::from_secs(age * 60)).unwrap();
        }
        let kept = || {
            (0..5).filter(|age| folder.path().join(age.to_string()).exists()).collect::<Vec<_>>()
        };
        prune(folder.path(), 4, 100);
        assert_eq!(kept(), [0, 1, 2, 3]);
        prune(folder.path(), 4, 25);
        assert_eq!(kept(), [0, 1]);
    }
}
