#![no_std]
#![no_implicit_prelude]

extern crate std;

mod twice {
    ::collider_macros::include_colliders!("sprites/ship.png");
    ::collider_macros::include_colliders!("sprites/plank.png",);
}

macro_rules! forward {
    ($pattern:literal, $growth:expr) => {
        ::collider_macros::include_colliders!($pattern, dilate = $growth);
    };
}

fn main() {
    forward!("sprites/**/*.png", -1);
    ::core::assert!(PLANK.frame(0).is_empty() && !twice::PLANK.frame(0).is_empty());
    ::core::assert!(twice::SHIP.len() == 3 && enemies::BAT.len() == 1);
}
