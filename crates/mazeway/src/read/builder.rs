//! Collects the cells that a reader finds, row by row, and enforces what all forms have in common.

use super::classes::Classes;
use super::marks::Marks;
use super::meaning::{Meaning, Value};
use super::symbols::Symbols;
use super::{polarity, unknown};
use crate::maze::{Notes, Openings};
use crate::message::{Message, message};
use crate::options::reading::WALL;
use crate::{Cell, Error, ErrorKind, Grid, Maze, Tile, memory};

const MOST_NOTES: usize = 20;

pub(super) struct Builder<'a> {
    text: &'a str,
    pub(super) symbols: &'a Symbols,
    classes: Classes,
    /// A bit a cell, with each row starting a new byte.
    floor: Vec<u8>,
    /// A number a cell, if they are terrain.
    costs: Vec<u16>,
    /// In place of those two, from a reader that builds the grid itself.
    grid: Option<Grid>,
    /// Fixed by the first row.
    cols: usize,
    next: Cell,
    marks: Marks,
    tiles: Vec<(Cell, Tile)>,
    notes: Notes,
}

/// What a symbol says about the ground of its cell. The default is plain floor.
#[derive(Clone, Copy, Default)]
pub(super) struct Surface {
    pub(super) has_wall: bool,
    pub(super) has_solid_tile: bool,
    /// In steps.
    pub(super) cost: Option<u16>,
}

impl Surface {
    const COST_OF_ZERO: Self = Self { has_wall: true, has_solid_tile: false, cost: Some(0) };
}

pub(super) fn too_many(what: &str) -> Error {
    Error::new(ErrorKind::Limit, format!("too many {what}: the limit is 2^20 (1048576)"))
}

impl<'a> Builder<'a> {
    pub(super) fn new(text: &'a str, symbols: &'a Symbols) -> Self {
        Self {
            text,
            symbols,
            classes: Classes::new(symbols),
            floor: Vec::new(),
            costs: Vec::new(),
            grid: None,
            cols: 0,
            next: Cell::default(),
            marks: Marks::default(),
            tiles: Vec::new(),
            notes: Notes::default(),
        }
    }

    /// An error that points at `part` of the text.
    pub(super) fn error(&self, part: &str, message: impl Into<Message>) -> Error {
        Error::input(message).at(self.text, part)
    }

    pub(super) fn note(&mut self, note: impl Into<Message>) {
        if self.notes.messages.len() < MOST_NOTES {
            self.notes.add(note);
        }
    }

    /// Adds a cell for each character of `run`.
    pub(super) fn push_characters(&mut self, run: &str) -> Result<(), Error> {
        memory::reserve(&mut self.floor, run.len() / 8 + 1)?;
        let mut rest = run;
        loop {
            if self.is_at_new_byte() {
                rest = &rest[self.push_plain_bytes(rest.as_bytes())..];
            }
            let Some(symbol) = rest.chars().next() else { return Ok(()) };
            let (written, after) = rest.split_at(symbol.len_utf8());
            self.push(Value::Symbol(symbol), written)?;
            rest = after;
        }
    }

    fn is_at_new_byte(&self) -> bool {
        self.next.col.is_multiple_of(8)
    }

    /// Takes walls and floor eight at a time for as long as it can, and returns how many.
    fn push_plain_bytes(&mut self, bytes: &[u8]) -> usize {
        let room = Grid::MAX_SIDE - self.next.col;
        let (eights, _) = bytes[..bytes.len().min(room)].as_chunks();
        let before = self.floor.len();
        self.floor.extend(eights.iter().map_while(|eight| self.classes.floor_bits(eight)));
        let taken = 8 * (self.floor.len() - before);
        self.next.col += taken;
        taken
    }

    /// Adds the cell that `token` spells.
    pub(super) fn push_token(&mut self, token: &str) -> Result<(), Error> {
        self.push_token_as(token, token)
    }

    /// Likewise, for a token that is `written` otherwise in the text.
    #[inline]
    pub(super) fn push_token_as(&mut self, token: &str, written: &str) -> Result<(), Error> {
        let surface = self.read_token_as(token, written, self.next)?;
        self.push_cell(surface, written)
    }

    /// Like [`Builder::read_symbol`], for a value that may have several characters.
    #[inline]
    pub(super) fn read_token(&mut self, token: &str, cell: Cell) -> Result<Surface, Error> {
        self.read_token_as(token, token, cell)
    }

