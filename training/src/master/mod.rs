//! Self-play, fitting and matches for the master.

pub mod calibration;
pub mod fit;
pub mod games;
pub mod level_openings;
pub mod matches;
mod model;
mod muon;
mod openings;
mod optimiser;
mod parameters;
pub mod player;
pub mod rounds;
mod samples;
mod scout;
pub mod self_play;
mod sprt;
pub mod store;
pub mod tuning;

use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering};

use fivefold::Rule;

pub fn parse_rule(name: &str) -> serde_json::Result<Rule> {
    serde_json::from_value(name.into())
}

/// Runs `job` for 0 to `count` − 1 on this many threads, and gives the results in no set order.
fn in_parallel<T: Send>(threads: usize, count: usize, job: impl Fn(usize) -> T + Sync) -> Vec<T> {
    let (next, results) = (AtomicUsize::new(0), Mutex::new(Vec::new()));
    let take = || Some(next.fetch_add(1, Ordering::Relaxed)).filter(|&index| index < count);
    std::thread::scope(|scope| {
        for _ in 0..threads {
            scope.spawn(|| {
                let done: Vec<_> = std::iter::from_fn(take).map(&job).collect();
                results.lock().unwrap().extend(done);
            });
        }
    });
    results.into_inner().unwrap()
}
