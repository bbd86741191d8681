//! Collects the cells that a reader finds, row by row, and enforces what all forms have in common.

use mazeway_text::abbreviate;

use super::symbols::{Meaning, Symbols, Value};
use super::unknown;
use crate::grid::block;
use crate::maze::Openings;
use crate::{Cell, Error, ErrorKind, Grid, Maze, memory};

// What the fast path needs to know of a byte. A table lookup gives these bits.
const FLOOR: u8 = 1;
const ZERO: u8 = 2;
const ONE: u8 = 4;
const DOT: u8 = 8;
/// A mark, an unknown symbol, or part of a character beyond ASCII.
const SLOW: u8 = 16;

pub(super) struct Builder<'a> {
    text: &'a str,
    pub(super) symbols: &'a Symbols,
    classes: [u8; 256],
    /// The classes of all symbols so far, or-ed together.
    seen: u8,
    /// A bit a cell, with each row starting a new byte.
    floor: Vec<u8>,
    /// A number a cell, if they are terrain.
    costs: Vec<u16>,
    /// In place of those two, from a reader that builds the grid itself.
    grid: Option<Grid>,
    /// Fixed by the first row.
    cols: usize,
    next: Cell,
    start: Option<Cell>,
    goals: Vec<Cell>,
    goal_letter: Option<char>,
    notes: Vec<String>,
}

pub(super) fn too_many(what: &str) -> Error {
    Error::new(ErrorKind::Limit, format!("too many {what}: the limit is 2^20 (1048576)"))
}

impl<'a> Builder<'a> {
    pub(super) fn new(text: &'a str, symbols: &'a Symbols) -> Self {
        let classes = std::array::from_fn(|byte| {
            let symbol = char::from(byte as u8);
            let digit = [('0', ZERO), ('1', ONE), ('.', DOT)].iter().find(|(c, _)| *c == symbol);
            let digit = digit.map_or(0, |&(_, class)| class);
            match symbols
                .meaning(Value::Symbol(symbol))
                .filter(|_| symbol.is_ascii() && !symbols.costs)
            {
                Some(Meaning::Wall) => digit,
                Some(Meaning::Floor) => digit | FLOOR,
                _ => SLOW,
            }
        });
        let (floor, costs, grid, cols, next, start, goals, goal_letter, notes) = Default::default();
        Self {
            text,
            symbols,
            classes,
            seen: 0,
            floor,
            costs,
            grid,
            cols,
            next,
            start,
            goals,
            goal_letter,
            notes,
        }
    }

    /// An error that points at `part` of the text.
    pub(super) fn error(&self, part: &str, message: impl Into<String>) -> Error {
        Error::input(message).at(self.text, part)
    }

    pub(super) fn note(&mut self, note: impl Into<String>) {
        self.notes.push(note.into());
    }

    /// Adds a cell for each character of `run`.
    pub(super) fn push_characters(&mut self, run: &str) -> Result<(), Error> {
        memory::reserve(&mut self.floor, run.len() / 8 + 1)?;
        let mut rest = run;
        loop {
            if self.next.col.is_multiple_of(8) {
                rest = &rest[self.push_plain_bytes(rest.as_bytes())..];
            }
            let Some(symbol) = rest.chars().next() else { return Ok(()) };
            let (written, after) = rest.split_at(symbol.len_utf8());
            self.push(Value::Symbol(symbol), written)?;
            rest = after;
        }
    }

    /// Takes walls and floor eight at a time for as long as it can, and returns how many.
    fn push_plain_bytes(&mut self, bytes: &[u8]) -> usize {
        let room = Grid::MAX_SIDE - self.next.col;
        let before = self.floor.len();
        let mut seen = 0;
        for eight in bytes[..bytes.len().min(room)].as_chunks::<8>().0 {
            let classes = u64::from_le_bytes(eight.map(|byte| self.classes[usize::from(byte)]));
            if classes & u64::from_le_bytes([SLOW; 8]) != 0 {
                break;
            }
            seen |= classes;
            self.floor.push(block::lowest_bits(classes));
        }
        self.seen |= seen.to_le_bytes().into_iter().fold(0, |all, class| all | class);
        let taken = 8 * (self.floor.len() - before);
        self.next.col += taken;
        taken
    }

    /// Adds the cell that `token` spells.
    pub(super) fn push_token(&mut self, token: &str) -> Result<(), Error> {
        // `001` is more likely three cells that lost their separators than the number 1.
        let has_leading_zero = matches!(token.as_bytes(), [b'0', b'0'..=b'9', ..]);
        match Value::parse(token).filter(|_| self.symbols.costs || !has_leading_zero) {
            Some(value) => self.push(value, token),
            None if self.symbols.costs && token.parse() == Ok(f64::INFINITY) => {
                self.push(Value::Symbol('0'), token)
            }
            None if token == "..." => Err(self.error(
                token,
                "`...` stands for cells that were left out: print the whole array, or save it",
            )),
            None => Err(self.error(
                token,
                format!(
                    "`{}` is not one cell: a value must be one symbol or a whole number",
                    abbreviate(token)
                ),
            )),
        }
    }

