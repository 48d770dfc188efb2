//! The syntaxes that atlases and maps share.

#[cfg(any(feature = "atlas", feature = "tiled"))]
pub mod xml;
