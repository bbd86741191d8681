//! Mazes as generators draw them, and as browsers and editors then scale and save them.

use std::io::Cursor;

use image::imageops::{self, FilterType};
use image::{DynamicImage, GrayImage, ImageFormat, Luma, Rgba, RgbaImage};
use mazeway::{Cell, Direction, ErrorKind, Generator, Grid, Maze, ReadOptions, Rules};
use proptest::prelude::*;
use proptest::sample::select;

use crate::support::check;

fn saved(image: impl Into<DynamicImage>, format: ImageFormat) -> Vec<u8> {
    let mut file = Cursor::new(Vec::new());
    image.into().write_to(&mut file, format).unwrap();
    file.into_inner()
}

fn read(file: &[u8]) -> Maze {
    ReadOptions::new().read(file).unwrap()
}

fn pgm(image: &GrayImage) -> Vec<u8> {
    let header = format!("P5\n# a maze\n{} {}\n255\n", image.width(), image.height());
    [header.as_bytes(), image].concat()
}

/// A maze of so many rooms with a door at the top and one at the bottom, in blocks and in thin walls.
fn maze(rows: usize, cols: usize, seed: u64) -> (Grid, Grid) {
    let kind = if seed.is_multiple_of(4) { Generator::braid } else { Generator::perfect };
    let generator = kind();
    let mut blocks = generator.generate(2 * rows + 1, 2 * cols + 1, seed).unwrap().grid().clone();
    for door in [Cell::new(0, 1), Cell::new(2 * rows, 2 * cols - 1)] {
        blocks.set_wall(door, false).unwrap();
    }
    let mut thin = Grid::new(rows, cols).unwrap();
    for (row, col) in (0..rows).flat_map(|row| (0..cols).map(move |col| (row, col))) {
        for side in [Direction::Down, Direction::Left, Direction::Right, Direction::Up] {
            let beside = |at: usize, step| (2 * at + 1).wrapping_add_signed(step);
            let block = Cell::new(beside(row, side.delta().0), beside(col, side.delta().1));
            thin.set_thin_wall(Cell::new(row, col), side, blocks.is_wall(block)).unwrap();
        }
    }
    (blocks, thin)
}

/// The even rows and columns are `wall` pixels thick, and the odd ones `room` pixels.
fn drawn(blocks: &Grid, wall: u32, room: u32, margin: u32) -> GrayImage {
    let length = |blocks: usize| blocks as u32 / 2 * (wall + room) + wall + 2 * margin;
    let block = |pixel: u32| {
        let pixel = pixel.checked_sub(margin)?;
        Some((2 * (pixel / (wall + room)) + u32::from(pixel % (wall + room) >= wall)) as usize)
    };
    GrayImage::from_fn(length(blocks.cols()), length(blocks.rows()), |x, y| {
        let cell = block(y).zip(block(x)).map(Cell::from).filter(|&cell| blocks.contains(cell));
        Luma([if cell.is_some_and(|cell| blocks.is_wall(cell)) { 0 } else { 255 }])
    })
}

fn mazes() -> impl Strategy<Value = (Grid, Grid)> {
    (4..20usize, 4..20usize, any::<u64>()).prop_map(|(rows, cols, seed)| maze(rows, cols, seed))
}

#[test]
fn blocks_read_back() {
    check(150, (mazes(), 1..12u32, 0..9u32), |((blocks, _), size, margin)| {
        let image = drawn(&blocks, size, size, margin);
        assert_eq!(read(&pgm(&image)).grid().to_string(), blocks.to_string());
    });
}

#[test]
fn thin_lines_read_back() {
    check(200, (mazes(), 1..5u32, 1..14u32, 0..9u32), |((blocks, thin), wall, more, margin)| {
        let image = drawn(&blocks, wall, wall + more, margin);
        assert_eq!(read(&pgm(&image)).grid().to_string(), thin.to_string());
    });
}

