//! Finding the cells of a picture.
//!
//! In a regular maze, dark meets light only near evenly spaced lines. So along each axis the lattice
//! is one that has a line near every edge, and between its lines nothing changes.
//!
//! ```text
//! thin lines   █······█······█      blocks   ███···██████
//! edges         ^     ^^     ^                  ^  ^
//! lattice      |      |      |               |  |  |  |  |
//! ```

use std::ops::Range;

use num_integer::gcd;

use super::pixels::{GREY, LIGHT, Pixels};
use crate::Direction::{Down, Left, Right, Up};
use crate::grid::block::SIDE;
use crate::{Cell, Error, Grid};

/// Evenly spaced lines along one axis. Scaling may have left them a fraction of a pixel apart.
#[derive(Clone, Copy)]
struct Ruler {
    cells: usize,
    first: f64,
    pitch: f64,
    /// No edge is farther than this from a line.
    reach: f64,
}

impl Ruler {
    /// The ruler for `cells` with its outer lines `inset` from both ends of a `length`, unless an edge
    /// is farther from every line than the `tolerance` for its pitch.
    fn fit(
        edges: &[usize],
        length: usize,
        cells: usize,
        inset: f64,
        tolerance: impl Fn(f64) -> f64,
    ) -> Option<Self> {
        let pitch = (length as f64 - 2.0 * inset) / cells as f64;
        let tolerance = tolerance(pitch);
        let reach = edges.iter().try_fold(inset, |reach, &edge| {
            let place = (edge as f64 - inset) / pitch;
            Some(reach.max((place - place.round()).abs() * pitch)).filter(|&far| far <= tolerance)
        })?;
        Some(Self { cells, first: inset, pitch, reach })
    }

    /// The pixel in the middle of a cell.
    fn middle(self, cell: usize) -> usize {
        (self.first + (cell as f64 + 0.5) * self.pitch) as usize
    }

    /// The pixels between the edges that belong to a line.
    fn band(self, line: usize, length: usize) -> Range<usize> {
        let centre = self.first + line as f64 * self.pitch;
        (centre - self.reach).round() as usize..length.min((centre + self.reach).round() as usize)
    }
}

/// Splits the cells of an axis on which the maze happens to use only every second or third line.
fn squared(rulers: [Ruler; 2]) -> [Ruler; 2] {
    let finest = rulers[0].pitch.min(rulers[1].pitch);
    rulers.map(|ruler| {
        let ratio = ruler.pitch / finest;
        let parts = if (ratio - ratio.round()).abs() < 0.1 { ratio.round() } else { 1.0 };
        Ruler { cells: ruler.cells * parts as usize, pitch: ruler.pitch / parts, ..ruler }
    })
}

fn changes(mut colours: impl Iterator<Item = bool>) -> usize {
    let mut last = colours.next();
    colours.filter(|&colour| last.replace(colour) != Some(colour)).count()
}

/// Whether a reading keeps every stretch of dark and light that runs through the cells' middles.
/// `read` gives its colours along an axis.
fn loses_nothing<Colours: Iterator<Item = bool>>(
    pixels: Pixels,
    rulers: [Ruler; 2],
    read: impl Fn(usize, usize) -> Colours,
) -> bool {
    (0..2).all(|axis| {
        let mut middles = (0..rulers[1 - axis].cells).map(|cell| rulers[1 - axis].middle(cell));
        middles.all(|aside| changes(pixels.line(axis, aside)) == changes(read(axis, aside)))
    })
}

/// The picture as cells that are wholly wall or wholly floor, if they are larger than a pixel.
pub(super) fn blocks(pixels: Pixels, edges: &[Vec<usize>; 2]) -> Result<Option<Grid>, Error> {
    // Scaling by a fraction moves an edge by up to a pixel, and smoothing rounds off corners.
    let tolerance =
        |pitch: f64| if pitch < 3.0 { 0.0 } else { (0.4 * pitch).min(pitch / 2.0 - 0.6) };
    let borders = [pixels.border_thickness(0)?, pixels.border_thickness(1)?];
    let [Some(down), Some(across)] = [0, 1].map(|axis| {
        let length = pixels.size()[axis];
        // The border is at least a block thick.
        let fewest = length.div_ceil(borders[axis] * 5 / 4 + 1);
        let misfit = |ruler: &Ruler| ruler.reach / ruler.pitch;
        (fewest..=length / 2)
            .filter_map(|cells| Ruler::fit(&edges[axis], length, cells, 0.0, tolerance))
            .min_by(|a, b| misfit(a).total_cmp(&misfit(b)))
    }) else {
        return Ok(None);
    };
    let rulers @ [down, across] = squared([down, across]);
    let read = |axis: usize, aside| {
        let ruler = rulers[axis];
        (0..ruler.cells).map(move |cell| pixels.is_dark(axis, ruler.middle(cell), aside))
    };
    let floor = |row, word: usize| {
        let is_floor = |col| !pixels.is_dark(0, down.middle(row), across.middle(col));
        let cols = (word * SIDE..across.cells).take(SIDE);
        cols.rfold(0, |floor, col| floor << 1 | u16::from(is_floor(col)))
    };
    loses_nothing(pixels, rulers, read)
        .then(|| Grid::from_floor_bits(down.cells, across.cells, floor))
        .transpose()
}

