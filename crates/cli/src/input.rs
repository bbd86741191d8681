//! Reading a file or standard input.

use std::io::{self, IsTerminal, Read};
use std::path::Path;
use std::{fmt, fs};

use anyhow::{Context, Result};

/// Standard input is a terminal and no file was named, so waiting would look like a hang.
#[derive(Debug)]
pub struct NothingPiped;

impl fmt::Display for NothingPiped {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("there is no input: name a file, or pipe one in")
    }
}

impl std::error::Error for NothingPiped {}

/// The contents of a file, with its name for error messages.
pub struct Input {
    pub name: String,
    pub bytes: Vec<u8>,
}

impl Input {
    /// Reads `path`, or standard input for `-` and for no path.
    pub fn read(path: Option<&Path>) -> Result<Self> {
        if let Some(path) = path.filter(|path| *path != Path::new("-")) {
            let name = path.display().to_string();
            let bytes = fs::read(path).with_context(|| format!("cannot read {name}"))?;
            return Ok(Self { name, bytes });
        }
        if io::stdin().is_terminal() {
            return Err(NothingPiped.into());
        }
        let mut bytes = Vec::new();
        io::stdin().read_to_end(&mut bytes).context("cannot read standard input")?;
        Ok(Self { name: "standard input".into(), bytes })
    }
}
