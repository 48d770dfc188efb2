use collider_core::{Sprite, Vec2};

collider_macros::include_colliders!("sprites/*.png");

const FRAMES: [[Vec2; 16]; 3] = SHIP_HULLS;
const PLANK_HULL: &[Vec2] = PLANK.frame(0).hull();
static FLEET: [Sprite<'static>; 2] = [SHIP, PLANK];

fn main() {
    // build.rs asks for the top left origin.
    let corners = [(0.0, 1.0), (6.0, 1.0), (6.0, 3.0), (0.0, 3.0)].map(Vec2::from);
    assert_eq!(PLANK_HULL, corners);
    assert_eq!(PLANK_HULLS[0][..4], corners);
    assert_eq!(PLANK_HULLS[0][4..], [corners[3]; 12]);

    assert_eq!(FRAMES[1], [Vec2::ZERO; 16]);
    assert!(SHIP.frame(1).is_empty() && SHIP.get(3).is_none());
    assert_eq!(FLEET[0].looped(5).hull(), &FRAMES[2][..SHIP.frame(2).hull().len()]);
}
