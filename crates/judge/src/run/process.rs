//! A child process that cannot block the judge, flood it or outlive it.

use std::collections::VecDeque;
use std::io::{self, Read, Write};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::sync::{Arc, Mutex};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use crate::Error;

const TAIL_BYTES: usize = 4096;
/// How often a silent process is looked at.
const POLL: Duration = Duration::from_millis(10);
/// How long the pipes of a killed process get to run dry.
const GRACE: Duration = Duration::from_millis(200);

static INTERRUPTED: AtomicBool = AtomicBool::new(false);

/// Makes every running and later job kill its processes and end with [`Error::Interrupted`].
pub fn interrupt() {
    INTERRUPTED.store(true, Ordering::Relaxed);
}

/// Why the judge stopped waiting.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Ending {
    /// The line that was waited for came.
    Line,
    Exit(ExitStatus),
    Timeout,
    TooMuchOutput,
}

pub(crate) struct Outcome {
    pub(crate) ending: Ending,
    pub(crate) output: String,
    /// The end of standard error, or its beginning for a compiler.
    pub(crate) errors: String,
}

pub(super) struct Process {
    child: Child,
    /// Dropping this closes the child's standard input.
    input: Option<Sender<String>>,
    output: Receiver<Vec<u8>>,
    errors: Arc<Mutex<VecDeque<u8>>>,
    error_reader: JoinHandle<()>,
}

/// Passes on what a pipe gives until it closes or `accept` says no.
fn pump(
    mut pipe: impl Read + Send + 'static,
    mut accept: impl FnMut(&[u8]) -> bool + Send + 'static,
) -> JoinHandle<()> {
    thread::spawn(move || {
        let mut buffer = vec![0; 1 << 16];
        while pipe.read(&mut buffer).is_ok_and(|length| length > 0 && accept(&buffer[..length])) {}
    })
}

impl Process {
    /// A compiler's first error says most, and a program's last.
    pub(super) fn start(command: &mut Command, keeps_first_errors: bool) -> Result<Self, Error> {
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(command, 0);
        let started =
            command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn();
        let mut child = started.map_err(|error| {
            let remedy = if error.kind() == io::ErrorKind::NotFound {
                "; install it, or put it on the PATH"
            } else {
                ""
            };
            Error::Request(format!(
                "cannot run `{}`: {error}{remedy}",
                command.get_program().display()
            ))
        })?;
        let (Some(mut stdin), Some(stdout), Some(stderr)) =
            (child.stdin.take(), child.stdout.take(), child.stderr.take())
        else {
            unreachable!("all three are piped")
        };

        let (input, inputs) = mpsc::channel::<String>();
        thread::spawn(move || inputs.iter().try_for_each(|text| stdin.write_all(text.as_bytes())));
        let (chunks, output) = mpsc::sync_channel(16);
        pump(stdout, move |bytes| chunks.send(bytes.to_vec()).is_ok());
        let errors = Arc::new(Mutex::new(VecDeque::new()));
        let kept = Arc::clone(&errors);
        let error_reader = pump(stderr, move |bytes| {
            let Ok(mut kept) = kept.lock() else { return false };
            kept.extend(bytes);
            let excess = kept.len().saturating_sub(TAIL_BYTES);
            if keeps_first_errors {
                kept.truncate(TAIL_BYTES);
            } else {
                kept.drain(..excess);
            }
            true
        });
        Ok(Self { child, input: Some(input), output, errors, error_reader })
    }

    /// Never blocks, whether or not the process reads it.
    pub(super) fn send(&self, text: &str) {
        self.input.iter().for_each(|input| _ = input.send(text.into()));
    }

    /// Closes the input and waits for the process to end.
    pub(super) fn finish(mut self, time: Duration, most_bytes: usize) -> Result<Outcome, Error> {
        self.input = None;
        self.wait(false, time, most_bytes)
    }

    /// Waits for one line. After any other ending the process is dead.
    pub(super) fn line(&mut self, time: Duration, most_bytes: usize) -> Result<Outcome, Error> {
        self.wait(true, time, most_bytes)
    }

    fn wait(
        &mut self,
        for_line: bool,
        time: Duration,
        most_bytes: usize,
    ) -> Result<Outcome, Error> {
        let (began, mut output) = (Instant::now(), Vec::new());
        let mut ending = loop {
            match self.output.recv_timeout(POLL) {
                Ok(chunk) => output.extend(chunk),
                Err(RecvTimeoutError::Timeout) => {}
                // The process has closed its output, and is most likely about to end.
                Err(RecvTimeoutError::Disconnected) => thread::sleep(POLL / 50),
            }
            if INTERRUPTED.load(Ordering::Relaxed) {
                return Err(Error::Interrupted);
            } else if output.len() > most_bytes {
                break Ending::TooMuchOutput;
            } else if for_line && output.ends_with(b"\n") {
                break Ending::Line;
            } else if let Some(status) = self.child.try_wait()? {
                break Ending::Exit(status);
            } else if began.elapsed() > time {
                break Ending::Timeout;
            }
        };
        if ending != Ending::Line {
            self.kill();
            let deadline = Instant::now() + GRACE;
            while matches!(ending, Ending::Exit(_))
                && let Ok(chunk) =
                    self.output.recv_timeout(deadline.saturating_duration_since(Instant::now()))
            {
                output.extend(chunk);
                ending = if output.len() > most_bytes { Ending::TooMuchOutput } else { ending };
            }
            while !self.error_reader.is_finished() && Instant::now() < deadline {
                thread::sleep(POLL / 50);
            }
        }
        let errors: Vec<u8> =
            self.errors.lock().map(|mut errors| errors.drain(..).collect()).unwrap_or_default();
        let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
        Ok(Outcome { ending, output: text(&output), errors: text(&errors) })
    }

    /// With everything that it started.
    fn kill(&mut self) {
        #[cfg(unix)]
        {
            use rustix::process::{Pid, Signal, kill_process_group};
            _ = kill_process_group(Pid::from_child(&self.child), Signal::KILL);
        }
        _ = self.child.kill();
        _ = self.child.wait();
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.kill();
    }
}
