//! Bytes and users' text as Rust source.

use proc_macro2::Literal;

/// A byte string literal. `Literal::byte_string` gives the same, but its `format!` for each byte was a fifth of a warm bake.
///
/// The loop makes no call, which keeps it cheap in an unoptimised build script.
pub fn byte_string(bytes: &[u8]) -> String {
    const HEX: &[u8; 16] = b"0123456789ABCDEF";
    let mut literal = vec![0; bytes.len() * 4 + 3];
    literal[..2].copy_from_slice(b"b\"");
    let (out, mut end, mut next) = (&mut literal[..], 2, 0);
    while next < bytes.len() {
        let byte = bytes[next];
        next += 1;
        // Four places are always written, of which the first `length` count.
        let (spelling, length) = match byte {
            // Before a digit, clippy takes `\0` for a mistaken octal escape.
            0 if next == bytes.len() || !matches!(bytes[next], b'0'..=b'7') => (*br"\0  ", 2),
            b'\t' => (*br"\t  ", 2),
            b'\n' => (*br"\n  ", 2),
            b'\r' => (*br"\r  ", 2),
            b'"' | b'\\' => ([b'\\', byte, 0, 0], 2),
            b' '..=b'~' => ([byte, 0, 0, 0], 1),
            _ => ([b'\\', b'x', HEX[byte as usize >> 4], HEX[byte as usize & 15]], 4),
        };
        [out[end], out[end + 1], out[end + 2], out[end + 3]] = spelling;
        end += length;
    }
    literal.truncate(end);
    literal.push(b'"');
    String::from_utf8(literal).expect("escapes are ASCII")
}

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
    fn any_two_bytes_are_spelled_as_proc_macro2_spells_them() {
        let pairs: Vec<u8> = (0..=u16::MAX).flat_map(u16::to_be_bytes).chain([0]).collect();
        assert!(byte_string(&pairs) == Literal::byte_string(&pairs).to_string());
    }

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
