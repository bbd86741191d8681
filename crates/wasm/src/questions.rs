//! The questions about a maze. A start is two numbers, or none if it is left out.

use std::cell::RefCell;

use js_sys::{Array, Float64Array, Int32Array, Object};
use mazeway::{Cell, Cost, Error, Solver, memory};
use mazeway_front::Question;
use wasm_bindgen::prelude::*;

use crate::convert::{js_cell, pairs};
use crate::failure::{Outcome, property};
use crate::maze::Maze;
use crate::object::{object, or_null};
use crate::options;
use crate::route::packed;

thread_local! {
    static SOLVER: RefCell<Solver> = RefCell::default();
}

pub fn search<T>(answer: impl FnOnce(&mut Solver) -> Result<T, Error>) -> Outcome<T> {
    Ok(SOLVER.with_borrow_mut(answer)?)
}

impl Maze {
    pub(crate) fn between(
        &self,
        start: &[f64],
        goals: &[f64],
        options: Option<Object>,
    ) -> Outcome<Question<'_>> {
        Ok(Question::between(&self.0, options::given(start, goals, options)?)?)
    }

    pub(crate) fn leaving(&self, starts: &[f64], options: Option<Object>) -> Outcome<Question<'_>> {
        Ok(Question::from_starts(&self.0, options::given(starts, &[], options)?)?)
    }

    pub(crate) fn toward(&self, goals: &[f64], options: Option<Object>) -> Outcome<Question<'_>> {
        Ok(Question::to_goals(&self.0, options::given(&[], goals, options)?)?)
    }
}

fn typed(cells: impl IntoIterator<Item = Cell>) -> Outcome<JsValue> {
    Ok(Int32Array::from(&pairs(cells)?[..]).into())
}

#[wasm_bindgen]
impl Maze {
    pub fn prepare(&self, rules: Option<Object>) -> Outcome<()> {
        Ok(self.0.grid().prepare(options::given(&[], &[], rules)?.rules)?)
    }

    pub fn solve(
        &self,
        start: &[f64],
        goals: &[f64],
        rules: Option<Object>,
        auto_prepare: bool,
    ) -> Outcome<JsValue> {
        SOLVER.with_borrow_mut(|solver| solver.set_auto_prepare(auto_prepare));
        let question = self.between(start, goals, rules)?;
        packed(search(|solver| question.solve(solver))?)
    }

    /// In hexadecimal, which takes linear time to write and to read.
    pub fn count(&self, start: &[f64], goals: &[f64], rules: Option<Object>) -> Outcome<String> {
        let question = self.between(start, goals, rules)?;
        Ok(format!("{:#x}", search(|solver| question.count(solver))?))
    }

    /// Up to `count` of them, after the first `skipped`.
    pub fn routes(
        &self,
        start: &[f64],
        goals: &[f64],
        rules: Option<Object>,
        skipped: usize,
        count: usize,
    ) -> Outcome<Array> {
        let question = self.between(start, goals, rules)?;
        let mut routes = search(|solver| question.routes(solver))?;
        let page = Array::new();
        for index in 0..skipped.saturating_add(count) {
            let Some(route) = routes.try_next()? else { break };
            if index >= skipped {
                page.push(&packed(Some(route))?);
            }
        }
        Ok(page)
    }

    pub fn ranking(&self, rules: Option<Object>) -> Outcome<Option<String>> {
        Ok(options::given(&[], &[], rules)?.rules.ranking().map(String::from))
    }

    /// Unless it `searches`, it only replays.
    pub fn check(
        &self,
        route: &str,
        searches: bool,
        start: &[f64],
        goals: &[f64],
        rules: Option<Object>,
    ) -> Outcome<JsValue> {
        let question = self.between(start, goals, rules)?;
        let ask = if searches { Question::check } else { Question::replay };
        let check = search(|solver| ask(&question, solver, route))?;
        let number = |cost: Option<Cost>| or_null(cost.map(Cost::to_f64));
        Ok(object([
            ("verdict", check.verdict().to_string().into()),
            ("reason", check.spelled_reason(property).into()),
            ("moves", (check.moves() as f64).into()),
            ("cost", number(check.cost())),
            ("boxes", typed(check.boxes().iter().copied())?),
            ("isComplete", check.is_complete().into()),
            ("end", js_cell(check.end())),
            ("remaining", number(check.remaining())),
            ("leastCost", number(check.least_cost())),
            ("hint", or_null(check.hint().map(|direction| direction.to_string()))),
            ("shortfall", or_null(check.shortfall())),
            ("played", packed(check.played().cloned())?),
            ("start", js_cell(question.start())),
        ]))
    }

    pub fn analyze(&self, start: &[f64], goals: &[f64], rules: Option<Object>) -> Outcome<JsValue> {
        let question = self.between(start, goals, rules)?;
        let analysis = search(|solver| question.analyze(solver))?;
        Ok(object([
            ("route", packed(analysis.route().cloned())?),
            ("routeCount", format!("{:#x}", analysis.route_count()).into()),
            ("reachableCount", analysis.reachable_count().into()),
            ("traps", typed(analysis.traps().iter().copied())?),
            ("certainTraps", typed(analysis.certain_traps().iter().copied())?),
            ("trapRoute", packed(analysis.trap_route().cloned())?),
            ("start", typed([question.start()])?),
            ("goals", typed(question.goals().iter().copied())?),
        ]))
    }

    pub fn distances(&self, starts: &[f64], rules: Option<Object>) -> Outcome<Vec<f64>> {
        let question = self.leaving(starts, rules)?;
        let field = search(|solver| question.distances(solver))?;
        let mut values = memory::collect(std::iter::repeat_n(0.0, field.rows() * field.cols()))?;
        field.fill(&mut values, |cost| cost.map_or(-1.0, Cost::to_f64));
        Ok(values)
    }

    #[wasm_bindgen(js_name = distancesFromArray)]
    pub fn distances_from_array(
        &self,
        start_costs: &[f64],
        rules: Option<Object>,
    ) -> Outcome<Vec<f64>> {
        let question = Question::new(&self.0, options::given(&[], &[], rules)?)?;
        search(|solver| question.distances_from_array(solver, start_costs))
    }

    pub fn sees(
        &self,
        row: usize,
        col: usize,
        other_row: usize,
        other_col: usize,
    ) -> Outcome<bool> {
        Ok(self.0.grid().sees(Cell::new(row, col), Cell::new(other_row, other_col))?)
    }

    /// The cells, and their costs.
    pub fn within(&self, start: &[f64], rules: Option<Object>) -> Outcome<Array> {
        let question = self.leaving(start, rules)?;
        let range = search(|solver| question.within(solver))?;
        let costs = memory::collect(range.iter().map(|(_, cost)| cost.to_f64()))?;
        Ok(Array::of2(
            &typed(range.iter().map(|&(cell, _)| cell))?,
            &Float64Array::from(&costs[..]),
        ))
    }

    pub fn flow(&self, goals: &[f64], rules: Option<Object>) -> Outcome<Array> {
        let question = self.toward(goals, rules)?;
        Ok(search(|solver| question.flow(solver))?.lines().map(JsValue::from).collect())
    }
}
