//! Finds which of many globs fit a path, without trying each.

use std::collections::{BTreeMap, BTreeSet};

use super::pattern::Pattern;

/// Globs, each with a number. They are filed by the text that their matches start with, so a path is tried only
/// against those that are filed under one of its own beginnings.
#[derive(Default)]
pub struct PatternIndex {
    by_start: BTreeMap<String, Vec<(Pattern, usize)>>,
    start_lengths: BTreeSet<usize>,
}

impl PatternIndex {
    pub fn insert(&mut self, glob: Pattern, number: usize) {
        let start = glob.fixed_start().to_owned();
        self.start_lengths.insert(start.len());
        self.by_start.entry(start).or_default().push((glob, number));
    }

    /// The number of each glob that fits, in no order.
    pub fn matches(&self, path: &str) -> impl Iterator<Item = usize> {
        let starts = self.start_lengths.iter().filter_map(|&length| path.get(..length));
        let filed = starts.filter_map(|start| self.by_start.get(start)).flatten();
        filed.filter(|(glob, _)| glob.matches(path)).map(|&(_, number)| number)
    }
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
        let mut index = PatternIndex::default();
        globs.iter().zip(0..).for_each(|(glob, number)| index.insert(glob.clone(), number));
        for path in
            ["a", "a/b.png", "a/c/b.Png", "a.b/c/d.png", "é1.png", "b [1].png", "b 1.png", "ab.PNG"]
        {
            let tried = BTreeSet::from_iter((0..globs.len()).filter(|&at| globs[at].matches(path)));
            assert!(!tried.is_empty(), "{path}");
            assert_eq!(BTreeSet::from_iter(index.matches(path)), tried, "{path}");
        }
    }
}
