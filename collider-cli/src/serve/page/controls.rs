//! The options that have a control, and how each is shown.

use collider_build::__private::{Kind, OPTIONS};
use serde_json::{Value, json};

const GROUPS: [(&str, &str); 6] = [
    (
        "Parts and outlines",
        "shapes tile_shape tolerance max_part_vertices max_parts min_edge effort",
    ),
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

/// Group by group.
pub fn controls() -> Vec<Value> {
    let names =
        GROUPS.iter().flat_map(|&(group, names)| names.split(' ').map(move |name| (group, name)));
    let control = |(group, name)| {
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
            "isFor": {
                // A sprite's shapes have the buttons above the picture.
                "sprite": !["shapes", "tile_shape"].contains(&name),
                "hitbox": option.default.is_for_hitboxes(),
                "map": option.default.is_for_levels(),
            },
        }))
    };
    names.filter_map(control).collect()
}
