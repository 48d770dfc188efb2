//! The Cargo profile lines that cure a slow bake.

use std::collections::BTreeSet;
use std::path::Path;
use std::time::Duration;

/// After this long, an unoptimised bake says how to speed it up.
const PATIENCE: Duration = Duration::from_secs(5);

/// Lines to show after a bake of these files. There are none unless it was slow and unoptimised.
pub fn advice(
    took: Duration,
    opt_level: &str,
    files: impl IntoIterator<Item = impl AsRef<Path>>,
) -> Vec<String> {
    if took < PATIENCE || opt_level != "0" {
        return Vec::new();
    }
    let opening = format!(
        "baking took {} s because Cargo does not optimise build scripts and macros. These lines in the workspace's \
         Cargo.toml make it 4 to 15 times as fast; repeat them under [profile.release.package]:",
        took.as_secs()
    );
    let decoders: BTreeSet<_> =
        files.into_iter().flat_map(|file| decoders(file.as_ref())).collect();
    let crates = ["collider-build", "collider-core"].iter().chain(decoders);
    // At a lower level, the release lines would slow the game's own copies of these crates.
    let lines = crates.map(|name| format!("{name}.opt-level = 3"));
    [opening, "[profile.dev.package]".into()].into_iter().chain(lines).collect()
}

/// The crates that decode a file. Cargo warns of a line for a crate that is not in the build.
fn decoders(file: &Path) -> &'static [&'static str] {
    match file.extension().unwrap_or_default().to_ascii_lowercase().to_str() {
        Some("png" | "apng") => &["crc32fast", "fdeflate", "png"],
        Some("ase" | "aseprite") if cfg!(feature = "aseprite") => &["miniz_oxide", "simd-adler32"],
        Some("gif") if cfg!(feature = "gif") => &["gif", "weezl"],
        Some("jpg" | "jpeg") if cfg!(feature = "jpeg") => &["zune-jpeg"],
        Some("webp") if cfg!(feature = "webp") => &["image-webp"],
        Some("qoi") if cfg!(feature = "qoi") => &["qoi"],
        _ => &[],
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_slow_unoptimised_bake_gets_advice() {
        assert!(!advice(PATIENCE, "0", ["a.png"]).is_empty());
        assert!(advice(PATIENCE / 2, "0", ["a.png"]).is_empty());
        assert!(advice(PATIENCE, "3", ["a.png"]).is_empty());
    }

    #[test]
    fn the_lines_name_the_decoders_in_use_once_each() {
        let names = |files: &[&str]| {
            advice(PATIENCE, "0", files)[2..].join(" ").replace(".opt-level = 3", "")
        };
        let for_png = names(&["a.png", "b.PNG", "b.json"]);
        assert_eq!(for_png, "collider-build collider-core crc32fast fdeflate png");
        assert_eq!(names(&["a.gif"]).ends_with("gif weezl"), cfg!(feature = "gif"));
    }
}
