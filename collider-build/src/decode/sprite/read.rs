//! Streams a source's frames, each with all its pictures.

use super::export;
use super::extra::Extra;
use super::source::{Makeup, Role, Source};
use super::tile_set;
#[cfg(feature = "atlas")]
use crate::decode::atlas::Atlas;
use crate::decode::description;
#[cfg(not(feature = "atlas"))]
use crate::decode::file::format;
use crate::decode::file::{self, File, Opened};
use crate::decode::frames::frame::{Each, Place, SourceFrame, Summary};
use crate::decode::frames::picture::Picture;
use crate::decode::frames::reel::Reel;
use crate::decode::frames::timeline::Timeline;
use crate::decode::limits;
use crate::decode::limits::budget;
use crate::decode::sheet;
use crate::decode::sheet::layout::Layout;
use crate::decode::sheet::notice::Name;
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
        let roles = self.companions.iter().map(|&(role, _)| role);
        let companions = Companions(roles.zip(companions.iter().copied()).collect());

        let first = own[0];
        let layout = &Layout { name: Name::of(first.path), ..layout.clone() };
        let opened = match self.makeup {
            Makeup::File(_) => Some(Opened::new(first.bytes).map_err(|why| first.problem(why))?),
            Makeup::Atlas { .. } => None,
        };
        let original = companions.all(Role::Original).pop();
        let mut extras = layers(first, opened.as_ref(), original, layout)?;
        extras.extend(painted(first, &companions.all(Role::Painted), layout)?);
        let frames = Frames::open(own, opened.as_ref(), layout)?;
        let pixels = frames.pixels() + extras.iter().map(|extra| extra.reel.pixels).sum::<u64>();
        limits::check_pictures(pixels).map_err(|why| first.problem(why))?;
        frames.check_scale(layout.scale).map_err(|why| first.problem(why))?;
        let _lease = budget::reserve((pixels as f64 * layout.scale.max(1.0).powi(2)) as u64);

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
        let summary = match frames {
            Frames::Image(reel) => read_image(first.path, reel, &companions, layout, each)
                .map_err(|why| first.problem(why)),
            Frames::Aseprite(reel, timeline) => {
                sheet::read_timeline(reel, timeline, layout, each).map_err(|why| first.problem(why))
            }
            #[cfg(feature = "atlas")]
            Frames::Atlas(atlas) => atlas.read(layout, each),
        };
        // Their pictures are freed before the lease is.
        drop(extras);
        summary.map_err(|problem| elsewhere.unwrap_or(problem))
    }
}

struct Companions<'a>(Vec<(Role, File<'a>)>);

impl<'a> Companions<'a> {
    fn all(&self, wanted: Role) -> Vec<File<'a>> {
        self.0.iter().filter(|(role, _)| *role == wanted).map(|&(_, file)| file).collect()
    }
}

/// The art's own frames, before any is decoded.
enum Frames<'a> {
    Image(Reel<'a>),
    Aseprite(Reel<'a>, &'a Timeline),
    #[cfg(feature = "atlas")]
    Atlas(Box<Atlas<'a>>),
}

impl<'a> Frames<'a> {
    /// `files` are a description and its images, or else the one that is `opened`.
    fn open(
        files: &'a [File<'a>],
        opened: Option<&'a Opened<'a>>,
        layout: &Layout,
    ) -> Result<Self, Problem> {
        let Some(opened) = opened else {
            #[cfg(feature = "atlas")]
            return Atlas::open(files[0], &files[1..]).map(Box::new).map(Self::Atlas);
            #[cfg(not(feature = "atlas"))]
            return Err(files[0].problem(format::needs_feature("atlas", "atlas")));
        };
        let reel = opened.reel(layout.chosen_layer()).map_err(|why| files[0].problem(why))?;
        Ok(match opened.timeline() {
            Some(timeline) => Self::Aseprite(reel, timeline),
            None => Self::Image(reel),
        })
    }

    /// Those of the largest picture that is held.
    fn pixels(&self) -> u64 {
        match self {
            Self::Image(reel) | Self::Aseprite(reel, _) => reel.pixels,
            #[cfg(feature = "atlas")]
            Self::Atlas(atlas) => atlas.sheet_pixels.max(atlas.frame_pixels),
        }
    }

    /// Refuses a `scale` whose copy of a frame would be a third picture of nearly the largest size.
    fn check_scale(&self, scale: f64) -> Result<(), String> {
        let (held, frame) = match self {
            Self::Image(reel) if reel.frames > 1 => (2 * reel.pixels, limits::area(reel.size)),
            #[cfg(feature = "atlas")]
            Self::Atlas(atlas) => (atlas.sheet_pixels + atlas.frame_pixels, atlas.frame_pixels),
            _ => return Ok(()),
        };
        limits::check_scaled(held, frame, scale)
    }
}

/// Reads the image file at `path` as the files beside it say. A tile set's grid counts as stated.
fn read_image(
    path: &str,
    mut reel: Reel<'_>,
    companions: &Companions<'_>,
    layout: &Layout,
    each: Each<'_>,
) -> Result<Summary, String> {
    let mut warnings = Vec::from_iter(reel.warning.take());
    let tile_sets = if reel.frames == 1 { companions.all(Role::TileSet) } else { Vec::new() };
    let tiled = tile_set::layout(path, reel.size, &tile_sets, layout);
    let tiled = tiled.unwrap_or_else(|why| {
        warnings.push(why);
        None
    });
    if tiled.is_none() {
        warnings.extend(companions.all(Role::Unread).into_iter().map(unread));
    }
    let layout = tiled.as_ref().unwrap_or(layout);
    let mut summary = match companions.all(Role::Original).pop() {
        Some(original) => export::read(reel, original, layout, each)?,
        None => sheet::read_image(reel, layout, each)?,
    };
    summary.warnings.extend(warnings);
    Ok(summary)
}

fn unread(file: File<'_>) -> String {
    if let Some(why) = description::fault(file.path, file.bytes) {
        return file.passed_over(why);
    }
    let name = file.name();
    format!(
        "{name} describes it as an atlas in a format that is not read, so it is baked as a plain picture; \
         export the atlas as JSON, Starling XML or libGDX too, or set frame_width and frame_height \
         if it is a grid, or leave {name} out with `exclude`"
    )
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
            "has no layer \"{first}\", as only Aseprite files have layers; put the Aseprite file \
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
            "needs the picture \"{missing}\" that is painted beside it; read it from their folder"
        )));
    }
    let remedy = "paint it over a copy of the art, or of a sheet of the art's frames";
    let extra = |file: &File<'a>| match file::open(file.bytes) {
        Ok(reel) => Ok(Extra { path: file.path, reel, remedy }),
        Err(why) => Err(file.problem(why)),
    };
    files[..layout.painted.len()].iter().map(extra).collect()
}
