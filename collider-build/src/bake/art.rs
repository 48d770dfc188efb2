//! One sprite in memory, with all that it takes to bake or show it.

use super::reading::Reading;
use super::sprite::{Baked, bake_sprite};
use crate::decode::{Problem, Source, SourceFrame, Summary, read_files, upload};
use crate::find::folder::Folder;
use crate::options::Settings;

/// A sprite's files, their bytes and its options.
pub struct Art {
    /// Which files it has.
    pub source: Source,
    /// The bytes of each.
    pub contents: Vec<Vec<u8>>,
    /// How it is baked.
    pub settings: Settings,
}

impl Art {
    /// Reads one of a folder's sources.
    pub fn read(folder: &Folder, source: &Source) -> Result<Self, Problem> {
        let (contents, settings) = (read_files(source)?, folder.settings(&source.aliases));
        Ok(Self { source: source.clone(), contents, settings })
    }

    /// One self-contained file that is already in memory, under a relative path.
    pub fn upload(path: &str, bytes: &[u8], settings: Settings) -> Result<Self, Problem> {
        let (source, contents) = upload(path, bytes)?;
        Ok(Self { source, contents, settings })
    }

    /// Makes its shapes.
    pub fn bake(&self) -> Result<Baked, Problem> {
        bake_sprite(&self.source, &self.contents, &self.settings)
    }

    /// Hands each frame to `each`, in order.
    pub fn frames(
        &self,
        each: &mut dyn FnMut(SourceFrame<'_>) -> Result<(), String>,
    ) -> Result<Summary, Problem> {
        Ok(Reading::new(&self.source, &self.contents, &self.settings).frames(each)?.0)
    }
}
