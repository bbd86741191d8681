//! What does not combine: rules with each other, with a kind of grid, or with a question.

use super::plan::Ask;
use crate::message::{Message, message};
use crate::options::reading::{COST_STEP, COSTS};
use crate::options::rules::*;
use crate::{DiagonalCost, Edge, Error, ErrorKind, Grid, Minimize, Rules};

/// Returns an error of the `kind` for the first condition that holds.
macro_rules! refuse {
    ($kind:ident: $($condition:expr => [$($part:expr),+ $(,)?]),+ $(,)?) => {
        $(if $condition {
            return Err(Error::new(ErrorKind::$kind, message!($($part),+)));
        })+
    };
}

#[inline]
pub(super) fn check(
    ask: Ask,
    grid: &Grid,
    rules: Rules,
    has_goal_costs: bool,
) -> Result<(), Error> {
    // Most questions set nothing but these, which any grid takes.
    let usual = Rules { order: rules.order, rolls: rules.rolls, ..Rules::default() };
    if rules != usual {
        check_numbers(grid, rules)?;
        check_motion(rules)?;
        check_ground(grid, rules)?;
    }
    refuse! { Options:
        has_goal_costs && rules.steps.is_some() => [STEPS, " minimises no cost: drop it or the costs of the goals"],
        has_goal_costs && rules.nearest => [NEAREST.on(), " may end on no goal: drop it or the costs of the goals"],
        has_goal_costs && ask == Ask::Analysis => ["in an analysis, play ends at any goal: drop their costs"],
    }
    if ask == Ask::Route { Ok(()) } else { check_question(ask, grid, rules) }
}

fn check_numbers(grid: &Grid, rules: Rules) -> Result<(), Error> {
    let [max_cost, clearance, keep_away] =
        [rules.max_cost, rules.clearance, rules.keep_away].map(|it| it.map_or(0.0, |it| it.get()));
    let (turn_cost, turn_steps) = (rules.turn_cost.unwrap_or(0), grid.step().of_turn(rules));
    let steps = rules.steps.unwrap_or(0);
    refuse! { Limit:
        steps > Rules::MAX_STEPS => [format!("{steps} steps are past the limit: ask for 10^18 at most")],
        turn_cost > 1_000_000 => [TURN_COST, " is past the limit of 10^6"],
        turn_steps > 1_000_000_000 => [TURN_COST, " is past the limit of 10^9 cost steps"],
        turn_cost > 0 && turn_steps == 0 =>
            [TURN_COST, " rounds to 0 in this maze's steps: give more, or a finer ", COST_STEP],
        matches!(rules.max_states, Some(0 | 1_000_000_001..)) => [MAX_STATES, " must be from 1 to 10^9"],
        rules.agent == Some(0) => [AGENT, " must be 1 or more"],
        max_cost.is_nan() || max_cost < 0.0 => [MAX_COST, " must be 0 or more"],
        clearance.is_nan() || clearance < 0.0 => [CLEARANCE, " must be 0 or more"],
        clearance > 0.0 && clearance < 1.0 => [
            CLEARANCE,
            " is in cells, and under 1 it would keep clear of nothing: give 1 or more. ",
            "For metres on a ROS map, add ",
            WORLD.on(),
        ],
        keep_away.is_nan() || keep_away < 0.0 => [KEEP_AWAY, " must be 0 or more"],
        keep_away > 0.0 && keep_away < 1.0 =>
            [KEEP_AWAY, " is in cells: give 1 or more. For metres on a ROS map, add ", WORLD.on()],
    }
    Ok(())
}

