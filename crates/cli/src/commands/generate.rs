use std::io::Write;
use std::ops::ControlFlow;

use anyhow::Result;
use clap::Args;
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use mazeway::front_end::{self, KINDS};
use mazeway::{Generator, Picture};

use super::Outcome;
use crate::drawing::Draw;
use crate::flags::Flags;
use crate::{options, output, progress};

/// Print a new solvable maze
#[derive(Args)]
#[command(after_help = "\
Examples:
  mazeway generate perfect --size 21x41 --seed 1 --draw maze.svg
  mazeway generate ice --size 12x14 --min-moves 12 | mazeway solve --roll --minimize moves --show
  mazeway generate ice --size 9x11 --with coin,portal --edge wrap --seed 1")]
pub struct Generate {
    /// What kind of maze
    #[arg(value_parser = kinds())]
    kind: Generator,
    /// Rows and columns, in characters
    #[arg(long, value_name = "RxC", value_parser = parse_size, default_value = "21x21")]
    size: (usize, usize),
    /// The same seed always gives the same maze [default: a new one, which is noted]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    #[command(flatten)]
    options: Flags<Generator>,
    #[command(flatten)]
    draw: Draw,
}

fn kinds() -> impl TypedValueParser<Value = Generator> {
    let names = KINDS.iter().map(|&(name, help, _)| PossibleValue::new(name).help(help));
    PossibleValuesParser::new(names).try_map(|given| {
        KINDS.iter().find(|kind| kind.0 == given).map(|kind| kind.2).ok_or("there is no such kind")
    })
}

fn parse_size(text: &str) -> Result<(usize, usize), &'static str> {
    let number = |part: &str| part.trim().parse().ok();
    let size =
        text.split_once(['x', 'X', '×']).and_then(|(rows, cols)| number(rows).zip(number(cols)));
    size.ok_or("write rows and columns as in 21x41")
}

impl Generate {
    pub fn run(self) -> Result<Outcome> {
        let (generator, (rows, cols)) = (self.options.applied_to(self.kind)?, self.size);
        let seed = if self.kind == Generator::open() { 0 } else { options::seed_or_new(self.seed) };
        let bar = progress::bar(Some(100), "searching {wide_bar} gives up at 100%: {percent}%")?;
        let maze = generator.generate_with_progress(rows, cols, seed, |share| {
            bar.set_position((100.0 * share) as u64);
            ControlFlow::Continue(())
        })?;
        bar.finish_and_clear();
        self.draw.save(Picture::from(&maze).edge(front_end::edge_of_levels(generator)))?;
        output::print(|out| write!(out, "{maze}"))?;
        Ok(Outcome::Positive)
    }
}