#[test]
fn resized_pictures_read_back() {
    let filters = select(vec![FilterType::Nearest, FilterType::Triangle, FilterType::CatmullRom]);
    let (mut read_as_cells, mut read_as_pixels) = (0, 0);
    check(120, (mazes(), any::<bool>(), 0.8..2.0f64, filters), |(grids, lines, scale, filter)| {
        let (blocks, thin) = grids;
        let image = if lines { drawn(&blocks, 2, 12, 5) } else { drawn(&blocks, 6, 6, 5) };
        let [width, height] = [image.width(), image.height()].map(|n| (n as f64 * scale) as u32);
        let found = read(&pgm(&imageops::resize(&image, width, height, filter)));
        // An edge that smoothing leaves half dark can hide the lattice, but may not change it.
        if found.notes()[0].starts_with("read") {
            assert_eq!(found.grid().to_string(), if lines { thin } else { blocks }.to_string());
            read_as_cells += 1;
        } else {
            read_as_pixels += 1;
        }
    });
    assert!(read_as_cells > 15 * read_as_pixels, "{read_as_pixels} lattices were missed");
}

#[test]
fn every_format_and_kind_of_pixel() {
    let (blocks, thin) = maze(6, 9, 1);
    let image = drawn(&blocks, 2, 14, 3);
    let (width, height) = image.dimensions();
    let recoloured = |wall, floor| {
        let colour = |x, y| Rgba(if image[(x, y)][0] == 0 { wall } else { floor });
        DynamicImage::from(RgbaImage::from_fn(width, height, colour))
    };
    let numbers: String = image.iter().map(|&luma| format!(" {}", luma / 17)).collect();
    for file in [
        saved(image.clone(), ImageFormat::Png),
        saved(image.clone(), ImageFormat::Jpeg),
        saved(recoloured([0, 0, 0, 255], [0, 0, 0, 0]), ImageFormat::Png),
        saved(recoloured([127, 127, 127, 255], [128, 128, 128, 255]), ImageFormat::Png),
        saved(recoloured([20, 40, 160, 255], [255, 240, 0, 255]).into_rgba16(), ImageFormat::Png),
        format!("P2\r\n{width} {height}\r\n15\r\n{numbers}").into_bytes(),
    ] {
        assert_eq!(read(&file).grid().to_string(), thin.to_string());
    }
}

#[test]
fn a_border_clipped_by_the_edge_still_gives_the_lattice() {
    let (blocks, thin) = maze(7, 5, 2);
    let image = drawn(&blocks, 4, 16, 0);
    let clipped = imageops::crop_imm(&image, 2, 2, image.width() - 4, image.height() - 4);
    assert_eq!(read(&pgm(&clipped.to_image())).grid().to_string(), thin.to_string());
}

#[test]
fn a_route_never_uses_the_margin_unless_every_pixel_is_asked_for() {
    let (blocks, _) = maze(9, 9, 3);
    let inside = Maze::from(blocks.clone()).solve(Rules::walk()).unwrap();
    let file = pgm(&drawn(&blocks, 1, 1, 4));
    assert_eq!(read(&file).solve(Rules::walk()).unwrap(), inside);
    assert!(read(&file).notes()[0].contains("0,0 is the picture's 4,4"));

    let whole = ReadOptions::new().pixels(true).read(&file).unwrap();
    assert_eq!(whole.solve(Rules::walk()).unwrap().unwrap().compact().to_string(), "d*26 r*26");
}

#[test]
fn a_picture_without_a_lattice_keeps_every_pixel_and_its_wide_doors() {
    let (blocks, _) = maze(5, 5, 1);
    let mut speckled = drawn(&blocks, 2, 9, 2);
    speckled.put_pixel(8, 8, Luma([0]));
    let maze = read(&pgm(&speckled));
    assert_eq!(maze.grid().cols(), 57);
    assert_eq!(maze.ends(None, &[]).unwrap().start(), Cell::new(0, 6));
    assert!(maze.solve(Rules::walk()).unwrap().is_some());

    for row in 1..8 {
        let mut barred = drawn(&blocks, 8, 8, 0);
        (8..16).for_each(|col| barred.put_pixel(col, row, Luma([0])));
        let maze = read(&pgm(&barred));
        assert!(!matches!(maze.solve(Rules::walk()), Ok(Some(_))), "the bar in row {row} is lost");
    }
}

