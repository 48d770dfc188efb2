use collider_core::{Color, Rect, Vec2};

collider_macros::include_colliders!(
    "sprites/plank.png",
    shapes = [parts, outline, mask],
    threshold = 50,
    origin = (0.5, 1),
    y_up = true,
    pixels_per_unit = 2.0,
    fit = "outer",
);
collider_macros::include_colliders!("sprites/enemies/bat.png");
collider_macros::include_colliders!("levels", shapes = regions);

fn main() {
    let plank = PLANK.frame(0);
    assert_eq!(plank.bounds(), Some(Rect::new(Vec2::new(-1.5, 0.0), Vec2::new(1.5, 2.0))));
    assert_eq!(plank.parts().unwrap().collect::<Vec<_>>(), [plank.hull()]);
    assert_eq!(plank.outlines().unwrap().next().unwrap().outer(), plank.hull());
    assert_eq!(plank.mask().unwrap().corner(), Vec2::new(-1.5, 2.0));
    assert!(plank.regions().is_none());

    // colliders.toml wins over build.rs.
    assert_eq!(BAT.frame(0).picture().min, Vec2::new(-6.0, -8.0));

    let colors: Vec<_> = ROOM.frame(0).regions().unwrap().map(|region| region.color()).collect();
    assert_eq!(colors, [Color::Black, Color::Red]);
}
