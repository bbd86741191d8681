//! A route that is written in words or arrows: `down right`, `<|down|><|right|>`, `↓→` or `v>`.

use mazeway_text::abbreviate;

use crate::Direction::{self, Down, DownLeft, DownRight, Left, Right, Up, UpLeft, UpRight};
use crate::{Error, memory};

const NAMES: [(Direction, [&str; 2], &str); 8] = [
    (Down, ["down", "south"], "↓⬇⇓▼vV"),
    (Left, ["left", "west"], "←⬅⇐◀<"),
    (Right, ["right", "east"], "→➡⮕⇒▶>"),
    (Up, ["up", "north"], "↑⬆⇑▲^"),
    (DownLeft, ["downleft", "southwest"], "↙"),
    (DownRight, ["downright", "southeast"], "↘"),
    (UpLeft, ["upleft", "northwest"], "↖"),
    (UpRight, ["upright", "northeast"], "↗"),
];
const PUNCTUATION: &str = ",;.|()[]{}\"'`“”‘’\u{fe0f}\u{feff}";
/// Between words these only part them. Among arrows they are arrows.
const POINTERS: [&str; 2] = ["->", "=>"];

/// How a move is tied to the one before.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Joint {
    /// As letters and arrows are.
    None,
    Space,
    Dash,
    Apart,
}

#[derive(Clone, Copy)]
struct Token<'a> {
    direction: Direction,
    written: &'a str,
    is_arrow: bool,
    joint: Joint,
}

/// The letters of the moves. `None` if `text` is faulty, and seems to be meant as letters.
pub(crate) fn letters(text: &str, has_diagonals: bool) -> Result<Option<Vec<Direction>>, Error> {
    let mut tokens = Vec::new();
    let unknown = tokenize(text, &mut tokens)?;
    let has_words = tokens.iter().any(|token| token.is_arrow)
        || text.split(|c: char| !c.is_ascii_alphabetic()).any(|word| named(word).is_some());
    // Among letters, a bracket begins a back-and-forth.
    if !has_words && (unknown.is_some() || text.contains(['(', ')'])) {
        return Ok(None);
    }
    if let Some(unknown) = unknown {
        let message = format!(
            "the route has `{}` where a move should be: write each as down, left, right or up, with no numbers",
            abbreviate(unknown)
        );
        return Err(Error::input(message).at(text, unknown));
    }
    if let Some(arrow) = tokens.iter().find(|token| token.is_arrow)
        && tokens.iter().any(|token| !token.is_arrow)
    {
        let message = "among words, an arrow could be a move or only part them: use commas";
        return Err(Error::input(message).at(text, arrow.written));
    }
    let mut letters = memory::with_capacity(tokens.len())?;
    for group in tokens.chunk_by(|_, next| next.joint != Joint::Apart && !next.is_arrow) {
        let chains = group.chunk_by(|_, next| next.joint != Joint::Space);
        let mut before: Option<Token> = None;
        for chain in chains {
            let is_in_doubt = |pair: [Token; 2]| has_diagonals && diagonal(pair).is_some();
            match (before, chain) {
                (Some(before), &[only]) if is_in_doubt([before, only]) => {
                    return Err(one_or_two(text, before.written));
                }
                _ => add_chain(text, chain, has_diagonals, &mut letters)?,
            }
            before = (chain.len() == 1).then_some(chain[0]);
        }
    }
    Ok(Some(letters))
}

/// Refuses a list such as `R3 D1`, or with diagonals `DR, DR`, which is valid as letters but is more likely
/// meant otherwise.
pub(crate) fn check_short_items(text: &str, has_diagonals: bool) -> Result<(), Error> {
    let items = || {
        text.split(|c: char| !c.is_ascii_alphanumeric() && !"*()".contains(c))
            .filter(|item| !item.is_empty())
    };
    if items().any(|item| item.len() > 2) || items().nth(1).is_none() {
        return Ok(());
    }
    let pair =
        |item: &str| Some([item.chars().next()?, item.chars().nth(1)?].map(Direction::from_letter));
    let is_counted = |item: &str| matches!(pair(item), Some([Some(a), Some(b)]) if a.is_diagonal() != b.is_diagonal());
    let is_bend =
        |item: &&str| matches!(pair(item), Some([Some(a), Some(b)]) if between([a, b]).is_some());
    if items().all(is_counted) {
        return Err(Error::input(
            "these digits could be counts or diagonal moves: write a count as in r*3",
        ));
    }
    items()
        .find(|item| has_diagonals && is_bend(item))
        .map_or(Ok(()), |item| Err(one_or_two(text, item)))
}

