//! The page for tuning and drawing by eye. Its routes are no part of the API promise.

mod art;
mod catalog;
mod draft;
mod edits;
mod listing;
mod map;
mod options_file;
mod preview;
mod save;
mod survey;

use collider_build::__private::OPTIONS;
use collider_core::__private::options::Kind;
use serde_json::json;

use super::reply::{self, Reply};
pub use catalog::Catalog;
pub use listing::Listing;
pub use map::map;
pub use preview::preview;
pub use save::save;

/// Each script's path, and its text.
macro_rules! scripts {
    ($($name:literal)*) => {
        [$((concat!("/page/", $name, ".js"), include_str!(concat!("web/", $name, ".js")))),*]
    };
}

const SCRIPTS: &[(&str, &str)] = &scripts! {
    "chips" "controls" "dom" "editor" "edits" "frames" "keeper" "list" "main" "map-view"
    "notices" "opener" "pen" "player" "server" "session" "shapes" "sprite-view" "stage" "tool"
    "typed"
};

/// What is the same for every folder: the page's own files, and the table of options.
pub fn fixed(path: &str) -> Option<Reply> {
    Some(match path {
        "/" => reply::of_type("text/html; charset=utf-8", include_str!("web/index.html")),
        "/page/style.css" => {
            reply::of_type("text/css; charset=utf-8", include_str!("web/style.css"))
        }
        "/page/icon.svg" => reply::of_type("image/svg+xml", include_str!("web/icon.svg")),
        "/page/options" => options(),
        _ => {
            let (_, script) = SCRIPTS.iter().find(|script| script.0 == path)?;
            reply::of_type("text/javascript; charset=utf-8", *script)
        }
    })
}

/// The options that have a control, group by group.
fn options() -> Reply {
    let mut options = Vec::from_iter(OPTIONS.iter());
    options.sort_by_key(|option| option.about.group);
    let entries = options.into_iter().filter_map(|option| {
        let kind = match option.kind {
            Kind::Switch => "switch",
            Kind::Single | Kind::Text => "single",
            Kind::Pair | Kind::List => "list",
        };
        Some(json!({
            "name": option.name,
            "help": option.help,
            "initial": option.default,
            "kind": kind,
            "words": option.words,
            "group": option.about.group.title()?,
            "slider": option.about.slider,
        }))
    });
    reply::json(&entries.collect::<Vec<_>>())
}
