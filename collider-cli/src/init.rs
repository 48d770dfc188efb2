//! `collider init`: adds to `colliders.toml` the tables that settle how each doubtful picture is read, and what is solid
//! in each map.

use std::path::Path;
use std::{fs, io};

use collider_build::__private::{Folder, one_line, shown};

use crate::flags::{self, Init};
use crate::project::Project;
use crate::report::report;
use crate::{init_maps, job, write};

/// Returns whether every file could be read. The others are settled all the same.
pub fn init(flags: &Init) -> Result<bool, Vec<String>> {
    let typed = flags::art_folder(flags.folder.as_deref());
    if typed.is_file() {
        return Err(vec![format!(
            "{}: is no folder; name the folder that holds the art",
            shown(typed)
        )]);
    }
    let (mut added, mut all_read) = (0, true);
    for project in Project::open_with_nested(typed, &[])? {
        let (tables, is_read) = settle(&project)?;
        (added, all_read) = (added + tables, all_read && is_read);
    }
    let said = if added == 0 { "No picture is in doubt, so nothing was written.\n" } else { "" };
    Ok(job::print(said.as_bytes()).is_ok() && all_read)
}

/// Returns how many tables it added to one `colliders.toml`, and whether all went well.
fn settle(project: &Project) -> Result<(usize, bool), Vec<String>> {
    project.warn_of_options(&project.all());
    let (suggestions, problems) = project.folder.settle(&project.under);
    problems.iter().for_each(|problem| report("error", &project.describe(problem)));

    let file = project.typed(&project.folder.options_file());
    let mut said = String::new();
    for suggestion in &suggestions {
        let source = if suggestion.kept_width.is_some() { "a guess: it" } else { "it" };
        let (path, lines) =
            (project.typed(Path::new(&suggestion.path)), suggestion.table_lines().join(", "));
        said +=
            &(one_line(&format!("{}: {lines} ({source} {})", path.display(), suggestion.reason))
                + "\n");
    }
    let (of_maps, said_of_maps) = init_maps::tables(project, &problems);
    said += &said_of_maps;
    let tables =
        Vec::from_iter(suggestions.iter().map(|suggestion| suggestion.table()).chain(of_maps));
    if !tables.is_empty() {
        let is_new = !file.exists();
        append(project, &file, &tables.concat()).map_err(|fault| vec![fault])?;
        let plural = if tables.len() == 1 { "" } else { "s" };
        said += &format!(
            "Added {} table{plural} to {}. `collider serve` shows what they give.\n",
            tables.len(),
            file.display()
        );
        // A macro can make Cargo watch only the files that it has read.
        if is_new {
            said += "The file is new. If your game has no build script, save its main.rs again so that Cargo sees it.\n";
        }
    }
    Ok((tables.len(), job::print(said.as_bytes()).is_ok() && problems.is_empty()))
}

/// Keeps every byte that is there, and the file's kind of line end.
fn append(project: &Project, file: &Path, tables: &str) -> Result<(), String> {
    let old = match fs::read_to_string(file) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => String::new(),
        read => read.map_err(|error| format!("{}: cannot be read ({error})", file.display()))?,
    };
    let added = match old.chars().last() {
        None => tables.trim_start().to_owned(),
        Some('\n') => tables.to_owned(),
        Some(_) => format!("\n{tables}"),
    };
    let added = if old.contains("\r\n") { added.replace('\n', "\r\n") } else { added };
    let new = old + &added;
    if Folder::with_text(project.folder.base(), &new, &[], &[]).is_err() {
        return Err(format!(
            "{}: cannot take more tables while it has `sprites = [...]` or `levels = [...]`; start each with \
             `[[sprites]]` or `[[levels]]` instead",
            file.display()
        ));
    }
    write::replace(file, new.as_bytes()).map_err(|why| format!("{}: {why}", file.display()))
}
