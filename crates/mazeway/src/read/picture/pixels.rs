//! A rectangle of dark and light pixels. Pairs are indexed by axis: 0 is down, and 1 is across.

use image::GrayImage;

use crate::grid::block::SIDE;
use crate::{Error, Grid, memory};

// The shades. Only the lowest bit tells wall from floor.
pub(super) const LIGHT: u8 = 0;
pub(super) const DARK: u8 = 1;
pub(super) const GREY: u8 = 2;

#[derive(Clone, Copy)]
pub(super) struct Pixels<'a> {
    /// The whole picture, as shades.
    bytes: &'a [u8],
    stride: usize,
    corner: [usize; 2],
    size: [usize; 2],
}

impl<'a> Pixels<'a> {
    pub(super) fn of(image: &'a GrayImage) -> Self {
        let size = [image.height() as usize, image.width() as usize];
        Self { bytes: image, stride: size[1], corner: [0, 0], size }
    }

    /// Where the top left pixel lies in the whole picture.
    pub(super) fn corner(self) -> [usize; 2] {
        self.corner
    }

    pub(super) fn size(self) -> [usize; 2] {
        self.size
    }

    fn row(self, row: usize) -> &'a [u8] {
        &self.bytes[(self.corner[0] + row) * self.stride + self.corner[1]..][..self.size[1]]
    }

    /// Of the pixel that lies at `along` on `axis`, and at `aside` on the other.
    #[inline]
    pub(super) fn shade(self, axis: usize, along: usize, aside: usize) -> u8 {
        let (row, col) = if axis == 0 { (along, aside) } else { (aside, along) };
        self.row(row)[col]
    }

    #[inline]
    pub(super) fn is_dark(self, axis: usize, along: usize, aside: usize) -> bool {
        self.shade(axis, along, aside) == DARK
    }

    /// A whole line of pixels that runs along `axis`.
    pub(super) fn line(self, axis: usize, aside: usize) -> impl Iterator<Item = bool> + use<'a> {
        (0..self.size[axis]).map(move |along| self.is_dark(axis, along, aside))
    }

    /// The box around the dark pixels of a whole picture.
    pub(super) fn dark_box(self) -> Option<Self> {
        let has_dark = |&row: &usize| self.row(row).contains(&DARK);
        let (top, bottom) = ((0..self.size[0]).find(has_dark)?, (0..self.size[0]).rfind(has_dark)?);
        let rows = || (top..=bottom).map(|row| self.row(row).iter());
        let left = rows().filter_map(|mut row| row.position(|&shade| shade == DARK)).min()?;
        let right = rows().filter_map(|mut row| row.rposition(|&shade| shade == DARK)).max()?;
        Some(Self { corner: [top, left], size: [bottom + 1 - top, right + 1 - left], ..self })
    }

    /// Without an outermost line that is mostly light where the next is mostly dark. Smoothing leaves
    /// such a fringe, dark only beside the joints of the wall.
    pub(super) fn without_fringe(mut self) -> Self {
        for axis in (0..2).filter(move |&axis| self.size[axis] > 4) {
            let is_wall = |at| 2 * self.dark_in_line(1 - axis, at) >= self.size[1 - axis];
            let last = self.size[axis] - 1;
            let [before, after] = [(0, 1), (last, last - 1)]
                .map(|(outer, next)| usize::from(!is_wall(outer) && is_wall(next)));
            self.corner[axis] += before;
            self.size[axis] -= before + after;
        }
        self
    }

    fn dark_in_line(self, axis: usize, aside: usize) -> usize {
        self.line(axis, aside).filter(|&dark| dark).count()
    }

    /// Whether three quarters of the edge are dark, with something inside.
    pub(super) fn is_enclosed(self) -> bool {
        let [rows, cols] = self.size;
        let across = [0, rows - 1].map(|row| self.dark_in_line(1, row)).into_iter().sum::<usize>();
        let down = (1..rows - 1).flat_map(|row| [0, cols - 1].map(|col| self.is_dark(0, row, col)));
        let dark = across + down.filter(|&dark| dark).count();
        rows.min(cols) >= 3 && 4 * dark >= 3 * 2 * (rows + cols - 2)
    }

    /// For each axis, the places where some pixel differs from the one before it.
    pub(super) fn edges(self) -> Result<[Vec<usize>; 2], Error> {
        let mut differs = memory::zeroed::<u8>(self.size[1] - 1)?;
        for row in (0..self.size[0]).map(|row| self.row(row)) {
            let changes = row.iter().zip(&row[1..]).map(|(before, after)| before ^ after);
            differs.iter_mut().zip(changes).for_each(|(differs, change)| *differs |= change);
        }
        let differs_from_above = |&row: &usize| {
            let pairs = self.row(row - 1).iter().zip(self.row(row));
            pairs.fold(0, |differs, (above, below)| differs | above ^ below) & DARK != 0
        };
        Ok([
            memory::collect((1..self.size[0]).filter(differs_from_above))?,
            memory::collect((1..self.size[1]).filter(|&col| differs[col - 1] & DARK != 0))?,
        ])
    }

    /// How far the wall at the start of `axis` usually reaches in.
    pub(super) fn border_thickness(self, axis: usize) -> Result<usize, Error> {
        let depth = |aside| self.line(axis, aside).take_while(|&dark| dark).count();
        let mut depths = memory::collect((0..self.size[1 - axis]).map(depth).filter(|&n| n > 0))?;
        depths.sort_unstable();
        Ok(depths.get(depths.len() / 3).copied().unwrap_or(1))
    }

    /// One cell a pixel.
    pub(super) fn to_grid(self) -> Result<Grid, Error> {
        Grid::from_floor_bits(self.size[0], self.size[1], |row, word| {
            let pixels = self.row(row)[word * SIDE..].iter().take(SIDE);
            pixels.rfold(0, |floor, &shade| floor << 1 | u16::from(shade != DARK))
        })
    }
}
