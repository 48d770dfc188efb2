//! Bounds the pixels that all threads hold at once, so that memory does not grow with the cores.
//!
//! A source reserves its largest picture before it decodes any, and keeps that until its last frame
//! has been handed on. So the largest images go one at a time, and ordinary art never waits.
//!
//! A pixel takes 4 bytes, and decoding needs about two pictures at once, such as a sheet and one frame of it. A picture counts
//! at its enlarged size if `scale` is over 1, and each byte of an atlas's description counts as 4 pixels. Maps are not counted.

use std::cell::Cell;
use std::sync::{Condvar, Mutex, PoisonError};

use super::MAX_PICTURE_PIXELS;

static SHARED: Budget = Budget::new(MAX_PICTURE_PIXELS);

thread_local! {
    static HOLDS_A_LEASE: Cell<bool> = const { Cell::new(false) };
}

/// Waits until there is room for this many pixels. More than the whole budget waits for all of it.
pub fn reserve(pixels: u64) -> Option<Lease<'static>> {
    SHARED.reserve(pixels)
}

struct Budget {
    total: u64,
    used: Mutex<u64>,
    freed: Condvar,
}

/// Gives its pixels back when it is dropped.
pub struct Lease<'a> {
    budget: &'a Budget,
    pixels: u64,
}

impl Budget {
    const fn new(total: u64) -> Self {
        Self { total, used: Mutex::new(0), freed: Condvar::new() }
    }

    /// A thread that has a lease gets no second one, since two such threads could wait for each other.
    fn reserve(&self, pixels: u64) -> Option<Lease<'_>> {
        if HOLDS_A_LEASE.replace(true) {
            return None;
        }
        let pixels = pixels.min(self.total);
        let used = self.used.lock().unwrap_or_else(PoisonError::into_inner);
        let used = self.freed.wait_while(used, |used| *used + pixels > self.total);
        *used.unwrap_or_else(PoisonError::into_inner) += pixels;
        Some(Lease { budget: self, pixels })
    }
}

impl Drop for Lease<'_> {
    fn drop(&mut self) {
        HOLDS_A_LEASE.set(false);
        *self.budget.used.lock().unwrap_or_else(PoisonError::into_inner) -= self.pixels;
        self.budget.freed.notify_all();
    }
}

#[cfg(test)]
mod tests {
    use std::sync::atomic::{AtomicU64, Ordering::SeqCst};
    use std::thread;

    use super::*;

    #[test]
    fn threads_together_stay_within_the_budget() {
        let (budget, held, most) = (&Budget::new(10), &AtomicU64::new(0), &AtomicU64::new(0));
        thread::scope(|scope| {
            for pixels in [3, 4, 6, 6, 10, 99] {
                scope.spawn(move || {
                    for _ in 0..50 {
                        let _lease = budget.reserve(pixels);
                        assert!(budget.reserve(pixels).is_none());
                        most.fetch_max(
                            held.fetch_add(pixels.min(10), SeqCst) + pixels.min(10),
                            SeqCst,
                        );
                        thread::yield_now();
                        held.fetch_sub(pixels.min(10), SeqCst);
                    }
                });
            }
        });
        assert_eq!(most.load(SeqCst), 10);
    }
}
