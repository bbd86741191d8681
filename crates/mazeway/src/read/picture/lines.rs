//! Cells with thin walls between them.
//!
//! A side is a wall if most of its length is darker than the cells beside it, by a good part of what
//! walls are in this picture. What even the palest sides have is noise or a ruling, and does not count.

use super::pixels::Pixels;
use super::ruler::{Cells, Ruler};
use super::shades::Levels;
use crate::Direction::{self, Left, Right, Up};
use crate::message::message;
use crate::options::reading::THRESHOLD;
use crate::{Cell, Error, Grid, Rules, Solver, memory};

/// As shares of the contrast: a side is open up to the first, a wall from the second, and surely meant as
/// one from the third.
const OPEN: f64 = 0.12;
const WALL: f64 = 0.18;
const BOLD: f64 = 0.5;
/// In cells of fewer pixels than this, a gap in a wall is a narrow door and no flaw.
const LEAST_FLAWED_PITCH: f64 = 8.0;
const MOST_GAPS: usize = 8;
/// Walls that cross a cell make no more corners in it than this. An icon makes more.
const MOST_CORNERS: usize = 12;

struct Lattice<'a> {
    /// With the threshold of what is surely dark.
    pixels: Pixels<'a>,
    rulers: [Ruler; 2],
    /// The luma of each cell's floor, or `None` if it is solid.
    floors: Vec<Option<u8>>,
}

/// The side of a cell that lies across `axis`, at its start. The cell may be just beyond the grid.
#[derive(Clone, Copy)]
struct Side {
    place: [usize; 2],
    axis: usize,
}

impl Side {
    fn of(cell: Cell, side: Direction) -> Self {
        let Cell { row, col } = Grid::owner_of_side(cell, side);
        Self { place: [row, col], axis: usize::from(matches!(side, Left | Right)) }
    }

    fn cells(self) -> [Cell; 2] {
        let own = Cell::new(self.place[0], self.place[1]);
        [own.step([Up, Left][self.axis]), own]
    }
}

/// `None` if the picture is not of this kind.
pub(super) fn read(
    pixels: Pixels,
    rulers: [Ruler; 2],
    levels: Levels,
) -> Result<Option<Cells>, Error> {
    let Some(lattice) = Lattice::new(pixels.with_threshold(levels.middle), rulers)? else {
        return Ok(None);
    };
    let mut grid = Grid::new(rulers[0].cells, rulers[1].cells)?;
    grid.cells()
        .filter(|&cell| lattice.floor(cell).is_none())
        .for_each(|cell| grid.write_wall(cell));
    let has_solid_cells = lattice.floors.contains(&None);

    let mut profile = Vec::new();
    let mut depths = memory::zeroed::<u8>(lattice.side_count())?;
    lattice
        .sides()
        .for_each(|side| depths[lattice.index(side)] = lattice.depth(side, &mut profile));
    let depth = |side| depths[lattice.index(side)];
    let mut inner =
        memory::collect(lattice.sides().filter(|&side| lattice.is_inner(side)).map(depth))?;
    inner.sort_unstable();
    let Some(&palest) = inner.get(inner.len() / 7) else { return Ok(None) };
    let (palest, contrast) = (f64::from(palest), f64::from(levels.floor - levels.wall));
    let strength = |side| (f64::from(depth(side)) - palest) / (contrast - palest);
    let is_all_ruled = palest > 0.7 * contrast;
    let is_one_corridor = grid.rows().min(grid.cols()) == 1 && !has_solid_cells;
    let is_open = |side| !lattice.is_inner(side) || strength(side) < WALL;
    if is_all_ruled || !is_one_corridor && lattice.sides().all(is_open) {
        let is_grid = has_solid_cells && grid.rows().min(grid.cols()) >= 3;
        return Ok(is_grid.then_some(Cells { grid, is_guess: false, remark: None }));
    }

    let (mut gaps, mut is_guess, mut faint) = (Vec::new(), false, None);
    for side in lattice.sides().filter(|&side| lattice.floor_beside(side).is_some()) {
        match strength(side) {
            ..=OPEN if lattice.is_half_drawn(side) => return Ok(None),
            ..=OPEN => {}
            ..WALL => faint = faint.or(Some(side)),
            ..BOLD if lattice.has_gap(side, depth(side)) => faint = faint.or(Some(side)),
            strength => {
                is_guess |= strength < BOLD;
                gaps.extend(lattice.has_gap(side, depth(side)).then_some(side));
            }
        }
        if gaps.len() > if rulers[0].pitch < LEAST_FLAWED_PITCH { 0 } else { MOST_GAPS } {
            return Ok(None);
        }
    }
    if let Some(side) = faint {
        return Err(lattice.doubt(side, depth(side)));
    }
    grid.fill_thin_walls(|cell, way| match Side::of(cell, way) {
        side if lattice.floor_beside(side).is_some() => strength(side) >= WALL,
        side => side.cells().iter().any(|&cell| !lattice.contains(cell)),
    })?;
    for [one, other] in gaps.iter().filter(|&&side| lattice.is_inner(side)).map(|side| side.cells())
    {
        // A gap that is the only way through is a door.
        if Solver::new().solve(&grid, one, &[other], Rules::walk())?.is_none() {
            return Ok(None);
        }
    }
    Ok(Some(Cells { grid, is_guess: is_guess || !gaps.is_empty(), remark: None }))
}

