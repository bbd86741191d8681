//! A route, held as runs.

mod compare;
mod print;
pub(crate) mod scan;

use std::iter;

pub(crate) use self::compare::Parting;
use crate::{Cell, Cost, Direction, Error, memory};

/// A sequence of moves from a start cell.
///
/// A route holds runs rather than letters, so one of 10^18 moves takes a few bytes. It prints as
/// one letter a move, or as runs through [`Route::compact`], and [`Route::parse`] reads both.
///
/// ```
/// use mazeway::{Cell, Maze, Rules};
///
/// let route = "S..\n##G".parse::<Maze>()?.solve(Rules::roll())?.expect("a route");
/// assert_eq!(route.to_string(), "rd");
/// assert_eq!((route.moves(), route.distance()), (2, 3));
/// assert_eq!(route.cells().nth(1), Some(Cell::new(0, 1)));
/// # Ok::<(), mazeway::Error>(())
/// ```
#[derive(Clone)]
pub struct Route {
    start: Cell,
    goal: Cell,
    rolls: bool,
    /// Neighbours that share a direction are parts of one run.
    pieces: Vec<Piece>,
    /// Each back-and-forth, with the number of pieces that come before it.
    shuttles: Vec<(usize, Run)>,
    moves: u64,
    distance: u64,
    cost: Cost,
}

/// A straight stretch of a route, or one that is travelled there and back many times.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Run {
    pub(crate) direction: Direction,
    /// In cells. A walk takes that many moves, and a ball takes one.
    pub(crate) length: usize,
    /// 0 for a straight stretch.
    pub(crate) round_trips: u64,
}

/// A length above three bits of direction. Two bytes keep a route through a huge maze small.
#[derive(Clone, Copy)]
struct Piece(u16);

impl Piece {
    const MAX_LENGTH: usize = (u16::MAX >> 3) as usize;

    fn new(direction: Direction, length: usize) -> Self {
        Self((length << 3 | direction as usize) as u16)
    }

    fn direction(self) -> Direction {
        Direction::from_index(self.0.into())
    }

    fn length(self) -> usize {
        usize::from(self.0 >> 3)
    }
}

impl Route {
    /// The most moves that print as letters: 10^9. A longer route prints in its compact form.
    pub const MAX_PLAIN_MOVES: u64 = 1_000_000_000;

    /// The cell where the route begins.
    pub fn start(&self) -> Cell {
        self.start
    }

    /// The cell where the route ends.
    pub fn goal(&self) -> Cell {
        self.goal
    }

    /// The number of moves, which is the number of letters.
    pub fn moves(&self) -> u64 {
        self.moves
    }

    /// The number of cells entered. The start is not one.
    pub fn distance(&self) -> u64 {
        self.distance
    }

    /// What the rules minimise.
    pub fn cost(&self) -> Cost {
        self.cost
    }

