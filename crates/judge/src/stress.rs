//! Running a solution on many cases, and shrinking the first on which it fails.

use std::time::{Duration, Instant};

use mazeway::Picture;

use crate::run::Ending;
use crate::{Case, Cases, Error, Grade, Problem, Solution, shrink};

/// Starting a process takes longer than most cases do.
const CASES_IN_ONE_PROCESS: usize = 3000;
const CASES_IN_FRESH_PROCESSES: usize = 300;
/// Each try at shrinking a timeout may cost a whole time limit, so it gets only this many in all.
const TIME_LIMITS_TO_SHRINK: u32 = 5;
const LONGEST_SHRINK: Duration = Duration::from_secs(60);

/// The settings of a stress test. `None` picks a default that suits the problem and the solution.
#[derive(Clone, Copy, Debug, Default)]
pub struct Stress {
    /// How many cases to run.
    pub cases: Option<usize>,
    /// What picks the cases.
    pub seed: u64,
    /// For each case.
    pub time_limit: Option<Duration>,
}

/// What a stress test is doing.
#[derive(Clone, Copy, Debug)]
pub enum Progress {
    /// This many cases of so many have passed.
    Testing(usize, usize),
    /// A failing case is down to so many rows and columns.
    Shrinking(usize, usize),
    /// An answer depended on the cases before it, so each now gets a fresh process.
    StateLeaks,
}

/// How a solution failed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    /// It gave a wrong answer.
    Wrong,
    /// Its output was not an answer at all.
    Unreadable,
    /// It took too long.
    Timeout,
    /// It ended with an error.
    Crash,
}

/// A case on which a solution fails in a fresh process.
#[derive(Clone, Debug)]
pub struct Failure {
    /// How it fails.
    pub fault: Fault,
    /// The case.
    pub case: Case,
    /// The case as the solution read it.
    pub input: String,
    /// A right answer.
    pub expected: String,
    /// What the solution gave, less any quotes.
    pub actual: String,
    /// Why that fails, in words.
    pub reason: String,
    /// The end of the solution's standard error, which for a function has its debug prints too.
    pub errors: String,
    /// No single step makes the case smaller. False if shrinking ran out of time.
    pub is_minimal: bool,
}

/// The result of a stress test.
#[derive(Clone, Debug)]
pub struct Report {
    /// The cases that were run, any failing one among them.
    pub cases: usize,
    /// The shrunk failure, if there was one.
    pub failure: Option<Failure>,
}

struct Trial<'a> {
    problem: &'a Problem,
    solution: &'a mut Solution,
    time_limit: Duration,
    /// A process may answer many cases.
    reuses: bool,
    progress: &'a mut dyn FnMut(Progress),
}

impl Stress {
    /// Runs `solution` on cases of `problem` until one fails, and shrinks that.
    pub fn run(
        self,
        problem: &'static Problem,
        solution: &mut Solution,
        progress: &mut dyn FnMut(Progress),
    ) -> Result<Report, Error> {
        let reuses = solution.has_driver();
        // A million cells take a right solution in Python a few seconds.
        let usual_limit =
            Duration::from_secs(if *problem.limits.sides.end() > 200 { 10 } else { 2 });
        let mut trial = Trial {
            problem,
            solution,
            time_limit: self.time_limit.unwrap_or(usual_limit),
            reuses,
            progress,
        };
        let mut passed = 0;
        'run: loop {
            let reused = trial.reuses;
            let count = self.cases.unwrap_or(if reused {
                CASES_IN_ONE_PROCESS
            } else {
                CASES_IN_FRESH_PROCESSES
            });
            for (number, (_, case)) in Cases::new(problem, count, self.seed).enumerate() {
                (trial.progress)(Progress::Testing(number, count));
                passed = number + 1;
                if let Some(failure) = trial.confirmed_failure(case)? {
                    return Ok(Report { cases: passed, failure: Some(trial.shrink(failure)?) });
                }
                // What passed so far may have owed it to earlier cases too.
                if reused && !trial.reuses {
                    continue 'run;
                }
            }
            return Ok(Report { cases: passed, failure: None });
        }
    }
}

