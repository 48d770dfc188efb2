//! What a search asks of the options, which it knows nothing else about.

use crate::decode::Layout;

/// Which files the caller wants, and how it will read them. All paths are relative.
pub trait Selection {
    /// Whether this file or folder is left out.
    fn excluded(&self, path: &str) -> bool;
    /// Whether a walk passes over it. Unless it is excluded, an atlas may still name it.
    fn skipped(&self, path: &str) -> bool {
        self.excluded(path)
    }
    /// Whether this file fits the caller's pattern.
    fn wanted(&self, path: &str) -> bool;
    /// Whether a glob that fits this file spells out its extension, as `*.bmp` does.
    fn names(&self, path: &str) -> bool;
    /// The options of the sprite that goes by these paths.
    fn layout(&self, aliases: &[String]) -> Layout;
}
