//! A picture laid out as coloured cells and simple shapes, for SVG and PNG alike.

use super::palette::{self, Colour, STEPS};
use super::{Panel, Picture, strokes};
use crate::{Cell, Cost, Direction, Route};

/// Right and down from the top left of the picture, in pixels.
pub(super) type Point = [f64; 2];

/// A maze is given about this many pixels along its longer side, within the next two limits.
const PREFERRED_SIDE: usize = 960;
const LARGEST_CELL: usize = 48;
/// Past this, several cells share a pixel.
const LARGEST_SIDE: usize = 8192;
const MARGIN: f64 = 16.0;
pub(super) const TEXT_HEIGHT: f64 = 16.0;
/// The widest that a letter is in either format.
const LETTER_WIDTH: f64 = 16.0;
/// Arrowheads need cells of this many pixels.
const DETAIL: f64 = 12.0;
/// Cells of this many pixels get lines between them, so that they can be counted.
const RULED: f64 = 30.0;

/// Thin walls need cells of this many pixels, and look best with at least that many.
const THIN_WALLED_CELL: [usize; 2] = [2, 6];

pub(super) enum Shape {
    /// All of [`Scene::thin_walls`], with square ends.
    ThinWalls {
        corner: Point,
        width: f64,
    },
    /// With round ends and joins.
    Line {
        points: Vec<Point>,
        width: f64,
        colour: Colour,
    },
    Disc {
        centre: Point,
        radius: f64,
        colour: Colour,
    },
    Ring {
        centre: Point,
        radius: f64,
        width: f64,
        colour: Colour,
    },
    /// `anchor` is how far along the text, from 0 to 1, its `top` lies.
    Text {
        top: Point,
        anchor: f64,
        text: String,
    },
    /// The steps of the heat scale from left to right.
    Legend {
        corner: Point,
        size: Point,
    },
}

pub(super) struct Scene<'a> {
    pub(super) picture: &'a Picture<'a>,
    pub(super) size: Point,
    /// Pixels a cell: a whole number, or one over a whole number.
    pub(super) cell: f64,
    /// The top left corner of each copy of the maze, and its route.
    pub(super) panels: Vec<(Point, Option<&'a Route>)>,
    pub(super) shapes: Vec<Shape>,
    /// The colours of distances or of terrain, and the values at the two ends.
    shades: Option<([Colour; STEPS], f64, f64)>,
}

impl<'a> Scene<'a> {
    pub(super) fn new(picture: &'a Picture<'a>) -> Self {
        let (grid, panels) = (picture.grid, picture.panels());
        let longer = grid.rows().max(grid.cols());
        let [least, good] = THIN_WALLED_CELL;
        let cell = match longer {
            _ if grid.has_thin_walls() && longer * least <= LARGEST_SIDE => {
                (PREFERRED_SIDE / longer).clamp(good.min(LARGEST_SIDE / longer), LARGEST_CELL)
                    as f64
            }
            ..=1365 => (PREFERRED_SIDE / longer).clamp(3, LARGEST_CELL) as f64,
            1366..=2048 => 2.0,
            _ => 1.0 / longer.div_ceil(LARGEST_SIDE) as f64,
        };
        let [width, height] = [grid.cols(), grid.rows()].map(|cells| (cells as f64 * cell).ceil());
        let farthest =
            picture.distances.map(|distances| distances.iter().flatten().max().unwrap_or_default());
        let (least, most) = grid.cost_bounds();
        let shades = match farthest {
            Some(farthest) => Some((palette::scale(palette::HEAT), 0.0, farthest.to_f64())),
            None => grid
                .has_terrain()
                .then(|| (palette::scale(palette::TERRAIN), least as f64, most as f64)),
        };

        let has_titles = panels.len() > 1;
        let pitch = 2.0 * MARGIN
            + if has_titles || farthest.is_some() { width.max(10.0 * LETTER_WIDTH) } else { width };
        let top = if has_titles { MARGIN + 1.5 * TEXT_HEIGHT } else { MARGIN };
        let size = [pitch * panels.len() as f64, top + height + MARGIN];
        let mut scene =
            Self { picture, size, cell, panels: Vec::new(), shapes: Vec::new(), shades };
        for (number, panel) in panels.into_iter().enumerate() {
            let left = MARGIN + pitch * number as f64;
            let corner = [left + ((pitch - 2.0 * MARGIN - width) / 2.0).floor(), top];
            scene.shapes.extend(
                panel.title.map(|title| text([corner[0] + width / 2.0, MARGIN], 0.5, title)),
            );
            scene.panels.push((corner, panel.route));
            scene.add_panel(corner, panel);
        }
        farthest.into_iter().for_each(|farthest| scene.add_legend(farthest));
        scene
    }

