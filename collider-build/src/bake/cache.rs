//! Results of earlier bakes, of sprites and maps alike. The cache is discardable: whatever is wrong with it, it is empty.

use std::collections::HashMap;
use std::fs;
use std::hash::Hash;
use std::path::{Path, PathBuf};

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::packed::Packed;
use crate::hash::hash;
use crate::write::write_if_changed;

#[derive(Clone, Serialize, Deserialize)]
pub struct Entry {
    /// Any of them finds it.
    pub keys: Vec<Key>,
    pub packed: Packed,
}

/// Stands for what a result was made from.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Key(u64);

impl Key {
    pub fn new(value: impl Hash) -> Self {
        Self(hash(value))
    }
}

pub struct Cache {
    entries: Vec<Entry>,
    by_key: HashMap<Key, Vec<usize>>,
}

impl Cache {
    /// The entries of each of these files that is there and sound.
    pub fn open(files: &[PathBuf]) -> Self {
        let entries =
            Vec::from_iter(files.iter().filter_map(|file| load::<Vec<Entry>>(file)).flatten());
        let mut by_key = HashMap::<_, Vec<_>>::new();
        for (index, entry) in entries.iter().enumerate() {
            entry.keys.iter().for_each(|&key| by_key.entry(key).or_default().push(index));
        }
        Self { entries, by_key }
    }

    pub fn entries(&self, key: Key) -> impl Iterator<Item = &Entry> {
        self.by_key.get(&key).into_iter().flatten().map(|&index| &self.entries[index])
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
}
