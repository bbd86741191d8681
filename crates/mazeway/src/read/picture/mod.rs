//! Mazes in pictures: one pixel a cell, scaled blocks, or thin lines. This file decides which shade is
//! wall and where the ends are, and refuses a guess that leaves no route.

mod blocks;
mod decode;
mod lines;
mod locate;
mod own;
mod pixels;
mod reading;
mod ruler;
mod shades;
mod spots;

use image::ImageFormat;

use self::reading::Reading;
use self::shades::{MID_GREY, Shades};
use self::spots::Spot;
use crate::message::{Message, message};
use crate::options::reading::{INVERT, PIXELS, THRESHOLD};
use crate::{Error, ErrorKind, Maze, ReadOptions};

/// What ROS writes for a cell that no sensor has seen.
pub(super) const ROS_UNKNOWN: u8 = 205;

pub(super) fn format(contents: &[u8]) -> Option<ImageFormat> {
    let format = image::guess_format(contents).ok()?;
    // `P` is also a start and `B` a goal, so a maze may begin with `P1` or `BM`.
    let is_picture = match (format, contents) {
        (ImageFormat::Pnm, [_, b'1', gap, ..]) => {
            gap.is_ascii_whitespace() && has_size(&contents[3..])
        }
        (ImageFormat::Pnm, [_, b'2'..=b'6', gap, ..]) => gap.is_ascii_whitespace(),
        (ImageFormat::Bmp, _) => contents.iter().take(18).any(|&byte| byte == 0),
        (ImageFormat::Png | ImageFormat::Jpeg | ImageFormat::Gif | ImageFormat::WebP, _) => true,
        _ => false,
    };
    is_picture.then_some(format)
}

/// Whether a width and a height follow, on one line or two and past any comments.
fn has_size(header: &[u8]) -> bool {
    let lines = header[..header.len().min(1 << 12)].split(|byte| b"\r\n".contains(byte));
    let mut words = lines
        .filter(|line| !line.starts_with(b"#"))
        .flat_map(|line| line.split(u8::is_ascii_whitespace))
        .filter(|word| !word.is_empty());
    let is_number = |word: &[u8]| word.iter().all(u8::is_ascii_digit) && word[0] != b'0';
    // Rows of a maze would be as wide as `P1`, and have only 0 and 1.
    let is_row = |word: &[u8]| matches!(word, b"10" | b"11");
    words.next().zip(words.next()).is_some_and(|(width, height)| {
        is_number(width)
            && is_number(height)
            && !(is_row(width) && is_row(height) && words.all(|word| word.len() == 2))
    })
}

/// The luma of each pixel, and how many make a row.
#[cfg(feature = "maps")]
pub(super) fn luma(contents: &[u8], format: ImageFormat) -> Result<(Vec<u8>, usize), Error> {
    decode::shades(contents, format).map(|shades| (shades.luma, shades.size[1]))
}

pub(super) fn read(
    contents: &[u8],
    format: ImageFormat,
    options: &ReadOptions,
) -> Result<Maze, Error> {
    if format == ImageFormat::Png
        && *options == ReadOptions::new()
        && let Some(text) = own::maze_text(contents)
    {
        return options.read_text(&text);
    }
    let mut shades = decode::shades(contents, format)?;
    let (mut spots, has_other_colour) = spots::find(&mut shades)?;
    let unknown_cells = if format == ImageFormat::Pnm { unknown_to_ros(&shades) } else { 0 };
    if let Some(threshold) = options.threshold {
        let misfit =
            || Error::new(ErrorKind::Options, message!(THRESHOLD, " must be from 1 to 255"));
        shades.harden(u8::try_from(threshold).ok().filter(|&luma| luma > 0).ok_or_else(misfit)?);
    }
    if options.invert {
        shades.invert();
    }
    let spot_count = spots.len();
    if spot_count > 2 && !options.pixels {
        // Some may be a window's buttons or a key to the colours.
        let unmarked = Reading::of_lattice(&shades, &[])?;
        spots
            .retain(|spot| unmarked.as_ref().is_none_or(|reading| reading.cell_of(spot).is_some()));
    }
    let has_other_colour = has_other_colour || spots.len() > 2;
    if spots.len() > 2 || options.pixels && spots.len() != 2 {
        spots.clear();
    }
    let mut page = Page { shades, spots };
    let mut maze = match options.pixels {
        true => page.every_pixel()?,
        false => {
            page.best_reading(options.threshold.is_some() || options.invert, has_other_colour)?
        }
    };
    if has_other_colour || options.pixels && spot_count == 1 {
        maze.notes.add("only two spots of colour mark ends: other dark colours such as red and blue are wall, and light ones floor");
    }
    if unknown_cells > 0 && options.threshold.is_none() {
        let found = format!(
            "{unknown_cells} pixels have the grey that ROS writes for unknown cells, and are floor here: read the map's .yaml file, or give "
        );
        maze.notes.add(message!(found, THRESHOLD.set_to_number(206.0), " to make them walls"));
    }
    Ok(maze)
}

