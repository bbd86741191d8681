//! Pictures of mazes: for the terminal, as SVG and as PNG.

mod annotations;
mod caption;
mod overlay;
mod palette;
mod pen;
#[cfg(feature = "pictures")]
mod png;
mod scene;
mod svg;
mod terminal;
mod tiles;

use crate::message::{Mention, Spelling};
use crate::{Cell, Check, Direction, Distances, Edge, Flow, Grid, Maze, Route};

/// Opens the text in an SVG file that has a line with the CRC-32 of all before it, and then its maze.
pub(crate) const SVG_METADATA: &str = r#"<metadata id="mazeway-maze">"#;
/// Names the text in a PNG file that has a line with the CRC-32 of its pixels, and then its maze.
#[cfg(feature = "pictures")]
pub(crate) const PNG_KEYWORD: &str = "mazeway maze";

/// A grid and what to draw on it.
///
/// Drawing takes time linear in the cells. A back-and-forth is drawn once, however long it lasts.
/// Anything that lies off the grid is left out.
///
/// ```
/// use mazeway::{Maze, Picture, Rules};
///
/// let maze: Maze = "S..\n##G".parse()?;
/// let route = maze.solve(Rules::roll())?;
/// let picture = Picture::from(&maze).route(route.as_ref());
/// assert_eq!(picture.text(80, false), "S→ →o↓\n████G\n");
///
/// let mut svg = Vec::new();
/// picture.write_svg(&mut svg)?;
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug)]
#[must_use]
pub struct Picture<'a> {
    grid: &'a Grid,
    starts: &'a [Cell],
    goals: &'a [Cell],
    traps: &'a [Cell],
    certain_traps: Option<&'a [Cell]>,
    blocked: &'a [Cell],
    route: Option<&'a Route>,
    distances: Option<&'a Distances>,
    check: Option<&'a Check>,
    flow: Option<&'a Flow>,
    edge: Edge,
    cell_size: Option<usize>,
    spelling: Spelling,
}

/// One copy of the maze with one route on it.
#[derive(Clone, Copy, Default)]
struct Panel<'a> {
    title: Option<&'static str>,
    route: Option<&'a Route>,
    /// The route is the one that was checked.
    is_given: bool,
    parting: Option<Cell>,
    /// The move that could not be made from the route's end.
    blocked: Option<Direction>,
}

impl<'a> Picture<'a> {
    /// Just the walls, the terrain in shades of brown, and any tiles with their legend.
    pub fn new(grid: &'a Grid) -> Self {
        Self {
            grid,
            starts: &[],
            goals: &[],
            traps: &[],
            certain_traps: None,
            blocked: &[],
            route: None,
            distances: None,
            check: None,
            flow: None,
            edge: Edge::Wall,
            cell_size: None,
            spelling: Mention::to_string,
        }
    }

    /// Marks the starts and the goals.
    pub fn ends(self, starts: &'a [Cell], goals: &'a [Cell]) -> Self {
        Self { starts, goals, ..self }
    }

    /// Draws a route, with its direction of travel and the cells where a ball stops. A smoothed one is its line
    /// over a paler copy of its moves, and in text just the moves.
    pub fn route(self, route: Option<&'a Route>) -> Self {
        Self { route, ..self }
    }

    /// Shows what lies beyond the grid.
    pub fn edge(self, edge: Edge) -> Self {
        Self { edge, ..self }
    }

    /// Marks [traps](crate::Analysis::traps) with crosses.
    pub fn traps(self, traps: &'a [Cell]) -> Self {
        Self { traps, ..self }
    }

    /// Keeps the crosses for the [certain](crate::Analysis::certain_traps) ones among the traps. The others get a
    /// small dot, or in text `?`.
    pub fn certain_traps(self, certain_traps: &'a [Cell]) -> Self {
        Self { certain_traps: Some(certain_traps), ..self }
    }

    /// Marks [blocked](crate::Solver::blocked) cells with grey discs, or in text with `B`.
    pub fn blocked(self, blocked: &'a [Cell]) -> Self {
        Self { blocked, ..self }
    }

    /// Colours the floor by distance, on the viridis scale. Text leaves this out.
    pub fn distances(self, distances: &'a Distances) -> Self {
        Self { distances: Some(distances), ..self }
    }

    /// Draws the checked route beside the canonical one, in place of any other, and marks where they
    /// part and any move that is blocked.
    pub fn check(self, check: &'a Check) -> Self {
        Self { check: Some(check), ..self }
    }

    /// Draws an arrow for each move of a flow, or for some where cells are too small for all.
    pub fn flow(self, flow: &'a Flow) -> Self {
        Self { flow: Some(flow), ..self }
    }

    /// Sets the pixels along each side of a cell, in SVG and PNG. The picture is then just its cells, with
    /// no margin, unless it has thin walls, a legend or two routes. It may be 16384 pixels a side.
    pub fn cell_size(self, pixels: usize) -> Self {
        Self { cell_size: Some(pixels), ..self }
    }

    /// Sets how a remark under a picture in text spells the options that it names.
    pub fn spelling(self, spelling: Spelling) -> Self {
        Self { spelling, ..self }
    }

    /// Whether nothing is drawn outside the cells.
    fn is_bare(&self) -> bool {
        let has_captions = self.is_puzzle() || self.check.is_some() || self.distances.is_some();
        self.cell_size.is_some() && !has_captions && !self.grid.has_thin_walls()
    }

    fn is_puzzle(&self) -> bool {
        self.grid.has_tiles() || self.edge != Edge::Wall
    }

    fn panels(&self) -> Vec<Panel<'a>> {
        let Some(Check { given, canonical, blocked, .. }) = self.check else {
            return vec![Panel { route: self.route, ..Panel::default() }];
        };
        let (given, canonical) = (given.as_ref(), canonical.as_ref());
        let parting =
            given.zip(canonical).and_then(|(given, canonical)| given.parting_from(canonical));
        let parting = parting.map(|parting| parting.at);
        let title = Some(if canonical.is_some() { "canonical" } else { "no route" });
        vec![
            Panel {
                title: Some("given"),
                route: given,
                is_given: true,
                parting,
                blocked: *blocked,
            },
            Panel { title, route: canonical, parting, ..Panel::default() },
        ]
    }
}

impl<'a> From<&'a Maze> for Picture<'a> {
    /// The maze with its marks.
    fn from(maze: &'a Maze) -> Self {
        Self::new(maze.grid()).ends(maze.start.as_slice(), maze.goals())
    }
}
