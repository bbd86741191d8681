//! The definitions, written as plainly as possible. Nothing here uses the library.

use std::cmp::Ordering;
use std::collections::{BTreeMap, BTreeSet};

pub type Point = (i64, i64);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Motion {
    Walk,
    Steps(usize),
    /// How many walls may stand beside a diagonal move, and whether it costs √2.
    Diagonal {
        walls: usize,
        sqrt2: bool,
    },
    Roll {
        holes: bool,
        count_moves: bool,
    },
}

#[derive(Clone)]
pub struct Question {
    pub walls: Vec<Vec<bool>>,
    pub terrain: Option<Vec<Vec<u16>>>,
    /// The pairs of neighbours that have a wall between them, the lesser first.
    pub thin_walls: Option<BTreeSet<[Point; 2]>>,
    pub start: Point,
    pub goals: Vec<Point>,
    pub order: String,
    pub motion: Motion,
}

/// The first number plus the second times √2.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Amount(pub u64, pub u64);

impl Amount {
    pub fn value(self) -> f64 {
        self.0 as f64 + self.1 as f64 * std::f64::consts::SQRT_2
    }

    fn plus(self, other: Self) -> Self {
        Self(self.0 + other.0, self.1 + other.1)
    }
}

impl Ord for Amount {
    fn cmp(&self, other: &Self) -> Ordering {
        let (a, b) = (self.0 as i128 - other.0 as i128, other.1 as i128 - self.1 as i128);
        (a * a.abs()).cmp(&(2 * b * b.abs()))
    }
}

impl PartialOrd for Amount {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

#[derive(Debug, PartialEq)]
pub struct Answer {
    pub route: String,
    pub cells: Vec<Point>,
    pub cost: Amount,
}

fn next((row, col): Point, letter: char) -> Point {
    match letter {
        'd' => (row + 1, col),
        'l' => (row, col - 1),
        'r' => (row, col + 1),
        'u' => (row - 1, col),
        '1' => (row + 1, col - 1),
        '3' => (row + 1, col + 1),
        '7' => (row - 1, col - 1),
        '9' => (row - 1, col + 1),
        _ => panic!("no such move: {letter}"),
    }
}

impl Question {
    pub fn is_floor(&self, (row, col): Point) -> bool {
        self.walls.get(row as usize).and_then(|cells| cells.get(col as usize)) == Some(&false)
    }

    /// Every cell, in reading order.
    pub fn points(&self) -> impl Iterator<Item = Point> + use<> {
        let (rows, cols) = (self.walls.len() as i64, self.walls[0].len() as i64);
        (0..rows).flat_map(move |row| (0..cols).map(move |col| (row, col)))
    }

    /// The first letter of the route from each cell, as a flow prints it.
    pub fn flow(&self) -> String {
        let symbol =
            |start| match self.is_floor(start).then(|| Self { start, ..self.clone() }.solve()) {
                None => '#',
                Some(None) => '.',
                Some(Some(answer)) => answer.route.chars().next().unwrap_or('*'),
            };
        self.points().map(symbol).collect()
    }

    pub fn is_parted(&self, a: Point, b: Point) -> bool {
        self.thin_walls.as_ref().is_some_and(|walls| walls.contains(&[a.min(b), a.max(b)]))
    }

    /// The cells that one move enters: none if it is blocked.
    fn entered(&self, from: Point, letter: char) -> Vec<Point> {
        let mut cells = Vec::new();
        let mut at = from;
        if letter.is_numeric() {
            let to = next(from, letter);
            let beside =
                [(from.0, to.1), (to.0, from.1)].into_iter().filter(|&p| !self.is_floor(p));
            match self.motion {
                Motion::Diagonal { walls, .. } if beside.count() <= walls => {}
                _ => return cells,
            }
        }
        while self.is_floor(next(at, letter)) && !self.is_parted(at, next(at, letter)) {
            at = next(at, letter);
            cells.push(at);
            match self.motion {
                Motion::Roll { holes, .. } if !(holes && self.goals.contains(&at)) => {}
                _ => break,
            }
        }
        cells
    }

