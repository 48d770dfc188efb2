//! The page for tuning by eye. Its routes are no part of the API promise.

mod art;
mod catalog;
mod preview;
mod snippet;

use collider_build::__private::OPTIONS;
use collider_core::__private::options::Kind;
use serde_json::json;

use super::reply::{self, Reply};
pub use catalog::Catalog;
pub use preview::preview;

/// What is the same for every folder: the page's own files, and the table of options.
pub fn fixed(path: &str) -> Option<Reply> {
    let script = |text: &'static str| reply::of_type("text/javascript; charset=utf-8", text);
    Some(match path {
        "/" => reply::of_type("text/html; charset=utf-8", include_str!("web/index.html")),
        "/page/style.css" => {
            reply::of_type("text/css; charset=utf-8", include_str!("web/style.css"))
        }
        "/page/icon.svg" => reply::of_type("image/svg+xml", include_str!("web/icon.svg")),
        "/page/controls.js" => script(include_str!("web/controls.js")),
        "/page/dom.js" => script(include_str!("web/dom.js")),
        "/page/list.js" => script(include_str!("web/list.js")),
        "/page/main.js" => script(include_str!("web/main.js")),
        "/page/player.js" => script(include_str!("web/player.js")),
        "/page/server.js" => script(include_str!("web/server.js")),
        "/page/shapes.js" => script(include_str!("web/shapes.js")),
        "/page/stage.js" => script(include_str!("web/stage.js")),
        "/page/toggles.js" => script(include_str!("web/toggles.js")),
        "/page/options" => options(),
        _ => return None,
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
