//! Bytes and users' text as Rust source.

/// A byte string literal. `Literal::byte_string` gives the same, but its `format!` for each byte was a fifth of a warm bake.
pub fn byte_string(bytes: &[u8]) -> String {
    const HEX: &[u8; 16] = b"0123456789ABCDEF";
    let mut literal = Vec::with_capacity(bytes.len() * 4 + 3);
    literal.extend_from_slice(b"b\"");
    for (index, &byte) in bytes.iter().enumerate() {
        match byte {
            // Before a digit, clippy takes `\0` for a mistaken octal escape.
            0 if !matches!(bytes.get(index + 1), Some(b'0'..=b'7')) => {
                literal.extend_from_slice(br"\0")
            }
            b'\t' | b'\n' | b'\r' | b'"' | b'\\' => literal.extend(byte.escape_ascii()),
            b' '..=b'~' => literal.push(byte),
            _ => literal.extend_from_slice(&[
                b'\\',
                b'x',
                HEX[usize::from(byte >> 4)],
                HEX[usize::from(byte & 15)],
            ]),
        }
    }
    literal.push(b'"');
    String::from_utf8(literal).expect("escapes are ASCII")
}

/// A path for a doc comment, which can neither leave its backticks nor start another line.
pub fn code_span(path: &str) -> String {
    format!("`{}`", path.escape_debug().collect::<String>().replace('`', "\\u{60}"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_two_bytes_are_spelled_as_proc_macro2_spells_them() {
        let pairs: Vec<u8> = (0..=u16::MAX).flat_map(u16::to_be_bytes).chain([0]).collect();
        assert!(byte_string(&pairs) == proc_macro2::Literal::byte_string(&pairs).to_string());
    }

    #[test]
    fn a_path_stays_inside_its_backticks() {
        assert_eq!(code_span("a`\n.png"), r"`a\u{60}\n.png`");
    }
}
