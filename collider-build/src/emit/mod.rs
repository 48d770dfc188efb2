//! Shapes to Rust: the one emitter of the build script and the macro.
//!
//! It writes text, which is a file that people can read, and is much cheaper than tokens in an unoptimised build.

pub mod names;
mod text;
mod tree;

use proc_macro2::Literal;
use text::{byte_string, code_span};
pub use tree::Naming;
use tree::{Module, Named};

use crate::bake::cache::Packed;

/// A game need not use, or export, every sprite.
const ALLOW: &str = "#[allow(dead_code, unreachable_pub)]";

/// The items for a tree of names. `sprites` are in the order of the paths that the tree was made from.
pub fn items(tree: &Module<'_>, sprites: &[&Packed], list: Option<&str>) -> String {
    let mut emitter =
        Emitter { sprites, code: String::new(), list_entries: vec![String::new(); sprites.len()] };
    emitter.module(tree, "");
    if let Some(name) = list {
        emitter.list(name);
    }
    emitter.code
}

struct Emitter<'a> {
    sprites: &'a [&'a Packed],
    code: String,
    list_entries: Vec<String>,
}

impl Emitter<'_> {
    /// `prefix` is the module's Rust path from the top.
    fn module(&mut self, module: &Module<'_>, prefix: &str) {
        for named in &module.sprites {
            self.sprite(named);
            self.list_entries[named.index] =
                format!("    ({}, {prefix}{}),\n", Literal::string(named.path), named.constant);
        }
        for (name, inner) in &module.modules {
            let folder = code_span(inner.folder);
            self.code += &format!(
                "/// The sprites in {folder}.\n{ALLOW}\n#[allow(clippy::module_inception)]\npub mod {name} {{\n\n"
            );
            self.module(inner, &format!("{prefix}{name}::"));
            self.code += "}\n\n";
        }
    }

    /// The words are in a `static`, because behind a `const` the binary would hold them once for each use.
    fn sprite(&mut self, Named { index, path, constant, hulls }: &Named<'_>) {
        let Packed { bytes, text, frames, .. } = self.sprites[*index];
        let (words, bytes, text) = (bytes.len() / 4, byte_string(bytes), Literal::string(text));
        let path = code_span(path);
        self.code += &format!(
            "/// The colliders of {path}.
{ALLOW}
#[allow(clippy::unreadable_literal)]
pub const {constant}: ::collider_core::Sprite<'static> = {{
    static WORDS: ::collider_core::__private::Words<{words}> = ::collider_core::__private::words({bytes});
    ::collider_core::__private::sprite(&WORDS, {text})
}};

/// Each frame's padded hull in {path}.
{ALLOW}
#[allow(clippy::large_const_arrays)]
pub const {hulls}: [[::collider_core::Vec2; 16]; {frames}] = ::collider_core::__private::hulls({constant});

"
        );
    }

    fn list(&mut self, name: &str) {
        let entries = self.list_entries.concat();
        self.code += &format!(
            "/// Every sprite, by its path.
{ALLOW}
pub const {name}: ::collider_core::SpriteList<'static> = ::collider_core::__private::list(&[
{entries}]);
"
        );
    }
}
