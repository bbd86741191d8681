//! The shortest walk: flood from the goals, then walk from the start by the first step that leads
//! nearer.

use super::flood::Flood;
use crate::{Cell, Error, Grid, Order, Route};

#[derive(Default)]
pub(crate) struct TileSearch {
    /// One for the goals of each colour. Distances to the two never tie, since their parity differs.
    floods: [Flood; 2],
}

impl TileSearch {
    pub(crate) fn solve(
        &mut self,
        grid: &Grid,
        start: Cell,
        goals: &[Cell],
        order: Order,
    ) -> Result<Option<Route>, Error> {
        for (colour, flood) in self.floods.iter_mut().enumerate() {
            flood.begin(grid, start, goals.iter().copied().filter(|g| g.colour() == colour))?;
        }
        loop {
            let next = self.floods.iter().enumerate().filter_map(|(colour, flood)| {
                let level = flood.next_level()?;
                Some((flood.distance(start, level, colour), colour, level))
            });
            let Some((distance, colour, level)) = next.min() else { return Ok(None) };
            let flood = &mut self.floods[colour];
            flood.advance(grid, level);
            if flood.has_reached(grid, start) {
                return Ok(Some(descend(flood, grid, start, distance as u64, order)));
            }
        }
    }
}

fn descend(flood: &Flood, grid: &Grid, start: Cell, distance: u64, order: Order) -> Route {
    let order = order.straight();
    let mut route = Route::new(start, false);
    for _ in 0..distance {
        let cell = route.goal();
        let nearer = order.into_iter().find(|&way| flood.leads_nearer(grid, cell, way));
        route.push(nearer.expect("a reached cell has a nearer neighbour"), 1);
    }
    route.with_cost(distance)
}
