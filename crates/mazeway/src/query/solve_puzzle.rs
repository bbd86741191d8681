//! The canonical route through a puzzle: by a fast kernel where the plan has one, and else over states.

use fearless_simd::Level;

use super::Solver;
use super::plan::Kernel;
use crate::search::Goals;
use crate::search::moves::Moves;
use crate::search::puzzle::Player;
use crate::{Cell, Error, Grid, Route, Rules};

/// A search of planes that takes more than this should be watched and limited as one of states is.
const MOST_VISITS: usize = 4_000_000;

impl Solver {
    pub(super) fn solve_puzzle(
        &mut self,
        kernel: Kernel,
        grid: &Grid,
        start: Cell,
        goals: &[Cell],
        rules: Rules,
    ) -> Result<Option<Route>, Error> {
        let most_states = rules.max_states.map_or(usize::MAX, |states| states as usize);
        match (kernel, goals) {
            (Kernel::Planes, &[goal]) => {
                let (breaks, most_visits) =
                    (rules.breaks.unwrap_or(0), MOST_VISITS.min(most_states / 2));
                let outcome = self.search(|kernels| {
                    kernels.planes.solve(
                        Level::new(),
                        grid,
                        [start, goal],
                        breaks,
                        rules.order,
                        most_visits,
                    )
                })?;
                if let Some(letters) = outcome {
                    return self.puzzle(grid, goals, rules, |_, world| {
                        letters.map(|letters| Player::route_of(&world, start, letters)).transpose()
                    });
                }
            }
            // Sweeps count no states, so they serve only where the limit could not be reached.
            (Kernel::TurningSweeps, _) if most_states / 4 >= grid.cell_count() => {
                let goals = Goals::new(goals)?;
                let moves = Moves::new(grid, &goals, rules)?;
                if let Some(answer) =
                    self.search(|kernels| kernels.sweep.solve(Level::new(), &moves, start))?
                {
                    return Ok(answer);
                }
            }
            _ => {}
        }
        self.puzzle(grid, goals, rules, |search, world| {
            search.solve(&world.for_best_routes(), start)
        })
    }
}
