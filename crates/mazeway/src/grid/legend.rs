//! Choosing a symbol for each kind of cell of a grid with tiles.

use std::collections::hash_map::Entry;
use std::collections::{HashMap, HashSet};
use std::fmt;

use super::Grid;
use crate::{Cell, Tile};

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Kind {
    Start,
    Goal,
    Tile(Tile),
    Cost(u16),
}

pub(crate) struct Legend {
    /// In the order in which they are listed.
    entries: Vec<(char, Kind)>,
    symbols: HashMap<Kind, char>,
}

/// For kinds whose usual symbol is taken. None of them separates values or draws a thin wall.
fn spare_symbols() -> impl Iterator<Item = char> {
    "TUVWYZQNMKJH&$?!~/:cdfhijkmnpqrtuwyz"
        .chars()
        .chain('α'..='ω')
        .chain('\u{20000}'..='\u{10fffd}')
}

fn usual_symbol(kind: Kind) -> char {
    let of = |symbols: &str, way| symbols.chars().nth(way as usize).unwrap_or('?');
    match kind {
        Kind::Start => 'S',
        Kind::Goal => 'G',
        Kind::Cost(cost @ 2..=9) => char::from(b'0' + cost as u8),
        Kind::Cost(_) => '~',
        Kind::Tile(Tile::Ground) => '_',
        Kind::Tile(Tile::Pit) => 'x',
        Kind::Tile(Tile::Spike(side)) => of("▼◀▶▲", side),
        Kind::Tile(Tile::OneWay(way)) => of("⇓⇐⇒⇑", way),
        Kind::Tile(Tile::Arrow(way)) => of("v<>^", way),
        Kind::Tile(Tile::Portal(symbol)) if symbol.is_ascii_alphabetic() => symbol,
        Kind::Tile(Tile::Portal(_)) => 'T',
        Kind::Tile(Tile::Gate) => 'g',
        Kind::Tile(Tile::Coin) => 'o',
        Kind::Tile(Tile::Key(letter)) => letter,
        Kind::Tile(Tile::Door(letter)) => letter.to_ascii_uppercase(),
        Kind::Tile(Tile::Breakable) => '%',
    }
}

impl Legend {
    /// Empty for a grid without tiles.
    pub(crate) fn of(grid: &Grid) -> Self {
        let mut legend = Self { entries: Vec::new(), symbols: HashMap::new() };
        let (mut taken, mut spare) = (HashSet::new(), spare_symbols());
        // A key and its door have no choice of symbol, so they come first.
        let locks = grid.tiles().filter_map(|(_, tile)| match tile {
            Tile::Key(letter) | Tile::Door(letter) => Some([Tile::Key(letter), Tile::Door(letter)]),
            _ => None,
        });
        let tiles = grid.tiles().map(|(_, tile)| Kind::Tile(tile));
        let costs = (grid.has_tiles() && grid.has_terrain()).then(|| {
            let mut costs =
                grid.cells().filter_map(|cell| grid.cost(cell).filter(|&cost| cost > 1));
            // Even if no cell has one, a cost in the legend says that there is terrain.
            [costs.next().unwrap_or(2)].into_iter().chain(costs).map(Kind::Cost)
        });
        let kinds = locks.flatten().map(Kind::Tile).chain([Kind::Start, Kind::Goal]);
        for kind in kinds.chain(tiles).chain(costs.into_iter().flatten()) {
            if let Entry::Vacant(entry) = legend.symbols.entry(kind) {
                let mut choices = [usual_symbol(kind)].into_iter().chain(&mut spare);
                let symbol = choices.find(|&symbol| taken.insert(symbol)).unwrap_or('?');
                entry.insert(symbol);
                legend.entries.push((symbol, kind));
            }
        }
        legend
    }

    pub(crate) fn start(&self) -> char {
        self.symbols[&Kind::Start]
    }

    pub(crate) fn goal(&self) -> char {
        self.symbols[&Kind::Goal]
    }

    /// The tiles in the order of the legend, and a key for each door.
    pub(crate) fn tiles(&self) -> impl Iterator<Item = Tile> {
        self.entries.iter().filter_map(|&(_, kind)| match kind {
            Kind::Tile(tile) => Some(tile),
            _ => None,
        })
    }

    pub(crate) fn of_tile(&self, tile: Tile) -> char {
        self.symbols[&Kind::Tile(tile)]
    }

    /// `None` for plain floor.
    #[inline]
    pub(super) fn of_cell(&self, grid: &Grid, cell: Cell) -> Option<char> {
        match grid.tile(cell) {
            Some(tile) => Some(self.of_tile(tile)),
            None if !grid.is_floor(cell) => Some('#'),
            None if grid.has_tiles() => {
                self.symbols.get(&Kind::Cost(grid.floor_cost(cell))).copied()
            }
            None => None,
        }
    }
}

impl fmt::Display for Legend {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.entries.iter().try_for_each(|&(symbol, kind)| match kind {
            Kind::Start | Kind::Goal if symbol == usual_symbol(kind) => Ok(()),
            Kind::Start => writeln!(f, "{symbol} = start"),
            Kind::Goal => writeln!(f, "{symbol} = goal"),
            Kind::Cost(cost) => writeln!(f, "{symbol} = {cost}"),
            Kind::Tile(Tile::Door(_)) => Ok(()),
            Kind::Tile(tile @ (Tile::Key(_) | Tile::Portal(_))) => {
                writeln!(f, "{symbol} = {}", tile.kind())
            }
            Kind::Tile(tile) => writeln!(f, "{symbol} = {tile}"),
        })
    }
}
