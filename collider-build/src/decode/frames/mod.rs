//! What every reader makes: pictures, the frames that they become, and what is known about those.

pub mod frame;
pub mod picture;
pub mod reel;
pub mod slices;
#[cfg(any(feature = "aseprite", feature = "atlas"))]
pub mod tags;
pub mod timeline;
