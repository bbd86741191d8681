//! The first move of the canonical route from every cell.

use std::fmt;

use fearless_simd::Level;

use super::plan::{Ask, Kernel};
use super::{Question, Solver};
use crate::search::kernels::downhill;
use crate::search::{STAY, Starts};
use crate::{Cell, Direction, Error, Grid, Rules};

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
    /// O(n log n) time and about 150 bytes for each of n cells.
    ///
    /// # Errors
    ///
    /// Those of [`Solver::solve`], or the best move depends on more than the cell: on turns, breaks,
    /// coins, keys, gates or [`Rules::steps`].
    pub fn flow(&mut self, grid: &Grid, goals: &[Cell], rules: Rules) -> Result<Flow, Error> {
        let question = Question::new(grid, Starts::free(&[]), goals, rules);
        self.ask(Ask::Flow, question, |solver, question| {
            let (grid, rules, level) = (question.grid(), question.rules, Level::new());
            let mut symbols = match question.board.blocked {
                blocked if blocked.is_empty() => grid.symbols()?,
                blocked => grid.with_walls(blocked)?.symbols()?,
            };
            let is_done = match question.plan.kernel {
                Kernel::Corridors => {
                    let steps = solver.kernels.corridors.field(grid, goals)?;
                    downhill::point_by_steps(level, grid, rules, &steps, &mut symbols)?;
                    goals.iter().for_each(|&goal| symbols[grid.cell_index(goal)] = STAY);
                    true
                }
                Kernel::Sweeps => {
                    solver.kernels.sweep.flow(level, &question.world()?, &mut symbols)?.is_some()
                }
                _ => false,
            };
            if !is_done {
                solver.by_states(question, question.world()?, |search, world| {
                    search.flow(world, &mut symbols)
                })?;
            }
            Ok(Flow { cols: grid.cols(), symbols })
        })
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
