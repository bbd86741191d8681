//! Playing a route's text on a grid, move by move.

use super::faults;
use super::objective::Score;
use super::plan::Ask;
use super::question::Question;
use super::total::Total;
use super::written::Written;
use crate::message::{Message, message};
use crate::route::{Run, scan};
use crate::search::world::{Player, World};
use crate::{Cell, Direction, Error, ErrorKind, Grid, Route, Rules};

/// A route can go round a puzzle for ever, so the cells that it enters are limited to this many more
/// than four times all of them.
const MOST_DISTANCE: u64 = 10_000_000;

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
        Question::between(grid, &start, goals, rules).pose(Ask::Replay, None, |question| {
            let world = question.world()?;
            let replay = Replay::of(text, &world, question)?;
            if let Some((_, fault)) = replay.fault {
                return Err(Error::input(fault));
            }
            let cost =
                replay.total().to_cost().filter(|_| replay.player.route.distance() < u64::MAX);
            let too_long =
                || Error::new(ErrorKind::Limit, "the route's cost or distance passes 2^64");
            Ok(replay.player.route.with_cost(cost.ok_or_else(too_long)?))
        })
    }
}

pub(super) struct Replay<'a> {
    /// It has made the moves up to the first that is not possible.
    pub(super) player: Player<'a>,
    is_puzzle: bool,
    /// The cost of the round trips that were counted and not played, which the player's route leaves out.
    unplayed: Total,
    /// The next move if it has a direction, and why it is not possible.
    pub(super) fault: Option<(Option<Direction>, Message)>,
    /// The first move that reached a goal or rolled over one, and that goal.
    pub(super) touched: Option<(u64, Cell)>,
}

impl<'a> Replay<'a> {
    pub(super) fn of(text: &str, world: &'a World<'a>, question: &Question) -> Result<Self, Error> {
        let Written { letters, stray } = Written::read(text, world, question.start())?;
        let player = Player::new(world, question.start());
        let (is_puzzle, unplayed) = (question.plan.is_puzzle, Total::of(player.route.cost()));
        let mut replay = Self { player, is_puzzle, unplayed, fault: None, touched: None };
        for repeat in scan::repeats(&letters)? {
            replay.repeat(repeat)?;
            if replay.fault.is_some() {
                return Ok(replay);
            }
        }
        if let Some(Cell { row, col }) = stray {
            let (number, from) = (replay.player.route.moves() + 1, replay.player.state.cell);
            let to = format!("{},{}", row as isize, col as isize);
            let reason = format!("move {number} goes from {from} to {to}, as no one move does");
            replay.fault = Some((None, reason.into()));
        }
        Ok(replay)
    }

    /// Of the moves alone, without the cost of a goal.
    pub(super) fn score(&self) -> Score {
        let Player { world, route, turns, .. } = &self.player;
        Score::new(world.rules, route.breaks(), self.unplayed.plus(route.cost(), 1), *turns)
    }

    pub(super) fn total(&self) -> Total {
        self.score().cost.plus(self.player.closing_cost(), 1)
    }

    /// Outside a puzzle, moves that do not lead back must soon meet the edge, and those that do are counted
    /// and not played. So this ends however large `times` is.
    fn repeat(&mut self, scan::Repeat { first, second, times }: scan::Repeat) -> Result<(), Error> {
        for left in (0..times).rev() {
            let (from, cost) = (self.player.state.cell, self.player.route.cost());
            self.play(first)?;
            let length = self.player.state.cell.manhattan(from) >> u8::from(first.is_diagonal());
            second.map_or(Ok(()), |second| self.play(second))?;
            if self.fault.is_some() {
                break;
            } else if !self.is_puzzle && self.player.state.cell == from && left > 0 {
                let (route, trips) = (&mut self.player.route, i128::from(left));
                self.unplayed = self.unplayed.plus(route.cost(), trips).plus(cost, -trips);
                return route.push_run(Run { round_trips: left, ..Run::straight(first, length) });
            }
        }
        Ok(())
    }

    /// Does nothing after a fault, and sets one if the move is not possible.
    fn play(&mut self, letter: Direction) -> Result<(), Error> {
        let (world, from) = (self.player.world, self.player.state.cell);
        let number = self.player.route.moves() + 1;
        let reason = if self.fault.is_some() {
            return Ok(());
        } else if world.rules.has_holes() && world.has_won(&self.player.state) {
            Some(faults::after_the_end(world, from))
        } else {
            self.player.play(letter)?.map(|fault| faults::describe(world, from, letter, fault))
        };
        if let Some(reason) = reason {
            self.fault =
                Some((Some(letter), message!(format!("move {number} ({letter}) "), reason)));
        } else if !self.is_puzzle && self.touched.is_none() {
            let length = if world.rules.rolls { self.player.state.cell.manhattan(from) } else { 1 };
            let first_touch = from.offset(letter, world.goals.catch(from, letter, length));
            self.touched = world.goals.contains(first_touch).then_some((number, first_touch));
        }
        let most = MOST_DISTANCE + 4 * world.grid.cell_count() as u64;
        if self.is_puzzle && self.player.route.distance() > most {
            let message = "in a puzzle, a route of more than ten million cells is too long to play";
            return Err(Error::new(ErrorKind::Limit, message));
        }
        Ok(())
    }
}
