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

use collider_build::__private::{Kind, OPTIONS};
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

/// The sections of controls, and the options in each.
const GROUPS: [(&str, &str); 6] = [
    ("Parts and outlines", "tolerance max_part_vertices max_parts min_edge effort"),
    ("Hull", "max_vertices epsilon fit standing"),
    ("Solid pixels", "clear_color threshold scale dilate min_area fill_holes combine"),
    ("Drawings", "solid min_region_area lighting"),
    ("Frames", "frame_width frame_height columns rows margin spacing layer"),
    ("Coordinates", "origin y_up pixels_per_unit pivot_slice"),
];

/// The values that are commonly useful: the least, the greatest and the step.
fn slider(option: &str) -> Option<[f64; 3]> {
    Some(match option {
        "threshold" => [0.0, 255.0, 1.0],
        "max_vertices" | "max_part_vertices" => [3.0, 16.0, 1.0],
        "epsilon" => [0.0, 100.0, 0.5],
        "tolerance" => [0.0, 10.0, 0.25],
        "max_parts" => [1.0, 33.0, 1.0],
        "min_edge" => [0.0, 4.0, 0.02],
        "scale" => [0.05, 4.0, 0.05],
        "dilate" => [-16.0, 16.0, 0.5],
        "min_area" => [0.0, 200.0, 1.0],
        "min_region_area" => [1.0, 1000.0, 1.0],
        _ => return None,
    })
}

/// The options that have a control, group by group.
fn options() -> Reply {
    let names =
        GROUPS.iter().flat_map(|&(group, names)| names.split(' ').map(move |name| (group, name)));
    let entries = names.filter_map(|(group, name)| {
        let option = OPTIONS.iter().find(|option| option.name == name)?;
        let kind = match option.kind {
            Kind::Switch => "switch",
            Kind::Single => "single",
            Kind::Pair | Kind::List => "list",
        };
        Some(json!({
            "name": name,
            "help": option.help(),
            "initial": option.shown_default(),
            "kind": kind,
            "words": option.words,
            "group": group,
            "slider": slider(name),
        }))
    });
    reply::json(&entries.collect::<Vec<_>>())
}
