//! Finding the evenly spaced lines that a picture's cells lie between.
//!
//! In a regular maze, dark meets light along straight edges, and those lie near such lines. Dots and
//! icons add edges elsewhere, but short ones. So along each axis the ruler is the coarsest that has a
//! line near all but a little of the length of the edges.
//!
//! ```text
//! thin lines   █······█······█      blocks   ███···██████
//! edges         ^     ^^     ^                  ^  ^
//! ruler        |      |      |               |  |  |  |  |
//! ```

use std::ops::{Range, RangeInclusive};

use super::pixels::{Pixels, long_run_gain};
use crate::message::Message;
use crate::{Error, Grid, memory};

/// The widths of strokes are taken from about so many lines of pixels.
const SAMPLED_LINES: usize = 200;
/// A wall is thin if it takes at most this share of the way from one line to the next.
const THIN: f64 = 0.45;
/// An outer wall that takes this share is a row of solid cells.
const SOLID: f64 = 0.85;
/// Edges fit finer blocks by chance, unless those are whole pixels.
const LEAST_UNEVEN_PITCH: f64 = 2.4;
/// Finer cells have no room for a dot, so all edges must fit them.
const LEAST_NOISY_PITCH: f64 = 4.0;
/// Where cells have so many pixels, an edge counts only if it is straight for so many.
const ROOMY: f64 = 8.0;
const STRAIGHT: u32 = 4;

/// Scaling may have left its lines a fraction of a pixel apart.
#[derive(Clone, Copy)]
pub(super) struct Ruler {
    pub(super) cells: usize,
    first: f64,
    pub(super) pitch: f64,
    /// How far from a line the edges that belong to it may be.
    reach: f64,
    length: usize,
}

impl Ruler {
    fn line(self, line: usize) -> f64 {
        self.first + line as f64 * self.pitch
    }

    /// The pixel that a line runs through.
    pub(super) fn on_line(self, line: usize) -> usize {
        (self.line(line) as usize).min(self.length - 1)
    }

    /// The pixels that belong to a line.
    pub(super) fn band(self, line: usize) -> Range<usize> {
        let [start, end] =
            [-self.reach, self.reach].map(|reach| nearest_pixel(self.line(line) + reach));
        start.min(self.length)..end.min(self.length)
    }

    /// Those between the bands of a cell's two lines.
    pub(super) fn inside(self, cell: usize) -> Range<usize> {
        self.band(cell).end..self.band(cell + 1).start
    }

    /// Those between its two lines.
    pub(super) fn whole(self, cell: usize) -> Range<usize> {
        let [start, end] = [cell, cell + 1].map(|line| nearest_pixel(self.line(line)));
        start..end.min(self.length)
    }

    pub(super) fn cell_at(self, pixel: usize) -> usize {
        (((pixel as f64 + 0.5 - self.first) / self.pitch) as usize).min(self.cells - 1)
    }
}

/// What was found between the lines of two rulers.
pub(super) struct Cells {
    pub(super) grid: Grid,
    /// Whether some wall in it may be none.
    pub(super) is_guess: bool,
    pub(super) remark: Option<Message>,
}

/// What can be measured along one axis.
pub(super) struct Profile {
    length: usize,
    /// Each place where dark meets light, and along how many pixels.
    edges: Vec<(usize, u64)>,
    /// How far the walls at the two ends usually reach in.
    borders: [f64; 2],
    /// The usual width of something dark.
    stroke: f64,
}

