//! Spreads work over threads.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::{env, panic, thread};

/// Cargo's job count where it says so, or else the number of cores.
pub fn job_count() -> usize {
    let stated =
        ["NUM_JOBS", "CARGO_BUILD_JOBS"].iter().find_map(|name| env::var(name).ok()?.parse().ok());
    stated.unwrap_or_else(|| thread::available_parallelism().map_or(1, usize::from))
}

/// Does `work` on each item, on as many threads as there are jobs.
pub fn in_parallel<T: Sync, R: Send>(items: &[T], work: impl Fn(&T) -> R + Sync) -> Vec<R> {
    on_threads(items, job_count(), work)
}

/// Does `work` on each item, starting them in order on at most `threads` threads. Results are in the items' order.
pub fn on_threads<T: Sync, R: Send>(
    items: &[T],
    threads: usize,
    work: impl Fn(&T) -> R + Sync,
) -> Vec<R> {
    let next = AtomicUsize::new(0);
    let take_turns = || {
        let turns = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
        turns.map_while(|index| Some((index, work(items.get(index)?)))).collect::<Vec<_>>()
    };
    let mut results = thread::scope(|scope| {
        let others: Vec<_> =
            (1..threads.min(items.len())).map(|_| scope.spawn(take_turns)).collect();
        let mut results = take_turns();
        for other in others {
            results.extend(other.join().unwrap_or_else(|cause| panic::resume_unwind(cause)));
        }
        results
    });
    results.sort_by_key(|&(index, _)| index);
    results.into_iter().map(|(_, result)| result).collect()
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    #[test]
    fn results_keep_their_order_and_threads_their_limit() {
        let items: Vec<usize> = (0..200).collect();
        for threads in [0, 1, 3] {
            let results = on_threads(&items, threads, |&item| (item, thread::current().id()));
            assert!(results.iter().map(|result| result.0).eq(0..200));
            assert!(
                results.iter().map(|result| result.1).collect::<HashSet<_>>().len()
                    <= threads.max(1)
            );
        }
    }
}
