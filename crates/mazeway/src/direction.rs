//! The eight directions, and the order that settles ties between them.

use std::fmt::{self, Write};
use std::str::FromStr;

use mazeway_text::abbreviate;

use crate::Error;

/// The direction of one move. Diagonals are written as on a numeric keypad:
///
/// ```text
/// 7 u 9
/// l . r
/// 1 d 3
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Direction {
    /// `d`
    Down,
    /// `l`
    Left,
    /// `r`
    Right,
    /// `u`
    Up,
    /// `1`
    DownLeft,
    /// `3`
    DownRight,
    /// `7`
    UpLeft,
    /// `9`
    UpRight,
}

use Direction::{Down, DownLeft, DownRight, Left, Right, Up, UpLeft, UpRight};

impl Direction {
    pub(crate) const ALL: [Self; 8] = [Down, Left, Right, Up, DownLeft, DownRight, UpLeft, UpRight];
    pub(crate) const STRAIGHT: [Self; 4] = [Down, Left, Right, Up];
    pub(crate) const DIAGONAL: [Self; 4] = [DownLeft, DownRight, UpLeft, UpRight];

    /// As [sets](Direction::bit).
    pub(crate) const SET_OF_STRAIGHT: u8 = 0x0f;
    pub(crate) const SET_OF_ALL: u8 = 0xff;

    /// The character that stands for this move in a route.
    pub const fn letter(self) -> char {
        b"dlru1379"[self as usize] as char
    }

    /// How a step changes the row and the column.
    #[inline]
    pub const fn delta(self) -> (isize, isize) {
        const DOWN: [i8; 8] = [1, 0, 0, -1, 1, 1, -1, -1];
        const RIGHT: [i8; 8] = [0, -1, 1, 0, -1, 1, -1, 1];
        (DOWN[self as usize] as isize, RIGHT[self as usize] as isize)
    }

    /// The direction that undoes this one.
    #[inline]
    pub const fn opposite(self) -> Self {
        Self::from_index(self as usize ^ 3)
    }

    /// Reads a letter in either case.
    pub(crate) fn from_letter(letter: char) -> Option<Self> {
        Self::ALL.into_iter().find(|direction| direction.letter() == letter.to_ascii_lowercase())
    }

    pub(crate) fn parse(text: &str) -> Result<Self, Error> {
        text.parse().ok().and_then(Self::from_letter).ok_or_else(|| {
            let text = abbreviate(text);
            Error::input(format!(
                "`{text}` is not a move: give d, l, r, u, or 1, 3, 7, 9 for a diagonal"
            ))
        })
    }

    /// The inverse of `as usize`. Only the low three bits count.
    #[inline]
    pub(crate) const fn from_index(index: usize) -> Self {
        Self::ALL[index & 7]
    }

    #[inline]
    pub(crate) const fn is_diagonal(self) -> bool {
        self as usize >= 4
    }

    /// The vertical and the horizontal step that make up a diagonal one.
    #[inline]
    pub(crate) const fn sides(self) -> [Self; 2] {
        let (down, right) = self.delta();
        [if down > 0 { Down } else { Up }, if right > 0 { Right } else { Left }]
    }

    /// This direction as a member of a set held in a byte.
    #[inline]
    pub(crate) const fn bit(self) -> u8 {
        1 << self as u8
    }

    /// The set of those `candidates` that are members. There is no branch on the answers.
    #[inline(always)]
    pub(crate) fn set_of(candidates: [Self; 4], is_member: impl Fn(Self) -> bool) -> u8 {
        let bit = |index: usize| u8::from(is_member(candidates[index])) * candidates[index].bit();
        bit(0) | bit(1) | bit(2) | bit(3)
    }

    /// The members of such a set.
    #[inline]
    pub(crate) fn each_in(mut set: u8) -> impl Iterator<Item = Self> + Clone {
        std::iter::from_fn(move || {
            let index = (set != 0).then(|| set.trailing_zeros())?;
            set &= set - 1;
            Some(Self::from_index(index as usize))
        })
    }
}

impl fmt::Display for Direction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_char(self.letter())
    }
}

/// The dictionary order that settles ties between routes. The default is `dlru1379`.
///
/// ```
/// let clockwise: mazeway::Order = "urdl".parse()?;
/// assert_eq!(clockwise.to_string(), "urdl1379");
/// # Ok::<(), mazeway::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Order([Direction; 8]);

impl Order {
    /// All eight directions, first to last.
    pub(crate) fn all(self) -> [Direction; 8] {
        self.0
    }

    /// Each direction's place in the order.
    pub(crate) fn ranks(self) -> [u8; 8] {
        let mut ranks = [0; 8];
        (0..).zip(self.0).for_each(|(rank, direction)| ranks[direction as usize] = rank);
        ranks
    }

    pub(crate) fn has_straight_moves_first(self) -> bool {
        !self.0[..4].iter().any(|direction| direction.is_diagonal())
    }

    /// A number under 24 that tells the orders of the straight directions apart.
    pub(crate) fn straight_index(self) -> usize {
        let [first, second, third, fourth] = self.straight().map(|direction| direction as usize);
        first * 6 + (second - usize::from(second > first)) * 2 + usize::from(third > fourth)
    }

    /// The four straight directions, first to last.
    pub(crate) fn straight(self) -> [Direction; 4] {
        let mut straight = self.0.into_iter().filter(|direction| !direction.is_diagonal());
        Direction::STRAIGHT.map(|fallback| straight.next().unwrap_or(fallback))
    }
}

impl Default for Order {
    fn default() -> Self {
        Self(Direction::ALL)
    }
}

impl fmt::Display for Order {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|direction| direction.fmt(f))
    }
}

impl FromStr for Order {
    type Err = Error;

    /// Reads a permutation of `dlru`, which the diagonals then follow, or one of `dlru1379`.
    /// Letters may be in either case.
    fn from_str(text: &str) -> Result<Self, Error> {
        let given: Option<Vec<_>> = text.chars().take(9).map(Direction::from_letter).collect();
        let given = given.unwrap_or_default();
        let set = given.iter().fold(0, |set, direction| set | direction.bit());
        if !matches!(
            (given.len(), set),
            (4, Direction::SET_OF_STRAIGHT) | (8, Direction::SET_OF_ALL)
        ) {
            return Err(Error::input(format!(
                "`{}` is not a tie order: give each letter of dlru once, or each of dlru1379",
                abbreviate(text)
            )));
        }
        let mut order = Direction::ALL;
        order[..given.len()].copy_from_slice(&given);
        Ok(Self(order))
    }
}
