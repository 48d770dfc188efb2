//! Streams a source's frames, each with all its pictures.

use super::extra::Extra;
use super::file::{self, File, Opened};
use super::frame::{Each, Place, SourceFrame, Summary};
use super::layout::Layout;
use super::picture::Picture;
use super::sheet;
use super::source::{Makeup, Role, Source};
use crate::error::Problem;

impl Source {
    /// Hands each frame to `each`, in order, given the bytes of each of `files`.
    ///
    /// # Errors
    /// If a file is damaged, is past a limit or does not fit `layout`, or if `each` fails.
    pub fn read(
        &self,
        contents: &[Vec<u8>],
        layout: &Layout,
        each: &mut dyn FnMut(SourceFrame<'_>) -> Result<(), String>,
    ) -> Result<Summary, Problem> {
        assert_eq!(contents.len(), self.files.len(), "one buffer for each of the source's files");
        let files = self.names().zip(contents).map(|(path, bytes)| File { path, bytes });
        let files = Vec::from_iter(files);
        let (own, companions) = files.split_at(files.len() - self.companions.len());
        let in_role = |wanted| {
            let files = self.companions.iter().zip(companions);
            files.filter(move |((role, _), _)| *role == wanted).map(|(_, &file)| file)
        };

        let first = own[0];
        let opened = match self.makeup {
            Makeup::File(_) => Some(Opened::new(first.bytes).map_err(|why| first.problem(why))?),
            Makeup::Atlas { .. } => None,
        };
        let mut extras = layers(first, opened.as_ref(), in_role(Role::Original).next(), layout)?;
        extras.extend(painted(first, &Vec::from_iter(in_role(Role::Painted)), layout)?);

        // A reader blames its own file for whatever stops it, so a fault in another is kept aside.
        let mut elsewhere = None;
        let each: Each<'_> = &mut |frame: SourceFrame<'_>, place: Place<'_>| {
            let size = [frame.image.width(), frame.image.height()];
            let pictures: Result<Vec<_>, _> =
                extras.iter_mut().map(|extra| extra.picture(size, place)).collect();
            let pictures = pictures.map_err(|problem| elsewhere.insert(problem).to_string())?;
            let images = Vec::from_iter(pictures.iter().map(Picture::image));
            let (layers, painted) = images.split_at(layout.layers.len());
            each(SourceFrame { layers, painted, ..frame })
        };
        let summary = match &opened {
            Some(opened) => read_file(opened, layout, each).map_err(|why| first.problem(why)),
            #[cfg(feature = "atlas")]
            None => super::atlas::read(first, &own[1..], layout, each),
            #[cfg(not(feature = "atlas"))]
            None => Err(first.problem(super::format::needs_feature("atlas", "atlas"))),
        };
        summary.map_err(|problem| elsewhere.unwrap_or(problem))
    }
}

fn read_file(opened: &Opened<'_>, layout: &Layout, each: Each<'_>) -> Result<Summary, String> {
    let reel = opened.reel(layout.chosen_layer())?;
    match opened.timeline() {
        Some(timeline) => sheet::read_timeline(reel, timeline, layout, each),
        None => sheet::read_image(reel, layout, each),
    }
}

/// The layout's `layers`, from the art itself or from the `original` that it was exported from.
fn layers<'a>(
    art: File<'a>,
    opened: Option<&Opened<'a>>,
    original: Option<File<'a>>,
    layout: &Layout,
) -> Result<Vec<Extra<'a>>, Problem> {
    let Some(first) = layout.layers.first() else { return Ok(Vec::new()) };
    let file = original.unwrap_or(art);
    let original = original.map(|file| Opened::new(file.bytes)).transpose();
    let original = original.map_err(|why| file.problem(why))?;
    let Some(opened) = original.as_ref().or(opened).filter(|file| file.timeline().is_some()) else {
        return Err(file.problem(format!(
            "has no layer {first:?}, as only Aseprite files have layers; put the Aseprite file \
             beside it under the same name, or paint the hitbox in a `picture`"
        )));
    };
    let remedy = "export it again with all its frames, or leave the export out with `exclude`";
    let extra =
        |name: &String| match opened.reel(Some(name.as_str()).filter(|name| !name.is_empty())) {
            Ok(reel) => Ok(Extra { path: file.path, reel, remedy }),
            Err(why) => Err(file.problem(why)),
        };
    layout.layers.iter().map(extra).collect()
}

fn painted<'a>(
    art: File<'_>,
    files: &[File<'a>],
    layout: &Layout,
) -> Result<Vec<Extra<'a>>, Problem> {
    if let Some(missing) = layout.painted.get(files.len()) {
        return Err(art.problem(format!(
            "needs the picture {missing:?} that is painted beside it; read it from their folder"
        )));
    }
    let remedy = "paint it over a copy of the art, or of a sheet of the art's frames";
    let extra = |file: &File<'a>| match file::open(file.bytes) {
        Ok(reel) => Ok(Extra { path: file.path, reel, remedy }),
        Err(why) => Err(file.problem(why)),
    };
    files[..layout.painted.len()].iter().map(extra).collect()
}
