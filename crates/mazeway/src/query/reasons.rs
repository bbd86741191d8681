//! Words for why a route that has been played is invalid, or how it compares with the canonical one.

use super::objective::Score;
use super::replay::Replay;
use crate::message::{Message, message};
use crate::options::rules::MAX_COST;
use crate::route::Parting;
use crate::search::world::Player;
use crate::{Cell, Route, Rules, Verdict};

/// `None` if the route wins. The `rules` are the caller's, and the route's goals are stand-ins unless
/// `are_true_goals`.
pub(super) fn invalidity(replay: &Replay, rules: Rules, are_true_goals: bool) -> Option<Message> {
    let Player { world, state, route, .. } = &replay.player;
    let (end, moves, goals) = (state.cell, route.moves(), world.goals.cells());
    if let Some((direction, reason)) = &replay.fault {
        let is_too_large = rules.has_body() && direction.is_some();
        let hint =
            if is_too_large { "; any cell where the body has no room is a wall" } else { "" };
        return Some(reason.clone().then(hint));
    }
    if !replay.total().is_within(rules) {
        return Some(message!(
            format!("the route costs {}, which is over ", replay.total()),
            MAX_COST
        ));
    }
    if let Some(coins) = listed("coin", world.coins_left(state)) {
        return Some(format!("the route ends at {end} with {coins} still missing").into());
    }
    if let Some(targets) = listed("target", world.bare_targets(state)) {
        return Some(format!("the route ends at {end} with {targets} still bare").into());
    }
    if !goals.contains(&end) && !goals.is_empty() {
        let wanted = match (goals, are_true_goals) {
            ([goal], true) => format!("the goal {goal}"),
            (_, true) => "a goal".into(),
            ([cell], false) => cell.to_string(),
            (_, false) => format!("{} or another such cell", goals[0]),
        };
        let passed = replay.touched.map_or(String::new(), |(number, goal)| {
            format!("; move {number} gets to {goal}, but the route does not stop there")
        });
        return Some(format!("the route ends at {end}, not at {wanted}{passed}").into());
    }
    let steps = rules.steps.filter(|&steps| steps != moves)?;
    Some(format!("the route has {moves} moves, but must have exactly {steps}").into())
}

fn listed(kind: &str, mut cells: impl Iterator<Item = Cell>) -> Option<String> {
    let first = cells.next()?;
    Some(match cells.count() {
        0 => format!("the {kind} at {first}"),
        more => format!("{} {kind}s, the first at {first},", more + 1),
    })
}

/// For a route that wins.
pub(super) fn comparison(replay: &Replay, canonical: &Route) -> (Verdict, Message) {
    let (player, rules, mut score) = (&replay.player, replay.player.world.rules, replay.score());
    score.cost = replay.total();
    let shortfall = score.shortfall(Score::of(canonical, rules));
    let merit = match rules.steps {
        Some(steps) => format!("the route has exactly {steps} moves"),
        None => score.in_words(shortfall),
    };
    let order =
        rules.order.to_string().replace(|c: char| c.is_numeric() && !rules.has_diagonals(), "");
    let parting = player.route.parting_from(canonical).map(describe_parting);
    let verdict = Verdict::of(true, shortfall.is_none(), parting.is_none());
    let reason = match (shortfall, parting) {
        (_, None) => format!("{merit}, and comes first in the order {order}"),
        (None, Some(parting)) => {
            format!("{merit}, but is not first in the order {order}: {parting}")
        }
        (Some(_), Some(parting)) => format!("{merit}; {parting}"),
    };
    (verdict, reason.into())
}

fn describe_parting(Parting { after, at, directions }: Parting) -> String {
    match directions {
        [Some(given), Some(wanted)] => format!(
            "it leaves the canonical route at move {}, going {given} from {at} instead of {wanted}",
            after + 1
        ),
        [None, Some(wanted)] => {
            format!("it stops at {at}, from where the canonical route goes on {wanted}")
        }
        _ => format!("it is at {at} after {after} moves, and should stop there"),
    }
}
