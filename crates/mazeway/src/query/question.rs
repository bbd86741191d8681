//! A question in its normal form: checked, in cells and steps, about a body of one cell, and with its plan.

use std::sync::Arc;

use super::plan::{Ask, Plan};
use super::refusals;
use super::situation::Circumstances;
use crate::cost_step::CostStep;
use crate::grid::Body;
use crate::message::message;
use crate::options::reading::COST_STEP;
use crate::options::rules::{AGENT, CLEARANCE};
use crate::search::world::{Board, World};
use crate::search::{Goals, Starts};
use crate::{Cell, Error, ErrorKind, Grid, Rules, Tile, memory};

#[derive(Clone, Copy)]
pub(super) struct Question<'a> {
    pub(super) board: Board<'a>,
    pub(super) starts: Starts<'a>,
    pub(super) goals: &'a [Cell],
    /// In steps, or empty if they are all 0.
    pub(super) goal_costs: &'a [u64],
    pub(super) rules: Rules,
    pub(super) plan: Plan,
}

impl<'a> Question<'a> {
    /// As a caller puts it, with no plan yet.
    #[inline]
    pub(super) fn new(grid: &'a Grid, starts: Starts<'a>, goals: &'a [Cell], rules: Rules) -> Self {
        Self { board: Board::of(grid), starts, goals, goal_costs: &[], rules, plan: Plan::NONE }
    }

    /// [`Question::new`] with one start, which has cost nothing.
    #[inline]
    pub(super) fn between(
        grid: &'a Grid,
        start: &'a Cell,
        goals: &'a [Cell],
        rules: Rules,
    ) -> Self {
        Self::new(grid, Starts::free(std::slice::from_ref(start)), goals, rules)
    }

    /// Checks a caller's question, puts it in normal form, and hands that to `answer`.
    #[inline]
    pub(super) fn pose<T>(
        self,
        ask: Ask,
        circumstances: Option<&mut Circumstances>,
        answer: impl FnOnce(&Question) -> Result<T, Error>,
    ) -> Result<T, Error> {
        let (grid, mut question) = (self.board.grid, self);
        let given_costs = circumstances.as_deref().map_or(&[][..], |it| &it.goal_costs);
        let goal_costs = self.steps_of_goals(given_costs)?;
        question.goal_costs = &goal_costs;
        if self.rules.world && matches!(ask, Ask::Route | Ask::Preparation) {
            question.rules = self.rules.in_cells(grid.needed_frame()?);
        }
        let rules = question.rules;
        refusals::check(ask, grid, rules, !goal_costs.is_empty())?;
        question.check_ends(ask)?;

        let (roomy, walled, body) = (
            rules.has_body().then(|| question.grid_for_body()).transpose()?,
            &mut None,
            Body::of(rules),
        );
        if let Some(roomy) = &roomy {
            question.board = Board { grid: roomy, side: body.side, ..question.board };
            question.rules = Rules { agent: None, clearance: None, keep_away: None, ..rules };
        }
        if let Some(circumstances) = circumstances {
            let ends = self.starts.cells.iter().chain(self.goals).copied();
            question.board.blocked = circumstances.lay_over(grid, body, ends)?;
        }
        // An exact walk looks at the grid in many ways, and takes longer than a copy of its walls.
        if rules.steps.is_some() && !question.board.blocked.is_empty() {
            question.board =
                Board::of(walled.insert(question.grid().with_walls(question.board.blocked)?));
        }
        answer(&question.planned(ask)?)
    }

    /// For a question that is known to be sound, such as a part of another.
    #[inline]
    pub(super) fn planned(self, ask: Ask) -> Result<Self, Error> {
        Ok(Self { plan: Plan::new(ask, &self)?, ..self })
    }

