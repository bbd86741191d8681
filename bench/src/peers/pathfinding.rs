//! The `pathfinding` crate's A*, with small nodes, successors that allocate nothing, and the exact
//! estimate for an empty grid.

use std::hint::black_box;

use mazeway::Cell;
use pathfinding::prelude::astar;

use crate::board::Board;
use crate::motion::Walker;

/// Row above column. One integer hashes quicker than a pair.
type Node = u32;

const STRAIGHT: [(i32, i32); 4] = [(1, 0), (0, -1), (0, 1), (-1, 0)];

fn node(cell: Cell) -> Node {
    (cell.row as u32 + 1) << 16 | (cell.col as u32 + 1)
}

fn moved(node: Node, (down, right): (i32, i32)) -> Node {
    node.wrapping_add_signed((down << 16) + right)
}

fn index(board: &Board, node: Node) -> usize {
    (node >> 16) as usize * board.stride() + (node & 0xffff) as usize
}

fn gap(a: Node, b: Node) -> (u32, u32) {
    ((a >> 16).abs_diff(b >> 16), (a & 0xffff).abs_diff(b & 0xffff))
}

fn manhattan_search<Successors: IntoIterator<Item = (Node, u32)>>(
    (start, goal): (Cell, Cell),
    mut successors: impl FnMut(Node) -> Successors,
) -> Option<u64> {
    let goal = node(goal);
    let estimate = |&node: &Node| gap(node, goal).0 + gap(node, goal).1;
    let found = astar(&node(start), |&node| successors(node), estimate, |&node| node == goal);
    black_box(found).map(|(_, cost)| cost.into())
}

pub fn walk(board: &Board, query: (Cell, Cell)) -> Option<u64> {
    manhattan_search(query, |from| {
        let around = STRAIGHT.into_iter().map(move |way| (moved(from, way), 1));
        around.filter(|&(next, _)| board.floor[index(board, next)])
    })
}

pub fn roll(board: &Board, query: (Cell, Cell)) -> Option<u64> {
    let hole = node(query.1);
    manhattan_search(query, |from| {
        STRAIGHT.into_iter().filter_map(move |way| {
            let (mut ball, mut length) = (from, 0);
            while ball != hole && board.floor[index(board, moved(ball, way))] {
                (ball, length) = (moved(ball, way), length + 1);
            }
            (length > 0).then_some((ball, length))
        })
    })
}

pub fn terrain(board: &Board, least_cost: u32, (start, goal): (Cell, Cell)) -> Option<u64> {
    let goal = node(goal);
    let successors = |&from: &Node| {
        let around = STRAIGHT.into_iter().map(move |way| moved(from, way));
        around
            .filter(|&next| board.floor[index(board, next)])
            .map(|next| (next, u32::from(board.costs[index(board, next)])))
    };
    let estimate = |&node: &Node| least_cost * (gap(node, goal).0 + gap(node, goal).1);
    let found = astar(&node(start), successors, estimate, |&node| node == goal);
    black_box(found).map(|(_, cost)| cost.into())
}

/// With diagonals. `cost` is that of entering the cell at an index.
pub fn octile<W: Walker>(
    board: &Board,
    cost: impl Fn(usize) -> u64 + Copy,
    least_cost: u64,
    (start, goal): (Cell, Cell),
) -> Option<u64> {
    let (goal, is_floor) = (node(goal), |node| board.floor[index(board, node)]);
    let successors = |&from: &Node| {
        let straight = STRAIGHT.into_iter().map(move |way| (moved(from, way), W::WEIGHTS.0));
        let diagonal = [(1, -1), (1, 1), (-1, -1), (-1, 1)]
            .into_iter()
            .filter(move |&(down, right)| {
                W::passes(|| is_floor(moved(from, (down, 0))), || is_floor(moved(from, (0, right))))
            })
            .map(move |way| (moved(from, way), W::WEIGHTS.1));
        let open = straight.chain(diagonal).filter(|&(next, _)| is_floor(next));
        open.map(move |(next, weight)| (next, weight * cost(index(board, next))))
    };
    let estimate = |&node: &Node| {
        let (rows, cols) = gap(node, goal);
        least_cost
            * (u64::from(rows.abs_diff(cols)) * W::WEIGHTS.0
                + u64::from(rows.min(cols)) * W::WEIGHTS.1)
    };
    black_box(astar(&node(start), successors, estimate, |&node| node == goal)).map(|(_, cost)| cost)
}
