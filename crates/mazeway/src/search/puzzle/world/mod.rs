//! The moves of a puzzle. A move goes a cell at a time, and each mechanic has its say at each cell.

mod barriers;
mod breaks;
mod edge;
mod items;
mod steering;
mod turns;

use super::state::State;
use crate::grid::Layout;
use crate::search::moves::{Moves, Obstacle};
use crate::{Cell, Cost, Direction, Edge, Error, Grid, Rules, Tile};

pub(crate) struct World<'a> {
    pub(crate) moves: &'a Moves<'a>,
    pub(crate) grid: &'a Grid,
    pub(crate) rules: Rules,
    tiles: &'a [Option<Tile>],
    pub(super) layout: &'a Layout,
    /// Nothing ends play, as for a field of distances.
    is_endless: bool,
    most_breaks: u32,
}

/// A move that can be made.
#[derive(Clone, Copy)]
pub(crate) struct Played {
    pub(crate) to: State,
    pub(crate) cost: Cost,
    pub(crate) is_turn: bool,
    pub(crate) is_break: bool,
}

/// Why a move cannot be made.
#[derive(Clone, Copy)]
pub(crate) enum Fault {
    /// It is diagonal, or a wall, a thin wall or the edge is right ahead.
    Plain(Obstacle),
    /// So is this tile, which acts as a wall.
    Shut(Cell, Tile),
    /// It starts on an arrow that points another way.
    Against(Direction),
    /// It ends in a pit or on a spike.
    Lost(Cell, Tile),
    OverTheEdge,
    Endless,
}

/// What comes of trying to go on by one cell.
enum Step {
    Enter(Cell),
    Break(Cell),
    Stop(Fault),
}

impl<'a> World<'a> {
    pub(crate) fn new(moves: &'a Moves<'a>) -> Result<Self, Error> {
        let (grid, rules) = (moves.grid, moves.rules);
        let (tiles, layout) = (grid.tile_cells().unwrap_or_default(), grid.layout()?);
        Ok(Self {
            moves,
            grid,
            rules,
            tiles,
            layout,
            is_endless: false,
            most_breaks: breaks::most(rules),
        })
    }

    pub(crate) fn without_an_end(self) -> Self {
        Self { is_endless: true, ..self }
    }

    pub(crate) fn state_at(&self, start: Cell) -> State {
        State { cell: start, held: 0, breaks: 0, heading: self.rules.facing }
    }

    #[inline(always)]
    pub(crate) fn has_won(&self, state: &State) -> bool {
        let goals = self.moves.goals;
        self.coins_missing(state) == 0
            && !self.is_endless
            && (goals.is_empty() || goals.contains(state.cell))
    }

    #[inline(always)]
    fn tile(&self, cell: Cell) -> Option<Tile> {
        *self.tiles.get(self.grid.cell_index(cell))?
    }

    /// The number that the [`Layout`] gives a tile.
    #[inline(always)]
    fn number(&self, cell: Cell) -> u32 {
        self.layout.numbers[self.grid.cell_index(cell)]
    }

    /// Whether, away from tiles, a move is no more than a step to a neighbour that is floor.
    pub(super) fn has_plain_steps(&self) -> bool {
        !self.rules.rolls && self.rules.edge == Edge::Wall && !self.may_break_any()
    }

    #[inline(always)]
    pub(super) fn is_near_tile(&self, cell: Cell) -> bool {
        self.layout.is_near_tile.get(self.grid.cell_index(cell)) == Some(&true)
    }

    /// Makes the move `letter`. `trace` is told the direction of each step and the cell that it ends on.
    #[inline(always)]
    pub(crate) fn play(
        &self,
        from: &State,
        letter: Direction,
        mut trace: impl FnMut(Direction, Cell),
    ) -> Result<Played, Fault> {
        if letter.is_diagonal() {
            let next = self.moves.attempt(from.cell, letter).map_err(Fault::Plain)?;
            trace(letter, next.to);
            return Ok(self.finish(
                from,
                letter,
                State { cell: next.to, ..*from },
                next.cost,
                false,
            ));
        }
        self.check_start(from.cell, letter)?;
        let (mut state, mut way, mut paid) = (*from, letter, 0);
        let mut laps = steering::Laps::new(from, letter);
        loop {
            if self.rules.rolls {
                paid += self.coast(&mut state, way, &mut trace);
            }
            let held = self.after_leaving(&state);
            let entered = match self.step(&State { held, ..state }, way, paid == 0)? {
                Step::Enter(cell) => cell,
                Step::Break(cell) => {
                    trace(way, cell);
                    let state =
                        State { cell, held, breaks: state.breaks.saturating_add(1), ..state };
                    return Ok(self.finish(from, letter, state, 1.into(), true));
                }
                Step::Stop(fault) if paid == 0 => return Err(fault),
                Step::Stop(_) => break,
            };
            paid += u64::from(self.grid.floor_cost(entered));
            let tile = self.tile(entered);
            (state.cell, state.held) =
                (self.exit_from(entered, tile), held | self.picked_up(entered, tile));
            trace(way, state.cell);
            let is_caught = || self.rules.has_holes() && self.has_won(&state);
            match self.rules.rolls.then(|| steering::onward(tile, way)).flatten() {
                Some(onward) if !is_caught() => way = onward,
                _ => break,
            }
            laps.check(&state, way)?;
        }
        let cost = if self.rules.counts_moves() { 1 } else { paid };
        Ok(self.finish(from, letter, state, cost.into(), false))
    }

    /// Rolls on over plain floor, where no mechanic has anything to say, and returns what that costs.
    /// It stops short of anything else, a goal too.
    #[inline(always)]
    fn coast(
        &self,
        state: &mut State,
        way: Direction,
        trace: &mut impl FnMut(Direction, Cell),
    ) -> u64 {
        if self.tile(state.cell) == Some(Tile::Gate) {
            return 0;
        }
        let (mut cell, mut paid) = (state.cell, 0);
        for _ in 0..self.moves.reach(cell, way) {
            let next = cell.step(way);
            if self.tile(next).is_some() || self.moves.goals.contains(next) {
                break;
            }
            (cell, paid) = (next, paid + u64::from(self.grid.floor_cost(next)));
            trace(way, cell);
        }
        state.cell = cell;
        paid
    }

    /// An error loses the whole move, where a stop only ends it.
    #[inline(always)]
    fn step(&self, state: &State, way: Direction, is_first: bool) -> Result<Step, Fault> {
        let Some(cell) = self.next_cell(state.cell, way)? else {
            return Ok(Step::Stop(Fault::Plain(Obstacle::Wall)));
        };
        Ok(match self.barrier(state, cell, way)? {
            None => Step::Enter(cell),
            Some(_) if is_first && self.may_break(state, cell) => Step::Break(cell),
            Some(fault) => Step::Stop(fault),
        })
    }
}
