//! Playing a route's text on a grid, move by move.

use std::f64::consts::SQRT_2;
use std::fmt;

use crate::message::{Message, message};
use crate::options::rules::DIAGONAL;
use crate::route::{Run, scan};
use crate::search::Goals;
use crate::search::moves::{Move, Moves, Obstacle};
use crate::{Cell, Cost, Diagonal, Direction, Error, ErrorKind, Grid, Route, Rules};

impl Route {
    /// Reads a route, plain or compact and in either letter case, and plays it on `grid` from
    /// `start`. It may end anywhere; `goals` matter only as holes for a ball.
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
    /// The text is not a route, a move is not possible, the cost passes 2^64, the rules do not
    /// combine, or an end is a wall or off the grid.
    pub fn parse(
        text: &str,
        grid: &Grid,
        start: Cell,
        goals: &[Cell],
        rules: Rules,
    ) -> Result<Self, Error> {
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

/// A cost that may pass a `u64`, as a back-and-forth of 10^18 moves over terrain does. It is signed
/// so that it can also be a difference.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) struct Total {
    whole: i128,
    sqrt2: i128,
}

impl Total {
    pub(super) fn plus(self, cost: Cost, times: i128) -> Self {
        let [whole, sqrt2] = [cost.whole, cost.sqrt2].map(|part| i128::from(part) * times);
        Self { whole: self.whole + whole, sqrt2: self.sqrt2 + sqrt2 }
    }

    pub(super) fn to_cost(self) -> Option<Cost> {
        Some(Cost { whole: self.whole.try_into().ok()?, sqrt2: self.sqrt2.try_into().ok()? })
    }
}

impl fmt::Display for Total {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let approximately = self.whole as f64 + self.sqrt2 as f64 * SQRT_2;
        match (self.whole, self.sqrt2) {
            (whole, 0) => whole.fmt(f),
            (0, sqrt2) => write!(f, "{sqrt2}√2 ≈ {approximately:.3}"),
            (whole, sqrt2) => write!(f, "{whole}{sqrt2:+}√2 ≈ {approximately:.3}"),
        }
    }
}

pub(super) struct Replay {
    /// The moves up to the first that is not possible. Its cost is in `total`.
    pub(super) route: Route,
    pub(super) total: Total,
    /// The next move, and why it is not possible.
    pub(super) fault: Option<(Direction, Message)>,
    /// The first move that reached a goal or rolled over one, and that goal.
    pub(super) touched: Option<(u64, Cell)>,
}

impl Replay {
    pub(super) fn of(text: &str, moves: &Moves, start: Cell) -> Result<Self, Error> {
        let route = Route::new(start, moves.rules.rolls);
        let mut replay = Self { route, total: Total::default(), fault: None, touched: None };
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
                return self.route.push_run(Run { direction, length, round_trips: left });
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
                self.fault =
                    Some((direction, message!(format!("move {number} ({direction}) "), reason)));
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

fn describe(moves: &Moves, from: Cell, direction: Direction, obstacle: Obstacle) -> Message {
    let (grid, ahead) = (moves.grid, from.step(direction));
    let rule = if moves.rules.rolls { ", and a roll must advance at least one cell" } else { "" };
    match obstacle {
        Obstacle::NoDiagonals if moves.rules.rolls => {
            "is diagonal, but a ball rolls straight".into()
        }
        Obstacle::NoDiagonals => message!("is diagonal, which needs ", DIAGONAL),
        Obstacle::Wall if !grid.is_wall(ahead) => {
            format!("hits the thin wall before {ahead}{rule}").into()
        }
        Obstacle::Wall if grid.contains(ahead) => format!("hits the wall at {ahead}{rule}").into(),
        Obstacle::Wall => format!("hits the edge of the grid{rule}").into(),
        Obstacle::Corner => {
            let [first, second] = direction.sides().map(|side| from.step(side));
            if moves.rules.diagonal == Diagonal::OneWall {
                format!("squeezes between the walls at {first} and {second}").into()
            } else {
                let wall = if grid.is_wall(first) { first } else { second };
                format!("cuts the corner of the wall at {wall}").into()
            }
        }
    }
}
