//! Results go to standard output; notes and errors go to standard error.

use std::io::{self, BufWriter, Stdout, Write};

use anstyle::{AnsiColor, Style};
use anyhow::{Context, Result};
use clap::ArgMatches;

use crate::overwriting;

pub type Out = BufWriter<Stdout>;

/// Runs `write` on a buffered standard output. If the reader goes away, the rest is dropped quietly.
pub fn print(write: impl FnOnce(&mut Out) -> io::Result<()>) -> Result<()> {
    let mut out = BufWriter::with_capacity(1 << 16, io::stdout());
    match write(&mut out).and_then(|()| out.flush()) {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        written => written.context("cannot write the result"),
    }
}

pub fn note(note: &str) {
    report("note", AnsiColor::Cyan, note);
}

pub fn error(error: &anyhow::Error) {
    report("error", AnsiColor::Red, &format!("{error:#}"));
}

fn report(label: &str, colour: AnsiColor, message: &str) {
    if overwriting::must_keep_quiet() {
        return;
    }
    let style = Style::new().bold().fg_color(Some(colour.into()));
    // If standard error is closed, there is nobody left to tell.
    _ = writeln!(anstream::stderr(), "{style}{label}:{style:#} {message}");
}

/// Prints the help of the innermost command that was given.
pub fn help(mut command: clap::Command, mut matches: &ArgMatches) {
    while let Some((name, inner)) = matches.subcommand()
        && let Some(subcommand) = command.find_subcommand(name)
    {
        (command, matches) = (subcommand.clone(), inner);
    }
    _ = writeln!(anstream::stderr(), "{}", command.render_help().ansi());
}
