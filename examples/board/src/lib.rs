//! What boardwalk and boardbox share: a picture as regions, and a window onto it.

pub mod picture;
pub mod view;
