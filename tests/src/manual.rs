//! Compiles and runs the Rust in the manual. Pages that need an engine or a build script are compiled where those are.

macro_rules! pages {
    ($($name:ident: $path:literal,)*) => {$(
        #[doc = include_str!(concat!("../../", $path))]
        mod $name {}
    )*};
}

pages! {
    readme: "README.md",
    core_readme: "collider-core/README.md",
    build_readme: "collider-build/README.md",
    macros_readme: "collider-macros/README.md",
    baking: "docs/baking.md",
    drawings: "docs/drawings.md",
    formats: "docs/formats.md",
    guarantees: "docs/guarantees.md",
    hitboxes: "docs/hitboxes.md",
    hit_tests: "docs/hit-tests.md",
    levels: "docs/levels.md",
    maps: "docs/maps.md",
    movement: "docs/movement.md",
    scenery: "docs/scenery.md",
    shapes: "docs/shapes.md",
}
