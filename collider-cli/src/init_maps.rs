//! The part of `collider init` that is about maps: a `[[levels]]` table says what is solid in them.

use std::path::Path;

use collider_build::__private::{Problem, one_line};

use crate::project::Project;
use crate::report::report;

/// The tables to add to `colliders.toml`, and the lines that tell of them. A map that is `reported` is not named again.
pub fn tables(project: &Project, reported: &[Problem]) -> (Vec<String>, String) {
    let (tables, passed_over) = project.folder.settle_maps(&project.under);
    let is_new = |problem: &&Problem| reported.iter().all(|old| old.path != problem.path);
    for problem in passed_over.iter().filter(is_new) {
        report(
            "warning",
            &format!(
                "a map gets no table, so that builds leave it out: {}",
                project.describe(problem)
            ),
        );
    }
    let mut said = String::new();
    for table in &tables {
        let first = project.typed(Path::new(&table.maps[0]));
        let more = if table.maps.len() > 1 {
            format!(" and {} more", table.maps.len() - 1)
        } else {
            String::new()
        };
        let choice = match table.choice.terrains_toml().trim_end().replace('\n', ", ") {
            none if none.is_empty() => "nothing is solid".into(),
            lines => lines,
        };
        let doubt = table.choice.doubt.as_ref().map(|doubt| format!(" (a guess: it {doubt})"));
        said += &(one_line(&format!(
            "{}{more}: {choice}{}",
            first.display(),
            doubt.unwrap_or_default()
        )) + "\n");
    }
    if !tables.is_empty() {
        said += "A [[levels]] table also turns its maps on, so `bake` and `--all` now take them.\n";
    }
    (tables.iter().map(|table| table.to_toml()).collect(), said)
}
