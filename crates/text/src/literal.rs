//! The tokens of literals as JSON, Python, NumPy, C++ and Java write them.
//!
//! Commas, comments, array types and constructor names carry no data and are dropped, so all of
//! these give the same brackets and values:
//!
//! ```text
//! [[0, 1], [1, 0]]        int[][] m = new int[][]{{0, 1}, new int[]{1, 0}};
//! ((0, 1), (1, 0))        np.array([[0 1] [1 0]])  # pasted
//! ```

/// How deep lists may nest.
pub const MAX_DEPTH: usize = 8;

/// A piece of a literal. Each holds its slice of the text, which also tells where it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Token<'a> {
    /// An opening bracket of any kind.
    Open(&'a str),
    /// The bracket that closes the latest open one.
    Close(&'a str),
    /// What stands between two quotes.
    Quoted(&'a str),
    /// A number anywhere, or any other unquoted value inside a list.
    Bare(&'a str),
    /// A word outside all lists: a variable, a type or a keyword.
    Name(&'a str),
}

impl<'a> Token<'a> {
    /// The token's slice of the text.
    pub fn text(self) -> &'a str {
        let (Self::Open(text)
        | Self::Close(text)
        | Self::Quoted(text)
        | Self::Bare(text)
        | Self::Name(text)) = self;
        text
    }
}

/// Why a text is not a literal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Malformed<'a> {
    /// The slice of the text that is at fault.
    pub at: &'a str,
    /// What is wrong with it.
    pub reason: String,
}

/// An iterator over the tokens of a text, whose brackets are checked to match.
pub struct Tokens<'a> {
    rest: &'a str,
    /// The brackets, and an empty text for each that only wraps one value.
    open: Vec<&'a str>,
    /// Unclosed calls such as `solution(`, whose brackets enclose arguments and not a list.
    calls: usize,
}

type Scanned<'a> = Result<Option<Token<'a>>, Malformed<'a>>;

impl<'a> Tokens<'a> {
    /// Starts at the beginning of `text`.
    pub fn new(text: &'a str) -> Self {
        Self { rest: text, open: Vec::new(), calls: 0 }
    }

    fn take(&mut self, length: usize) -> &'a str {
        let (taken, rest) = self.rest.split_at(length);
        self.rest = rest;
        taken
    }

    fn skip_past(&mut self, end: &str) {
        self.take(self.rest.find(end).map_or(self.rest.len(), |at| at + end.len()));
    }

    fn skip_line(&mut self) {
        self.take(self.rest.find(['\n', '\r']).unwrap_or(self.rest.len()));
    }

    /// Consumes the next thing in the text, which need not be a token.
    fn scan(&mut self, first: char) -> Scanned<'a> {
        let after = &self.rest[first.len_utf8()..];
        match first {
            '[' | '{' | '(' => return self.open(),
            ']' | '}' | ')' => return self.close(),
            '"' | '\'' => return self.quoted(first, first),
            '“' => return self.quoted(first, '”'),
            '‘' => return self.quoted(first, '’'),
            '/' if after.starts_with('*') => self.skip_past("*/"),
            '/' if after.starts_with('/') => self.skip_line(),
            // Java prints a row of characters as `[#, ., #]`.
            '#' if self.open.is_empty() || !after.starts_with([',', ']', '}']) => self.skip_line(),
            _ if is_filler(first) => _ = self.take(first.len_utf8()),
            _ => return Ok(self.word()),
        }
        Ok(None)
    }

    fn open(&mut self) -> Scanned<'a> {
        let at = self.take(1);
        if self.open.len() == MAX_DEPTH {
            return Err(Malformed {
                at,
                reason: format!("lists may nest {MAX_DEPTH} deep at most"),
            });
        }
        self.open.push(at);
        Ok(Some(Token::Open(at)))
    }

    fn close(&mut self) -> Scanned<'a> {
        let at = self.take(1);
        match (self.open.pop(), at) {
            (Some("["), "]") | (Some("{"), "}") | (Some("("), ")") => Ok(Some(Token::Close(at))),
            (Some(""), ")") => Ok(None),
            (None, ")") if self.calls > 0 => {
                self.calls -= 1;
                Ok(None)
            }
            (None, _) => Err(Malformed { at, reason: format!("this `{at}` closes nothing") }),
            (Some(open), _) => Err(Malformed { at, reason: format!("`{open}` closed by `{at}`") }),
        }
    }

    fn quoted(&mut self, opening: char, closing: char) -> Scanned<'a> {
        let at = self.take(opening.len_utf8());
        match self.rest.find([closing, '\n']) {
            Some(length) if self.rest[length..].starts_with(closing) => {
                let content = self.take(length);
                self.take(closing.len_utf8());
                Ok(Some(Token::Quoted(content)))
            }
            _ => Err(Malformed { at, reason: "this quote is never closed".into() }),
        }
    }

    fn word(&mut self) -> Option<Token<'a>> {
        let length = self.rest.find(|c| is_filler(c) || "[]{}()\"'“‘".contains(c));
        let word = self.take(length.unwrap_or(self.rest.len()));
        let is_name = word.starts_with(|c: char| c.is_alphabetic() || c == '_');
        if self.open.is_empty() {
            let digits = word.trim_start_matches(['-', '+', '.']);
            if digits.starts_with(|c: char| c.is_ascii_digit()) {
                return Some(Token::Bare(word));
            }
            self.skip_template(word);
            self.skip_subscripts();
            if let Some(arguments) = self.rest.strip_prefix('(') {
                self.rest = arguments;
                self.calls += 1;
            }
            return Some(Token::Name(word));
        }
        // NumPy 2 prints each value with its type, as in `np.int64(0)` and `np.True_`.
        if let Some(name) = word.strip_prefix("np.").filter(|name| !name.contains("array")) {
            if !self.rest.starts_with('(') {
                return Some(Token::Bare(name.trim_end_matches('_')));
            }
            if self.open.len() < MAX_DEPTH {
                self.open.push(&self.rest[..0]);
                self.take(1);
                return None;
            }
        }
        let names_a_type = is_name && (self.skip_subscripts() || self.rest.starts_with(['(', '{']));
        (!names_a_type && word != "new").then_some(Token::Bare(word))
    }

    /// Skips the rest of a type such as `array<int, 2>`, whose numbers are not data.
    fn skip_template(&mut self, word: &str) {
        let mut depth = word.matches('<').count().saturating_sub(word.matches('>').count());
        while depth > 0 {
            let Some(at) = self.rest.find(['<', '>']) else { return };
            depth = if self.take(at + 1).ends_with('<') { depth + 1 } else { depth - 1 };
        }
    }

    /// Skips the `[5][5]` of `int maze[5][5]` and the `[]` of `new int[]`.
    fn skip_subscripts(&mut self) -> bool {
        let mut skipped = false;
        while let Some(inside) = self.rest.trim_start_matches(' ').strip_prefix('[') {
            let size = |c: char| c.is_alphanumeric() || c == '_';
            let attached = self.rest.starts_with('[');
            let after_size = if attached { inside.trim_start_matches(size) } else { inside };
            let Some(rest) = after_size.strip_prefix(']') else { break };
            (self.rest, skipped) = (rest, true);
        }
        skipped
    }
}

