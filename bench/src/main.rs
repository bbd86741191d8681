//! Times mazeway beside its peers in one run, checks that their answers agree, and prints tables.

mod board;
mod boards;
mod peers;
mod suites;
mod table;
mod timing;

use std::path::PathBuf;

use anyhow::Result;
use clap::Parser;

use crate::suites::Suite;

/// Time mazeway beside its peers
#[derive(Parser)]
struct Options {
    /// A folder of Moving AI `.map` files, each with its `.map.scen`
    maps: Option<PathBuf>,
    /// Run only these suites
    #[arg(long, value_delimiter = ',')]
    only: Vec<Suite>,
    /// Queries a map
    #[arg(long, default_value_t = 100, value_parser = clap::value_parser!(u32).range(1..))]
    queries: u32,
}

fn main() -> Result<()> {
    let options = Options::parse();
    let queries = options.queries as usize;
    let maps = options.maps.map(|folder| boards::moving_ai(&folder, queries)).transpose()?;
    let suites = match &options.only[..] {
        [] => clap::ValueEnum::value_variants(),
        only => only,
    };
    suites.iter().try_for_each(|suite| suite.run(&maps.clone().unwrap_or_default(), queries))
}
