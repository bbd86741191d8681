//! The maze that a command is given, and the options for reading it.

use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use clap::{Args, ValueEnum};
use mazeway::{Maze, ReadOptions};

use crate::input::{self, Input};
use crate::output;
use crate::set;

#[derive(Args)]
pub struct MazeFile {
    /// The maze; `-` or nothing reads standard input
    file: Option<PathBuf>,
    #[command(flatten)]
    reading: ReadingOptions,
}

impl MazeFile {
    pub fn path(&self) -> Option<&Path> {
        self.file.as_deref()
    }

    /// Reads the maze for a command whose last argument, at `path`, is something `other`.
    pub fn read_beside(&self, other: &str, path: &Path) -> Result<Maze> {
        let both = input::is_stdin(self.file.as_deref()) && input::is_stdin(Some(path));
        ensure!(
            !both,
            "the maze and {other} cannot both come from standard input: name a maze file"
        );
        match self.read() {
            Err(error) if self.file.is_none() && path.is_file() => Err(error.context(format!(
                "the one file was taken for {other}; if it is the maze, add `-` after it"
            ))),
            maze => maze,
        }
    }

    pub fn read(&self) -> Result<Maze> {
        let options = self.reading.read_options();
        let maze = Input::open(self.file.as_deref())?.parse(|bytes| options.read(bytes))?;
        maze.notes().iter().for_each(|note| output::note(note));
        Ok(maze)
    }
}

#[derive(Args)]
#[command(next_help_heading = "Reading the maze")]
struct ReadingOptions {
    /// More symbols that are walls, besides # % * @ X 1 █ ▓. `--wall 0` also makes 1 floor
    #[arg(long, value_name = "CHARS", allow_negative_numbers = true)]
    wall: Vec<String>,
    /// More symbols that are floor, besides . 0 ░ and space
    #[arg(long, value_name = "CHARS", allow_negative_numbers = true)]
    floor: Vec<String>,
    /// The symbol of the start, in place of S A P
    #[arg(long, value_name = "CHAR")]
    start_mark: Option<char>,
    /// The symbols of goals, in place of G E B F
    #[arg(long, value_name = "CHARS")]
    goal_mark: Vec<String>,
    /// Whether the first line is `rows cols`; needed only where both readings fit
    #[arg(long)]
    header: Option<YesNo>,
    /// The numbers are terrain: 1 to 65535 is the cost of entering a cell, and 0 is a wall
    #[arg(long)]
    costs: bool,
    /// Pictures: every pixel is a cell, and nothing is cropped
    #[arg(long)]
    pixels: bool,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum YesNo {
    Yes,
    No,
}

impl ReadingOptions {
    fn read_options(&self) -> ReadOptions {
        let add = |options, all: &[String], method: fn(ReadOptions, &str) -> ReadOptions| {
            all.iter().fold(options, |options, symbols| method(options, symbols))
        };
        let options = ReadOptions::new().costs(self.costs).pixels(self.pixels);
        let options = add(options, &self.wall, ReadOptions::wall);
        let options = add(options, &self.floor, ReadOptions::floor);
        let options = add(options, &self.goal_mark, ReadOptions::goal_mark);
        let options = set(options, self.start_mark, ReadOptions::start_mark);
        set(options, self.header.map(|header| header == YesNo::Yes), ReadOptions::header)
    }
}
