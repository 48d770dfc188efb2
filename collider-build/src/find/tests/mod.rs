mod folders;
#[cfg(feature = "atlas")]
mod pairing;

use super::discover::{Found, Selection, discover};
use super::single;
use crate::decode::tests::*;
use crate::decode::{Layout, Problem};
