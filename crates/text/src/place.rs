//! Pointing at a spot in a text.

use std::fmt;

/// Characters shown on either side of the spot.
const CONTEXT: usize = 36;

/// A line and column, both counted from 1, with the text around them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Place {
    line: usize,
    column: usize,
    before: String,
    after: String,
}

impl Place {
    /// The place where `part`, a slice of `text`, begins.
    pub fn of(text: &str, part: &str) -> Self {
        let (before, after) = text.split_at(crate::offset(text, part));
        let line_start = before.rfind(['\n', '\r']).map_or(0, |end| end + 1);
        let (earlier_lines, before) = before.split_at(line_start);
        let column = before.chars().count() + 1;
        let hidden = (column - 1).saturating_sub(CONTEXT);
        let shown = before.chars().skip(hidden).map(printable);
        Self {
            line: crate::lines(earlier_lines).count() + 1,
            column,
            before: (hidden > 0).then_some('…').into_iter().chain(shown).collect(),
            after: abbreviate(crate::lines(after).next().unwrap_or("")),
        }
    }

    /// The line, counted from 1.
    pub fn line(&self) -> usize {
        self.line
    }

    /// The column in characters, counted from 1.
    pub fn column(&self) -> usize {
        self.column
    }

    /// `message`, after the line and column and above the line itself with a caret.
    pub fn annotate<'a>(&'a self, message: &'a str) -> impl fmt::Display + 'a {
        let Self { line, column, before, after } = self;
        let indent = " ".repeat(before.chars().count());
        format!("line {line}, column {column}: {message}\n  {before}{after}\n  {indent}^")
    }
}

/// The start of a user's text, safe to print on a terminal.
pub fn abbreviate(text: &str) -> String {
    let mut chars = text.chars();
    let mut shown: String = chars.by_ref().take(CONTEXT).map(printable).collect();
    shown.extend(chars.next().map(|_| '…'));
    shown
}

fn printable(character: char) -> char {
    match character {
        '\t' | '\n' | '\r' => ' ',
        _ if character.is_control() => char::REPLACEMENT_CHARACTER,
        _ => character,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_caret_stands_under_the_spot() {
        let text = "ab\r\n█\x1b?d\n";
        let place = Place::of(text, &text[text.find('?').unwrap()..]);
        assert_eq!(place.annotate("no").to_string(), "line 2, column 3: no\n  █�?d\n    ^");
    }

    #[test]
    fn a_long_line_is_cut_around_the_spot() {
        let text = format!("{0}?{0}", ".".repeat(1000));
        let shown = Place::of(&text, &text[1000..]).annotate("no").to_string();
        let [first, excerpt, caret] = shown.lines().collect::<Vec<_>>()[..] else { panic!() };
        assert_eq!(first, "line 1, column 1001: no");
        assert_eq!(excerpt.chars().position(|c| c == '?'), caret.find('^'));
        assert!(excerpt.chars().count() < 80);
    }
}
