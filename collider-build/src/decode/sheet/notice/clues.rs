//! Measures how well some cells fit the art along one axis.

use super::Cells;
use super::profile::Place;

/// Beyond this many, cuts only repeat what the others have shown.
const MOST_CUTS: usize = 32;
/// The least [`contrast`] of a seam, which has about a third more changes than the places near it.
const LEAST_SEAM: f32 = 0.15;
/// In cells. A drawing that is nearer than this to the middle is no surer a sign.
const CENTRED: f32 = 0.02;

/// The places along an axis that has art.
pub struct Axis<'a> {
    places: &'a [Place],
    /// The first and the last that hold art.
    art: [usize; 2],
    /// The most lines that are solid at one place.
    widest: u8,
    /// As in [`Clues`].
    flat: f32,
    /// For each number of joined lines, how many places within the art have fewer. The last counts them all.
    fewer_joined: Vec<usize>,
}

/// What is seen along one axis, if it is divided into some cells.
#[derive(Default)]
pub struct Clues {
    /// The share of the cells that hold no art.
    pub empty: f32,
    /// The share of the places within the art that are solid, but where no line changes.
    pub flat: f32,

    // Means over the other cells.
    /// The logarithm of how many separate drawings it has.
    pub drawings: f32,
    /// How far its centre of mass is from its middle, as a logarithm that is 0 at about a ninth of a cell.
    pub off_centre: f32,

    /// The mean [`correlation`] of neighbours that hold art.
    pub likeness: f32,

    // Means over the cuts within the art.
    /// The square root of their number, as in a z-score: one cut may be luck, but ten are not.
    pub cut_weight: f32,
    /// The share that part nothing.
    pub clean: f32,
    /// The lines that it parts, as a share of the art at its widest.
    pub parted: f32,
    /// The share of all places where a cut would part more, less a half.
    pub narrowness: f32,

    // Means over those of them that touch art.
    /// As `cut_weight`.
    pub seam_weight: f32,
    /// The share with clearly more changes than there are nearby.
    pub seams: f32,
    /// The [`contrast`] of its changes with those just beside it.
    pub sharpness: f32,
}

impl Clues {
    /// 1 if the cells are exact copies that run on into each other, as in a ladder or a wall.
    pub fn pattern(&self) -> f32 {
        f32::from(self.likeness > 0.999 && self.clean == 0.0)
    }
}

impl<'a> Axis<'a> {
    pub fn new(places: &'a [Place]) -> Option<Self> {
        let is_art = |place: &Place| place.solid > 0;
        let art = [places.iter().position(is_art)?, places.iter().rposition(is_art)?];
        let widest = places.iter().map(|place| place.solid).max()?;
        let mut fewer_joined = vec![0; usize::from(widest) + 2];
        for place in &places[art[0] + 1..=art[1]] {
            fewer_joined[place.joined as usize + 1] += 1;
        }
        (1..fewer_joined.len()).for_each(|joined| fewer_joined[joined] += fewer_joined[joined - 1]);
        let within = &places[art[0]..=art[1]];
        let flat = within.iter().filter(|place| is_art(place) && place.changed == 0).count() as f32
            / within.len() as f32;
        Some(Self { flat, places, art, widest, fewer_joined })
    }

    pub fn measure(&self, cells: Cells) -> Clues {
        let (mut inside, mut alike, mut cuts) = (Means::new(), Means::new(), Vec::new());
        // The cell before, if it holds art.
        let mut before = None;
        for (index, start) in cells.starts().enumerate() {
            let cell = &self.places[start..start + cells.size];
            let own = in_cell(cell);
            if index > 0 && (own.is_some() || before.is_some()) {
                cuts.push(start - cells.spacing.div_ceil(2));
            }
            if let Some(own) = own {
                inside.add(own);
                before.into_iter().for_each(|before| alike.add([correlation(before, cell)]));
            }
            before = own.map(|_| cell);
        }
        cuts.retain(|&cut| self.art[0] < cut && cut <= self.art[1]);
        let ([drawings, off_centre], [likeness]) = (inside.get(), alike.get());
        let empty = 1.0 - inside.count as f32 / cells.count as f32;
        let off_centre = (off_centre + CENTRED).ln() + 2.0;
        Clues { flat: self.flat, empty, drawings, off_centre, likeness, ..self.at_cuts(&cuts) }
    }

