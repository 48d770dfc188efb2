//! From RGBA bytes to the solid pixels that shapes are made from.

pub(super) mod combine;
pub(crate) mod components;
pub(super) mod dilate;
pub(super) mod image;
mod islands;
pub(super) mod scale;
pub(super) mod silhouette;
pub(crate) mod solid;
