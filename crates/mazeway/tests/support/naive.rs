//! The definitions, written as plainly as possible. Nothing here uses the library.

use std::collections::{BTreeMap, BTreeSet};

pub type Point = (i64, i64);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Motion {
    Walk,
    Steps(usize),
    Roll { holes: bool, count_moves: bool },
}

#[derive(Clone)]
pub struct Question {
    pub walls: Vec<Vec<bool>>,
    pub start: Point,
    pub goals: Vec<Point>,
    pub order: String,
    pub motion: Motion,
}

#[derive(Debug, PartialEq)]
pub struct Answer {
    pub route: String,
    pub cells: Vec<Point>,
    pub cost: u64,
}

fn next((row, col): Point, letter: char) -> Point {
    match letter {
        'd' => (row + 1, col),
        'l' => (row, col - 1),
        'r' => (row, col + 1),
        'u' => (row - 1, col),
        _ => panic!("no such move: {letter}"),
    }
}

impl Question {
    pub fn is_floor(&self, (row, col): Point) -> bool {
        self.walls.get(row as usize).and_then(|cells| cells.get(col as usize)) == Some(&false)
    }

    /// The cells that one move enters: none if it is blocked.
    fn entered(&self, from: Point, letter: char) -> Vec<Point> {
        let mut cells = Vec::new();
        let mut at = from;
        while self.is_floor(next(at, letter)) {
            at = next(at, letter);
            cells.push(at);
            match self.motion {
                Motion::Roll { holes, .. } if !(holes && self.goals.contains(&at)) => {}
                _ => break,
            }
        }
        cells
    }

    fn cost_of(&self, entered: &[Point]) -> u64 {
        match self.motion {
            Motion::Roll { count_moves: true, .. } => 1,
            _ => entered.len() as u64,
        }
    }

    pub fn solve(&self) -> Option<Answer> {
        let route = match self.motion {
            Motion::Steps(steps) => self.first_walk_of(steps)?,
            _ => self.first_cheapest()?,
        };
        let (mut cells, mut cost) = (vec![self.start], 0);
        for letter in route.chars() {
            let entered = self.entered(cells[cells.len() - 1], letter);
            cost += self.cost_of(&entered);
            cells.extend(entered);
        }
        Some(Answer { route, cells, cost })
    }

    /// Dijkstra over whole routes, each spelled as places in the tie order.
    fn first_cheapest(&self) -> Option<String> {
        let letters: Vec<char> = self.order.chars().collect();
        let mut queue = BTreeSet::from([(0, Vec::<u8>::new(), self.start)]);
        let mut settled = BTreeSet::new();
        while let Some((cost, route, at)) = queue.pop_first() {
            if self.goals.contains(&at) {
                return Some(route.iter().map(|&place| letters[place as usize]).collect());
            }
            if settled.insert(at) {
                for (place, &letter) in (0..).zip(&letters) {
                    let entered = self.entered(at, letter);
                    if let Some(&end) = entered.last() {
                        let longer = [&route[..], &[place]].concat();
                        queue.insert((cost + self.cost_of(&entered), longer, end));
                    }
                }
            }
        }
        None
    }

    /// The first walk to every cell, one step longer each round.
    fn first_walk_of(&self, steps: usize) -> Option<String> {
        let letters: Vec<char> = self.order.chars().collect();
        let mut walks = BTreeMap::from([(self.start, Vec::<u8>::new())]);
        for _ in 0..steps {
            let mut longer: BTreeMap<Point, Vec<u8>> = BTreeMap::new();
            for (&at, walk) in &walks {
                for (place, &letter) in (0..).zip(&letters) {
                    for end in self.entered(at, letter) {
                        let walk = [&walk[..], &[place]].concat();
                        if longer.get(&end).is_none_or(|best| walk < *best) {
                            longer.insert(end, walk);
                        }
                    }
                }
            }
            walks = longer;
        }
        let first = self.goals.iter().filter_map(|goal| walks.get(goal)).min()?;
        Some(first.iter().map(|&place| letters[place as usize]).collect())
    }
}
