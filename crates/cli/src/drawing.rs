//! `--show` and `--draw`.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anstream::stream::RawStream;
use anstream::{AutoStream, ColorChoice};
use anyhow::Result;
use clap::Args;
use clap::builder::{PathBufValueParser, TypedValueParser};
use mazeway::Picture;
use terminal_size::{Width, terminal_size};

use crate::output;

#[derive(Args)]
#[command(next_help_heading = "Pictures")]
pub struct Draw {
    /// Write a picture to a file whose name ends in .svg or .png
    #[arg(long, value_name = "OUT", value_parser = PathBufValueParser::new().try_map(picture_path))]
    draw: Option<PathBuf>,
}

fn has_extension(path: &Path, wanted: &str) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case(wanted))
}

/// Refuses a name that does not say which kind of picture it is for.
pub fn picture_path(path: PathBuf) -> Result<PathBuf, &'static str> {
    let is_known = has_extension(&path, "svg") || has_extension(&path, "png");
    is_known.then_some(path).ok_or("the name must end in .svg or .png")
}

/// Writes a picture to a [`picture_path`], whole or not at all, and never over the `input`.
pub fn save_picture(picture: Picture, path: &Path, input: Option<&Path>) -> Result<()> {
    output::save(path, input, |file| match has_extension(path, "svg") {
        true => picture.write_svg(file),
        false => picture.write_png(file),
    })
}

impl Draw {
    /// Writes the picture if that was asked for, but never over the `input`.
    pub fn save(&self, picture: Picture, input: Option<&Path>) -> Result<()> {
        self.draw.as_ref().map_or(Ok(()), |path| save_picture(picture, path, input))
    }
}

#[derive(Args)]
#[command(next_help_heading = "Pictures")]
pub struct Show {
    /// Also draw the maze in the terminal
    #[arg(long)]
    show: bool,
}

impl Show {
    /// Prints the picture if that was asked for. Beside JSON it goes to standard error.
    pub fn print(&self, picture: Picture, beside_json: bool) -> Result<()> {
        if !self.show {
            return Ok(());
        }
        let text = |colour| picture.text(terminal_width(), colour);
        if beside_json {
            _ = anstream::stderr().write_all(text(has_colour(&io::stderr())).as_bytes());
            return Ok(());
        }
        output::print(|out| write!(out, "\n{}", text(has_colour(&io::stdout()))))
    }
}

pub fn has_colour(stream: &impl RawStream) -> bool {
    AutoStream::choice(stream) != ColorChoice::Never
}

/// Without a terminal there is nothing to wrap the lines.
pub fn terminal_width() -> usize {
    let stated = std::env::var("COLUMNS").ok().and_then(|columns| columns.parse().ok());
    stated
        .or_else(|| terminal_size().map(|(Width(columns), _)| columns.into()))
        .unwrap_or(usize::MAX)
}
