//! Seeded cases for hit tests.

use anyhow::{Result, ensure};
use fastrand::Rng;

pub const COUNT: u32 = 10_000;

/// Draws cases until half of [`COUNT`] are hits and half are misses, and shuffles them.
///
/// `draw` gives a case and whether it hits, or `None` to try again.
pub fn half_hits<T>(mut draw: impl FnMut(&mut Rng) -> Option<(T, bool)>) -> Result<Vec<T>> {
    let (mut random, mut cases) = (Rng::with_seed(1), Vec::new());
    let mut wanted = [COUNT / 2; 2];
    for _ in 0..COUNT * 200 {
        if let Some((case, hits)) = draw(&mut random)
            && wanted[usize::from(hits)] > 0
        {
            wanted[usize::from(hits)] -= 1;
            cases.push(case);
        }
        if wanted == [0; 2] {
            break;
        }
    }
    ensure!(wanted == [0; 2], "these sprites give too few hits or too few near misses; add others");
    random.shuffle(&mut cases);
    Ok(cases)
}

pub fn pick<'a, T>(items: &'a [T], random: &mut Rng) -> &'a T {
    &items[random.usize(..items.len())]
}
