//! Bakes the workspace's art.

fn main() {
    collider_build::bake("../../assets");
}
