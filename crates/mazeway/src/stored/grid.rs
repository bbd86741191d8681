//! A grid as planes of bits: a bit a cell, lowest first, with each row starting a new byte.

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::damaged;
use super::list::List;
use crate::Direction::{Left, Right};
use crate::cost_step::CostStep;
use crate::{Cell, Error, Grid, Tile};

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum StoredGrid {
    V1 {
        rows: usize,
        cols: usize,
        floor: List<u8>,
        /// Those above each cell and those on its left, with one more row and column for the border.
        thin_walls: Option<[List<u8>; 2]>,
        /// In reading order. A wall keeps the cost that it would have as floor.
        costs: Option<List<u16>>,
    },
    /// For a grid with tiles.
    V2 {
        planes: Planes,
        /// Each with its place in reading order, by the name that it prints as.
        tiles: List<(usize, StoredTile)>,
    },
    /// For a grid whose costs count a step other than 1, which is a numerator and a denominator.
    V3 { planes: Planes, tiles: List<(usize, StoredTile)>, step: [u32; 2] },
}

/// The fields of the first version.
#[derive(Serialize, Deserialize)]
pub(super) struct Planes {
    rows: usize,
    cols: usize,
    floor: List<u8>,
    thin_walls: Option<[List<u8>; 2]>,
    costs: Option<List<u16>>,
}

fn plane(rows: usize, cols: usize, is_set: impl Fn(Cell) -> bool) -> List<u8> {
    let byte = |row, first: usize| {
        let cols = first..cols.min(first + 8);
        cols.rfold(0, |byte, col| byte << 1 | u8::from(is_set(Cell::new(row, col))))
    };
    (0..rows)
        .flat_map(|row| (0..cols).step_by(8).map(move |first| (row, first)))
        .map(|(row, first)| byte(row, first))
        .collect()
}

impl StoredGrid {
    pub(super) fn of(grid: &Grid) -> Self {
        let planes = Planes::of(grid);
        let tiles =
            || grid.tiles().map(|(cell, tile)| (grid.cell_index(cell), StoredTile(tile))).collect();
        if grid.step() != CostStep::ONE {
            return Self::V3 { planes, tiles: tiles(), step: grid.step().parts() };
        } else if grid.has_tiles() {
            return Self::V2 { planes, tiles: tiles() };
        }
        let Planes { rows, cols, floor, thin_walls, costs } = planes;
        Self::V1 { rows, cols, floor, thin_walls, costs }
    }

    pub(super) fn open(self) -> Result<Grid, Error> {
        let (mut grid, tiles) = match self {
            Self::V1 { rows, cols, floor, thin_walls, costs } => {
                return Planes { rows, cols, floor, thin_walls, costs }.open(CostStep::ONE);
            }
            Self::V2 { planes, tiles } => (planes.open(CostStep::ONE)?, tiles),
            Self::V3 { planes, tiles, step } => {
                (planes.open(CostStep::from_parts(step).ok_or_else(|| damaged("grid"))?)?, tiles)
            }
        };
        for (index, StoredTile(tile)) in tiles.0? {
            grid.set_tile(Cell::new(index / grid.cols(), index % grid.cols()), tile)?;
        }
        Ok(grid)
    }
}

pub(super) struct StoredTile(Tile);

impl Serialize for StoredTile {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(&self.0)
    }
}

impl<'de> Deserialize<'de> for StoredTile {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?.parse().map(Self).map_err(de::Error::custom)
    }
}

impl Planes {
    fn of(grid: &Grid) -> Self {
        let (rows, cols) = (grid.rows(), grid.cols());
        let thin =
            |axis: usize| plane(rows + 1, cols + 1, |cell| grid.thin_walls_from_corner(cell)[axis]);
        Self {
            rows,
            cols,
            floor: plane(rows, cols, |cell| grid.is_floor(cell)),
            thin_walls: grid.has_thin_walls().then(|| [0, 1].map(thin)),
            costs: grid
                .has_terrain()
                .then(|| grid.cells().map(|cell| grid.floor_cost(cell)).collect()),
        }
    }

    fn open(self, step: CostStep) -> Result<Grid, Error> {
        let Self { rows, cols, floor, thin_walls, costs } = self;
        let (floor, costs) = (floor.0?, costs.map(|costs| costs.0).transpose()?);
        let thin_walls = match thin_walls {
            Some([above, left]) => Some([above.0?, left.0?]),
            None => None,
        };
        Grid::check_size(rows, cols)?;
        let thin_stride = (cols + 1).div_ceil(8);
        let is_whole = floor.len() == rows * cols.div_ceil(8)
            && thin_walls.iter().flatten().all(|plane| plane.len() == (rows + 1) * thin_stride)
            && costs.iter().all(|costs| costs.len() == rows * cols && !costs.contains(&0));
        if !is_whole || thin_walls.is_some() && costs.is_some() {
            return Err(damaged("grid"));
        }
        let mut grid = Grid::from_floor_bytes(rows, cols, &floor)?;
        if let Some([above, left]) = thin_walls {
            grid.fill_thin_walls(|cell, side| {
                let Cell { row, col } = Grid::owner_of_side(cell, side);
                let plane = if matches!(side, Left | Right) { &left } else { &above };
                plane[row * thin_stride + col / 8] >> (col % 8) & 1 != 0
            })?;
        }
        if let Some(costs) = costs {
            grid.set_terrain(costs, step);
        }
        Ok(grid)
    }
}
