use collider_core::{Mover, Rect};

fn main() {
    let wall = Rect::from_corner([0.0, 0.0], [8.0, 8.0]);
    let _ = Mover::default().step(wall.at([20.0, 0.0]), [1.0, 0.0], &wall);
}
