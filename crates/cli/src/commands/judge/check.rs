use std::io::Write;
use std::path::PathBuf;

use anyhow::Result;
use clap::Args;
use mazeway_judge::Grade;

use crate::commands::Outcome;
use crate::input::Input;
use crate::output;

// The exit statuses of testlib's checkers, besides 0 and 1.
const UNREADABLE: u8 = 2;
pub const BAD_INPUT: u8 = 3;

/// Grade an output, and say why it is wrong
#[derive(Args)]
#[command(after_help = "\
Exit status, as for a testlib checker: 0 accepted, 1 wrong, 2 unreadable output, 3 bad input or usage.

Example:
  oj test -c ./a.out --judge-command 'mazeway judge check cses-1193'")]
pub struct Check {
    /// The problem, as `judge list` names it
    id: String,
    /// The file with the case
    input: PathBuf,
    /// The file with the solution's output; `-` reads standard input
    output: PathBuf,
    /// Ignored: the judge works out the answer itself
    answer: Option<PathBuf>,
}

impl Check {
    pub fn run(self) -> Outcome {
        self.grade().unwrap_or_else(|error| {
            output::error(&error);
            Outcome::Status(BAD_INPUT)
        })
    }

    fn grade(&self) -> Result<Outcome> {
        let problem = mazeway_judge::find(&self.id)?;
        let case = super::read_case(problem, Some(&self.input))?;
        let grade = match Input::open(Some(&self.output)).and_then(Input::text) {
            Ok(text) => problem.grade(&case, &text)?,
            Err(error) => Grade::Unreadable(format!("{error:#}")),
        };
        let (line, outcome) = match grade {
            Grade::Accepted => ("accepted".into(), Outcome::Positive),
            Grade::Wrong(reason) => (format!("wrong answer: {reason}"), Outcome::Negative),
            Grade::Unreadable(reason) => {
                (format!("unreadable output: {reason}"), Outcome::Status(UNREADABLE))
            }
        };
        output::print(|out| writeln!(out, "{line}"))?;
        Ok(outcome)
    }
}
