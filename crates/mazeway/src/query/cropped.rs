//! Walks that may cost only so much. Each move costs something, so they stay in a square around their
//! start, and any kernel can search a copy of just that.

use std::borrow::Cow;

use super::solve::Answer;
use super::{Question, Solver};
use crate::grid::Area;
use crate::search::world::Board;
use crate::{Cell, Cost, Error, Grid, Rules, memory};

/// Where a bound is far above the cost of a route, the square begins small and grows this many times.
const GROWTH: usize = 4;

/// All that lies within so many `moves` of the `starts`, or the whole grid if that is little more.
pub(super) fn around<'a>(
    grid: &'a Grid,
    starts: &[Cell],
    moves: usize,
) -> Result<(Cow<'a, Grid>, Area), Error> {
    let area = grid.area_around(starts, moves);
    if 2 * area.rows * area.cols >= grid.cell_count() {
        return Ok((Cow::Borrowed(grid), grid.area()));
    }
    Ok((Cow::Owned(grid.crop(area)?), area))
}

impl Solver {
    pub(super) fn route_in_crops(&mut self, question: &Question, max_cost: f64) -> Answer {
        let (&Question { board: Board { grid, .. }, goals, rules, .. }, start) =
            (question, question.start());
        let gap = |goal: &Cell| goal.row.abs_diff(start.row).max(goal.col.abs_diff(start.col));
        let (fewest, most) = (goals.iter().map(gap).min().unwrap_or(0), grid.most_moves(max_cost));
        if fewest > most {
            return Ok(None);
        }
        let (unbounded, mut moves) = (Rules { max_cost: None, ..rules }, fewest + 1);
        loop {
            moves = most.min(GROWTH * moves);
            let (part, area) = around(grid, &[start], moves)?;
            let goals = memory::collect(goals.iter().filter_map(|&goal| area.inner(goal)))?;
            let start = area.inner(start).expect("the square is around the start");
            let route = self.route_of_part(Question::between(&part, &start, &goals, unbounded))?;
            // A route that leaves the square costs more than this.
            let certain = Cost::from(moves as u64 * grid.cost_bounds().0).in_steps_of(grid.step());
            let is_certain = route.as_ref().is_some_and(|route| route.cost() <= certain);
            if is_certain || moves == most || area == grid.area() {
                let route = route.filter(|route| route.cost().is_within(rules));
                return Ok(route.map(|route| route.moved_by(|cell| area.outer(cell))));
            }
        }
    }
}