    #[inline]
    fn read_token_as(&mut self, token: &str, written: &str, cell: Cell) -> Result<Surface, Error> {
        // `001` is more likely three cells that lost their separators than the number 1.
        let has_leading_zero = matches!(token.as_bytes(), [b'0', b'0'..=b'9', ..]);
        if let Some(value) = Value::parse(token)
            && (self.symbols.costs || !has_leading_zero)
        {
            return self.read_symbol(value, written, cell);
        }
        match token.parse::<f64>() {
            Ok(f64::INFINITY) if self.symbols.costs => Ok(Surface::COST_OF_ZERO),
            Ok(cost) if self.symbols.costs && cost > 0.0 => {
                Ok(Surface { cost: Some(self.steps(cost, written)?), ..Surface::default() })
            }
            number => match self.symbols.rest().filter(|_| number.is_ok() && !has_leading_zero) {
                Some(rest) => Ok(Surface { has_wall: rest == Meaning::Wall, ..Surface::default() }),
                None => {
                    let has_step = self.symbols.step.is_some();
                    Err(self.error(written, unknown::not_a_value(token, self.text, has_step)))
                }
            },
        }
    }

    /// Adds a cell that is `written` at some place in the text.
    pub(super) fn push(&mut self, value: Value, written: &str) -> Result<(), Error> {
        let surface = self.read_symbol(value, written, self.next)?;
        self.push_cell(surface, written)
    }

    #[inline(always)]
    fn push_cell(&mut self, surface: Surface, written: &str) -> Result<(), Error> {
        if self.next.col == Grid::MAX_SIDE {
            return Err(too_many("columns").at(self.text, written));
        }
        self.push_cost(surface, written)?;
        if self.is_at_new_byte() {
            memory::push(&mut self.floor, 0)?;
        }
        if let Some(byte) = self.floor.last_mut() {
            *byte |= u8::from(!surface.has_wall) << (self.next.col % 8);
        }
        self.next.col += 1;
        Ok(())
    }

    /// Adds the cost of the next cell in reading order, if there is terrain. Unless it is given, that is 1.
    #[inline(always)]
    pub(super) fn push_cost(&mut self, surface: Surface, written: &str) -> Result<(), Error> {
        if !self.symbols.has_terrain {
            return Ok(());
        }
        let step = self.symbols.step.unwrap_or_default();
        let steps = match surface.cost {
            Some(steps) => steps,
            None if surface.has_wall || surface.has_solid_tile => step.plain_or_most(),
            None => self.steps(step.times(1.0).max(1.0), written)?,
        };
        memory::push(&mut self.costs, steps)
    }

    /// For a cost above 0.
    #[inline]
    fn steps(&self, cost: f64, written: &str) -> Result<u16, Error> {
        let fault = match self.symbols.step {
            None if cost.fract() != 0.0 => "has a fraction",
            None if cost > f64::from(u16::MAX) => "is not from 1 to 65535",
            None => return Ok(cost as u16),
            Some(step) => match step.of_cell(cost) {
                Ok(steps) => return Ok(steps),
                Err(fault) => fault,
            },
        };
        let advice = unknown::step_for(self.text, cost);
        Err(self.error(written, message!(format!("the cost {cost} {fault}: "), advice)))
    }

    /// Puts the marks and any tile that `value` stands for on `cell`, and returns the rest of its meaning.
    #[inline]
    pub(super) fn read_symbol(
        &mut self,
        value: Value,
        written: &str,
        cell: Cell,
    ) -> Result<Surface, Error> {
        let (symbols, mut surface) = (self.symbols, Surface::default());
        let Some(top) = symbols.meaning(value) else {
            let advice = unknown::advice(value, written, symbols.costs, cell.row == 0);
            return Err(self.error(written, advice));
        };
        self.classes.see(value);
        for &layer in std::iter::once(&top).chain(symbols.beneath(value)) {
            let here = |error: Error| error.at(self.text, written);
            match layer {
                Meaning::Start => self.marks.add_start(cell).map_err(here)?,
                Meaning::Goal => self.marks.add_goal(cell, value, symbols).map_err(here)?,
                Meaning::Wall if symbols.costs && value.number() == Some(0) => {
                    surface = Surface::COST_OF_ZERO;
                }
                Meaning::Wall => surface.has_wall = true,
                Meaning::Tile(tile) => {
                    surface.has_solid_tile = tile.is_solid();
                    memory::push(&mut self.tiles, (cell, tile))?;
                }
                Meaning::Cost(steps) => surface.cost = Some(steps),
                Meaning::Floor => {
                    if let Some(cost @ 1..) = value.number().filter(|_| symbols.costs) {
                        surface.cost = Some(self.steps(cost as f64, written)?);
                    }
                }
            }
        }
        Ok(surface)
    }

    pub(super) fn has_marks(&self) -> bool {
        self.marks.start.is_some() || !self.marks.goals.is_empty()
    }

