//! Playing a route's text on a grid, move by move.

use super::body::as_one_cell;
use super::limits::refuse_reach;
use super::obstacles::describe;
use super::plan::Plan;
use super::puzzle_replay;
use super::record::{Replay, Total};
use super::written::Written;
use crate::message::{Message, message};
use crate::route::{Run, scan};
use crate::search::Goals;
use crate::search::moves::{Move, Moves};
use crate::{Cell, Direction, Error, ErrorKind, Grid, Route, Rules};

impl Route {
    /// Reads a route and plays it on `grid` from `start`. It may end anywhere; `goals` matter only as
    /// holes for a ball. It may be letters, plain or compact and in either case, words such as `down` or
    /// `<|down|>`, arrows, or a list of cells such as `(0, 0) (1, 0)`.
    ///
    /// ```
    /// use mazeway::{Cell, Grid, Route, Rules};
    ///
    /// let route = Route::parse("D*2 (rl)*500 r", &Grid::new(3, 3)?, Cell::new(0, 0), &[], Rules::walk())?;
    /// assert_eq!((route.moves(), route.goal()), (1003, Cell::new(2, 1)));
    /// # Ok::<(), mazeway::Error>(())
    /// ```
    ///
    /// Takes time linear in the moves, except that a back-and-forth counts once.
    ///
    /// # Errors
    ///
    /// The text is not a route or could be two, a move is not possible, the cost passes 2^64, the rules do not
    /// combine, or an end is a wall or off the grid.
    pub fn parse(
        text: &str,
        grid: &Grid,
        start: Cell,
        goals: &[Cell],
        rules: Rules,
    ) -> Result<Self, Error> {
        refuse_reach(rules, "playing a route")?;
        if rules.has_body() {
            let (grid, rules) = as_one_cell(grid, rules, &[start], goals)?;
            return Self::parse(text, &grid, start, goals, rules);
        }
        rules.validate(grid)?;
        grid.check_end("start", start)?;
        goals.iter().try_for_each(|&goal| grid.check_end("goal", goal))?;
        let replay = Replay::of(text, &Moves::new(grid, &Goals::new(goals)?, rules)?, start)?;
        if let Some((_, fault)) = replay.fault {
            return Err(Error::input(fault));
        }
        let cost = replay.total.to_cost().filter(|_| replay.route.distance() < u64::MAX);
        let too_long = || Error::new(ErrorKind::Limit, "the route's cost or distance passes 2^64");
        Ok(replay.route.with_cost(cost.ok_or_else(too_long)?))
    }
}

impl Replay {
    pub(super) fn of(text: &str, moves: &Moves, start: Cell) -> Result<Self, Error> {
        let Written { letters, stray } = Written::read(text, moves, start)?;
        let mut replay = if Plan::new(moves.grid, moves.rules)?.kernel.is_for_puzzles() {
            puzzle_replay::replay(&letters, moves, start)?
        } else {
            Self::of_letters(&letters, moves, start)?
        };
        if let (Some(Cell { row, col }), None) = (stray, &replay.fault) {
            let (number, from) = (replay.route.moves() + 1, replay.route.goal());
            let to = format!("{},{}", row as isize, col as isize);
            replay.fault = Some((
                None,
                format!("move {number} goes from {from} to {to}, as no one move does").into(),
            ));
        }
        Ok(replay)
    }

    fn of_letters(text: &str, moves: &Moves, start: Cell) -> Result<Self, Error> {
        let route = moves.empty_route(start);
        let mut replay = Self {
            total: Total::of(route.cost()),
            route,
            fault: None,
            touched: None,
            state: None,
            turns: 0,
            coins_left: Vec::new(),
        };
        for repeat in scan::repeats(text)? {
            replay.repeat(moves, repeat)?;
            if replay.fault.is_some() {
                break;
            }
        }
        Ok(replay)
    }

    /// Moves that do not lead back must meet the edge soon, so this ends however large `times` is.
    fn repeat(&mut self, moves: &Moves, repeat: scan::Repeat) -> Result<(), Error> {
        for left in (0..repeat.times).rev() {
            let from = self.route.goal();
            let Some(there) = self.play(moves, repeat.first)? else { break };
            let Some(second) = repeat.second else { continue };
            let Some(back) = self.play(moves, second)? else { break };
            if back.to == from && left > 0 {
                let (direction, length) = (there.direction, there.length);
                self.total = self.total.plus(there.cost.plus(back.cost), left.into());
                return self
                    .route
                    .push_run(Run { round_trips: left, ..Run::straight(direction, length) });
            }
        }
        Ok(())
    }

    /// `None` if the move is not possible, which is then the fault.
    fn play(&mut self, moves: &Moves, direction: Direction) -> Result<Option<Move>, Error> {
        let (from, number) = (self.route.goal(), self.route.moves() + 1);
        let next = match attempt(moves, from, direction) {
            Ok(next) => next,
            Err(reason) => {
                self.fault = Some((
                    Some(direction),
                    message!(format!("move {number} ({direction}) "), reason),
                ));
                return Ok(None);
            }
        };
        if self.touched.is_none() {
            let length =
                if moves.rules.rolls { moves.goals.catch(from, direction, next.length) } else { 1 };
            let first_touch = from.offset(direction, length);
            self.touched = moves.goals.contains(first_touch).then_some((number, first_touch));
        }
        self.route.push(direction, next.length)?;
        self.total = self.total.plus(next.cost, 1);
        Ok(Some(next))
    }
}

fn attempt(moves: &Moves, from: Cell, direction: Direction) -> Result<Move, Message> {
    if moves.rules.has_holes() && moves.goals.contains(from) {
        return Err(format!("comes after the ball has dropped into the hole at {from}").into());
    }
    moves.attempt(from, direction).map_err(|obstacle| {
        message!(format!("from {from} "), describe(moves, from, direction, obstacle))
    })
}
