//! Bakes one sprite with the page's changes.

use std::collections::BTreeMap;

use collider_build::__private::{self as build, Problem, Setting};
use collider_core::generate::{Options, SpriteBuf};
use serde::{Serialize, Serializer};

use super::art::Art;
use super::catalog::Catalog;
use super::snippet::Snippets;
use crate::json::SpriteJson;
use crate::project::Project;
use crate::serve::form::{Field, Form};
use crate::serve::reply::{self, Fault, Reply};

/// As much as could be made before any problem.
#[derive(Default, Serialize)]
struct Preview {
    /// The options that `colliders.toml` sets for the sprite.
    stated: Option<BTreeMap<&'static str, Vec<String>>>,
    /// The page's changes that differ from those.
    changed: Option<Vec<&'static str>>,
    toml: Option<Snippets>,
    art: Option<Art>,
    shapes: Option<Shapes>,
    warnings: Vec<String>,
    problem: Option<String>,
}

/// The shapes as a game gets them, and what it takes to lay them over the art.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Shapes {
    #[serde(serialize_with = "as_the_command_does")]
    sprite: SpriteBuf,
    /// Each frame's least x and y, then its greatest.
    pictures: Vec<[f32; 4]>,
    y_up: bool,
    pixels_per_unit: f64,
}

/// The form has a sprite's `name` or an `image`, the `changes`, and the key of the `art` that the page holds.
pub fn preview(catalog: &Catalog, form: &Form) -> Result<Reply, Fault> {
    let changes = serde_json::from_str(form.text("changes").unwrap_or("{}")).map_err(|error| {
        Fault::bad_request(format!("`changes` cannot be read ({error}); reload the page"))
    })?;
    let mut preview = Preview::default();
    preview.problem = preview.fill(catalog, form, changes).err();
    Ok(reply::json(&preview))
}

impl Preview {
    fn fill(
        &mut self,
        catalog: &Catalog,
        form: &Form,
        changes: BTreeMap<String, Vec<String>>,
    ) -> Result<(), String> {
        let changes = changes.into_iter().map(|(name, items)| Setting::new(&name, items, &[]));
        let changes: Result<Vec<_>, _> = changes.collect();
        let mut changes = changes.map_err(|refusal| refusal.to_string())?;
        // It would change which files are served.
        changes.retain(|change| change.name() != "exclude");
        let project = catalog.open(&[])?;
        let describe = |problem| project.describe(&problem);
        let mut input = match form.field("image") {
            Some(image) => dropped(image, &project).map_err(describe)?,
            None => {
                let source = catalog.find(form.text("name").unwrap_or_default(), &changes)?;
                build::Art::read(&project.folder, &source).map_err(describe)?
            }
        };

        let stated = project.folder.stated(&input.source.aliases);
        self.stated = Some(stated.map(|one| (one.name(), one.items().to_vec())).collect());
        let saved = input.settings;
        changes.retain(|change| saved.clone().with([change]) != saved);
        self.changed = Some(changes.iter().map(Setting::name).collect());
        self.toml = Snippets::new(&input.source.path, &changes);

        input.settings = saved.with(&changes);
        self.art = Some(Art::read(&input, form.text("art")).map_err(describe)?);
        let baked = input.bake().map_err(describe)?;
        self.warnings = baked.warnings;
        self.shapes = Some(Shapes::new(baked.sprite, &input.settings.shapes));
        Ok(())
    }
}

/// An upload has the options that it would have in the served folder.
fn dropped(image: &Field, project: &Project) -> Result<build::Art, Problem> {
    let name = image.file_name.as_deref().unwrap_or("image");
    let path = format!("{}/{name}", project.under).trim_start_matches('/').to_owned();
    build::Art::upload(&path, &image.bytes, project.folder.settings(std::slice::from_ref(&path)))
}

impl Shapes {
    fn new(sprite: SpriteBuf, options: &Options) -> Self {
        let pictures = sprite.as_sprite().frames().map(|frame| frame.picture());
        let pictures = pictures.map(|at| [at.min.x, at.min.y, at.max.x, at.max.y]).collect();
        Self { sprite, pictures, y_up: options.y_up, pixels_per_unit: options.pixels_per_unit }
    }
}

fn as_the_command_does<S: Serializer>(sprite: &SpriteBuf, to: S) -> Result<S::Ok, S::Error> {
    SpriteJson::new(sprite.as_sprite()).serialize(to)
}
