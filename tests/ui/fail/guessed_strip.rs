#![deny(deprecated)]

collider_macros::include_colliders!("levels/wall.png", exclude = []);

fn main() {}
