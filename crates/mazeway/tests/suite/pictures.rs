//! What the pictures show.

use crate::support::check;
use crate::support::questions::{any_side, cell, cheapest_route_questions};
use mazeway::{Cell, Generator, Grid, Maze, Picture, Rules, Solver};

fn svg(picture: Picture) -> String {
    let mut bytes = Vec::new();
    picture.write_svg(&mut bytes).unwrap();
    String::from_utf8(bytes).unwrap()
}

#[test]
fn text_shows_directions_stops_and_traps() {
    let maze: Maze = "S..#\n#...\n#.#G".parse().unwrap();
    let analysis =
        Solver::new().analyze(maze.grid(), Cell::new(0, 0), maze.goals(), Rules::roll()).unwrap();
    let picture = Picture::from(&maze).route(analysis.route()).traps(&[Cell { row: 2, col: 1 }]);
    assert_eq!(picture.text(80, false), "S→ →o↓██\n██ ·o→o↓\n██x ██G\n");
    assert!(picture.text(80, true).contains("\x1b[0;1;31mx"));
}

#[test]
fn text_puts_a_checked_route_beside_the_canonical_one_if_they_fit() {
    let maze: Maze = "S....\n.#..G".parse().unwrap();
    let check = Solver::new()
        .check(maze.grid(), Cell::new(0, 0), maze.goals(), Rules::walk(), "rd")
        .unwrap();
    let picture = Picture::from(&maze).check(&check);
    assert_eq!(
        picture.text(24, false),
        "given         canonical\nS→!× · · ·    S→!→ ↓ · ·\n ·██ · ·G      ·██ → →G\n"
    );
    assert_eq!(picture.text(23, false).lines().count(), 7);
}

#[test]
fn text_is_never_wider_than_asked() {
    let maze = Generator::random().density(0.3).generate(40, 333, 1).unwrap();
    let route = maze.solve(Rules::walk()).unwrap();
    for width in [2, 3, 17, 80, 665, 666] {
        let text = Picture::from(&maze).route(route.as_ref()).text(width, false);
        assert!(text.lines().all(|line| line.chars().count() <= width), "{text}");
        assert_eq!(text.contains("Sc"), width < 666);
    }
}

#[test]
fn svg_has_exactly_the_walls_and_merges_them() {
    check(150, cheapest_route_questions(any_side()), |mut question| {
        (question.terrain, question.thin_walls) = (None, None);
        let text = svg(Picture::new(&question.grid()));
        let document = roxmltree::Document::parse(&text).unwrap();
        let mut walls = vec![vec![false; question.walls[0].len()]; question.walls.len()];
        for rectangle in document
            .descendants()
            .filter_map(|node| node.attribute("d"))
            .flat_map(|d| d.split_terminator('z'))
        {
            let numbers: Vec<usize> =
                rectangle.split(['M', ' ', 'h', 'v']).filter_map(|n| n.parse().ok()).collect();
            let [left, top, width, height] = numbers[..] else { panic!("{rectangle}") };
            walls[top..top + height].iter_mut().for_each(|row| row[left..left + width].fill(true));
        }
        assert_eq!(walls, question.walls);
    });
    assert!(
        svg(Picture::new(&Grid::from_walls(300, 400, &[true; 120_000]).unwrap()))
            .contains(r#"d="M0 0h400v300h-400z""#)
    );
}

#[test]
fn svg_plays_a_small_route_without_a_script() {
    let maze: Maze = "S..\n##G".parse().unwrap();
    let route = maze.solve(Rules::roll()).unwrap();
    let text = svg(Picture::from(&maze).route(route.as_ref()));
    let document = roxmltree::Document::parse(&text).unwrap();
    let frames = |name| {
        let animation = document
            .descendants()
            .find(|node| node.attribute("attributeName") == Some(name))
            .unwrap();
        let [values, times] = ["values", "keyTimes"]
            .map(|list| animation.attribute(list).unwrap().split(';').collect::<Vec<_>>());
        assert!(
            values.len() == times.len() && times.is_sorted() && times.last() == Some(&"1.0000")
        );
        let mut distinct = values;
        distinct.dedup();
        distinct.join(" ")
    };
    assert_eq!([frames("cx"), frames("cy"), frames("r")], ["40 136", "40 88", "0 12.96 0"]);
    assert!(!text.contains("script"));
}

#[test]
fn a_route_of_10_to_the_18_moves_is_drawn_like_a_short_one() {
    let maze: Maze = "S..\n..G".parse().unwrap();
    let [short, huge] =
        [11, Rules::MAX_STEPS - 1].map(|steps| maze.solve(Rules::walk().steps(steps)).unwrap());
    let [short, huge] = [&short, &huge].map(|route| Picture::from(&maze).route(route.as_ref()));
    assert_eq!((svg(short), short.text(80, false)), (svg(huge), huge.text(80, false)));
}

#[test]
fn things_from_another_grid_panic_nothing() {
    let small = Grid::from_costs(2, 1, &[3, 0]).unwrap();
    check(40, cheapest_route_questions(any_side()), |question| {
        let (grid, goals, mut solver) = (question.grid(), question.goal_cells(), Solver::new());
        let check =
            solver.check(&grid, cell(question.start), &goals, question.rules(), "ddrrul").unwrap();
        let field = solver.distances(&grid, &goals, question.rules()).unwrap();
        let picture =
            Picture::new(&small).ends(&goals, &goals).traps(&goals).distances(&field).check(&check);
        assert!(
            roxmltree::Document::parse(&svg(picture)).is_ok() && !picture.text(0, true).is_empty()
        );
        #[cfg(feature = "pictures")]
        picture.write_png(std::io::sink()).unwrap();
    });
}

#[cfg(feature = "pictures")]
#[test]
fn png_has_the_colours_of_its_cells() {
    let decoded = |picture: Picture| {
        let mut bytes = Vec::new();
        picture.write_png(&mut bytes).unwrap();
        image::load_from_memory(&bytes).unwrap().into_rgb8()
    };
    let maze: Maze = "S..G\n.#..".parse().unwrap();
    let (route, field) = (
        maze.solve(Rules::walk()).unwrap(),
        Solver::new().distances(maze.grid(), &[Cell::new(0, 0)], Rules::walk()).unwrap(),
    );
    let (solved, heat) = (
        decoded(Picture::from(&maze).route(route.as_ref())),
        decoded(Picture::new(maze.grid()).distances(&field)),
    );
    let at = |image: &image::RgbImage, row: u32, col: u32| {
        image.get_pixel(40 + 48 * col, 40 + 48 * row).0
    };
    assert_eq!(
        [at(&solved, 0, 0), at(&solved, 0, 1), at(&solved, 1, 1)],
        [[0, 0x9e, 0x73], [0, 0x72, 0xb2], [0x2f, 0x3a, 0x4a]]
    );
    assert_eq!([at(&heat, 0, 0), at(&heat, 1, 3)], [[0x44, 0x01, 0x54], [0xfd, 0xe7, 0x25]]);

    let long = decoded(Picture::new(&Grid::new(3, 100_000).unwrap()));
    assert_eq!(long.dimensions(), (100_000u32.div_ceil(13) + 32, 33));
}
