mod folders;
#[cfg(feature = "atlas")]
mod pairing;

use super::discover::{Found, discover};
use super::selection::Selection;
use super::single;
use crate::decode::tests::*;
use crate::decode::{Layout, Problem};
