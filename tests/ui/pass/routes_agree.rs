mod whole {
    collider_macros::include_colliders!();
}

mod included {
    include!(concat!(env!("OUT_DIR"), "/colliders.rs"));
}

mod second {
    include!(concat!(env!("OUT_DIR"), "/y_up.rs"));
}

collider_macros::include_colliders!("**/*", index = ALL);
collider_macros::include_colliders!("sprites/ship.png", y_up = true);

fn main() {
    assert_eq!(ALL.len(), 12);
    assert!(ALL.iter().eq(whole::ALL) && ALL.iter().eq(included::ALL));
    assert!(SHIP == second::SHIP && SHIP != sprites::SHIP);
}
