//! Mazes in pictures: one pixel a cell, scaled blocks, or thin lines.

mod decode;
mod lattice;
mod pixels;

use image::ImageFormat;

use self::pixels::Pixels;
use crate::maze::Openings;
use crate::message::{Message, message};
use crate::options::reading::{COSTS, PIXELS, WALL};
use crate::{Cell, Direction, Error, ErrorKind, Grid, Maze, ReadOptions};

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
        let message = message!(
            "in a picture dark is wall and light is floor: drop the options for text, such as ",
            WALL,
            " and ",
            COSTS
        );
        return Err(Error::new(ErrorKind::Options, message));
    }
    let (image, is_coloured) = decode::shades(contents, format)?;
    let whole = Pixels::of(&image);
    let dark = (!options.pixels).then(|| whole.dark_box()).flatten();
    let mut maze = match (dark.map(as_lattice).transpose()?.flatten(), dark) {
        (Some(maze), _) => maze,
        (None, Some(dark)) if dark.is_enclosed() => cropped(dark, whole)?,
        _ if options.pixels => whole.to_grid()?.into(),
        _ => uncropped(whole)?,
    };
    if is_coloured {
        let note =
            "colours mark nothing: dark ones such as red and blue are wall, light ones floor";
        maze.notes.add(note);
    }
    Ok(maze)
}

fn noted(grid: Grid, note: impl Into<Message>, openings: Openings) -> Maze {
    let mut maze = Maze { openings, ..grid.into() };
    maze.notes.add(note);
    maze
}

fn as_lattice(dark: Pixels) -> Result<Option<Maze>, Error> {
    let pixels = dark.without_fringe();
    if !pixels.is_enclosed() {
        return Ok(None);
    }
    let edges = pixels.edges()?;
    let (grid, kind) = if let Some(grid) = lattice::thin_lines(pixels, &edges)? {
        (grid, "between thin walls")
    } else if let Some(grid) = lattice::blocks(pixels, &edges)? {
        (grid, "as blocks")
    } else {
        return Ok(None);
    };
    let (rows, cols, pitch) = (grid.rows(), grid.cols(), pixels.size()[1] / grid.cols());
    let reading = format!("read {rows}×{cols} cells of about {pitch} pixels {kind}. ");
    let note = message!(reading, PIXELS.on(), " makes every pixel a cell");
    let openings = if is_framed(&grid) { Openings::InMargin } else { Openings::OfAnyWidth };
    Ok(Some(noted(grid, note, openings)))
}

/// Whether the border is a closed thin wall with a clear way all round its inside, as a frame has.
fn is_framed(grid: &Grid) -> bool {
    let cells = || grid.border().map(|(cell, _)| cell);
    let is_clear = |(from, to): (Cell, Cell)| {
        Direction::STRAIGHT.iter().all(|&way| from.step(way) != to || grid.can_step(from, way))
    };
    grid.border().all(|(cell, side)| grid.is_thin_wall(cell, side))
        && cells().zip(cells().skip(1)).all(is_clear)
}

fn cropped(dark: Pixels, whole: Pixels) -> Result<Maze, Error> {
    let ([top, left], [rows, cols]) = (dark.corner(), dark.size());
    let note = match dark.size() == whole.size() {
        true => "every pixel is a cell".into(),
        false => message!(
            format!("cropped the margin: each of {rows}×{cols} pixels is a cell, "),
            format!("and 0,0 is the picture's {top},{left}. "),
            PIXELS.on(),
            " keeps the margin"
        ),
    };
    Ok(noted(dark.to_grid()?, note, Openings::OfAnyWidth))
}

fn uncropped(whole: Pixels) -> Result<Maze, Error> {
    let grid = whole.to_grid()?;
    let is_blank = grid.border().all(|(cell, _)| !grid.is_wall(cell));
    let openings = if is_blank { Openings::InMargin } else { Openings::OfOneCell };
    Ok(noted(grid, "no wall surrounds the picture's maze, so every pixel is a cell", openings))
}
