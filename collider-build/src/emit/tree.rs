//! Arranges sprites and maps into modules, and finds names that clash.

use std::collections::BTreeMap;

use super::names;
use crate::decode::Problem;
use crate::find::Found;

/// How paths become names.
#[derive(Clone, Copy)]
pub struct Naming<'a> {
    /// The relative folder whose sub-folders become modules.
    pub under: &'a str,
    pub list: Option<List<'a>>,
}

/// The name of a list of all sprites, or of all levels.
#[derive(Clone, Copy)]
pub enum List<'a> {
    Sprites(&'a str),
    Levels(&'a str),
}

#[derive(Default)]
pub struct Module<'a> {
    /// The relative path of its folder. Folders that give one name share a module, which has the first one's path.
    pub folder: &'a str,
    pub sprites: Vec<Named<'a>>,
    /// Each map's place among the maps, and its constant.
    pub maps: Vec<(usize, String)>,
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
        let (List::Sprites(list) | List::Levels(list)) = self.list?;
        let owners = root.owners.get(list)?;
        let why = format!(
            "gives the name `{list}`, which `index` also asks for; choose another for `index`"
        );
        Some(Problem::new(owners[0], why))
    }

    /// Adds maps after the sprites. A level cannot be looked up by path, so one whose name is taken is a fault.
    pub fn add_maps<'a>(self, root: &mut Module<'a>, paths: &'a [String]) -> Vec<Problem> {
        let add = |(index, path): (usize, &'a String)| {
            let (module, file_name) = self.module_of(root, path);
            let [constant, _] = names::constants(file_name);
            if let Some(owners) = module.owners.get(&constant) {
                let why = format!(
                    "gives the name `{constant}`, as {} does; rename one of them, or leave one out with `exclude`",
                    owners[0]
                );
                return Some(Problem::new(path, why));
            }
            module.owners.insert(constant.clone(), vec![path]);
            module.maps.push((index, constant));
            None
        };
        paths.iter().enumerate().filter_map(add).collect()
    }

    /// The module for a file, and the file's name.
    fn module_of<'a, 'm>(
        self,
        root: &'m mut Module<'a>,
        path: &'a str,
    ) -> (&'m mut Module<'a>, &'a str) {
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
        (module, &path[start..])
    }

    fn add<'a>(self, root: &mut Module<'a>, index: usize, path: &'a str) {
        let (module, file_name) = self.module_of(root, path);
        let [constant, hulls] = names::constants(file_name);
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
        let naming = Naming { under: "", list: Some(List::Sprites("EVERY")) };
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
