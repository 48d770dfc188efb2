//! Finds the grid of each picture that has none stated: from a map's tile set where one cuts it, and else by a guess.
//! It also finds a threshold for each picture that is too faint for its own, and the colour key of one on magenta.

use std::collections::BTreeMap;

use collider_core::__private::Doubts;

use super::art::Art;
use super::parallel::in_parallel;
use super::suggestion::{Suggestion, setting};
use crate::decode::Source;
use crate::decode::color_key::MAGENTA;
use crate::decode::maps::{TileSheet, tile_sheets_of_map};
use crate::error::Problem;
use crate::find::folder::Folder;
use crate::options::Setting;

/// A tile set's grid, and the relative path of the file that states it.
type Stated = (String, TileSheet);

impl Folder {
    /// What would settle the pictures in the relative folder `under`, and the files that could not be read.
    pub fn settle(&self, under: &str) -> (Vec<Suggestion>, Vec<Problem>) {
        let (found, maps) = (self.find(under, None), self.find_maps(under, None));
        let (mut tile_sets, mut problems) = (BTreeMap::new(), found.problems);
        let stated = in_parallel(&maps.maps, |map| tile_sheets_of_map(self.base(), map));
        for (map, sheets) in maps.maps.iter().zip(stated) {
            match sheets {
                // Where tile sets cut one picture differently, the first stands.
                Ok(sheets) => sheets.into_iter().for_each(|stated| {
                    tile_sets.entry(stated.1.picture.clone()).or_insert(stated);
                }),
                Err(problem) if problem.path == *map => problems.push(problem),
                Err(Problem { path, message }) => {
                    problems.push(Problem::new(map, format!("its tile set {path} {message}")));
                }
            }
        }
        let results = in_parallel(&found.sources, |source| {
            self.settle_one(source, source.aliases.iter().find_map(|path| tile_sets.get(path)))
        });
        problems.extend(results.iter().filter_map(|result| result.clone().err()));
        (results.into_iter().flatten().flatten().collect(), problems)
    }

    fn settle_one(
        &self,
        source: &Source,
        stated: Option<&Stated>,
    ) -> Result<Vec<Suggestion>, Problem> {
        let mut art = Art::read(self, source)?;
        let (grid, doubts, is_keyed) = settle_grid(&art, stated)?;
        if is_keyed
            && grid.iter().flat_map(|grid| &grid.settings).all(|one| one.name() != "clear_color")
        {
            art.settings.shapes.clear_color = Some(MAGENTA);
            return Ok(settle_grid(&art, stated)?
                .0
                .into_iter()
                .chain([for_keyed(&source.path)])
                .collect());
        }
        let Some((greatest_alpha, _)) = doubts.faint() else { return Ok(Vec::from_iter(grid)) };
        // Half of it, as the default threshold is of an opaque picture's. The grid shows only under the new one.
        art.settings.shapes.threshold = greatest_alpha.div_ceil(2);
        let threshold = for_faint(&source.path, greatest_alpha, art.settings.shapes.threshold);
        Ok(settle_grid(&art, stated)?.0.into_iter().chain([threshold]).collect())
    }
}

/// The grid to state, if any, the doubts about the pixels, and whether they seem to have a colour key.
fn settle_grid(
    art: &Art,
    stated: Option<&Stated>,
) -> Result<(Option<Suggestion>, Doubts, bool), Problem> {
    let (path, layout) = (&art.source.path, art.settings.layout());
    let (mut sizes, mut doubts) = (Vec::new(), Doubts::default());
    let summary = art.frames(&mut |frame| {
        sizes.push([frame.image.width() as u32, frame.image.height() as u32]);
        doubts.look_at(frame.image, &art.settings.shapes);
        Ok(())
    })?;
    // The picture's size, if its grid is guessed or it is read as one frame, as a tile set in an Aseprite file is.
    let size = match (&summary.sighting, &sizes[..]) {
        _ if layout.states_grid() || layout.drawing => None,
        (Some(sighting), _) => Some(sighting.size.map(|side| side as u32)),
        (None, &[only]) if art.source.files.len() == 1 => Some(only),
        _ => None,
    };
    let guess = summary.sighting.and_then(|sighting| Suggestion::guessed(path, &sighting));
    let grid = match (stated, size) {
        (Some((file, sheet)), Some(size)) if !sheet.grid(size).contains(&0) => {
            let is_read_so = sizes[0] == sheet.tile
                && sheet.margin == 0
                && sheet.spacing == 0
                && sheet.clear_color.is_none();
            (!is_read_so || guess.is_some()).then(|| from_tile_set(path, size, file, sheet))
        }
        _ => guess,
    };
    Ok((grid, doubts, summary.is_keyed))
}

fn for_faint(path: &str, greatest_alpha: u8, threshold: u8) -> Suggestion {
    Suggestion {
        path: path.into(),
        settings: vec![setting("threshold", [threshold])],
        reason: format!(
            "had no solid pixel, as its greatest alpha is {greatest_alpha}; half of that is a guess"
        ),
        kept_width: None,
        is_weak: false,
    }
}

fn for_keyed(path: &str) -> Suggestion {
    Suggestion {
        path: path.into(),
        settings: vec![clear_color(MAGENTA)],
        reason: "has no clear pixel, and a magenta background".into(),
        kept_width: None,
        is_weak: false,
    }
}

fn clear_color([red, green, blue]: [u8; 3]) -> Setting {
    setting("clear_color", [format!("#{red:02x}{green:02x}{blue:02x}")])
}

fn from_tile_set(path: &str, size: [u32; 2], file: &str, sheet: &TileSheet) -> Suggestion {
    let counts = sheet.grid(size);
    // A gap after the only tile may be of any length.
    let spacing = if counts == [1, 1] { 0 } else { sheet.spacing };
    let mut settings =
        vec![setting("frame_width", [sheet.tile[0]]), setting("frame_height", [sheet.tile[1]])];
    for (axis, name) in ["columns", "rows"].into_iter().enumerate() {
        // The editor ignores what is left over, and only a count asks a bake to.
        let filled = counts[axis] * (sheet.tile[axis] + spacing) - spacing + 2 * sheet.margin;
        settings.extend((filled < size[axis]).then(|| setting(name, [counts[axis]])));
    }
    let lengths =
        [("margin", sheet.margin), ("spacing", spacing)].into_iter().filter(|pair| pair.1 > 0);
    settings.extend(lengths.map(|(name, pixels)| setting(name, [pixels])));
    settings.extend(sheet.clear_color.map(clear_color));
    Suggestion {
        path: path.into(),
        settings,
        reason: format!("is a tile set in {file}"),
        kept_width: None,
        is_weak: false,
    }
}
