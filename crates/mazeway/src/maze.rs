//! A grid with the marks that came with it, and the rules for finding its ends.

use std::fmt;

use crate::{Cell, Error, ErrorKind, Grid};

/// A [`Grid`] with its marked start and goals, as read from a file.
///
/// Get one from [`str::parse`] or [`ReadOptions::read`](crate::ReadOptions::read), or from a
/// [`Generator`](crate::Generator). It prints as rows of `#`, `.`, `S` and `G`, without its terrain.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Maze {
    pub(crate) grid: Grid,
    pub(crate) start: Option<Cell>,
    pub(crate) goals: Vec<Cell>,
    pub(crate) notes: Vec<String>,
    /// The walls were `1`s by default and not by the user's choice, so they may be meant as floor.
    pub(crate) assumed_ones_are_walls: bool,
}

/// Where routes through a [`Maze`] begin and may end. All are floor cells.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ends {
    starts: Vec<Cell>,
    goals: Vec<Cell>,
    note: Option<String>,
}

impl Ends {
    /// The start, or the first of several.
    pub fn start(&self) -> Cell {
        self.starts[0]
    }

    /// The starts: at least one.
    pub fn starts(&self) -> &[Cell] {
        &self.starts
    }

    /// The goals: at least one from [`Maze::ends`], and none from [`Maze::starts`].
    pub fn goals(&self) -> &[Cell] {
        &self.goals
    }

    /// A line for the user, if the ends were neither given nor marked.
    pub fn note(&self) -> Option<&str> {
        self.note.as_deref()
    }
}

const NO_START: &str = "there is a goal but no start: mark one, or give --from";

fn missing(message: &str) -> Error {
    Error::new(ErrorKind::Cell, message)
}

impl Maze {
    /// The walls and floor.
    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    /// The walls and floor, for changing.
    pub fn grid_mut(&mut self) -> &mut Grid {
        &mut self.grid
    }

    /// The marked start, if there is one.
    pub fn start(&self) -> Option<Cell> {
        self.start
    }

    /// The marked goals, in reading order.
    pub fn goals(&self) -> &[Cell] {
        &self.goals
    }

    /// What the reader assumed that the file does not state, a line each.
    pub fn notes(&self) -> &[String] {
        &self.notes
    }

    /// The ends of a route: `start` and `goals` where given, else the marks.
    ///
    /// With neither a start nor a goal from either source, the ends are the two openings of an
    /// otherwise closed border, else the top left and bottom right cells. A grid of `0` and `1` is
    /// searched for openings only if the reader was told which is the wall. Takes time linear in
    /// the goals and the border.
    ///
    /// # Errors
    ///
    /// There is one end without the other, or an end is a wall or off the grid.
    pub fn ends(&self, start: Option<Cell>, goals: &[Cell]) -> Result<Ends, Error> {
        let goals = if goals.is_empty() { &self.goals } else { goals };
        match (start.or(self.start), goals) {
            (None, []) => self.unmarked_ends(true),
            (Some(_), []) => Err(missing("there is a start but no goal: mark one, or give --to")),
            (None, _) => Err(missing(NO_START)),
            (Some(start), goals) => {
                self.checked(Ends { starts: vec![start], goals: goals.into(), note: None })
            }
        }
    }

    /// Like [`Maze::ends`], for questions that need no goal: `starts` unless there are none, else
    /// the mark, else the start of an unmarked maze.
    ///
    /// # Errors
    ///
    /// Only goals are marked, or a start is a wall or off the grid.
    pub fn starts(&self, starts: &[Cell]) -> Result<Ends, Error> {
        match if starts.is_empty() { self.start.as_slice() } else { starts } {
            [] if self.goals.is_empty() => self.unmarked_ends(false),
            [] => Err(missing(NO_START)),
            starts => self.checked(Ends { starts: starts.into(), goals: Vec::new(), note: None }),
        }
    }

    fn checked(&self, ends: Ends) -> Result<Ends, Error> {
        self.check_ends("start", &ends.starts)?;
        self.check_ends("goal", &ends.goals)?;
        Ok(ends)
    }

    fn check_ends(&self, role: &str, cells: &[Cell]) -> Result<(), Error> {
        cells.iter().try_for_each(|&cell| match self.grid.check_end(role, cell) {
            Err(error) if self.assumed_ones_are_walls && self.grid.contains(cell) => {
                Err(error.with_hint("If 1 is floor in this maze, --wall 0 swaps the meaning"))
            }
            checked => checked,
        })
    }

    fn unmarked_ends(&self, needs_goal: bool) -> Result<Ends, Error> {
        let (which, [start, goal]) = match self.openings() {
            Some(openings) => ("the two openings in the border", openings),
            None => ("the corners", [Cell::new(0, 0), self.grid.last_cell()]),
        };
        let (goals, note) = if needs_goal {
            (
                vec![goal],
                format!("no ends are marked, so the route joins {which}, {start} and {goal}"),
            )
        } else {
            (vec![], format!("no start is marked, so it is the first of {which}, {start}"))
        };
        self.checked(Ends { starts: vec![start], goals, note: Some(note) }).map_err(|error| {
            let and_to = if needs_goal { " and --to" } else { "" };
            let or_openings = if self.assumed_ones_are_walls {
                ", or --wall 1 to look for two openings"
            } else {
                ""
            };
            error.with_hint(&format!(
                "No ends are marked, so the corners were tried: give --from{and_to}{or_openings}"
            ))
        })
    }

    fn openings(&self) -> Option<[Cell; 2]> {
        if self.assumed_ones_are_walls {
            return None;
        }
        let last = self.grid.last_cell();
        let border = (0..=last.row).flat_map(|row| {
            let stride = if row == 0 || row == last.row { 1 } else { last.col.max(1) };
            (0..=last.col).step_by(stride).map(move |col| Cell::new(row, col))
        });
        let mut open = border.filter(|&cell| !self.grid.is_wall(cell));
        match (open.next(), open.next(), open.next()) {
            (Some(first), Some(second), None) if first.manhattan(second) > 1 => {
                Some([first, second])
            }
            _ => None,
        }
    }
}

impl From<Grid> for Maze {
    /// A maze without marks.
    fn from(grid: Grid) -> Self {
        let (start, goals, notes, assumed_ones_are_walls) = Default::default();
        Self { grid, start, goals, notes, assumed_ones_are_walls }
    }
}

impl fmt::Display for Maze {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut goals = self.goals.iter().peekable();
        for row in 0..self.grid.rows() {
            let mut text = self.grid.row_text(row);
            while let Some(goal) = goals.next_if(|goal| goal.row == row) {
                text.replace_range(goal.col..=goal.col, "G");
            }
            if let Some(start) = self.start.filter(|start| start.row == row) {
                text.replace_range(start.col..=start.col, "S");
            }
            writeln!(f, "{text}")?;
        }
        Ok(())
    }
}
