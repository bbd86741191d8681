//! Timing several contestants on the same work.

use std::fmt::Debug;
use std::hint::black_box;
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};

/// Contestants take turns, so that a noisy moment cannot favour one, and each keeps its best time.
const ROUNDS: usize = 3;
/// One that takes longer than this for all queries is timed only twice.
const SLOW: Duration = Duration::from_millis(200);
/// A quick contestant repeats its work for this long in each round.
const TURN: Duration = Duration::from_millis(40);

/// Answers one query with what its route costs.
pub type Contestant<'a, Query, Answer> = &'a mut dyn FnMut(Query) -> Answer;

/// Microseconds a query for each contestant. Fails if any two disagree on an answer.
pub fn race<Query: Copy + Debug, Answer: PartialEq + Debug, const N: usize>(
    queries: &[Query],
    mut contestants: [Contestant<Query, Answer>; N],
) -> Result<[f64; N]> {
    let mut expected = Vec::new();
    let mut best = [0.0; N];
    for (number, answer) in contestants.iter_mut().enumerate() {
        let began = Instant::now();
        let answers: Vec<Answer> = queries.iter().map(|&query| answer(query)).collect();
        best[number] = began.elapsed().as_secs_f64() * 1e6;
        for ((query, answer), expected) in queries.iter().zip(&answers).zip(&expected) {
            ensure!(
                answer == expected,
                "{query:?}: contestant {number} says {answer:?}, not {expected:?}"
            );
        }
        expected = answers;
    }
    for round in 0..ROUNDS {
        for (answer, best) in contestants.iter_mut().zip(&mut best) {
            if round == 0 || *best < SLOW.as_secs_f64() * 1e6 {
                *best = best.min(quickest(|| {
                    queries.iter().for_each(|&query| _ = black_box(answer(query)))
                }));
            }
        }
    }
    Ok(best.map(|all| all / queries.len() as f64))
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
