//! The `[[levels]]` tables that `collider init` writes: the default choice of each map that has no `terrains` yet.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use super::filter::Candidate;
use super::solid::Choice;
use super::{MapFile, choose};
use crate::bake::parallel::in_parallel;
use crate::bake::suggestion::glob_of;
use crate::decode::maps::model::MapLevel;
use crate::emit::Naming;
use crate::error::{Problem, one_line};
use crate::find::folder::Folder;
use crate::find::pattern::Pattern;
use crate::options::terrains::Rule;
use crate::options::toml_string;
use crate::paths;

/// How many of the earlier tables a map is tried against, which keeps the time in step with the number of maps.
const TABLES_TRIED: usize = 16;

/// One table, for all the maps that agree.
pub struct MapTable {
    /// Relative paths.
    pub maps: Vec<String>,
    /// What they all get.
    pub choice: Choice,
    /// The layers, IntGrid values and classes that it takes nothing of.
    left_out: [BTreeSet<String>; 3],
    globs: Vec<String>,
}

impl Folder {
    /// The tables for the maps in the relative folder `under`. A table also turns its maps on, so those that would break
    /// a build get none, and come with the reason.
    pub fn settle_maps(&self, under: &str) -> (Vec<MapTable>, Vec<Problem>) {
        let (mut paths, asked) = (self.find_maps(under, None).maps, self.find(under, None));
        // Of two maps with one name, keep the one that is on already, or else the editor's own file and not its export.
        paths.sort_by_key(|path| {
            (asked.maps.binary_search(path).is_err(), paths::extension(path) != "tmx")
        });
        let naming = Naming { under, list: None };
        let mut names = naming.module_tree(asked.sources.iter().map(|source| source.path.as_str()));
        let mut passed_over = naming.add_maps(&mut names, &paths);
        let clashing = BTreeSet::from_iter(passed_over.iter().map(|problem| problem.path.clone()));
        let is_open = |path: &&String| {
            !clashing.contains(*path) && self.level_settings(&[path]).terrains.is_none()
        };
        let open = Vec::from_iter(paths.iter().filter(is_open));

        let mut singles = Vec::new();
        for (path, table) in
            open.iter().zip(in_parallel(&open, |path| MapTable::of_one(self, path)))
        {
            match table {
                Ok(table) => singles.extend(table),
                Err(problem) if problem.path == **path => passed_over.push(problem),
                Err(problem) => passed_over.push(Problem::new(path, problem.to_string())),
            }
        }
        // A longer table often serves a map that has no ladder, say, as well as that map's own would.
        singles.sort_by_cached_key(|table| {
            (Reverse(table.choice.terrains_toml().len()), table.choice.terrains_toml())
        });
        let mut tables = Vec::<MapTable>::new();
        for single in singles {
            match single.place_among(&tables, self) {
                Some(index) => tables[index].absorb(single),
                None => tables.push(single),
            }
        }
        tables.iter_mut().for_each(|table| table.name_files(self));
        tables.sort_by(|a, b| a.maps.cmp(&b.maps));
        (tables, passed_over)
    }
}

impl MapTable {
    /// None for a world, whose maps get tables of their own.
    fn of_one(folder: &Folder, path: &str) -> Result<Option<Self>, Problem> {
        let mut file = MapFile::read(folder, path)?;
        if file.map.levels.iter().any(|level| level.path != path) {
            return Ok(None);
        }
        file.bake()?;
        let choice = file.default_choice();
        let left_out = left_out(&file.map.levels, &choice.rules);
        Ok(Some(Self { maps: vec![path.to_owned()], choice, left_out, globs: Vec::new() }))
    }

