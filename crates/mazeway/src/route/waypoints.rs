//! The cells where a route turns.

use std::iter;

use super::Route;
use crate::Cell;

impl Route {
    /// The start, each cell where the direction changes, and the end: only the start for an empty route.
    /// Where a portal or the edge makes it jump, the cells before and after that are given too. Lazy:
    /// constant time a waypoint, and no allocation.
    ///
    /// ```
    /// use mazeway::{Cell, Maze, Rules};
    ///
    /// let route = "S..\n##G".parse::<Maze>()?.solve(Rules::walk())?.expect("a route");
    /// assert!(route.waypoints().eq([(0, 0), (0, 2), (1, 2)].map(Cell::from)));
    /// # Ok::<(), mazeway::Error>(())
    /// ```
    pub fn waypoints(&self) -> impl Iterator<Item = Cell> + '_ {
        let (mut runs, mut end, mut latest) = (self.stretches().peekable(), self.start, self.start);
        let per_run = iter::from_fn(move || {
            let run = runs.next()?;
            let before_last_step = end.offset(run.direction, run.length - 1);
            end = run.end_from(end);
            let has_jump = run.lands_on.is_some();
            let goes_on = runs.peek().is_some_and(|next| next.direction == run.direction);
            let take_off = (has_jump && before_last_step != latest).then_some(before_last_step);
            let arrival = (has_jump || !goes_on).then_some(end);
            latest = arrival.unwrap_or(latest);
            Some([take_off, arrival])
        });
        iter::once(self.start).chain(per_run.flatten().flatten())
    }
}
