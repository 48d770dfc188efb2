//! Bakes sprites into colliders from a macro call.
