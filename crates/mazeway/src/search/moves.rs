//! The moves from a cell under any rules. The general search, counting, listing and checking know
//! the rules only through this.

use super::Goals;
use crate::grid::Barriers;
use crate::{Cell, Cost, Diagonal, Direction, Error, Grid, Route, Rules};

pub(crate) struct Moves<'a> {
    pub(crate) grid: &'a Grid,
    pub(crate) goals: &'a Goals,
    pub(crate) rules: Rules,
    /// Present for rolling.
    barriers: Option<&'a Barriers>,
    order: [Direction; 8],
    directions: usize,
}

#[derive(Clone, Copy)]
pub(crate) struct Move {
    pub(crate) direction: Direction,
    /// In cells.
    pub(crate) length: usize,
    pub(crate) to: Cell,
    pub(crate) cost: Cost,
}

/// Why a move cannot be made.
pub(crate) enum Obstacle {
    /// A wall or the edge, right ahead.
    Wall,
    /// More walls beside a diagonal move than the rules allow.
    Corner,
    NoDiagonals,
}

impl<'a> Moves<'a> {
    pub(crate) fn new(grid: &'a Grid, goals: &'a Goals, rules: Rules) -> Result<Self, Error> {
        let barriers = rules.rolls.then(|| grid.barriers()).transpose()?;
        let (mut order, mut directions) = (rules.order.all(), 8);
        if !rules.has_diagonals() {
            directions = 4;
            order[..directions].copy_from_slice(&rules.order.straight());
        }
        Ok(Self { grid, goals, rules, barriers, order, directions })
    }

    /// The directions that exist under these rules, in tie order.
    pub(crate) fn order(&self) -> &[Direction] {
        &self.order[..self.directions]
    }

    /// Every move from a floor cell, in tie order.
    #[inline]
    pub(crate) fn from(&self, cell: Cell) -> impl Iterator<Item = Move> {
        self.order().iter().filter_map(move |&direction| self.attempt(cell, direction).ok())
    }

    #[inline(always)]
    pub(crate) fn attempt(&self, from: Cell, direction: Direction) -> Result<Move, Obstacle> {
        if direction.is_diagonal() && !self.rules.has_diagonals() {
            return Err(Obstacle::NoDiagonals);
        }
        if !self.grid.can_step(from, direction) {
            return Err(Obstacle::Wall);
        }
        if direction.is_diagonal() && !self.clears_corners(from, direction) {
            return Err(Obstacle::Corner);
        }
        let length = if self.rules.rolls { self.roll_length(from, direction) } else { 1 };
        let to = from.offset(direction, length);
        let paid_cells = if self.rules.counts_moves() { 1 } else { length as u64 };
        let amount = paid_cells * u64::from(self.grid.floor_cost(to));
        let cost = match direction.is_diagonal() && self.rules.has_sqrt2() {
            true => Cost { whole: 0, sqrt2: amount },
            false => amount.into(),
        };
        Ok(Move { direction, length, to, cost })
    }

    #[inline(always)]
    fn clears_corners(&self, from: Cell, direction: Direction) -> bool {
        let [first, second] = direction.sides().map(|side| self.grid.can_step(from, side));
        match self.rules.diagonal {
            Diagonal::Never | Diagonal::NoWall => first && second,
            Diagonal::OneWall => first || second,
            Diagonal::Always => true,
        }
    }

    /// How far a ball goes before a wall or a hole stops it.
    pub(crate) fn roll_length(&self, from: Cell, direction: Direction) -> usize {
        let length = self.barriers.map_or(0, |barriers| barriers.reach(from, direction));
        if self.rules.has_holes() { self.goals.catch(from, direction, length) } else { length }
    }

    /// What reaching a goal costs at least. No move lowers it by more than the move costs.
    #[inline]
    pub(crate) fn estimate(&self, cell: Cell) -> Cost {
        if self.goals.is_empty() || self.rules.counts_moves() {
            return Cost::default();
        }
        let (rows, cols) = self.goals.gap(cell);
        let (least, _) = self.grid.cost_bounds();
        let (longer, shorter) = (least * rows.max(cols) as u64, least * rows.min(cols) as u64);
        match (self.rules.has_diagonals(), self.rules.has_sqrt2()) {
            (false, _) => (longer + shorter).into(),
            (true, false) => longer.into(),
            (true, true) => Cost { whole: longer - shorter, sqrt2: shorter },
        }
    }

    /// The route to a goal that always takes the first move that `is_best` from its cell.
    pub(crate) fn follow(&self, start: Cell, is_best: impl Fn(Cell, Move) -> bool) -> Route {
        let mut route = Route::new(start, self.rules.rolls);
        while !self.goals.contains(route.goal()) {
            let cell = route.goal();
            let best = self.from(cell).find(|&next| is_best(cell, next));
            best.expect("a cell on a best route has a move that stays on one")
                .append_to(&mut route);
        }
        route
    }
}

impl Move {
    pub(crate) fn append_to(self, route: &mut Route) {
        route.push(self.direction, self.length);
        route.add_cost(self.cost);
    }
}
