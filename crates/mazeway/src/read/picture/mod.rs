//! Mazes in pictures: one pixel a cell, scaled blocks, or thin lines.

mod decode;
mod lattice;
mod pixels;

use image::ImageFormat;

use self::pixels::Pixels;
use super::ReadOptions;
use crate::maze::Openings;
use crate::{Error, ErrorKind, Grid, Maze};

pub(super) fn format(contents: &[u8]) -> Option<ImageFormat> {
    match (image::guess_format(contents).ok()?, contents) {
        // `P` is also a start, so a maze may begin with `P1` or `P2.`.
        (ImageFormat::Pnm, [_, b'2'..=b'6', b' ' | b'\t' | b'\r' | b'\n', ..]) => {
            Some(ImageFormat::Pnm)
        }
        (format @ (ImageFormat::Png | ImageFormat::Jpeg), _) => Some(format),
        _ => None,
    }
}

pub(super) fn read(
    contents: &[u8],
    format: ImageFormat,
    options: &ReadOptions,
) -> Result<Maze, Error> {
    if *options != ReadOptions::new().pixels(options.pixels) {
        let message = "in a picture dark is wall and light is floor: drop the options for text, \
                       such as --wall and --costs";
        return Err(Error::new(ErrorKind::Options, message));
    }
    let image = decode::dark_pixels(contents, format)?;
    let whole = Pixels::of(&image);
    if options.pixels {
        return Ok(whole.to_grid()?.into());
    }
    let (grid, note, openings) = match whole.enclosure() {
        Some(maze) => {
            let (grid, note) = read_enclosed(maze, whole)?;
            (grid, note, Openings::OfAnyWidth)
        }
        None => {
            let note = "no wall surrounds the picture's maze, so every pixel is a cell";
            let grid = whole.to_grid()?;
            let is_blank = grid.border().all(|(cell, _)| !grid.is_wall(cell));
            (grid, note.into(), if is_blank { Openings::InMargin } else { Openings::OfOneCell })
        }
    };
    Ok(Maze { notes: vec![note], openings, ..grid.into() })
}

fn read_enclosed(maze: Pixels, whole: Pixels) -> Result<(Grid, String), Error> {
    let edges = maze.edges();
    let (grid, kind) = if let Some(grid) = lattice::thin_lines(maze, &edges)? {
        (grid, "between thin walls")
    } else if let Some(grid) = lattice::blocks(maze, &edges)? {
        (grid, "as blocks")
    } else {
        let ([top, left], [rows, cols]) = (maze.corner(), maze.size());
        let note = match maze.size() == whole.size() {
            true => "every pixel is a cell".into(),
            false => format!(
                "cropped the margin: each of {rows}×{cols} pixels is a cell, and 0,0 is the \
                 picture's {top},{left}. --pixels keeps the margin"
            ),
        };
        return Ok((maze.to_grid()?, note));
    };
    let (rows, cols) = (grid.rows(), grid.cols());
    let pitch = maze.size()[1] / cols;
    let note = format!(
        "read {rows}×{cols} cells of about {pitch} pixels {kind}. --pixels makes every pixel a cell"
    );
    Ok((grid, note))
}
