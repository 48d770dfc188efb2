//! Runs every scene in both engines, as drawn and mirrored.

use std::error::Error;

use collider_core::Pose;
use engines::{Simulate, box2d, rapier, scenes};

fn main() -> Result<(), Box<dyn Error>> {
    let engines: [(_, Simulate); 2] = [("rapier", rapier::simulate), ("Box2D", box2d::simulate)];
    for (name, simulate) in engines {
        for (view, flip) in [("as drawn", false), ("mirrored", true)] {
            let pose = Pose::IDENTITY.flipped_x(flip);
            println!("{name}, {view}: a ball");
            scenes::cup(simulate, pose)?;
            println!("  comes to rest inside the cup");
            scenes::ring(simulate, pose)?;
            println!("  falls through the ring's gap");
            scenes::hills(simulate, pose)?;
            println!("  rolls over the hills without snagging");
            scenes::slope(simulate, pose)?;
            println!("  baked from its art, rolls down a slope without slipping");
            scenes::capsule(simulate, pose)?;
            println!("  drawn out into a capsule, comes to rest on its side");
        }
    }
    Ok(())
}

#[test]
fn every_scene_plays_out() -> Result<(), Box<dyn Error>> {
    main()
}
