//! Pictures of mazes, drawn with none of the library's drawing code.

use std::io::Cursor;

use image::{DynamicImage, GrayImage, ImageFormat, Luma};
use mazeway::{Cell, Direction, Generator, Grid, Maze, ReadOptions};
use proptest::prelude::*;

pub fn saved(image: impl Into<DynamicImage>, format: ImageFormat) -> Vec<u8> {
    let mut file = Cursor::new(Vec::new());
    image.into().write_to(&mut file, format).unwrap();
    file.into_inner()
}

pub fn read(file: &[u8]) -> Maze {
    ReadOptions::new().read(file).unwrap()
}

pub fn pgm(image: &GrayImage) -> Vec<u8> {
    let header = format!("P5\n# a maze\n{} {}\n255\n", image.width(), image.height());
    [header.as_bytes(), image].concat()
}

/// A maze of so many rooms with a door at the top and one at the bottom, in blocks and in thin walls.
pub fn maze(rows: usize, cols: usize, seed: u64) -> (Grid, Grid) {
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
pub fn drawn(blocks: &Grid, wall: u32, room: u32, margin: u32) -> GrayImage {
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

pub fn mazes() -> impl Strategy<Value = (Grid, Grid)> {
    (4..20usize, 4..20usize, any::<u64>()).prop_map(|(rows, cols, seed)| maze(rows, cols, seed))
}
