//! Bakes the workspace's art, so that the manual's examples find it as a game's would.

fn main() {
    collider_build::bake("../assets");
}
