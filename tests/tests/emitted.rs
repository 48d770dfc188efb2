//! Files from an earlier `collider emit` of this format must still be read rightly.
//!
//! If these fail after a change to the records, raise `FORMAT` in collider-core's `__private.rs`, so that games are told
//! to emit again. Then do so here, in the workspace's root:
//!
//! ```sh
//! collider emit tests/art -o tests/emitted/sprites.rs --exclude projected --shapes parts,outline,mask,circle,slices --hitboxes sword
//! collider emit assets -o tests/emitted/levels.rs --exclude levels,physics,sprites,tiles
//! ```

use collider_core::{Circle, Frame, Level, Pose, Sprite, Vec2};

#[path = "../emitted/levels.rs"]
mod levels;
#[path = "../emitted/sprites.rs"]
mod sprites;

collider_macros::include_colliders!(
    "hero.aseprite",
    root = "art",
    shapes = [parts, outline, mask, circle, slices],
    hitboxes = [sword],
);
collider_macros::include_levels!("maps/cave.tmx");

/// What a better algorithm would leave as it is.
fn facts(sprite: Sprite<'_>) -> String {
    let of_frame = |frame: Frame<'_>| {
        let mask = frame.mask().unwrap();
        let pixels =
            (0..mask.height()).flat_map(|y| (0..mask.width()).map(move |x| mask.get(x, y)));
        let shapes = (frame.hull(), frame.hitbox("sword").unwrap().hull(), Vec::from_iter(pixels));
        let file = (frame.milliseconds(), frame.picture(), frame.origin(), frame.point("muzzle"));
        format!("{shapes:?} {file:?} {:?}", (frame.tolerance(), frame.outlines().unwrap().len()))
    };
    let tags = sprite.tags().map(|tag| format!("{} {}", tag.name(), tag.milliseconds()));
    sprite.frames().map(of_frame).chain(tags).collect()
}

#[test]
fn sprites_read_as_fresh_ones_do() {
    assert_eq!(facts(sprites::HERO), facts(HERO));
    for (old, new) in sprites::HERO.frames().zip(HERO.frames()) {
        let area = |frame: Frame<'_>| frame.at(Pose::new(Vec2::ZERO)).mass().unwrap().area;
        assert!((area(old) / area(new) - 1.0).abs() < 0.25);
        assert!((old.circle().unwrap().radius - new.circle().unwrap().radius).abs() < 2.0);
    }
}

#[test]
fn levels_read_as_fresh_ones_do() {
    let facts = |level: Level<'_>| {
        let probes = (0..192)
            .step_by(8)
            .flat_map(|x| (0..96).step_by(8).map(move |y| [x as f32 + 4.0, y as f32 + 4.0]));
        let terrains = level.terrains().map(|terrain| {
            let placed = terrain.at(Pose::new(Vec2::ZERO));
            let hits =
                probes.clone().map(|at| placed.overlaps(&Circle::new(Vec2::ZERO, 1.0).at(at)));
            (terrain.name(), terrain.kind(), terrain.outlines().len(), Vec::from_iter(hits))
        });
        let objects =
            level.objects().map(|one| (one.name(), one.position(), one.properties().get("lives")));
        let tile = level.tile_at("Ground", [40.0, 70.0]).map(|tile| tile.class());
        format!("{:?}", (level.bounds(), Vec::from_iter(terrains), Vec::from_iter(objects), tile))
    };
    assert_eq!(facts(levels::maps::CAVE), facts(CAVE));
}
