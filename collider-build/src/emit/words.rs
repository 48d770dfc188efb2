//! Packed data as Rust.

use proc_macro2::Literal;

use super::text::string;
use crate::bake::packed::Words;

/// An expression that gives a `sprite` or a `level`.
pub fn baked(kind: &str, Words { bytes, text }: &Words) -> String {
    let (words, bytes, text) = (bytes.len() / 4, Literal::byte_string(bytes), string(text));
    format!("::collider_core::__private::baked!({kind}, {words}, {bytes}, {text})")
}
