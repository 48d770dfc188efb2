//! Decides how a picture is cut, and whether that is in doubt.

use collider_core::generate::Image;
use serde::{Deserialize, Serialize};

use super::{Cells, Grid, Name, frames, odds, profile};
use crate::decode::sheet::layout::Layout;

// These three are chances, by `odds`. To set one again, count the two errors that it trades on labelled pictures.
/// A reading that is less likely is doubted. Higher misses fewer sheets, and disturbs more single sprites.
const DOUBTED: f32 = 0.5;
/// Only a strip that is less likely is overruled by `init`. Higher mends more wide sprites, and breaks more strips.
const OVERRULED: f32 = 0.3;
/// Above it a named size is obeyed, and a strip may part solid pixels. Lower warns less, and cuts up more sprites.
const SURE: f32 = 0.9;

/// The most art that the cuts of a named size may part, as a share of what cuts at random would. Sheets of drawings have
/// under 0.07, and single sprites mostly over 0.5. Higher obeys more sheets whose frames touch, and cuts up more sprites.
const MOST_PARTED: f32 = 0.1;

/// What a name with "sheet" or "tiles" does to the odds of one picture. It leaves a plainly single sprite alone.
const IF_CALLED_A_SHEET: f32 = 0.02;

/// In pixels. Smaller numbers in a name count something else, such as the tiles that a house covers.
const LEAST_NAMED_CELL: usize = 8;
const MOST_NAMED_CELLS: usize = 4096;

/// How a picture is cut whose frame size no option states.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Sighting {
    /// Of the picture.
    pub size: [usize; 2],
    pub read_as: Grid,
    pub doubt: Option<Doubt>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Doubt {
    /// The likeliest other grid.
    pub rival: Grid,
    /// Whether the evidence is strong enough to put that in place of the reading.
    pub overrules: bool,
    /// It continues a sentence that starts with the path.
    pub evidence: String,
}

impl Sighting {
    /// `plain` is how it is cut if nothing says otherwise: as one frame, or as a strip of squares.
    pub fn new(image: Image<'_>, layout: &Layout, plain: Grid) -> Self {
        // A stated margin or spacing wins over the name, and any other grid would overrule it.
        let (name, seen) = match layout.states_grid() {
            true => (&Name::default(), Seen(Vec::new())),
            false => (&layout.name, Seen::new(image, layout)),
        };
        let size = [image.width(), image.height()];
        let strip = name.strip.and_then(|count| seen.strip_of(count, size));
        let threshold = layout.threshold.max(1);
        let agrees =
            |grid| seen.chance(grid) > SURE || runs_between_drawings(image, threshold, grid);
        let (read_as, doubt) = match (strip, seen.named_grid(name, size)) {
            (Some(grid), _) => (grid, None),
            (_, Some(grid)) if grid == plain || agrees(grid) => (grid, None),
            (_, Some(rival)) => {
                let evidence = format!("is named for {}", describe(rival));
                (plain, Some(Doubt { rival, overrules: true, evidence }))
            }
            (None, None) => {
                let parts_solid = || parts_solid(image, threshold, plain[0]);
                let misnamed = name.strip.map(|count| Doubt {
                    rival: plain,
                    overrules: true,
                    evidence: format!("is named for {count} frames, which do not divide its width"),
                });
                (plain, seen.doubt(plain, parts_solid).or(misnamed))
            }
        };
        Self { size, read_as, doubt }
    }
}

/// The grids that a picture's pixels allow, each with its chance, the likeliest first.
struct Seen(Vec<(Grid, f32)>);

impl Seen {
    fn new(image: Image<'_>, layout: &Layout) -> Self {
        let profiles = [0, 1].map(|axis| profile::profile(image, axis, layout.threshold));
        Self(odds::chances(&profiles, if layout.name.says_sheet { IF_CALLED_A_SHEET } else { 1.0 }))
    }

    fn chance(&self, grid: Grid) -> f32 {
        self.0.iter().find(|own| own.0 == grid).map_or(0.0, |own| own.1)
    }

    /// This many frames side by side, unless the art surely has them in rows or between gutters.
    fn strip_of(&self, count: usize, [width, height]: [usize; 2]) -> Option<Grid> {
        match self.0.first() {
            Some(&(grid, chance)) if frames(grid) == count && chance > SURE => Some(grid),
            _ => width
                .is_multiple_of(count)
                .then(|| filling([width, height], [width / count, height])),
        }
    }