/// The picture as light cells between lines that are thinner than they are.
pub(super) fn thin_lines(pixels: Pixels, edges: &[Vec<usize>; 2]) -> Result<Option<Grid>, Error> {
    let borders = [pixels.border_thickness(0)?, pixels.border_thickness(1)?];
    let [Some(down), Some(across)] = [0, 1].map(|axis| {
        let (length, border) = (pixels.size()[axis], borders[axis]);
        // The picture's edge may have clipped the border to half of a line.
        let tolerance = |pitch: f64| (1.5 * border as f64 + 0.25).min(0.225 * pitch);
        (1..=length / (2 * border + 1)).find_map(|cells| {
            Ruler::fit(&edges[axis], length, cells, border as f64 / 2.0, tolerance)
        })
    }) else {
        return Ok(None);
    };
    let rulers @ [down, across] = squared([down, across]);
    // Whether one meets a wall in crossing a line along an axis.
    let is_wall = |axis: usize, line, aside| {
        rulers[axis].band(line, pixels.size()[axis]).any(|along| pixels.is_dark(axis, along, aside))
    };
    let read = |axis: usize, aside| {
        (0..=rulers[axis].cells).flat_map(move |line| [false, is_wall(axis, line, aside)]).skip(1)
    };
    if !loses_nothing(pixels, rulers, read) {
        return Ok(None);
    }
    let mut grid = Grid::new(down.cells, across.cells)?;
    grid.fill_thin_walls(|cell, side| match side {
        Up | Down => is_wall(0, cell.row + usize::from(side == Down), across.middle(cell.col)),
        _ => is_wall(1, cell.col + usize::from(side == Right), down.middle(cell.row)),
    })?;
    // A narrow door beside a post has edges near a line too.
    let is_broken = |(cell, side, axis): (Cell, _, usize)| {
        let (place, ruler) = ([cell.row, cell.col], rulers[1 - axis]);
        let post = |n: usize| ruler.first + (place[1 - axis] + n) as f64 * ruler.pitch;
        let mut between = (post(0) + 0.5).ceil() as usize..(post(1) - 0.5) as usize;
        grid.is_thin_wall(cell, side) && !between.all(|aside| is_wall(axis, place[axis], aside))
    };
    let sides = || grid.cells().flat_map(|cell| [(cell, Up, 0), (cell, Left, 1)]);
    if !walls_need_every_line(&grid) || sides().any(is_broken) {
        return Ok(None);
    }
    let is_faint = |&(cell, side, axis): &(Cell, _, usize)| {
        let place = [cell.row, cell.col];
        let (ruler, aside) = (rulers[axis], rulers[1 - axis].middle(place[1 - axis]));
        let shade = |along| pixels.shade(axis, along, aside);
        !grid.is_thin_wall(cell, side)
            && shade(ruler.middle(place[axis])) == LIGHT
            && ruler.band(place[axis], pixels.size()[axis]).any(|along| shade(along) == GREY)
    };
    match sides().find(is_faint) {
        Some((cell, ..)) => Err(Error::input(format!(
            "a grey line beside the cell {cell} may be a wall that shrinking has faded: use the \
             picture at its full size, or make its lines black or white"
        ))),
        None => Ok(Some(grid)),
    }
}

/// Whether walls end or meet where no coarser lattice has a post. If not, it was only a speck or a
/// pillar that called for this one.
fn walls_need_every_line(grid: &Grid) -> bool {
    let is_joint = |&corner: &Cell| {
        let straight = [0, Left.bit() | Right.bit(), Up.bit() | Down.bit()];
        !straight.contains(&grid.thin_walls_at_corner(corner))
    };
    let joints = grid.cells().skip(1).filter(is_joint);
    let mut common = joints.scan(0, |common, Cell { row, col }| {
        *common = gcd(*common, gcd(row, col));
        Some(*common)
    });
    common.any(|common| gcd(common, gcd(grid.rows(), grid.cols())) == 1)
}
