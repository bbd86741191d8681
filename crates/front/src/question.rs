//! A user's question about a maze, with the ends that they left out taken from its marks.

use mazeway::{
    Analysis, BigUint, Cell, Check, Cost, Distances, Ends, Error, Flow, Grid, Maze, Picture, Route,
    Routes, Rules, Solver, memory,
};

use crate::{Drawing, Shown};

/// A row and a column, or under [`Rules::world`] an x and a y.
pub type Place = [f64; 2];

/// What a user asks about a maze. Any list may be empty.
#[derive(Clone, Default)]
#[expect(missing_docs, reason = "the solver documents them")]
pub struct Given {
    pub starts: Vec<Place>,
    pub start_costs: Vec<f64>,
    pub goals: Vec<Place>,
    pub goal_costs: Vec<f64>,
    pub blocked: Vec<Place>,
    pub rules: Rules,
}

/// The cells that `places` name.
pub fn locate(grid: &Grid, places: &[Place], rules: Rules) -> Result<Vec<Cell>, Error> {
    let mut cells = memory::with_capacity(places.len())?;
    for &place in places {
        cells.push(grid.locate(place, rules)?);
    }
    Ok(cells)
}

/// A maze, its ends and the rules. Each answer is that of the [`Solver`] method with the same name.
pub struct Question<'a> {
    grid: &'a Grid,
    rules: Rules,
    starts: Vec<Cell>,
    start_costs: Vec<f64>,
    goals: Vec<Cell>,
    goal_costs: Vec<f64>,
    blocked: Vec<Cell>,
    note: Option<String>,
}

#[expect(missing_docs, reason = "the solver documents the answers")]
impl<'a> Question<'a> {
    /// With no ends but those that were given.
    pub fn new(maze: &'a Maze, given: Given) -> Result<Self, Error> {
        let (grid, Given { starts, start_costs, goals, goal_costs, blocked, rules }) =
            (maze.grid(), given);
        let [starts, goals, blocked] =
            [starts, goals, blocked].map(|places| locate(grid, &places, rules));
        Ok(Self {
            grid,
            rules,
            starts: starts?,
            start_costs,
            goals: goals?,
            goal_costs,
            blocked: blocked?,
            note: None,
        })
    }

    /// For routes from a start to any of the goals.
    pub fn between(maze: &'a Maze, given: Given) -> Result<Self, Error> {
        let question = Self::new(maze, given)?;
        let ends =
            maze.ends_under(question.starts.first().copied(), &question.goals, question.rules)?;
        question.with_ends(&ends)
    }

    /// For distances and ranges, which need no goal.
    pub fn from_starts(maze: &'a Maze, given: Given) -> Result<Self, Error> {
        let question = Self::new(maze, given)?;
        let ends = maze.starts(&question.starts)?;
        question.with_ends(&ends)
    }

    /// For a flow, which needs no start.
    pub fn to_goals(maze: &'a Maze, given: Given) -> Result<Self, Error> {
        let question = Self::new(maze, given)?;
        let (goals, note) = maze.flow_goals(&question.goals, question.rules)?;
        Ok(Self { goals, note, ..question })
    }

    fn with_ends(mut self, ends: &Ends) -> Result<Self, Error> {
        for (own, cells) in [(&mut self.starts, ends.starts()), (&mut self.goals, ends.goals())] {
            if own != cells {
                *own = memory::collect(cells.iter().copied())?;
            }
        }
        Ok(Self { note: ends.note().map(String::from), ..self })
    }

    fn ask<T>(
        &self,
        solver: &mut Solver,
        answer: impl FnOnce(&mut Solver) -> Result<T, Error>,
    ) -> Result<T, Error> {
        answer(&mut *solver.blocked(&self.blocked)?.goal_costs(&self.goal_costs)?)
    }

    /// Not for a flow, which has none.
    pub fn start(&self) -> Cell {
        self.starts[0]
    }

    pub fn goals(&self) -> &[Cell] {
        &self.goals
    }

    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// A line for the user, if the ends were neither given nor marked.
    pub fn note(&self) -> Option<&str> {
        self.note.as_deref()
    }

    /// Whether its costs can be other than whole numbers.
    pub fn has_fractions(&self) -> bool {
        self.rules.has_sqrt2() || self.grid.cost_step() != 1.0
    }

    pub fn solve(&self, solver: &mut Solver) -> Result<Option<Route>, Error> {
        self.ask(solver, |solver| solver.solve(self.grid, self.start(), &self.goals, self.rules))
    }

    pub fn count(&self, solver: &mut Solver) -> Result<BigUint, Error> {
        self.ask(solver, |solver| solver.count(self.grid, self.start(), &self.goals, self.rules))
    }

    pub fn routes(&self, solver: &mut Solver) -> Result<Routes, Error> {
        self.ask(solver, |solver| solver.routes(self.grid, self.start(), &self.goals, self.rules))
    }

    pub fn check(&self, solver: &mut Solver, route: &str) -> Result<Check, Error> {
        self.ask(solver, |solver| {
            solver.check(self.grid, self.start(), &self.goals, self.rules, route)
        })
    }

    pub fn replay(&self, solver: &mut Solver, route: &str) -> Result<Check, Error> {
        self.ask(solver, |solver| {
            solver.replay(self.grid, self.start(), &self.goals, self.rules, route)
        })
    }

    pub fn analyze(&self, solver: &mut Solver) -> Result<Analysis, Error> {
        self.ask(solver, |solver| solver.analyze(self.grid, self.start(), &self.goals, self.rules))
    }

    pub fn distances(&self, solver: &mut Solver) -> Result<Distances, Error> {
        let costs = self.start_costs.iter().copied().chain(std::iter::repeat(0.0));
        let starts = memory::collect(self.starts.iter().copied().zip(costs))?;
        self.ask(solver, |solver| solver.distances_with_costs(self.grid, &starts, self.rules))
    }

    pub fn distances_from_array(
        &self,
        solver: &mut Solver,
        start_costs: &[f64],
    ) -> Result<Vec<f64>, Error> {
        self.ask(solver, |solver| solver.distances_from_array(self.grid, start_costs, self.rules))
    }

    pub fn within(&self, solver: &mut Solver) -> Result<Vec<(Cell, Cost)>, Error> {
        let max_cost = self.rules.get_max_cost().unwrap_or(f64::INFINITY);
        self.ask(solver, |solver| solver.within(self.grid, self.start(), max_cost, self.rules))
    }

    pub fn flow(&self, solver: &mut Solver) -> Result<Flow, Error> {
        self.ask(solver, |solver| solver.flow(self.grid, &self.goals, self.rules))
    }

    /// The maze with its ends, its edge and what is blocked, ready for an answer to be drawn on it.
    pub fn picture(&self) -> Picture<'_> {
        Picture::new(self.grid)
            .edge(self.rules.get_edge())
            .ends(&self.starts, &self.goals)
            .blocked(&self.blocked)
    }

    /// [`Question::picture`] with an answer, as a value that outlives the question.
    pub fn drawing(self, shown: Shown) -> Drawing {
        let Self { starts, goals, blocked, rules, .. } = self;
        Drawing { starts, goals, blocked, edge: rules.get_edge(), shown }
    }
}
