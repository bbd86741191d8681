//! Many queries on all cores, answered in input order.

use std::iter::Fuse;
use std::num::NonZero;
use std::ops::ControlFlow;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};
use std::{panic, thread};

use super::Solver;
use crate::{Cell, Error, Grid, Route, Rules, memory};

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
#[must_use]
pub struct Batch {
    threads: usize,
    never_prepares: bool,
}

impl Batch {
    /// A batch with a thread for each core.
    pub fn new() -> Self {
        Self::default()
    }

    /// Sets the number of threads, up to eight for each core. 0 means one for each core. If memory is
    /// short or the system refuses some, the rest do the work.
    pub fn threads(self, threads: usize) -> Self {
        Self { threads, ..self }
    }

    /// Sets [`Solver::auto_prepare`] for the batch's solvers. It is on by default.
    pub fn auto_prepare(self, auto_prepare: bool) -> Self {
        Self { never_prepares: !auto_prepare, ..self }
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
        let mut routes = memory::with_capacity(queries.len())?;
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
                Err(error.with_hint(format!("This is the query at index {}", routes.len())))
            }
        }
    }

    /// Streams any kind of query. Each thread calls `answer` with a solver of its own, and `deliver`
    /// gets the answers one at a time in input order, until it breaks. Only a bounded number of
    /// queries and answers are held at once. Quick queries are taken several at a time, so an answer
    /// may wait for later queries.
    ///
    /// # Errors
    ///
    /// Memory runs out.
    pub fn run<Query, Answer: Send, Stop: Send>(
        &self,
        queries: impl IntoIterator<Item = Query, IntoIter: Send>,
        answer: impl Fn(&mut Solver, Query) -> Answer + Sync,
        deliver: impl FnMut(Answer) -> ControlFlow<Stop> + Send,
    ) -> Result<ControlFlow<Stop>, Error> {
        self.run_with(Solver::new, queries, |_| false, answer, deliver)
    }

    /// [`Batch::run`] for a service. Each thread gets its solver from `new_solver`, which may for instance
    /// [watch](Solver::on_progress) it. The answer to a query that `precedes_pause` waits for no later query.
    ///
    /// # Errors
    ///
    /// Memory runs out.
    pub fn run_with<Query, Answer: Send, Stop: Send>(
        &self,
        new_solver: impl Fn() -> Solver + Sync,
        queries: impl IntoIterator<Item = Query, IntoIter: Send>,
        precedes_pause: fn(&Query) -> bool,
        answer: impl Fn(&mut Solver, Query) -> Answer + Sync,
        deliver: impl FnMut(Answer) -> ControlFlow<Stop> + Send,
    ) -> Result<ControlFlow<Stop>, Error> {
        let cores = thread::available_parallelism().map_or(1, NonZero::get);
        let threads = if self.threads == 0 { cores } else { self.threads.min(8 * cores) };
        let threads = 1 + room_for_threads(threads - 1);
        let most_ahead = GROUPS_AHEAD * threads;
        // Each thread may take one more group before it has to wait.
        let early = memory::collect((0..most_ahead + threads).map(|_| None))?;
        let line = Line {
            input: Mutex::new((queries.into_iter().fuse(), 0)),
            precedes_pause,
            output: Mutex::new(Output { deliver, due: 0, early, stop: None }),
            progress: Condvar::new(),
            is_closed: AtomicBool::new(false),
            most_ahead,
        };
        on_threads(threads, || {
            line.work(new_solver().auto_prepare(!self.never_prepares), &answer)
        })?;
        let stop = lock(&line.output).stop.take();
        Ok(stop.map_or(ControlFlow::Continue(()), ControlFlow::Break))
    }
}

/// How many of the `wanted` further threads there is address space for.
///
/// A thread takes a stack, and glibc reserves 128 MB for its allocations. One that starts with less
/// may abort the process, since the runtime's own small allocations have no way to fail.
pub(crate) fn room_for_threads(wanted: usize) -> usize {
    const BYTES_A_THREAD: usize = 132 << 20;
    let reserve = |_| memory::with_capacity::<u8>(BYTES_A_THREAD).ok().map(std::hint::black_box);
    Vec::from_iter((0..wanted).map_while(reserve)).len()
}

/// Runs `work` on this thread and on as many of the others as the system will start.
fn on_threads(threads: usize, work: impl Fn() -> Result<(), Error> + Sync) -> Result<(), Error> {
    thread::scope(|scope| {
        let start = |_| thread::Builder::new().spawn_scoped(scope, &work).ok();
        let others: Vec<_> = (1..threads).map_while(start).collect();
        let own = work();
        let joined = others.into_iter().map(|other| other.join());
        joined.fold(own, |all, other| {
            all.and(other.unwrap_or_else(|panic| panic::resume_unwind(panic)))
        })
    })
}