impl Profile {
    /// With the outer walls if `is_walled`.
    pub(super) fn of(pixels: Pixels, is_walled: bool) -> Result<[Self; 2], Error> {
        let [down, across] = [usual_runs(pixels, 0)?, usual_runs(pixels, 1)?];
        let straight = if down[0].min(across[0]) >= ROOMY { STRAIGHT } else { 1 };
        let [of_rows, of_cols] = edges(pixels, straight)?;
        let profile = |axis: usize, lengths: Vec<u64>, stroke| {
            let borders = if is_walled { borders(pixels, axis)? } else { [0.0; 2] };
            let edges = (1..).zip(lengths).filter(|&(_, length)| length > 0);
            Ok::<_, Error>(Self {
                length: pixels.size[axis],
                edges: scattered(memory::collect(edges)?),
                borders,
                stroke,
            })
        };
        Ok([profile(0, of_rows, down[1])?, profile(1, of_cols, across[1])?])
    }

    /// With a wall on each of their lines, which may leave a `stray` share of the edges unexplained.
    pub(super) fn rulers_of_lines([down, across]: &[Self; 2], stray: f64) -> Option<[Ruler; 2]> {
        let [down, across] = [down.within_borders(), across.within_borders()];
        let rulers = [down.ruler_of_lines(stray)?, across.ruler_of_lines(stray)?];
        match (down.uses_half_of(rulers[0]), across.uses_half_of(rulers[1])) {
            (true, true) => Some(squared(rulers)),
            (false, false) => None,
            _ => Some(squared(rulers)).filter(|&rulers| are_square(rulers)),
        }
    }

    /// With a wall or floor between each two lines. Oblong blocks must explain every edge.
    pub(super) fn rulers_of_blocks(profiles: &[Self; 2], stray: f64) -> Option<[Ruler; 2]> {
        let [down, across] = profiles.each_ref().map(|profile| profile.ruler_of_blocks(stray));
        let coarsest = [down?, across?];
        let pitch = coarsest[0].pitch.min(coarsest[1].pitch);
        let square = profiles.each_ref().map(|profile| {
            let cells = (profile.length as f64 / pitch).round() as usize;
            profile.fit([0.0; 2], cells..=cells, reach_of_blocks, stray)
        });
        match square {
            _ if are_square(coarsest) => Some(coarsest),
            [Some(down), Some(across)] => Some([down, across]),
            _ => (stray == 0.0).then_some(coarsest),
        }
    }

    /// Square blocks of whole pixels that explain every edge, and are about as thick as the walls.
    pub(super) fn exact_blocks(profiles: &[Self; 2]) -> Option<[Ruler; 2]> {
        let places = profiles.iter().flat_map(|profile| {
            profile.edges.iter().map(|&(place, _)| place).chain([profile.length])
        });
        let pitch = places.fold(0, num_integer::gcd) as f64;
        let thinnest = profiles[0].thinnest().min(profiles[1].thinnest());
        let ruler = |&Self { length, .. }: &Self| Ruler {
            cells: length / pitch as usize,
            first: 0.0,
            pitch,
            reach: reach_of_blocks(pitch),
            length,
        };
        (pitch >= 2.0 && 2.0 * pitch > thinnest).then(|| profiles.each_ref().map(ruler))
    }

    fn thinnest(&self) -> f64 {
        self.borders.into_iter().filter(|&border| border > 0.0).fold(self.stroke, f64::min)
    }

    fn within_borders(&self) -> Self {
        let inner = self.borders[0] + 1.0..=self.length as f64 - self.borders[1] - 1.0;
        let edges =
            self.edges.iter().copied().filter(|&(place, _)| inner.contains(&(place as f64)));
        Self { edges: edges.collect(), ..*self }
    }

    fn ruler_of_lines(&self, stray: f64) -> Option<Ruler> {
        let widest = self.stroke.max(self.borders[0]).max(self.borders[1]);
        let reach =
            |width: f64| move |pitch: f64| (width / 2.0 + 1.0 + 0.06 * pitch).min(0.25 * pitch);
        let most = (self.length as f64 * THIN / self.stroke) as usize;
        // An outer wall that is thicker than the rest has grown to both sides, or else outward.
        let centred = self.borders.map(|border| border / 2.0);
        let outward = self.borders.map(|border| border - self.stroke.min(border) / 2.0);
        let rulers =
            [centred, outward].map(|insets| self.fit(insets, 1..=most, reach(widest), stray));
        let ruler = match rulers.into_iter().flatten().min_by_key(|ruler| ruler.cells)? {
            ruler if widest < SOLID * ruler.pitch => ruler,
            _ => self.fit([self.stroke / 2.0; 2], 1..=most, reach(self.stroke), stray)?,
        };
        (self.stroke <= THIN * ruler.pitch).then_some(ruler)
    }

