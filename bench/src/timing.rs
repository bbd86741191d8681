//! Timing several contestants on the same work.

use std::fmt::Debug;
use std::hint::black_box;
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};

/// Contestants take turns, so that a noisy moment cannot favour one, and each keeps its best time.
const ROUNDS: usize = 3;
/// A quick contestant repeats its work for this long in each round.
const TURN: Duration = Duration::from_millis(40);

/// Answers one query with what its route costs.
pub type Contestant<'a, Query, Answer> = &'a mut dyn FnMut(Query) -> Answer;

/// Microseconds a query for each contestant. Fails if any two disagree on an answer.
pub fn race<Query: Copy + Debug, Answer: PartialEq + Debug, const N: usize>(
    queries: &[Query],
    mut contestants: [Contestant<Query, Answer>; N],
) -> Result<[f64; N]> {
    for &query in queries {
        let answers = contestants.each_mut().map(|answer| answer(query));
        ensure!(answers.iter().all(|a| *a == answers[0]), "{query:?} is answered {answers:?}");
    }
    let mut best = [f64::INFINITY; N];
    for _ in 0..ROUNDS {
        for (answer, best) in contestants.iter_mut().zip(&mut best) {
            let all = quickest(|| queries.iter().for_each(|&query| _ = black_box(answer(query))));
            *best = best.min(all / queries.len() as f64);
        }
    }
    Ok(best)
}

/// Microseconds for the quickest of as many runs as fit in a turn.
pub fn quickest<T>(mut work: impl FnMut() -> T) -> f64 {
    let (turn, mut best) = (Instant::now(), Duration::MAX);
    while best == Duration::MAX || turn.elapsed() < TURN {
        let began = Instant::now();
        let result = black_box(work());
        best = best.min(began.elapsed());
        drop(result);
    }
    best.as_secs_f64() * 1e6
}
