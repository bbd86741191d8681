//! A board written in each form that mazeway reads.

use std::io::Cursor;

use anyhow::Result;
use image::{GrayImage, ImageFormat, Luma};
use mazeway::Cell;

use crate::board::Board;

/// Each form's name and file. The rows and columns of `maze` are odd, and its border is open.
pub fn all(maze: &Board) -> Result<Vec<(&'static str, Vec<u8>)>> {
    let plain = maze.text();
    let digits = |separator: &str| {
        plain.replace('.', &format!("0{separator}")).replace('#', &format!("1{separator}"))
    };
    let map = format!("type octile\nheight {}\nwidth {}\nmap\n", maze.rows, maze.cols);
    let lists = format!("[[{}]]", digits(", ").trim_end().replace('\n', "],\n["));
    Ok(vec![
        ("`#` and `.`", plain.clone().into()),
        ("`#` and spaces", plain.replace('.', " ").into()),
        ("Moving AI map", (map + &plain.replace('#', "@")).into()),
        ("CSV", digits(",").into()),
        ("nested lists", lists.into()),
        ("`+-+` art", art(maze).into()),
        ("PNG, a pixel a cell", picture(maze, [1, 1], ImageFormat::Png)?),
        ("PNG, blocks", picture(maze, [2, 2], ImageFormat::Png)?),
        ("PNG, thin lines", picture(maze, [1, 3], ImageFormat::Png)?),
    ])
}

/// With a border around the maze.
fn is_wall(maze: &Board, row: usize, col: usize) -> bool {
    let is_inside = (1..=maze.rows).contains(&row) && (1..=maze.cols).contains(&col);
    !is_inside || !maze.is_floor(Cell::new(row - 1, col - 1))
}

fn art(maze: &Board) -> String {
    let symbol = |row: usize, col: usize| match is_wall(maze, row, col) {
        true => [['+', '-'], ['|', '#']][row % 2][col % 2],
        false => ' ',
    };
    let line = |row| (0..maze.cols + 2).map(move |col| symbol(row, col)).chain(['\n']);
    (0..maze.rows + 2).flat_map(line).collect()
}

fn picture(maze: &Board, [wall, room]: [usize; 2], format: ImageFormat) -> Result<Vec<u8>> {
    let length = |cells: usize| (cells.div_ceil(2) * (wall + room) + wall) as u32;
    let block =
        |pixel: usize| pixel / (wall + room) * 2 + usize::from(pixel % (wall + room) >= wall);
    let image = GrayImage::from_fn(length(maze.cols), length(maze.rows), |x, y| {
        Luma([if is_wall(maze, block(y as usize), block(x as usize)) { 0 } else { 255 }])
    });
    let mut file = Cursor::new(Vec::new());
    image.write_to(&mut file, format)?;
    Ok(file.into_inner())
}
