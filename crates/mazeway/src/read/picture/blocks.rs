//! Cells that are wholly wall or wholly floor.

use super::pixels::Pixels;
use super::ruler::{Cells, Ruler};
use super::shades::Levels;
use crate::Direction::{Left, Up};
use crate::message::{Message, message};
use crate::options::reading::THRESHOLD;
use crate::{Cell, Error, Grid};

/// The share of a cell that is dark, at least in a wall and at most in floor with a dot on it.
const WALL: f64 = 0.8;
const FLOOR: f64 = 0.6;
/// A dot may fill the inside of a cell of at least so many pixels, but leaves half of the whole clear.
const LEAST_DOTTED_PITCH: f64 = 6.0;

/// `None` unless every cell is plainly one or the other.
pub(super) fn read(
    pixels: Pixels,
    rulers: [Ruler; 2],
    levels: Levels,
) -> Result<Option<Cells>, Error> {
    let mut grid = Grid::new(rulers[0].cells, rulers[1].cells)?;
    let strict = pixels.with_threshold(levels.middle);
    let (mut blotted, mut pale_walls, mut shaded_floor) = (0, 0, 0);
    for cell in grid.cells() {
        let part = pixels.part(0, rulers[0].inside(cell.row)).part(1, rulers[1].inside(cell.col));
        let inside =
            |threshold| part.with_threshold(threshold).dark_count() as f64 / part.area() as f64;
        let is_dot = || {
            let whole =
                pixels.part(0, rulers[0].whole(cell.row)).part(1, rulers[1].whole(cell.col));
            rulers[0].pitch >= LEAST_DOTTED_PITCH && 2 * whole.dark_count() < whole.area()
        };
        match inside(pixels.threshold) {
            0.0 => shaded_floor += usize::from(inside(levels.shaded()) >= WALL),
            FLOOR.. if is_dot() => blotted += 1,
            WALL.. => {
                pale_walls += usize::from(inside(levels.middle) < WALL);
                grid.write_wall(cell);
            }
            ..=FLOOR => blotted += usize::from(reaches_a_corner(strict, rulers, cell)),
            _ => return Ok(None),
        }
    }
    let (mut pairs, mut barred) = (0, 0);
    for cell in grid.cells().filter(|&cell| grid.is_floor(cell)) {
        for (axis, next) in [Cell::new(cell.row + 1, cell.col), Cell::new(cell.row, cell.col + 1)]
            .into_iter()
            .enumerate()
        {
            if grid.is_floor(next) {
                pairs += 1;
                barred += usize::from(is_barred(strict, rulers, cell, axis));
            }
        }
    }
    // Lines between all cells are a ruling, and between a few they are walls that would be lost.
    let is_plain = !has_barred_door(pixels, rulers, &grid)
        && pairs > 0
        && (barred == 0 || barred == pairs)
        && 50 * blotted <= pairs + 100;
    let remark = match (pale_walls, shaded_floor) {
        (0, 0) => None,
        (0, _) => Some(on_grey_cells(shaded_floor, ["floor", "walls"], levels.shaded())),
        _ => Some(on_grey_cells(pale_walls, ["walls", "floor"], levels.middle)),
    };
    Ok(is_plain.then_some(Cells { grid, is_guess: pale_walls > 0, remark }))
}

fn on_grey_cells(count: usize, [taken, other]: [&str; 2], threshold: u8) -> Message {
    message!(
        format!("took the grey cells, {count} in all, for {taken}: "),
        THRESHOLD.set_to_number(threshold.into()),
        format!(" makes them {other}")
    )
}

/// A dot does not, and the edge of a wall that fits no block does.
fn reaches_a_corner(pixels: Pixels, rulers: [Ruler; 2], cell: Cell) -> bool {
    let [rows, cols] = [rulers[0].inside(cell.row), rulers[1].inside(cell.col)]
        .map(|span| [span.start, span.end - 1]);
    rows.iter().any(|&row| cols.iter().any(|&col| pixels.is_dark(0, row, col)))
}

/// Whether a line crosses a door a little way in. One on the very edge is a ruling or an axis.
fn has_barred_door(pixels: Pixels, rulers: [Ruler; 2], grid: &Grid) -> bool {
    grid.border().filter(|&(cell, _)| grid.is_floor(cell)).any(|(cell, side)| {
        let (axis, place) = (usize::from(side.delta().0 == 0), [cell.row, cell.col]);
        let inside = rulers[axis].inside(place[axis]);
        let is_line = |&along: &usize| {
            rulers[1 - axis].whole(place[1 - axis]).all(|aside| pixels.is_dark(axis, along, aside))
        };
        match side {
            Up | Left => (0..inside.start).skip_while(is_line).any(|along| is_line(&along)),
            _ => (inside.end..pixels.size[axis])
                .rev()
                .skip_while(is_line)
                .any(|along| is_line(&along)),
        }
    })
}

/// Whether a dark line runs right across `cell` or the next one along `axis`.
fn is_barred(pixels: Pixels, rulers: [Ruler; 2], cell: Cell, axis: usize) -> bool {
    let place = [cell.row, cell.col];
    let [own, next] = [0, 1].map(|step| rulers[axis].inside(place[axis] + step));
    let ruler = rulers[1 - axis];
    let across = match ruler.whole(place[1 - axis]) {
        whole if ruler.pitch >= LEAST_DOTTED_PITCH => whole.start + 1..whole.end - 1,
        _ => ruler.inside(place[1 - axis]),
    };
    (own.start..next.end)
        .any(|along| across.clone().all(|aside| pixels.is_dark(axis, along, aside)))
}