    /// The index of a table that gives this one's map just what this one does.
    fn place_among(&self, tables: &[Self], folder: &Folder) -> Option<usize> {
        let own = &self.choice.rules;
        if tables.last()?.choice.rules == *own {
            return Some(tables.len() - 1);
        }
        let file = MapFile::read(folder, &self.maps[0]).ok()?;
        let hauls = |rules| {
            let of_level = |level| {
                let all = choose::terrains(level, rules, false);
                let hauls = all.iter().map(|one| (one.info.kind, one.shaping(), one.haul(&all)));
                Vec::from_iter(hauls.filter(|(.., haul)| !haul.is_empty()))
            };
            Vec::from_iter(file.map.levels.iter().map(of_level))
        };
        let wanted = (!own.is_empty()).then(|| hauls(own))?;
        let has_terrains = |rules: &[Rule]| {
            own.iter().all(|rule| rules.iter().any(|other| other.name == rule.name))
        };
        tables.iter().take(TABLES_TRIED).position(|table| {
            has_terrains(&table.choice.rules) && hauls(&table.choice.rules) == wanted
        })
    }

    fn absorb(&mut self, other: Self) {
        self.maps.extend(other.maps);
        self.choice.doubt = self.choice.doubt.take().or(other.choice.doubt);
        self.left_out.iter_mut().zip(other.left_out).for_each(|(own, other)| own.extend(other));
    }

    /// One glob if the maps are all those of a kind in one folder, so that the next one there is served too.
    fn name_files(&mut self, folder: &Folder) {
        self.maps.sort();
        let (place, name) = paths::split(&self.maps[0]);
        let start = if place.is_empty() { String::new() } else { glob_of(place) + "/" };
        let glob = format!("{start}*.{}", paths::extension(name));
        let fits_these = |glob: Pattern| folder.find_maps(place, Some(&glob)).maps == self.maps;
        self.globs = match self.maps.len() > 1 && Pattern::new(&glob).is_ok_and(fits_these) {
            true => vec![glob],
            false => self.maps.iter().map(|path| glob_of(path)).collect(),
        };
    }

    /// The table for the end of `colliders.toml`, with its comments.
    pub fn to_toml(&self) -> String {
        let subject = if self.maps.len() == 1 { "The map" } else { "At least one of these maps" };
        let source = match &self.choice.doubt {
            Some(doubt) => format!("A guess, so check it. {subject} {}.", one_line(doubt)),
            None => "What is solid, as it is marked in the editor.".into(),
        };
        let files = match &Vec::from_iter(self.globs.iter().map(|glob| toml_string(glob)))[..] {
            [only] => only.clone(),
            globs => format!("[\n    {},\n]", globs.join(",\n    ")),
        };
        let terrains = match self.choice.terrains_toml() {
            none if none.is_empty() => {
                "# Nothing is solid yet. Add a line such as: solid = { layers = [\"Walls\"] }\n"
                    .into()
            }
            lines => lines,
        };
        let left_out = ["Layers", "IntGrid values", "Classes"].iter().zip(&self.left_out);
        let left_out = left_out.filter(|(_, names)| !names.is_empty()).map(|(kind, names)| {
            let names = Vec::from_iter(names.iter().map(|name| toml_string(name)));
            format!("# {kind} left out: {}\n", names.join(", "))
        });
        format!(
            "\n# {source}\n[[levels]]\nfiles = {files}\nkeep_layers = true    # each layer is a terrain too\n\n\
             [levels.terrains]\n{terrains}{}",
            String::from_iter(left_out)
        )
    }
}

fn left_out(levels: &[MapLevel], rules: &[Rule]) -> [BTreeSet<String>; 3] {
    let [mut all, mut taken] = <[[BTreeSet<String>; 3]; 2]>::default();
    for layer in levels.iter().flat_map(MapLevel::fixed_layers) {
        all[0].insert(layer.path());
        for one in Candidate::all_in(layer) {
            let is_taken = rules.iter().any(|rule| one.meets(&rule.filter));
            let [layers, values, classes] = if is_taken { &mut taken } else { &mut all };
            layers.insert(layer.path());
            let mut own =
                one.labels().map(|labels| labels.class.clone()).filter(|class| !class.is_empty());
            match one.value() {
                Some(value) => _ = values.insert(own.next().unwrap_or_else(|| value.to_string())),
                None => classes.extend(own),
            }
        }
    }
    [0, 1, 2].map(|kind| &all[kind] - &taken[kind])
}