/// For moves with nothing but dashes between them.
fn add_chain(
    text: &str,
    chain: &[Token],
    has_diagonals: bool,
    letters: &mut Vec<Direction>,
) -> Result<(), Error> {
    let first_bend =
        chain.windows(2).find_map(|pair| Some((pair[0], diagonal([pair[0], pair[1]])?)));
    let is_dashed_pair = matches!(chain, [_, Token { joint: Joint::Dash, .. }]);
    let is_one_word = chain.len() > 2 && chain[1..].iter().all(|token| token.joint == Joint::None);
    match (first_bend.filter(|_| !is_one_word), is_dashed_pair, has_diagonals) {
        (Some((_, diagonal)), true, true) => letters.push(diagonal),
        (Some((first, _)), true, false) | (Some((first, _)), false, true) => {
            return Err(one_or_two(text, first.written));
        }
        (Some(_), false, false) | (None, _, _) => {
            letters.extend(chain.iter().map(|token| token.direction))
        }
    }
    Ok(())
}

fn diagonal(pair: [Token; 2]) -> Option<Direction> {
    between(pair.map(|token| token.direction))
}

fn between([first, second]: [Direction; 2]) -> Option<Direction> {
    Direction::DIAGONAL
        .into_iter()
        .find(|way| [[first, second], [second, first]].contains(&way.sides()))
}

fn one_or_two(text: &str, first: &str) -> Error {
    let message = "this could be one diagonal move or two straight ones: put a comma between two \
                   moves, and write a diagonal one as in downleft";
    Error::input(message).at(text, first)
}

/// Returns the first part of `text` that is neither a move nor punctuation, if there is one.
fn tokenize<'a>(text: &'a str, tokens: &mut Vec<Token<'a>>) -> Result<Option<&'a str>, Error> {
    let (mut rest, mut joint, mut is_in_token) = (text, Joint::Apart, false);
    let has_letters = text.contains(|c: char| c.is_ascii_alphabetic() && !"vV".contains(c));
    while let Some(symbol) = rest.chars().next() {
        let word = leading_word(rest);
        let part = if word.is_empty() { &rest[..symbol.len_utf8()] } else { word };
        let mut add = |(direction, is_arrow), written| {
            let joint = std::mem::replace(&mut joint, Joint::None);
            memory::push(tokens, Token { direction, written, is_arrow, joint })
        };
        if let Some((direction, tag)) = leading_tag(rest) {
            add((direction, false), tag)?;
            (rest, joint) = (&rest[tag.len()..], Joint::Apart);
            continue;
        }
        // A model's token is written as in `<|down|>`.
        let is_bracket = rest.starts_with(if is_in_token { "|>" } else { "<|" })
            && !rest[2..].starts_with(|c| !is_in_token && "<>^|".contains(c));
        if is_bracket || has_letters && POINTERS.iter().any(|pointer| rest.starts_with(pointer)) {
            (rest, joint, is_in_token) = (&rest[2..], Joint::Apart, is_in_token != is_bracket);
            continue;
        }
        if let Some(direction) = named(word) {
            add((direction, false), word)?;
        } else if part.chars().all(|symbol| short(symbol).is_some()) {
            let symbols = part.split_inclusive(|_| true);
            part.chars()
                .filter_map(short)
                .zip(symbols)
                .try_for_each(|(way, written)| add(way, written))?;
        } else {
            joint = joint.max(match part {
                " " | "\u{a0}" => Joint::Space,
                "-" | "_" | "=" => Joint::Dash,
                _ if symbol.is_whitespace() || PUNCTUATION.contains(symbol) => Joint::Apart,
                _ if word.eq_ignore_ascii_case("then") => Joint::Apart,
                _ => return Ok(Some(part)),
            });
        }
        rest = &rest[part.len()..];
    }
    Ok(None)
}

/// Such as `<down>`, whose brackets are no arrows.
fn leading_tag(text: &str) -> Option<(Direction, &str)> {
    let word = leading_word(text.strip_prefix('<')?);
    named(word).zip(text.get(..word.len() + 2).filter(|tag| tag.ends_with('>')))
}

fn leading_word(text: &str) -> &str {
    &text[..text.find(|c: char| !c.is_ascii_alphabetic()).unwrap_or(text.len())]
}

fn named(word: &str) -> Option<Direction> {
    let has_name = |names: &[&str; 2]| names.iter().any(|name| name.eq_ignore_ascii_case(word));
    NAMES.iter().find(|(_, names, _)| has_name(names)).map(|&(direction, ..)| direction)
}

/// The move that one symbol stands for, and whether that is an arrow or else a letter.
fn short(symbol: char) -> Option<(Direction, bool)> {
    let arrow = NAMES.iter().find(|(.., arrows)| arrows.contains(symbol));
    let letter = || Direction::from_letter(symbol).filter(|way| !way.is_diagonal());
    arrow.map(|&(direction, ..)| (direction, true)).or_else(|| Some((letter()?, false)))
}
