//! Finds which of many globs fit a path, without trying each.

use std::collections::{BTreeMap, BTreeSet};

use super::pattern::Pattern;

/// Lists of globs. The globs are filed by the text that their matches start with, so a path is tried only
/// against those that are filed under one of its own beginnings.
#[derive(Default)]
pub struct PatternIndex {
    by_start: BTreeMap<String, Vec<(Pattern, usize)>>,
    start_lengths: BTreeSet<usize>,
}

impl PatternIndex {
    pub fn new<'a>(lists: impl IntoIterator<Item = &'a [Pattern]>) -> Self {
        let mut index = Self::default();
        for (place, list) in lists.into_iter().enumerate() {
            for glob in list {
                let start = glob.fixed_start();
                index.start_lengths.insert(start.len());
                index.by_start.entry(start.to_owned()).or_default().push((glob.clone(), place));
            }
        }
        index
    }

    /// The place of each list that has a glob which fits any of these paths.
    pub fn matches(&self, paths: &[impl AsRef<str>]) -> BTreeSet<usize> {
        let mut places = BTreeSet::new();
        for path in paths.iter().map(AsRef::as_ref) {
            let starts = self.start_lengths.iter().filter_map(|&length| path.get(..length));
            let filed = starts.filter_map(|start| self.by_start.get(start)).flatten();
            places.extend(filed.filter(|(glob, _)| glob.matches(path)).map(|&(_, place)| place));
        }
        places
    }
}

/// The globs that fit none of the paths. It takes no more of those than it needs.
pub fn idle(globs: Vec<&Pattern>, mut paths: impl Iterator<Item = String>) -> Vec<&Pattern> {
    let index = PatternIndex::new(globs.iter().map(|&glob| std::slice::from_ref(glob)));
    let mut idle = BTreeSet::from_iter(0..globs.len());
    while !idle.is_empty()
        && let Some(path) = paths.next()
    {
        for place in index.matches(&[path]) {
            idle.remove(&place);
        }
    }
    idle.into_iter().map(|place| globs[place]).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_finds_what_trying_each_glob_finds() {
        let globs = [
            "a",
            "a/**",
            "a/*.png",
            "a/b.PNG",
            "**/b.png",
            "a.b/c",
            "é?.png",
            "b [1].png",
            "ab.png",
        ];
        let globs = globs.map(|glob| Pattern::new(glob).unwrap());
        let index = PatternIndex::new(globs.chunks(1));
        for path in
            ["a", "a/b.png", "a/c/b.Png", "a.b/c/d.png", "é1.png", "b [1].png", "b 1.png", "ab.PNG"]
        {
            let tried = BTreeSet::from_iter((0..globs.len()).filter(|&at| globs[at].matches(path)));
            assert!(!tried.is_empty(), "{path}");
            assert_eq!(index.matches(&[path]), tried, "{path}");
        }
    }
}
