//! Bakes sprites into colliders from a build script.
