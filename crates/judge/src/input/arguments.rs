//! The arguments of a function problem, as JSON, assignments, a call, or declarations.

use mazeway_text::{Token, Tokens, abbreviate, offset};

use super::{Board, Number, Source};
use crate::{Case, Error};

pub(super) struct Arguments<'a> {
    source: Source<'a>,
    tokens: Tokens<'a>,
    names: &'a [&'static str],
    /// The argument being read.
    current: usize,
    /// Brackets around plain numbers mean nothing, so they may close late or not be there at all.
    skip_brackets: bool,
}

impl<'a> Arguments<'a> {
    pub(super) fn new(source: Source<'a>, names: &'a [&'static str]) -> Self {
        Self { source, tokens: Tokens::new(source.0), names, current: 0, skip_brackets: false }
    }

    /// The next bracket or value. A name is only checked for being in its place.
    fn token(&mut self) -> Result<Option<Token<'a>>, Error> {
        for token in self.tokens.by_ref() {
            match token.map_err(|fault| self.source.error(fault.at, fault.reason))? {
                // A sample is often copied together with its answer.
                Token::Name("Output") => break,
                Token::Name(name) => {
                    let after = &self.source.0[offset(self.source.0, name) + name.len()..];
                    let place = self.names.iter().position(|&known| known == name);
                    if after.trim_start().starts_with('=')
                        && place.is_some_and(|place| place != self.current)
                    {
                        let order = self.names.join(", ");
                        let message = format!("`{name}` is out of place: the order is {order}");
                        return Err(self.source.error(name, message));
                    }
                }
                Token::Open(_) | Token::Close(_) if self.skip_brackets => {}
                token => return Ok(Some(token)),
            }
        }
        Ok(None)
    }

    fn unexpected(&self, token: Option<Token>, wanted: &str) -> Error {
        let (name, order) = (self.names[self.current], self.names.join(", "));
        let (at, found) = match token {
            Some(token) => (token.text(), format!("`{}`", abbreviate(token.text()))),
            None => (self.source.end(), "the end".into()),
        };
        let message =
            format!("expected {wanted} for `{name}`, found {found}: the input is {order}");
        self.source.error(at, message)
    }

    fn value(&mut self) -> Result<Number<'a>, Error> {
        match self.token()? {
            Some(Token::Bare(at)) => self.source.number(at, self.names[self.current]),
            other => Err(self.unexpected(other, "a number")),
        }
    }

    pub(super) fn number(&mut self) -> Result<Number<'a>, Error> {
        self.skip_brackets = true;
        let number = self.value()?;
        self.current += 1;
        Ok(number)
    }

    /// A `[row, col]`.
    pub(super) fn pair(&mut self) -> Result<[Number<'a>; 2], Error> {
        self.open("[row, col]")?;
        let pair = [self.value()?, self.value()?];
        match self.token()? {
            Some(Token::Close(_)) => self.current += 1,
            other => return Err(self.unexpected(other, "just a row and a column")),
        }
        Ok(pair)
    }

    fn open(&mut self, wanted: &str) -> Result<(), Error> {
        match self.token()? {
            Some(Token::Open(_)) => Ok(()),
            other => Err(self.unexpected(other, wanted)),
        }
    }

    /// A list of rows, each a list of symbols or a string of them.
    pub(super) fn board(&mut self, mut board: Board<'a>) -> Result<Case, Error> {
        self.open("a list of rows")?;
        loop {
            match self.token()? {
                Some(Token::Quoted(row)) => {
                    board.push_characters(row)?;
                    board.end_row(row)?;
                }
                Some(Token::Open(_)) => loop {
                    match self.token()? {
                        Some(Token::Close(end)) => break board.end_row(end)?,
                        Some(Token::Bare(symbol) | Token::Quoted(symbol)) => board.push(symbol)?,
                        other => return Err(self.unexpected(other, "a cell")),
                    }
                },
                Some(Token::Close(end)) => {
                    self.current += 1;
                    return board.finish(end);
                }
                other => return Err(self.unexpected(other, "a row in brackets or quotes")),
            }
        }
    }

    pub(super) fn finish(mut self) -> Result<(), Error> {
        let Some(extra) = self.token()? else { return Ok(()) };
        let message = format!("one value too many: the input is {}", self.names.join(", "));
        Err(self.source.error(extra.text(), message))
    }
}
