//! The moves from a cell under any rules but those of puzzles. The general search, counting, listing and checking know
//! the rules only through this. Puzzles have a [world](super::puzzle::World) of their own.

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
    /// Each move stands for its reverse, and costs what that would.
    is_backward: bool,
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
#[derive(Clone, Copy)]
pub(crate) enum Obstacle {
    /// A wall or the edge, right ahead.
    Wall,
    /// More walls beside a diagonal move than the rules allow.
    Corner,
    NoDiagonals,
}

impl<'a> Moves<'a> {
    pub(crate) fn new(grid: &'a Grid, goals: &'a Goals, rules: Rules) -> Result<Self, Error> {
        debug_assert!(!rules.has_body(), "a query makes a grid for its body first");
        let barriers = rules.rolls.then(|| grid.barriers()).transpose()?;
        let (mut order, mut directions) = (rules.order.all(), 8);
        if !rules.has_diagonals() {
            directions = 4;
            order[..directions].copy_from_slice(&rules.order.straight());
        }
        Ok(Self { grid, goals, rules, barriers, order, directions, is_backward: false })
    }

    /// The moves of a walk that is traced back from its goal to the one cell in `start`.
    pub(crate) fn backward_to(&self, start: &'a Goals) -> Self {
        Self { goals: start, is_backward: true, ..*self }
    }

    /// The directions that exist under these rules, in tie order.
    pub(crate) fn order(&self) -> &[Direction] {
        &self.order[..self.directions]
    }

    /// Every move from a floor cell, in tie order.
    #[inline]
    pub(crate) fn from(&self, cell: Cell) -> impl Iterator<Item = Move> {
        let open = self.open(cell);
        let directions = self.order().iter().filter(move |direction| open & direction.bit() != 0);
        directions.map(move |&direction| self.make(cell, direction))
    }

    /// The same in no particular order, which is quicker.
    #[inline(always)]
    pub(crate) fn unordered_from(&self, cell: Cell) -> impl Iterator<Item = Move> {
        Direction::each_in(self.open(cell)).map(move |direction| self.make(cell, direction))
    }

    pub(crate) fn attempt(&self, from: Cell, direction: Direction) -> Result<Move, Obstacle> {
        if self.open(from) & direction.bit() != 0 {
            Ok(self.make(from, direction))
        } else if direction.is_diagonal() && !self.rules.has_diagonals() {
            Err(Obstacle::NoDiagonals)
        } else if self.grid.can_step(from, direction) {
            Err(Obstacle::Corner)
        } else {
            Err(Obstacle::Wall)
        }
    }

    /// The set of directions in which a move is possible.
    #[inline(always)]
    fn open(&self, from: Cell) -> u8 {
        let straight = self.grid.exits_of(from);
        let floor_beside =
            |way: Direction| way.sides().map(|side| u8::from(straight & side.bit() != 0));
        let most_walls = match self.rules.diagonal {
            Diagonal::Never => return straight,
            Diagonal::NoWall => 0,
            Diagonal::OneWall => 1,
            Diagonal::Always => 2,
        };
        let is_clear = |way| 2 - floor_beside(way)[0] - floor_beside(way)[1] <= most_walls;
        straight
            | Direction::set_of(Direction::DIAGONAL, |way| {
                self.grid.can_step(from, way) & is_clear(way)
            })
    }

    /// A move that is known to be possible.
    #[inline(always)]
    pub(super) fn make(&self, from: Cell, direction: Direction) -> Move {
        let length = if self.rules.rolls { self.roll_length(from, direction) } else { 1 };
        let to = from.offset(direction, length);
        let paid_cells = if self.rules.counts_moves() { 1 } else { length as u64 };
        let amount =
            paid_cells * u64::from(self.grid.floor_cost(if self.is_backward { from } else { to }));
        let sqrt2 = amount * u64::from(direction.is_diagonal() & self.rules.has_sqrt2());
        Move { direction, length, to, cost: Cost::new(amount - sqrt2, sqrt2) }
    }

    /// The cells and directions of the rolls that end on `end`; none for walking. Over all ends, each
    /// stretch of floor is passed at most once in each direction.
    pub(crate) fn rolls_into(&self, end: Cell) -> impl Iterator<Item = (Cell, Direction)> {
        let is_hole = self.rules.has_holes() && self.goals.contains(end);
        let stops_here = move |&way: &Direction| is_hole || !self.grid.can_step(end, way);
        Direction::STRAIGHT.into_iter().filter(stops_here).flat_map(move |way| {
            (1..=self.roll_length(end, way.opposite()))
                .map(move |length| (end.offset(way.opposite(), length), way))
        })
    }

    /// How far a ball goes before a wall stops it.
    #[inline(always)]
    pub(super) fn reach(&self, from: Cell, direction: Direction) -> usize {
        let Some(barriers) = self.barriers else { return 0 };
        barriers.reach(from, direction)
    }

    /// How far a ball goes before a wall or a hole stops it.
    pub(super) fn roll_length(&self, from: Cell, direction: Direction) -> usize {
        let length = self.reach(from, direction);
        if self.rules.has_holes() { self.goals.catch(from, direction, length) } else { length }
    }

    /// What reaching a goal costs at least. No move lowers it by more than the move costs.
    #[inline]
    pub(crate) fn estimate(&self, cell: Cell) -> Cost {
        if self.goals.is_empty() || self.rules.counts_moves() {
            return Cost::default();
        }
        self.estimate_at(self.grid.cost_bounds().0, cell)
    }

    /// What reaching a goal costs on an empty grid whose cells each cost `least`.
    #[inline]
    pub(super) fn estimate_at(&self, least: u64, cell: Cell) -> Cost {
        let (rows, cols) = self.goals.gap(cell);
        let (longer, shorter) = (least * rows.max(cols) as u64, least * rows.min(cols) as u64);
        match (self.rules.has_diagonals(), self.rules.has_sqrt2()) {
            (false, _) => (longer + shorter).into(),
            (true, false) => longer.into(),
            (true, true) => Cost::new(longer - shorter, shorter),
        }
    }

    pub(crate) fn empty_route(&self, start: Cell) -> Route {
        Route::new(start, self.rules.rolls).with_cost(Cost::default().in_steps_of(self.grid.step()))
    }

    /// The route to a goal that always takes the first move that `is_best` from its cell.
    pub(crate) fn follow(
        &self,
        start: Cell,
        is_best: impl Fn(Cell, Move) -> bool,
    ) -> Result<Route, Error> {
        let mut route = self.empty_route(start);
        while !self.goals.contains(route.goal()) {
            let cell = route.goal();
            let best = self.from(cell).find(|&next| is_best(cell, next));
            best.expect("a cell on a best route has a move that stays on one")
                .append_to(&mut route)?;
        }
        Ok(route)
    }
}

impl Move {
    pub(crate) fn append_to(self, route: &mut Route) -> Result<(), Error> {
        route.add_cost(self.cost);
        route.push(self.direction, self.length)
    }
}