    fn cost_of(&self, letter: char, entered: &[Point]) -> Amount {
        let terrain = |&(row, col): &Point| {
            self.terrain.as_ref().map_or(1, |costs| u64::from(costs[row as usize][col as usize]))
        };
        let sum = entered.iter().map(terrain).sum();
        match self.motion {
            Motion::Roll { count_moves: true, .. } => Amount(1, 0),
            Motion::Diagonal { sqrt2: true, .. } if letter.is_numeric() => Amount(0, sum),
            _ => Amount(sum, 0),
        }
    }

    pub fn letters(&self) -> Vec<char> {
        self.order.chars().chain("1379".chars()).take(8).collect()
    }

    /// Each possible move in tie order, with its end and its cost.
    pub fn moves(&self, from: Point) -> Vec<(char, Point, Amount)> {
        let attempt = |letter| {
            let entered = self.entered(from, letter);
            Some((letter, *entered.last()?, self.cost_of(letter, &entered)))
        };
        self.letters().into_iter().filter_map(attempt).collect()
    }

    pub fn solve(&self) -> Option<Answer> {
        self.play(&match self.motion {
            Motion::Steps(steps) => self.first_walk_of(steps)?,
            _ => self.first_cheapest()?,
        })
    }

    /// `None` if a move is not possible.
    pub fn play(&self, route: &str) -> Option<Answer> {
        let (mut cells, mut cost) = (vec![self.start], Amount(0, 0));
        for letter in route.chars() {
            let at = cells[cells.len() - 1];
            let entered = self.entered(at, letter);
            let in_hole =
                matches!(self.motion, Motion::Roll { holes: true, .. }) && self.goals.contains(&at);
            if entered.is_empty() || in_hole {
                return None;
            }
            cost = cost.plus(self.cost_of(letter, &entered));
            cells.extend(entered);
        }
        Some(Answer { route: route.into(), cells, cost })
    }

    /// Improves costs until none can be improved.
    pub fn distances(&self, starts: &[Point]) -> BTreeMap<Point, Amount> {
        self.distances_from(starts.iter().map(|&at| (at, Amount(0, 0))).collect())
    }

    pub fn distances_from(&self, mut least: BTreeMap<Point, Amount>) -> BTreeMap<Point, Amount> {
        let mut changed: BTreeSet<Point> = least.keys().copied().collect();
        while !changed.is_empty() {
            for at in std::mem::take(&mut changed) {
                for (_, end, cost) in self.moves(at) {
                    let cost = least[&at].plus(cost);
                    if least.get(&end).is_none_or(|&known| cost < known) {
                        least.insert(end, cost);
                        changed.insert(end);
                    }
                }
            }
        }
        least
    }

    /// How many routes cost least, and the first `limit` of them.
    pub fn best_routes(&self, limit: usize) -> (u128, Vec<String>) {
        let least = self.distances(&[self.start]);
        let best = self.goals.iter().filter_map(|goal| least.get(goal)).min();
        let mut dearest_first: Vec<(Amount, Point)> =
            least.iter().map(|(&at, &cost)| (cost, at)).collect();
        dearest_first.sort_by(|a, b| b.cmp(a));
        let mut endings: BTreeMap<Point, (u128, Vec<String>)> = BTreeMap::new();
        for (cost, at) in dearest_first {
            let is_end = self.goals.contains(&at) && Some(&cost) == best;
            let (mut count, mut routes) =
                if is_end { (1, vec![String::new()]) } else { (0, vec![]) };
            for (letter, end, more) in self.moves(at) {
                if cost.plus(more) == least[&end] {
                    count += endings[&end].0;
                    routes.extend(endings[&end].1.iter().map(|rest| format!("{letter}{rest}")));
                }
            }
            routes.truncate(limit);
            endings.insert(at, (count, routes));
        }
        endings.remove(&self.start).unwrap()
    }

    /// Dijkstra over whole routes, each spelled as places in the tie order.
    fn first_cheapest(&self) -> Option<String> {
        let letters = self.letters();
        let mut queue = BTreeSet::from([(Amount(0, 0), Vec::<u8>::new(), self.start)]);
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
                        queue.insert((cost.plus(self.cost_of(letter, &entered)), longer, end));
                    }
                }
            }
        }
        None
    }

    /// The first walk to every cell, one step longer each round.
    fn first_walk_of(&self, steps: usize) -> Option<String> {
        let letters = self.letters();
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
