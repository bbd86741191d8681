//! No output may land on an input. Every input is recorded here as it is opened, so that no command
//! can forget one.

use std::fs::{self, File};
use std::hash::{DefaultHasher, Hasher};
use std::io;
use std::path::Path;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Mutex, MutexGuard, PoisonError};

use anyhow::{Result, ensure};
use same_file::Handle;

enum Source {
    File(Handle),
    /// A pipe does not tell which file feeds it, so that is known by its length and a hash.
    Piped(u64, u64),
}

impl Source {
    fn is_at(&self, path: &Path) -> bool {
        let Some(file) = path.metadata().ok().filter(fs::Metadata::is_file) else { return false };
        match *self {
            Self::File(ref input) => Handle::from_path(path).is_ok_and(|other| other == *input),
            Self::Piped(length, sum) => {
                file.len() == length && fs::read(path).is_ok_and(|contents| hash(&contents) == sum)
            }
        }
    }
}

static ERRORS_WOULD_LAND_ON_INPUT: AtomicBool = AtomicBool::new(false);

/// Whether standard error is one of the inputs, so that nothing may be said there.
pub fn must_keep_quiet() -> bool {
    ERRORS_WOULD_LAND_ON_INPUT.load(Ordering::Relaxed)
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
    check_streams(name, |stream, _| stream == &handle)?;
    sources().push(Source::File(handle));
    Ok(true)
}

/// Records what came through a pipe.
pub fn protect_contents(contents: &[u8], name: &str) -> Result<()> {
    let source = Source::Piped(contents.len() as u64, hash(contents));
    check_streams(name, |_, path| !contents.is_empty() && source.is_at(path))?;
    sources().push(source);
    Ok(())
}

/// Refuses to go on if standard output or standard error `is_input`, by its handle or its path.
fn check_streams(name: &str, is_input: impl Fn(&Handle, &Path) -> bool) -> Result<()> {
    let [output, errors] = [(Handle::stdout(), "/dev/stdout"), (Handle::stderr(), "/dev/stderr")]
        .map(|(stream, path)| stream.is_ok_and(|stream| is_input(&stream, path.as_ref())));
    ERRORS_WOULD_LAND_ON_INPUT.fetch_or(errors, Ordering::Relaxed);
    ensure!(
        !output && !errors,
        "{name} is the input, and the output goes there too: send that to another file"
    );
    Ok(())
}

/// Records the plain file at `path`, if there is one.
pub fn protect_path(path: &Path) -> Result<()> {
    match is_plain(path.metadata()).then(|| File::open(path)) {
        Some(Ok(file)) => protect(Some(&file), &path.display().to_string()).map(drop),
        _ => Ok(()),
    }
}

/// Refuses to write to a `path` that is one of the inputs so far.
pub fn check(path: &Path) -> Result<()> {
    let is_input = sources().iter().any(|source| source.is_at(path));
    ensure!(!is_input, "{} is the input: choose another name", path.display());
    Ok(())
}

fn is_plain(metadata: io::Result<fs::Metadata>) -> bool {
    metadata.is_ok_and(|metadata| metadata.is_file())
}
