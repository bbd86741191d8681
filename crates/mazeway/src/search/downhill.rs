//! A walker's first move from every cell, read off a field that was searched from the goals.
//!
//! Each cell has what is *left* of a budget for one who steps into it and walks on to a goal, or 0. The
//! canonical move is the first in tie order to a neighbour with the most left. A row is compared with
//! shifted copies of itself and its two neighbours, which takes no branch on the maze.

use fearless_simd::Level;

use super::simd::dispatch_to_two;
use super::sweep::Label;
use crate::{Cell, Diagonal, Direction, Error, Grid, Rules, memory};

pub(super) struct Slope<'a, L> {
    pub(super) grid: &'a Grid,
    pub(super) rules: Rules,
    /// How much less a diagonal move leaves, for each unit of the cost of the cell that it enters.
    pub(super) diagonal_extra: i64,
    pub(super) copy_row: &'a dyn Fn(usize, &mut [L]),
}

/// From one more than the steps to a goal, or else 0, in padded rows. No move may be diagonal.
pub(crate) fn point_by_steps(
    level: Level,
    grid: &Grid,
    rules: Rules,
    steps: &[u32],
    symbols: &mut [u8],
) -> Result<(), Error> {
    let copy_row = |row: usize, left: &mut [i32]| {
        for (left, &steps) in left.iter_mut().zip(&steps[row * grid.padded_cols()..]) {
            *left = steps.wrapping_neg() as i32 & i32::MAX;
        }
    };
    let rules = rules.diagonal(Diagonal::Never);
    point(level, &Slope { grid, rules, diagonal_extra: 0, copy_row: &copy_row }, symbols)
}

/// Writes a letter for each cell that has anything left, and leaves the other symbols.
pub(super) fn point<L: Label>(
    level: Level,
    slope: &Slope<L>,
    symbols: &mut [u8],
) -> Result<(), Error> {
    dispatch_to_two!(level, _simd => point_rows(slope, symbols))
}

/// The row above, the row itself and the row below, each with a 0 at both ends.
struct Rows<L>([Vec<L>; 3]);

impl<L: Label> Rows<L> {
    fn new(cols: usize) -> Result<Self, Error> {
        Ok(Self([memory::zeroed(cols + 2)?, memory::zeroed(cols + 2)?, memory::zeroed(cols + 2)?]))
    }

    /// Moves down by one, and returns the new row below for filling.
    #[inline(always)]
    fn advance(&mut self) -> &mut [L] {
        self.0.rotate_left(1);
        let end = self.0[2].len() - 1;
        &mut self.0[2][1..end]
    }

    #[inline(always)]
    fn at(&self, (down, right): (isize, isize)) -> &[L] {
        let row = &self.0[(1 + down) as usize];
        &row[(1 + right) as usize..][..row.len() - 2]
    }
}

#[inline(always)]
fn point_rows<L: Label>(slope: &Slope<L>, symbols: &mut [u8]) -> Result<(), Error> {
    let Slope { grid, rules, .. } = *slope;
    let (mut straight, mut diagonal) = (Rows::new(grid.cols())?, Rows::new(grid.cols())?);
    // For the four directions whose moves can be barred between two cells of floor.
    let mut barred = [const { Vec::new() }; 4];
    if rules.has_diagonals() || grid.has_thin_walls() {
        for offers in &mut barred {
            *offers = memory::zeroed(grid.cols())?;
        }
    }
    take_in(slope, 0, &mut straight, &mut diagonal);
    for (row, symbols) in symbols.chunks_exact_mut(grid.cols()).enumerate() {
        take_in(slope, row + 1, &mut straight, &mut diagonal);
        if rules.has_diagonals() {
            bar_corners(rules.diagonal, &straight, &diagonal, &mut barred);
        } else if grid.has_thin_walls() {
            bar_thin_walls(grid, row, &straight, &mut barred)?;
        }
        let offers = |way: Direction| match way.is_diagonal() || grid.has_thin_walls() {
            true => (way.letter() as u8, &barred[way as usize % 4][..]),
            false => (way.letter() as u8, straight.at(way.delta())),
        };
        if rules.has_diagonals() {
            choose(straight.at((0, 0)), rules.order.all().map(offers), symbols);
        } else {
            choose(straight.at((0, 0)), rules.order.straight().map(offers), symbols);
        }
    }
    Ok(())
}

