//! Drawings on paper: which pixels are ink, of which colour, and the regions that they form.

mod class;
mod lighting;
pub(crate) mod palette;
pub(super) mod regions;
