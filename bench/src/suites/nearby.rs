//! The same short query on a small grid and in the middle of a huge one.

use anyhow::Result;
use mazeway::{Cell, Rules};

use super::routes;
use crate::board::Board;
use crate::motion::{Always, NoWall, Straight, Walker};
use crate::table::Figure::{Amount, Ratio};
use crate::table::Table;
use crate::timing::race;

const SMALL: usize = 64;

pub fn run(queries: usize) -> Result<()> {
    let mut table = Table::new(
        "Ends 6 cells apart, behind a wall: µs a query",
        &["64²", "4096²", "times the time"],
    );
    let kinds: [(&str, Rules, u16); 6] = [
        ("four neighbours", Straight::rules(), 0),
        ("`no-wall`", NoWall::rules(), 0),
        ("`always`", Always::rules(), 0),
        ("terrain", Straight::rules(), 9),
        ("terrain, `no-wall`", NoWall::rules(), 9),
        ("terrain in thousands", NoWall::rules(), 5000),
    ];
    for (name, rules, most_cost) in kinds {
        let [small, huge] = [SMALL, 4096].map(|side| {
            let middle = side / 2;
            let board = Board::new(name, side, side, |cell| {
                cell.col != middle || cell.row.abs_diff(middle) > 4
            });
            let cost = |Cell { row, col }| {
                let [row, col] = [row, col].map(|at| (at + SMALL - middle % SMALL) % SMALL);
                most_cost - ((row * row + 3 * col) % 9) as u16
            };
            (middle, if most_cost > 0 { board.with_costs(cost) } else { board }.grid())
        });
        let [mut on_small, mut on_huge] = [&small, &huge].map(|(middle, grid)| {
            let mut route = routes(grid, rules);
            move |shift: usize| {
                let row = middle - 2 + shift % 5;
                route((Cell::new(row, middle - 3), Cell::new(row, middle + 3)))
                    .map(|route| route.cost())
            }
        });
        let [small, huge] = race(&(0..queries).collect::<Vec<_>>(), [&mut on_small, &mut on_huge])?;
        table.row(name, &[Amount(small), Amount(huge), Ratio(huge / small)]);
    }
    Ok(())
}
