//! What only decoding tells of a file: whether it is damaged, its frames' names, and what a map is made from.
//!
//! Each listing decodes for a moment and keeps what it finds, so a large folder is listed at once, and marked over
//! the next few listings.

use std::collections::HashMap;
use std::path::PathBuf;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use collider_build::__private::{Art, Folder, MapFile, Source};
use serde::Serialize;

use crate::serve::picture;

/// After this long, a listing starts on no further file.
const SHARE: Duration = Duration::from_millis(250);

#[derive(Clone, Default, Serialize)]
pub struct Finding {
    broken: bool,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    frames: Vec<String>,
}

impl Finding {
    pub const BROKEN: Self = Self { broken: true, frames: Vec::new() };
}

/// By each file's path: what it was when it was decoded, and the finding.
type Findings = HashMap<String, (String, Finding)>;

#[derive(Default)]
pub struct Survey {
    findings: Mutex<Findings>,
    /// The tile sets and pictures that each map's last bake read, so that a change to one is seen.
    inputs: Mutex<HashMap<String, Vec<PathBuf>>>,
}

/// One listing's share of the work.
pub struct Round<'a> {
    findings: MutexGuard<'a, Findings>,
    folder: &'a Folder,
    spent: Duration,
}

impl Survey {
    pub fn resume<'a>(&'a self, folder: &'a Folder) -> Round<'a> {
        Round { findings: locked(&self.findings), folder, spent: Duration::ZERO }
    }

    pub fn note_inputs(&self, map: &str, inputs: Vec<PathBuf>) {
        locked(&self.inputs).insert(map.to_owned(), inputs);
    }

    pub fn inputs(&self, map: &str) -> Vec<PathBuf> {
        locked(&self.inputs).get(map).cloned().unwrap_or_default()
    }
}

impl Round<'_> {
    /// `stamp` changes when the files do.
    pub fn sprite(&mut self, source: &Source, stamp: &str) -> Finding {
        let state = format!("{stamp} {:?}", self.folder.settings(&source.aliases).layout());
        self.finding(&source.path, state, |folder| examine(folder, source))
    }

    pub fn map(&mut self, path: &str, stamp: &str) -> Finding {
        self.finding(path, stamp.to_owned(), |folder| {
            MapFile::read(folder, path).ok().map(|_| Finding::default())
        })
    }

    /// The last finding stands until there is time for a new one.
    fn finding(
        &mut self,
        path: &str,
        state: String,
        examine: impl FnOnce(&Folder) -> Option<Finding>,
    ) -> Finding {
        let known = self.findings.entry(path.to_owned()).or_default();
        if known.0 != state && self.spent < SHARE {
            let started = Instant::now();
            // Marked first, so that a file which upsets its decoder does not stop every listing.
            *known = (state, Finding::BROKEN);
            known.1 = examine(self.folder).unwrap_or(Finding::BROKEN);
            self.spent += started.elapsed();
        }
        known.1.clone()
    }
}

pub fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

fn examine(folder: &Folder, source: &Source) -> Option<Finding> {
    let art = Art::read(folder, source).ok()?;
    art.contents.iter().try_for_each(|bytes| picture::check_size(bytes)).ok()?;
    let mut frames = Vec::new();
    art.frames(&mut |frame| {
        frames.push(frame.name.unwrap_or_default().to_owned());
        Ok(())
    })
    .ok()?;
    if frames.iter().all(String::is_empty) {
        frames.clear();
    }
    Some(Finding { broken: false, frames })
}
