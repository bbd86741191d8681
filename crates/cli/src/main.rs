//! The `mazeway` command.

mod commands;
mod drawing;
mod input;
mod options;
mod output;
mod spelling;

use std::env;
use std::process::ExitCode;

use clap::{CommandFactory, FromArgMatches, Parser};

use crate::commands::{Command, Outcome};

/// Canonical routes through grid mazes: the cheapest, and of those the first in the order d < l < r < u.
#[derive(Parser)]
#[command(name = "mazeway", version, max_term_width = 100, after_help = AFTER_HELP)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

const AFTER_HELP: &str = "\
Example:
  printf 'S.#\\n..G\\n' | mazeway solve

Exit status: 0 for a positive answer, 1 for a negative one such as no route, 2 for an error.";

const NEGATIVE: u8 = 1;
const ERROR: u8 = 2;

fn main() -> ExitCode {
    let mut definition = Cli::command();
    let matches = match definition.try_get_matches_from_mut(env::args_os()) {
        // To the tools that call a checker, 2 would mean that the solution's output is at fault.
        Err(error)
            if error.use_stderr() && env::args_os().skip(1).take(2).eq(["judge", "check"]) =>
        {
            _ = error.print();
            return ExitCode::from(commands::BAD_INPUT);
        }
        matches => matches.unwrap_or_else(|error| error.exit()),
    };
    let cli = Cli::from_arg_matches(&matches).unwrap_or_else(|error| error.exit());
    match cli.command.run() {
        Ok(Outcome::Positive) => ExitCode::SUCCESS,
        Ok(Outcome::Negative) => ExitCode::from(NEGATIVE),
        Ok(Outcome::Status(status)) => ExitCode::from(status),
        Err(error) => {
            if error.is::<input::NothingPiped>() {
                output::help(definition, &matches);
            }
            output::error(&error);
            ExitCode::from(ERROR)
        }
    }
}
