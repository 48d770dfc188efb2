//! Mend: cuts a shape into parts, and changes its border near any sliver until none is left.
//!
//! The shape is first divided into *regions* that are cut one by one, and only a region that has changed is cut again. The
//! [`Remedy`] for a sliver starts mild. The last resort is to go back to the exact border around its region. On a border of
//! pixels that ends with rectangles, so a `min_edge` of up to a pixel is always met.

mod remedy;

use alloc::{collections::BTreeMap, vec::Vec};

use super::cut::{cut, slabs::slabs};
use super::limits::Limits;
use super::simplify::Borders;
use super::untangle::untangle;
use crate::generate::lattice::border::{interiors, points};
use crate::generate::lattice::sweep::edges;
use crate::generate::lattice::{Point, Rings, turning};
use remedy::Remedy;

/// With this many slivers that need thickening, some are sure to stay, so trying only takes time.
const HOPELESS: usize = 1000;

/// How a shape is first divided.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Regions {
    /// Only where it falls apart, which gives the fewest parts.
    Islands,
    /// With level cuts, which is far quicker on a large shape.
    Slabs,
}

/// The shape needs more parts than its limits allow.
#[derive(Debug)]
pub(crate) struct TooManyParts;

pub(crate) struct Mender {
    pub(super) borders: Borders,
    limits: Limits,
    regions: Regions,
    /// Where no level cut may end, in reading order.
    spared: Vec<Point>,
    /// The parts of each region that has been cut, both measured from its first vertex. Tiles repeat, so slabs do too.
    known: BTreeMap<Rings, Rings>,
    /// The rings that were last cut.
    rings: Rings,
    /// Strictly convex parts that tile those.
    pub parts: Rings,
    /// The parts of each region that has a sliver.
    pub flawed: Vec<Rings>,
}

impl Mender {
    /// Cuts borders that have been untangled.
    pub(crate) fn new(
        mut borders: Borders,
        limits: Limits,
        regions: Regions,
    ) -> Result<Self, TooManyParts> {
        borders.prices.limits = limits;
        let (rings, (spared, known, parts, flawed)) = (borders.rings(), Default::default());
        let mut mender = Self { borders, limits, regions, spared, known, rings, parts, flawed };
        mender.cut_all()?;
        Ok(mender)
    }

    pub(crate) fn slivers(&self) -> impl Iterator<Item = &Vec<Point>> {
        self.flawed.iter().flatten().filter(|part| self.limits.is_sliver(part))
    }

    /// Tries each remedy that changes the border only beside a sliver. Tells whether none is left.
    pub(crate) fn mend_gently(&mut self) -> Result<bool, TooManyParts> {
        for remedy in Remedy::in_turn(&self.limits, self.borders.prices.tolerance) {
            if self.flawed.is_empty() || self.is_hopeless() {
                break;
            }
            let slivers: Rings = self.slivers().cloned().collect();
            let is_spared = self.regions == Regions::Slabs && self.spare(&slivers.concat());
            remedy.apply(&mut self.borders, &slivers, &self.limits);
            if self.redraw() || is_spared {
                self.cut_all()?;
            }
        }
        Ok(self.flawed.is_empty())
    }

    /// Makes the border of each region with a sliver exact, until that changes nothing. Tells whether none is left.
    pub(crate) fn mend_firmly(&mut self) -> Result<bool, TooManyParts> {
        while !self.flawed.is_empty() && !self.is_hopeless() {
            let spots: Vec<_> = self.flawed.iter().flatten().flatten().copied().collect();
            for (shortcut, _) in self.borders.shortcuts_near(&spots, |_, _| 0.0) {
                self.borders.each[shortcut.border].make_exact(shortcut.edge);
            }
            if !self.redraw() {
                break;
            }
            self.cut_all()?;
        }
        Ok(self.flawed.is_empty())
    }

    fn is_hopeless(&self) -> bool {
        self.limits.edge > 1.0 && self.slivers().count() > HOPELESS
    }

    /// A level cut may be what made a sliver. Tells whether any of the points is new.
    fn spare(&mut self, points: &[Point]) -> bool {
        let before = self.spared.len();
        self.spared.extend(points);
        self.spared.sort_unstable();
        self.spared.dedup();
        self.spared.len() > before
    }

    /// Tells whether the rings have changed.
    fn redraw(&mut self) -> bool {
        untangle(&mut self.borders);
        let before = core::mem::replace(&mut self.rings, self.borders.rings());
        before != self.rings
    }

    fn cut_all(&mut self) -> Result<(), TooManyParts> {
        self.parts.clear();
        self.flawed.clear();
        let regions = match self.regions {
            Regions::Islands => interiors(&edges(&self.rings), points),
            Regions::Slabs => slabs(&self.rings, self.limits.edge, &self.spared),
        };
        for region in regions {
            self.cut_one(region);
            if self.parts.len() > self.limits.parts {
                return Err(TooManyParts);
            }
        }
        Ok(())
    }

    fn cut_one(&mut self, region: Rings) {
        let outer = turning(&region[0]);
        if region.len() == 1 && self.limits.is_part(&outer) {
            return self.parts.push(outer);
        }
        let moved = |rings: &Rings, dx: i32, dy: i32| -> Rings {
            rings
                .iter()
                .map(|ring| ring.iter().map(|point| point.moved(dx, dy)).collect())
                .collect()
        };
        let Point { x, y } = outer[0];
        let known = self.known.entry(moved(&region, -x, -y));
        let parts = moved(known.or_insert_with_key(|region| cut(region, &self.limits)), x, y);
        if parts.iter().any(|part| self.limits.is_sliver(part)) {
            self.flawed.push(parts.clone());
        }
        self.parts.extend(parts);
    }
}
