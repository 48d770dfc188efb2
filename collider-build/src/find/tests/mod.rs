mod folders;
#[cfg(feature = "atlas")]
mod pairing;

use super::discover::{Found, discover};
use super::selection::Selection;
use crate::decode::tests::*;
use crate::decode::{Layout, Problem, Source};

fn single(base: &std::path::Path, path: &str) -> Result<Source, Problem> {
    super::single::single(base, path, &folders::Choice::default())
}
