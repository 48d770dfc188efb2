//! Timing that survives a busy machine: CPU time, in turns, best of several.

use std::hint::black_box;
use std::time::{Duration, Instant};

use anyhow::Result;
use cpu_time::ProcessTime;

const MIN_ROUNDS: usize = 3;

/// Quick work goes on for more rounds, until this has passed.
const MIN_TIME: Duration = Duration::from_secs(4);

/// Does one round of some work, and says how long the part that counts took.
pub type Runner<'a> = &'a mut dyn FnMut() -> Result<Duration>;

/// The least time of each runner. They take turns, so that a slow spell of the machine falls on all alike.
pub fn race<const N: usize>(mut runners: [Runner<'_>; N]) -> Result<[Duration; N]> {
    let (started, mut rounds, mut best) = (Instant::now(), 0, [Duration::MAX; N]);
    while rounds < MIN_ROUNDS || started.elapsed() < MIN_TIME {
        for (runner, best) in runners.iter_mut().zip(&mut best) {
            *best = runner()?.min(*best);
        }
        rounds += 1;
    }
    Ok(best)
}

/// The CPU time that all threads spend on `work`.
pub fn cpu<T>(work: impl FnOnce() -> Result<T>) -> Result<Duration> {
    let started = ProcessTime::now();
    black_box(work()?);
    Ok(started.elapsed())
}

/// The CPU time of `work` on all the items. The optimiser sees neither an item nor what is done with its result.
pub fn cpu_over<T, R>(items: &[T], work: impl Fn(&T) -> R) -> Result<Duration> {
    cpu(|| {
        items.iter().for_each(|item| drop(black_box(work(black_box(item)))));
        Ok(())
    })
}
