//! What a file's name says of its grid, as `hero_32x48.png` and GameMaker's `run_strip8.png` do.

use crate::paths;

/// All that is taken from a name. It decides frames, so it is part of the cache's key.
#[derive(Clone, Debug, Default, PartialEq, Hash)]
pub struct Name {
    /// The number after the word "strip".
    pub strip: Option<usize>,
    /// Each pair of numbers around an `x`, the last first.
    pub pairs: Vec<[usize; 2]>,
    /// Whether it calls the picture a sheet or tiles.
    pub says_sheet: bool,
}

impl Name {
    pub fn of(path: &str) -> Self {
        let name = paths::stem(paths::split(path).1);
        let words = words(name);
        let number = |word: &String| word.parse::<usize>().ok();
        let strip = (1..words.len()).rev().find_map(|at| {
            // `road_strip_01` is one of a series, and `strip_16x16` gives a size.
            let is_count =
                !words[at].starts_with('0') && words.get(at + 1).is_none_or(|next| next != "x");
            number(&words[at]).filter(|_| words[at - 1] == "strip" && is_count)
        });
        // In `icon_32x32@2x.png` the numbers are no pixels.
        let pairs = words.windows(3).rev().filter(|three| three[1] == "x" && !name.contains('@'));
        let pairs =
            pairs.filter_map(|three| Some([number(&three[0])?, number(&three[2])?])).collect();
        let says_sheet = words.iter().any(|word| {
            ["sheet", "tiles", "tileset", "tilemap"].iter().any(|own| word.ends_with(own))
        });
        Self { strip, pairs, says_sheet }
    }
}

/// Its runs of letters and of digits, in lower case. A capital after a small letter starts another.
fn words(name: &str) -> Vec<String> {
    let is_one_word = |a: &u8, b: &u8| match a.is_ascii_digit() {
        true => b.is_ascii_digit(),
        false => {
            a.is_ascii_alphabetic() && b.is_ascii_lowercase()
                || a.is_ascii_uppercase() && b.is_ascii_uppercase()
        }
    };
    let runs = name.as_bytes().chunk_by(is_one_word).filter(|run| run[0].is_ascii_alphanumeric());
    runs.map(|run| String::from_utf8_lossy(run).to_ascii_lowercase()).collect()
}
