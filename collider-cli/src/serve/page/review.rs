//! What Save would do, and doing it.

use std::collections::BTreeSet;

use collider_build::__private::{self as build, MapFile, in_parallel};
use collider_core::generate::LevelBuf;
use hyper::StatusCode;
use serde::Serialize;
use serde_json::json;

use super::catalog::{Catalog, Entries};
use super::draft::Draft;
use super::edit::Edit;
use super::{art, hashed};
use crate::project::Project;
use crate::serve::form::Form;
use crate::serve::reply::{self, Fault, Reply};

#[derive(Serialize)]
struct Review {
    diff: String,
    /// The whole draft, unless the server is public.
    text: Option<String>,
    /// Every sprite and map whose shapes change, or that fails.
    effects: Vec<Effect>,
    /// Stands for the saved file and the draft as they were reviewed. There is none if the draft may not be saved.
    approval: Option<String>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Effect {
    name: String,
    problem: Option<String>,
    /// Whether it fails with the saved file too.
    failed_before: bool,
    /// Those that the saved file does not give.
    warnings: Vec<String>,
}

/// The form has the `edits`.
pub fn review(catalog: &Catalog, form: &Form) -> Result<Reply, Fault> {
    let edits: Vec<Edit> = form.json("edits")?;
    let review = Draft::new(catalog, &edits).and_then(|draft| Review::new(&draft));
    Ok(reply::json(&review.map_err(Fault::bad_request)?))
}

/// The form has the `edits`, and the `approval` from their review. So only lines that were shown are ever written.
pub fn save(catalog: &Catalog, form: &Form) -> Result<Reply, Fault> {
    let edits: Vec<Edit> = form.json("edits")?;
    let refuse = |status, why: String| Fault::new(status, format!("Nothing is saved. {why}"));
    let draft = Draft::new(catalog, &edits).map_err(|why| refuse(StatusCode::BAD_REQUEST, why))?;
    if form.text("approval") != Some(&approval(&draft)) {
        let why =
            format!("{}: changed on disk just now; look at the changes again", draft.file.name);
        return Err(refuse(StatusCode::CONFLICT, why));
    }
    draft.file.replace(&draft.text()).map_err(|why| refuse(StatusCode::BAD_REQUEST, why))?;
    Ok(reply::json(&json!({})))
}

fn approval(draft: &Draft<'_>) -> String {
    hashed((draft.file.text(), draft.text()))
}

impl Review {
    fn new(draft: &Draft<'_>) -> Result<Self, String> {
        let text = draft.text();
        let before = Version::new(draft.catalog, draft.file.text())?;
        let after = Version::new(draft.catalog, &text).map_err(|why| draft.explain(&why))?;

        let mut sprites =
            Vec::from_iter(BTreeSet::from_iter(before.sprites().chain(after.sprites())));
        sprites.retain(|name| before.sprite_recipe(name) != after.sprite_recipe(name));
        let of_sprites =
            in_parallel(&sprites, |name| effect(name, before.sprite(name), after.sprite(name)));
        let of_maps =
            in_parallel(&after.entries.maps, |name| before.effect_on_map(name, &after, &sprites));
        let mut effects = Vec::from_iter(of_sprites.into_iter().chain(of_maps).flatten());
        for Effect { name, problem, warnings, .. } in &mut effects {
            *problem = problem.as_deref().map(|problem| draft.explain(problem));
            warnings.extend(draft.catalog.other_options(&after.project, &after.entries.path(name)));
        }

        let is_sound =
            effects.iter().all(|effect| effect.problem.is_none() || effect.failed_before)
                && draft
                    .outcomes
                    .iter()
                    .all(|outcome| !outcome.is_conflict && outcome.problem.is_none());
        let text = (!draft.catalog.is_public).then_some(text);
        Ok(Self { diff: draft.diff(), text, effects, approval: is_sound.then(|| approval(draft)) })
    }
}

/// A file's shapes and its warnings, or `None` if it is not baked at all.
type Bake<Shapes> = Result<Option<(Shapes, Vec<String>)>, String>;

fn effect<Shapes: PartialEq>(
    name: &str,
    before: Bake<Shapes>,
    after: Bake<Shapes>,
) -> Option<Effect> {
    if after.is_ok() && after == before {
        return None;
    }
    let (problem, failed_before) = (after.as_ref().err().cloned(), before.is_err());
    let [old, mut warnings] =
        [before, after].map(|bake| bake.ok().flatten().map(|baked| baked.1).unwrap_or_default());
    warnings.retain(|warning| !old.contains(warning));
    Some(Effect { name: name.to_owned(), problem, failed_before, warnings })
}

/// The folder as a build would see it with one text in `colliders.toml`.
struct Version {
    project: Project,
    entries: Entries,
}

impl Version {
    fn new(catalog: &Catalog, toml: &str) -> Result<Self, String> {
        let project = catalog.open(toml)?;
        Ok(Self { entries: catalog.entries_of(&project), project })
    }

