//! Fair ice levels with tiles and other rules, found by changing one thing at a time.
//!
//! As for plain ones, a change is kept if the level scores no worse, and sometimes if it does. The score
//! also counts each kind of tile that does not matter yet. Only integers and answers that the rules
//! define are used, so no change to a search can change a seed's level.

mod draft;

use std::ops::{ControlFlow, RangeInclusive};

use self::draft::{Draft, tiles_of};
use super::{Dice, impossible};
use crate::message::message;
use crate::options::generating::{DENSITY, LEVEL_TILES, WITH};
use crate::{Analysis, Error, Generator, Maze, Route, Rules, Solver, Tile};

/// The search gives up once changes × (cells + `OVERHEAD`) pass this.
const WORK: u64 = 200_000_000;
const OVERHEAD: u64 = 400;
/// It begins afresh after so many changes without a better score.
const PATIENCE: u64 = 6000;
/// Each point that a change loses makes it this many times less likely to be kept.
const RELUCTANCE: usize = 3;

// What a level loses for each fault.
const UNSOLVABLE: u64 = 1 << 20;
const PER_MOVE_AMISS: u64 = 3;
const TIE: u64 = 3;
const TRAPS: u64 = 4;
const PER_IDLE_KIND: u64 = 5;

struct Judge {
    solver: Solver,
    rules: Rules,
    moves: RangeInclusive<u64>,
    kinds: Vec<Tile>,
    /// Leaving out any one of these must change the best route.
    essentials: Vec<Vec<Tile>>,
}

pub(super) fn generate(
    options: Generator,
    rows: usize,
    cols: usize,
    min_moves: u64,
    dice: &mut Dice,
    progress: &mut dyn FnMut(f64) -> ControlFlow<()>,
) -> Result<Maze, Error> {
    let mut judge = Judge::new(options, min_moves)?;
    let cells = rows * cols;
    let walls = match options.density {
        Some(density @ 0.0..=1.0) => (density * cells as f64).round() as usize,
        Some(_) => return Err(impossible(message!(DENSITY, " must be from 0 to 1"))),
        None => cells / 7,
    };
    if walls + Draft::most_other_cells(&judge.kinds) > cells {
        return Err(impossible(format!(
            "a {rows}×{cols} level has no room for that: choose a larger size, or fewer walls or tiles"
        )));
    }
    let budget = (WORK / (cells as u64 + OVERHEAD)).max(1);
    let (mut current, mut least, mut stale) = (None, u64::MAX, 0);
    for change in 0..budget {
        if change % budget.div_ceil(1000) == 0 && progress(change as f64 / budget as f64).is_break()
        {
            break;
        }
        stale += 1;
        if stale > PATIENCE {
            (current, least, stale) = (None, u64::MAX, 0);
        }
        let (draft, mut bearable) = match &current {
            Some((draft, analysis, penalty)) => (Draft::changed(draft, analysis, dice)?, *penalty),
            None => (Draft::new(rows, cols, walls, &judge.kinds, dice)?, UNSOLVABLE),
        };
        while dice.below(RELUCTANCE) == 0 {
            bearable += 1;
        }
        if let Some((analysis, penalty)) = judge.assess(&draft, bearable)? {
            if penalty == 0 {
                return draft.maze(&[]);
            }
            if penalty < least {
                (least, stale) = (penalty, 0);
            }
            current = Some((draft, analysis, penalty));
        }
    }
    Err(impossible(format!(
        "found no fair {rows}×{cols} level like that: try another seed, fewer kinds of tile, or another size or number of moves"
    )))
}

impl Judge {
    fn new(options: Generator, min_moves: u64) -> Result<Self, Error> {
        if options.tiles >> LEVEL_TILES.len() != 0 {
            return Err(impossible(message!(
                WITH,
                " takes ",
                LEVEL_TILES.map(Tile::kind).join(", ")
            )));
        }
        let (moves, rules) = (options.moves_from(min_moves)?, options.rules());
        let kinds = (0..).zip(LEVEL_TILES).filter(|(bit, _)| options.tiles >> bit & 1 != 0);
        let kinds: Vec<_> = kinds.map(|(_, tile)| tile).collect();
        // A key must also matter by itself, or its door would be just a wall.
        let keys = kinds.iter().filter(|kind| matches!(kind, Tile::Key(_))).map(|&key| vec![key]);
        let essentials = kinds.iter().copied().map(tiles_of).chain(keys).collect();
        Ok(Self { solver: Solver::new(), rules, moves, kinds, essentials })
    }

    fn solve(&mut self, level: &Maze) -> Result<Option<Route>, Error> {
        let ends = level.ends(None, &[])?;
        self.solver.solve(level.grid(), ends.start(), ends.goals(), self.rules)
    }

    /// The analysis and the penalty, if that is `bearable`. The quicker tests come first.
    fn assess(
        &mut self,
        draft: &Draft,
        bearable: u64,
    ) -> Result<Option<(Option<Analysis>, u64)>, Error> {
        let level = draft.maze(&[])?;
        let Some(route) = self.solve(&level)? else {
            return Ok((UNSOLVABLE <= bearable).then_some((None, UNSOLVABLE)));
        };
        let amiss =
            route.moves().abs_diff(route.moves().clamp(*self.moves.start(), *self.moves.end()));
        let mut penalty = PER_MOVE_AMISS * amiss.min(UNSOLVABLE / 8);
        for index in 0..self.essentials.len() {
            if penalty > bearable {
                return Ok(None);
            }
            let without = self.solve(&draft.maze(&self.essentials[index])?)?;
            let is_idle = without.is_some_and(|other| other.directions().eq(route.directions()));
            penalty += u64::from(is_idle) * PER_IDLE_KIND;
        }
        if penalty > bearable {
            return Ok(None);
        }
        let analysis =
            self.solver.figures(level.grid(), route.start(), level.goals(), self.rules)?;
        penalty += u64::from(*analysis.route_count() != 1u8.into()) * TIE;
        penalty += analysis.traps().len().checked_ilog2().map_or(0, |more| TRAPS + u64::from(more));
        Ok((penalty <= bearable).then_some((Some(analysis), penalty)))
    }
}
