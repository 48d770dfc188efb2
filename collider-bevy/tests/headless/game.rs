//! An app over a copy of some art, whose log can be read.

use std::path::{Path, PathBuf};
use std::time::Duration;

use bevy::ecs::system::RunSystemOnce;
use bevy::image::{CompressedImageFormats, ImageLoader};
use bevy::log::tracing::subscriber::DefaultGuard;
use bevy::log::{Level, tracing, tracing_subscriber};
use bevy::prelude::*;
use bevy::time::TimeUpdateStrategy;
use collider_bevy::{ColliderPlugin, WorldScenery};
use collider_build::{Config, Shape};

use crate::engines::Engine;

/// The platformer example's art: a hero with hitboxes, a sheet of tiles and a map.
pub mod baked {
    collider_macros::include_colliders!("*.*", root = "../examples/platformer/assets", index = ALL);
    collider_macros::include_levels!("hills.tmx", root = "../examples/platformer/assets");
}

pub struct Game {
    pub app: App,
    folder: PathBuf,
    _logging: DefaultGuard,
}

pub fn in_repository(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("..").join(path)
}

/// The digger's four frames, with parts that are exactly its pixels.
pub fn digger(config: Config) -> collider_core::Sprite<'static> {
    let loader =
        config.shapes([Shape::Parts]).tolerance(0).loader(in_repository("assets")).unwrap();
    Box::leak(Box::new(loader.sprite("physics/digger.png").unwrap().value)).as_sprite()
}

/// Bakes a map as a build would.
pub fn levels(folder: &Path, config: Config, map: &str) -> Vec<collider_core::Level<'static>> {
    let levels = config.loader(folder).unwrap().levels(map).unwrap().value;
    Vec::leak(levels).iter().map(|level| level.as_level()).collect()
}

impl Game {
    pub fn new<E: Engine>() -> Self {
        Self::with(E::add_to)
    }

    pub fn with(add_plugins: impl FnOnce(&mut App)) -> Self {
        Self::configured(add_plugins, |plugin, _| plugin)
    }

    /// `configure` is given the assets folder, before the app has read any of it.
    pub fn configured(
        add_plugins: impl FnOnce(&mut App),
        configure: impl FnOnce(ColliderPlugin, &Path) -> ColliderPlugin,
    ) -> Self {
        // The harness names each thread after its test.
        let folder = Path::new(env!("CARGO_TARGET_TMPDIR"))
            .join(std::thread::current().name().unwrap().replace(':', "-"));
        let _ = std::fs::remove_dir_all(&folder);
        std::fs::create_dir_all(&folder).unwrap();
        let log = std::fs::File::create(folder.join("log")).unwrap();
        let art = std::fs::read_dir(in_repository("examples/platformer/assets")).unwrap();
        for file in art
            .map(|entry| entry.unwrap().path())
            .chain([in_repository("assets/physics/digger.png")])
        {
            std::fs::copy(&file, folder.join(file.file_name().unwrap())).unwrap();
        }
        let logger = tracing_subscriber::fmt().with_ansi(false).with_max_level(Level::WARN);
        let _logging = tracing::subscriber::set_default(logger.with_writer(log).finish());

        let mut app = App::new();
        let assets = AssetPlugin { file_path: folder.to_str().unwrap().into(), ..default() };
        app.add_plugins((MinimalPlugins, TransformPlugin, assets, ImagePlugin::default()))
            .register_asset_loader(ImageLoader::new(CompressedImageFormats::NONE))
            .init_asset::<TextureAtlasLayout>()
            .init_asset::<Mesh>()
            // One step of physics for each update.
            .insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_secs(1) / 64));
        add_plugins(&mut app);
        app.add_plugins(configure(ColliderPlugin::new(baked::ALL), &folder));
        app.finish();
        app.update();
        Self { app, folder, _logging }
    }

    pub fn world(&mut self) -> &mut World {
        self.app.world_mut()
    }

    pub fn file(&self, name: &str) -> PathBuf {
        self.folder.join(name)
    }

    pub fn update(&mut self, times: usize) {
        (0..times).for_each(|_| self.app.update());
    }

    /// Updates until something has happened that another thread does.
    #[track_caller]
    pub fn wait_for(&mut self, mut done: impl FnMut(&mut Self) -> bool) {
        for _ in 0..3000 {
            self.app.update();
            if done(self) {
                return;
            }
            std::thread::sleep(Duration::from_millis(10));
        }
        panic!("it never happened. The log has:\n{}", self.log());
    }

    /// Spawns something, and lets the engine take it in.
    pub fn spawn(&mut self, bundle: impl Bundle) -> Entity {
        let entity = self.world().spawn(bundle).id();
        self.update(3);
        entity
    }

    pub fn image(&mut self, path: &'static str) -> Handle<Image> {
        let handle = self.world().load_asset(path);
        self.wait_for(|game| game.world().resource::<Assets<Image>>().contains(&handle));
        handle
    }

    pub fn atlas(
        &mut self,
        cell: [u32; 2],
        [columns, rows]: [u32; 2],
        index: usize,
    ) -> TextureAtlas {
        let layout = self.world().add_asset(TextureAtlasLayout::from_grid(
            cell.into(),
            columns,
            rows,
            None,
            None,
        ));
        TextureAtlas { layout, index }
    }

    pub fn named(&mut self, name: &str) -> Entity {
        let mut names = self.world().query::<(Entity, &Name)>();
        let found: Vec<_> =
            names.iter(self.app.world()).filter(|(_, own)| own.as_str() == name).collect();
        assert_eq!(found.len(), 1, "{name}");
        found[0].0
    }

    pub fn position(&mut self, entity: Entity) -> Vec2 {
        self.world().get::<GlobalTransform>(entity).unwrap().translation().truncate()
    }

    pub fn holds<E: Engine>(&mut self, entity: Entity, point: [f32; 2]) -> bool {
        E::under(self.world(), vec![point.into()])[0].contains(&entity)
    }

    /// Asks the world's scenery something.
    pub fn scenery<T: 'static>(
        &mut self,
        ask: impl Fn(&WorldScenery) -> T + Send + Sync + 'static,
    ) -> T {
        self.world().run_system_once(move |scenery: WorldScenery| ask(&scenery)).unwrap()
    }

    pub fn count<C: Component>(&mut self) -> usize {
        self.world().query::<&C>().iter(self.app.world()).count()
    }

    pub fn log(&self) -> String {
        std::fs::read_to_string(self.file("log")).unwrap()
    }
}