fn check_motion(rules: Rules) -> Result<(), Error> {
    let (rolls, has_diagonals, has_steps) =
        (rules.rolls, rules.has_diagonals(), rules.steps.is_some());
    let has_edge_or_breaks = rules.edge != Edge::Wall || rules.has_breaks();
    let has_turns = rules.turn_cost.is_some() || rules.fewest_turns;
    let edge_and_breaks = || message!(EDGE, ", ", BREAKS, " and ", MINIMIZE.set_to("breaks"));
    let exact = || message!(STEPS, " asks for a walk of just that length: drop it or ");
    refuse! { Options:
        has_steps && rules.nearest => [exact(), NEAREST.on()],
        has_steps && rules.max_cost.is_some() => [exact(), MAX_COST],
        rules.max_cost.is_some() && rules.minimizes_breaks() =>
            [MINIMIZE.set_to("breaks"), " pays any cost to spare a wall: drop it or ", MAX_COST],
        rules.has_body() && has_edge_or_breaks =>
            [body_option(rules), " keeps clear of all walls and the edge: drop it, or ", edge_and_breaks()],
        !has_diagonals && rules.facing.is_some_and(|way| way.is_diagonal()) =>
            [FACING, " is diagonal, which needs ", DIAGONAL],
        !has_diagonals && rules.diagonal_cost == DiagonalCost::One =>
            [DIAGONAL_COST, " allows no diagonal moves by itself: add ", DIAGONAL],
        rules.facing.is_some() && !has_turns =>
            [FACING, " matters only where turns do: add ", TURN_COST, " or ", FEWEST_TURNS.on()],
        rolls && has_diagonals => ["a ball rolls straight: drop ", ROLL.on(), " or ", DIAGONAL],
        rolls && has_steps =>
            [STEPS, " counts steps of one cell, so it does not combine with ", ROLL.on(), ": drop one"],
        !rolls && rules.arrive.is_some() => [ARRIVE, " is about a rolling ball: add ", ROLL.on()],
        !rolls && matches!(rules.minimize, Some(Minimize::Distance | Minimize::Moves)) =>
            [MINIMIZE, " is about a rolling ball, whose moves and distance differ: add ", ROLL.on()],
        has_steps && (has_edge_or_breaks || has_turns) =>
            [STEPS, " combines with none of ", TURN_COST, ", ", FEWEST_TURNS, ", ", edge_and_breaks()],
        has_steps && has_diagonals => [STEPS, " counts straight moves only: drop it or ", DIAGONAL],
        has_steps && rules.keep_away.is_some() => [exact(), KEEP_AWAY],
        rules.counts_moves() && rules.keep_away.is_some() =>
            [MINIMIZE.set_to("moves"), " pays no costs: drop it or ", KEEP_AWAY],
        has_steps && rules.smooth => [exact(), SMOOTH.on()],
        rules.smooth && rolls => ["a ball cuts no corners: drop ", ROLL.on(), " or ", SMOOTH.on()],
        rules.smooth && has_edge_or_breaks =>
            [SMOOTH.on(), " draws lines over floor alone: drop it, or ", edge_and_breaks()],
        has_diagonals && has_edge_or_breaks =>
            ["diagonal moves break no walls and stay on the grid: drop ", DIAGONAL, ", or ", edge_and_breaks()],
    }
    Ok(())
}

