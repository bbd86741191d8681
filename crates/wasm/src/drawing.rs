//! Each answer as SVG.

use js_sys::Object;
use mazeway::memory::Buffer;
use mazeway_front::{Drawing, Shown};
use wasm_bindgen::prelude::*;

use crate::convert::{cells, restored, text};
use crate::failure::Outcome;
use crate::maze::Maze;
use crate::questions::search;

impl Maze {
    fn svg(&self, drawing: &Drawing, cell_size: Option<usize>) -> Outcome<String> {
        let mut svg = Buffer::default();
        drawing.on(self.0.grid(), cell_size).write_svg(&mut svg)?;
        Ok(text(svg))
    }
}

#[wasm_bindgen]
impl Maze {
    pub fn draw(
        &self,
        start: &[u32],
        goals: &[u32],
        route: Option<Vec<u8>>,
        traps: &[u32],
        certain_traps: &[u32],
        cell_size: Option<usize>,
    ) -> Outcome<String> {
        let (starts, goals, traps) =
            (cells(start)?, cells(goals)?, [cells(traps)?, cells(certain_traps)?]);
        let route = route.as_deref().map(restored).transpose()?;
        let grid = self.0.grid();
        self.svg(&Drawing::of_route(grid, starts, goals, route, traps).checked(grid)?, cell_size)
    }

    #[wasm_bindgen(js_name = drawCheck)]
    pub fn draw_check(
        &self,
        route: &str,
        start: &[f64],
        goals: &[f64],
        rules: Option<Object>,
        cell_size: Option<usize>,
    ) -> Outcome<String> {
        let question = self.between(start, goals, rules)?;
        let check = search(|solver| question.check(solver, route))?;
        self.svg(&question.drawing(Shown::Check(check.into())), cell_size)
    }

    #[wasm_bindgen(js_name = drawDistances)]
    pub fn draw_distances(
        &self,
        starts: &[f64],
        rules: Option<Object>,
        cell_size: Option<usize>,
    ) -> Outcome<String> {
        let question = self.leaving(starts, rules)?;
        let distances = search(|solver| question.distances(solver))?;
        self.svg(&question.drawing(Shown::Distances(distances)), cell_size)
    }

    #[wasm_bindgen(js_name = drawFlow)]
    pub fn draw_flow(
        &self,
        goals: &[f64],
        rules: Option<Object>,
        cell_size: Option<usize>,
    ) -> Outcome<String> {
        let question = self.toward(goals, rules)?;
        let flow = search(|solver| question.flow(solver))?;
        self.svg(&question.drawing(Shown::Flow(flow)), cell_size)
    }
}
