//! Thousands of bodies.

use collider_core::BroadPhase;

use super::*;

fn overlapping(firsts: &[Placed<'_>], seconds: &[Placed<'_>]) -> Vec<(usize, usize)> {
    let all = (0..firsts.len()).flat_map(|a| (0..seconds.len()).map(move |b| (a, b)));
    all.filter(|&(a, b)| firsts[a].overlaps(&seconds[b])).collect()
}

/// Checks every query, and returns the count of pairs.
fn check(phase: &mut BroadPhase<'static>, bodies: &[Placed<'static>], middle: Vec2) -> usize {
    phase.rebuild(bodies);
    let mut expected = overlapping(bodies, bodies);
    expected.retain(|(a, b)| a < b);
    assert_eq!(phase.pairs().collect::<Vec<_>>(), expected);

    let mut rng = Rng::with_seed(2);
    let shots: Vec<_> = (0..40).map(|_| body(&mut rng, middle, 150.0)).collect();
    let mut others = BroadPhase::new();
    others.rebuild(&shots);
    assert_eq!(phase.pairs_with(&others).collect::<Vec<_>>(), overlapping(bodies, &shots));
    probe_around(phase, bodies, middle, 150.0);
    expected.len()
}

fn scattered(count: usize, middle: Vec2, spread: f32) -> Vec<Placed<'static>> {
    let mut rng = Rng::with_seed(count as u64);
    (0..count).map(|_| body(&mut rng, middle, spread)).collect()
}

#[test]
fn it_answers_as_its_bodies_do_at_every_count() {
    let mut phase = BroadPhase::new();
    assert!(phase.pairs().len() == 0 && phase.cast_ray([0.0; 2], [1.0; 2], 9.0).is_none());
    for (count, x) in [(520, 0.0), (0, 0.0), (1, 0.0), (8, 0.0), (9, 1e5), (64, -1e4), (65, 0.0)] {
        let middle = Vec2::new(x, x);
        let pairs =
            check(&mut phase, &scattered(count, middle, 10.0 * (count as f32).sqrt()), middle);
        assert!(pairs > 0 || count < 64);
    }
}

#[test]
fn it_copes_with_a_giant_an_outlier_and_nan() {
    let mut bodies = scattered(200, Vec2::ZERO, 150.0);
    bodies[3] = Rect::from_corner([-1e6, 100.0], [2e6, 1e6]).at(Pose::IDENTITY);
    bodies[50] = bodies[50].moved([3e38, -3e38]);
    bodies[51] = bodies[51].moved([-3e38, 1e9]);
    bodies[70] = bodies[70].moved([f32::NAN, 0.0]);
    bodies[71] = Circle::new(Vec2::ZERO, f32::NAN).at([0.0; 2]);
    let mut phase = BroadPhase::new();
    assert!(check(&mut phase, &bodies, Vec2::ZERO) > 30);
    assert_eq!(phase.bodies().len(), 200);
}

#[test]
fn it_copes_with_all_in_one_spot() {
    let bodies = [Circle::new(Vec2::ZERO, 9.0).at([4.0, 4.0]); 100];
    assert_eq!(check(&mut BroadPhase::new(), &bodies, Vec2::ZERO), 100 * 99 / 2);
}