impl Trial<'_> {
    fn confirmed_failure(&mut self, case: Case) -> Result<Option<Failure>, Error> {
        let first = match self.failure(case, !self.reuses)? {
            Some(first) if self.reuses || first.fault == Fault::Timeout => first,
            settled => return Ok(settled),
        };
        let second = self.failure(first.case, true)?;
        if second.is_none() && first.fault != Fault::Timeout {
            self.reuses = false;
            (self.progress)(Progress::StateLeaks);
        }
        Ok(second)
    }

    fn failure(&mut self, case: Case, fresh: bool) -> Result<Option<Failure>, Error> {
        let answer = self.problem.solve(&case)?;
        let (input, expected) = (self.problem.write(&case), answer.to_string());
        let most_bytes = (1 << 20) + 4 * expected.len();
        let outcome = self.solution.run(&input, fresh, self.time_limit, most_bytes)?;
        let grade = if self.solution.has_driver() {
            Problem::grade_returned
        } else {
            Problem::grade_against
        };
        let (fault, reason) = match outcome.ending {
            Ending::Timeout => (
                Fault::Timeout,
                format!("it was still running after {} s", self.time_limit.as_secs_f64()),
            ),
            Ending::TooMuchOutput => {
                (Fault::Unreadable, format!("it printed over {most_bytes} bytes, and was stopped"))
            }
            Ending::Exit(status) if !status.success() => {
                (Fault::Crash, format!("it ended with {status}"))
            }
            Ending::Exit(_) if self.solution.has_driver() => {
                (Fault::Crash, "it exited instead of returning".into())
            }
            Ending::Exit(_) | Ending::Line => {
                match grade(self.problem, &case, &answer, &outcome.output) {
                    Grade::Accepted => return Ok(None),
                    Grade::Wrong(reason) => (Fault::Wrong, reason),
                    Grade::Unreadable(reason) => (Fault::Unreadable, reason),
                }
            }
        };
        let actual = outcome.output.trim().trim_matches('"').into();
        Ok(Some(Failure {
            fault,
            case,
            input,
            expected,
            actual,
            reason,
            errors: outcome.errors,
            is_minimal: false,
        }))
    }

    /// Goes round the steps, keeping each that keeps the fault, until a whole round keeps none.
    fn shrink(&mut self, mut failure: Failure) -> Result<Failure, Error> {
        let allowance = match failure.fault {
            Fault::Timeout => self.time_limit.saturating_mul(TIME_LIMITS_TO_SHRINK),
            _ => LONGEST_SHRINK,
        };
        let began = Instant::now();
        let mut steps = shrink::steps(self.problem, &failure.case);
        let (mut next, mut tried_in_vain) = (0, 0);
        while tried_in_vain < steps.len() {
            if began.elapsed() > allowance {
                return Ok(failure);
            }
            (self.progress)(Progress::Shrinking(
                failure.case.grid.rows(),
                failure.case.grid.cols(),
            ));
            let smaller = match steps[next % steps.len()].apply(self.problem, &failure.case) {
                Some(case) if failure.fault == Fault::Timeout => self.failure(case, true)?,
                Some(case) => self.confirmed_failure(case)?,
                None => None,
            };
            match smaller.filter(|smaller| smaller.fault == failure.fault) {
                Some(smaller) => {
                    // The same step often helps again, but a smaller board deserves bold steps afresh.
                    next = if smaller.case.area() < failure.case.area() { 0 } else { next };
                    (steps, tried_in_vain) = (shrink::steps(self.problem, &smaller.case), 0);
                    failure = smaller;
                }
                None => (next, tried_in_vain) = (next + 1, tried_in_vain + 1),
            }
        }
        Ok(Failure { is_minimal: true, ..failure })
    }
}

impl Failure {
    /// The case with a best route, beside the solution's own if it gave one, as [`Picture::text`].
    pub fn drawing(&self, problem: &Problem, width: usize, colour: bool) -> Result<String, Error> {
        let (case, answer) = (&self.case, problem.solve(&self.case)?);
        let picture = Picture::new(&case.grid)
            .ends(&case.starts, case.goal.as_slice())
            .route(answer.route.as_ref());
        let check = problem.check_output(case, &self.actual).filter(|_| self.fault == Fault::Wrong);
        Ok(check.as_ref().map_or(picture, |check| picture.check(check)).text(width, colour))
    }

    /// The rows and columns of the case.
    pub fn size(&self) -> (usize, usize) {
        (self.case.grid.rows(), self.case.grid.cols())
    }
}
