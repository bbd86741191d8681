use std::io::Write;

use anyhow::Result;
use clap::Args;
use mazeway::{Cell, Picture, Solver};

use super::Outcome;
use crate::drawing::Draw;
use crate::maze_file::MazeFile;
use crate::options::RuleOptions;
use crate::output;

/// Print the least cost from the nearest start to every cell, with -1 for walls and unreached cells
#[derive(Args)]
#[command(after_help = "\
Examples:
  mazeway distances maze.txt --draw heat.png
  mazeway distances maze.txt --from 0,0 --from 5,5 --diagonal no-wall --json")]
pub struct Distances {
    /// Print one JSON object: distances, a list of rows
    #[arg(long)]
    json: bool,
    /// A start, counted from 0,0 at the top left; overrides the mark. Repeat it for several
    #[arg(long, value_name = "ROW,COL", allow_hyphen_values = true)]
    from: Vec<Cell>,
    /// Accepted so that the options of another command can be reused
    #[arg(long, hide = true)]
    to: Vec<Cell>,
    #[command(flatten)]
    draw: Draw,
    #[command(flatten)]
    rules: RuleOptions,
    #[command(flatten)]
    maze: MazeFile,
}

impl Distances {
    pub fn run(self) -> Result<Outcome> {
        let maze = self.maze.read()?;
        let ends = maze.starts(&self.from)?;
        ends.note().into_iter().for_each(output::note);
        if !self.to.is_empty() {
            output::note("distances need no goal, so --to is not used");
        }
        let distances = Solver::new().distances(maze.grid(), ends.starts(), self.rules.rules())?;
        self.draw.save(
            Picture::new(maze.grid()).ends(ends.starts(), &[]).distances(&distances),
            self.maze.path(),
        )?;

        let [opening, between_cells, between_rows, closing] = match self.json {
            true => ["{\"distances\":[[", ",", "],[", "]]}\n"],
            false => ["", " ", "\n", "\n"],
        };
        output::print(|out| {
            for (index, cost) in distances.iter().enumerate() {
                let before = match (index, index % distances.cols()) {
                    (0, _) => opening,
                    (_, 0) => between_rows,
                    _ => between_cells,
                };
                out.write_all(before.as_bytes())?;
                match cost {
                    Some(cost) => write!(out, "{cost}")?,
                    None => out.write_all(b"-1")?,
                }
            }
            out.write_all(closing.as_bytes())
        })?;
        Ok(Outcome::Positive)
    }
}