/// Makes `row` the row below.
#[inline(always)]
fn take_in<L: Label>(slope: &Slope<L>, row: usize, straight: &mut Rows<L>, diagonal: &mut Rows<L>) {
    let (grid, straight, diagonal) = (slope.grid, straight.advance(), diagonal.advance());
    if row == grid.rows() {
        straight.fill(L::of(0));
        diagonal.fill(L::of(0));
        return;
    }
    (slope.copy_row)(row, straight);
    let less_extra = |left: L, cost: u16| {
        let extra = L::of(slope.diagonal_extra.wrapping_mul(cost.into()));
        L::of(left.into() - extra.into()).max(L::of(0))
    };
    let pairs = diagonal.iter_mut().zip(&*straight);
    match grid.terrain_costs().map(|costs| &costs[row * grid.cols()..]) {
        _ if !slope.rules.has_diagonals() => {}
        Some(costs) => {
            pairs.zip(costs).for_each(|((less, &left), &cost)| *less = less_extra(left, cost))
        }
        None => pairs.for_each(|(less, &left)| *less = less_extra(left, 1)),
    }
}

/// Floor beside a cell that has a route has one too, so only a wall there has nothing left.
#[inline(always)]
fn bar_corners<L: Label>(
    rule: Diagonal,
    straight: &Rows<L>,
    diagonal: &Rows<L>,
    barred: &mut [Vec<L>; 4],
) {
    let least_floor = match rule {
        Diagonal::Never | Diagonal::NoWall => 2,
        Diagonal::OneWall => 1,
        Diagonal::Always => 0,
    };
    for (offers, way) in barred.iter_mut().zip(Direction::DIAGONAL) {
        let [one, other] = way.sides().map(|side| straight.at(side.delta()));
        let cells = diagonal.at(way.delta()).iter().zip(one.iter().zip(other));
        for (offer, (&left, (&one, &other))) in offers.iter_mut().zip(cells) {
            let floor = i32::from(one > L::of(0)) + i32::from(other > L::of(0));
            *offer = if floor >= least_floor { left } else { L::of(0) };
        }
    }
}

#[inline(always)]
fn bar_thin_walls<L: Label>(
    grid: &Grid,
    row: usize,
    straight: &Rows<L>,
    barred: &mut [Vec<L>; 4],
) -> Result<(), Error> {
    let exits = grid.exits()?;
    let first = exits.index(Cell::new(row, 0));
    for (offers, way) in barred.iter_mut().zip(Direction::STRAIGHT) {
        let pieces = offers.chunks_mut(8).zip(straight.at(way.delta()).chunks(8));
        for (piece, (offers, left)) in pieces.enumerate() {
            let open = exits.eight_at(first + 8 * piece) >> way as u32;
            for (place, (offer, &left)) in offers.iter_mut().zip(left).enumerate() {
                *offer = if open >> (4 * place) & 1 != 0 { left } else { L::of(0) };
            }
        }
    }
    Ok(())
}

#[inline(always)]
fn choose<L: Label, const WAYS: usize>(own: &[L], offers: [(u8, &[L]); WAYS], symbols: &mut [u8]) {
    let offers = offers.map(|(letter, left)| (i32::from(letter), &left[..symbols.len()]));
    let own = &own[..symbols.len()];
    for col in 0..symbols.len() {
        let (mut letter, mut most) = (offers[0].0, offers[0].1[col]);
        for (other, left) in &offers[1..] {
            letter = if left[col] > most { *other } else { letter };
            most = most.max(left[col]);
        }
        symbols[col] = if own[col] > L::of(0) { letter as u8 } else { symbols[col] };
    }
}
