//! Bakes one sprite as the draft has it.

use std::collections::{BTreeMap, BTreeSet};

use collider_build::__private as build;
use collider_core::generate::{Options, SpriteBuf};
use serde::{Serialize, Serializer};

use super::art::Art;
use super::catalog::Catalog;
use super::draft::{Draft, Outcome, Stated, Typed};
use super::edit::{Change, Edit};
use super::subject::Subject;
use crate::json::SpriteJson;
use crate::serve::form::{Field, Form};
use crate::serve::reply::{self, Fault, Reply};

/// As much as could be made before any problem.
#[derive(Default, Serialize)]
#[serde(rename_all = "camelCase")]
struct Preview {
    outcomes: Option<Vec<Outcome>>,
    /// The sprite's name in the folder, which may not be the one that was asked for.
    name: Option<String>,
    stated: Option<Stated>,
    hitboxes: Option<BTreeMap<String, Stated>>,
    typed: Option<Vec<Typed>>,
    /// Tags and frames that the draft names, and the art no longer has.
    lost_tags: BTreeSet<String>,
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
    options: BTreeMap<&'static str, Vec<String>>,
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

/// The form has the `edits`, a sprite's `name` or an `image`, the `trials`, which are changes to that sprite for this
/// look alone, and the key of the `art` that the page holds.
pub fn preview(catalog: &Catalog, form: &Form) -> Result<Reply, Fault> {
    let (edits, trials): (Vec<Edit>, Vec<Change>) = (form.json("edits")?, form.json("trials")?);
    let mut preview = Preview::default();
    match Draft::new(catalog, &edits) {
        Ok(mut draft) => {
            preview.problem =
                preview.fill(&mut draft, form, &trials).err().map(|why| draft.explain(&why));
            preview.outcomes = Some(draft.outcomes);
        }
        Err(why) => preview.problem = Some(why),
    }
    Ok(reply::json(&preview))
}

impl Preview {
    fn fill(
        &mut self,
        draft: &mut Draft<'_>,
        form: &Form,
        trials: &[Change],
    ) -> Result<(), String> {
        let entries = draft.catalog.entries(&draft.text())?;
        let image = form.field("image");
        let name = match image {
            Some(image) => entries.find_copy(file_name(image), &image.bytes),
            None => Some(form.text("name").unwrap_or_default()),
        };
        let found = name.map(|name| entries.find(name)).transpose()?;
        self.name = found.map(|(name, _)| name.to_owned());
        // An upload has the options that it would have in the served folder.
        let in_folder = || vec![entries.path(image.map_or("", file_name))];
        let paths = found.map_or_else(in_folder, |(_, source)| source.aliases.clone());
        let sprite = Subject { paths, is_map: false };

        self.describe(draft, &sprite);
        trials.iter().try_for_each(|change| draft.apply(&sprite, change))?;
        let project = draft.project()?;
        let input = match found {
            Some((_, source)) => build::Art::read(&project.folder, source),
            None => {
                let bytes = image.map_or(&[][..], |image| &image.bytes);
                build::Art::upload(&sprite.paths[0], bytes, project.folder.settings(&sprite.paths))
            }
        };
        let baked = input.and_then(|input| self.bake(&input, form.text("art")));
        self.warnings.extend(draft.catalog.other_options(&project, &sprite.paths[0]));
        if let (Err(_), Some(art)) = (&baked, &self.art) {
            self.lost_tags = draft.document.frame_names(&sprite);
            self.lost_tags.retain(|name| !art.has_frames_called(name));
        }
        baked.map_err(|problem| project.describe(&problem))
    }

    fn describe(&mut self, Draft { document, .. }: &Draft<'_>, sprite: &Subject) {
        let with_options = |name: String| {
            let stated = document.stated(sprite, Some(&name));
            (name, stated)
        };
        self.stated = Some(document.stated(sprite, None));
        self.hitboxes = Some(document.hitboxes(sprite).into_iter().map(with_options).collect());
        self.typed = Some(document.typed(sprite));
    }

    fn bake(&mut self, input: &build::Art, known_art: Option<&str>) -> Result<(), build::Problem> {
        self.art = Some(Art::read(input, known_art)?);
        let baked = input.bake()?;
        self.grid = baked.suggestion(&input.source.path).map(|suggestion| Grid {
            options: suggestion.settings.iter().map(|one| (one.name(), one.texts())).collect(),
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
