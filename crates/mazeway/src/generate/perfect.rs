//! Perfect mazes: spanning trees of rooms, which are the cells with an odd row and an odd column.

use super::{Dice, impossible, marked};
use crate::union_find::UnionFind;
use crate::{Algorithm, Cell, Direction, Error, Grid, Maze, memory};

/// A room's low four bits are its doors.
const DOORS: u8 = 0xf;
const IN_TREE: u8 = 1 << 4;
/// Above that is a direction: the way back for the backtracker, and the way on for a random walk.
const POINTER_SHIFT: u8 = 5;

pub(super) struct Rooms {
    pub(super) rows: usize,
    pub(super) cols: usize,
    rooms: Vec<u8>,
}

impl Rooms {
    /// `rows` and `cols` count cells.
    pub(super) fn carve(
        rows: usize,
        cols: usize,
        algorithm: Algorithm,
        dice: &mut Dice,
    ) -> Result<Self, Error> {
        if rows.is_multiple_of(2) || cols.is_multiple_of(2) {
            let (rows, cols) = (rows | 1, cols | 1);
            return Err(impossible(format!(
                "walls and corridors alternate, so both sides must be odd: try {rows}x{cols}"
            )));
        }
        let (rows, cols) = (rows / 2, cols / 2);
        if rows * cols < 2 {
            return Err(impossible(
                "the border leaves no room for a start and a goal: the least size is 3x5",
            ));
        }
        let mut rooms = Self { rows, cols, rooms: memory::zeroed(rows * cols)? };
        match algorithm {
            Algorithm::Backtracker => rooms.backtrack(dice)?,
            Algorithm::Wilson => rooms.wilson(dice),
            Algorithm::Kruskal => rooms.kruskal(dice)?,
        }
        Ok(rooms)
    }

    pub(super) fn all(&self) -> impl Iterator<Item = Cell> + use<> {
        let cols = self.cols;
        (0..self.rows).flat_map(move |row| (0..cols).map(move |col| Cell::new(row, col)))
    }

    pub(super) fn contains(&self, room: Cell) -> bool {
        room.row < self.rows && room.col < self.cols
    }

    fn index(&self, room: Cell) -> usize {
        room.row * self.cols + room.col
    }

    pub(super) fn doors(&self, room: Cell) -> u8 {
        self.rooms[self.index(room)] & DOORS
    }

    pub(super) fn open_door(&mut self, room: Cell, way: Direction) {
        for (room, way) in [(room, way), (room.step(way), way.opposite())] {
            let index = self.index(room);
            self.rooms[index] |= way.bit();
        }
    }

    fn is_in_tree(&self, room: Cell) -> bool {
        self.rooms[self.index(room)] & IN_TREE != 0
    }

    fn join_tree(&mut self, room: Cell) {
        let index = self.index(room);
        self.rooms[index] |= IN_TREE;
    }

    fn pointer(&self, room: Cell) -> Direction {
        Direction::from_index(usize::from(self.rooms[self.index(room)] >> POINTER_SHIFT))
    }

    fn point(&mut self, room: Cell, way: Direction) {
        let index = self.index(room);
        self.rooms[index] = self.rooms[index] & (DOORS | IN_TREE) | (way as u8) << POINTER_SHIFT;
    }

    fn backtrack(&mut self, dice: &mut Dice) -> Result<(), Error> {
        // The rooms that are not yet in the tree, inside a ring that spares looking for the edge.
        let stride = self.cols + 1;
        let mut is_new = memory::zeroed::<bool>((self.rows + 2) * stride)?;
        is_new.chunks_mut(stride).skip(1).take(self.rows).for_each(|row| row[1..].fill(true));
        let offsets = |stride: usize| {
            Direction::STRAIGHT.map(|way| way.delta().0 * stride as isize + way.delta().1)
        };
        let (among_rooms, in_ring) = (offsets(self.cols), offsets(stride));

        let root = Cell::new(dice.below(self.rows), dice.below(self.cols));
        let (mut room, mut place) = (self.index(root), (root.row + 1) * stride + root.col + 1);
        let mut depth = 0;
        loop {
            is_new[place] = false;
            let beside = |way: Direction| place.wrapping_add_signed(in_ring[way as usize & 3]);
            let new = Direction::set_of(Direction::STRAIGHT, |way| is_new[beside(way)]);
            let onward = dice.pick_direction(new);
            let way = match onward {
                Some(way) => way,
                None if depth == 0 => return Ok(()),
                None => Direction::from_index(usize::from(self.rooms[room] >> POINTER_SHIFT)),
            };
            let next = room.wrapping_add_signed(among_rooms[way as usize & 3]);
            if onward.is_some() {
                self.rooms[room] |= way.bit();
                self.rooms[next] = way.opposite().bit() | (way.opposite() as u8) << POINTER_SHIFT;
                depth += 1;
            } else {
                depth -= 1;
            }
            (room, place) = (next, beside(way));
        }
    }

