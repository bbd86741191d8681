//! Fair levels for a rolling ball, found by changing one thing at a time and asking the engine.
//!
//! A change is kept if the level scores no worse, and sometimes if it does. The search uses only
//! integers and answers that the rules define, so no change to a kernel can change a seed's level.
//!
//! A large grid affords too few changes for that, but it has room to lay a [`course`] directly. Walls
//! are then scattered around it wherever they leave the level fair.

use std::ops::ControlFlow;

use super::{Dice, course, impossible, marked};
use crate::{Analysis, Cell, Direction, Error, Grid, Maze, Minimize, Route, Rules, Solver, memory};

/// The search gives up once changes × (cells + `OVERHEAD`) pass this.
const WORK: u64 = 600_000_000;
const OVERHEAD: u64 = 800;
/// A score is this much a move, less the penalties.
const MOVE: i64 = 4;
const UNSOLVABLE_PENALTY: i64 = 100;
const TIE_PENALTY: i64 = 4;
const TRAP_PENALTY: i64 = 6;
/// Each point that a change loses makes it this many times less likely to be kept.
const RELUCTANCE: usize = 3;
/// The most walls that are tried around a course.
const MOST_SCATTERED: usize = 2000;
/// The share of the progress that the search takes. Scattering takes the rest.
const SEARCH_SHARE: f64 = 0.9;

struct Level {
    grid: Grid,
    walls: Vec<Cell>,
    start: Cell,
    goal: Cell,
}

fn rules() -> Rules {
    Rules::roll().minimize(Minimize::Moves)
}

pub(super) fn generate(
    rows: usize,
    cols: usize,
    min_moves: u64,
    dice: &mut Dice,
    progress: &mut dyn FnMut(f64) -> ControlFlow<()>,
) -> Result<Maze, Error> {
    let cells = (rows * cols) as u64;
    if min_moves >= cells || min_moves > 1 && rows.min(cols) == 1 {
        return Err(impossible(format!(
            "no {rows}×{cols} level takes {min_moves} moves: ask for fewer, or a larger size"
        )));
    }
    // Enough to look like a puzzle and to bend the route, but few enough to leave room to roll.
    let wanted_walls = (cells / 7)
        .min((rows + cols) as u64 + 2 * min_moves)
        .max((3 * min_moves / 2).min(cells / 3)) as usize;
    match search(rows, cols, min_moves, wanted_walls, dice, progress)? {
        Search::Found(level) => Ok(marked(level.grid, level.start, level.goal)),
        Search::GaveUp { most_moves, was_stopped } => {
            let course = if was_stopped { None } else { course::lay(rows, cols, min_moves, dice)? };
            let Some(mut level) = course else {
                return Err(not_found(rows, cols, min_moves, most_moves));
            };
            scatter(&mut level, min_moves, wanted_walls.min(MOST_SCATTERED), dice, progress)?;
            Ok(level)
        }
    }
}

fn not_found(rows: usize, cols: usize, min_moves: u64, most_moves: u64) -> Error {
    let side = course::side_for(min_moves);
    let size = match side * side <= Grid::MAX_CELLS as u64 {
        true => format!(", or try another seed or a size of {side}x{side}"),
        false => String::new(),
    };
    let longest = match most_moves {
        0 => String::new(),
        _ => format!("; the longest had {most_moves}"),
    };
    impossible(format!(
        "found no fair {rows}×{cols} level of {min_moves} moves{longest}: ask for fewer{size}"
    ))
}

/// Tries a wall on each of `count` random cells, and keeps those that leave the level fair.
fn scatter(
    level: &mut Maze,
    min_moves: u64,
    count: usize,
    dice: &mut Dice,
    progress: &mut dyn FnMut(f64) -> ControlFlow<()>,
) -> Result<(), Error> {
    let (ends, grid, mut solver) = (level.ends(None, &[])?, &mut level.grid, Solver::new());
    for tried in 0..count {
        if progress(SEARCH_SHARE + (1.0 - SEARCH_SHARE) * tried as f64 / count as f64).is_break() {
            return Err(impossible("the search for a level was stopped"));
        }
        let cell = Cell::new(dice.below(grid.rows()), dice.below(grid.cols()));
        if !grid.is_wall(cell) && cell != ends.start() && !ends.goals().contains(&cell) {
            grid.set_wall(cell, true)?;
            let analysis = solver.figures(grid, ends.start(), ends.goals(), rules())?;
            grid.set_wall(cell, moves_if_fair(&analysis).is_some_and(|moves| moves >= min_moves))?;
        }
    }
    Ok(())
}

fn moves_if_fair(analysis: &Analysis) -> Option<u64> {
    analysis.route().map(Route::moves).filter(|_| penalty(analysis) == 0)
}

enum Search {
    Found(Box<Level>),
    GaveUp { most_moves: u64, was_stopped: bool },
}

