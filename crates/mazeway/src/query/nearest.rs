//! Getting as near to a goal as one can.

use super::plan::Ask;
use super::solve::Answer;
use super::{Question, Solver};
use crate::search::closest::closest;
use crate::{Arrive, Cell, Error, Rules, memory};

/// Where the best routes of a question end, as the goals and rules of a question without [`Rules::nearest`].
pub(super) struct Aim {
    goals: Vec<Cell>,
    pub(super) rules: Rules,
    /// Whether these are true goals, and not just the cells nearest to them.
    pub(super) reaches: bool,
}

impl Aim {
    /// The goals that can be entered at all.
    fn at_goals(question: &Question) -> Result<Self, Error> {
        let (grid, rules) = (question.grid(), Rules { nearest: false, ..question.rules });
        let may_be_entered = |goal: &_| rules.has_breaks() || grid.is_floor(*goal);
        let goals = memory::collect(question.goals.iter().copied().filter(may_be_entered))?;
        Ok(Self { goals, rules, reaches: true })
    }

    /// The `original` question with this aim, and with no bound on the cost.
    pub(super) fn question<'a>(
        &'a self,
        original: &Question<'a>,
        ask: Ask,
    ) -> Result<Question<'a>, Error> {
        let rules = Rules { max_cost: None, ..self.rules };
        Question { goals: &self.goals, rules, ..*original }.planned(ask)
    }
}

impl Solver {
    pub(super) fn route_to_nearest(&mut self, question: &Question) -> Answer {
        if let Some(route) = self.route_at(&Aim::at_goals(question)?, question)? {
            return Ok(Some(route));
        }
        let aim = self.aim_near(question)?;
        Ok(self.route_at(&aim, question)?.map(|route| route.with_reached(false)))
    }

    /// It takes a search only under [`Rules::nearest`].
    pub(super) fn aim(&mut self, question: &Question) -> Result<Aim, Error> {
        let aim = Aim::at_goals(question)?;
        let is_settled = !question.rules.nearest || self.route_at(&aim, question)?.is_some();
        if is_settled { Ok(aim) } else { self.aim_near(question) }
    }

    pub(super) fn route_at(&mut self, aim: &Aim, question: &Question) -> Answer {
        if aim.goals.is_empty() && !question.goals.is_empty() {
            return Ok(None);
        }
        self.route_of_part(Question { goals: &aim.goals, rules: aim.rules, ..*question })
    }

    fn aim_near(&mut self, question: &Question) -> Result<Aim, Error> {
        let rules = Rules { nearest: false, ..question.rules };
        let reachable =
            self.field(&Question { goals: &[], rules, ..*question }.planned(Ask::Distances)?)?;
        let goals = closest(reachable.reached().map(|(cell, _)| cell), question.goals)?;
        // A ball must come to rest on those cells, since they are no holes.
        let rules = if rules.rolls { rules.arrive(Arrive::Stop) } else { rules };
        Ok(Aim { goals, rules, reaches: false })
    }
}
