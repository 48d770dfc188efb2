//! Bakes the art of the tests. The fixtures see these bakes too.

use collider_build::{Config, Origin};

fn main() {
    let config = Config::new().origin(Origin::TopLeft);
    config.clone().y_up(true).exclude(["enemies"]).output("y_up.rs").bake("art/sprites");
    config.bake("art");
    // trybuild compiles the fixtures in a package of this name.
    println!("cargo::rustc-env=COLLIDER_BAKES_FOR=collider-ui-tests-tests");
}