fn search(
    rows: usize,
    cols: usize,
    min_moves: u64,
    wanted_walls: usize,
    dice: &mut Dice,
    progress: &mut dyn FnMut(f64) -> ControlFlow<()>,
) -> Result<Search, Error> {
    // Walls come one change at a time, and a huge grid affords few changes.
    let budget = WORK / ((rows * cols) as u64 + OVERHEAD);
    let wanted_walls = wanted_walls.min(budget as usize / 20);
    let mut solver = Solver::new();
    let start = dice.below(rows * cols);
    let goal = (start + 1 + dice.below(rows * cols - 1)) % (rows * cols);
    let [start, goal] = [start, goal].map(|index| Cell::new(index / cols, index % cols));
    let mut level = Level { grid: Grid::new(rows, cols)?, walls: Vec::new(), start, goal };
    let mut analysis = solver.figures(&level.grid, level.start, &[level.goal], rules())?;
    // Moves beyond those asked for earn nothing, or the search would chase them and not fairness.
    let reward = |route: Option<&Route>| {
        route.map_or(-UNSOLVABLE_PENALTY, |route| MOVE * route.moves().min(min_moves) as i64)
    };
    let mut most_moves = 0;

    for change in 0..budget {
        if let Some(moves) = moves_if_fair(&analysis) {
            if moves >= min_moves && 4 * level.walls.len() >= 3 * wanted_walls {
                return Ok(Search::Found(Box::new(level)));
            }
            most_moves = most_moves.max(moves);
        }
        if change % budget.div_ceil(1000) == 0
            && progress(SEARCH_SHARE * change as f64 / budget as f64).is_break()
        {
            return Ok(Search::GaveUp { most_moves, was_stopped: true });
        }
        let mut changed = level.try_clone()?;
        changed.change(&analysis, wanted_walls, dice)?;
        let mut least_score = reward(analysis.route()) - penalty(&analysis);
        while dice.below(RELUCTANCE) == 0 {
            least_score -= 1;
        }
        // Most changes fail this first test, which is much the quicker.
        let Level { grid, start, goal, .. } = &changed;
        if reward(solver.solve(grid, *start, &[*goal], rules())?.as_ref()) >= least_score {
            let outcome = solver.figures(grid, *start, &[*goal], rules())?;
            if reward(outcome.route()) - penalty(&outcome) >= least_score {
                (level, analysis) = (changed, outcome);
            }
        }
    }
    Ok(Search::GaveUp { most_moves, was_stopped: false })
}

fn penalty(analysis: &Analysis) -> i64 {
    let has_ties = *analysis.route_count() != 1u8.into();
    let traps = analysis.traps().len();
    i64::from(has_ties) * TIE_PENALTY
        + traps.checked_ilog2().map_or(0, |more| TRAP_PENALTY + i64::from(more))
}

impl Level {
    fn try_clone(&self) -> Result<Self, Error> {
        Ok(Self { grid: self.grid.try_clone()?, walls: memory::copy(&self.walls)?, ..*self })
    }

    fn change(
        &mut self,
        analysis: &Analysis,
        wanted_walls: usize,
        dice: &mut Dice,
    ) -> Result<(), Error> {
        let anywhere = Cell::new(dice.below(self.grid.rows()), dice.below(self.grid.cols()));
        let is_free =
            !self.grid.is_wall(anywhere) && anywhere != self.start && anywhere != self.goal;
        match (dice.below(10), analysis.route()) {
            (0, _) if is_free => self.start = anywhere,
            (1, _) if is_free => self.goal = anywhere,
            (2, _) if !analysis.traps().is_empty() => {
                let trap = analysis.traps()[dice.below(analysis.traps().len())];
                let beside = Direction::STRAIGHT.map(|way| trap.step(way));
                let walls =
                    (0..self.walls.len()).filter(|&wall| beside.contains(&self.walls[wall]));
                dice.pick(walls).map_or(Ok(()), |wall| self.remove_wall(wall))?;
            }
            (2 | 3, Some(route)) => {
                let on_route = route.cells().nth(dice.below(route.distance() as usize));
                self.add_wall(on_route.unwrap_or(anywhere))?;
            }
            (4..7, _) if self.walls.len() <= wanted_walls => self.add_wall(anywhere)?,
            _ if self.walls.len() > wanted_walls => {
                self.remove_wall(dice.below(self.walls.len()))?
            }
            _ => {
                if !self.walls.is_empty() {
                    self.remove_wall(dice.below(self.walls.len()))?;
                }
                self.add_wall(anywhere)?;
            }
        }
        Ok(())
    }

    fn add_wall(&mut self, cell: Cell) -> Result<(), Error> {
        if cell == self.start || cell == self.goal || self.grid.is_wall(cell) {
            return Ok(());
        }
        self.walls.push(cell);
        self.grid.set_wall(cell, true)
    }

    fn remove_wall(&mut self, wall: usize) -> Result<(), Error> {
        self.grid.set_wall(self.walls.swap_remove(wall), false)
    }
}
