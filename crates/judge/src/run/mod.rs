//! Running a solution on one input after another.

mod languages;
mod process;

use std::ffi::OsString;
use std::fs;
use std::path::Path;
use std::process::Command;
use std::time::Duration;

use tempfile::TempDir;

use self::process::Process;
pub use self::process::interrupt;
pub(crate) use self::process::{Ending, Outcome};
use crate::{Error, Problem};

const COMPILE_TIME: Duration = Duration::from_secs(120);
/// For a driver to load the solution. It does not count against the time limit.
const START_TIME: Duration = Duration::from_secs(10);
const MOST_MESSAGE_BYTES: usize = 1 << 20;

/// A program that is ready to be run on cases. It runs with the user's own rights.
pub struct Solution {
    /// A driver that is waiting for its next case. It is killed before its folder is removed.
    waiting: Option<Process>,
    words: Vec<OsString>,
    scratch: Option<TempDir>,
    /// It answers each case with a line, and so can be kept for the next.
    has_driver: bool,
}

impl Solution {
    /// A program and its arguments, which reads one case on standard input and prints the answer.
    pub fn command(words: Vec<OsString>) -> Self {
        Self { waiting: None, words, scratch: None, has_driver: false }
    }

    /// Compiles the file at `path`, as it would be submitted, in a scratch folder.
    pub fn source(problem: &Problem, path: &Path) -> Result<Self, Error> {
        let bytes = fs::read(path)
            .map_err(|error| Error::Request(format!("cannot read {}: {error}", path.display())))?;
        let function = problem.layout.function();
        let recipe = languages::recipe_for(path, &mazeway_text::decode(&bytes), function)?;
        let scratch = tempfile::Builder::new().prefix("mazeway-").tempdir()?;
        for (name, text) in &recipe.files {
            fs::write(scratch.path().join(name), text)?;
        }
        let mut compile = Command::new(&recipe.compile[0]);
        compile.args(&recipe.compile[1..]).current_dir(&scratch);
        let compiled =
            Process::start(&mut compile, true)?.finish(COMPILE_TIME, MOST_MESSAGE_BYTES)?;
        if !matches!(compiled.ending, Ending::Exit(status) if status.success()) {
            let wanted = function.map_or(String::new(), |function| {
                format!(" together with a call of `{}`", function.name)
            });
            return Err(Error::Request(format!(
                "{} does not compile{wanted}:\n{}",
                path.display(),
                compiled.errors.trim_end()
            )));
        }

        let in_scratch = |word: &String| {
            word.strip_prefix("./").map_or(word.into(), |name| scratch.path().join(name).into())
        };
        let words = recipe.run.iter().map(in_scratch).collect();
        let mut solution =
            Self { waiting: None, words, scratch: Some(scratch), has_driver: function.is_some() };
        // A missing function is an error now, and not a failure on the first case.
        solution.waiting = solution.has_driver.then(|| solution.start()).transpose()?;
        Ok(solution)
    }

    pub(crate) fn has_driver(&self) -> bool {
        self.has_driver
    }

    fn start(&self) -> Result<Process, Error> {
        let (program, arguments) =
            self.words.split_first().ok_or(Error::Request("the command is empty".into()))?;
        let mut command = Command::new(program);
        command.args(arguments);
        if let Some(scratch) = &self.scratch {
            command.current_dir(scratch);
        }
        let mut process = Process::start(&mut command, false)?;
        if !self.has_driver {
            return Ok(process);
        }
        let greeting = process.line(START_TIME, MOST_MESSAGE_BYTES)?;
        let cause = match greeting.ending {
            Ending::Line if greeting.output.trim() == "ready" => return Ok(process),
            Ending::Exit(_) => greeting.errors.trim(),
            _ => {
                "it runs code of its own as it loads; leave only the class or function in the file"
            }
        };
        Err(Error::Request(format!("cannot call the solution: {cause}")))
    }

    /// Runs one case, in a process that has seen no other if `fresh`.
    pub(crate) fn run(
        &mut self,
        input: &str,
        fresh: bool,
        time: Duration,
        most_bytes: usize,
    ) -> Result<Outcome, Error> {
        let mut process =
            self.waiting.take().filter(|_| !fresh).map_or_else(|| self.start(), Ok)?;
        process.send(input);
        if !self.has_driver {
            return process.finish(time, most_bytes);
        }
        let outcome = process.line(time, most_bytes)?;
        self.waiting = (outcome.ending == Ending::Line).then_some(process);
        Ok(outcome)
    }
}