    /// For ends that no symbol marks.
    pub(super) fn mark_ends(&mut self, start: Cell, goal: Cell) -> Result<(), Error> {
        self.marks.add_start(start)?;
        memory::push(&mut self.marks.goals, goal)
    }

    /// For a reader that has built the grid itself, and may have met the goals in any order.
    pub(super) fn take_grid(&mut self, grid: Grid) {
        (self.next, self.cols) = (Cell::new(grid.rows(), 0), grid.cols());
        self.marks.goals.sort_unstable();
        self.marks.goals.dedup();
        self.grid = Some(grid);
    }

    /// Adds a whole row, with a cell for each character.
    pub(super) fn push_row(&mut self, row: &str) -> Result<(), Error> {
        self.push_characters(row)?;
        self.end_row(&row[row.len()..])
    }

    /// Ends `row` at `cols` cells, putting back the spaces that an editor may have trimmed from it.
    pub(super) fn end_padded_row(&mut self, row: &str, cols: usize) -> Result<(), Error> {
        let end = &row[row.len()..];
        (self.next.col..cols).try_for_each(|_| self.push(Value::Symbol(' '), end))?;
        self.end_row(end)
    }

    /// Ends the row whose text ends at `end`.
    pub(super) fn end_row(&mut self, end: &str) -> Result<(), Error> {
        let Cell { row, col: cols } = self.next;
        if row == 0 {
            self.cols = cols;
        }
        if cols == 0 {
            return Err(self.error(end, "an empty row inside the maze: delete it, or fill it in"));
        }
        if cols != self.cols {
            let first = self.cols;
            let message =
                format!("this row is {cols} wide but the first is {first}: make all rows equal");
            return Err(self.error(end, message));
        }
        Grid::check_size(row + 1, cols).map_err(|error| error.at(self.text, end))?;
        self.next = Cell::new(row + 1, 0);
        Ok(())
    }

    /// The rows so far, and their width.
    pub(super) fn size(&self) -> [usize; 2] {
        [self.next.row, self.cols]
    }

    /// Checks the rows so far against the size that a `line` above them states.
    pub(super) fn check_promise(&self, line: &str, [rows, cols]: [usize; 2]) -> Result<(), Error> {
        let (found_rows, found_cols) = (self.next.row, self.cols);
        if (rows, cols) == (found_rows, found_cols) {
            return Ok(());
        }
        Err(self.error(line, format!(
            "the header promises {rows} rows of {cols} cells, but {found_rows} rows of {found_cols} follow"
        )))
    }

    pub(super) fn finish(self) -> Result<Maze, Error> {
        if self.next.row == 0 {
            return Err(Error::input("the maze is empty: give rows of cells, such as S.#.G"));
        }
        let openings = self.judge_digits()?;
        let mut grid = match self.grid {
            Some(grid) => grid,
            None => Grid::from_floor_bytes(self.next.row, self.cols, &self.floor)?,
        };
        if self.symbols.has_terrain {
            grid.set_terrain(self.costs, self.symbols.step.unwrap_or_default());
        }
        self.tiles.into_iter().try_for_each(|(cell, tile)| grid.set_tile(cell, tile))?;
        // A maze that was saved in mid-edit may have a lone portal, which it then names in full.
        match grid.layout() {
            Err(error) if error.kind() != ErrorKind::Input || self.symbols.pairs_portals => {
                return Err(error);
            }
            _ => {}
        }
        let Marks { start, goals, .. } = self.marks;
        let mut maze = Maze { grid, start, goals, notes: self.notes, openings };
        if openings == Openings::NotSought && !self.symbols.costs && self.classes.saw_zero_and_one()
        {
            polarity::check(&mut maze)?;
        }
        Ok(maze)
    }

    /// People use `0` and `1` both ways round. Unless the options say which is the wall, a maze that
    /// hints at the other way is refused, and no gap in its border is taken for an end.
    fn judge_digits(&self) -> Result<Openings, Error> {
        if self.symbols.names_a(Meaning::Wall) {
            return Ok(Openings::OfOneCell);
        }
        if self.classes.saw_zero_and_dot() {
            let zero = self.text.rfind('0').unwrap_or(0);
            let message = message!(
                "this maze mixes `0` with `.`: give ",
                WALL.set_to("0"),
                " if `0` is a wall, or ",
                WALL.set_to("1"),
                " if both are floor"
            );
            return Err(self.error(&self.text[zero..], message));
        }
        let digit_is_named = self.symbols.is_named('0') || self.symbols.is_named('1');
        let is_in_doubt = self.classes.saw_zero_or_one() && !digit_is_named;
        Ok(if is_in_doubt { Openings::NotSought } else { Openings::OfOneCell })
    }
}