    fn ruler_of_blocks(&self, stray: f64) -> Option<Ruler> {
        // A wall is at least a block thick.
        let fewest = (self.length as f64 / (1.25 * self.thinnest() + 1.0)).ceil() as usize;

        let ruler = self.fit([0.0; 2], fewest.max(1)..=self.length / 2, reach_of_blocks, stray)?;
        (ruler.pitch >= LEAST_UNEVEN_PITCH || ruler.pitch.fract() == 0.0).then_some(ruler)
    }

    fn fit(
        &self,
        insets: [f64; 2],
        cells: RangeInclusive<usize>,
        reach: impl Fn(f64) -> f64,
        stray: f64,
    ) -> Option<Ruler> {
        let allowance =
            (stray * self.edges.iter().map(|&(_, length)| length).sum::<u64>() as f64) as u64;
        let ruler = |cells: usize| {
            let pitch = (self.length as f64 - insets[0] - insets[1]) / cells as f64;
            Ruler { cells, first: insets[0], pitch, reach: reach(pitch), length: self.length }
        };
        cells.map(ruler).find(|&ruler| {
            self.strays_within(ruler, if ruler.pitch < LEAST_NOISY_PITCH { 0 } else { allowance })
        })
    }

    fn strays_within(&self, ruler: Ruler, allowance: u64) -> bool {
        // Most rulers are wrong, and a fair sample of the edges shows that.
        const SAMPLE: usize = 64;
        let (mut all, mut stray) = (0, 0);
        self.edges.iter().enumerate().all(|(seen, &(place, length))| {
            let lines = (place as f64 - ruler.first) / ruler.pitch;
            let is_stray = (lines - lines.round()).abs() * ruler.pitch > ruler.reach + 1e-9;
            (all, stray) = (all + length, stray + u64::from(is_stray) * length);
            stray <= allowance && (seen < SAMPLE || 3 * stray < all)
        })
    }

    /// Any edges at all fit a ruler that is fine enough, but then most of its lines have none.
    fn uses_half_of(&self, ruler: Ruler) -> bool {
        let line = |&(place, _): &(usize, u64)| {
            ((place as f64 - ruler.first) / ruler.pitch).round() as usize
        };
        let used: std::collections::BTreeSet<usize> = self.edges.iter().map(line).collect();
        2 * used.len() + 1 >= ruler.cells
    }
}

/// `round` is a library call on most processors, and this is done for every cell.
fn nearest_pixel(place: f64) -> usize {
    (place + 0.5) as u32 as usize
}

fn reach_of_blocks(pitch: f64) -> f64 {
    (1.2 + 0.05 * pitch).min(0.2 * pitch).max(0.5)
}

fn are_square([down, across]: [Ruler; 2]) -> bool {
    (down.pitch - across.pitch).abs() <= 0.1 * down.pitch.max(across.pitch)
}

/// Splits the cells of an axis on which the maze happens to use only every second or third line.
fn squared(rulers: [Ruler; 2]) -> [Ruler; 2] {
    let finest = if rulers[0].pitch < rulers[1].pitch { rulers[0] } else { rulers[1] };
    rulers.map(|ruler| match ruler.pitch / finest.pitch {
        ratio if ratio > 1.5 && (ratio - ratio.round()).abs() < 0.1 => {
            let parts = ratio.round();
            Ruler {
                cells: ruler.cells * parts as usize,
                pitch: ruler.pitch / parts,
                reach: finest.reach,
                ..ruler
            }
        }
        _ => ruler,
    })
}

