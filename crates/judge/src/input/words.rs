//! The input of a line problem. Any white space separates, so it may be pasted onto one line.

use std::str::SplitWhitespace;

use super::{Board, Number, Source};
use crate::{Case, Error};

pub(super) struct Words<'a> {
    source: Source<'a>,
    words: SplitWhitespace<'a>,
}

impl<'a> Words<'a> {
    pub(super) fn new(source: Source<'a>) -> Self {
        Self { source, words: source.0.split_whitespace() }
    }

    pub(super) fn number(&mut self, name: &str) -> Result<Number<'a>, Error> {
        match self.words.next() {
            Some(word) => self.source.number(word, name),
            None => Err(self.source.error(self.source.end(), format!("{name} is missing"))),
        }
    }

    /// The rest of the input: a word for each cell, or, unless `is_spaced`, perhaps for each row.
    pub(super) fn board(
        self,
        mut board: Board<'a>,
        [rows, cols]: [usize; 2],
        is_spaced: bool,
    ) -> Result<Case, Error> {
        let (source, cells) = (self.source, rows.saturating_mul(cols));
        let promise = format!("the first line promises {rows} rows of {cols}");
        for word in self.words {
            if board.cells() == cells {
                return Err(source.error(word, format!("{promise}, and this is one more")));
            }
            let width = word.chars().count();
            if is_spaced || width == 1 {
                board.push(word)?;
            } else if width == cols && board.cells().is_multiple_of(cols) {
                board.push_characters(word)?;
            } else {
                return Err(source.error(word, format!("{promise}, but this one has {width}")));
            }
            if board.cells().is_multiple_of(cols) {
                board.end_row(word)?;
            }
        }
        let first_line = source.0.trim_start();
        if board.cells() < cells {
            let message =
                format!("{promise}, but only {} cells follow: add the rest", board.cells());
            return Err(source.error(first_line, message));
        }
        board.finish(first_line)
    }
}
