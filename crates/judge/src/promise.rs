//! What problems promise about their boards besides the size, and how a random board is made to keep it.

use mazeway::Cell;
use rand::RngExt;
use rand::seq::{IndexedRandom, SliceRandom};
use rand_pcg::Pcg64;

use crate::ask::field::Field;
use crate::ask::islands;
use crate::ask::search::Search;
use crate::board::{Board, Kind, Mark, grid};

#[derive(Debug)]
pub(crate) struct Promise {
    pub(crate) words: &'static str,
    pub(crate) holds: fn(&Board) -> bool,
    /// For a board on which it does not hold. It may fail, and the board is then thrown away.
    pub(crate) mend: fn(&mut Board, &mut Pcg64),
}

/// Those that a declaration can name.
pub(crate) const NAMED: [(&str, &Promise); 12] = [
    ("distinct-ends", &DISTINCT_ENDS),
    ("open-corners", &OPEN_CORNERS),
    ("distinct-corners", &DISTINCT_CORNERS),
    ("route", &ROUTE),
    ("frame", &FRAME),
    ("some-floor", &SOME_FLOOR),
    ("adjacent-floor", &ADJACENT_FLOOR),
    ("joined-floor", &JOINED_FLOOR),
    ("islands", &ISLANDS),
    ("two-islands", &TWO_ISLANDS),
    ("paired-keys", &PAIRED_KEYS),
    ("permutation", &PERMUTATION),
];

pub(crate) const fn by_luck(words: &'static str, holds: fn(&Board) -> bool) -> Promise {
    Promise { words, holds, mend: |_, _| {} }
}

const DISTINCT_ENDS: Promise = by_luck("the ends are open and distinct", |board| {
    board.marks.is_sorted_by(|a, b| a.cell < b.cell)
});

const SOME_FLOOR: Promise = by_luck("not all walls", |board| board.floor().next().is_some());

const OPEN_CORNERS: Promise = Promise {
    words: "the corners are open",
    holds: |board| board.corners().iter().all(|&corner| !board.grid.is_wall(corner)),
    mend: |board, _| board.corners().into_iter().for_each(|corner| board.set_wall(corner, false)),
};

const DISTINCT_CORNERS: Promise = Promise {
    words: "the corners are open and distinct",
    holds: |board| (OPEN_CORNERS.holds)(board) && board.area() > 1,
    ..OPEN_CORNERS
};

/// A walk from the first start to the first goal, or else to the second start.
const ROUTE: Promise = Promise {
    words: "a route exists",
    holds: |board| between_the_ends(Search::walk, board).is_some(),
    mend: |board, _| {
        if let Some(route) = between_the_ends(Search::fewest_breaks, board) {
            route.cells().for_each(|cell| board.set_wall(cell, false));
        }
    },
};

fn between_the_ends(search: fn(&Board) -> Search, board: &Board) -> Option<mazeway::Route> {
    let mut starts = board.marks_of(Kind::Start);
    let goal = starts.next().and(board.marks_of(Kind::Goal).chain(starts).next())?;
    search(board).to([goal.cell]).route().ok()?
}

const FRAME: Promise = Promise {
    words: "the border is all walls",
    holds: |board| board.border().all(|cell| board.grid.is_wall(cell)),
    mend: |board, _| {
        let (rows, cols) = board.size();
        for Mark { cell, .. } in &mut board.marks {
            *cell = Cell::new(
                cell.row.max(1).min(rows.saturating_sub(2)),
                cell.col.max(1).min(cols.saturating_sub(2)),
            );
        }
        board.marks.sort_unstable();
        board.clear_marked_cells();
        board.grid = grid(rows, cols, |cell| board.is_on_border(cell) || board.grid.is_wall(cell));
    },
};

const ADJACENT_FLOOR: Promise = by_luck("two floor cells touch", |board| {
    let is_floor = |cell| board.grid.contains(cell) && !board.grid.is_wall(cell);
    board.floor().any(|Cell { row, col }| {
        is_floor(Cell::new(row + 1, col)) || is_floor(Cell::new(row, col + 1))
    })
});

