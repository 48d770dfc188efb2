//! What only decoding tells of a sprite: whether it is damaged, and its frames' names.
//!
//! Each listing decodes for a moment and keeps what it finds, so a large folder is listed at once, and marked over
//! the next few listings.

use std::collections::HashMap;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use collider_build::__private::{Art, Folder, Source};
use serde::Serialize;

use crate::serve::picture;

/// After this long, a listing starts on no further sprite.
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

/// By each sprite's path: what it was when it was decoded, and the finding.
type Findings = HashMap<String, (String, Finding)>;

#[derive(Default)]
pub struct Survey(Mutex<Findings>);

/// One listing's share of the work.
pub struct Round<'a> {
    findings: MutexGuard<'a, Findings>,
    folder: &'a Folder,
    spent: Duration,
}

impl Survey {
    pub fn resume<'a>(&'a self, folder: &'a Folder) -> Round<'a> {
        let findings = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        Round { findings, folder, spent: Duration::ZERO }
    }
}

impl Round<'_> {
    /// The last finding stands until there is time for a new one. `stamp` changes when the files do.
    pub fn finding(&mut self, source: &Source, stamp: &str) -> Finding {
        let state = format!("{stamp} {:?}", self.folder.settings(&source.aliases).layout());
        let known = self.findings.entry(source.path.clone()).or_default();
        if known.0 != state && self.spent < SHARE {
            let started = Instant::now();
            // Marked first, so that a file which upsets its decoder does not stop every listing.
            *known = (state, Finding::BROKEN);
            known.1 = examine(self.folder, source).unwrap_or(Finding::BROKEN);
            self.spent += started.elapsed();
        }
        known.1.clone()
    }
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