    /// Adds a cell that is `written` at some place in the text.
    pub(super) fn push(&mut self, value: Value, written: &str) -> Result<(), Error> {
        let meaning = self.read_symbol(value, written, self.next)?;
        if self.next.col == Grid::MAX_SIDE {
            return Err(too_many("columns").at(self.text, written));
        }
        if self.symbols.costs {
            let number = value.number().filter(|_| meaning == Meaning::Floor);
            let cost = number.and_then(|number| number.try_into().ok()).unwrap_or(1);
            memory::push(&mut self.costs, cost.max(1))?;
        }
        let bit = u8::from(meaning != Meaning::Wall) << (self.next.col % 8);
        match self.floor.last_mut() {
            Some(byte) if !self.next.col.is_multiple_of(8) => *byte |= bit,
            _ => memory::push(&mut self.floor, bit)?,
        }
        self.next.col += 1;
        Ok(())
    }

    /// What `value` means. If it is a mark, it is put on `cell`.
    #[inline]
    pub(super) fn read_symbol(
        &mut self,
        value: Value,
        written: &str,
        cell: Cell,
    ) -> Result<Meaning, Error> {
        let meaning = self.symbols.meaning(value).ok_or_else(|| {
            self.error(written, unknown::message(value, written, self.symbols.costs, cell.row == 0))
        })?;
        match (meaning, value) {
            (Meaning::Start, _) => self.mark_start(cell, written)?,
            (Meaning::Goal, _) => self.mark_goal(cell, value, written)?,
            (_, Value::Symbol(symbol)) if symbol.is_ascii() => {
                self.seen |= self.classes[symbol as usize];
            }
            _ => {}
        }
        Ok(meaning)
    }

    pub(super) fn take_grid(&mut self, grid: Grid) {
        (self.next, self.cols) = (Cell::new(grid.rows(), 0), grid.cols());
        self.goals.sort_unstable();
        self.goals.dedup();
        self.grid = Some(grid);
    }

    fn mark_start(&mut self, cell: Cell, written: &str) -> Result<(), Error> {
        let Some(first) = self.start.replace(cell) else { return Ok(()) };
        let remedy = "keep one, or say what the symbols mean with --start-mark and --floor";
        Err(self.error(written, format!("a second start, after the one at {first}: {remedy}")))
    }

    fn mark_goal(&mut self, cell: Cell, value: Value, written: &str) -> Result<(), Error> {
        if let Value::Symbol(symbol) = value
            && !self.symbols.names_a(Meaning::Goal)
        {
            let letter = symbol.to_ascii_uppercase();
            let first = *self.goal_letter.get_or_insert(letter);
            if first != letter {
                let message = format!(
                    "both `{first}` and `{letter}` mark goals: if one is floor or wall say so, as in \
                     --floor {first}; if both are goals give --goal-mark {first}{letter}"
                );
                return Err(self.error(written, message));
            }
        }
        memory::push(&mut self.goals, cell)
    }

    /// Fills the row up to `cols` cells with the spaces that an editor may have trimmed at `end`.
    pub(super) fn pad(&mut self, cols: usize, end: &str) -> Result<(), Error> {
        (self.next.col..cols).try_for_each(|_| self.push(Value::Symbol(' '), end))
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
        let walls_are_chosen = self.symbols.names_a(Meaning::Wall);
        if self.seen & (ZERO | DOT) == ZERO | DOT && !walls_are_chosen {
            let zero = self.text.rfind('0').unwrap_or(0);
            let message = "this maze mixes `0` with `.`: give --wall 0 if `0` is a wall, or \
                           --wall 1 if both are floor";
            return Err(self.error(&self.text[zero..], message));
        }
        let from_rows = || Grid::from_floor_bytes(self.next.row, self.cols, &self.floor);
        let mut grid = self.grid.map_or_else(from_rows, Ok)?;
        if self.symbols.costs {
            grid.set_terrain(self.costs);
        }
        let has_digits = self.seen & (ZERO | ONE) != 0;
        let digit_is_named = self.symbols.is_named('0') || self.symbols.is_named('1');
        Ok(Maze {
            grid,
            start: self.start,
            goals: self.goals,
            notes: self.notes,
            openings: match has_digits && !walls_are_chosen && !digit_is_named {
                true => Openings::NotSought,
                false => Openings::OfOneCell,
            },
        })
    }
}
