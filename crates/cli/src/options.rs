//! The options that the commands share, and their meaning in the library's terms.

use std::hash::{BuildHasher, RandomState};

use anyhow::Result;
use clap::{Args, ValueEnum};
use mazeway::{Arrive, Cell, Diagonal, DiagonalCost, Ends, Maze, Minimize, Order, Rules};

use crate::maze_file::MazeFile;
use crate::{output, set};

#[derive(Args)]
#[command(next_help_heading = "Ends")]
struct EndOptions {
    /// The start, counted from 0,0 at the top left; overrides the mark
    #[arg(long, value_name = "ROW,COL", allow_hyphen_values = true)]
    from: Option<Cell>,
    /// A goal; overrides the marks. Repeat it for several
    #[arg(long, value_name = "ROW,COL", allow_hyphen_values = true)]
    to: Vec<Cell>,
}

/// What every question about routes takes.
#[derive(Args)]
pub struct Question {
    #[command(flatten)]
    ends: EndOptions,
    #[command(flatten)]
    rules: RuleOptions,
    #[command(flatten)]
    pub maze: MazeFile,
}

impl Question {
    pub fn read(&self) -> Result<(Maze, Ends, Rules)> {
        self.about(self.maze.read()?)
    }

    pub fn about(&self, maze: Maze) -> Result<(Maze, Ends, Rules)> {
        let ends = maze.ends(self.ends.from, &self.ends.to)?;
        ends.note().into_iter().for_each(output::note);
        Ok((maze, ends, self.rules.rules()))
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
