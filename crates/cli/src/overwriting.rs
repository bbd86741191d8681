//! No output may land on an input. Every input is recorded here as it is opened, so that no command
//! can forget one.

use std::ffi::OsString;
use std::fs::{self, File};
use std::hash::{DefaultHasher, Hasher};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::{env, io};

use anyhow::{Result, ensure};
use same_file::Handle;

/// A command may reach its source without naming it, so it is never assumed not to use such a file.
const CODE: [&str; 14] =
    ["c", "cc", "class", "cpp", "go", "h", "jar", "java", "js", "kt", "py", "rs", "sh", "ts"];

enum Source {
    File(Handle),
    /// A pipe does not tell which file feeds it, so that is known by its length and a hash.
    Piped(u64, u64),
}

fn sources() -> MutexGuard<'static, Vec<Source>> {
    static SOURCES: Mutex<Vec<Source>> = Mutex::new(Vec::new());
    SOURCES.lock().unwrap_or_else(PoisonError::into_inner)
}

fn hash(contents: &[u8]) -> u64 {
    let mut hasher = DefaultHasher::new();
    hasher.write(contents);
    hasher.finish()
}

/// Records `file`, or standard input, and says whether it is a plain file.
pub fn protect(file: Option<&File>, name: &str) -> Result<bool> {
    let handle = file.map_or_else(Handle::stdin, |file| Handle::from_file(file.try_clone()?));
    let Some(handle) = handle.ok().filter(|handle| is_plain(handle.as_file().metadata())) else {
        return Ok(false);
    };
    ensure!(
        Handle::stdout().ok().is_none_or(|output| output != handle),
        "{name} is the input, and the output goes there too: send that to another file"
    );
    sources().push(Source::File(handle));
    Ok(true)
}

/// Records what came through a pipe.
pub fn protect_contents(contents: &[u8]) {
    sources().push(Source::Piped(contents.len() as u64, hash(contents)));
}

/// Records the plain file at `path`, if there is one.
pub fn protect_path(path: &Path) -> Result<()> {
    match is_plain(path.metadata()).then(|| File::open(path)) {
        Some(Ok(file)) => protect(Some(&file), &path.display().to_string()).map(drop),
        _ => Ok(()),
    }
}

/// Refuses a `path` that a command may need: one that it names, even within a line for a shell, the
/// program itself, or any file of code.
pub fn check_against_command(path: &Path, command: &[OsString]) -> Result<()> {
    let folders = env::var_os("PATH").unwrap_or_default();
    let programs =
        env::split_paths(&folders).filter_map(|folder| Some(folder.join(command.first()?)));
    let parts = command.iter().filter_map(|word| word.to_str()).flat_map(|word| {
        word.split(|c: char| c.is_whitespace() || "\"'=<;&|()".contains(c)).map(PathBuf::from)
    });
    let mut named = command.iter().map(PathBuf::from).chain(parts).chain(programs);
    let is_code = path.extension().is_some_and(|kind| CODE.iter().any(|code| kind == *code));
    let is_same =
        |other: PathBuf| other.is_file() && same_file::is_same_file(path, other).unwrap_or(false);
    ensure!(
        !(path.is_file() && (is_code || named.any(is_same))),
        "{} is the input, or may be part of the solution: choose another name",
        path.display()
    );
    Ok(())
}

/// Refuses to write to a `path` that is one of the inputs so far.
pub fn check(path: &Path) -> Result<()> {
    let Some(existing) = path.metadata().ok().filter(fs::Metadata::is_file) else { return Ok(()) };
    let is_it = |source: &Source| match *source {
        Source::File(ref input) => Handle::from_path(path).is_ok_and(|output| output == *input),
        Source::Piped(length, sum) => {
            existing.len() == length && fs::read(path).is_ok_and(|old| hash(&old) == sum)
        }
    };
    ensure!(!sources().iter().any(is_it), "{} is the input: choose another name", path.display());
    Ok(())
}

fn is_plain(metadata: io::Result<fs::Metadata>) -> bool {
    metadata.is_ok_and(|metadata| metadata.is_file())
}
