//! Writing symbols to a terminal, in colour or not.

use std::io::{self, BufWriter, Write};

/// Parameters of the escape sequences that colour a terminal's text.
pub(super) const PLAIN: &str = "0";
pub(super) const FAINT: &str = "0;2";
pub(super) const ROUTE: &str = "0;1;36";
pub(super) const GIVEN: &str = "0;1;33";
pub(super) const END: &str = "0;1;32";
pub(super) const FAULT: &str = "0;1;31";

/// A symbol with its style.
pub(super) type Glyph = (char, &'static str);
pub(super) const BLANK: Glyph = (' ', PLAIN);

/// Writes glyphs, with an escape sequence wherever the style changes and no blanks at a line's end.
pub(super) struct Pen<W: Write> {
    out: BufWriter<W>,
    colour: bool,
    style: &'static str,
    column: usize,
    /// Those before `column` that wait for something to follow them.
    blanks: usize,
}

impl<W: Write> Pen<W> {
    pub(super) fn new(out: W, colour: bool) -> Self {
        Self { out: BufWriter::new(out), colour, style: PLAIN, column: 0, blanks: 0 }
    }

    pub(super) fn finish(mut self) -> io::Result<()> {
        self.out.flush()
    }

    pub(super) fn put(&mut self, (symbol, style): Glyph) -> io::Result<()> {
        if symbol == ' ' {
            self.skip_to(self.column + 1);
            return Ok(());
        }
        (0..std::mem::take(&mut self.blanks)).try_for_each(|_| self.out.write_all(b" "))?;
        self.switch_to(style)?;
        self.column += 1;
        self.out.write_all(symbol.encode_utf8(&mut [0; 4]).as_bytes())
    }

    pub(super) fn put_plain(&mut self, symbols: impl IntoIterator<Item = char>) -> io::Result<()> {
        symbols.into_iter().try_for_each(|symbol| self.put((symbol, PLAIN)))
    }

    pub(super) fn skip_to(&mut self, column: usize) {
        self.blanks += column - self.column;
        self.column = column;
    }

    fn switch_to(&mut self, style: &'static str) -> io::Result<()> {
        if self.colour && std::mem::replace(&mut self.style, style) != style {
            write!(self.out, "\x1b[{style}m")?;
        }
        Ok(())
    }

    pub(super) fn end_line(&mut self) -> io::Result<()> {
        self.switch_to(PLAIN)?;
        (self.column, self.blanks) = (0, 0);
        self.out.write_all(b"\n")
    }
}