#[test]
fn a_narrow_door_beside_a_post_stays_open() {
    for door in [1, 11] {
        let is_wall = |x, y| x % 12 == 0 || y % 12 == 0 || y == 6 && x != door;
        let image = GrayImage::from_fn(13, 13, |x, y| Luma([if is_wall(x, y) { 0 } else { 255 }]));
        assert!(!read(&pgm(&image)).grid().is_wall(Cell::new(6, door as usize)));
    }
}

#[test]
fn a_wide_door_may_take_in_the_first_corner() {
    let is_wall = |x, y| (x % 20 == 0 || y % 20 == 0) && x + y > 1 && (x, y) != (9, 20);
    let image = GrayImage::from_fn(21, 21, |x, y| Luma([if is_wall(x, y) { 0 } else { 255 }]));
    let ends = read(&pgm(&image)).ends(None, &[]).unwrap();
    assert_eq!((ends.start(), ends.goals()), (Cell::new(0, 0), &[Cell::new(20, 9)][..]));
}

#[test]
fn a_frame_is_no_way_round_the_maze() {
    let mut image = drawn(&maze(6, 6, 1).0, 2, 10, 12);
    let is_frame = |at| !(2..96).contains(&at);
    image
        .enumerate_pixels_mut()
        .filter(|(x, y, _)| is_frame(*x) || is_frame(*y))
        .for_each(|(.., pixel)| *pixel = Luma([0]));
    assert!(read(&pgm(&image)).ends(None, &[]).unwrap_err().to_string().contains("frame"));
}

#[test]
fn a_wall_that_has_faded_is_not_walked_through() {
    let mut image = drawn(&maze(6, 6, 1).0, 1, 9, 0);
    (1..10).for_each(|x| image.put_pixel(x, 0, Luma([150])));
    let error = ReadOptions::new().read(pgm(&image)).unwrap_err();
    assert!(error.to_string().contains("grey line beside the cell 0,0"), "{error}");
}

#[test]
fn a_jpeg_may_have_anything_after_its_end() {
    let (blocks, thin) = maze(6, 9, 1);
    let file = [saved(drawn(&blocks, 2, 14, 3), ImageFormat::Jpeg), vec![0xff, 0xda, 0]].concat();
    assert_eq!(read(&file).grid(), &thin);
}

#[test]
fn an_open_picture_is_not_cropped() {
    let file = b"P2 4 3 1\n1 1 1 1\n1 0 0 1\n1 1 1 1\n";
    assert_eq!(read(file).to_string(), "....\n.##.\n....\n");
    assert!(read(file).ends(None, &[]).unwrap_err().to_string().contains("round the outside"));
    assert!(read(b"P2 2 2 1 1 0 1 1").ends(None, &[]).is_ok());
    assert_eq!(read(b"P1\n0G").to_string(), "S#\n.G\n");
}

#[test]
fn the_best_compression_is_not_taken_for_a_lie() {
    assert_eq!(read(include_bytes!("one-bit-blank.png")).grid(), &Grid::new(1500, 1500).unwrap());
}

#[test]
fn damaged_and_lying_files_are_refused() {
    let image = drawn(&maze(9, 9, 1).0, 3, 9, 0);
    let error = |file: &[u8]| ReadOptions::new().read(file).unwrap_err();
    for file in [
        saved(image.clone(), ImageFormat::Png),
        saved(image.clone(), ImageFormat::Jpeg),
        pgm(&image),
    ] {
        for length in [12, file.len() / 2, file.len() - 40] {
            assert_eq!(error(&file[..length]).kind(), ErrorKind::Input);
        }
    }
    assert!(error(b"P5 30000 30000 255\n123").to_string().contains("cut short"));
    assert_eq!(error(b"P5 2000000 2 255\n123").kind(), ErrorKind::Limit);
    assert!(error(b"GIF89a\x01\0\x01\0").to_string().contains("PNG, JPEG or PGM"));

    let misfits = [
        ReadOptions::new().wall("0").read(pgm(&image)),
        ReadOptions::new().pixels(true).read("S.G"),
    ];
    assert!(misfits.iter().all(|read| read.as_ref().unwrap_err().kind() == ErrorKind::Options));
}
