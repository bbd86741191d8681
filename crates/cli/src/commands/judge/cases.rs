use std::fs;
use std::io::Write;
use std::num::NonZero;
use std::path::PathBuf;

use anyhow::{Context, Result};
use clap::Args;
use mazeway_front::files;

use crate::{options, output};

/// Write test cases as NAME.in and NAME.out: edge cases, tie-heavy cases, and cases at the size limit
#[derive(Args)]
#[command(
    after_help = "Example:\n  mazeway judge cases boj-2178 --out test && oj test -c 'python3 solution.py'"
)]
pub struct Cases {
    /// The problem, as `judge list` names it
    id: String,
    /// The folder to write them to, which is made if need be
    #[arg(long, value_name = "DIR")]
    out: PathBuf,
    /// How many cases
    #[arg(long, value_name = "N", default_value = "30")]
    count: NonZero<u32>,
    /// The same seed gives the same cases [default: a new one, which is noted]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
}

impl Cases {
    pub fn run(self) -> Result<()> {
        let problem = mazeway_judge::find(&self.id)?;
        super::expect_room_for_cases(problem)?;
        fs::create_dir_all(&self.out)
            .with_context(|| format!("cannot make {}", self.out.display()))?;
        let (count, digits) = (self.count.get() as usize, self.count.ilog10() as usize + 1);
        let cases = mazeway_judge::Cases::new(problem, count, options::seed_or_new(self.seed));
        for (number, (purpose, case)) in (1..).zip(cases) {
            for (extension, text) in
                [("in", problem.write(&case)), ("out", format!("{}\n", problem.solve(&case)?))]
            {
                let path = self.out.join(format!("{number:0digits$}-{purpose}.{extension}"));
                files::save(&path, text.as_bytes())?;
            }
        }
        output::print(|out| writeln!(out, "wrote {count} cases to {}", self.out.display()))
    }
}