    fn at_cuts(&self, cuts: &[usize]) -> Clues {
        let (mut partings, mut touching) = (Means::new(), Means::new());
        for &cut in cuts {
            let Place { solid, joined, changed } = self.places[cut];
            // Places that part just as much count half.
            let fewer = self.fewer_joined[joined as usize] + self.fewer_joined[joined as usize + 1];
            let narrowness = 0.5 - fewer as f32 / (2 * (self.art[1] - self.art[0])) as f32;
            partings.add([
                f32::from(joined == 0),
                f32::from(joined) / f32::from(self.widest),
                narrowness,
            ]);
            if solid > 0 || self.places[cut - 1].solid > 0 {
                let beside = self.changes(cut - 1).max(self.changes(cut + 1));
                touching.add([
                    f32::from(self.seam(cut) > LEAST_SEAM),
                    contrast(changed.into(), beside),
                ]);
            }
        }
        let [cut_weight, seam_weight] =
            [partings.count, touching.count].map(|cuts| (cuts.min(MOST_CUTS) as f32).sqrt());
        let ([clean, parted, narrowness], [seams, sharpness]) = (partings.get(), touching.get());
        Clues {
            cut_weight,
            clean,
            parted,
            narrowness,
            seam_weight,
            seams,
            sharpness,
            ..Clues::default()
        }
    }

    /// Compares a place with those two and three away, which are past a tile's outline.
    fn seam(&self, at: usize) -> f32 {
        let changes = |offset| self.changes(at.wrapping_add_signed(offset));
        contrast(changes(0), (changes(-3) + changes(-2) + changes(2) + changes(3)) / 4.0)
    }

    fn changes(&self, at: usize) -> f32 {
        if at < self.places.len() { self.places[at].changed as f32 } else { 0.0 }
    }
}

/// From -1 to 1. The 3 keeps it near 0 where a few lines are all that there is to go by.
fn contrast(here: f32, nearby: f32) -> f32 {
    (here - nearby) / (here + nearby + 3.0)
}

/// The logarithm of a cell's drawings and how far they are off centre, if it holds art.
///
/// This and the next index slices under `while`, which stays cheap in an unoptimised build script.
fn in_cell(cell: &[Place]) -> Option<[f32; 2]> {
    let (mut drawings, mut mass, mut moment, mut before, mut at) = (0, 0, 0, 0, 0);
    while at < cell.len() {
        let solid = cell[at].solid as u64;
        drawings += (before == 0 && solid > 0) as u32;
        (mass, moment, before, at) = (mass + solid, moment + solid * at as u64, solid, at + 1);
    }
    let centre = (moment as f32 / mass as f32 + 0.5) / cell.len() as f32;
    (mass > 0).then(|| [(drawings as f32).ln(), (centre - 0.5).abs()])
}

/// Pearson's, of the changes inside two cells. It is 0 where either is plain.
fn correlation(first: &[Place], second: &[Place]) -> f32 {
    // The changes at a cell's first place are those of the cut.
    let (mut sum_a, mut sum_b, mut aa, mut bb, mut ab, mut at) = (0, 0, 0, 0, 0, 1);
    while at < first.len() {
        let (a, b) = (first[at].changed as i64, second[at].changed as i64);
        (sum_a, sum_b, aa, bb, ab) = (sum_a + a, sum_b + b, aa + a * a, bb + b * b, ab + a * b);
        at += 1;
    }
    let count = first.len() as i64 - 1;
    let spread = (count * aa - sum_a * sum_a) as f32 * (count * bb - sum_b * sum_b) as f32;
    if spread == 0.0 { 0.0 } else { (count * ab - sum_a * sum_b) as f32 / spread.sqrt() }
}

/// The means of several measures that are taken together. With none taken they are 0.
struct Means<const N: usize> {
    sums: [f32; N],
    count: usize,
}

impl<const N: usize> Means<N> {
    fn new() -> Self {
        Self { sums: [0.0; N], count: 0 }
    }

    fn add(&mut self, measures: [f32; N]) {
        (0..N).for_each(|index| self.sums[index] += measures[index]);
        self.count += 1;
    }

    fn get(&self) -> [f32; N] {
        self.sums.map(|sum| sum / self.count.max(1) as f32)
    }
}
