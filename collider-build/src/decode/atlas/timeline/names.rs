//! Reads the name of an exported frame. By default it is `title (layer) #tag 3.aseprite`, without
//! the parts that do not apply, but `--filename-format` can make it anything.

#[derive(Clone, Copy)]
pub struct Name<'a> {
    /// All before the number.
    pub stem: &'a str,
    /// Those that end the name, before any extension.
    pub digits: &'a str,
    /// Absent if the name is not of the default form.
    pub standard: Option<Standard<'a>>,
}

#[derive(Clone, Copy)]
pub struct Standard<'a> {
    pub title: &'a str,
    pub tag: Option<&'a str>,
}

impl<'a> Name<'a> {
    pub fn new(name: &'a str) -> Self {
        let is_art = |extension: &str| {
            ["aseprite", "ase", "png", "gif"]
                .iter()
                .any(|known| extension.eq_ignore_ascii_case(known))
        };
        let split = name.rsplit_once('.').filter(|(_, extension)| is_art(extension));
        let body = split.map_or(name, |(body, _)| body);
        let (stem, digits) =
            body.split_at(body.trim_end_matches(|c: char| c.is_ascii_digit()).len());
        let is_padded = digits.len() > 1 && digits.starts_with('0');
        let is_own_file = split.is_some_and(|(_, extension)| extension.starts_with(['a', 'A']));
        let standard = match stem.strip_suffix(' ') {
            Some(item) if split.is_some() && !digits.is_empty() && !is_padded => {
                Some(Standard::new(item))
            }
            _ if is_own_file && digits.is_empty() => Some(Standard::new(body)),
            _ => None,
        };
        Self { stem, digits, standard }
    }

    /// The name of a single frame, whose last digits belong to its title, layer or tag, as in `ogre2.aseprite`.
    pub fn unnumbered(name: &'a str) -> Option<Self> {
        let body = name.strip_suffix(".aseprite").or(name.strip_suffix(".ase"))?;
        Some(Self { stem: body, digits: "", standard: Some(Standard::new(body)) })
    }

    pub fn number(self) -> Option<usize> {
        self.digits.parse::<u32>().ok().map(|number| number as usize)
    }

    pub fn tag(self) -> Option<&'a str> {
        self.standard?.tag
    }
}

impl<'a> Standard<'a> {
    fn new(item: &'a str) -> Self {
        let (item, tag) = item.split_once(" #").map_or((item, ""), |split| split);
        let layered = item.split_once(" (").filter(|(_, layer)| layer.ends_with(')'));
        Self {
            title: layered.map_or(item, |(title, _)| title),
            tag: (!tag.is_empty()).then_some(tag),
        }
    }
}

/// Whether `text` holds `word`, with no letter on either side of it.
pub fn mentions(text: &str, word: &str) -> bool {
    let stands_alone = |(at, _): (usize, &str)| {
        !text[..at].ends_with(char::is_alphabetic)
            && !text[at + word.len()..].starts_with(char::is_alphabetic)
    };
    !word.is_empty() && text.match_indices(word).any(stands_alone)
}
