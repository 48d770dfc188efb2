//! A cell of a layout gets the frame that lies at its place in the image.

use bevy::prelude::*;
use bevy_aseprite_ultra::prelude::*;
use collider_bevy::SpriteCollider;
use collider_build::Config;

use crate::game::{Game, baked, in_repository};

fn frame(game: &mut Game, entity: Entity) -> Option<usize> {
    Some(game.world().get::<SpriteCollider>(entity).unwrap().frame()?.index())
}

fn row(
    game: &mut Game,
    image: &'static str,
    size: u32,
    [columns, top]: [u32; 2],
    index: usize,
) -> Sprite {
    let layout = TextureAtlasLayout::from_grid(
        UVec2::splat(size),
        columns,
        1,
        None,
        Some(UVec2::new(0, top)),
    );
    let layout = game.world().add_asset(layout);
    Sprite::from_atlas_image(game.image(image), TextureAtlas { layout, index })
}

#[test]
fn each_row_may_have_a_layout_of_its_own() {
    let mut game = Game::with(|_| {});
    for (columns, top, index, expected) in
        [(5, 0, 2, 2), (5, 16, 2, 7), (3, 16, 9, 7), (1, 16, 0, 5)]
    {
        let sprite = row(&mut game, "tiles.png", 16, [columns, top], index);
        let entity = game.spawn((sprite, SpriteCollider::default()));
        assert_eq!(frame(&mut game, entity), Some(expected));
    }
    assert_eq!(game.log(), "");
}

#[test]
fn the_advice_for_one_row_serves_them_all() {
    let mut game = Game::with(|_| {});
    let rows = [0, 24].map(|top| row(&mut game, "tiles.png", 8, [4, top], 3));
    for sprite in &rows {
        let entity = game.spawn((sprite.clone(), SpriteCollider::default()));
        assert_eq!(frame(&mut game, entity), None);
    }
    let log = game.log();
    assert_eq!(log.matches("WARN").count(), 1, "{log}");

    let loader = Config::new().loader_from_toml(&log[log.find("[[sprites]]").unwrap()..]).unwrap();
    let mended =
        loader.sprite_from_bytes("tiles.png", &std::fs::read(game.file("tiles.png")).unwrap());
    let mended = Box::leak(Box::new(mended.unwrap().value)).as_sprite();
    let entities = rows.map(|sprite| game.spawn((sprite, SpriteCollider::of(mended))));
    assert_eq!(entities.map(|entity| frame(&mut game, entity)), [Some(3), Some(33)]);
}

#[test]
fn an_aseprite_file_with_slices_follows_its_animation() {
    let mut game = Game::with(|app| {
        app.add_plugins(AsepriteUltraPlugin);
    });
    std::fs::copy(in_repository("tests/art/hero.aseprite"), game.file("sliced.aseprite")).unwrap();
    let sliced = Config::new().loader(game.file("")).unwrap().sprite("sliced.aseprite").unwrap();
    let sliced = Box::leak(Box::new(sliced.value)).as_sprite();

    let cases = [
        ("sliced.aseprite", sliced, SpriteCollider::of(sliced)),
        ("hero.aseprite", baked::HERO, default()),
    ];
    for (path, baked, collider) in cases {
        let animation =
            AseAnimation { aseprite: game.world().load_asset(path), animation: default() };
        let entity = game.spawn((animation, collider));
        game.wait_for(|game| frame(game, entity).is_some());
        let mut seen = vec![false; baked.len()];
        game.wait_for(|game| {
            let shown = game.world().get::<AnimationState>(entity).unwrap().current_frame().into();
            seen[shown] |= frame(game, entity) == Some(shown);
            seen.iter().all(|&seen| seen)
        });
    }

    let aseprite: Handle<Aseprite> = game.world().load_asset("sliced.aseprite");
    let slices = &game.world().resource::<Assets<Aseprite>>().get(&aseprite).unwrap().slices;
    let (name, slice) = slices
        .iter()
        .max_by_key(|(_, slice)| slice.rect.as_urect().size().element_product())
        .unwrap();
    let (name, size) = (name.clone(), slice.rect.size());
    let entity = game.spawn((AseSlice { name, aseprite }, SpriteCollider::of(sliced)));
    let placed =
        game.world().get::<SpriteCollider>(entity).unwrap().placed(&GlobalTransform::IDENTITY);
    assert!(placed.unwrap().bounds().unwrap().size().to::<Vec2>().cmple(size).all());
    assert_eq!(game.log(), "");
}
