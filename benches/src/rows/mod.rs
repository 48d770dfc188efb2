//! The measurements, a file for each kind.

mod bake;
mod compile;
mod counts;
#[cfg(feature = "peers")]
mod crowds;
mod digging;
pub mod growth;
mod hulls;
mod masks;
#[cfg(feature = "peers")]
mod queries;
mod terrain;
#[cfg(feature = "peers")]
mod tracers;
#[cfg(feature = "peers")]
mod unions;

use anyhow::Result;
use clap::ValueEnum;

use crate::art::Art;
use crate::table::Row;

/// Rows that are measured together.
#[derive(Clone, Copy, ValueEnum)]
pub enum Group {
    /// Hulls from RGBA, beside one pass over the pixels
    Hulls,
    /// Hulls from RGBA, beside imageproc, edges and parry
    #[cfg(feature = "peers")]
    PeerHulls,
    /// Parts, beside edges and parry
    #[cfg(feature = "peers")]
    Parts,
    /// How many parts there are, beside the textbook recipe
    Counts,
    /// A bake of hulls, beside decoding
    Bake,
    /// A bake with parts and masks, beside decoding
    BakeParts,
    /// Two threads, beside one
    Threads,
    /// A bake after one edit
    Edit,
    /// The macro with a warm cache
    Macro,
    /// A cold compile of our crates
    Compile,
    /// `cargo check` of 10,000 frames
    Check,
    /// Overlaps and ray casts, beside parry
    #[cfg(feature = "peers")]
    Queries,
    /// Contacts, sweeps, a large level and the mover, beside parry and rapier
    #[cfg(feature = "peers")]
    Sweeps,
    /// Ticks of thousands of bodies, beside a grid, parry and broccoli
    #[cfg(feature = "peers")]
    Crowds,
    /// A blast in destructible ground, beside tracing it all
    Digging,
    /// Mask against mask
    Masks,
    /// The time of ten times the input
    Growth,
    /// The memory of ten times the files
    Memory,
    /// Merging a level's tiles, beside geo
    #[cfg(feature = "peers")]
    Merge,
    /// The time and memory of a map of a million tiles
    LargeMap,
}

/// Which builds of this program measure a group.
#[derive(PartialEq)]
pub enum Levels {
    Optimised,
    Unoptimised,
    Both,
}

impl Group {
    pub fn levels(self) -> Levels {
        match self {
            Self::Bake | Self::Threads | Self::Edit | Self::LargeMap => Levels::Both,
            Self::BakeParts => Levels::Unoptimised,
            _ => Levels::Optimised,
        }
    }

    pub fn measure(self, art: &Art) -> Result<Vec<Row>> {
        match self {
            Self::Hulls => hulls::beside_one_pass(art),
            #[cfg(feature = "peers")]
            Self::PeerHulls => tracers::hulls(art),
            #[cfg(feature = "peers")]
            Self::Parts => tracers::parts(art),
            Self::Counts => counts::beside_the_recipe(art),
            Self::Bake => bake::hulls(art),
            Self::BakeParts => bake::parts_and_masks(art),
            Self::Threads => bake::threads(art),
            Self::Edit => bake::after_an_edit(art),
            Self::Macro => bake::warm_macro(art),
            Self::Compile => compile::our_crates(),
            Self::Check => compile::baked_frames(),
            #[cfg(feature = "peers")]
            Self::Queries => queries::overlaps_and_rays(art),
            #[cfg(feature = "peers")]
            Self::Sweeps => queries::contacts_and_sweeps(art),
            #[cfg(feature = "peers")]
            Self::Crowds => crowds::ticks(art),
            Self::Digging => digging::blasts(),
            Self::Masks => masks::beside_a_loop(art),
            Self::Growth => growth::time(),
            Self::Memory => growth::memory(),
            #[cfg(feature = "peers")]
            Self::Merge => unions::beside_geo(),
            Self::LargeMap => terrain::growth(),
        }
    }
}