/// How many pixels have that grey, if it stands out as more than a step in a blur.
fn unknown_to_ros(shades: &Shades) -> u64 {
    let histogram = shades.histogram();
    let (own, beside) = (
        histogram.count(ROS_UNKNOWN),
        histogram.count(ROS_UNKNOWN - 1) + histogram.count(ROS_UNKNOWN + 1),
    );
    if own > 10 * beside { own } else { 0 }
}

/// A picture with the spots that may be its ends: at most two.
struct Page {
    shades: Shades,
    spots: Vec<Spot>,
}

impl Page {
    fn erase_spots(&mut self) {
        if !self.spots.is_empty() {
            let floor =
                self.shades.histogram().plain_levels().map_or(u8::MAX, |levels| levels.floor);
            self.spots.iter().for_each(|spot| spot.erase(&mut self.shades, floor));
        }
    }

    fn every_pixel(&mut self) -> Result<Maze, Error> {
        self.spots.iter().for_each(|spot| spot.erase(&mut self.shades, u8::MAX));
        Ok(self.marked(Reading::of_every_pixel(self.shades.pixels(MID_GREY))?)?.maze)
    }

    fn lattice(&mut self) -> Result<Option<Reading>, Error> {
        self.erase_spots();
        let reading = Reading::of_lattice(&self.shades, &self.spots)?;
        reading.map(|reading| self.marked(reading)).transpose()
    }

    /// With light for wall. What is wrong with it is no fault of the picture.
    fn inverted_lattice(&mut self) -> Result<Option<Reading>, Error> {
        self.shades.invert();
        let reading = self.lattice();
        self.shades.invert();
        match reading {
            Err(lack) if lack.is_out_of_memory() => Err(lack),
            reading => Ok(reading.ok().flatten()),
        }
    }

    fn is_mostly_dark(&self) -> Result<bool, Error> {
        let middle =
            self.shades.histogram().plain_levels().map_or(MID_GREY, |levels| levels.middle);
        let drawn = self.shades.pixels(middle).dark_box()?;
        Ok(drawn.is_some_and(|drawn| 5 * drawn.dark_count() > 3 * drawn.area()))
    }

    fn has_dark_corners(&self) -> bool {
        [self.shades.luma.first(), self.shades.luma.last()]
            .into_iter()
            .flatten()
            .all(|&luma| luma < MID_GREY)
    }

