//! Test cases for a problem, from the smallest to the size limit.

mod boards;
mod telling;

use std::fmt;

use mazeway::Cell;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;

use self::boards::Style;
use self::telling::Quality;
use crate::case::corners;
use crate::input::Layout;
use crate::limits::Ends;
use crate::{Case, Problem};

/// Most cases have at most this many cells a side, so that most failures are born small.
const SMALL: usize = 6;
/// How many cells of candidates are drawn in order to pick one telling case.
const CELLS_TO_CHOOSE_FROM: usize = 4000;
const MOST_CANDIDATES: usize = 150;
const LARGEST: [Style; 5] =
    [Style::Open, Style::Scatter(0.2), Style::Snake, Style::Maze, Style::Scatter(0.03)];

/// Why a case is there. It prints as one word.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    /// The least sizes, single rows and columns, no walls or nothing but.
    Edge,
    /// Many best routes.
    Ties,
    /// Picked by the engine for something else that trips solutions up.
    Tricky,
    /// As large as the problem allows.
    Limit,
}

impl fmt::Display for Purpose {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&format!("{self:?}").to_lowercase())
    }
}

/// A given number of cases that the problem allows, small first. The same seed gives the same cases.
pub struct Cases {
    problem: &'static Problem,
    rng: Pcg64,
    edges: Vec<Case>,
    next: usize,
    count: usize,
}

impl Cases {
    /// `count` cases for `problem`.
    pub fn new(problem: &'static Problem, count: usize, seed: u64) -> Self {
        let mut cases =
            Self { problem, rng: Pcg64::seed_from_u64(seed), edges: Vec::new(), next: 0, count };
        let least = *problem.limits.sides.start();
        for (rows, cols) in [(0, 0), (0, 1), (1, 0), (1, 1), (0, 3), (3, 0), (2, 2)] {
            for style in [Style::Open, Style::Scatter(1.0)] {
                let mut case = cases.draw(least + rows, least + cols, style, true);
                let mut with_walled_corner = case.clone();
                _ = with_walled_corner.grid.set_wall(Cell::new(0, 0), true);
                case.clear_ends();
                for case in [case, with_walled_corner] {
                    let is_drawable = case.walls().next().is_none()
                        || !matches!(problem.layout, Layout::OpenBoard(_));
                    if is_drawable && problem.allows(&case) && !cases.edges.contains(&case) {
                        cases.edges.push(case);
                    }
                }
            }
        }
        cases.edges.truncate(count.div_ceil(4));
        cases
    }

    /// A case that the problem may or may not allow. `far_apart` puts free ends in the corners.
    fn draw(&mut self, rows: usize, cols: usize, style: Style, far_apart: bool) -> Case {
        let (limits, rng) = (&self.problem.limits, &mut self.rng);
        let style =
            if matches!(self.problem.layout, Layout::OpenBoard(_)) { Style::Open } else { style };
        let grid = style.grid(rows, cols, self.problem, rng);
        let anywhere =
            |rng: &mut Pcg64| Cell::new(rng.random_range(0..rows), rng.random_range(0..cols));
        let (start, goal) = if far_apart || limits.ends.are_corners() {
            corners(&grid)
        } else {
            (anywhere(rng), anywhere(rng))
        };
        let mut case = Case { grid, starts: vec![start], goal: Some(goal), steps: None };
        match limits.ends {
            Ends::RoundTrip => case.goal = Some(start),
            Ends::Source => case.goal = None,
            Ends::Sources => {
                let count = if far_apart {
                    1
                } else {
                    [0, 1, 1, 1, 2, 2, 3, rows * cols / 4][rng.random_range(0..8)]
                };
                case.starts.extend((1..count).map(|_| anywhere(rng)));
                case.starts.truncate(count);
                case.starts.sort_unstable();
                case.starts.dedup();
                case.goal = None;
            }
            _ => {}
        }
        let spans = if rng.random_ratio(1, 4) { 4 } else { 1 };
        case.steps = limits
            .most_steps
            .map(|most| rng.random_range(1..=spans * (rows + cols) as u64 + 2).min(most));
        if limits.ends != Ends::Corners || far_apart || rng.random_ratio(9, 10) {
            case.clear_ends();
        }
        case
    }

    /// The longest side for a case that is this far, from 0 to 1, through the run.
    fn side_at(&self, progress: f64) -> usize {
        let (least, most) = (*self.problem.limits.sides.start(), *self.problem.limits.sides.end());
        let between =
            |from: f64, to: f64, share: f64| (from * (to / from).powf(share)).round() as usize;
        let side = match progress {
            ..0.3 => between(3.0, SMALL as f64, progress / 0.3),
            0.3..0.65 => SMALL,
            0.65..0.95 => between(SMALL as f64, 16.0, (progress - 0.65) / 0.3),
            _ => between(16.0, most as f64, (progress - 0.95) / 0.05),
        };
        side.clamp(least, most)
    }

    /// The best of several candidates for one `quality`.
    fn telling(&mut self, longest: usize, quality: Quality) -> Case {
        let (limits, rng) = (&self.problem.limits, &mut self.rng);
        let mut shorter = || rng.random_range(*limits.sides.start()..=longest);
        let other = if limits.is_square { longest } else { shorter().max(shorter()) };
        let (rows, cols) = if rng.random() { (longest, other) } else { (other, longest) };
        let candidates = (CELLS_TO_CHOOSE_FROM / (rows * cols)).clamp(1, MOST_CANDIDATES);
        let mut best: Option<(u64, Case)> = None;
        for tried in 0.. {
            if best
                .as_ref()
                .is_some_and(|&(score, _)| tried >= candidates || score >= quality.enough())
            {
                break;
            }
            let style = quality.style(&mut self.rng);
            let case = self.draw(rows, cols, style, false);
            if self.problem.allows(&case) {
                let score = quality.score(self.problem, &case).unwrap_or(0);
                best = best.filter(|&(highest, _)| highest >= score).or(Some((score, case)));
            }
        }
        best.expect("the loop ends only with a case").1
    }

    fn largest(&mut self, number: usize) -> Case {
        let (limits, side) = (&self.problem.limits, *self.problem.limits.sides.end());
        let mut case = self.draw(side, side, LARGEST[number], number + 1 < LARGEST.len());
        while !self.problem.allows(&case) {
            case = self.draw(side, side, Style::Scatter(0.1), false);
        }
        Case { steps: limits.most_steps.map(|most| most - number as u64 % 2), ..case }
    }
}

impl Iterator for Cases {
    type Item = (Purpose, Case);

    fn next(&mut self) -> Option<Self::Item> {
        let number = (self.next < self.count).then_some(self.next)?;
        self.next += 1;
        let first_largest = self.count - LARGEST.len().min((self.count + 2) / 5);
        Some(if let Some(edge) = self.edges.get(number) {
            (Purpose::Edge, edge.clone())
        } else if number >= first_largest {
            (Purpose::Limit, self.largest(number - first_largest))
        } else {
            let progress =
                (number - self.edges.len()) as f64 / (first_largest - self.edges.len()) as f64;
            let qualities = Quality::all_for(self.problem);
            let quality = qualities[number % qualities.len()];
            let purpose = if quality == Quality::Ties { Purpose::Ties } else { Purpose::Tricky };
            (purpose, self.telling(self.side_at(progress), quality))
        })
    }
}
