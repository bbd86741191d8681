//! Any text is refused as a route or graded, and one that can be played survives printing and storing.
#![no_main]

use mazeway::{Cell, Diagonal, Maze, Picture, Route, Rules, Solver};

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let Some((text, &[choice])) = data.split_last_chunk() else { return };
    let text = String::from_utf8_lossy(text);
    let mut maze: Maze = "S...#\n.#...\n...#.\n#..G.".parse().unwrap();
    let diagonal = Rules::walk().diagonal(Diagonal::OneWall);
    let rules = [Rules::walk(), Rules::roll(), Rules::walk().steps(1_000_000), diagonal];
    let rules = rules[usize::from(choice % 4)];
    if choice % 8 == 7 {
        maze.grid_mut().set_cost(Cell::new(0, 1), u16::MAX).unwrap();
    }
    let (grid, start, goals) = (maze.grid(), Cell::new(0, 0), maze.goals());
    if let Ok(check) = Solver::new().check(grid, start, goals, rules, &text) {
        assert!(!Picture::from(&maze).check(&check).text(80, false).is_empty());
    }
    if let Ok(route) = Route::parse(&text, grid, start, goals, rules) {
        let again = Route::parse(&route.compact().to_string(), grid, start, goals, rules);
        assert_eq!(again.as_ref(), Ok(&route));
        assert_eq!(postcard::from_bytes(&postcard::to_stdvec(&route).unwrap()), Ok(route));
    }
});
