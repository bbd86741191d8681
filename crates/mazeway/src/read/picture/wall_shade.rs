//! Whether dark or light is wall, where no option says. Dark is, unless only light makes a maze. A guess
//! that leaves no route is refused.

use super::page::Page;
use super::reading::Reading;
use super::shades::MID_GREY;
use crate::message::{Message, message};
use crate::options::reading::{INVERT, THRESHOLD};
use crate::{Error, Maze};

/// How well a reading with light walls holds up.
enum Light {
    /// Thin lines, or blocks with two doors or with marks inside a closed border, and a route.
    Whole(Box<Reading>),
    /// Blocks with a route between marks. Any floor between dark blocks may look like that.
    Joined,
    /// Thin lines with no route.
    Lines,
    Neither,
}

pub(super) fn likelier_reading(page: &mut Page) -> Result<Maze, Error> {
    let is_mostly_dark = page.is_mostly_dark()?;
    let early = match is_mostly_dark.then(|| light(page, true)).transpose()? {
        Some(Light::Whole(lines)) if lines.maze.grid.has_thin_walls() => return Ok(noted(*lines)),
        other => other,
    };
    let mut dark = match (page.with_dark_walls(), &early) {
        (Err(_), Some(Light::Whole(_))) => return Err(either_shade()),
        (dark, _) => dark?,
    };
    let has_a_route = dark.has_a_route()?;
    // Marks are floor either way round, and a way round the outside joins anything.
    let proves_little = page.is_marked() && page.has_dark_corners() || dark.has_open_border();
    if has_a_route == Some(true) && !proves_little {
        return Ok(dark.maze);
    }
    match (early.map_or_else(|| light(page, false), Ok)?, has_a_route) {
        (Light::Whole(_), Some(true)) | (Light::Joined, Some(false)) => Err(either_shade()),
        (_, Some(true)) => Ok(dark.maze),
        (Light::Whole(_), _) if !page.is_marked() && dark.is_walled_with_two_doors() => {
            Ok(dark.maze)
        }
        (Light::Whole(blocks), _) => Ok(noted(*blocks)),
        (Light::Lines, _) => Err(either_shade()),
        (_, Some(false)) if dark.is_guess || page.has_other_colour => Err(Error::input(message!(
            "there is no route if the faint, broken or coloured parts of this picture are walls, which is in doubt: ",
            if_dark_is_wall(),
            " and nothing else is, or another number"
        ))),
        _ => {
            if is_mostly_dark {
                let advice = "dark is taken for wall: if the walls are light, give ";
                dark.maze.notes.add(message!(advice, INVERT.on()));
            }
            Ok(dark.maze)
        }
    }
}

/// Light lines count only on a page that is mostly dark.
fn light(page: &mut Page, may_be_lines: bool) -> Result<Light, Error> {
    let Some(reading) = page.lattice_of_light_walls()? else { return Ok(Light::Neither) };
    let has_a_route = reading.has_a_route()? == Some(true);
    let (has_lines, is_marked) = (reading.maze.grid.has_thin_walls(), reading.maze.start.is_some());
    let is_whole = match (has_lines, is_marked) {
        (true, _) => may_be_lines,
        (false, true) => reading.is_closed(),
        (false, false) => reading.is_walled_with_two_doors(),
    };
    Ok(match (has_a_route, has_lines) {
        (true, _) if is_whole => Light::Whole(Box::new(reading)),
        (true, false) if is_marked => Light::Joined,
        (false, true) if may_be_lines => Light::Lines,
        _ => Light::Neither,
    })
}

fn noted(Reading { mut maze, .. }: Reading) -> Maze {
    maze.notes.add("took light for wall and dark for floor");
    maze
}

fn if_dark_is_wall() -> Message {
    message!("give ", THRESHOLD.set_to_number(MID_GREY.into()), " if what is dark is wall")
}

fn either_shade() -> Error {
    Error::input(message!(
        "the walls of this picture may be light or dark: give ",
        INVERT.on(),
        " if they are light, or ",
        if_dark_is_wall()
    ))
}
