//! What the `serde` feature writes. Games keep it in saves, so it must not change.

use collider_core::{Color, Detail, Direction, Pose, Rect, Side, Vec2};
use serde_json::{from_value, json, to_value};

#[test]
fn plain_values_keep_their_stored_form() {
    let values = (
        Vec2::new(1.0, -2.5),
        Rect::from_corner([0.0, 1.0], [2.0, 3.0]),
        Pose::new([4.0, 5.0]).stretched([-2.0, 3.0]),
        [Detail::Parts, Detail::Shrunk(0.5)],
        (Side::Below, Color::Red, Direction::PingPong),
    );
    let stored = json!([
        {"x": 1.0, "y": -2.5},
        {"min": {"x": 0.0, "y": 1.0}, "max": {"x": 2.0, "y": 4.0}},
        {
            "position": {"x": 4.0, "y": 5.0},
            "axes": {"x": {"x": -2.0, "y": 0.0}, "y": {"x": 0.0, "y": 3.0}},
        },
        ["Parts", {"Shrunk": 0.5}],
        ["Below", "Red", "PingPong"],
    ]);
    assert_eq!(to_value(values).unwrap(), stored);
    assert_eq!(values, from_value(stored).unwrap());
}
