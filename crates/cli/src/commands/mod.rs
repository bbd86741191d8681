//! One file a command: parse, call the library, print.

mod judge;
mod solve;

use anyhow::Result;
use clap::Subcommand;

#[derive(Subcommand)]
pub enum Command {
    Solve(solve::Solve),
    #[command(subcommand)]
    Judge(judge::Judge),
}

/// Whether the answer is yes or no, which the exit status reports.
pub enum Outcome {
    Positive,
    Negative,
}

impl From<bool> for Outcome {
    fn from(positive: bool) -> Self {
        if positive { Self::Positive } else { Self::Negative }
    }
}

impl Command {
    pub fn run(self) -> Result<Outcome> {
        match self {
            Self::Solve(command) => command.run(),
            Self::Judge(command) => command.run(),
        }
    }
}
