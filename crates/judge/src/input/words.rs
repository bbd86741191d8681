//! The input of a line problem. Any white space separates, so it may be pasted onto one line.

use std::str::SplitWhitespace;

use mazeway::Grid;
use mazeway_text::abbreviate;

use super::{Number, Source};
use crate::Error;

pub(super) struct Words<'a> {
    source: Source<'a>,
    words: SplitWhitespace<'a>,
}

impl<'a> Words<'a> {
    pub(super) fn new(source: Source<'a>) -> Self {
        Self { source, words: source.0.split_whitespace() }
    }

    fn number(&mut self, name: &str) -> Result<Number<'a>, Error> {
        match self.words.next() {
            Some(word) => self.source.number(word, name),
            None => Err(self.source.error(self.source.end(), format!("{name} is missing"))),
        }
    }

    /// `rows cols`, then each row as one word of digits or as spaced digits, with 0 a wall.
    pub(super) fn digit_grid(mut self) -> Result<Grid, Error> {
        let source = self.source;
        let (rows, cols) =
            (self.number("the number of rows")?, self.number("the number of columns")?);
        let promise = format!("the first line promises {} rows of {}", rows.value, cols.value);
        let cells = rows.size().saturating_mul(cols.size());
        let mut walls = Vec::new();
        for word in self.words {
            if let Some((at, symbol)) = word.match_indices(|c| c != '0' && c != '1').next() {
                let message = format!("`{}` is not 0 (wall) or 1 (floor)", abbreviate(symbol));
                return Err(source.error(&word[at..], message));
            }
            if walls.len() == cells {
                return Err(source.error(word, format!("{promise}, and this is one more")));
            }
            let is_whole_row = word.len() == cols.size() && walls.len() % word.len() == 0;
            if word.len() > 1 && !is_whole_row {
                return Err(
                    source.error(word, format!("{promise}, but this one has {}", word.len()))
                );
            }
            walls.extend(word.bytes().map(|digit| digit == b'0'));
        }
        if walls.len() < cells {
            let message = format!("{promise}, but only {} cells follow: add the rest", walls.len());
            return Err(source.error(rows.at, message));
        }
        Grid::from_walls(rows.size(), cols.size(), &walls).map_err(|e| source.error(rows.at, e))
    }
}
