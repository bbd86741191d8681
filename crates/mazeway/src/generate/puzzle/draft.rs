//! A level in the making: so many things, each of which can be moved to any free cell.

use crate::generate::{Dice, marked};
use crate::{Analysis, Cell, Direction, Error, Grid, Maze, Tile, memory};

#[derive(Clone, Copy, PartialEq)]
enum Thing {
    Start,
    Goal,
    Tile(Tile),
    Wall,
}

pub(super) struct Draft {
    rows: usize,
    cols: usize,
    /// The start, the goal, the tiles and then the walls.
    things: Vec<(Thing, Cell)>,
    first_wall: usize,
}

/// The tiles that a level gets for one kind.
pub(super) fn tiles_of(kind: Tile) -> Vec<Tile> {
    match kind {
        Tile::Ground | Tile::Coin => vec![kind; 3],
        Tile::Pit | Tile::Portal(_) | Tile::Arrow(_) => vec![kind; 2],
        Tile::Key(letter) => vec![kind, Tile::Door(letter)],
        _ => vec![kind],
    }
}

impl Draft {
    /// Besides the walls. One stays free, so that things can move.
    pub(super) fn most_other_cells(kinds: &[Tile]) -> usize {
        3 + kinds.iter().map(|&kind| tiles_of(kind).len()).sum::<usize>()
    }

    pub(super) fn new(
        rows: usize,
        cols: usize,
        walls: usize,
        kinds: &[Tile],
        dice: &mut Dice,
    ) -> Result<Self, Error> {
        let tiles = kinds.iter().flat_map(|&kind| tiles_of(kind)).map(Thing::Tile);
        let others: Vec<_> = [Thing::Start, Thing::Goal].into_iter().chain(tiles).collect();
        let first_wall = others.len();
        let mut free = memory::collect(0..(rows * cols) as u32)?;
        let things =
            others.into_iter().chain(std::iter::repeat_n(Thing::Wall, walls)).map(|thing| {
                let index = free.swap_remove(dice.below(free.len())) as usize;
                (thing, Cell::new(index / cols, index % cols))
            });
        Ok(Self { rows, cols, things: memory::collect(things)?, first_wall })
    }

    /// With plain floor in place of the kinds that are `left_out`.
    pub(super) fn maze(&self, left_out: &[Tile]) -> Result<Maze, Error> {
        let mut grid = Grid::new(self.rows, self.cols)?;
        for &(thing, cell) in &self.things {
            match thing {
                Thing::Wall => grid.write_wall(cell),
                Thing::Tile(tile) if left_out.iter().all(|other| other.kind() != tile.kind()) => {
                    grid.set_tile(cell, tile)?
                }
                _ => {}
            }
        }
        Ok(marked(grid, self.things[0].1, self.things[1].1))
    }

    /// A copy with one thing moved: to anywhere, onto the best route, or away from a trap.
    pub(super) fn changed(
        &self,
        analysis: &Option<Analysis>,
        dice: &mut Dice,
    ) -> Result<Self, Error> {
        let mut things = memory::copy(&self.things)?;
        let anywhere = Cell::new(dice.below(self.rows), dice.below(self.cols));
        let (route, traps) = (
            analysis.as_ref().and_then(Analysis::route),
            analysis.as_ref().map_or(&[][..], Analysis::traps),
        );
        let count = if dice.below(3) == 0 { self.first_wall } else { things.len() };
        let any_thing = dice.below(count);
        let (thing, cell) = match (dice.below(6), route) {
            (0, _) if !traps.is_empty() => {
                let trap = traps[dice.below(traps.len())];
                let beside =
                    (0..things.len()).filter(|&thing| things[thing].1.manhattan(trap) <= 1);
                (dice.pick(beside).unwrap_or(any_thing), anywhere)
            }
            (1 | 2, Some(route)) => (
                any_thing,
                route.cells().nth(dice.below(route.distance() as usize)).unwrap_or(anywhere),
            ),
            _ => (any_thing, anywhere),
        };
        if things.iter().all(|&(_, taken)| taken != cell) {
            things[thing].1 = cell;
        }
        if let (Thing::Tile(Tile::Arrow(way)), _) = &mut things[thing] {
            *way = Direction::STRAIGHT[dice.below(4)];
        }
        Ok(Self { things, ..*self })
    }
}