impl<'a> Lattice<'a> {
    /// `None` if a line cuts through a cell, or something reaches into many.
    fn new(pixels: Pixels<'a>, rulers: [Ruler; 2]) -> Result<Option<Self>, Error> {
        let cells = rulers[0].cells * rulers[1].cells;
        let (mut floors, mut blotted) = (memory::with_capacity(cells)?, 0);
        for place in (0..cells).map(|index| [index / rulers[1].cells, index % rulers[1].cells]) {
            let [rows, cols] = [0, 1].map(|axis| rulers[axis].inside(place[axis]));
            let inside = pixels.part(0, rows).part(1, cols);
            if inside.area() == 0 {
                return Ok(None);
            }
            let floor = Some(usual_floor(inside)).filter(|&luma| luma >= pixels.threshold);
            let is_cut = |axis: usize| {
                let across =
                    rulers[axis].on_line(place[axis])..=rulers[axis].on_line(place[axis] + 1);
                let is_line =
                    |aside| across.clone().all(|along| pixels.is_dark(axis, along, aside));
                rulers[1 - axis].inside(place[1 - axis]).any(is_line)
            };
            let rim = [0, 1].map(|axis| {
                [0, inside.size[1 - axis] - 1].map(|aside| inside.darkness_of_line(axis, aside))
            });
            let is_plain = rim
                .as_flattened()
                .iter()
                .all(|&darkness| darkness == if floor.is_some() { 0.0 } else { 1.0 });
            blotted += usize::from(!is_plain);
            if blotted > (3 + cells / 50).min(cells / 4)
                || floor.is_some()
                    && (is_cut(0) || is_cut(1))
                    && inside.corner_count() <= MOST_CORNERS
            {
                return Ok(None);
            }
            floors.push(floor);
        }
        Ok(Some(Self { pixels, rulers, floors }))
    }

    fn contains(&self, cell: Cell) -> bool {
        cell.row < self.rulers[0].cells && cell.col < self.rulers[1].cells
    }

    fn floor(&self, cell: Cell) -> Option<u8> {
        self.floors[cell.row * self.rulers[1].cells + cell.col]
    }

    /// The darker one, unless a cell there is solid.
    fn floor_beside(&self, side: Side) -> Option<u8> {
        side.cells()
            .into_iter()
            .filter(|&cell| self.contains(cell))
            .map(|cell| self.floor(cell))
            .min()?
    }

    /// Whether it has floor on both sides.
    fn is_inner(&self, side: Side) -> bool {
        side.cells().iter().all(|&cell| self.contains(cell) && self.floor(cell).is_some())
    }

    fn side_count(&self) -> usize {
        2 * (self.rulers[0].cells + 1) * (self.rulers[1].cells + 1)
    }

    fn index(&self, Side { place: [row, col], axis }: Side) -> usize {
        2 * (row * (self.rulers[1].cells + 1) + col) + axis
    }

    fn sides(&self) -> impl Iterator<Item = Side> + use<> {
        let [rows, cols] = self.rulers.map(|ruler| ruler.cells);
        let places = (0..=rows).flat_map(move |row| (0..=cols).map(move |col| [row, col]));
        let sides = places.flat_map(|place| [0, 1].map(|axis| Side { place, axis }));
        sides.filter(move |side| side.place[1 - side.axis] < [rows, cols][1 - side.axis])
    }