    /// The grid that a pair of numbers in the name gives a picture of this size.
    fn named_grid(&self, name: &Name, size: [usize; 2]) -> Option<Grid> {
        let sheet = self.0.first().map(|own| own.0).filter(|&grid| frames(grid) > 1);
        let divides = |cell: [usize; 2]| {
            (0..2)
                .all(|axis| cell[axis] >= LEAST_NAMED_CELL && size[axis].is_multiple_of(cell[axis]))
        };
        name.pairs.iter().find_map(|&pair| match sheet {
            // The numbers may be the art's own cells, with gaps between them, or its columns and rows.
            Some([x, y]) if [[x.size, y.size], [x.count, y.count]].contains(&pair) => sheet,
            // A sheet may be named for its whole size too.
            Some(_) if pair == size => None,
            _ => divides(pair)
                .then(|| filling(size, pair))
                .filter(|&grid| frames(grid) <= MOST_NAMED_CELLS),
        })
    }

    fn doubt(&self, plain: Grid, parts_solid: impl Fn() -> bool) -> Option<Doubt> {
        let whole = plain.map(Cells::merged);
        // Where the pixels cannot judge a strip, as when its cells are tiny, only its cuts count.
        let (chance, rival) = match self.0.iter().any(|own| own.0 == plain) {
            true => (self.chance(plain), self.0.iter().find(|own| own.0 != plain)?.0),
            false => (0.0, whole),
        };
        let evidence = match rival == whole {
            true if chance < SURE && parts_solid() => "has solid pixels across a cut".to_owned(),
            false if chance < DOUBTED => format!("looks like {}", describe(rival)),
            _ => return None,
        };
        Some(Doubt { rival, overrules: plain == whole || chance < OVERRULED, evidence })
    }
}

fn filling(size: [usize; 2], cell: [usize; 2]) -> Grid {
    [0, 1].map(|axis| Cells::filling(size[axis], cell[axis]))
}

/// Whether a cut between these columns parts two solid pixels, or drops one in a gap.
fn parts_solid(image: Image<'_>, threshold: u8, columns: Cells) -> bool {
    let is_joined =
        |cut: usize, y| image.row(y)[cut - 1..=cut].iter().all(|pixel| pixel[3] >= threshold);
    let mut cuts = columns.starts().skip(1).map(|start| start - columns.spacing);
    cuts.any(|cut| (0..image.height()).any(|y| is_joined(cut, y)))
}

/// Whether several cells hold art, and the cuts between them part next to none of it.
fn runs_between_drawings(image: Image<'_>, threshold: u8, grid @ [across, down]: Grid) -> bool {
    let size = [image.width(), image.height()];
    let is_solid = |x: usize, y: usize| image.row(y)[x][3] >= threshold;
    let solid_in = |(x, y): (usize, usize)| {
        let rows = (y..y + down.size).map(|y| &image.row(y)[x..x + across.size]);
        rows.flatten().filter(|pixel| pixel[3] >= threshold).count()
    };
    let corners = down.starts().flat_map(|y| across.starts().map(move |x| (x, y)));
    let drawings = Vec::from_iter(corners.map(solid_in).filter(|&solid| solid > 0));
    let is_clear = |axis: usize| {
        let is_solid = |at, line| if axis == 0 { is_solid(at, line) } else { is_solid(line, at) };
        let parted_by = |cut: usize| {
            (0..size[1 - axis])
                .filter(|&line| is_solid(cut - 1, line) && is_solid(cut, line))
                .count()
        };
        let parted: usize = grid[axis].starts().skip(1).map(parted_by).sum();
        let at_random =
            (drawings.iter().sum::<usize>() * (grid[axis].count - 1)) as f32 / size[axis] as f32;
        parted as f32 <= MOST_PARTED * at_random
    };
    drawings.len() > 1 && is_clear(0) && is_clear(1)
}

fn describe(grid @ [x, y]: Grid) -> String {
    match frames(grid) {
        1 => "its whole size".into(),
        count => format!("{count} frames of {}x{} px", x.size, y.size),
    }
}
