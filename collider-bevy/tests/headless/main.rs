//! The plugin in a whole app with no window. Each test runs in both engines.

mod alignment;
mod cells;
mod engines;
mod game;
mod gizmos;
mod ground;
mod inheriting;
mod levels;
mod map_crates;
mod no_engine;
mod reloading;
mod sharing;
mod sprites;

/// Makes two tests of each function that is generic over its engine.
macro_rules! in_both_engines {
    ($($test:ident),* $(,)?) => {
        mod avian {
            $(#[test] fn $test() { super::$test::<crate::engines::Avian>() })*
        }
        mod rapier {
            $(#[test] fn $test() { super::$test::<crate::engines::Rapier>() })*
        }
    };
}
use in_both_engines;