    /// The luma of the darkest pixel that one meets in crossing a side at `aside`. What is pale and spreads
    /// into a cell is a stain, such as a watermark, and counts as white.
    fn darkest(&self, side @ Side { place, axis }: Side, aside: usize) -> u8 {
        let (band, luma) =
            (self.rulers[axis].band(place[axis]), |along| self.pixels.luma(axis, along, aside));
        let darkest = band.clone().map(luma).fold(u8::MAX, u8::min);
        if darkest < self.pixels.threshold || darkest == u8::MAX {
            return darkest;
        }
        let stained = darkest.midpoint(self.floor_beside(side).unwrap_or(0));
        let beyond = [band.start.wrapping_sub(1), band.end].into_iter();
        let is_stain = beyond
            .filter(|&along| along < self.pixels.size[axis])
            .any(|along| luma(along) < stained);
        if is_stain { u8::MAX } else { darkest }
    }

    /// The same for each pixel between its posts.
    fn profile(&self, side: Side) -> impl DoubleEndedIterator<Item = u8> + ExactSizeIterator {
        self.rulers[1 - side.axis]
            .inside(side.place[1 - side.axis])
            .map(move |aside| self.darkest(side, aside))
    }

    /// How much darker than the floor most of it is, and at least one end. An icon in a door has no end.
    fn depth(&self, side: Side, profile: &mut Vec<u8>) -> u8 {
        profile.clear();
        profile.extend(self.profile(side));
        let middle = profile.len() / 2;
        let median = *profile.select_nth_unstable(middle).1;
        let [first, last] = self.joints(side);
        self.floor_beside(side).unwrap_or(0).saturating_sub(median.max(first.min(last)))
    }

    /// At each end, the luma of the palest place on the way in from its post, if it has one.
    fn joints(&self, side: Side) -> [u8; 2] {
        let (ruler, line) = (self.rulers[1 - side.axis], side.place[1 - side.axis]);
        let inside = ruler.inside(line);
        [(ruler.on_line(line), inside.start), (ruler.on_line(line + 1), inside.end - 1)].map(
            |(post, end)| {
                let has_post = self.darkest(side, post) < self.pixels.threshold;
                let way = if has_post { post.min(end)..=post.max(end) } else { end..=end };
                way.map(|aside| self.darkest(side, aside)).fold(0, u8::max)
            },
        )
    }

    /// Whether a line runs from one of its posts to near its middle, as one of a finer lattice would.
    fn is_half_drawn(&self, side: Side) -> bool {
        let floor = self.floor_beside(side).unwrap_or(0);
        let is_line = |&luma: &u8| luma < self.pixels.threshold && luma < floor / 2;
        let from_ends = [
            self.profile(side).take_while(is_line).count(),
            self.profile(side).rev().take_while(is_line).count(),
        ];
        let joined =
            from_ends.into_iter().zip(self.joints(side)).filter(|(_, joint)| is_line(joint));
        let drawn = joined.map(|(drawn, _)| drawn).max().unwrap_or(0);
        let length = self.profile(side).len();
        drawn < length && 10 * drawn > 4 * length
    }

    /// Whether the floor shows anywhere between two parts of a wall, its posts among them.
    fn has_gap(&self, side: Side, depth: u8) -> bool {
        let (ruler, line) = (self.rulers[1 - side.axis], side.place[1 - side.axis]);
        let pale = self.floor_beside(side).unwrap_or(0) - depth / 6;
        let lumas =
            (ruler.on_line(line)..=ruler.on_line(line + 1)).map(|aside| self.darkest(side, aside));
        lumas
            .skip_while(|&luma| luma >= pale)
            .skip_while(|&luma| luma < pale)
            .any(|luma| luma < pale - depth / 2)
    }

    fn doubt(&self, side: Side, depth: u8) -> Error {
        let cell = side.cells().into_iter().rfind(|&cell| self.contains(cell)).unwrap_or_default();
        let luma = f64::from(self.floor_beside(side).unwrap_or(0) - depth);
        let [lighter, darker] = [luma + f64::from(depth / 2), luma - f64::from(depth)]
            .map(|luma| THRESHOLD.set_to_number(luma.max(1.0)));
        Error::input(message!(
            format!("a faint line beside the cell {cell} may or may not be a wall: give "),
            lighter,
            " if it is one, or ",
            darker,
            " if not"
        ))
    }
}

/// A dot in a cell does not change it.
fn usual_floor(inside: Pixels) -> u8 {
    let mut samples: [u8; 16] = std::array::from_fn(|sample| {
        let [row, col] = [(0, sample / 4), (1, sample % 4)]
            .map(|(axis, step)| step * (inside.size[axis] - 1) / 3);
        inside.luma(0, row, col)
    });
    *samples.select_nth_unstable(12).1
}