/// What the threads share.
struct Line<Queries: Iterator, Answer, Deliver, Stop> {
    /// The queries, and the number of the next group.
    input: Mutex<(Fuse<Queries>, usize)>,
    precedes_pause: fn(&Queries::Item) -> bool,
    output: Mutex<Output<Answer, Deliver, Stop>>,
    progress: Condvar,
    /// No more answers are wanted. It is set only while the output is locked.
    is_closed: AtomicBool,
    most_ahead: usize,
}

struct Output<Answer, Deliver, Stop> {
    deliver: Deliver,
    /// The number of the group to deliver next.
    due: usize,
    /// A ring of the finished groups that must wait for it.
    early: Vec<Option<Vec<Answer>>>,
    stop: Option<Stop>,
}

impl<Answer, Deliver, Stop> Output<Answer, Deliver, Stop> {
    fn slot(&mut self, number: usize) -> &mut Option<Vec<Answer>> {
        let index = number % self.early.len();
        &mut self.early[index]
    }
}

/// A panic in a caller's closure reaches the caller through its thread, so poison tells nothing new.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Calls a closure if its thread panics.
struct OnPanic<F: Fn()>(F);

impl<F: Fn()> Drop for OnPanic<F> {
    fn drop(&mut self) {
        if thread::panicking() {
            self.0();
        }
    }
}

impl<Queries, Answer, Deliver, Stop> Line<Queries, Answer, Deliver, Stop>
where
    Queries: Iterator,
    Deliver: FnMut(Answer) -> ControlFlow<Stop>,
{
    /// A thread that fails closes the line, or the others would wait for ever for its group.
    fn work(
        &self,
        solver: Solver,
        answer: impl Fn(&mut Solver, Queries::Item) -> Answer,
    ) -> Result<(), Error> {
        let _guard = OnPanic(|| self.close());
        self.answer_groups(solver, answer).inspect_err(|_| self.close())
    }

    fn answer_groups(
        &self,
        mut solver: Solver,
        answer: impl Fn(&mut Solver, Queries::Item) -> Answer,
    ) -> Result<(), Error> {
        let mut size = 1;
        let mut group = memory::with_capacity(LARGEST_GROUP)?;
        while !self.is_closed()
            && let Some(number) = self.take(size, &mut group)
        {
            let (began, mut answers) = (Instant::now(), memory::with_capacity(group.len())?);
            let wanted = group.drain(..).take_while(|_| !self.is_closed());
            answers.extend(wanted.map(|query| answer(&mut solver, query)));
            let was_quick = began.elapsed() < GROUP_TIME;
            size = if was_quick { LARGEST_GROUP.min(2 * size) } else { size.div_ceil(2) };
            self.hand_in(number, answers);
        }
        Ok(())
    }

    fn is_closed(&self) -> bool {
        self.is_closed.load(Ordering::Relaxed)
    }

    fn close(&self) {
        let _output = lock(&self.output);
        self.is_closed.store(true, Ordering::Relaxed);
        self.progress.notify_all();
    }

    /// Fills `group` with up to `size` queries, and returns its number unless none are left.
    fn take(&self, size: usize, group: &mut Vec<Queries::Item>) -> Option<usize> {
        let (queries, next_number) = &mut *lock(&self.input);
        while group.len() < size
            && !group.last().is_some_and(self.precedes_pause)
            && let Some(query) = queries.next()
        {
            group.push(query);
        }
        *next_number += 1;
        (!group.is_empty()).then_some(*next_number - 1)
    }

    /// Delivers what is due, and waits while this thread is too far ahead.
    fn hand_in(&self, number: usize, answers: Vec<Answer>) {
        let mut guard = lock(&self.output);
        let output = &mut *guard;
        *output.slot(number) = Some(answers);
        while !self.is_closed()
            && let Some(answers) = output.slot(output.due).take()
        {
            output.stop = answers.into_iter().try_for_each(&mut output.deliver).break_value();
            self.is_closed.store(output.stop.is_some(), Ordering::Relaxed);
            output.due += 1;
        }
        self.progress.notify_all();
        let is_ahead = |output: &mut Output<_, _, _>| {
            !self.is_closed() && number >= output.due + self.most_ahead
        };
        drop(self.progress.wait_while(guard, is_ahead));
    }
}