const JOINED_FLOOR: Promise = Promise {
    words: "all floor is joined",
    holds: |board| board.floor().next().is_some_and(|first| cut_off_from(first, board).is_empty()),
    mend: |board, rng| {
        if let Some(&kept) = board.floor().collect::<Vec<_>>().choose(rng) {
            cut_off_from(kept, board).into_iter().for_each(|cell| board.set_wall(cell, true));
        }
    },
};

fn cut_off_from(cell: Cell, board: &Board) -> Vec<Cell> {
    Field::new(&board.grid, &[cell]).map_or(Vec::new(), |field| field.unreached_floor().collect())
}

const ISLANDS: Promise = Promise {
    words: "the walls are two islands or more",
    holds: |board| islands::all(board).len() >= 2,
    mend: keep_two_islands,
};

const TWO_ISLANDS: Promise = Promise {
    words: "the walls are just two islands",
    holds: |board| islands::all(board).len() == 2,
    mend: keep_two_islands,
};

/// If there are too few, they become two cells that are as far apart as can be.
fn keep_two_islands(board: &mut Board, rng: &mut Pcg64) {
    let mut kept = islands::all(board);
    kept.shuffle(rng);
    let kept = kept.get(..2).map_or(board.corners().into(), <[_]>::concat);
    board.grid = grid(board.grid.rows(), board.grid.cols(), |_| false);
    kept.into_iter().for_each(|land| board.set_wall(land, true));
}

const PERMUTATION: Promise = Promise {
    words: "each value from 0 up comes once",
    holds: |board| (0..).zip(by_value(board)).all(|(rank, place)| board.values[place] == rank),
    mend: |board, _| {
        (0..).zip(by_value(board)).for_each(|(rank, place)| board.values[place] = rank)
    },
};

/// The places of the cells in reading order, from the lowest value up.
pub(crate) fn by_value(board: &Board) -> Vec<usize> {
    let mut places = Vec::from_iter(0..board.values.len());
    places.sort_by_key(|&place| board.values[place]);
    places
}

/// Has `spoil` change more and more random cells until the promise `holds`, or it has had each many times over.
pub(crate) fn thin_out(
    board: &mut Board,
    rng: &mut Pcg64,
    holds: fn(&Board) -> bool,
    spoil: fn(&mut Board, Cell),
) {
    for _ in 0..300 {
        if holds(board) {
            return;
        }
        (0..=board.area() / 100)
            .for_each(|_| spoil(board, board.cell(rng.random_range(0..board.area()))));
    }
}

const PAIRED_KEYS: Promise = Promise {
    words: "the keys are the first 1–6 letters, each with one door",
    holds: |board| {
        let [keys, doors] = [Kind::Key, Kind::Door].map(|kind| {
            let mut letters: Vec<u16> = board.marks_of(kind).map(|mark| mark.variant).collect();
            letters.sort_unstable();
            letters
        });
        !keys.is_empty() && keys == doors && keys.iter().copied().eq(0..keys.len() as u16)
    },
    mend: |board, rng| {
        board.marks.retain(|mark| !matches!(mark.kind, Kind::Key | Kind::Door));
        let mut free: Vec<Cell> = board
            .cells()
            .filter(|&cell| board.marks.binary_search_by_key(&cell, |mark| mark.cell).is_err())
            .collect();
        free.shuffle(rng);
        let pairs = rng.random_range(1..=1 + board.area() / 6).min(6);
        for (variant, cells) in (0..).zip(free.chunks_exact(2).take(pairs)) {
            board.marks.push(Mark { cell: cells[0], kind: Kind::Key, variant });
            board.marks.push(Mark { cell: cells[1], kind: Kind::Door, variant });
        }
        board.marks.sort_unstable();
        board.clear_marked_cells();
    },
};
