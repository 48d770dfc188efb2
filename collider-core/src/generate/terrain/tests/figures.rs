//! Random figures, against their union as i_overlay finds it.

use i_overlay::core::fill_rule::FillRule;
use i_overlay::float::simplify::SimplifyShape;

use super::seeded::{merged, options};
use super::*;
use crate::generate::concave::tests::art::Dice;
use crate::model::validate::plane::{between, edges, gap_to_edge, winding};

/// How far a vertex is welded, and how far an edge is bent at a crossing, in x and in y.
const WELD: f64 = 2.0;
const BEND: f64 = 0.5;
/// How much a wall or a redrawn tip adds to what is too thin.
const THICKENING: f64 = 2.0;

/// Figures that overlap and cross themselves. Many are under a pixel thick.
fn random_figures(dice: &mut Dice) -> Vec<(Figure, Affine)> {
    let (spread, step) = dice.pick(&[(30, 1.0), (300, 0.1), (4, 8.0), (8, 1.0), (600, 0.1)]);
    let figure = |dice: &mut Dice| {
        let point = |dice: &mut Dice| [(); 2].map(|()| dice.roll(spread) as f64 * step);
        let mut size = point(dice).map(|side| side + 2.0);
        if dice.roll(3) == 0 {
            size[1] = dice.pick(&[0.1, 0.6, 1.0, 1.0, 1.5]);
        }
        let figure = match dice.roll(6) {
            0 | 1 => Figure::Rectangle(size),
            2 => Figure::Ellipse(size),
            3 => Figure::Capsule(size),
            _ => Figure::Polygon((0..3 + dice.roll(4)).map(|_| point(dice)).collect()),
        };
        let ([x, y], any) = (point(dice), dice.roll(360) as f64);
        let turn = Affine::rotate(dice.pick(&[0.0, 0.0, 90.0, 45.0, 1.0, any, any]));
        (figure, turn.then(Affine::translate(x, y)))
    };
    (0..1 + dice.roll(6)).map(|_| figure(dice)).collect()
}

/// The inside of some edges.
struct Area(Vec<[Xy; 2]>);

impl Area {
    fn of<'a>(rings: impl IntoIterator<Item = &'a Vec<Xy>>) -> Self {
        Self(rings.into_iter().flat_map(|ring| edges(ring)).filter(|[a, b]| a != b).collect())
    }

    fn holds(&self, point: Xy) -> bool {
        winding(&self.0, point) != 0
    }

    fn is_beside(&self, point: Xy, reach: f64) -> bool {
        self.0.iter().any(|&edge| gap_to_edge(edge, point) <= reach)
    }

    /// A point of its edges that is out of reach of another area. It looks at one in every two pixels.
    fn strays_from(&self, other: &Self, reach: f64) -> Option<Xy> {
        let along = |&[a, b]: &[Xy; 2]| {
            let steps = (gap(a, b) / 2.0).ceil();
            (0..steps as usize).map(move |step| between(a, b, step as f64 / steps))
        };
        self.0.iter().flat_map(along).find(|&at| !other.is_beside(at, reach) && !other.holds(at))
    }
}

fn check_figures(seed: u64) {
    let mut dice = Dice(seed);
    let (options, figures) = (options(&mut dice), random_figures(&mut dice));
    let mut terrain = TerrainBuilder::new();
    figures.iter().for_each(|(figure, to)| terrain.figure(figure, *to).unwrap());
    let Some(shapes) = merged(terrain, &options, seed) else { return };

    let drawn: Vec<_> = figures.iter().map(|(figure, to)| figure.points(*to)).collect();
    let each: Vec<_> =
        drawn.iter().flat_map(|ring| ring.simplify_shape(FillRule::NonZero)).collect();
    let union = each.simplify_shape(FillRule::NonZero);
    let (strokes, truth) = (Area::of(&drawn), Area::of(union.iter().flatten()));
    // A figure that is alone is only rounded.
    let moved = if figures.len() == 1 { BEND + BEND } else { WELD + BEND };
    let reach = moved * 2f64.sqrt() + options.tolerance;
    for made in [Area::of(&shapes.parts), Area::of(shapes.outlines.iter().flatten())] {
        assert_eq!(
            truth.strays_from(&made, reach),
            None,
            "seed {seed}: lost\n{drawn:?}\n{shapes:?}"
        );
        let added = made.strays_from(&strokes, reach + THICKENING).filter(|&at| !truth.holds(at));
        assert_eq!(added, None, "seed {seed}: too far out\n{drawn:?}\n{shapes:?}");
        for point in (0..400).map(|at| [at % 20, at / 20].map(|step| f64::from(step) * 5.0 - 25.01))
        {
            let leeway = if truth.holds(point) { reach } else { reach + THICKENING };
            let agrees =
                made.holds(point) == truth.holds(point) || strokes.is_beside(point, leeway);
            assert!(agrees, "seed {seed}: wrong at {point:?}\n{drawn:?}\n{shapes:?}");
        }
    }
}

#[test]
fn figures_merge_into_what_they_cover() {
    (0..150).for_each(check_figures);
}

#[test]
#[ignore = "slow: run it with --release"]
fn many_more_figures_merge() {
    (0..10_000).for_each(check_figures);
}
