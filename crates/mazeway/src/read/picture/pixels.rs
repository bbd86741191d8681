//! A rectangle of dark and light pixels. Pairs are indexed by axis: 0 is down, and 1 is across.

use image::GrayImage;

use crate::grid::tile::SIDE;
use crate::{Error, Grid};

#[derive(Clone, Copy)]
pub(super) struct Pixels<'a> {
    /// The whole picture: 1 for dark, and 0 for light.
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

    /// Whether the pixel is dark that lies at `along` on `axis`, and at `aside` on the other.
    #[inline]
    pub(super) fn is_dark(self, axis: usize, along: usize, aside: usize) -> bool {
        let (row, col) = if axis == 0 { (along, aside) } else { (aside, along) };
        self.row(row)[col] != 0
    }

    /// A whole line of pixels that runs along `axis`.
    pub(super) fn line(self, axis: usize, aside: usize) -> impl Iterator<Item = bool> + use<'a> {
        (0..self.size[axis]).map(move |along| self.is_dark(axis, along, aside))
    }

    /// The box around the dark pixels, if three quarters of its edge are dark.
    pub(super) fn enclosure(self) -> Option<Self> {
        let has_dark = |&row: &usize| self.row(row).contains(&1);
        let (top, bottom) = ((0..self.size[0]).find(has_dark)?, (0..self.size[0]).rfind(has_dark)?);
        let rows = || (top..=bottom).map(|row| self.row(row).iter());
        let left = rows().filter_map(|mut row| row.position(|&pixel| pixel == 1)).min()?;
        let right = rows().filter_map(|mut row| row.rposition(|&pixel| pixel == 1)).max()?;
        let size = [bottom + 1 - top, right + 1 - left];
        let inner = Self { corner: [top, left], size, ..self };

        let across = [0, size[0] - 1].into_iter().flat_map(|row| inner.line(1, row));
        let down = [0, size[1] - 1].map(|col| inner.line(0, col).take(size[0] - 1).skip(1));
        let dark = across.chain(down.into_iter().flatten()).filter(|&dark| dark).count();
        // A thinner box is a piece of wall, with nothing inside it.
        let has_inside = size[0].min(size[1]) >= 3;
        (has_inside && 4 * dark >= 3 * 2 * (size[0] + size[1] - 2)).then_some(inner)
    }

    /// For each axis, the places where some pixel differs from the one before it.
    pub(super) fn edges(self) -> [Vec<usize>; 2] {
        let mut differs = vec![0; self.size[1] - 1];
        for row in (0..self.size[0]).map(|row| self.row(row)) {
            let changes = row.iter().zip(&row[1..]).map(|(before, after)| before ^ after);
            differs.iter_mut().zip(changes).for_each(|(differs, change)| *differs |= change);
        }
        [
            (1..self.size[0]).filter(|&row| self.row(row) != self.row(row - 1)).collect(),
            (1..self.size[1]).filter(|&col| differs[col - 1] != 0).collect(),
        ]
    }

    /// How far the wall at the start of `axis` usually reaches in.
    pub(super) fn border_thickness(self, axis: usize) -> usize {
        let depth = |aside| self.line(axis, aside).take_while(|&dark| dark).count();
        let mut depths: Vec<_> = (0..self.size[1 - axis]).map(depth).filter(|&n| n > 0).collect();
        depths.sort_unstable();
        depths.get(depths.len() / 3).copied().unwrap_or(1)
    }

    /// One cell a pixel.
    pub(super) fn to_grid(self) -> Result<Grid, Error> {
        Grid::from_floor_bits(self.size[0], self.size[1], |row, word| {
            let pixels = self.row(row)[word * SIDE..].iter().take(SIDE);
            pixels.rfold(0, |floor, &dark| floor << 1 | u16::from(dark ^ 1))
        })
    }
}
