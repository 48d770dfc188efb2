use collider_macros::include_colliders;

include_colliders!("bad/*.png", exclude = []);
include_colliders!("sprites/ship.png", index = SHIP);
include_colliders!("sprites/ship.png", frame_width = 20);

fn main() {}
