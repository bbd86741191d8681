//! Many queries on all cores, answered in input order.

use std::collections::BTreeMap;
use std::iter::Fuse;
use std::num::NonZero;
use std::ops::ControlFlow;
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use super::Solver;
use crate::{Cell, Error, ErrorKind, Grid, Route, Rules};

/// Quick queries are taken in groups that last about this long, so that threads seldom meet at a lock.
const GROUP_TIME: Duration = Duration::from_micros(300);
const LARGEST_GROUP: usize = 128;
/// How many groups a thread may finish while an earlier one is still open. This bounds the memory.
const GROUPS_AHEAD: usize = 16;

/// Answers many queries on several threads. The answers are the same, and in the same order, for
/// any number of threads. A grid is [prepared](Grid::prepare) as soon as that pays. Needs the `threads` feature.
///
/// ```
/// use mazeway::{Batch, Cell, Grid, Rules};
///
/// let queries = [(Cell::new(0, 0), Cell::new(1, 1)), (Cell::new(1, 1), Cell::new(0, 1))];
/// let routes = Batch::new().solve(&Grid::new(2, 2)?, &queries, Rules::walk())?;
/// let letters: Vec<String> = routes.iter().flatten().map(|route| route.to_string()).collect();
/// assert_eq!(letters, ["dr", "u"]);
/// # Ok::<(), mazeway::Error>(())
/// ```
#[derive(Clone, Copy, Debug, Default)]
pub struct Batch {
    threads: usize,
}

impl Batch {
    /// A batch with a thread for each core.
    pub fn new() -> Self {
        Self::default()
    }

    /// Sets the number of threads, up to eight for each core. 0 means one for each core.
    #[must_use]
    pub fn threads(self, threads: usize) -> Self {
        Self { threads }
    }

    /// [`Solver::solve`] for each pair of a start and a goal.
    ///
    /// # Errors
    ///
    /// The first error in input order, with the query's index added to its message. To go on after
    /// one, use [`Batch::run`].
    pub fn solve(
        &self,
        grid: &Grid,
        queries: &[(Cell, Cell)],
        rules: Rules,
    ) -> Result<Vec<Option<Route>>, Error> {
        rules.validate(grid)?;
        let mut routes = Vec::with_capacity(queries.len());
        let ending = self.run(
            queries,
            |solver, &(start, goal)| solver.solve(grid, start, &[goal], rules),
            |answer| {
                answer
                    .map(|route| routes.push(route))
                    .map_or_else(ControlFlow::Break, ControlFlow::Continue)
            },
        )?;
        match ending {
            ControlFlow::Continue(()) => Ok(routes),
            ControlFlow::Break(error) => {
                Err(error.with_hint(&format!("This is the query at index {}", routes.len())))
            }
        }
    }

    /// Streams any kind of query. Each thread calls `answer` with a solver of its own, and `deliver`
    /// gets the answers one at a time in input order, until it breaks. Only a bounded number of
    /// queries and answers are held at once.
    ///
    /// # Errors
    ///
    /// The system refuses to start the threads.
    pub fn run<Query, Answer: Send, Stop: Send>(
        &self,
        queries: impl IntoIterator<Item = Query, IntoIter: Send>,
        answer: impl Fn(&mut Solver, Query) -> Answer + Sync,
        deliver: impl FnMut(Answer) -> ControlFlow<Stop> + Send,
    ) -> Result<ControlFlow<Stop>, Error> {
        let cores = std::thread::available_parallelism().map_or(1, NonZero::get);
        let threads = if self.threads == 0 { cores } else { self.threads.min(8 * cores) };
        let pool =
            rayon::ThreadPoolBuilder::new().num_threads(threads).build().map_err(|error| {
                Error::new(ErrorKind::System, format!("cannot start {threads} threads: {error}"))
            })?;
        let line = Line {
            input: Mutex::new((queries.into_iter().fuse(), 0)),
            output: Mutex::new(Output {
                deliver,
                due: 0,
                early: BTreeMap::new(),
                is_closed: false,
                stop: None,
            }),
            progress: Condvar::new(),
            most_ahead: GROUPS_AHEAD * threads,
        };
        pool.broadcast(|_| line.work(&answer));
        let stop = lock(&line.output).stop.take();
        Ok(stop.map_or(ControlFlow::Continue(()), ControlFlow::Break))
    }
}

/// What the threads share.
struct Line<Queries, Answer, Deliver, Stop> {
    /// The queries, and the number of the next group.
    input: Mutex<(Fuse<Queries>, usize)>,
    output: Mutex<Output<Answer, Deliver, Stop>>,
    progress: Condvar,
    most_ahead: usize,
}

struct Output<Answer, Deliver, Stop> {
    deliver: Deliver,
    /// The number of the group to deliver next, and finished groups that must wait for it.
    due: usize,
    early: BTreeMap<usize, Vec<Answer>>,
    is_closed: bool,
    stop: Option<Stop>,
}

/// A panic in a caller's closure reaches the caller through the pool, so poison tells nothing new.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Calls a closure if its thread panics.
struct OnPanic<F: Fn()>(F);

impl<F: Fn()> Drop for OnPanic<F> {
    fn drop(&mut self) {
        if std::thread::panicking() {
            self.0();
        }
    }
}

impl<Queries, Answer, Deliver, Stop> Line<Queries, Answer, Deliver, Stop>
where
    Queries: Iterator,
    Deliver: FnMut(Answer) -> ControlFlow<Stop>,
{
    fn work(&self, answer: impl Fn(&mut Solver, Queries::Item) -> Answer) {
        // Otherwise the other threads would wait for ever for this one's group.
        let _guard = OnPanic(|| {
            lock(&self.output).is_closed = true;
            self.progress.notify_all();
        });
        let (mut solver, mut size) = (Solver::new().auto_prepare(true), 1);
        while let Some((number, group)) = self.take(size) {
            let began = Instant::now();
            let answers = group.into_iter().map(|query| answer(&mut solver, query)).collect();
            size = if began.elapsed() < GROUP_TIME {
                LARGEST_GROUP.min(2 * size)
            } else {
                size.div_ceil(2)
            };
            if self.hand_in(number, answers).is_break() {
                return;
            }
        }
    }

    fn take(&self, size: usize) -> Option<(usize, Vec<Queries::Item>)> {
        let (queries, next_number) = &mut *lock(&self.input);
        let group: Vec<_> = queries.take(size).collect();
        *next_number += 1;
        (!group.is_empty()).then_some((*next_number - 1, group))
    }

    /// Delivers what is due, and waits while this thread is too far ahead.
    fn hand_in(&self, number: usize, answers: Vec<Answer>) -> ControlFlow<()> {
        let mut guard = lock(&self.output);
        let output = &mut *guard;
        output.early.insert(number, answers);
        while !output.is_closed
            && let Some(answers) = output.early.remove(&output.due)
        {
            output.stop = answers.into_iter().try_for_each(&mut output.deliver).break_value();
            output.is_closed = output.stop.is_some();
            output.due += 1;
        }
        self.progress.notify_all();
        let is_ahead = |output: &mut Output<_, _, _>| {
            !output.is_closed && number >= output.due + self.most_ahead
        };
        let guard =
            self.progress.wait_while(guard, is_ahead).unwrap_or_else(PoisonError::into_inner);
        if guard.is_closed { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }
}
