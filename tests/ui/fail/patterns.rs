use collider_macros::include_colliders;

include_colliders!("sprits/*.png");
include_colliders!("art/sprites/*.png");
include_colliders!("../art/*.png");
include_colliders!("sprites/[a.png");
include_colliders!("*.png", root = "nowhere");

fn main() {}
