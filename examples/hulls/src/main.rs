//! Prints the hull of every frame that build.rs baked.

collider_macros::include_colliders!();

fn main() {
    for (path, sprite) in ALL {
        println!("{path}");
        for frame in sprite.frames() {
            let vertices: Vec<_> =
                frame.hull().iter().map(|point| format!("({}, {})", point.x, point.y)).collect();
            println!("  frame {}: {}", frame.index(), vertices.join(" "));
        }
    }

    let ship = sprites::SHIP.frame(0).at([0.0, 0.0]);
    for distance in [40.0, 80.0] {
        let touches = ship.overlaps(&sprites::ROCK.frame(0).at([distance, 0.0]));
        println!(
            "a rock {distance} px from the ship {} it",
            if touches { "hits" } else { "misses" }
        );
    }
}
