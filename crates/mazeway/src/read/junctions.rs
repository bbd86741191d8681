//! Thin walls in box-drawing characters with one line a row. Every line is then a line of posts, and the
//! arms of each post say which walls leave it.
//!
//! ```text
//! ╷ ╶─┬─┐
//! ├─╴ ╵ │
//! └───╴ ╵
//! ```

use num_integer::gcd;

use super::builder::Builder;
use super::characters::{indentation, is_blank, trimmed, without_ends};
use super::thin_walls::{self, pieces};
use crate::Direction::{self, Down, Left, Right, Up};
use crate::message::message;
use crate::options::{GOAL, START};
use crate::{Cell, Error};

/// For each straight direction, the characters with an arm that way: light, rounded, heavy and double.
const ARMS: [&str; 4] = [
    "│┌┐├┤┬┼╷╭╮┃┏┓┣┫┳╋╻║╔╗╠╣╦╬╥",
    "─┐┘┤┬┴┼╴╮╯━┓┛┫┳┻╋╸═╗╝╣╦╩╬╡",
    "─┌└├┬┴┼╶╭╰━┏┗┣┳┻╋╺═╔╚╠╦╩╬╞",
    "│└┘├┤┴┼╵╰╯┃┗┛┣┫┻╋╹║╚╝╠╣╩╬╨",
];

fn has_arm(symbol: char, way: Direction) -> bool {
    !symbol.is_ascii() && ARMS[way as usize].contains(symbol)
}

/// Whether the lines that would be cells, if they took turns with lines of posts, have level walls.
pub(super) fn begins(lines: &[&str]) -> bool {
    let odd = without_ends(lines, is_blank).iter().skip(1).step_by(2);
    let has_level_wall = |line: &str| line.chars().any(|symbol| has_arm(symbol, Right));
    let (all, level) =
        odd.fold((0, 0), |(all, level), line| (all + 1, level + usize::from(has_level_wall(line))));
    // One among many is more likely a slip.
    4 * level > all
}

pub(super) fn read(lines: &[&str], builder: &mut Builder) -> Result<(), Error> {
    thin_walls::refuse_terrain(builder)?;
    let written = without_ends(lines, is_blank);
    let indentation = indentation(written);
    let lines = || written.iter().map(|line| trimmed(line, indentation));
    let (mut pitch, mut width) = (0, 0);
    for line in lines() {
        for (col, (at, symbol)) in
            line.char_indices().enumerate().filter(|&(_, (_, symbol))| symbol != ' ')
        {
            if !Direction::STRAIGHT.iter().any(|&way| has_arm(symbol, way)) {
                let message = message!(
                    "with one line a row, every symbol must be a plain box-drawing one: replace this, and give any ends as ",
                    START,
                    " and ",
                    GOAL
                );
                return Err(builder.error(&line[at..], message));
            }
            if has_arm(symbol, Up) || has_arm(symbol, Down) {
                (pitch, width) = (gcd(pitch, col), width.max(col));
            }
        }
    }
    let (rows, cols) = (lines().count() - 1, width / pitch.max(1));
    let mut grid = thin_walls::blank_grid(rows, cols, written, builder)?;
    builder.note(format!(
        "read {rows}×{cols} cells, with a line a row and a post every {pitch} columns"
    ));
    let has = |post: &str, way| post.chars().any(|symbol| has_arm(symbol, way));
    for (row, line) in lines().enumerate() {
        for (col, (post, between)) in pieces(line, pitch).take(cols).enumerate() {
            let drawn = between.chars().filter(|&symbol| symbol != ' ').count();
            if drawn != 0 && drawn + 1 != pitch {
                return Err(builder.error(between, "this is neither a whole wall nor a gap: draw it from post to post, or leave it blank"));
            }
            let is_wall = drawn > 0 || pitch == 1 && has(post, Right);
            let (cell, side) = if row < rows {
                (Cell::new(row, col), Up)
            } else {
                (Cell::new(row - 1, col), Down)
            };
            grid.write_thin_wall(cell, side, is_wall);
        }
    }
    for (row, (upper, lower)) in lines().zip(lines().skip(1)).enumerate() {
        for (col, ((above, _), (below, _))) in
            pieces(upper, pitch).zip(pieces(lower, pitch)).take(cols + 1).enumerate()
        {
            let (cell, side) = if col < cols {
                (Cell::new(row, col), Left)
            } else {
                (Cell::new(row, col - 1), Right)
            };
            grid.write_thin_wall(cell, side, has(above, Down) && has(below, Up));
        }
    }
    builder.take_grid(grid);
    Ok(())
}
