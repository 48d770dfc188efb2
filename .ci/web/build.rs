//! Bakes on the host, whatever the target.

fn main() {
    collider_build::bake("../../assets");
}
