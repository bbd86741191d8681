//! A grid with the marks that came with it.

mod ends;

use std::fmt;

pub use self::ends::Ends;
pub(crate) use self::ends::Openings;
use crate::message::{Message, Spelling};
use crate::{Cell, Error, Grid, memory};

/// A [`Grid`] with its marked start and goals, as read from a file.
///
/// Get one from [`str::parse`] or [`ReadOptions::read`](crate::ReadOptions::read), or from a
/// [`Generator`](crate::Generator). It prints as its grid does, with `S` and `G` for the marks.
/// Mazes are equal if their grids and marks are.
#[derive(Clone, Debug)]
pub struct Maze {
    pub(crate) grid: Grid,
    pub(crate) start: Option<Cell>,
    pub(crate) goals: Vec<Cell>,
    pub(crate) notes: Notes,
    pub(crate) openings: Openings,
}

/// What a reader assumed.
#[derive(Clone, Debug, Default)]
pub(crate) struct Notes {
    pub(crate) messages: Vec<Message>,
    /// The same as the command spells them.
    lines: Vec<String>,
    pub(crate) level_count: Option<usize>,
    /// The corners of the cells, clockwise from the top left, in shares of the picture's height and width.
    #[cfg(feature = "pictures")]
    pub(crate) place_in_picture: Option<[[f64; 2]; 4]>,
}

impl Notes {
    pub(crate) fn add(&mut self, note: impl Into<Message>) {
        let note = note.into();
        self.lines.push(note.as_str().into());
        self.messages.push(note);
    }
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

    /// Replaces the marks.
    ///
    /// # Errors
    ///
    /// A cell is off the grid, or memory runs out.
    pub fn set_marks(&mut self, start: Option<Cell>, goals: &[Cell]) -> Result<(), Error> {
        start.iter().try_for_each(|&start| self.grid.check_contains("start", start))?;
        goals.iter().try_for_each(|&goal| self.grid.check_contains("goal", goal))?;
        (self.start, self.goals) = (start, memory::copy(goals)?);
        self.goals.sort_unstable();
        self.goals.dedup();
        Ok(())
    }

    /// What the reader assumed that the file does not state, a line each. They are not stored.
    pub fn notes(&self) -> &[String] {
        &self.notes.lines
    }

    /// [`Maze::notes`], with the options that they name spelled another way.
    pub fn spelled_notes(&self, spelling: Spelling) -> Vec<String> {
        self.notes.messages.iter().map(|note| note.spelled(spelling)).collect()
    }

    /// If the maze was read as Sokoban, how many [levels](crate::ReadOptions::level) its file has. This is not stored.
    pub fn level_count(&self) -> Option<usize> {
        self.notes.level_count
    }

    /// If the maze was read from a picture, where a point of it lies there: `(x, y)` in shares of the picture's
    /// width and height. The point is in cells from the maze's top left corner. This is not stored.
    #[cfg(feature = "pictures")]
    pub fn point_in_picture(&self, down: f64, across: f64) -> Option<(f64, f64)> {
        let shares = [down / self.grid.rows() as f64, across / self.grid.cols() as f64];
        let [y, x] = mazeway_picture::Image::in_perspective(self.notes.place_in_picture?, shares);
        Some((x, y))
    }

    /// A clone.
    ///
    /// # Errors
    ///
    /// Memory runs out.
    pub fn try_clone(&self) -> Result<Self, Error> {
        let (grid, goals) = (self.grid.try_clone()?, memory::copy(&self.goals)?);
        Ok(Self { grid, goals, notes: self.notes.clone(), ..*self })
    }
}

impl PartialEq for Maze {
    fn eq(&self, other: &Self) -> bool {
        (self.start, &self.goals, &self.grid) == (other.start, &other.goals, &other.grid)
    }
}

impl Eq for Maze {}

impl From<Grid> for Maze {
    /// A maze without marks.
    fn from(grid: Grid) -> Self {
        let (start, goals, notes, openings) = Default::default();
        Self { grid, start, goals, notes, openings }
    }
}

impl fmt::Display for Maze {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.grid.marked(self.start, &self.goals).fmt(f)
    }
}