    pub(super) fn colour_of(&self, cell: Cell) -> Colour {
        let Picture { grid, distances, .. } = self.picture;
        let Some(cost) = grid.cost(cell) else { return self.wall_colour() };
        let value =
            distances.map_or(Some(cost.into()), |distances| distances.get(cell).map(Cost::to_f64));
        match self.shades.as_ref().zip(value) {
            Some(((colours, least, most), value)) => {
                let share = (value - least) / (most - least).max(1.0);
                colours[(share * (STEPS - 1) as f64).round() as usize]
            }
            None => palette::FLOOR,
        }
    }

    pub(super) fn wall_colour(&self) -> Colour {
        let is_hard_to_see = self.picture.distances.is_some()
            || self.cell < DETAIL && self.panels.iter().any(|panel| panel.1.is_some());
        if is_hard_to_see { palette::PALE_WALL } else { palette::WALL }
    }

    /// Each straight stretch of thin wall: the cell at whose top left corner it begins, and how many
    /// cells it runs to the right and down.
    pub(super) fn thin_walls(&self) -> impl Iterator<Item = (Cell, [usize; 2])> {
        let grid = self.picture.grid;
        let corners =
            (0..=grid.rows()).flat_map(|row| (0..=grid.cols()).map(move |col| Cell::new(row, col)));
        corners.flat_map(move |corner| {
            [Direction::Right, Direction::Down].into_iter().enumerate().filter_map(
                move |(axis, way)| {
                    let has_wall = |cell| grid.thin_walls_from_corner(cell)[axis];
                    let mut size = [0; 2];
                    if has_wall(corner) && !has_wall(corner.step(way.opposite())) {
                        size[axis] = (0..).take_while(|&n| has_wall(corner.offset(way, n))).count();
                    }
                    (size[axis] > 0).then_some((corner, size))
                },
            )
        })
    }

    pub(super) fn centre(&self, [left, top]: Point, cell: Cell) -> Point {
        [left + (cell.col as f64 + 0.5) * self.cell, top + (cell.row as f64 + 0.5) * self.cell]
    }

    fn add_legend(&mut self, farthest: Cost) {
        let ([width, height], bar) = (self.size, 12.0);
        self.shapes
            .push(Shape::Legend { corner: [MARGIN, height], size: [width - 2.0 * MARGIN, bar] });
        let label = farthest
            .to_integer()
            .map_or_else(|| format!("{:.1}", farthest.to_f64()), |whole| whole.to_string());
        let top = height + bar + 6.0;
        self.shapes
            .extend([text([MARGIN, top], 0.0, "0"), text([width - MARGIN, top], 1.0, &label)]);
        self.size[1] = top + TEXT_HEIGHT + 10.0;
    }

