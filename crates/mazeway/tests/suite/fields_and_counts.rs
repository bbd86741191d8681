//! Distances, counts and lists, compared with the naive reference.

use crate::support::check;
use crate::support::questions::{
    amount, answer, any_side, cell, cheapest_route_questions, small_side,
};
use mazeway::{BigUint, Cell, Grid, Rules, Solver};

#[test]
fn distances_from_one_or_many_starts() {
    let mut solver = Solver::new();
    check(2000, cheapest_route_questions(any_side()), |mut question| {
        let (grid, starts) = (question.grid(), question.goal_cells());
        let field = solver.distances(&grid, &starts, question.rules()).unwrap();
        let starts = std::mem::take(&mut question.goals);
        let expected = question.distances(&starts);
        let points = (0..grid.rows() as i64)
            .flat_map(|row| (0..grid.cols() as i64).map(move |col| (row, col)));
        assert_eq!(field.iter().count(), grid.rows() * grid.cols());
        for (point, found) in points.zip(field.iter()) {
            assert_eq!(found.map(amount), expected.get(&point).copied(), "at {point:?}");
            assert_eq!(field.get(cell(point)), found);
        }
        assert_eq!(field.get(Cell::new(0, grid.cols())), None);
    });
}

#[test]
fn counts_and_lists() {
    let (mut solver, mut with_ties) = (Solver::new(), 0);
    check(3000, cheapest_route_questions(small_side()), |question| {
        let (grid, start, goals, rules) =
            (question.grid(), cell(question.start), question.goal_cells(), question.rules());
        let (count, first) = question.best_routes(20);
        assert_eq!(solver.count(&grid, start, &goals, rules).unwrap(), count.into());
        let routes = solver.routes(&grid, start, &goals, rules).unwrap();
        let listed: Vec<_> = routes.take(20).map(|route| Some(answer(&route))).collect();
        assert_eq!(listed, first.iter().map(|route| question.play(route)).collect::<Vec<_>>());
        with_ties += usize::from(count > 1);
    });
    assert!(with_ties > 300, "too tame: {with_ties}");
}

#[test]
fn an_open_grid_has_a_binomial_number_of_routes() {
    let (grid, start, goal) = (Grid::new(201, 151).unwrap(), Cell::new(0, 0), Cell::new(200, 150));
    let binomial = (1..=150u32).fold(BigUint::from(1u8), |product, n| product * (200 + n) / n);
    assert_eq!(Solver::new().count(&grid, start, &[goal], Rules::walk()).unwrap(), binomial);
}
