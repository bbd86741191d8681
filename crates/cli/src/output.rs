//! Results go to standard output; notes and errors go to standard error.

use std::fs::File;
use std::io::{self, BufWriter, Stdout, Write};
use std::path::Path;

use anstyle::{AnsiColor, Style};
use anyhow::{Context, Result, ensure};
use clap::ArgMatches;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

pub type Out = BufWriter<Stdout>;

/// Runs `write` on a buffered standard output. If the reader goes away, the rest is dropped quietly.
pub fn print(write: impl FnOnce(&mut Out) -> io::Result<()>) -> Result<()> {
    let mut out = BufWriter::with_capacity(1 << 16, io::stdout());
    match write(&mut out).and_then(|()| out.flush()) {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        written => written.context("cannot write the result"),
    }
}

/// Writes a file whole or not at all, and never over the `input`.
pub fn save(
    path: &Path,
    input: Option<&Path>,
    write: impl FnOnce(&mut File) -> io::Result<()>,
) -> Result<()> {
    // Through a link, to the file that it names.
    let target = path.canonicalize().unwrap_or_else(|_| path.into());
    let is_input =
        input.and_then(|input| input.canonicalize().ok()).is_some_and(|input| input == target);
    ensure!(!is_input, "{} is the input: choose another name", path.display());
    let attempt = || {
        let existing = target.metadata().ok();
        if existing
            .as_ref()
            .is_some_and(|existing| !existing.is_file() || existing.permissions().readonly())
        {
            return Err(io::Error::other("it is read-only, or not a plain file"));
        }
        let folder = target.parent().unwrap_or(Path::new(""));
        let mut draft = tempfile::Builder::new().make_in(folder, |path| File::create_new(path))?;
        write(draft.as_file_mut())?;
        existing
            .map_or(Ok(()), |existing| draft.as_file().set_permissions(existing.permissions()))?;
        draft.as_file().sync_all()?;
        Ok(draft.persist(&target).map(drop)?)
    };
    attempt().with_context(|| format!("cannot write {}", path.display()))
}

/// A bar of a known `length` or else a spinner, which shows only if standard error is a terminal.
pub fn progress_bar(length: Option<u64>, template: &str) -> Result<ProgressBar> {
    let bar = length.map_or_else(ProgressBar::new_spinner, ProgressBar::new);
    Ok(bar
        .with_style(ProgressStyle::with_template(template)?)
        .with_finish(ProgressFinish::AndClear))
}

pub fn note(note: &str) {
    report("note", AnsiColor::Cyan, note);
}

pub fn error(error: &anyhow::Error) {
    report("error", AnsiColor::Red, &format!("{error:#}"));
}

fn report(label: &str, colour: AnsiColor, message: &str) {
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
