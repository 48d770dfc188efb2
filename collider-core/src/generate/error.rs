//! Why shapes could not be made.

use alloc::format;
use alloc::string::{String, ToString};
use core::fmt::{self, Display};

use crate::model::validate::Fault;

/// Why shapes could not be made. Its text gives the cause and the remedy.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error(String);

impl Error {
    pub(crate) fn new(message: impl ToString) -> Self {
        Self(message.to_string())
    }
}

/// Input is checked before it becomes shapes, so a fault in them is ours.
impl From<Fault> for Error {
    fn from(fault: Fault) -> Self {
        Self(format!(
            "{fault}, which is a fault in collider; please report it, and try another `tolerance`"
        ))
    }
}

impl Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl core::error::Error for Error {}
