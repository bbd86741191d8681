//! A file of queries: a Moving AI scenario, or rows of `row,col,row,col`.

use std::fmt;
use std::io::{self, BufRead, BufReader, Read};

use mazeway_text::abbreviate;

use super::fields::unquoted;
use super::meaning::Value;
use super::query_heading::{self, Columns};
use crate::{Cell, Error, ErrorKind, Grid};

/// No query is nearly this long. The rest of such a line is skipped, not kept.
const LONGEST_LINE: usize = 4096;

/// A start and a goal from one line of a file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Query {
    start: Cell,
    goal: Cell,
}

impl Query {
    /// The start.
    pub fn start(&self) -> Cell {
        self.start
    }

    /// The goal.
    pub fn goal(&self) -> Cell {
        self.goal
    }
}

/// Streams the queries of a Moving AI `.scen` file, or of CSV rows of `row,col,row,col`, each with
/// its line number. A bad line gives an error in its place, and the lines after it are still
/// read, unless it is a heading whose meaning is not plain.
///
/// Blank lines, `#` comments and titles are skipped. A heading above the first query, in a comment or
/// not, may name the four values in another order, as `c1,r1,c2,r2` does. A scenario's
/// `x y` become `row,col`, and its map size must be the grid's. Memory is constant.
///
/// ```
/// use mazeway::{Cell, Grid, Queries};
///
/// let file = "from_row,from_col,to_row,to_col\n0,0,2,1\n".as_bytes();
/// let (line, query) = Queries::new(file, &Grid::new(3, 3)?).next().unwrap();
/// assert_eq!((line, query?.goal()), (2, Cell::new(2, 1)));
/// # Ok::<(), mazeway::Error>(())
/// ```
pub struct Queries<'a> {
    reader: BufReader<Box<dyn Read + Send + 'a>>,
    rows_and_cols: [usize; 2],
    line: Vec<u8>,
    number: usize,
    after_return: bool,
    columns: Columns,
    has_begun: bool,
    has_failed: bool,
    /// The next query, if it has been read already.
    ahead: Option<Numbered>,
}

type Numbered = (usize, Result<Query, Error>);

impl<'a> Queries<'a> {
    /// Reads queries about `grid` from `file`, which needs no buffering.
    pub fn new(file: impl Read + Send + 'a, grid: &Grid) -> Self {
        Self {
            reader: BufReader::new(Box::new(mazeway_text::decode_stream(file))),
            rows_and_cols: [grid.rows(), grid.cols()],
            line: Vec::new(),
            number: 0,
            after_return: false,
            columns: query_heading::USUAL,
            has_begun: false,
            has_failed: false,
            ahead: None,
        }
    }

    /// Says whether there was another line.
    fn read_line(&mut self) -> io::Result<bool> {
        self.line.clear();
        self.number += 1;
        loop {
            let buffer = self.reader.fill_buf()?;
            let Some(&first) = buffer.first() else { return Ok(!self.line.is_empty()) };
            if std::mem::take(&mut self.after_return) && first == b'\n' {
                self.reader.consume(1);
                continue;
            }
            let end = buffer.iter().position(|byte| matches!(byte, b'\n' | b'\r'));
            let part = &buffer[..end.unwrap_or(buffer.len())];
            self.line.extend_from_slice(&part[..part.len().min(LONGEST_LINE - self.line.len())]);
            self.after_return = end.is_some_and(|end| buffer[end] == b'\r');
            let taken = part.len() + usize::from(end.is_some());
            self.reader.consume(taken);
            if end.is_some() {
                return Ok(true);
            }
        }
    }

    /// Whether the next query has arrived, so that taking it cannot wait for the other end of a pipe.
    pub fn is_next_ready(&mut self) -> bool {
        while self.ahead.is_none() && !self.has_failed && self.has_line_at_hand() {
            self.ahead = self.read_query().flatten();
        }
        self.ahead.is_some()
    }

    fn has_line_at_hand(&self) -> bool {
        let rest = match self.reader.buffer() {
            [b'\n', rest @ ..] if self.after_return => rest,
            all => all,
        };
        rest.iter().any(|byte| matches!(byte, b'\n' | b'\r'))
    }

    /// `None` at the end, and else what the next line holds.
    fn read_query(&mut self) -> Option<Option<Numbered>> {
        let query = match self.read_line() {
            Ok(true) => self.query_on_line(),
            Ok(false) => return None,
            Err(error) => {
                self.has_failed = true;
                Some(Err(Error::new(ErrorKind::System, error.to_string())))
            }
        };
        Some(query.map(|query| (self.number, query)))
    }

