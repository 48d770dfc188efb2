//! The page for tuning and drawing by eye. Its routes are no part of the API promise.

mod art;
mod catalog;
mod controls;
mod draft;
mod edit;
mod listing;
mod map;
mod options_file;
mod preview;
mod review;
mod scene;
mod subject;
mod survey;

use std::hash::{DefaultHasher, Hash, Hasher};

use super::reply::{self, Reply};
pub use catalog::Catalog;
pub use listing::Listing;
pub use map::{map, pick, picture};
pub use preview::preview;
pub use review::{review, save};

/// Each script's path, and its text.
macro_rules! scripts {
    ($($name:literal)*) => {
        [$((concat!("/page/", $name, ".js"), include_str!(concat!("web/", $name, ".js")))),*]
    };
}

const SCRIPTS: &[(&str, &str)] = &scripts! {
    "changes" "chips" "controls" "dom" "draft" "editor" "frames" "keeper" "list" "main" "map-view"
    "notices" "opener" "pen" "pieces" "player" "review" "server" "session" "shapes" "sprite-view" "stage"
    "tool" "typed"
};

/// What is the same for every folder: the page's own files, and the table of options.
pub fn fixed(path: &str) -> Option<Reply> {
    Some(match path {
        "/" => reply::of_type("text/html; charset=utf-8", include_str!("web/index.html")),
        "/page/style.css" => {
            reply::of_type("text/css; charset=utf-8", include_str!("web/style.css"))
        }
        "/page/icon.svg" => reply::of_type("image/svg+xml", include_str!("web/icon.svg")),
        "/page/options" => reply::json(&controls::controls()),
        _ => {
            let (_, script) = SCRIPTS.iter().find(|script| script.0 == path)?;
            reply::of_type("text/javascript; charset=utf-8", *script)
        }
    })
}

fn hashed(value: impl Hash) -> String {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    hasher.finish().to_string()
}
