//! Where in a picture its maze may be: the boxes that an outer wall encloses, from the outside in.
//!
//! Captions and arrows have no long straight runs. Window bars lie beyond a blank strip, and a frame has
//! one all round its inside.

use super::pixels::{Pixels, long_run_gain};
use crate::{Error, memory};

const DEEPEST: usize = 6;
/// A run is long if it is at least this part of the side.
const LONG_RUN: usize = 16;
/// A line is an outer wall if long runs cover this share of what they do in the fullest line.
const OUTER_WALL: f64 = 0.45;
/// The share of a line of a frame that is dark at least.
const FRAME: f64 = 0.6;
/// No maze has less than this part of the area that has anything drawn in it.
const LEAST_PART: usize = 12;
/// A box among other things is an obstacle and no maze, if more than this share of it is dark.
const SOLID: f64 = 0.7;
/// Light lines between dark blocks are at most so many pixels wide.
const RULING: usize = 3;

#[derive(Clone, Copy)]
pub(super) struct Enclosure<'a> {
    pub(super) pixels: Pixels<'a>,
    /// Whether its sides have no door. Its corners may be round.
    pub(super) is_unbroken: bool,
    /// Whether it also holds something with a clear way round that.
    pub(super) is_frame: bool,
}

pub(super) fn enclosures(whole: Pixels) -> Result<Vec<Enclosure>, Error> {
    let (mut found, mut next) = (Vec::<Enclosure>::new(), whole.dark_box()?);
    let Some(drawn) = next else { return Ok(found) };
    let least_area = drawn.area() / LEAST_PART;
    for _ in 0..DEEPEST {
        let Some(part) = next.take().filter(|part| part.area() >= least_area) else { break };
        for pixels in within_long_walls(part)?.into_iter().chain([part]) {
            let is_new = !found.iter().any(|known| known.pixels.is_same_part(pixels));
            let is_obstacle = || {
                pixels.area() * 10 < drawn.area() * 9
                    && pixels.dark_count() as f64 > SOLID * pixels.area() as f64
            };
            if is_new
                && pixels.area() >= least_area
                && has_four_walls(pixels)
                && !is_obstacle()
                && hangs_together(pixels, part)?
            {
                let (framed, is_unbroken) = (inside_frame(pixels)?, is_unbroken(pixels));
                let is_frame = is_unbroken && framed.is_some();
                found.push(Enclosure { pixels, is_unbroken, is_frame });
                next = next.or(framed);
            }
        }
        if next.is_none()
            && let Some(piece) = largest_piece(part)?
        {
            next = piece.dark_box()?;
        }
    }

    Ok(found)
}

fn is_unbroken(part: Pixels) -> bool {
    let corner = part.size[0].min(part.size[1]) / 12;
    darkness_of_sides(part, corner).all(|darkness| darkness > 0.97)
}

/// Without so many pixels at each `corner`.
fn darkness_of_sides(part: Pixels, corner: usize) -> impl Iterator<Item = f64> {
    (0..4).map(move |side| {
        let axis = side / 2;
        let straight = part.part(axis, corner..part.size[axis] - corner);
        straight.darkness_of_line(axis, side % 2 * (part.size[1 - axis] - 1))
    })
}

/// A blank strip right across a maze is a corridor between two doors, so outer walls end at it. Beside a
/// caption or a bar they do not, or one side is wider within the `whole` than the other.
fn hangs_together(maze: Pixels, whole: Pixels) -> Result<bool, Error> {
    for axis in 0..2 {
        let first = maze.corner[axis] - whole.corner[axis];
        let Some(band) = whole.part(axis, first..first + maze.size[axis]).dark_box()? else {
            continue;
        };
        let has_both_ends = |along: usize| {
            let line = || band.line(1 - axis, along);
            line().take(RULING).any(|dark| dark) && line().rev().take(RULING).any(|dark| dark)
        };
        let mut start = 0;
        for run in band.dark_places()?[axis].chunk_by(|a, b| a == b) {
            let is_strip = !run[0] && run.len() > RULING;
            if is_strip && ![start - 1, start + run.len()].into_iter().all(has_both_ends) {
                return Ok(false);
            }
            start += run.len();
        }
    }
    Ok(true)
}

fn has_four_walls(part: Pixels) -> bool {
    part.is_enclosed() && darkness_of_sides(part, 0).all(|darkness| darkness > 0.3)
}

fn within_long_walls(part: Pixels) -> Result<Option<Pixels>, Error> {
    let [tall, wide] = part.size.map(|side| (side / LONG_RUN).max(3) as u32);
    let mut in_rows = memory::with_capacity(part.size[0])?;
    let mut in_cols = memory::zeroed::<u32>(part.size[1])?;
    let mut runs_down = memory::zeroed::<u32>(part.size[1])?;
    for row in part.rows() {
        let (mut run, mut covered) = (0, 0);
        for &luma in row {
            run = u32::from(luma < part.threshold) * (run + 1);
            covered += long_run_gain(run, wide);
        }
        in_rows.push(covered);
        for ((run, covered), &luma) in runs_down.iter_mut().zip(&mut in_cols).zip(row) {
            *run = u32::from(luma < part.threshold) * (*run + 1);
            *covered += long_run_gain(*run, tall);
        }
    }
    let walls = |covered: &[u32]| {
        let least = OUTER_WALL * f64::from(covered.iter().copied().max().unwrap_or(0));
        memory::collect(covered.iter().map(|&covered| f64::from(covered) > least))
    };
    Ok(part.spanning(&[walls(&in_rows)?, walls(&in_cols)?]))
}

/// Of those that blank rows part, or else blank columns. `None` also if none is by far the largest.
fn largest_piece(part: Pixels) -> Result<Option<Pixels>, Error> {
    for (axis, is_dark) in part.dark_places()?.iter().enumerate() {
        let (mut start, mut longest, mut second) = (0, 0..0, 0);
        for run in is_dark.chunk_by(|a, b| a == b) {
            if run[0] {
                second = second.max(run.len().min(longest.len()));
                longest =
                    if run.len() > longest.len() { start..start + run.len() } else { longest };
            }
            start += run.len();
        }
        if second > 0 {
            return Ok((3 * second < 2 * longest.len()).then(|| part.part(axis, longest)));
        }
    }
    Ok(None)
}

fn inside_frame(part: Pixels) -> Result<Option<Pixels>, Error> {
    let mut inside = part;
    for axis in 0..2 {
        let is_clear = |&along: &usize| inside.darkness_of_line(1 - axis, along) < FRAME;
        let length = inside.size[axis];
        // One line more, for a blurred edge.
        match ((0..length).find(is_clear), (0..length).rfind(is_clear)) {
            (Some(first @ 1..), Some(last)) if first + 1 < last && last + 1 < length => {
                inside = inside.part(axis, first + 1..last);
            }
            _ => return Ok(None),
        }
    }
    let Some(maze) = within_long_walls(inside)? else { return Ok(None) };
    let holds_most = 3 * inside.dark_count() < 4 * maze.dark_count();
    let has_way_round = (0..2).all(|axis| {
        let before = maze.corner[axis] - inside.corner[axis];
        let after = inside.size[axis] - before - maze.size[axis];
        let is_clear = |along| !inside.line(1 - axis, along).any(|dark| dark);
        (0..before).any(is_clear) && (inside.size[axis] - after..inside.size[axis]).any(is_clear)
    });
    Ok((holds_most && has_way_round).then_some(maze))
}