/// In an order whose every beginning is spread over the whole.
fn scattered(mut edges: Vec<(usize, u64)>) -> Vec<(usize, u64)> {
    edges.sort_unstable_by_key(|&(place, _)| (place as u32).wrapping_mul(0x9e37_79b9));
    edges
}

fn sampled_lines(pixels: Pixels, axis: usize) -> impl Iterator<Item = usize> + use<> {
    let (lines, samples) = (pixels.size[1 - axis], pixels.size[1 - axis].min(SAMPLED_LINES));
    // Unevenly, so that they do not all fall on walls.
    (0..samples).map(move |sample| (sample * lines + sample * sample * 31 % lines) / samples)
}

/// The usual length of a light and of a dark run: the mean of those near the commonest.
fn usual_runs(pixels: Pixels, axis: usize) -> Result<[f64; 2], Error> {
    let mut counts = memory::zeroed::<[usize; 2]>(pixels.size[axis] + 2)?;
    for aside in sampled_lines(pixels, axis) {
        let (mut line, mut run) = (pixels.line(axis, aside).peekable(), 0);
        while let Some(is_dark) = line.next() {
            run += 1;
            if line.peek() != Some(&is_dark) {
                counts[std::mem::take(&mut run)][usize::from(is_dark)] += 1;
            }
        }
    }
    Ok([0, 1].map(|shade| {
        let commonest =
            (1..=pixels.size[axis]).rev().max_by_key(|&run| counts[run][shade]).unwrap_or(1);
        let near =
            if commonest > 2 { commonest - 1..=commonest + 1 } else { commonest..=commonest };
        let (runs, sum) = near.fold((0, 0), |(runs, sum), run| {
            (runs + counts[run][shade], sum + run * counts[run][shade])
        });
        (sum as f64 / runs.max(1) as f64).max(1.0)
    }))
}

fn borders(pixels: Pixels, axis: usize) -> Result<[f64; 2], Error> {
    let usual = |depth: &dyn Fn(usize) -> usize| {
        let mut depths =
            memory::collect(sampled_lines(pixels, axis).map(depth).filter(|&depth| depth > 0))?;
        depths.sort_unstable();
        Ok::<_, Error>(depths.get(depths.len() / 3).map_or(1.0, |&depth| depth as f64))
    };
    Ok([
        usual(&|aside| pixels.line(axis, aside).take_while(|&dark| dark).count())?,
        usual(&|aside| pixels.line(axis, aside).rev().take_while(|&dark| dark).count())?,
    ])
}

/// For each axis and each place from 1, the length of the edges there that are `straight` for so long.
fn edges(pixels: Pixels, straight: u32) -> Result<[Vec<u64>; 2], Error> {
    let differ =
        |one: u8, other: u8| u32::from((one < pixels.threshold) != (other < pixels.threshold));
    let gain = |run: u32| long_run_gain(run, straight);
    let between_rows = pixels.rows().zip(pixels.rows().skip(1)).map(|(above, below)| {
        let runs = above.iter().zip(below).scan(0, |run, (&above, &below)| {
            *run = differ(above, below) * (*run + 1);
            Some(*run)
        });
        u64::from(runs.map(gain).sum::<u32>())
    });
    let mut runs = memory::zeroed::<u32>(pixels.size[1] - 1)?;
    let mut between_cols = memory::zeroed::<u32>(pixels.size[1] - 1)?;
    for row in pixels.rows() {
        for ((run, length), (&left, &right)) in
            runs.iter_mut().zip(&mut between_cols).zip(row.iter().zip(&row[1..]))
        {
            *run = differ(left, right) * (*run + 1);
            *length += gain(*run);
        }
    }
    Ok([memory::collect(between_rows)?, memory::collect(between_cols.into_iter().map(u64::from))?])
}
