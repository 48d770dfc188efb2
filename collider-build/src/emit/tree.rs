//! Arranges sprites into modules, and finds names that clash.

use std::collections::BTreeMap;

use super::names;
use crate::decode::Problem;

/// How paths become names.
#[derive(Clone, Copy)]
pub struct Naming<'a> {
    /// The relative folder whose sub-folders become modules.
    pub under: &'a str,
    /// The name of the list of all sprites, if there is to be one.
    pub list: Option<&'a str>,
}

#[derive(Default)]
pub struct Module<'a> {
    /// The relative path of its folder.
    pub folder: &'a str,
    pub sprites: Vec<Named<'a>>,
    pub modules: BTreeMap<String, Module<'a>>,
    /// Which path each constant came from.
    owners: BTreeMap<String, &'a str>,
}

pub struct Named<'a> {
    /// Its place among the paths.
    pub index: usize,
    pub path: &'a str,
    pub constant: String,
    pub hulls: String,
}

impl Naming<'_> {
    pub fn module_tree<'a>(
        self,
        paths: impl Iterator<Item = &'a str>,
    ) -> Result<Module<'a>, Vec<Problem>> {
        let mut root = Module::default();
        let mut clashes: Vec<_> = paths
            .enumerate()
            .filter_map(|(index, path)| self.add(&mut root, index, path).err())
            .collect();
        clashes.dedup();
        if let Some((list, owner)) = self.list.and_then(|list| root.owners.get_key_value(list)) {
            let message = format!(
                "gives the name `{list}`, which `index` also asks for; choose another for `index`"
            );
            clashes.push(Problem { path: (*owner).to_owned(), message });
        }
        if clashes.is_empty() { Ok(root) } else { Err(clashes) }
    }

    fn add<'a>(self, root: &mut Module<'a>, index: usize, path: &'a str) -> Result<(), Problem> {
        // An atlas that was found by its description may keep its image elsewhere.
        let below = path.strip_prefix(self.under).and_then(|rest| rest.strip_prefix('/'));
        let mut start = path.len() - below.unwrap_or(path).len();
        let mut module = root;
        while let Some((folder_name, _)) = path[start..].split_once('/') {
            let folder = &path[..start + folder_name.len()];
            let name = names::module(folder_name);
            module = module
                .modules
                .entry(name.clone())
                .or_insert_with(|| Module { folder, ..Module::default() });
            if module.folder != folder {
                return Err(clash(folder, module.folder, &name));
            }
            start = folder.len() + 1;
        }
        let [constant, hulls] = names::constants(&path[start..]);
        for name in [&constant, &hulls] {
            if let Some(owner) = module.owners.insert(name.clone(), path) {
                return Err(clash(path, owner, name));
            }
        }
        module.sprites.push(Named { index, path, constant, hulls });
        Ok(())
    }
}

fn clash(path: &str, other: &str, name: &str) -> Problem {
    let message = format!(
        "gives the name `{name}`, as {other} does; rename one of them, or leave one out with `exclude`"
    );
    Problem { path: path.to_owned(), message }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn clashes(paths: &[&str]) -> Vec<String> {
        let tree = Naming { under: "", list: Some("EVERY") }.module_tree(paths.iter().copied());
        tree.err()
            .into_iter()
            .flatten()
            .map(|clash| clash.to_string().split(';').next().unwrap().into())
            .collect()
    }

    #[test]
    fn a_clash_names_both_sides() {
        assert_eq!(
            clashes(&["a-b.png", "a_b.gif"]),
            ["a_b.gif: gives the name `A_B`, as a-b.png does"]
        );
        assert_eq!(
            clashes(&["a.png", "a_hulls.png"]),
            ["a_hulls.png: gives the name `A_HULLS`, as a.png does"]
        );
        assert_eq!(
            clashes(&["A/x.png", "a/y.png", "a/z.png"]),
            ["a: gives the name `a`, as A does"]
        );
        assert_eq!(
            clashes(&["every.png"]),
            ["every.png: gives the name `EVERY`, which `index` also asks for"]
        );
    }

    #[test]
    fn modules_keep_names_apart() {
        assert!(clashes(&["a.png", "a/a.png", "a/every.png", "b/a.png"]).is_empty());
    }
}
