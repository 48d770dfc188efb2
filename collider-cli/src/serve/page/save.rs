//! Writes the page's edits into `colliders.toml`: all of them, or none.

use collider_build::__private as build;
use hyper::StatusCode;
use serde::Deserialize;

use super::art;
use super::catalog::Catalog;
use super::draft::{Draft, Seen};
use super::edits::Edits;
use crate::serve::form::Form;
use crate::serve::reply::{self, Fault, Reply};

#[derive(Deserialize)]
struct Unsaved {
    name: String,
    edits: Edits,
    /// What the file said when the edits began. With none, they replace whatever it says.
    seen: Option<Seen>,
}

/// The edits go into the file as it is now, so any other change that was made on disk meanwhile stays.
pub fn save(catalog: &Catalog, form: &Form) -> Result<Reply, Fault> {
    let sprites: Vec<Unsaved> = form.json("sprites")?;
    let refuse = |why: String| Fault::bad_request(format!("Nothing is saved. {why}"));
    let file = catalog.options_file().map_err(refuse)?;
    let entries = catalog.entries(file.text()).map_err(refuse)?;
    let saved = Draft::parse(file.text()).map_err(refuse)?;
    if saved.loses_comments {
        return Err(refuse(format!(
            "{}: the comments of `sprites = [...]` would be lost; write it as [[sprites]] tables",
            file.name
        )));
    }

    let mut draft = saved.clone();
    for Unsaved { name, edits, seen } in &sprites {
        let aliases = entries.find(name).map_err(refuse)?.1.aliases.as_slice();
        if let Some(key) = seen.as_ref().and_then(|seen| seen.clash(&saved.seen(aliases), edits)) {
            let why = format!(
                "Nothing is saved. {}: {key} of {name} was changed there too; undo your change \
                 to keep that, or save anyway to replace it",
                file.name
            );
            return Err(Fault::new(StatusCode::CONFLICT, why));
        }
        draft.apply(aliases, edits).map_err(|why| refuse(format!("{name}: {why}")))?;
    }
    let text = draft.text();
    check(catalog, &text, &sprites).map_err(refuse)?;
    if text != saved.text() {
        file.replace(&text).map_err(refuse)?;
    }
    Ok(reply::json(&serde_json::json!({})))
}

/// Bakes each edited sprite, so that a save does not break the game's build.
fn check(catalog: &Catalog, text: &str, sprites: &[Unsaved]) -> Result<(), String> {
    let (project, entries) = (catalog.open(text)?, catalog.entries(text)?);
    sprites.iter().try_for_each(|Unsaved { name, .. }| {
        let input = build::Art::read(&project.folder, entries.find(name)?.1);
        let baked = input.and_then(|input| art::check_cost(&input).and_then(|()| input.bake()));
        baked.map(drop).map_err(|problem| project.describe(&problem))
    })
}
