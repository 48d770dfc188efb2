//! Bakes one sprite with the page's edits.

use collider_build::__private::{self as build, Source};
use collider_core::generate::{Options, SpriteBuf};
use serde::{Serialize, Serializer};

use super::art::Art;
use super::catalog::Catalog;
use super::draft::{Draft, Seen, Typed};
use super::edits::{Edits, OptionItems, items_of};
use crate::json::SpriteJson;
use crate::project::Project;
use crate::serve::form::{Field, Form};
use crate::serve::reply::{self, Fault, Reply};

/// As much as could be made before any problem.
#[derive(Default, Serialize)]
struct Preview {
    /// The sprite's name in the folder, which may not be the one that was asked for.
    name: Option<String>,
    /// The options that `colliders.toml` sets for the sprite.
    stated: Option<OptionItems>,
    seen: Option<Seen>,
    /// The edits that differ from what the file says.
    changed: Option<Edits>,
    lines: Option<String>,
    /// The typed shapes, with the edits.
    typed: Option<Vec<Typed>>,
    art: Option<Art>,
    shapes: Option<Shapes>,
    grid: Option<Grid>,
    warnings: Vec<String>,
    problem: Option<String>,
}

/// The grid that a picture seems to have, and why.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Grid {
    options: OptionItems,
    reason: String,
    /// The `frame_width` that keeps its present frames, and so settles the doubt the other way.
    kept_width: Option<usize>,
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

/// The form has a sprite's `name` or an `image`, the `edits`, and the key of the `art` that the page holds.
pub fn preview(catalog: &Catalog, form: &Form) -> Result<Reply, Fault> {
    let mut preview = Preview::default();
    preview.problem = preview.fill(catalog, form, form.json("edits")?).err();
    Ok(reply::json(&preview))
}

impl Preview {
    fn fill(&mut self, catalog: &Catalog, form: &Form, edits: Edits) -> Result<(), String> {
        let file = catalog.options_file()?;
        let (saved, entries) = (catalog.open(file.text())?, catalog.entries(file.text())?);
        let image = form.field("image");
        let name = match image {
            Some(image) => entries.find_copy(file_name(image), &image.bytes),
            None => Some(form.text("name").unwrap_or_default()),
        };
        let found = name.map(|name| entries.find(name)).transpose()?;
        self.name = found.map(|(name, _)| name.to_owned());
        // An upload has the options that it would have in the served folder.
        let upload = image.filter(|_| found.is_none()).map(|image| {
            let path = format!("{}/{}", saved.under, file_name(image));
            (path.trim_start_matches('/').to_owned(), &image.bytes)
        });
        let aliases = match (&upload, found) {
            (Some((path, _)), _) => std::slice::from_ref(path),
            (None, found) => found.map_or(&[][..], |(_, Source { aliases, .. })| aliases),
        };

        let text = self.draft(file.text(), &saved, aliases, edits)?;
        let project = catalog.open(&text)?;
        let input = match &upload {
            Some((path, bytes)) => {
                build::Art::upload(path, bytes, project.folder.settings(aliases))
            }
            None => {
                // An option such as `layer` changes which files the sprite is made from.
                let fresh = (text != file.text()).then(|| catalog.entries(&text)).transpose()?;
                let name = self.name.as_deref().unwrap_or_default();
                build::Art::read(&project.folder, fresh.as_ref().unwrap_or(&entries).find(name)?.1)
            }
        };
        let baked = input.and_then(|input| self.bake(&input, form.text("art")));
        baked.map_err(|problem| project.describe(&problem))
    }

    /// Gives the text of `colliders.toml` with the edits in it.
    fn draft(
        &mut self,
        text: &str,
        saved: &Project,
        aliases: &[String],
        mut edits: Edits,
    ) -> Result<String, String> {
        let mut draft = Draft::parse(text)?;
        self.stated = Some(items_of(saved.folder.stated(aliases)));
        self.seen = Some(draft.seen(aliases));

        let settings = saved.folder.settings(aliases);
        let changes = edits.settings()?;
        edits.options =
            items_of(changes.iter().filter(|&change| settings.clone().with([change]) != settings));
        let changed = draft.apply(aliases, &edits)?;
        self.lines = Some(draft.lines(aliases, &changed)?);
        self.typed = Some(draft.typed(aliases));
        self.changed = Some(changed);
        Ok(draft.text())
    }

    fn bake(&mut self, input: &build::Art, known_art: Option<&str>) -> Result<(), build::Problem> {
        self.art = Some(Art::read(input, known_art)?);
        let baked = input.bake()?;
        self.grid = baked.suggestion(&input.source.path).map(|suggestion| Grid {
            options: items_of(&suggestion.settings),
            reason: format!("It {}.", suggestion.reason),
            kept_width: suggestion.kept_width,
        });
        self.warnings = baked.warnings;
        self.shapes = Some(Shapes::new(baked.sprite, &input.settings.shapes));
        Ok(())
    }
}

fn file_name(image: &Field) -> &str {
    image.file_name.as_deref().unwrap_or("image")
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
