//! Makes shapes, and holds them to every guarantee with the validator, and by comparing them with the pixels.

use super::super::{Rules, outlines};
use super::art::{Dice, random};
use super::{Failure, Parts, Vertices, from_the_left, parts};
use crate::generate::Effort;
use crate::model::bitmap::Bitmap;
use crate::model::validate::faithful::{Comparison, Verdict, require};
use crate::model::validate::{self, Promise};
use crate::model::{OutlineBuf, PartBuf};

pub const DEFAULT: Rules = Rules {
    tolerance: 1.0,
    max_part_vertices: 8,
    max_parts: None,
    min_edge: 0.64,
    effort: Effort::Quick,
};

pub fn are_valid(parts: &[Vertices], rules: &Rules) -> Verdict {
    let &Rules { max_part_vertices: max_vertices, max_parts, min_edge, .. } = rules;
    let parts: Vec<_> = parts.iter().cloned().map(PartBuf::polygon).collect();
    validate::parts(&parts, Promise { max_vertices, max_parts, min_edge })
        .map_err(|fault| fault.to_string())
}

pub fn judge_parts(bitmap: &Bitmap, rules: &Rules, made: &Parts) -> Verdict {
    are_valid(&made.rings, rules)?;
    let may_rise = rules.max_parts.is_some() && made.tolerance > rules.tolerance;
    require(made.tolerance == rules.tolerance || may_rise, "tolerance", made.tolerance)?;
    let pieces: Vec<_> = made.rings.iter().map(|ring| vec![ring.clone()]).collect();
    let comparison = Comparison::new(bitmap, &pieces, made.tolerance);
    comparison.is_close().and(comparison.is_whole()).and(comparison.is_sealed())?;
    // Straight edges give way to a budget, and to a `min_edge` that one pixel cannot meet.
    if may_rise || rules.min_edge >= 1.0 { Ok(()) } else { comparison.is_straight() }
}

pub fn judge_outlines(bitmap: &Bitmap, tolerance: f64, made: &[OutlineBuf]) -> Verdict {
    validate::outlines(made).map_err(|fault| fault.to_string())?;
    let rings =
        |polygon: &OutlineBuf| [vec![polygon.outer.clone()], polygon.holes.clone()].concat();
    let comparison =
        Comparison::new(bitmap, &made.iter().map(rings).collect::<Vec<_>>(), tolerance);
    comparison.is_close().and(comparison.is_whole()).and(comparison.is_sealed())?;
    comparison.is_straight()
}

/// The checked parts, at the tolerance that a failure suggests if a large `min_edge` causes one.
pub fn checked_parts(bitmap: &Bitmap, rules: &Rules) -> Parts {
    let (made, rules) = match parts(bitmap, rules) {
        Err(Failure::Slivers { works, .. }) if rules.min_edge > 1.0 => {
            let rules = Rules { tolerance: works, ..*rules };
            (parts(bitmap, &rules), rules)
        }
        made => (made, *rules),
    };
    let made = made.unwrap_or_else(|failure| panic!("{failure}\n{rules:?}{bitmap:?}"));
    if let Err(fault) = judge_parts(bitmap, &rules, &made) {
        panic!("{fault}\n{rules:?}{bitmap:?}\n{made:?}");
    }
    made
}

pub fn checked_outlines(bitmap: &Bitmap, tolerance: f64) -> Vec<OutlineBuf> {
    let mut made = outlines(bitmap, tolerance).unwrap();
    for OutlineBuf { outer, holes } in &mut made {
        holes.iter_mut().chain([outer]).for_each(|ring| *ring = from_the_left(ring));
    }
    if let Err(fault) = judge_outlines(bitmap, tolerance, &made) {
        panic!("{fault}\ntolerance {tolerance}{bitmap:?}\n{made:?}");
    }
    made
}

/// Checks the parts and outlines of one seed's mask, under that seed's rules.
pub fn check_seed(seed: u64, largest: usize) {
    let mut dice = Dice(seed);
    let bitmap = random(&mut dice, largest);
    let rules = Rules {
        tolerance: dice.pick(&[0.0, 0.3, 0.5, 0.75, 1.0, 1.0, 1.0, 1.5, 2.0, 3.0, 10.0, 100.0]),
        max_part_vertices: dice.pick(&[3, 4, 5, 8, 8, 16]),
        max_parts: (dice.roll(6) == 0).then(|| dice.pick(&[1, 2, 5, 12])),
        min_edge: dice.pick(&[0.64, 0.64, 0.64, 0.64, 0.0, 1.0, 2.0, 5.5]),
        effort: if seed % 100 == 7 { Effort::Thorough } else { Effort::Quick },
    };
    checked_parts(&bitmap, &rules);
    checked_outlines(&bitmap, rules.tolerance);
}
