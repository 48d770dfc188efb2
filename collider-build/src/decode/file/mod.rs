//! Opens a file that holds its own pixels, by its content.

#[cfg(feature = "aseprite")]
mod aseprite;
pub mod format;
pub mod raster;

use std::fmt::Display;

use crate::decode::frames::reel::Reel;
use crate::decode::frames::timeline::Timeline;
use crate::error::Problem;
use crate::paths;
#[cfg(feature = "aseprite")]
use aseprite::Aseprite;
use format::Format;

/// A file's relative path and its bytes.
#[derive(Clone, Copy)]
pub struct File<'a> {
    pub path: &'a str,
    pub bytes: &'a [u8],
}

impl<'a> File<'a> {
    /// Its name alone, for a warning about the art beside it.
    pub fn name(self) -> &'a str {
        paths::split(self.path).1
    }

    /// The warning for the art, if this file beside it cannot be read.
    pub fn passed_over(self, why: impl Display) -> String {
        format!("is baked without {}: {why}", self.name())
    }

    pub fn problem(self, why: impl Into<String>) -> Problem {
        Problem::new(self.path, why)
    }
}

/// An image or Aseprite file whose header has been read.
pub enum Opened<'a> {
    Image(Format, &'a [u8]),
    #[cfg(feature = "aseprite")]
    Aseprite(Aseprite<'a>),
}

impl<'a> Opened<'a> {
    pub fn new(bytes: &'a [u8]) -> Result<Self, String> {
        match Format::of_content(bytes)? {
            #[cfg(feature = "aseprite")]
            Format::Aseprite => Aseprite::parse(bytes).map(Self::Aseprite),
            format => Ok(Self::Image(format, bytes)),
        }
    }

    /// Its pictures: all that is visible, or one layer. An image has no layers, and ignores `layer`.
    #[cfg_attr(not(feature = "aseprite"), allow(unused_variables))]
    pub fn reel(&self, layer: Option<&str>) -> Result<Reel<'a>, String> {
        match self {
            Self::Image(format, bytes) => raster::open(*format, bytes),
            #[cfg(feature = "aseprite")]
            Self::Aseprite(file) => file.reel(layer),
        }
    }

    /// Only an Aseprite file has one.
    pub fn timeline(&self) -> Option<&Timeline> {
        match self {
            Self::Image(..) => None,
            #[cfg(feature = "aseprite")]
            Self::Aseprite(file) => Some(file.timeline()),
        }
    }
}

/// The pictures of any image or Aseprite file.
pub fn open(bytes: &[u8]) -> Result<Reel<'_>, String> {
    Opened::new(bytes)?.reel(None)
}
