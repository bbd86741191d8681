//! Grading a route, and saying why.

use super::plan::{Ask, Scope};
use super::replay::Replay;
use super::solve::Answer;
use super::total::Total;
use super::{Kernels, Question, Solver};
use crate::message::{Message, Spelling, message};
use crate::route::Parting;
use crate::search::Starts;
use crate::search::space::Meter;
use crate::search::world::{Player, State, World};
use crate::{Cell, Cost, Direction, Error, ErrorKind, Grid, Route, Rules, Verdict};

/// What the searches of a check may take by default, on a small grid: about a second.
const QUICK_STATES: u64 = 2_000_000;
/// A state takes longer in proportion to the boxes, if there are more than this.
const QUICK_BOXES: usize = 5;
/// The verdict on an invalid route is certain, so its hint is worth only this fraction of that wait.
const SHARE_FOR_A_HINT: u64 = 8;

/// A verdict on a route, the reason for it and how far the route got, from [`Solver::check`].
#[derive(Clone, Debug)]
pub struct Check {
    verdict: Verdict,
    reason: Message,
    cost: Option<Cost>,
    end: Cell,
    boxes: Vec<Cell>,
    /// What a best way on costs, and its first move.
    rest: Option<(Cost, Option<Direction>)>,
    is_complete: bool,
    /// For drawing: the moves that could be made, the one that then could not, and the best route.
    pub(crate) given: Option<Route>,
    pub(crate) blocked: Option<Direction>,
    pub(crate) canonical: Option<Route>,
}

impl Check {
    /// How good the route is.
    pub fn verdict(&self) -> Verdict {
        self.verdict
    }

    /// Why, in words for a learner. Moves are numbered from 1. The wording may change.
    pub fn reason(&self) -> &str {
        self.reason.as_str()
    }

    /// [`Check::reason`], with any options that it names spelled another way.
    pub fn spelled_reason(&self, spelling: Spelling) -> String {
        self.reason.spelled(spelling)
    }

    /// False if a search passed its limit. [`Check::least_cost`], [`Check::remaining`] and [`Check::hint`]
    /// may then be `None` because they are not known.
    pub fn is_complete(&self) -> bool {
        self.is_complete
    }

    /// How many moves were legal, up to the first that was not.
    pub fn moves(&self) -> u64 {
        self.given.as_ref().map_or(0, Route::moves)
    }

    /// What those moves cost, unless that passes 2^64.
    pub fn cost(&self) -> Option<Cost> {
        self.cost
    }

    /// The cell that they lead to.
    pub fn end(&self) -> Cell {
        self.end
    }

    /// The cells on which they leave the boxes, in reading order.
    pub fn boxes(&self) -> &[Cell] {
        &self.boxes
    }

    /// The least cost of going on from there to a goal, if that can be done, with what is then held
    /// and with the breaks or [steps](Rules::steps) that are left.
    pub fn remaining(&self) -> Option<Cost> {
        self.rest.map(|(cost, _)| cost)
    }

    /// The first move of the canonical way on from there, unless there is none or that is a goal.
    pub fn hint(&self) -> Option<Direction> {
        self.rest?.1
    }

    /// The legal moves as a route, unless the claim was that there is none or their cost passes 2^64.
    pub fn played(&self) -> Option<&Route> {
        self.cost.and(self.given.as_ref())
    }

    /// What the canonical route costs, if there is one.
    pub fn least_cost(&self) -> Option<Cost> {
        self.canonical.as_ref().map(Route::cost)
    }
}

impl Solver {
    /// Replays `route`, spelled as [`Route::parse`] reads it, and compares it with the canonical one.
    /// The word `impossible` claims that there is no route, and is canonical if that is so.
    ///
    /// Whether a route is legal and wins takes no search. If the search for the best one passes
    /// [`Rules::max_states`], by default 2 million and 16 a cell here, a winner is just [`Verdict::Valid`].
    ///
    /// ```
    /// use mazeway::{Cell, Grid, Rules, Solver, Verdict};
    ///
    /// let (grid, start, goal) = (Grid::new(2, 2)?, Cell::new(0, 0), Cell::new(1, 1));
    /// let check = Solver::new().check(&grid, start, &[goal], Rules::walk(), "rr")?;
    /// assert_eq!(check.verdict(), Verdict::Invalid);
    /// assert_eq!(check.reason(), "move 2 (r) from 0,1 hits the edge of the grid");
    /// # Ok::<(), mazeway::Error>(())
    /// ```
    ///
    /// # Complexity
    ///
    /// Up to two of [`Solver::solve`] and one [`Route::parse`], so 10^18 moves back and forth take no time.
    ///
    /// # Errors
    ///
    /// Those of [`Solver::solve`], or the text is not a route at all.
    pub fn check(
        &mut self,
        grid: &Grid,
        start: Cell,
        goals: &[Cell],
        rules: Rules,
        route: &str,
    ) -> Result<Check, Error> {
        let question = Question::between(grid, &start, goals, rules);
        let mut check =
            self.ask(Ask::Check, question, |solver, question| solver.grade(question, route))?;
        if rules.has_body() && check.blocked.is_some() {
            check.reason = check.reason.then("; any cell where the body has no room is a wall");
        }
        Ok(check)
    }

