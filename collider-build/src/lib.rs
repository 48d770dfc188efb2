//! Bakes sprites into colliders from a build script.

#[doc(hidden)]
pub mod source;
