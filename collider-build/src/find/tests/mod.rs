mod folders;
#[cfg(feature = "atlas")]
mod pairing;

use super::discover::{Found, discover};
use super::selection::Selection;
use crate::decode::tests::*;
use crate::decode::{Layout, Problem, Source};

fn single(base: &std::path::Path, path: &str) -> Result<Source, Problem> {
    let (folder, name) = crate::paths::split(path);
    let mut found = super::named::named(base, folder, &[name.into()], &folders::Choice::default());
    found.sources.pop().ok_or_else(|| found.problems.remove(0))
}
