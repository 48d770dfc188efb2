//! Doubts about the art are warnings, even where those are denied.
#![deny(warnings, deprecated)]

collider_macros::include_colliders!("levels/wall.png", exclude = []);
collider_macros::include_colliders!("bad/clash/*.png", exclude = [], index = CLASHING);

fn main() {
    assert_eq!((WALL.len(), CLASHING.len()), (3, 2));
}
