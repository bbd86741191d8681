use std::io::Write;

use anyhow::Result;
use clap::Args;
use clap_complete::Shell;

use super::Outcome;
use crate::output;

/// Print a script that completes commands and options in a shell
#[derive(Args)]
#[command(after_help = "\
Examples:
  source <(mazeway completions bash)
  mazeway completions fish > ~/.config/fish/completions/mazeway.fish")]
pub struct Completions {
    /// The shell that will run the script
    shell: Shell,
}

impl Completions {
    pub fn run(self, mut definition: clap::Command) -> Result<Outcome> {
        // The generator would panic on a closed pipe, so it writes to memory.
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut definition, "mazeway", &mut script);
        output::print(|out| out.write_all(&script))?;
        Ok(Outcome::Positive)
    }
}
