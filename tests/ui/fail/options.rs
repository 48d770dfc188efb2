use collider_macros::include_colliders;

include_colliders!("sprites/*.png", tolerence = 2.0);
include_colliders!("sprites/*.png", max_vertices = 17, threshold = -1);
include_colliders!("sprites/*.png", shapes = [parts, outlines]);
include_colliders!("sprites/*.png", origin = [24, 48]);
include_colliders!("sprites/*.png", exclude = "a**");

fn main() {}
