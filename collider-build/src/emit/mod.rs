//! Shapes to Rust: the one emitter of the build script and the macro.
//!
//! It writes text, which is a file that people can read, and is much cheaper than tokens in an unoptimised build.

mod about;
mod levels;
pub mod names;
mod text;
mod tree;
mod words;

use std::fmt::{self, Write};

pub use about::about;
use text::{code_span, string};
pub use tree::{List, Naming};
use tree::{Module, Named};
use words::baked;

use crate::bake::packed::{PackedMap, PackedSprite};

/// A game need not use, or export, every sprite.
const ALLOW: &str = "#[allow(dead_code, unreachable_pub)]";

/// The items for a tree of names. `sprites` and `maps` are in the order of the paths that the tree was made from.
pub fn items(
    tree: &Module<'_>,
    sprites: &[&PackedSprite],
    maps: &[&PackedMap],
    list: Option<List<'_>>,
) -> String {
    let mut emitter = Emitter {
        sprites,
        maps,
        map_constants: vec![String::new(); maps.len()],
        code: String::new(),
        list_entries: vec![String::new(); sprites.len()],
    };
    emitter.module(tree, "");
    match list {
        Some(List::Sprites(name)) => emitter.list(name),
        Some(List::Levels(name)) => {
            let constants = emitter.map_constants.iter().map(String::as_str);
            emitter.code += &levels::index(name, constants.zip(maps.iter().copied()));
        }
        None => {}
    }
    emitter.code
}

struct Emitter<'a> {
    sprites: &'a [&'a PackedSprite],
    maps: &'a [&'a PackedMap],
    /// The Rust path of each map's constant.
    map_constants: Vec<String>,
    code: String,
    list_entries: Vec<String>,
}

impl Emitter<'_> {
    fn write(&mut self, text: fmt::Arguments<'_>) {
        self.code.write_fmt(text).expect("a string takes any text");
    }

    /// `prefix` is the module's Rust path from the top.
    fn module(&mut self, module: &Module<'_>, prefix: &str) {
        for named in &module.sprites {
            let value = if module.is_unique(&named.constant) {
                self.sprite(named, module.is_unique(&named.hulls));
                format!("{prefix}{}", named.constant)
            } else {
                format!("const {{ {} }}", baked("sprite", &self.sprites[named.index].words))
            };
            self.list_entries[named.index] = format!("    ({}, {value}),\n", string(named.path));
        }
        for (index, constant) in &module.maps {
            self.code += &levels::constant(constant, self.maps[*index]);
            self.map_constants[*index] = format!("{prefix}{constant}");
        }
        for (name, inner) in &module.modules {
            let folder = code_span(inner.folder);
            self.write(format_args!(
                "/// The colliders in {folder}.\n{ALLOW}\n#[allow(clippy::module_inception)]\npub mod {name} {{\n\n"
            ));
            self.module(inner, &format!("{prefix}{name}::"));
            self.code += "}\n\n";
        }
    }

    fn sprite(&mut self, Named { index, path, constant, hulls }: &Named<'_>, with_hulls: bool) {
        let PackedSprite { words, frames, about, .. } = self.sprites[*index];
        let (path, value) = (code_span(path), baked("sprite", words));
        self.write(format_args!(
            "/// The colliders of {path}: {about}.
{ALLOW}
pub const {constant}: ::collider_core::Sprite<'static> = {value};

"
        ));
        if with_hulls {
            self.write(format_args!(
                "/// Each frame's padded hull in {path}.
{ALLOW}
#[allow(clippy::large_const_arrays)]
pub const {hulls}: [[::collider_core::Vec2; 16]; {frames}] = ::collider_core::__private::hulls({constant});

"
            ));
        }
    }

    fn list(&mut self, name: &str) {
        let entries = self.list_entries.concat();
        self.write(format_args!(
            "/// Every sprite, by its path.
{ALLOW}
pub const {name}: ::collider_core::SpriteList<'static> = ::collider_core::__private::list(&[
{entries}]);
"
        ));
    }
}
