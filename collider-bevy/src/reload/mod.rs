//! Takes in art that is saved while the game runs. A thread watches and bakes, so that the game never waits.

mod watcher;

use std::sync::Mutex;
use std::sync::mpsc::{self, Receiver, Sender};

use bevy::asset::io::file::FileAssetReader;
use bevy::prelude::*;
use collider_build::Config;
use watcher::{Art, News, Watcher};

use crate::library::{ArtId, Library};
use crate::schedule::{Refresh, Stage};

#[derive(Resource)]
struct Channels {
    wanted: Sender<(ArtId, Option<Art>)>,
    news: Mutex<Receiver<News>>,
}

pub(crate) fn add_to(app: &mut App, config: Config) {
    let assets =
        app.get_added_plugins::<AssetPlugin>().first().map(|plugin| plugin.file_path.clone());
    let folder =
        FileAssetReader::get_base_path().join(assets.unwrap_or(AssetPlugin::default().file_path));
    let ((wanted, to_watch), (to_game, news)) = (mpsc::channel(), mpsc::channel());
    std::thread::spawn(move || Watcher::new(config, folder, to_game).run(&to_watch));
    app.insert_resource(Channels { wanted, news: news.into() })
        .add_systems(Refresh, exchange.in_set(Stage::Notice));
}

fn exchange(mut library: ResMut<Library>, mut channels: ResMut<Channels>) {
    for id in std::mem::take(&mut library.newly_used) {
        let baked = match &id {
            ArtId::Sprite(path) => library.sprites[path].map(Art::Sprite),
            &ArtId::Level(id) => Some(Art::Level(library.levels[id].now)),
        };
        // If the thread has gone, so has only the reloading.
        let _ = channels.wanted.send((id, baked));
    }
    for news in channels.news.get_mut().into_iter().flat_map(|news| news.try_iter()) {
        match news {
            News::Sprite(path, sprite) => drop(library.sprites.insert(path, Some(sprite))),
            News::Level(id, level) => {
                library.levels[id].now = level;
                library.levels[id].revision += 1;
            }
            News::Warning(message) => {
                warn!("{message}");
                continue;
            }
        }
        library.version += 1;
    }
}
