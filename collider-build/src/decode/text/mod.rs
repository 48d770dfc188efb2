//! The syntaxes that atlases and maps share.
#![cfg_attr(not(all(feature = "atlas", feature = "tiled")), allow(dead_code))]

#[cfg(any(feature = "atlas", feature = "ldtk", feature = "tiled"))]
pub mod json;
#[cfg(any(feature = "atlas", feature = "tiled"))]
pub mod xml;

use super::file::format;

/// A file's bytes as text, less any byte-order mark.
pub fn of(bytes: &[u8]) -> Result<&str, String> {
    if let Some(why) = format::placeholder(bytes) {
        return Err(why.to_owned());
    }
    let text =
        str::from_utf8(bytes).map_err(|_| "is not UTF-8 text; save it with that encoding")?;
    Ok(text.trim_start_matches('\u{feff}'))
}

/// The name of the root element, if the text is XML. It is empty if the text ends before the name does.
///
/// Only the declaration and comments are passed over, so a file that is large or damaged further on is known too.
pub fn root_element(text: &str) -> Option<&str> {
    let mut tag = text.trim_start().strip_prefix('<').filter(|tag| !tag.starts_with('<'))?;
    while tag.starts_with(['?', '!']) {
        let rest = tag.split_once(if tag.starts_with("!--") { "-->" } else { ">" });
        tag = rest.and_then(|(_, rest)| rest.split_once('<')).map_or("", |(_, tag)| tag);
    }
    let end = tag.find(|c: char| c.is_whitespace() || c == '>' || c == '/');
    Some(&tag[..end.unwrap_or(0)])
}
