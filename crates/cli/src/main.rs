//! The `mazeway` command.

use std::env;
use std::process::ExitCode;

fn main() -> ExitCode {
    mazeway_cli::run(&env::args_os().collect::<Vec<_>>()).into()
}
