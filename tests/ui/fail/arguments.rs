use collider_macros::include_colliders;

include_colliders!(y_up = true);
include_colliders!("sprites/*.png" y_up = true);
include_colliders!("sprites/*.png", y_up);
include_colliders!("sprites/*.png", "levels/*.png");
include_colliders!("sprites/*.png", scale = 1.0 / 2.0);
include_colliders!("sprites/*.png", scale = { 2 });
include_colliders!("sprites/*.png", y_up = true, y_up = false);
include_colliders!("sprites/*.png", root = assets, index = "ALL");

fn main() {}
