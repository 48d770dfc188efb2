//! Gives each source the files beside it that bear on its frames.

use std::collections::BTreeSet;
use std::path::Path;

use crate::decode::format::Format;
use crate::decode::{Layout, Role, Source};
use crate::paths;

/// Also drops the sources that turn out to be pictures painted for another.
pub fn attach(base: &Path, sources: &mut Vec<Source>, layout: &dyn Fn(&[String]) -> Layout) {
    let mut painted = BTreeSet::new();
    for source in sources.iter_mut() {
        let layout = layout(&source.aliases);
        if let Some(original) = original(source).filter(|_| !layout.layers.is_empty()) {
            source.add_companion(base, Role::Original, original);
        }
        for picture in &layout.painted {
            let path = painted_path(&source.path, picture);
            painted.extend((!source.aliases.contains(&path)).then(|| path.clone()));
            source.add_companion(base, Role::Painted, path);
        }
    }
    sources.retain(|source| !source.aliases.iter().any(|alias| painted.contains(alias)));
}

/// The Aseprite file that a source was exported from.
fn original(source: &Source) -> Option<String> {
    let mut others = source.aliases.iter().filter(|alias| *alias != source.makeup.first());
    others.find(|alias| Format::of_path(alias) == Some(Format::Aseprite)).cloned()
}

fn painted_path(art: &str, picture: &str) -> String {
    let (folder, name) = paths::split(art);
    paths::resolve(folder, &picture.replace('\\', "/").replace('*', paths::stem(name)))
}