    /// The direction of each move in turn. Lazy: constant time a move, and no allocation.
    pub fn directions(&self) -> impl Iterator<Item = Direction> + '_ {
        self.stretches().flat_map(|(direction, length)| {
            iter::repeat_n(direction, if self.rolls { 1 } else { length })
        })
    }

    /// The start and then every cell entered, [`distance`](Route::distance) + 1 in all. Lazy:
    /// constant time a cell, and no allocation.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + '_ {
        let steps = self.stretches().flat_map(|(way, length)| iter::repeat_n(way, length));
        iter::once(self.start).chain(steps.scan(self.start, |cell, direction| {
            *cell = cell.step(direction);
            Some(*cell)
        }))
    }

    /// The empty route, to which the searches add.
    pub(crate) fn new(start: Cell, rolls: bool) -> Self {
        let (pieces, shuttles, cost) = Default::default();
        Self { start, goal: start, rolls, pieces, shuttles, moves: 0, distance: 0, cost }
    }

    /// A whole walk that costs its `distance`, from runs that each fit one piece.
    pub(crate) fn of_short_runs(
        start: Cell,
        goal: Cell,
        distance: u64,
        runs: impl ExactSizeIterator<Item = (Direction, usize)>,
    ) -> Result<Self, Error> {
        let mut pieces = memory::with_capacity(runs.len())?;
        pieces.extend(runs.map(|(direction, length)| Piece::new(direction, length)));
        let cost = distance.into();
        Ok(Self { goal, pieces, moves: distance, distance, cost, ..Self::new(start, false) })
    }

    pub(crate) fn try_clone(&self) -> Result<Self, Error> {
        let (pieces, shuttles) = (memory::copy(&self.pieces)?, memory::copy(&self.shuttles)?);
        Ok(Self { pieces, shuttles, ..*self })
    }

    /// Adds `length` steps, or one roll of that length. The cost is set apart.
    #[inline(always)]
    pub(crate) fn push(&mut self, direction: Direction, length: usize) -> Result<(), Error> {
        self.goal = self.goal.offset(direction, length);
        self.distance = self.distance.saturating_add(length as u64);
        self.moves += if self.rolls { 1 } else { length as u64 };

        let mut length = length;
        if let Some(&last) = self.pieces.last()
            && last.direction() == direction
            && self.shuttles.last().is_none_or(|&(before, _)| before < self.pieces.len())
        {
            length += last.length();
            self.pieces.pop();
        }
        while length > 0 {
            let part = length.min(Piece::MAX_LENGTH);
            memory::push(&mut self.pieces, Piece::new(direction, part))?;
            length -= part;
        }
        Ok(())
    }

    /// Adds a run. One that goes there and back must be a single move each way.
    pub(crate) fn push_run(&mut self, run: Run) -> Result<(), Error> {
        match run.round_trips {
            0 => self.push(run.direction, run.length),
            1 => {
                self.push(run.direction, run.length)?;
                self.push(run.direction.opposite(), run.length)
            }
            trips => {
                self.moves += 2 * trips;
                let there_and_back = (2 * trips).saturating_mul(run.length as u64);
                self.distance = self.distance.saturating_add(there_and_back);
                memory::push(&mut self.shuttles, (self.pieces.len(), run))
            }
        }
    }

    /// This walk and then `next`, which begins where it ends. Neither may go back and forth.
    pub(crate) fn then(mut self, next: Self) -> Result<Self, Error> {
        let Some((first, rest)) = next.pieces.split_first() else { return Ok(self) };
        let (distance, cost) = (self.distance + next.distance, self.cost.plus(next.cost));
        if self.pieces.is_empty() {
            return Ok(Self { cost, ..next });
        }
        self.push(first.direction(), first.length())?;
        memory::reserve(&mut self.pieces, rest.len())?;
        self.pieces.extend_from_slice(rest);
        Ok(Self { goal: next.goal, moves: distance, distance, cost, ..self })
    }

    /// This walk from its goal to its start. It may not go back and forth.
    pub(crate) fn reversed(mut self) -> Self {
        self.pieces.reverse();
        for piece in &mut self.pieces {
            *piece = Piece::new(piece.direction().opposite(), piece.length());
        }
        Self { start: self.goal, goal: self.start, ..self }
    }

    pub(crate) fn rolls(&self) -> bool {
        self.rolls
    }

    pub(crate) fn add_cost(&mut self, cost: Cost) {
        self.cost = self.cost.plus(cost);
    }

    pub(crate) fn with_cost(self, cost: impl Into<Cost>) -> Self {
        Self { cost: cost.into(), ..self }
    }

    pub(crate) fn runs(&self) -> impl Iterator<Item = Run> + '_ {
        (0..=self.shuttles.len()).flat_map(|section| {
            let first = section.checked_sub(1).map_or(0, |previous| self.shuttles[previous].0);
            let shuttle = self.shuttles.get(section);
            let end = shuttle.map_or(self.pieces.len(), |&(before, _)| before);
            let straight = self.pieces[first..end].chunk_by(|a, b| a.direction() == b.direction());
            let straight = straight.map(|parts| Run {
                direction: parts[0].direction(),
                length: parts.iter().map(|part| part.length()).sum(),
                round_trips: 0,
            });
            straight.chain(shuttle.map(|&(_, run)| run))
        })
    }

    /// Each straight stretch, from one cell in a direction to another. A back-and-forth is there and
    /// back once.
    pub(crate) fn strokes(&self) -> impl Iterator<Item = (Cell, Direction, Cell)> {
        let legs = self.runs().flat_map(|run| {
            let back = (run.round_trips > 0).then_some((run.direction.opposite(), run.length));
            [(run.direction, run.length)].into_iter().chain(back)
        });
        legs.scan(self.start, |at, (direction, length)| {
            let from = std::mem::replace(at, at.offset(direction, length));
            Some((from, direction, *at))
        })
    }

    /// Direction and length of each run, with every back-and-forth spelled out.
    fn stretches(&self) -> impl Iterator<Item = (Direction, usize)> + '_ {
        self.runs().flat_map(|Run { direction, length, round_trips }| {
            let ways = [direction, direction.opposite()];
            (0..(2 * round_trips).max(1)).map(move |leg| (ways[(leg % 2) as usize], length))
        })
    }

    /// How many moves a straight run takes.
    fn moves_in(&self, run: Run) -> u64 {
        if self.rolls { 1 } else { run.length as u64 }
    }
}
