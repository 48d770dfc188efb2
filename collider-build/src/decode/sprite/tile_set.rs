//! A picture beside a Tiled tile set that states its grid.

use crate::decode::file::File;
use crate::decode::maps::{self, TileSheet};
use crate::decode::sheet::layout::{Layout, PerAxis};

/// The layout with the grid that `tile_sets` give the `picture` of this `size`, or why it is not taken.
pub fn layout(
    picture: &str,
    size: [usize; 2],
    tile_sets: &[File<'_>],
    layout: &Layout,
) -> Result<Option<Layout>, String> {
    let size = size.map(|side| side as u32);
    let mut found: Option<(Layout, File<'_>)> = None;
    for &file in tile_sets {
        let sheets = maps::tile_sheets(file.path, file.bytes)
            .map_err(|problem| file.passed_over(problem.message))?;
        let names_it = |sheet: &&TileSheet| sheet.picture.to_lowercase() == picture.to_lowercase();
        let Some(sheet) = sheets.iter().find(names_it) else { continue };
        let own = with_grid(sheet, size, layout).ok_or_else(|| {
            format!(
                "is {}x{} px, which does not fit the tile set {}, so its grid is not taken; \
                 save the tile set again in Tiled, or leave it out with `exclude`",
                size[0],
                size[1],
                file.name()
            )
        })?;
        match &found {
            Some((first, other)) if *first != own => {
                return Err(format!(
                    "{} and {} cut it differently, so neither grid is taken; \
                     set frame_width and frame_height, or leave one out with `exclude`",
                    other.name(),
                    file.name()
                ));
            }
            _ => found = Some((own, file)),
        }
    }
    Ok(found.map(|(layout, _)| layout))
}

/// As in Tiled, what lies beyond the last whole tile is ignored.
fn with_grid(sheet: &TileSheet, size: [u32; 2], layout: &Layout) -> Option<Layout> {
    let [columns, rows] = sheet.grid(size);
    let fits = sheet.size.is_none_or(|stated| stated == size) && columns > 0 && rows > 0;
    fits.then(|| Layout {
        frame_width: Some(sheet.tile[0]),
        frame_height: Some(sheet.tile[1]),
        columns: Some(columns),
        rows: Some(rows),
        margin: PerAxis([sheet.margin; 2]),
        spacing: PerAxis([sheet.spacing; 2]),
        ..layout.clone()
    })
}
