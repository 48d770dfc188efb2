//! Tells the crate which code it was built from, for the cache, and whether it is optimised.

use std::hash::{DefaultHasher, Hasher};
use std::path::Path;
use std::{env, fs, io};

fn main() -> io::Result<()> {
    // In a git or path dependency the version does not identify the code. From a registry the second folder is absent.
    let mut hasher = DefaultHasher::new();
    for folder in
        ["src", "../collider-core/src"].map(Path::new).into_iter().filter(|folder| folder.is_dir())
    {
        println!("cargo::rerun-if-changed={}", folder.display());
        hash_folder(folder, &mut hasher)?;
    }
    println!("cargo::rustc-env=COLLIDER_SOURCE_HASH={:016x}", hasher.finish());
    // A game's build script is told the game's level, not its own. This one is told this crate's.
    println!("cargo::rustc-env=COLLIDER_OPT_LEVEL={}", env::var("OPT_LEVEL").unwrap_or_default());
    Ok(())
}

fn hash_folder(folder: &Path, hasher: &mut DefaultHasher) -> io::Result<()> {
    let mut paths =
        fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect::<io::Result<Vec<_>>>()?;
    paths.sort();
    for path in paths {
        if path.is_dir() {
            hash_folder(&path, hasher)?;
        } else if path.extension().is_some_and(|extension| extension == "rs") {
            hasher.write(&fs::read(path)?);
        }
    }
    Ok(())
}