    fn grade(&mut self, question: &Question, route: &str) -> Result<Check, Error> {
        let is_denial = route.trim().trim_matches(['"', '\'']).eq_ignore_ascii_case("impossible");
        let world = question.world()?;
        let replay = Replay::of(if is_denial { "" } else { route }, &world, question)?;
        let invalidity = invalidity(&replay);
        let question =
            &if is_denial { *question } else { question.for_a_quick_answer(invalidity.is_some()) };
        let best = self.route(question);
        let best = self.unless_past_the_limit(best)?;
        let (verdict, reason) = match (invalidity, &best) {
            (_, Err(limit)) if is_denial => return Err(limit.clone()),
            (_, Ok(None)) if is_denial => (Verdict::Canonical, "there is indeed no route".into()),
            (_, Ok(Some(best))) if is_denial => {
                (Verdict::Invalid, format!("there is a route, of cost {}", total(best)).into())
            }
            (None, Ok(Some(best))) => compare(&replay, best),
            (None, Err(limit)) => {
                let wins = format!("the route wins at a cost of {}", replay.total());
                (Verdict::Valid, message!(wins, ", but is not proved best: ", limit.words()))
            }
            (Some(reason), Ok(Some(_)) | Err(_)) => (Verdict::Invalid, reason),
            (reason, Ok(None)) => {
                (Verdict::Invalid, reason.unwrap_or_default().then("; in fact there is no route"))
            }
        };
        let Player { state, route, .. } = &replay.player;
        let (cost, state, moves) = (replay.total().to_cost(), *state, route.moves());
        let boxes = world.boxes(&state)?;
        let blocked = replay.fault.and_then(|(direction, _)| direction);
        let given =
            (!is_denial).then(|| replay.player.into_route().with_cost(cost.unwrap_or_default()));
        let rest = match &best {
            Ok(Some(best)) if moves == 0 => Ok(Some(outline(best))),
            Ok(None) => Ok(None),
            Err(limit) if verdict == Verdict::Invalid => Err(limit.clone()),
            _ => {
                let rest = self.rest_of(world, state, moves, question);
                self.unless_past_the_limit(rest)?.map(|rest| rest.as_ref().map(outline))
            }
        };
        let is_complete = best.is_ok() && rest.is_ok();
        let (rest, canonical) = (rest.unwrap_or_default(), best.unwrap_or_default());
        Ok(Check {
            verdict,
            reason,
            cost,
            end: state.cell,
            boxes,
            rest,
            is_complete,
            given,
            blocked,
            canonical,
        })
    }

    /// Tells a search that passed its limit, as the inner error, from one that failed otherwise.
    fn unless_past_the_limit(&mut self, answer: Answer) -> Result<Answer, Error> {
        match answer {
            Err(error) if error.kind() != ErrorKind::Limit => Err(error),
            answer => Ok(answer.inspect_err(|_| self.kernels = Kernels::default())),
        }
    }

    /// The best way on for a player who has got to `state` in so many `moves`.
    fn rest_of(&mut self, world: World, state: State, moves: u64, question: &Question) -> Answer {
        let (rules, onward) = (
            question.rules,
            Question { starts: Starts { cells: &[state.cell], costs: &[] }, ..*question },
        );
        match question.plan.scope {
            Scope::Steps(steps) => steps.checked_sub(moves).map_or(Ok(None), |left| {
                self.route_of_part(Question { rules: rules.steps(left), ..onward })
            }),
            _ if question.plan.is_puzzle => {
                self.route_by_states(question, world.after(state), state.cell)
            }
            _ => self.route_of_part(onward),
        }
    }
}

