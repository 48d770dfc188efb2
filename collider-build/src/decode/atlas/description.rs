//! What a description says, whatever its syntax, and the words for what is wrong with one.

use super::entry::Entry;
use crate::decode::frames::frame::Summary;
use crate::decode::frames::slices::Slices;

#[derive(Default)]
pub struct Description {
    pub pages: Vec<Page>,
    /// The slices of each Aseprite sprite on the sheet.
    pub slices: Vec<Slices>,
    pub summary: Summary,
}

/// One image, and the frames in it.
#[derive(Default)]
pub struct Page {
    pub image: Option<String>,
    pub size: Option<[usize; 2]>,
    pub entries: Vec<Entry>,
}

impl Description {
    pub fn entries(&self) -> impl Iterator<Item = &Entry> {
        self.pages.iter().flat_map(|page| &page.entries)
    }
}

/// How a message names a frame.
pub fn label(index: usize, name: Option<&str>) -> String {
    name.map_or_else(|| format!("frame {index}"), |name| format!("frame {index} (\"{name}\")"))
}

pub fn fault(entry: &str, why: &str) -> String {
    format!("{entry} {why}; correct it, or leave the atlas out with `exclude`")
}

pub fn needs(key: &str, kind: &str) -> String {
    format!("needs `{key}` to be {kind}")
}

/// The bound on any number in a description, so that two can be added on any host.
const LARGEST: f64 = 1e9;

/// A distance in pixels, either way. Those of a scaled atlas are fractions.
pub fn distance(key: &str, number: Option<f64>) -> Result<f64, String> {
    let number = number.filter(|number| number.abs() <= LARGEST);
    number.ok_or_else(|| needs(key, &format!("a number from -{LARGEST} to {LARGEST}")))
}

/// A number of pixels or milliseconds that cannot be negative.
pub fn length(key: &str, number: Option<f64>) -> Result<f64, String> {
    let number = number.filter(|number| (0.0..=LARGEST).contains(number));
    number.ok_or_else(|| needs(key, &format!("a number from 0 to {LARGEST}")))
}

pub const NO_FRAMES: &str =
    "lists no frames; export the atlas again, or leave it out with `exclude`";