    #[inline]
    pub(super) fn grid(&self) -> &'a Grid {
        self.board.grid
    }

    /// For a question that has one start.
    #[inline]
    pub(super) fn start(&self) -> Cell {
        self.starts.cells[0]
    }

    #[inline]
    pub(super) fn world(&self) -> Result<World<'a>, Error> {
        World::on(self.board, Goals::with_costs(self.goals, self.goal_costs)?, self.rules)
    }

    #[inline]
    fn steps_of_goals(&self, costs: &[f64]) -> Result<Vec<u64>, Error> {
        if !costs.is_empty() && costs.len() != self.goals.len() {
            let (costs, goals) = (costs.len(), self.goals.len());
            return Err(Error::input(format!(
                "there are {costs} goal costs for {goals} goals: give one for each"
            )));
        }
        let frame = self.grid().frame().filter(|_| self.rules.world);
        let costs = costs.iter().map(|&cost| frame.map_or(cost, |frame| frame.in_cells(cost)));
        steps_of("goal", self.grid(), self.goals.iter().copied().zip(costs))
    }

    #[inline]
    fn check_ends(&self, ask: Ask) -> Result<(), Error> {
        let (grid, Self { starts, goals, rules, .. }) = (self.grid(), self);
        let none_given =
            |role| Error::new(ErrorKind::Cell, format!("there is no {role}: give at least one"));
        starts.cells.iter().try_for_each(|&start| grid.check_end("start", start))?;
        let has_box = |&&cell: &&Cell| grid.exposed_tile(cell).is_some_and(Tile::has_box);
        if let Some(start) = starts.cells.iter().find(has_box) {
            let message = format!("the start {start} has a box on it: choose another cell");
            return Err(Error::new(ErrorKind::Cell, message));
        }
        match ask {
            Ask::Distances if starts.cells.is_empty() => Err(none_given("start")),
            Ask::Distances | Ask::Preparation => Ok(()),
            _ if goals.is_empty() && ask != Ask::Replay && !grid.has_tasks()? => {
                Err(none_given("goal"))
            }
            _ if rules.nearest => {
                goals.iter().try_for_each(|&goal| grid.check_contains("goal", goal))
            }
            _ => goals.iter().try_for_each(|&goal| grid.check_end("goal", goal)),
        }
    }

    /// The grid that has floor wherever the body has room. The ends must be such cells.
    fn grid_for_body(&self) -> Result<Arc<Grid>, Error> {
        let (rules, body @ Body { side, clearance, .. }) = (self.rules, Body::of(self.rules));
        let roomy = self.grid().for_body(body)?;
        let starts = self.starts.cells.iter().map(|&cell| ("start", cell));
        let goals = self.goals.iter().filter(|_| !rules.nearest).map(|&cell| ("goal", cell));
        let Some((role, cell)) = starts.chain(goals).find(|&(_, cell)| roomy.is_wall(cell)) else {
            return Ok(roomy);
        };
        let frame = self.grid().frame().filter(|_| rules.world);
        let square = format!("a body of {side}×{side} cells");
        let agent = AGENT.set_to_number(side as f64);
        let margin = frame
            .map_or_else(|| message!(CLEARANCE.set_to_number(clearance)), |_| CLEARANCE.into());
        let (body, remedy) = match (rules.agent, rules.clearance) {
            (Some(_), None) => (&*square, message!("is placed by its top left cell")),
            (None, _) => ("the body", message!("is too near a wall or the edge for ", margin)),
            (Some(_), Some(_)) => {
                (&*square, message!("needs room for both ", agent, " and ", margin))
            }
        };
        let place = frame
            .map(|frame| frame.point_of(cell))
            .map_or(cell.to_string(), |[x, y]| format!("{x},{y}"));
        let misfit = format!("{body} does not fit at the {role} {place}: it ");
        Err(Error::new(ErrorKind::Cell, message!(misfit, remedy)))
    }
}

/// The costs of some starts or goals, as `role` calls them, in steps. Empty if they are all 0.
#[inline]
pub(super) fn steps_of(
    role: &str,
    grid: &Grid,
    ends: impl Iterator<Item = (Cell, f64)>,
) -> Result<Vec<u64>, Error> {
    let mut all = Vec::new();
    for (cell, cost) in ends {
        let steps = grid.step().steps_in(cost);
        let fault = if cost.is_nan() || cost < 0.0 {
            message!("give 0 or more")
        } else if steps > Starts::MOST_COST as f64 {
            message!(format!("the limit is {}", grid.step().times(Starts::MOST_COST as f64)))
        } else if grid.step() == CostStep::ONE && cost != steps {
            message!("give a whole number, or give the maze fractional costs with ", COST_STEP)
        } else {
            memory::push(&mut all, steps as u64)?;
            continue;
        };
        return Err(Error::input(message!(
            format!("the {role} {cell} has the cost {cost}: "),
            fault
        )));
    }
    Ok(if all.iter().all(|&steps| steps == 0) { Vec::new() } else { all })
}