    /// Each room remembers only how the walk last left it, which erases the loops.
    fn wilson(&mut self, dice: &mut Dice) {
        self.join_tree(Cell::new(self.rows / 2, self.cols / 2));
        // On a long thin grid a walk would take time in the square of the length to find the tree.
        // Any order gives the same distribution, so begin each walk next to the tree.
        let outward = |length: usize| (length / 2..length).chain((0..length / 2).rev());
        let (rows, cols) = (self.rows, self.cols);
        let (mut bits, mut steps_left) = (0, 0);
        for first in
            outward(rows).flat_map(|row| std::iter::repeat(row).zip(outward(cols))).map(Cell::from)
        {
            let mut room = first;
            while !self.is_in_tree(room) {
                if steps_left == 0 {
                    (bits, steps_left) = (dice.bits(), 32);
                }
                let way = Direction::STRAIGHT[bits as usize % 4];
                (bits, steps_left) = (bits / 4, steps_left - 1);
                if self.contains(room.step(way)) {
                    self.point(room, way);
                    room = room.step(way);
                }
            }
            let mut room = first;
            while !self.is_in_tree(room) {
                self.join_tree(room);
                self.open_door(room, self.pointer(room));
                room = room.step(self.pointer(room));
            }
        }
    }

    fn kruskal(&mut self, dice: &mut Dice) -> Result<(), Error> {
        // Wall 2n is right of room n, and wall 2n + 1 is below it. They are shuffled as they are listed.
        let mut walls = memory::zeroed::<u32>(2 * self.rooms.len())?;
        for wall in 0..walls.len() {
            let other = dice.below(wall + 1);
            walls[wall] = walls[other];
            walls[other] = wall as u32;
        }
        let mut joined = UnionFind::new(self.rooms.len())?;
        for wall in walls {
            let (index, way) = (wall / 2, [Direction::Right, Direction::Down][wall as usize % 2]);
            let room = Cell::unpack([index / self.cols as u32, index % self.cols as u32]);
            if self.contains(room.step(way))
                && joined.join(index as usize, self.index(room.step(way)))
            {
                self.open_door(room, way);
            }
        }
        Ok(())
    }

    /// Sixteen cells of a row lie in eight rooms, each of which gives the cell on its left and its own:
    ///
    /// ```text
    /// an even row     # u     `u` is floor if the room has a door up,
    /// an odd row      l .     and `l` if it has one to the left
    /// ```
    fn floor_bits(&self, row: usize, word: usize) -> u16 {
        let rooms =
            self.rooms.get(row / 2 * self.cols..).and_then(|rest| rest.get(8 * word..self.cols));
        let has = |room: u8, way: Direction| u16::from(room & way.bit() != 0);
        rooms.unwrap_or_default().iter().take(8).rfold(0, |bits, &room| {
            bits << 2
                | if row % 2 == 1 {
                    0b10 | has(room, Direction::Left)
                } else {
                    has(room, Direction::Up) << 1
                }
        })
    }

    pub(super) fn into_maze(self) -> Result<Maze, Error> {
        let (rows, cols) = (2 * self.rows + 1, 2 * self.cols + 1);
        let grid = Grid::from_floor_bits(rows, cols, |row, word| self.floor_bits(row, word))?;
        Ok(marked(grid, Cell::new(1, 1), Cell::new(rows - 2, cols - 2)))
    }
}