    fn query_on_line(&mut self) -> Option<Result<Query, Error>> {
        let line = String::from_utf8_lossy(&self.line);
        let line = line.trim_end_matches([',', ';', ' ', '\t']).trim_start();
        // The space tells a comment from a spreadsheet's `#N/A`.
        let comment = line.strip_prefix("# ").or((line == "#").then_some(""));
        if line.is_empty() || self.has_begun && comment.is_some() {
            return None;
        }
        if self.line.len() == LONGEST_LINE && comment.is_none() {
            return Some(Err(Error::input("the line is far too long to be a query")));
        }
        if self.has_begun || comment.is_none() && !is_above_queries(line) {
            self.has_begun = true;
            return Some(parse(line, self.rows_and_cols, self.columns));
        }
        let has_separators = comment.is_none() && line.contains([',', ';', '\t']);
        let all_fields = || fields(line).try_into().ok().filter(|_| has_separators);
        match all_fields()
            .or_else(|| query_heading::among_words(line))
            .map(query_heading::columns)?
        {
            Ok(columns) => {
                (self.columns, self.has_begun) = (columns, comment.is_none());
                None
            }
            Err(error) => {
                self.has_failed = true;
                Some(Err(error))
            }
        }
    }
}

impl Iterator for Queries<'_> {
    type Item = (usize, Result<Query, Error>);

    fn next(&mut self) -> Option<Self::Item> {
        while self.ahead.is_none() && !self.has_failed {
            self.ahead = self.read_query()?;
        }
        self.ahead.take()
    }
}

impl fmt::Debug for Queries<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Queries").field("line", &self.number).finish_non_exhaustive()
    }
}

fn fields(line: &str) -> Vec<&str> {
    // A scenario has tabs or spaces between its values, and its map may have any name.
    let is_scenario = line.split_whitespace().nth(8).is_some();
    let words = Vec::from_iter(line.split_whitespace().map(unquoted));
    // The command writes cells as `0,0 5,8`.
    let is_cell = |word: &&str| {
        word.split_once(',')
            .is_some_and(|(row, col)| !row.is_empty() && !col.is_empty() && !col.contains(','))
    };
    match [';', ','].into_iter().find(|&separator| line.contains(separator) && !is_scenario) {
        None => words,
        Some(_) if words.len() == 2 && words.iter().all(is_cell) => {
            words.iter().flat_map(|word| word.split(',')).collect()
        }
        Some(separator) => line.split(separator).map(|field| unquoted(field.trim())).collect(),
    }
}

/// Whether a line is `version 1`, Excel's `sep=`, a title or a heading, and not a mistyped query.
fn is_above_queries(line: &str) -> bool {
    let names = fields(line);
    let is_name = |name: &&str| name.contains(char::is_alphabetic);
    let are_names = names.iter().all(is_name) && names.iter().any(|name| name != &names[0]);
    names[0] == "version" || are_names || names.len() == 1 && is_name(&line)
}

fn parse(line: &str, [rows, cols]: [usize; 2], columns: Columns) -> Result<Query, Error> {
    let number = |field: &str| {
        let number = Value::parse(field).and_then(Value::number).and_then(|n| n.try_into().ok());
        number.ok_or_else(|| {
            Error::input(format!("`{}` is not a whole number from 0 up", abbreviate(field)))
        })
    };
    let cell = |row, col| Ok::<_, Error>(Cell::new(number(row)?, number(col)?));
    match fields(line)[..] {
        ref values @ [_, _, _, _] => {
            let [start_row, start_col, goal_row, goal_col] = columns.map(|place| values[place]);
            Ok(Query { start: cell(start_row, start_col)?, goal: cell(goal_row, goal_col)? })
        }
        // The name of the map may have spaces in it, so count from the end.
        [_, map, .., width, height, start_x, start_y, goal_x, goal_y, _]
            if !line.contains(',') || map.parse::<f64>().is_err() =>
        {
            let (height, width): (usize, usize) = (number(height)?, number(width)?);
            if (height, width) != (rows, cols) {
                return Err(Error::input(format!(
                    "this query is for a map of {height} rows and {width} columns, but the maze has {rows} and {cols}"
                )));
            }
            Ok(Query { start: cell(start_y, start_x)?, goal: cell(goal_y, goal_x)? })
        }
        ref other => Err(Error::input(format!(
            "the number of values is {}: give four, row,col,row,col, or the nine of a Moving AI scenario",
            other.len()
        ))),
    }
}