    fn add_panel(&mut self, corner: Point, panel: Panel) {
        let Picture { grid, starts, goals, traps, .. } = *self.picture;
        let centres = |scene: &Self, cells: &[Cell]| -> Vec<Point> {
            cells
                .iter()
                .filter(|&&cell| grid.contains(cell))
                .map(|&cell| scene.centre(corner, cell))
                .collect()
        };
        // On a large maze the marks outgrow their cells, or nobody would find them.
        let unit = if self.cell >= DETAIL {
            self.cell
        } else {
            (self.size[0].max(self.size[1]) / 50.0).clamp(14.0, 2.5 * MARGIN)
        };
        // Among the colours of a heat map, a ruled line would pass for a thin wall.
        if self.cell >= RULED && !(grid.has_thin_walls() && self.picture.distances.is_some()) {
            self.add_ruling(corner);
        }
        if grid.has_thin_walls() && self.cell >= THIN_WALLED_CELL[0] as f64 {
            // Even, so that it lies on whole pixels to either side of the line between two cells.
            let width = if self.cell < DETAIL { 1.0 } else { 2.0 * (self.cell / 24.0).round() };
            self.shapes.push(Shape::ThinWalls { corner, width });
        }
        for trap in centres(self, traps) {
            self.add_cross(trap, 0.2 * self.cell);
        }
        if let Some(route) = panel.route {
            self.add_route(
                corner,
                route,
                if panel.is_given { palette::GIVEN } else { palette::ROUTE },
            );
        }
        for (cells, rim, middle) in
            [(goals, palette::BALL, palette::INK), (starts, palette::PAPER, palette::START)]
        {
            for centre in centres(self, cells) {
                self.shapes.push(Shape::Disc { centre, radius: 0.39 * unit, colour: rim });
                self.shapes.push(Shape::Disc { centre, radius: 0.3 * unit, colour: middle });
            }
        }
        for centre in centres(self, panel.parting.as_slice()) {
            self.shapes.push(Shape::Ring {
                centre,
                radius: 0.52 * unit,
                width: 0.09 * unit,
                colour: palette::FAULT,
            });
        }
        if let Some((route, direction)) = panel.route.zip(panel.blocked) {
            let at = along(self.centre(corner, route.goal()), direction, 0.62 * self.cell);
            self.shapes.push(Shape::Disc {
                centre: at,
                radius: 0.27 * unit,
                colour: palette::PAPER,
            });
            self.add_cross(at, 0.12 * unit);
        }
    }

    fn add_ruling(&mut self, [left, top]: Point) {
        let (grid, cell) = (self.picture.grid, self.cell);
        let (right, bottom) = (left + grid.cols() as f64 * cell, top + grid.rows() as f64 * cell);
        let across = (1..grid.rows())
            .map(|row| top + row as f64 * cell)
            .map(|y| vec![[left, y], [right, y]]);
        let down = (1..grid.cols())
            .map(|col| left + col as f64 * cell)
            .map(|x| vec![[x, top], [x, bottom]]);
        self.shapes.extend(across.chain(down).map(|points| Shape::Line {
            points,
            width: 2.0,
            colour: palette::PAPER,
        }));
    }

    fn add_cross(&mut self, centre: Point, reach: f64) {
        for direction in [Direction::DownLeft, Direction::DownRight] {
            let points = vec![along(centre, direction, -reach), along(centre, direction, reach)];
            self.shapes.push(Shape::Line {
                points,
                width: (0.6 * reach).max(1.0),
                colour: palette::FAULT,
            });
        }
    }

    fn add_route(&mut self, corner: Point, route: &Route, colour: Colour) {
        let (grid, cell) = (self.picture.grid, self.cell);
        let on_grid =
            || strokes(route).take_while(|&(from, _, to)| grid.contains(from) && grid.contains(to));
        let turns = [route.start()].into_iter().chain(on_grid().map(|(_, _, to)| to));
        let points = turns.map(|turn| self.centre(corner, turn)).collect();
        let width = if cell >= DETAIL {
            (0.15 * cell).max(4.0)
        } else {
            let share = if grid.has_thin_walls() { 0.4 } else { 0.6 };
            (share * cell).max(self.size[0].max(self.size[1]) / 500.0).max(2.0)
        };
        self.shapes.push(Shape::Line { points, width, colour });
        for (from, direction, to) in on_grid().filter(|_| cell >= DETAIL) {
            let steps = from.row.abs_diff(to.row).max(from.col.abs_diff(to.col));
            let middle = along(self.centre(corner, from), direction, steps as f64 * cell / 2.0);
            self.shapes.push(arrowhead(middle, direction, cell, colour));
            if route.rolls() {
                let centre = self.centre(corner, to);
                self.shapes.push(Shape::Disc { centre, radius: 0.22 * cell, colour });
                self.shapes.push(Shape::Disc {
                    centre,
                    radius: 0.11 * cell,
                    colour: palette::PAPER,
                });
            }
        }
    }
}

fn text(top: Point, anchor: f64, text: &str) -> Shape {
    Shape::Text { top, anchor, text: text.into() }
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
