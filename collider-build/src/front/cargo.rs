//! What a build script says to Cargo. Each directive is one line, whatever a file is called.

use std::path::Path;

use crate::error::one_line;

/// Has Cargo rerun the script when the path changes. Where a line cannot hold it, the folder above is watched.
pub fn watch(path: &Path) -> String {
    let fits_a_line = |path: &&str| !path.contains(char::is_control) && path.trim() == *path;
    let watched =
        path.ancestors().filter_map(Path::to_str).find(fits_a_line).filter(|path| !path.is_empty());
    format!("cargo::rerun-if-changed={}", watched.unwrap_or("."))
}

pub fn warning(text: &str) -> String {
    format!("cargo::warning={}", one_line(text))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_cannot_start_a_directive() {
        let name = "art/x\ncargo::rustc-cfg=evil/a.png";
        assert_eq!(watch(Path::new(name)), "cargo::rerun-if-changed=art");
        assert_eq!(warning(name), r"cargo::warning=art/x\ncargo::rustc-cfg=evil/a.png");
    }
}
