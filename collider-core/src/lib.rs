//! Collider data for 2D sprites.

#![cfg_attr(not(test), no_std)]

#[cfg(feature = "generate")]
extern crate alloc;

#[cfg(feature = "generate")]
pub mod generate;
