//! Parses XML within bounds.

use roxmltree::{Document, ParsingOptions};

/// The parser recurses into each element, so more could overflow the stack.
pub const MAX_DEPTH: usize = 32;
/// Tags and attributes. Each takes about 70 bytes once it is parsed, and so does the text between two tags.
pub const MAX_NODES: usize = 1 << 22;

pub enum Fault {
    TooLarge,
    TooDeep,
    Invalid(roxmltree::Error),
}

pub fn parse(text: &str) -> Result<Document<'_>, Fault> {
    // The parser makes room by these counts.
    if text.matches('<').count() + text.matches('=').count() > MAX_NODES {
        return Err(Fault::TooLarge);
    }
    if depth(text) > MAX_DEPTH {
        return Err(Fault::TooDeep);
    }
    // A document type is harmless unless it declares entities, which can swell without bound.
    let options = ParsingOptions { allow_dtd: !text.contains("<!ENTITY"), ..Default::default() };
    Document::parse_with_options(text, options).map_err(Fault::Invalid)
}

/// The most elements that are open at once.
fn depth(text: &str) -> usize {
    let (mut depth, mut most) = (0_usize, 0);
    for tag in text.split('<').skip(1).filter(|tag| !tag.starts_with(['?', '!'])) {
        if tag.starts_with('/') {
            depth = depth.saturating_sub(1);
        } else if !tag.rsplit_once('>').is_some_and(|(tag, _)| tag.ends_with('/')) {
            depth += 1;
            most = most.max(depth);
        }
    }
    most
}
