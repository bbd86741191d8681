//! Times mazeway beside its peers in one run, checks that their answers agree, and prints tables.

mod board;
mod boards;
mod forms;
mod motion;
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
    /// A file of real levels: a JSON object a line, with a `maze` and the `options` of `solve`
    #[arg(long)]
    levels: Option<PathBuf>,
    /// Run only these suites
    #[arg(long, value_delimiter = ',')]
    only: Vec<Suite>,
    /// Queries a map
    #[arg(long, default_value_t = 100, value_parser = clap::value_parser!(u32).range(1..))]
    queries: u32,
    /// Do one job of the scaling suite and print its time and memory
    #[arg(long, hide = true, value_names = ["JOB", "FILE"], num_args = 2)]
    scaling_job: Vec<String>,
}

fn main() -> Result<()> {
    let options = Options::parse();
    if let [job, file] = &options.scaling_job[..] {
        return suites::scaling::measure(job, file);
    }
    let queries = options.queries as usize;
    let maps = options.maps.map(|folder| boards::moving_ai(&folder, queries)).transpose()?;
    let suites = match &options.only[..] {
        [] => clap::ValueEnum::value_variants(),
        only => only,
    };
    let maps = maps.unwrap_or_default();
    suites.iter().try_for_each(|suite| suite.run(&maps, options.levels.as_deref(), queries))
}