impl Question<'_> {
    /// Whether a route wins is known without a search, so nobody should wait long to hear it. The limit
    /// still allows for any puzzle that has only a few states for each cell.
    fn for_a_quick_answer(&self, is_invalid: bool) -> Self {
        let boxes = self.grid().tile_counts().boxes.max(QUICK_BOXES);
        let share =
            boxes.div_ceil(QUICK_BOXES) as u64 * if is_invalid { SHARE_FOR_A_HINT } else { 1 };
        let quick = (QUICK_STATES / share + 16 * self.grid().cell_count() as u64)
            .min(Meter::USUAL_MAX_STATES);
        match self.rules.max_states {
            None if self.plan.is_puzzle => Self { rules: self.rules.max_states(quick), ..*self },
            _ => *self,
        }
    }
}

fn outline(route: &Route) -> (Cost, Option<Direction>) {
    (route.cost(), route.directions().next())
}

fn total(route: &Route) -> Total {
    Total::of(route.cost())
}

fn turns(route: &Route, rules: Rules) -> u64 {
    let letters = || rules.facing.into_iter().chain(route.directions());
    letters().zip(letters().skip(1)).filter(|(before, letter)| before != letter).count() as u64
}

fn listed(kind: &str, mut cells: impl Iterator<Item = Cell>) -> Option<String> {
    let first = cells.next()?;
    Some(match cells.count() {
        0 => format!("the {kind} at {first}"),
        more => format!("{} {kind}s, the first at {first},", more + 1),
    })
}

fn invalidity(replay: &Replay) -> Option<Message> {
    let Player { world, state, route, .. } = &replay.player;
    let (end, moves, goals, rules) = (state.cell, route.moves(), world.goals.cells(), world.rules);
    if let Some((_, reason)) = &replay.fault {
        return Some(reason.clone());
    }
    if let Some(coins) = listed("coin", world.coins_left(state)) {
        return Some(format!("the route ends at {end} with {coins} still missing").into());
    }
    if let Some(targets) = listed("target", world.bare_targets(state)) {
        return Some(format!("the route ends at {end} with {targets} still bare").into());
    }
    if !goals.contains(&end) && !goals.is_empty() {
        let wanted = if let [goal] = goals { format!("the goal {goal}") } else { "a goal".into() };
        let passed = replay.touched.map_or(String::new(), |(number, goal)| {
            format!("; move {number} gets to {goal}, but the route does not stop there")
        });
        return Some(format!("the route ends at {end}, not at {wanted}{passed}").into());
    }
    let steps = rules.steps.filter(|&steps| steps != moves)?;
    Some(format!("the route has {moves} moves, but must have exactly {steps}").into())
}

fn compare(replay: &Replay, canonical: &Route) -> (Verdict, Message) {
    let (player, rules) = (&replay.player, replay.player.world.rules);
    let (cost, least) = (replay.total(), total(canonical));
    let order =
        rules.order.to_string().replace(|c: char| c.is_numeric() && !rules.has_diagonals(), "");
    let merit = match rules.steps {
        Some(steps) => format!("the route has exactly {steps} moves"),
        None => format!("the route costs {cost}, which is the least"),
    };
    let (breaks, fewest_breaks) = (player.route.breaks(), canonical.breaks());
    let (own_turns, fewest_turns) =
        (player.turns, rules.fewest_turns.then(|| turns(canonical, rules)));
    let excess = match fewest_turns {
        _ if rules.minimizes_breaks() && breaks > fewest_breaks => {
            Some(format!("the route has more breaks than it needs, {breaks} for {fewest_breaks}"))
        }
        _ if cost != least => {
            let excess = cost.plus(canonical.cost(), -1);
            Some(format!("the route costs {cost}, which is {excess} more than the least, {least}"))
        }
        Some(fewest) if own_turns > fewest => {
            Some(format!("{merit}, but has more turns than it needs, {own_turns} for {fewest}"))
        }
        _ => None,
    };
    let parting = player.route.parting_from(canonical).map(describe_parting);
    let verdict = Verdict::of(true, excess.is_none(), parting.is_none());
    let reason = match (excess, parting) {
        (_, None) => format!("{merit}, and comes first in the order {order}"),
        (None, Some(parting)) => {
            format!("{merit}, but is not first in the order {order}: {parting}")
        }
        (Some(excess), Some(parting)) => format!("{excess}; {parting}"),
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
        _ => format!("it is at the goal {at} after {after} moves, and should stop there"),
    }
}
