//! What is drawn on a maze, as a value that owns its parts.

use mazeway::{Cell, Check, Distances, Edge, Error, Flow, Grid, Picture, Route};

/// The ends, the edge and one answer.
pub struct Drawing {
    pub(crate) starts: Vec<Cell>,
    pub(crate) goals: Vec<Cell>,
    pub(crate) blocked: Vec<Cell>,
    pub(crate) edge: Edge,
    pub(crate) shown: Shown,
}

/// All traps, and then the certain ones.
pub type Traps = [Vec<Cell>; 2];

/// The answer in a [`Drawing`].
#[expect(missing_docs, reason = "the picture documents them")]
pub enum Shown {
    Route { route: Option<Route>, traps: Traps },
    Check(Box<Check>),
    Distances(Distances),
    Flow(Flow),
}

impl Drawing {
    /// For an answer that a user hands back without its rules. The edge wraps if the route goes round it.
    pub fn of_route(
        grid: &Grid,
        starts: Vec<Cell>,
        goals: Vec<Cell>,
        route: Option<Route>,
        traps: Traps,
    ) -> Self {
        let wraps = route.iter().flat_map(Route::lines).any(|line| !grid.contains(line.to));
        let edge = if wraps { Edge::Wrap } else { Edge::Wall };
        Self { starts, goals, blocked: Vec::new(), edge, shown: Shown::Route { route, traps } }
    }

    /// Refuses a route or a mark that cannot have come from `grid`.
    pub fn checked(self, grid: &Grid) -> Result<Self, Error> {
        if let Shown::Route { route, traps } = &self.shown {
            route.iter().try_for_each(|route| grid.check_route_fits(route))?;
            let mut marks = self.starts.iter().chain(&self.goals).chain(traps.iter().flatten());
            marks.try_for_each(|&cell| grid.check_contains("cell", cell))?;
        }
        Ok(self)
    }

    /// The picture of it on `grid`.
    pub fn on<'a>(&'a self, grid: &'a Grid, cell_size: Option<usize>) -> Picture<'a> {
        let picture = Picture::new(grid)
            .ends(&self.starts, &self.goals)
            .blocked(&self.blocked)
            .edge(self.edge);
        let picture = match &self.shown {
            Shown::Route { route, traps: [all, certain] } => {
                picture.route(route.as_ref()).traps(all).certain_traps(certain)
            }
            Shown::Check(check) => picture.check(check),
            Shown::Distances(distances) => picture.distances(distances),
            Shown::Flow(flow) => picture.flow(flow),
        };
        cell_size.map_or(picture, |pixels| picture.cell_size(pixels))
    }
}
