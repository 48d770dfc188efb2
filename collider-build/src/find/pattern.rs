//! Globs over relative paths.

use glob::MatchOptions;

use crate::listings::{Listings, listing};
use crate::paths;

pub const BACKSLASH_REMEDY: &str =
    "`\\` starts an escape in double quotes, so write `/` between folders";

/// A glob such as `sprites/**/*.png`, relative to the base folder.
#[derive(Clone, Debug, PartialEq)]
pub struct Pattern {
    text: String,
    glob: glob::Pattern,
}

impl Pattern {
    /// Reads a glob. `\` counts as `/`, so that one typed on Windows works everywhere.
    pub fn new(typed: &str) -> Result<Self, String> {
        let slashed = typed.replace('\\', "/");
        let parts: Vec<_> = slashed.split('/').filter(|part| !["", "."].contains(part)).collect();
        if parts.is_empty() {
            return Err(format!("\"{typed}\" names no file; \"**/*\" stands for every file"));
        }
        if slashed.starts_with('/') || parts[0].ends_with(':') || parts.contains(&"..") {
            return Err(format!(
                "\"{typed}\" leaves the base folder; write it relative to that folder, or move the base"
            ));
        }
        let text = parts.join("/");
        let glob = glob::Pattern::new(&text).map_err(|error| {
            format!("\"{typed}\" is no glob: {}; write `*` for a name, `**/` for any folders, `[[]` for a bracket", error.msg)
        })?;
        Ok(Self { text, glob })
    }

    /// Whether it fits a path, whatever the case of its extension. A folder's plain name fits all that is in it.
    pub fn matches(&self, path: &str) -> bool {
        if path
            .strip_prefix(&self.text)
            .is_some_and(|rest| rest.is_empty() || rest.starts_with('/'))
        {
            return true;
        }
        let options = MatchOptions { require_literal_separator: true, ..MatchOptions::new() };
        let fits = |path: &str| self.glob.matches_with(path, options);
        match (path.rsplit_once('.'), self.text.rsplit_once('.')) {
            (Some((stem, found)), Some((_, asked)))
                if found != asked && found.eq_ignore_ascii_case(asked) =>
            {
                fits(&format!("{stem}.{asked}"))
            }
            _ => fits(path),
        }
    }

    /// The remedy for one that was typed as Windows would take it: in the wrong case, or with `\` in double quotes.
    pub(crate) fn correction(&self, listings: &mut Listings<'_>) -> Option<String> {
        if self.text.contains(char::is_control) {
            return Some(BACKSLASH_REMEDY.to_owned());
        }
        let real = listings.real_path(&self.text);
        (real != self.text && !self.matches(&real))
            .then(|| format!("case matters, so write {real:?}"))
    }

    /// What every match starts with: the text before the first wildcard, and before the extension.
    pub(super) fn fixed_start(&self) -> &str {
        let stem = self.text.rfind('.').map_or(&*self.text, |dot| &self.text[..=dot]);
        stem.split(['*', '?', '[']).next().unwrap_or_default().trim_end_matches('/')
    }

    /// Whether it fits a path, and spells out that path's extension.
    pub(crate) fn matches_by_extension(&self, path: &str) -> bool {
        paths::extension(&self.text) == paths::extension(path) && self.matches(path)
    }

    /// The folder that holds every match: the parts before the first wildcard, as far as they name folders in the right case.
    pub fn fixed_folder(&self, base: &std::path::Path) -> &str {
        let ends = self.text.match_indices('/').map(|(end, _)| end).chain([self.text.len()]);
        let fixed = ends
            .map(|end| &self.text[..end])
            .take_while(|folder| !folder.contains(['*', '?', '[']));
        let is_listed = |folder: &&str| {
            let (outer, name) = paths::split(folder);
            base.join(folder).is_dir() && listing(&base.join(outer)).any(|real| real == name)
        };
        fixed.take_while(is_listed).last().unwrap_or("")
    }
}

impl std::fmt::Display for Pattern {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(&self.text)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn fits(pattern: &str, path: &str) -> bool {
        Pattern::new(pattern).unwrap().matches(path)
    }

    #[test]
    fn one_star_stays_in_its_folder() {
        assert!(fits("sprites/*.png", "sprites/a.png"));
        assert!(!fits("sprites/*.png", "sprites/deep/a.png"));
        assert!(fits("**/*.png", "a.png") && fits("**/*.png", "sprites/deep/a.png"));
    }

    #[test]
    fn only_the_extension_ignores_case() {
        assert!(fits("*.png", "SHIP.PNG") && fits("ship.PNG", "ship.png"));
        assert!(!fits("ship.png", "SHIP.png"));
    }

    #[test]
    fn plain_names_are_taken_as_typed() {
        assert!(fits(r".\hero\*.png", "hero/run.png"));
        assert!(fits("ship [1].png", "ship [1].png"));
        assert!(fits("wip/", "wip/deep/a.png") && !fits("wip", "wiper.png"));
    }

    #[test]
    fn patterns_stay_inside_the_base() {
        for outside in ["../a.png", "/a.png", r"C:\art\a.png"] {
            assert!(
                Pattern::new(outside).unwrap_err().contains("leaves the base folder"),
                "{outside}"
            );
        }
    }
}
