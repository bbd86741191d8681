use std::io::Write;
use std::ops::ControlFlow;

use anyhow::Result;
use clap::{Args, ValueEnum};
use mazeway::{Algorithm, Generator, Picture};

use super::Outcome;
use crate::drawing::Draw;
use crate::options::{self, choices};
use crate::{output, set};

/// Print a new solvable maze
#[derive(Args)]
#[command(after_help = "\
Examples:
  mazeway generate perfect --size 21x41 --seed 1 --draw maze.svg
  mazeway generate ice --size 12x14 --min-moves 12 | mazeway solve --roll --minimize moves --show")]
pub struct Generate {
    /// What kind of maze
    kind: Kind,
    /// Rows and columns, in characters
    #[arg(long, value_name = "RxC", value_parser = parse_size, default_value = "21x21")]
    size: (usize, usize),
    /// The same seed always gives the same maze [default: a new one, which is noted]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// random: the share of cells that are walls, from 0 to 1 [default: 0.25]
    #[arg(long, value_name = "P", allow_negative_numbers = true)]
    density: Option<f64>,
    /// perfect and braid: how corridors are carved [default: backtracker]
    #[arg(long)]
    algorithm: Option<AlgorithmOption>,
    /// ice: the fewest moves that the best route may have [default: half the shorter side, at most 20]
    #[arg(long, value_name = "M")]
    min_moves: Option<u64>,
    #[command(flatten)]
    draw: Draw,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Kind {
    /// No walls
    Open,
    /// Scattered walls
    Random,
    /// One route between any two cells; the size must be odd
    Perfect,
    /// No dead ends; the size must be odd
    Braid,
    /// For --roll --minimize moves: exactly one best route, and no traps
    Ice,
}

choices!(AlgorithmOption for Algorithm: Backtracker, Wilson, Kruskal);

fn parse_size(text: &str) -> Result<(usize, usize), &'static str> {
    let number = |part: &str| part.trim().parse().ok();
    let size =
        text.split_once(['x', 'X', '×']).and_then(|(rows, cols)| number(rows).zip(number(cols)));
    size.ok_or("write rows and columns as in 21x41")
}

impl Generate {
    pub fn run(self) -> Result<Outcome> {
        let (generator, (rows, cols)) = (self.generator(), self.size);
        let seed = if self.kind == Kind::Open { 0 } else { options::seed_or_new(self.seed) };
        let bar =
            output::progress_bar(Some(100), "searching {wide_bar} gives up at 100%: {percent}%")?;
        let maze = generator.generate_with_progress(rows, cols, seed, |share| {
            bar.set_position((100.0 * share) as u64);
            ControlFlow::Continue(())
        })?;
        bar.finish_and_clear();
        self.draw.save(Picture::from(&maze), None)?;
        output::print(|out| write!(out, "{maze}"))?;
        Ok(Outcome::Positive)
    }

    fn generator(&self) -> Generator {
        let generator = match self.kind {
            Kind::Open => Generator::open(),
            Kind::Random => Generator::random(),
            Kind::Perfect => Generator::perfect(),
            Kind::Braid => Generator::braid(),
            Kind::Ice => Generator::ice(),
        };
        let generator = set(generator, self.density, Generator::density);
        let generator = set(generator, self.algorithm, Generator::algorithm);
        set(generator, self.min_moves, Generator::min_moves)
    }
}
