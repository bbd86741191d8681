//! The first move of the canonical route from every cell.

use std::fmt;

use fearless_simd::Level;

use super::body::as_one_cell;
use super::limits::{conflict, refuse_reach};
use super::plan::{Kernel, Plan};
use super::{Solver, check_ends, refuse_steps};
use crate::message::message;
use crate::options::rules::{BREAKS, FEWEST_TURNS, MINIMIZE, TURN_COST};
use crate::search::{downhill, puzzle, sweep};
use crate::{Cell, Direction, Error, Grid, Rules};

const GOAL: u8 = b'*';

/// For every cell, the first move of its canonical route to the goals, from [`Solver::flow`].
///
/// It prints a line for each row, with the letter of each move, `*` for a goal, `.` where there is no
/// route and `#` for a wall.
#[derive(Clone, PartialEq, Eq)]
pub struct Flow {
    cols: usize,
    symbols: Vec<u8>,
}

impl Solver {
    /// The first move of the canonical route from every cell to one of `goals`. The rest of a canonical
    /// route is canonical too, so any number of units can follow one flow.
    ///
    /// ```
    /// use mazeway::{Maze, Rules, Solver};
    ///
    /// let maze: Maze = "..#.\n.G.#".parse()?;
    /// let flow = Solver::new().flow(maze.grid(), maze.goals(), Rules::walk())?;
    /// assert_eq!(flow.to_string(), "dd#.\nr*l#\n");
    /// # Ok::<(), mazeway::Error>(())
    /// ```
    ///
    /// # Complexity
    ///
    /// For a walker, one [`Solver::distances`] and one quick pass. A ball, tiles and edges take
    /// O(n log n) time and 80 bytes for each of n cells.
    ///
    /// # Errors
    ///
    /// Those of [`Solver::solve`], or the best move depends on more than the cell: on turns, breaks,
    /// coins, keys, gates or [`Rules::steps`].
    pub fn flow(&mut self, grid: &Grid, goals: &[Cell], rules: Rules) -> Result<Flow, Error> {
        refuse_steps(rules, "a flow follows the cheapest routes")?;
        refuse_reach(rules, "a flow")?;
        if rules.has_body() {
            let (grid, rules) = as_one_cell(grid, rules, &[], goals)?;
            return self.flow(&grid, goals, rules);
        }
        let plan = Plan::new(grid, rules)?;
        refuse_memory(grid, rules)?;
        check_ends(grid, "goal", goals)?;

        let (level, mut symbols) = (Level::new(), grid.symbols()?);
        let is_done = match plan.kernel {
            Kernel::Blocks | Kernel::Corridors => {
                let steps = self.search(|kernels| kernels.steps_from(plan.kernel, grid, goals))?;
                downhill::point_by_steps(level, grid, rules, &steps, &mut symbols)?;
                true
            }
            Kernel::Jumps | Kernel::Sweeps => {
                sweep::flow(level, grid, goals, rules, &mut symbols)?.is_some()
            }
            Kernel::Roll | Kernel::Puzzle | Kernel::Planes | Kernel::TurningSweeps => false,
        };
        if !is_done {
            self.puzzle(grid, goals, rules, |_, world| puzzle::flow::point(&world, &mut symbols))?;
        }
        goals.iter().for_each(|&goal| symbols[grid.cell_index(goal)] = GOAL);
        Ok(Flow { cols: grid.cols(), symbols })
    }
}

/// Refuses what makes the best move depend on the moves before it.
fn refuse_memory(grid: &Grid, rules: Rules) -> Result<(), Error> {
    let reason = "a flow has one move for each cell, whatever came before";
    if rules.heeds_turns() {
        conflict(message!(reason, ": drop ", TURN_COST, " and ", FEWEST_TURNS))
    } else if rules.has_breaks() {
        conflict(message!(reason, ": drop ", BREAKS, " and ", MINIMIZE.set_to("breaks")))
    } else if grid.layout()?.bits > 0 {
        conflict(message!(reason, ", so the maze may have no coins, keys or gates"))
    } else {
        Ok(())
    }
}

impl Flow {
    /// The number of rows.
    pub fn rows(&self) -> usize {
        self.symbols.len() / self.cols
    }

    /// The number of columns.
    pub fn cols(&self) -> usize {
        self.cols
    }

    /// The move to make from `cell`, or `None` on a goal, with no route, on a wall or off the grid.
    /// Takes constant time.
    pub fn get(&self, cell: Cell) -> Option<Direction> {
        let is_inside = cell.row < self.rows() && cell.col < self.cols;
        is_inside
            .then(|| Direction::from_letter(self.symbols[cell.row * self.cols + cell.col].into()))?
    }

    /// Each row as it prints, in ASCII.
    pub fn lines(&self) -> impl Iterator<Item = &str> {
        self.symbols
            .chunks(self.cols)
            .map(|line| str::from_utf8(line).expect("the symbols are ASCII"))
    }
}

impl fmt::Display for Flow {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.lines().try_for_each(|line| writeln!(f, "{line}"))
    }
}

impl fmt::Debug for Flow {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut fields = f.debug_struct("Flow");
        fields.field("rows", &self.rows()).field("cols", &self.cols).finish_non_exhaustive()
    }
}
