//! The options that the commands share, and their meaning in the library's terms.

use std::hash::{BuildHasher, RandomState};
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use clap::{Args, ValueEnum};
use mazeway::{
    Arrive, Cell, Diagonal, DiagonalCost, Ends, Maze, Minimize, Order, ReadOptions, Rules,
};

use crate::input::{self, Input};
use crate::output;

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

/// Calls a builder method if its option was given.
pub fn set<B, T>(builder: B, value: Option<impl Into<T>>, method: fn(B, T) -> B) -> B {
    match value {
        Some(value) => method(builder, value.into()),
        None => builder,
    }
}

#[derive(Args)]
#[command(next_help_heading = "Ends")]
pub struct EndOptions {
    /// The start, counted from 0,0 at the top left; overrides the mark
    #[arg(long, value_name = "ROW,COL", allow_hyphen_values = true)]
    from: Option<Cell>,
    /// A goal; overrides the marks. Repeat it for several
    #[arg(long, value_name = "ROW,COL", allow_hyphen_values = true)]
    to: Vec<Cell>,
}

impl EndOptions {
    pub fn ends(&self, maze: &Maze) -> Result<Ends> {
        let ends = maze.ends(self.from, &self.to)?;
        ends.note().into_iter().for_each(output::note);
        Ok(ends)
    }
}

#[derive(Args)]
#[command(next_help_heading = "Rules")]
pub struct RuleOptions {
    /// Roll on until the next wall, instead of walking one cell a move
    #[arg(long)]
    roll: bool,
    /// Rolling: whether the goal is a hole that catches the ball, or a cell to rest on [default: touch]
    #[arg(long)]
    arrive: Option<ArriveOption>,
    /// Rolling: what is minimised [default: distance]
    #[arg(long)]
    minimize: Option<MinimizeOption>,
    /// Walking: take exactly K moves, up to 10^18; cells may be revisited
    #[arg(long, value_name = "K", value_parser = parse_steps, allow_negative_numbers = true)]
    steps: Option<u64>,
    /// The order that settles ties: a permutation of dlru, or of dlru1379 [default: dlru1379]
    #[arg(long, value_name = "LETTERS")]
    order: Option<Order>,
    /// Walking: allow diagonal moves, by how many of the two cells beside one may be walls [default: never]
    #[arg(long, value_name = "RULE")]
    diagonal: Option<DiagonalOption>,
    /// What a diagonal move costs [default: sqrt2]
    #[arg(long, value_name = "COST")]
    diagonal_cost: Option<DiagonalCostOption>,
}

impl RuleOptions {
    pub fn rules(&self) -> Rules {
        let rules = if self.roll { Rules::roll() } else { Rules::walk() };
        let rules = set(rules, self.arrive, Rules::arrive);
        let rules = set(rules, self.minimize, Rules::minimize);
        let rules = set(rules, self.steps, Rules::steps);
        let rules = set(rules, self.diagonal, Rules::diagonal);
        let rules = set(rules, self.diagonal_cost, Rules::diagonal_cost);
        set(rules, self.order, Rules::order)
    }
}

pub fn new_seed() -> u64 {
    RandomState::new().hash_one(()) % 1_000_000_000
}

/// A new seed is noted, so that the run can be repeated.
pub fn seed_or_new(seed: Option<u64>) -> u64 {
    seed.unwrap_or_else(|| {
        let seed = new_seed();
        output::note(&format!("--seed {seed} gives this again"));
        seed
    })
}

fn parse_steps(text: &str) -> Result<u64, &'static str> {
    text.parse().map_err(|_| "write a whole number from 0 to 10^18 in digits")
}

/// Declares the command-line spelling of one of the library's enums.
macro_rules! choices {
    ($option:ident for $library:ident: $($variant:ident $(= $name:literal)?),+) => {
        #[derive(Clone, Copy, ValueEnum)]
        enum $option {
            $($(#[value(name = $name)])? $variant),+
        }

        impl From<$option> for $library {
            fn from(choice: $option) -> Self {
                match choice {
                    $($option::$variant => Self::$variant),+
                }
            }
        }
    };
}

pub(crate) use choices;

choices!(ArriveOption for Arrive: Touch, Stop);
choices!(MinimizeOption for Minimize: Distance, Moves);
choices!(DiagonalOption for Diagonal: Never, NoWall, OneWall, Always);
choices!(DiagonalCostOption for DiagonalCost: Sqrt2, One = "1");
