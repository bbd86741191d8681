//! A rectangle of dark and light pixels. Pairs are indexed by axis: 0 is down, and 1 is across.

use std::ops::Range;

use crate::grid::block::SIDE;
use crate::{Error, Grid, memory};

#[derive(Clone, Copy)]
pub(super) struct Pixels<'a> {
    /// Of the whole picture.
    luma: &'a [u8],
    stride: usize,
    /// Where the top left pixel lies in the whole picture.
    pub(super) corner: [usize; 2],
    pub(super) size: [usize; 2],
    pub(super) threshold: u8,
}

impl<'a> Pixels<'a> {
    pub(super) fn new(luma: &'a [u8], size: [usize; 2], threshold: u8) -> Self {
        Self { luma, stride: size[1], corner: [0, 0], size, threshold }
    }

    pub(super) fn with_threshold(self, threshold: u8) -> Self {
        Self { threshold, ..self }
    }

    pub(super) fn area(self) -> usize {
        self.size[0] * self.size[1]
    }

    pub(super) fn is_same_part(self, other: Self) -> bool {
        (self.corner, self.size) == (other.corner, other.size)
    }

    /// Just those in a range on one axis.
    pub(super) fn part(mut self, axis: usize, range: Range<usize>) -> Self {
        (self.corner[axis], self.size[axis]) = (self.corner[axis] + range.start, range.len());
        self
    }

    pub(super) fn row(self, row: usize) -> &'a [u8] {
        &self.luma[(self.corner[0] + row) * self.stride + self.corner[1]..][..self.size[1]]
    }

    pub(super) fn rows(self) -> impl Iterator<Item = &'a [u8]> + Clone {
        (0..self.size[0]).map(move |row| self.row(row))
    }

    /// Of the pixel that lies at `along` on `axis`, and at `aside` on the other.
    #[inline]
    pub(super) fn luma(self, axis: usize, along: usize, aside: usize) -> u8 {
        let (row, col) = if axis == 0 { (along, aside) } else { (aside, along) };
        self.luma[(self.corner[0] + row) * self.stride + self.corner[1] + col]
    }

    #[inline]
    pub(super) fn is_dark(self, axis: usize, along: usize, aside: usize) -> bool {
        self.luma(axis, along, aside) < self.threshold
    }

    /// A whole line of pixels that runs along `axis`.
    pub(super) fn line(
        self,
        axis: usize,
        aside: usize,
    ) -> impl DoubleEndedIterator<Item = bool> + use<'a> {
        (0..self.size[axis]).map(move |along| self.is_dark(axis, along, aside))
    }

    /// The share of such a line that is dark.
    pub(super) fn darkness_of_line(self, axis: usize, aside: usize) -> f64 {
        self.line(axis, aside).filter(|&dark| dark).count() as f64 / self.size[axis] as f64
    }

    pub(super) fn dark_count(self) -> usize {
        self.rows().map(|row| row.iter().filter(|&&luma| luma < self.threshold).count()).sum()
    }

    /// How many squares of four pixels have just one dark or one light.
    pub(super) fn corner_count(self) -> usize {
        let is_corner = |(above, below): (&[u8], &[u8])| {
            above.iter().chain(below).filter(|&&luma| luma < self.threshold).count() % 2 == 1
        };
        let pairs = self.rows().zip(self.rows().skip(1));
        pairs
            .flat_map(|(above, below)| above.windows(2).zip(below.windows(2)))
            .filter(|&square| is_corner(square))
            .count()
    }

    /// For each axis and each place on it, whether any pixel there is dark.
    pub(super) fn dark_places(self) -> Result<[Vec<bool>; 2], Error> {
        let mut darkest = memory::collect(std::iter::repeat_n(u8::MAX, self.size[1]))?;
        for row in self.rows() {
            darkest.iter_mut().zip(row).for_each(|(darkest, &luma)| *darkest = luma.min(*darkest));
        }
        let of_rows = self.rows().map(|row| row.iter().copied().fold(u8::MAX, u8::min));
        let is_dark = |luma| luma < self.threshold;
        Ok([
            memory::collect(of_rows.map(is_dark))?,
            memory::collect(darkest.into_iter().map(is_dark))?,
        ])
    }

    /// From the first to the last of the `places` that are wanted, on each axis.
    pub(super) fn spanning(self, places: &[Vec<bool>; 2]) -> Option<Self> {
        let span = |wanted: &[bool]| {
            Some(wanted.iter().position(|&is| is)?..wanted.iter().rposition(|&is| is)? + 1)
        };
        Some(self.part(0, span(&places[0])?).part(1, span(&places[1])?))
    }

    /// The box around the dark pixels.
    pub(super) fn dark_box(self) -> Result<Option<Self>, Error> {
        Ok(self.spanning(&self.dark_places()?))
    }

    /// Whether three quarters of the edge are dark, with something inside.
    pub(super) fn is_enclosed(self) -> bool {
        let [rows, cols] = self.size;
        let across = [0, rows - 1].into_iter().flat_map(|row| self.line(1, row));
        let down = (1..rows - 1).flat_map(|row| [0, cols - 1].map(|col| self.is_dark(0, row, col)));
        let dark = across.chain(down).filter(|&dark| dark).count();
        rows.min(cols) >= 3 && 4 * dark >= 3 * 2 * (rows + cols - 2)
    }

    /// One cell a pixel.
    pub(super) fn to_grid(self) -> Result<Grid, Error> {
        Grid::from_floor_bits(self.size[0], self.size[1], |row, word| {
            let pixels = self.row(row)[word * SIDE..].iter().take(SIDE);
            pixels.rfold(0, |floor, &luma| floor << 1 | u16::from(luma >= self.threshold))
        })
    }
}

/// What the latest pixel of a `run` adds to the length of the runs that are `long`: all of it as it becomes
/// so, and then 1.
#[inline(always)]
pub(super) fn long_run_gain(run: u32, long: u32) -> u32 {
    u32::from(run == long) * long + u32::from(run > long)
}