    fn sprites(&self) -> impl Iterator<Item = &str> {
        self.entries.sprites.keys().map(String::as_str)
    }

    /// All that the file says of how a sprite is baked.
    fn sprite_recipe(&self, name: &str) -> Option<String> {
        let source = self.entries.sprites.get(name)?.as_ref().ok();
        let settings =
            source.map(|source| (&source.files, self.project.folder.settings(&source.aliases)));
        Some(format!("{settings:?}"))
    }

    fn sprite(&self, name: &str) -> Bake<impl PartialEq + use<>> {
        let Some(source) = self.entries.sprites.get(name) else { return Ok(None) };
        let input = build::Art::read(&self.project.folder, source.as_ref()?);
        let baked = input.and_then(|input| art::check_cost(&input).and_then(|()| input.bake()));
        let baked = baked.map_err(|problem| self.project.describe(&problem))?;
        Ok(Some((baked.sprite, baked.warnings)))
    }

    /// A map follows the shapes that are typed for its pictures, so the `sprites` that change may reach it.
    fn effect_on_map(&self, name: &str, after: &Self, sprites: &[&str]) -> Option<Effect> {
        let path = self.entries.path(name);
        let bake = |Self { project, .. }: &Self| {
            let baked = MapFile::read(&project.folder, &path).and_then(|mut file| file.bake());
            let baked = baked.map_err(|problem| project.describe(&problem))?;
            Ok(Some((baked.levels, baked.warnings)))
        };
        let file = MapFile::read(&self.project.folder, &path).ok()?;
        let is_reached = file.recipe(&self.project.folder) != file.recipe(&after.project.folder)
            || sprites.iter().any(|sprite| file.uses_picture(&self.entries.path(sprite)));
        let (old, new) = is_reached.then(|| (bake(self), bake(after)))?;
        let lost = match (&old, &new) {
            (Ok(Some((old, _))), Ok(Some((new, _)))) => lost_terrains(old, new),
            _ => BTreeSet::new(),
        };
        let mut effect = effect(name, old, new)?;
        effect.warnings.extend(lost);
        Some(effect)
    }
}

/// A warning for each terrain that a level no longer has.
fn lost_terrains(old: &[LevelBuf], new: &[LevelBuf]) -> BTreeSet<String> {
    let names = |level: &LevelBuf| {
        BTreeSet::from_iter(level.as_level().terrains().map(|terrain| terrain.name().to_owned()))
    };
    let lost = old.iter().zip(new).flat_map(|(old, new)| &names(old) - &names(new));
    lost.map(|name| format!("It loses the terrain `{name}`, which a game may name.")).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn other_machines_see_only_the_lines_that_change() {
        let folder = tempfile::tempdir().unwrap();
        std::fs::copy("../assets/sprites/rock.png", folder.path().join("rock.png")).unwrap();
        let edit = json!({"name": "rock.png", "kind": "set", "option": "dilate", "items": ["2"]});
        let edits = [serde_json::from_value(edit).unwrap()];
        let mut catalog = Catalog::new(folder.path(), false).unwrap();
        catalog.is_public = true;
        for toml in [
            "# secret\nexclude = ['secret']\n[[sprites]]\nfiles = 'rock.png'\ndilate = 1 # secret\n",
            "sprites = [{ files = 'secret', dilate = 3 }, { files = 'rock.png', dilate = 1 }]\n",
        ] {
            std::fs::write(folder.path().join("colliders.toml"), toml).unwrap();
            let draft = Draft::new(&catalog, &edits).unwrap();
            let sent = json!([Review::new(&draft).unwrap(), draft.outcomes]).to_string();
            assert!(sent.contains("+dilate = 2") && !sent.contains("secret"), "{sent}");
        }
    }
}
