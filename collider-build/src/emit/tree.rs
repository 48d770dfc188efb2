//! Arranges sprites into modules, and finds names that clash.

use std::collections::BTreeMap;

use super::names;
use crate::decode::Problem;
use crate::find::Found;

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
    /// The relative path of its folder. Folders that give one name share a module, which has the first one's path.
    pub folder: &'a str,
    pub sprites: Vec<Named<'a>>,
    pub modules: BTreeMap<String, Module<'a>>,
    /// The paths that give each constant's name.
    owners: BTreeMap<String, Vec<&'a str>>,
}

pub struct Named<'a> {
    /// Its place among the paths.
    pub index: usize,
    pub path: &'a str,
    pub constant: String,
    pub hulls: String,
}

impl Naming<'_> {
    pub fn module_tree<'a>(self, paths: impl Iterator<Item = &'a str>) -> Module<'a> {
        let mut root = Module::default();
        paths.enumerate().for_each(|(index, path)| self.add(&mut root, index, path));
        root
    }

    /// The fault, if a sprite has the name of the list.
    pub fn list_clash(self, root: &Module<'_>) -> Option<Problem> {
        let (list, owners) = root.owners.get_key_value(self.list?)?;
        let why = format!(
            "gives the name `{list}`, which `index` also asks for; choose another for `index`"
        );
        Some(Problem::new(owners[0], why))
    }

    fn add<'a>(self, root: &mut Module<'a>, index: usize, path: &'a str) {
        // An atlas that was found by its description may keep its image elsewhere.
        let below = path.strip_prefix(self.under).and_then(|rest| rest.strip_prefix('/'));
        let mut start = path.len() - below.unwrap_or(path).len();
        let mut module = root;
        while let Some((folder_name, _)) = path[start..].split_once('/') {
            let folder = &path[..start + folder_name.len()];
            let entry = module.modules.entry(names::module(folder_name));
            module = entry.or_insert_with(|| Module { folder, ..Module::default() });
            start = folder.len() + 1;
        }
        let [constant, hulls] = names::constants(&path[start..]);
        for name in [&constant, &hulls] {
            module.owners.entry(name.clone()).or_default().push(path);
        }
        module.sprites.push(Named { index, path, constant, hulls });
    }
}

impl Module<'_> {
    /// Whether just one file gives this name. A name that several give goes to none, so that it never means the wrong one.
    pub fn is_unique(&self, name: &str) -> bool {
        self.owners[name].len() == 1
    }

    /// A warning for each name that several files give, here and below.
    pub fn clashes(&self) -> Vec<Problem> {
        let follows_another = |name: &str, owners| {
            name.strip_suffix("_HULLS").is_some_and(|stem| self.owners.get(stem) == Some(owners))
        };
        let shared = self
            .owners
            .iter()
            .filter(|(name, owners)| owners.len() > 1 && !follows_another(name, owners));
        let own = shared.map(|(name, owners)| {
            let why = format!(
                "gives the name `{name}`, as {} does, so neither gets it; rename one, leave one out with `exclude`, or \
                 look them up by path",
                owners[1..].join(" and ")
            );
            Problem::new(owners[0], why)
        });
        own.chain(self.modules.values().flat_map(Self::clashes)).collect()
    }
}

impl Found {
    /// What a bake of these sprites would say of their names.
    pub fn name_clashes(&self) -> Vec<Problem> {
        let paths = self.sources.iter().map(|source| source.path.as_str());
        Naming { under: "", list: None }.module_tree(paths).clashes()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn clashes(paths: &[&str]) -> Vec<String> {
        let naming = Naming { under: "", list: Some("EVERY") };
        let tree = naming.module_tree(paths.iter().copied());
        let all = tree.clashes().into_iter().chain(naming.list_clash(&tree));
        all.map(|clash| clash.to_string().split(", ").take(2).collect::<Vec<_>>().join(", "))
            .collect()
    }

    #[test]
    fn a_clash_names_both_sides() {
        assert_eq!(
            clashes(&["a-b.png", "a_b.gif"]),
            ["a-b.png: gives the name `A_B`, as a_b.gif does"]
        );
        assert_eq!(
            clashes(&["a.png", "a_hulls.png"]),
            ["a.png: gives the name `A_HULLS`, as a_hulls.png does"]
        );
        assert_eq!(
            clashes(&["A/x.png", "a/x.png", "a/z.png"]),
            ["A/x.png: gives the name `X`, as a/x.png does"]
        );
        assert!(
            clashes(&["every.png"])[0]
                .starts_with("every.png: gives the name `EVERY`, which `index` also")
        );
    }

    #[test]
    fn modules_keep_names_apart() {
        assert!(clashes(&["a.png", "a/a.png", "a/every.png", "b/a.png", "B/b.png"]).is_empty());
    }
}