fn is_filler(character: char) -> bool {
    character.is_whitespace() || matches!(character, ',' | ';' | '=' | ':')
}

impl<'a> Iterator for Tokens<'a> {
    type Item = Result<Token<'a>, Malformed<'a>>;

    fn next(&mut self) -> Option<Self::Item> {
        while let Some(first) = self.rest.chars().next() {
            if let Some(token) = self.scan(first).transpose() {
                return Some(token);
            }
        }
        let at = self.open.pop()?;
        Some(Err(Malformed { at, reason: format!("this `{at}` is never closed") }))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn data(text: &str) -> Result<String, String> {
        let piece = |token| match token {
            Token::Open(_) => "[",
            Token::Close(_) => "]",
            Token::Quoted(value) | Token::Bare(value) => value,
            Token::Name(_) => "",
        };
        Tokens::new(text).map(|token| token.map(piece).map_err(|error| error.reason)).collect()
    }

    #[test]
    fn every_language_gives_the_same_data() {
        for text in [
            "[[0, 1], [1, 0]]",
            "maze = ((0, 1),  # top\n (1, 0))",
            "array([[0 1]\n [1 0]], dtype=uint8)",
            "int maze[2][N] = {{0, 1}, /* [ */ {1, 0}}; // 7",
            "std::array<std::array<int, 2>, 2> m2 = {{0, 1}, {1, 0}};",
            "int [][] m = new int[][] {new int[]{0, 1}, new int[] {1, 0}};",
            "[list('01'), list(“10”)]",
            "[[np.int64(0), np.uint8(1)], [np.str_('1'), 0]]",
        ] {
            assert_eq!(data(text).as_deref(), Ok("[[01][10]]"), "{text}");
        }
        assert_eq!(data("[[#, .], [S, #]]").as_deref(), Ok("[[#.][S#]]"));
    }

    #[test]
    fn brackets_and_quotes_must_match() {
        assert_eq!(data("[[0]").unwrap_err(), "this `[` is never closed");
        assert_eq!(data("[0}").unwrap_err(), "`[` closed by `}`");
        assert_eq!(data("[0]]").unwrap_err(), "this `]` closes nothing");
        assert_eq!(data("['0\n']").unwrap_err(), "this quote is never closed");
        assert_eq!(data(&"[".repeat(9)).unwrap_err(), "lists may nest 8 deep at most");
    }
}
