//! Users' text as Rust source.

use proc_macro2::Literal;

/// A string literal.
pub fn string(text: &str) -> String {
    if is_plain(text) { ["\"", text, "\""].concat() } else { Literal::string(text).to_string() }
}

/// A path for a doc comment, which can neither leave its backticks nor start another line.
pub fn code_span(path: &str) -> String {
    if is_plain(path) {
        return ["`", path, "`"].concat();
    }
    format!("`{}`", path.escape_debug().collect::<String>().replace('`', "\\u{60}"))
}

/// Whether it surely needs no escape. Most paths need none, and asking Unicode's tables about each character is slow.
fn is_plain(text: &str) -> bool {
    let mut rest = text.as_bytes();
    while let [b' ' | b'-'..=b'9' | b'A'..=b'Z' | b'_' | b'a'..=b'z', others @ ..] = rest {
        rest = others;
    }
    rest.is_empty()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn plain_text_is_what_escaping_leaves_alone() {
        assert!(is_plain("Big Trees/oak_2-a.png"));
        for text in ('\0'..='\u{ff}').map(|last| format!("a{last}")) {
            assert_eq!(string(&text), Literal::string(&text).to_string());
            assert!(!is_plain(&text) || text.escape_debug().eq(text.chars()) && text != "a`");
        }
    }

    #[test]
    fn a_path_stays_inside_its_backticks() {
        assert_eq!(code_span("a`\n.png"), r"`a\u{60}\n.png`");
    }
}