    /// Dark is wall if the user `has_chosen` that, and else unless only the opposite makes a maze.
    fn best_reading(&mut self, has_chosen: bool, has_other_colour: bool) -> Result<Maze, Error> {
        let is_dark = !has_chosen && self.is_mostly_dark()?;
        let mut inverted = if is_dark { self.inverted_lattice()? } else { None };
        let has_light_lines =
            inverted.as_ref().is_some_and(|reading| reading.maze.grid.has_thin_walls());
        if has_light_lines && let Some(maze) = if_it_has_a_route(&mut inverted)? {
            return Ok(maze);
        }
        let mut reading = match self.lattice()? {
            Some(reading) => reading,
            None => self.marked(Reading::of_pixels(&self.shades)?)?,
        };
        let has_a_route = if has_chosen { Some(true) } else { reading.has_a_route()? };
        // Marks are floor either way round, so a route between them proves little.
        let may_be_inverted = !has_chosen && self.spots.len() == 2 && self.has_dark_corners();
        if has_a_route == Some(true) && !may_be_inverted {
            return Ok(reading.maze);
        }

        if !is_dark {
            inverted = self.inverted_lattice()?;
        }
        // Light blocks look just like the floor between dark ones, so it takes two doors to tell, or marks
        // within a closed border.
        inverted = inverted.filter(|reading| !reading.maze.grid.has_thin_walls());
        let is_whole = inverted.as_ref().is_some_and(|reading| match reading.maze.start {
            Some(_) => reading.is_closed(),
            None => reading.has_two_doors(),
        });
        let opposite = if_it_has_a_route(&mut inverted)?;
        let dark_walls = || {
            message!("give ", THRESHOLD.set_to_number(MID_GREY.into()), " if what is dark is wall")
        };
        match (opposite, has_a_route) {
            (Some(_), Some(true)) if is_whole => Err(either_shade(dark_walls())),
            (_, Some(true)) => Ok(reading.maze),
            (Some(maze), _) if is_whole => Ok(maze),
            (Some(_), Some(false)) => Err(either_shade(dark_walls())),
            _ if has_light_lines => Err(either_shade(dark_walls())),
            (None, Some(false)) if reading.is_guess || has_other_colour => {
                Err(Error::input(message!(
                    "there is no route if the faint, broken or coloured parts of this picture are walls, which is in doubt: ",
                    dark_walls(),
                    " and nothing else is, or another number"
                )))
            }
            _ => {
                if is_dark {
                    reading.maze.notes.add(message!(
                        "dark is taken for wall: if the walls are light, give ",
                        INVERT.on()
                    ));
                }
                Ok(reading.maze)
            }
        }
    }

    /// Green is the start, or else the first in reading order.
    fn marked(&self, mut reading: Reading) -> Result<Reading, Error> {
        let inside = self.spots.iter().filter_map(|spot| Some((reading.cell_of(spot)?, spot)));
        let mut ends = Vec::from_iter(inside);
        if let Some((cell, _)) = ends.iter().find(|(_, spot)| reading.is_outgrown_by(spot)) {
            let fault = format!(
                "the spot of colour at {cell} is larger than a cell and may hide walls: make it smaller, or give "
            );
            return Err(Error::input(message!(fault, PIXELS.on())));
        }
        ends.sort_by_key(|&(cell, spot)| (!spot.is_green(), cell));
        match ends[..] {
            [(start, spot), (goal, _)] => {
                [start, goal]
                    .into_iter()
                    .try_for_each(|cell| reading.maze.grid.set_wall(cell, false))?;
                reading.maze.set_marks(Some(start), &[goal])?;
                let first = if spot.is_green() { "the green" } else { "the first" };
                reading.maze.notes.add(format!("took {first} spot of colour at {start} for the start, and the other at {goal} for the goal"));
            }
            [(cell, _)] => reading
                .maze
                .notes
                .add(format!("the one spot of colour, at {cell}, is floor and marks no end")),
            _ => {}
        }
        Ok(reading)
    }
}

/// Takes a reading with light walls, if its ends are joined.
fn if_it_has_a_route(inverted: &mut Option<Reading>) -> Result<Option<Maze>, Error> {
    let has_a_route = inverted.as_ref().map(Reading::has_a_route).transpose()?.flatten();
    Ok(inverted.take_if(|_| has_a_route == Some(true)).map(|Reading { mut maze, .. }| {
        maze.notes.add("took light for wall and dark for floor");
        maze
    }))
}

fn either_shade(dark_walls: Message) -> Error {
    Error::input(message!(
        "the walls of this picture may be light or dark: give ",
        INVERT.on(),
        " if they are light, or ",
        dark_walls
    ))
}