fn check_ground(grid: &Grid, rules: Rules) -> Result<(), Error> {
    let (has_tiles, has_terrain, has_thin_walls) =
        (grid.has_tiles(), grid.has_terrain(), grid.has_thin_walls());
    refuse! { Options:
        has_tiles && rules.steps.is_some() => [STEPS, " is not for a maze with tiles: drop it"],
        has_tiles && rules.smooth => [SMOOTH.on(), " could cut past a tile that the route needs: drop it"],
        grid.has_boxes() && rules.has_body() => ["boxes do not combine with a body: drop ", body_option(rules)],
        grid.has_boxes() && rules.has_diagonals() => ["boxes are pushed straight: drop ", DIAGONAL],
        rules.agent.is_some() && grid.tile_counts().steering > 0 =>
            ["a portal or an arrow is too small for a body of several cells: drop ", AGENT],
        rules.nearest && grid.has_tasks()? =>
            ["no cell counts until every coin is held and every target covered: drop ", NEAREST.on()],
        rules.has_breaks() && grid.has_boxes() =>
            ["boxes do not combine with breaks: drop ", BREAKS, " and ", MINIMIZE.set_to("breaks")],
        has_terrain && rules.steps.is_some() =>
            [STEPS, " fixes the moves and minimises no cost: drop it or ", COSTS],
        has_terrain && rules.counts_moves() =>
            [MINIMIZE.set_to("moves"), " pays no terrain costs: drop it, or ", COSTS, " and any cost in the legend"],
        has_thin_walls && rules.has_diagonals() => ["thin walls allow straight moves only: drop ", DIAGONAL],
        has_thin_walls && rules.has_breaks() =>
            ["thin walls do not break: drop ", BREAKS, " and ", MINIMIZE.set_to("breaks")],
        has_thin_walls && rules.clearance.is_some() =>
            ["a thin wall has no centre to keep clear of: drop ", CLEARANCE],
        has_thin_walls && rules.keep_away.is_some() =>
            ["a thin wall has no centre to keep away from: drop ", KEEP_AWAY],
    }
    Ok(())
}

fn check_question(ask: Ask, grid: &Grid, rules: Rules) -> Result<(), Error> {
    let (subject, takes_steps) = match ask {
        Ask::Route | Ask::Preparation => return Ok(()),
        Ask::Check => ("checking a route", true),
        Ask::Replay => ("playing a route", true),
        Ask::BestRoutes => ("counting or listing the best routes", false),
        Ask::Analysis => ("analysing a level", false),
        Ask::Distances => ("distances", false),
        Ask::Flow => ("a flow", false),
    };
    let is_about_routes = matches!(ask, Ask::Check | Ask::BestRoutes);
    let is_not_for = || message!(" is not for ", subject, ": drop it");
    let (is_flow, one_move) =
        (ask == Ask::Flow, "a flow has one move for each cell, whatever came before");
    refuse! { Options:
        rules.steps.is_some() && !takes_steps => [STEPS, is_not_for()],
        rules.nearest && !is_about_routes && ask != Ask::Replay => [NEAREST.on(), is_not_for()],
        rules.smooth => [SMOOTH.on(), is_not_for()],
        rules.world => [WORLD.on(), is_not_for()],
        rules.max_cost.is_some() && !is_about_routes && ask != Ask::Distances => [MAX_COST, is_not_for()],
        is_flow && rules.heeds_turns() => [one_move, ": drop ", TURN_COST, " and ", FEWEST_TURNS],
        is_flow && rules.has_breaks() => [one_move, ": drop ", BREAKS, " and ", MINIMIZE.set_to("breaks")],
        is_flow && grid.layout()?.bits > 0 => [one_move, ", so the maze may have no coins, keys or gates"],
        is_flow && (grid.has_boxes() || grid.has_tasks()?) => [one_move, ", so the maze may have no boxes or targets"],
    }
    Ok(())
}

fn body_option(rules: Rules) -> Message {
    match (rules.agent, rules.clearance) {
        (Some(_), _) => AGENT.into(),
        (_, Some(_)) => CLEARANCE.into(),
        _ => KEEP_AWAY.into(),
    }
}

impl Rules {
    /// Checks that the rules combine with each other and with `grid`, as every query does first.
    ///
    /// # Errors
    ///
    /// Two options, or an option and the kind of grid, do not combine; a number is past its limit; or
    /// the grid has a portal without exactly one twin, or over 128 coins, gates and kinds of key.
    pub fn validate(self, grid: &Grid) -> Result<(), Error> {
        let in_cells = if self.world { self.in_cells(grid.needed_frame()?) } else { self };
        check(Ask::Route, grid, in_cells, false)?;
        grid.layout().map(drop)
    }
}
