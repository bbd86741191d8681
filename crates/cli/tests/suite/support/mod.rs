//! Running the command.

use std::process::Output;

use assert_cmd::Command;

#[derive(Debug)]
pub struct Run {
    pub status: i32,
    pub out: String,
    pub err: String,
}

pub fn run_with(arguments: &[&str], input: &str) -> Run {
    let mut command = Command::new(env!("CARGO_BIN_EXE_mazeway"));
    command.args(arguments).write_stdin(input).output().unwrap().into()
}

impl From<Output> for Run {
    fn from(Output { status, stdout, stderr }: Output) -> Self {
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Self {
            status: status.code().expect("no signal ended it"),
            out: text(stdout),
            err: text(stderr),
        }
    }
}

/// Runs `mazeway` with space-separated `arguments` and `input` on standard input.
pub fn run(arguments: &str, input: &str) -> Run {
    run_with(&arguments.split(' ').collect::<Vec<_>>(), input)
}

impl Run {
    /// Asserts the exit status, and standard output less its last newline.
    #[track_caller]
    pub fn gives(&self, status: i32, out: &str) -> &Self {
        assert_eq!((self.status, &self.out), (status, &format!("{out}\n")), "{}", self.err);
        self
    }

    /// Asserts an error whose message has these `words`.
    #[track_caller]
    pub fn refuses(&self, words: &str) {
        assert!(self.status == 2 && self.out.is_empty() && self.err.contains(words), "{self:#?}");
    }

    pub fn json(&self) -> serde_json::Value {
        serde_json::from_str(&self.out).unwrap_or_else(|_| panic!("{self:#?}"))
    }
}
