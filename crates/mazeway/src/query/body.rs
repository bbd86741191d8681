//! Asking on behalf of a body that is larger than a cell.

use std::sync::Arc;

use crate::grid::Body;
use crate::message::message;
use crate::options::rules::{AGENT, CLEARANCE};
use crate::{Cell, Error, ErrorKind, Grid, Rules};

/// The grid and the rules that put the same question for a single cell. The ends must have room.
pub(super) fn as_one_cell(
    grid: &Grid,
    rules: Rules,
    starts: &[Cell],
    goals: &[Cell],
) -> Result<(Arc<Grid>, Rules), Error> {
    rules.validate(grid)?;
    let side = rules.agent.map_or(1, |side| side as usize);
    let clearance = rules.clearance.map_or(0.0, |clearance| clearance.get());
    let roomy = grid.for_body(Body { side, clearance })?;
    let goals = if rules.nearest { &[] } else { goals };
    for (role, cells) in [("start", starts), ("goal", goals)] {
        cells.iter().try_for_each(|&cell| grid.check_end(role, cell))?;
        if let Some(cell) = cells.iter().find(|&&cell| roomy.is_wall(cell)) {
            let square = message!("a body of ", format!("{side}×{side} cells"));
            let (agent, margin) =
                (AGENT.set_to_number(side as f64), CLEARANCE.set_to_number(clearance));
            let (body, remedy) = match (rules.agent, rules.clearance) {
                (Some(_), None) => (square, message!("is placed by its top left cell")),
                (None, _) => {
                    (message!("the body"), message!("is too near a wall or the edge for ", margin))
                }
                (Some(_), Some(_)) => {
                    (square, message!("needs room for both ", agent, " and ", margin))
                }
            };
            let message =
                message!(body, format!(" does not fit at the {role} {cell}: it "), remedy);
            return Err(Error::new(ErrorKind::Cell, message));
        }
    }
    Ok((roomy, Rules { agent: None, clearance: None, ..rules }))
}
