//! The shapes that a scene lays over the cells: thin walls, routes and marks.

use super::palette::{self, Colour};
use super::scene::{
    DETAIL, LABELLED, MARGIN, Point, SMALLEST_ARROW, Scene, Shape, THIN_WALLED_CELL,
};
use super::{Panel, Picture};
use crate::route::Stroke;
use crate::{Cell, Direction, Edge, Error, Route, memory};

/// Cells of this many pixels get lines between them, so that they can be counted.
const RULED: f64 = 30.0;

impl Scene<'_> {
    pub(super) fn add_panel(&mut self, corner: Point, panel: Panel) -> Result<(), Error> {
        let Picture { grid, starts, goals, traps, certain_traps, blocked, .. } = *self.picture;
        let centres = |scene: &Self, cells: &[Cell]| {
            let on_grid = cells.iter().filter(|&&cell| grid.contains(cell));
            memory::collect(on_grid.map(|&cell| scene.centre(corner, cell)))
        };
        // On a large maze the marks outgrow their cells, or nobody would find them.
        let unit = if self.cell >= DETAIL || self.picture.cell_size.is_some() {
            self.cell
        } else {
            (self.size[0].max(self.size[1]) / 50.0).clamp(14.0, 2.5 * MARGIN)
        };
        // Among the colours of a heat map, a ruled line would pass for a thin wall.
        if self.cell >= RULED && !(grid.has_thin_walls() && self.picture.distances.is_some()) {
            self.add_ruling(corner)?;
        }
        if grid.has_thin_walls() && self.cell >= THIN_WALLED_CELL[0] as f64 {
            // Even, so that it lies on whole pixels to either side of the line between two cells.
            let width = if self.cell < DETAIL { 1.0 } else { 2.0 * (self.cell / 24.0).round() };
            self.add(Shape::ThinWalls { corner, width })?;
        }
        // Thin walls on the border show where it is closed, but not that it wraps.
        let has_own_border = grid.has_thin_walls()
            && grid.border().any(|(cell, side)| grid.is_thin_wall(cell, side));
        if (!has_own_border || self.picture.edge == Edge::Wrap)
            && !self.picture.is_bare()
            && (self.picture.is_puzzle() || panel.route.is_some_and(Route::rolls))
        {
            self.add_edge(corner)?;
        }
        self.add_signs(corner)?;
        self.add_flow(corner)?;
        for centre in centres(self, blocked)? {
            self.add(Shape::Disc {
                centre,
                radius: (0.39 * self.cell).max(1.0),
                colour: palette::SIGN,
            })?;
        }
        for [x, y] in centres(self, certain_traps.map_or(&[], |_| traps))? {
            // In a corner, out of the way of a route.
            let centre = [x - 0.2 * self.cell, y - 0.2 * self.cell];
            self.add(Shape::Disc {
                centre,
                radius: (0.06 * self.cell).max(0.5),
                colour: palette::FAULT,
            })?;
        }
        for trap in centres(self, certain_traps.unwrap_or(traps))? {
            self.add_cross(trap, 0.2 * self.cell)?;
        }
        if let Some(route) = panel.route {
            self.add_route(
                corner,
                route,
                if panel.is_given { palette::GIVEN } else { palette::ROUTE },
            )?;
        }
        // A cell that is too small for a disc with a rim takes one colour alone.
        for (cells, rim, middle, alone) in [
            (goals, palette::BALL, palette::INK, palette::BALL),
            (starts, palette::PAPER, palette::START, palette::START),
        ] {
            for centre in centres(self, cells)? {
                if unit < DETAIL {
                    let corner = centre.map(|at| at - unit / 2.0);
                    self.add(Shape::Square { corner, side: unit, colour: alone })?;
                } else {
                    self.add(Shape::Disc { centre, radius: 0.39 * unit, colour: rim })?;
                    self.add(Shape::Disc { centre, radius: 0.3 * unit, colour: middle })?;
                }
            }
        }
        if unit < DETAIL && grid.has_thin_walls() {
            // The marks have covered some.
            self.add(Shape::ThinWalls { corner, width: 1.0 })?;
        }
        self.add_tile_labels(corner)?;
        if let Some(route) =
            panel.route.filter(|route| self.cell >= LABELLED && route.needs_numbers())
        {
            self.add_numbers(corner, route)?;
        }
        for centre in centres(self, panel.parting.as_slice())? {
            self.add(Shape::Ring {
                centre,
                radius: 0.52 * unit,
                width: 0.09 * unit,
                colour: palette::FAULT,
            })?;
        }
        if let Some((route, direction)) = panel.route.zip(panel.blocked) {
            let at = along(self.centre(corner, route.goal()), direction, 0.62 * self.cell);
            self.add(Shape::Disc { centre: at, radius: 0.27 * unit, colour: palette::PAPER })?;
            self.add_cross(at, 0.12 * unit)?;
        }
        Ok(())
    }

    fn add_ruling(&mut self, [left, top]: Point) -> Result<(), Error> {
        let (grid, cell) = (self.picture.grid, self.cell);
        let (right, bottom) = (left + grid.cols() as f64 * cell, top + grid.rows() as f64 * cell);
        let across = (1..grid.rows())
            .map(|row| top + row as f64 * cell)
            .map(|y| vec![[left, y], [right, y]]);
        let down = (1..grid.cols())
            .map(|col| left + col as f64 * cell)
            .map(|x| vec![[x, top], [x, bottom]]);
        across.chain(down).try_for_each(|points| {
            self.add(Shape::Line { points, width: 2.0, colour: palette::PAPER })
        })
    }

    fn add_flow(&mut self, corner: Point) -> Result<(), Error> {
        let Some(flow) = self.picture.flow else { return Ok(()) };
        let pitch = if self.cell >= SMALLEST_ARROW as f64 {
            1
        } else {
            (1.5 * DETAIL / self.cell).ceil() as usize
        };
        let size = pitch as f64 * self.cell;
        let spaced = |side: usize| (pitch / 2..side).step_by(pitch);
        let grid = self.picture.grid;
        for cell in spaced(grid.rows())
            .flat_map(|row| spaced(grid.cols()).map(move |col| Cell::new(row, col)))
        {
            let Some(direction) = flow.get(cell) else { continue };
            let reach = if direction.is_diagonal() { 0.21 } else { 0.28 } * size;
            let [tail, tip] =
                [-reach, reach].map(|reach| along(self.centre(corner, cell), direction, reach));
            let [x, y] = along([0.0; 2], direction, 0.62 * reach);
            let barbs = [[tip[0] - x - y, tip[1] - y + x], [tip[0] - x + y, tip[1] - y - x]];
            let points = memory::copy(&[tail, tip, barbs[0], tip, barbs[1]])?;
            self.add(Shape::Line {
                points,
                width: (0.07 * size).max(1.4),
                colour: palette::ROUTE,
            })?;
        }
        Ok(())
    }

    fn add_cross(&mut self, centre: Point, reach: f64) -> Result<(), Error> {
        for direction in [Direction::DownLeft, Direction::DownRight] {
            let points =
                memory::copy(&[-reach, reach].map(|reach| along(centre, direction, reach)))?;
            self.add(Shape::Line {
                points,
                width: (0.6 * reach).max(1.0),
                colour: palette::FAULT,
            })?;
        }
        Ok(())
    }

    fn add_route(&mut self, corner: Point, route: &Route, colour: Colour) -> Result<(), Error> {
        let (grid, cell) = (self.picture.grid, self.cell);
        let on_grid = || {
            route
                .strokes()
                .take_while(|stroke| grid.contains(stroke.from) && grid.contains(stroke.lands_on))
        };
        let width = if cell >= DETAIL {
            (0.15 * cell).max(4.0)
        } else if self.picture.cell_size.is_some() {
            // Whole pixels to either side of the middle, so that no edge is blurred.
            cell - 2.0 * (cell / 4.0).floor()
        } else {
            let share = if grid.has_thin_walls() { 0.4 } else { 0.6 };
            (share * cell).max(self.size[0].max(self.size[1]) / 500.0).max(2.0)
        };
        if let smoothed @ [_, ..] = &route.extras().smoothed[..] {
            let through = |cells: &mut dyn Iterator<Item = Cell>| {
                memory::collect(
                    cells.filter(|&cell| grid.contains(cell)).map(|cell| self.centre(corner, cell)),
                )
            };
            let (moves, line) =
                (through(&mut route.corners())?, through(&mut smoothed.iter().copied())?);
            self.add(Shape::Line {
                points: moves,
                width: width / 2.0,
                colour: palette::PALE_ROUTE,
            })?;
            return self.add(Shape::Line { points: line, width, colour });
        }
        let mut points = memory::copy(&[self.centre(corner, route.start())])?;
        for Stroke { direction, to, lands_on, .. } in on_grid() {
            // Round the edge, the line goes out on one side and comes in on the other.
            let overhang = if grid.contains(to) { 0.0 } else { -0.4 * cell };
            memory::push(&mut points, along(self.centre(corner, to), direction, overhang))?;
            if lands_on != to {
                let landing = self.centre(corner, lands_on);
                let next = memory::copy(&[along(landing, direction, 1.5 * overhang), landing])?;
                self.add(Shape::Line {
                    points: std::mem::replace(&mut points, next),
                    width,
                    colour,
                })?;
            }
        }
        self.add(Shape::Line { points, width, colour })?;
        for stroke @ Stroke { from, direction, .. } in on_grid().filter(|_| cell >= DETAIL) {
            let middle =
                along(self.centre(corner, from), direction, stroke.length() as f64 * cell / 2.0);
            self.add(arrowhead(middle, direction, cell, colour))?;
            if route.rolls() && stroke.comes_to_rest {
                let centre = self.centre(corner, stroke.lands_on);
                self.add(Shape::Disc { centre, radius: 0.22 * cell, colour })?;
                self.add(Shape::Disc { centre, radius: 0.11 * cell, colour: palette::PAPER })?;
            }
        }
        Ok(())
    }

    /// Each to the right of the way that its move sets out, so that two from one cell do not meet.
    fn add_numbers(&mut self, corner: Point, route: &Route) -> Result<(), Error> {
        let mut places: Vec<Point> = Vec::new();
        for Stroke { from, direction, number, .. } in route.strokes() {
            let Some(number) = number.filter(|_| self.picture.grid.contains(from)) else {
                continue;
            };
            let (down, right) = direction.delta();
            let [x, y] = along(self.centre(corner, from), direction, 0.3 * self.cell);
            let mut place = [x - 0.3 * self.cell * down as f64, y + 0.3 * self.cell * right as f64];
            while places.iter().any(|other| (other[0] - place[0]).hypot(other[1] - place[1]) < 14.0)
            {
                place = along(place, direction, 6.0);
            }
            places.push(place);
            self.add_badge(place, &number.to_string(), palette::ROUTE)?;
        }
        Ok(())
    }
}

fn along([x, y]: Point, direction: Direction, distance: f64) -> Point {
    let (down, right) = direction.delta();
    [x + right as f64 * distance, y + down as f64 * distance]
}

fn arrowhead(middle: Point, direction: Direction, cell: f64, colour: Colour) -> Shape {
    let (down, right) = direction.delta();
    let [x, y] = [right, down]
        .map(|part| part as f64 * (0.17 * cell).max(4.5) / (down as f64).hypot(right as f64));
    // Just ahead of the middle, so that the two heads of a back-and-forth do not cross.
    let tip = [middle[0] + x, middle[1] + y];
    let points = vec![[tip[0] - x - y, tip[1] - y + x], tip, [tip[0] - x + y, tip[1] - y - x]];
    Shape::Line { points, width: (0.11 * cell).max(2.5), colour }
}
