//! The `pathfinding` crate on the states of puzzles, each as one integer, with successors that allocate
//! nothing.

use std::hint::black_box;

use mazeway::{Cell, Direction, Grid, Tile};
use pathfinding::prelude::{astar, bfs};

use crate::board::Board;

const WAYS: [Direction; 4] = [Direction::Down, Direction::Left, Direction::Right, Direction::Up];

#[derive(Clone, Copy, PartialEq)]
enum Spot {
    Floor,
    Wall,
    Ground,
    Pit,
    Breakable,
    /// With the direction of the moves that it kills.
    Spike(usize),
    Portal(u16),
    // Each with its bit.
    Gate(u32),
    Item(u32),
    Door(u32),
}

pub struct Level {
    spots: Vec<Spot>,
    /// For each cell and direction, the next cell, round the edge if that wraps.
    neighbours: Vec<[u16; 4]>,
    coins: u32,
    start: u16,
    goal: Option<u16>,
    rolls: bool,
    breaks: u64,
}

impl Level {
    /// A goal is a cell to rest on, and without one the last coin ends play. Moves are counted.
    pub fn new(
        grid: &Grid,
        start: Cell,
        goal: Option<Cell>,
        rolls: bool,
        wraps: bool,
        breaks: u64,
    ) -> Self {
        let (rows, cols) = (grid.rows(), grid.cols());
        let index = |cell: Cell| (cell.row * cols + cell.col) as u16;
        let cells = || (0..rows * cols).map(|index| Cell::new(index / cols, index % cols));
        let (mut coins, mut next_bit) = (0, 1 << 6);
        let mut bit = |is_coin: bool| {
            next_bit <<= 1;
            coins |= u32::from(is_coin) * next_bit;
            next_bit
        };
        let key_bit = |letter: char| 1 << (letter as u8 - b'a');
        let has_breakables = cells().any(|cell| grid.tile(cell) == Some(Tile::Breakable));
        let mut spots: Vec<_> = cells()
            .map(|cell| match grid.tile(cell) {
                None if !grid.is_wall(cell) => Spot::Floor,
                None if has_breakables => Spot::Wall,
                None | Some(Tile::Breakable) => Spot::Breakable,
                Some(Tile::Ground) => Spot::Ground,
                Some(Tile::Pit) => Spot::Pit,
                Some(Tile::Spike(side)) => Spot::Spike(side.opposite() as usize),
                Some(Tile::Gate) => Spot::Gate(bit(false)),
                Some(Tile::Coin) => Spot::Item(bit(true)),
                Some(Tile::Key(letter)) => Spot::Item(key_bit(letter)),
                Some(Tile::Door(letter)) => Spot::Door(key_bit(letter)),
                portal @ Some(Tile::Portal(_)) => {
                    let twin = cells().find(|&other| other != cell && grid.tile(other) == portal);
                    Spot::Portal(index(twin.expect("portals come in pairs")))
                }
                Some(other) => panic!("the peer knows no {other}"),
            })
            .collect();
        spots.push(Spot::Wall);
        let beside = |cell: Cell, way: Direction| {
            let (row, col) = (cell.row as isize + way.delta().0, cell.col as isize + way.delta().1);
            let wrapped = Cell::new(
                row.rem_euclid(rows as isize) as usize,
                col.rem_euclid(cols as isize) as usize,
            );
            if wraps || wrapped == Cell::new(row as usize, col as usize) {
                index(wrapped)
            } else {
                (rows * cols) as u16
            }
        };
        let neighbours = cells().map(|cell| WAYS.map(|way| beside(cell, way))).collect();
        Self { spots, neighbours, coins, start: index(start), goal: goal.map(index), rolls, breaks }
    }

    /// A state is what is held, above the breaks, above the cell.
    fn after(&self, state: u64, way: usize) -> Option<u64> {
        let (mut cell, breaks, mut held) =
            (state as u16, state >> 16 & 0xffff, (state >> 32) as u32);
        let pack = |cell: u16, breaks: u64, held: u32| {
            u64::from(held) << 32 | breaks << 16 | u64::from(cell)
        };
        for steps in 0..2 * self.spots.len() {
            let (next, before) = (self.neighbours[usize::from(cell)][way], held);
            if let Spot::Gate(bit) = self.spots[usize::from(cell)] {
                held |= bit;
            }
            let stop = || (steps > 0).then(|| pack(cell, breaks, before));
            let spot = self.spots[usize::from(next)];
            cell = match spot {
                Spot::Breakable if steps == 0 && breaks < self.breaks => {
                    return Some(pack(next, breaks + 1, held));
                }
                Spot::Pit => return None,
                Spot::Spike(deadly) if deadly == way => return None,
                Spot::Wall | Spot::Breakable | Spot::Spike(_) => return stop(),
                Spot::Gate(bit) if held & bit != 0 => return stop(),
                Spot::Door(bit) if held & bit == 0 => return stop(),
                Spot::Portal(twin) => twin,
                _ => next,
            };
            if let Spot::Item(bit) = spot {
                held |= bit;
            }
            if !self.rolls
                || spot == Spot::Ground
                || self.goal.is_none() && held & self.coins == self.coins
            {
                return Some(pack(cell, breaks, held));
            }
            if held == before && state == pack(cell, breaks, held) {
                return None;
            }
        }
        None
    }

    pub fn solve(&self) -> Option<u64> {
        let has_won = |&state: &u64| {
            (state >> 32) as u32 & self.coins == self.coins
                && self.goal.is_none_or(|goal| goal == state as u16)
        };
        let successors = |&state: &u64| (0..4).filter_map(move |way| self.after(state, way));
        black_box(bfs(&u64::from(self.start), successors, has_won))
            .map(|states| states.len() as u64 - 1)
    }
}

/// The least weight of a walk whose steps and turns weigh so much. A state is a cell above a heading.
pub fn with_turns(
    board: &Board,
    [step, turn]: [u64; 2],
    (start, goal): (Cell, Cell),
) -> Option<u64> {
    const NO_HEADING: u32 = 4;
    let node =
        |cell: Cell, heading| ((cell.row as u32 + 1) << 14 | (cell.col as u32 + 1)) << 3 | heading;
    let place = |node: u32| ((node >> 17) as usize, (node >> 3 & 0x3fff) as usize);
    let successors = |&from: &u32| {
        let moves = (0..).zip([1 << 17, -8, 8, -(1 << 17)]).map(move |(way, offset)| {
            let is_turn = from & 7 != way && from & 7 != NO_HEADING;
            ((from & !7).wrapping_add_signed(offset) | way, step + u64::from(is_turn) * turn)
        });
        moves.filter(|&(next, _)| board.floor[place(next).0 * board.stride() + place(next).1])
    };
    let estimate = |&node: &u32| {
        step * (place(node).0.abs_diff(goal.row + 1) + place(node).1.abs_diff(goal.col + 1)) as u64
    };
    black_box(astar(&node(start, NO_HEADING), successors, estimate, |node| estimate(node) == 0))
        .map(|(_, weight)| weight)
}
