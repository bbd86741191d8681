//! Grading a route, and saying why.

use super::objective::Score;
use super::plan::{Ask, Scope};
use super::reasons::{comparison, invalidity};
use super::replay::Replay;
use super::solve::Answer;
use super::total::Total;
use super::{Kernels, Question, Solver};
use crate::message::{Message, Spelling, message};
use crate::options::rules::MAX_COST;
use crate::search::Starts;
use crate::search::space::Meter;
use crate::search::world::{State, World};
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
    shortfall: Option<String>,
    is_complete: bool,
    /// For drawing: the moves that could be made, the one that then could not, and the best route.
    pub(crate) given: Option<Route>,
    pub(crate) blocked: Option<Direction>,
    pub(crate) canonical: Option<Route>,
}

impl Check {
    /// With all that takes no search.
    fn of(replay: Replay, verdict: Verdict, reason: Message) -> Result<Self, Error> {
        let (cost, state) = (replay.total().to_cost(), replay.player.state);
        Ok(Self {
            verdict,
            reason,
            cost,
            end: state.cell,
            boxes: replay.player.world.boxes(&state)?,
            rest: None,
            shortfall: None,
            is_complete: false,
            blocked: replay.fault.and_then(|(direction, _)| direction),
            given: Some(replay.player.into_route().with_cost(cost.unwrap_or_default())),
            canonical: None,
        })
    }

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

    /// What the best way on from there to a goal costs, if there is one with what is then held, and with the
    /// breaks, [steps](Rules::steps) or [cost](Rules::max_cost) that are left.
    pub fn remaining(&self) -> Option<Cost> {
        self.rest.map(|(cost, _)| cost)
    }

    /// The first move of the canonical way on from there, unless there is none or that is a goal.
    pub fn hint(&self) -> Option<Direction> {
        self.rest?.1
    }

    /// How the legal moves and the best way on from them fall short of a best route, in words such as "costs 2
    /// more" or "has 1 more turn". It is `None` if they tie with it, or if there is no [way on](Check::remaining).
    pub fn shortfall(&self) -> Option<&str> {
        self.shortfall.as_deref()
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
        self.ask(Ask::Check, Question::between(grid, &start, goals, rules), |solver, question| {
            let brief = if rules.nearest { question.for_a_quick_answer(false) } else { *question };
            let aim = match solver.aim(&brief) {
                Err(limit) if limit.kind() == ErrorKind::Limit => {
                    solver.kernels = Kernels::default();
                    return without_a_search(question, route, Some(limit));
                }
                aim => aim?,
            };
            let mut check =
                solver.grade(&aim.question(question, Ask::Check)?, rules, aim.reaches, route)?;
            if !aim.reaches {
                let note = "; no goal can be reached, so routes end at the cells nearest to one";
                check.reason = check.reason.then(note);
            }
            Ok(check)
        })
    }

    /// The part of [`Solver::check`] that takes no search, for answering each key of a game at once. The verdict is
    /// [`Verdict::Valid`] or [`Verdict::Invalid`], and the check is not [complete](Check::is_complete).
    ///
    /// # Errors
    ///
    /// Those of [`Solver::check`].
    pub fn replay(
        &mut self,
        grid: &Grid,
        start: Cell,
        goals: &[Cell],
        rules: Rules,
        route: &str,
    ) -> Result<Check, Error> {
        self.ask(Ask::Check, Question::between(grid, &start, goals, rules), |_, question| {
            without_a_search(question, route, None)
        })
    }

    /// The `question` has no bound on the cost, which the caller's `rules` may have.
    fn grade(
        &mut self,
        question: &Question,
        rules: Rules,
        are_true_goals: bool,
        route: &str,
    ) -> Result<Check, Error> {
        let is_denial = route.trim().trim_matches(['"', '\'']).eq_ignore_ascii_case("impossible");
        let world = question.world()?;
        let replay = Replay::of(if is_denial { "" } else { route }, &world, question)?;
        let invalidity = invalidity(&replay, rules, are_true_goals);
        let question =
            &if is_denial { *question } else { question.for_a_quick_answer(invalidity.is_some()) };
        let best = self.route(question).map(|best| best.filter(|it| it.cost().is_within(rules)));
        let best = self.unless_past_the_limit(best)?;
        let no_route = match rules.max_cost {
            Some(_) => message!("no route within ", MAX_COST),
            None => "no route".into(),
        };
        let (verdict, reason) = match (invalidity, &best) {
            (_, Err(limit)) if is_denial => return Err(limit.clone()),
            (_, Ok(None)) if is_denial => {
                (Verdict::Canonical, message!("there is indeed ", no_route))
            }
            (_, Ok(Some(best))) if is_denial => {
                let cost = Total::of(best.cost());
                (Verdict::Invalid, format!("there is a route, of cost {cost}").into())
            }
            (None, Ok(Some(best))) => comparison(&replay, best),
            (None, Err(limit)) => (Verdict::Valid, unproved(&replay, limit)),
            (Some(reason), Ok(Some(_)) | Err(_)) => (Verdict::Invalid, reason),
            (reason, Ok(None)) => {
                let reason = message!(reason.unwrap_or_default(), "; in fact there is ", no_route);
                (Verdict::Invalid, reason)
            }
        };
        let (state, so_far) = (replay.player.state, replay.score());
        let mut check = Check::of(replay, verdict, reason)?;
        let rest = match &best {
            Ok(Some(best)) if check.moves() == 0 => Ok(Some(best.try_clone()?)),
            Ok(None) => Ok(None),
            Err(limit) if verdict == Verdict::Invalid => Err(limit.clone()),
            _ => {
                let rest = self.rest_of(world, state, check.moves(), question);
                self.unless_past_the_limit(rest)?
            }
        };
        check.is_complete = best.is_ok() && rest.is_ok();
        check.canonical = best.unwrap_or_default();
        check.given = check.given.filter(|_| !is_denial);
        if let Ok(Some(rest)) = rest
            && let in_all = so_far.then(&rest, state.heading)
            && in_all.cost.is_within(rules)
        {
            check.rest = Some((rest.cost(), rest.directions().next()));
            let best = check.canonical.as_ref().map(|best| Score::of(best, rules));
            check.shortfall = best.and_then(|best| in_all.shortfall(best)).map(|it| it.to_string());
        }
        Ok(check)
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

/// With a `limit`, which the search for the nearest cells has passed, a route that wins or makes an illegal move still
/// has a verdict. One that stops short of the goals has none, since it may or may not be as near as can be.
fn without_a_search(
    question: &Question,
    route: &str,
    limit: Option<Error>,
) -> Result<Check, Error> {
    let world = question.world()?;
    let replay = Replay::of(route, &world, question)?;
    let (verdict, reason) = match (invalidity(&replay, question.rules, true), limit) {
        (None, None) => (Verdict::Valid, wins(&replay).into()),
        (None, Some(limit)) => (Verdict::Valid, unproved(&replay, &limit)),
        (Some(_), Some(limit)) if replay.fault.is_none() => return Err(limit),
        (Some(reason), _) => (Verdict::Invalid, reason),
    };
    Check::of(replay, verdict, reason)
}

fn unproved(replay: &Replay, limit: &Error) -> Message {
    message!(wins(replay), ", but is not proved best: ", limit.words())
}

fn wins(replay: &Replay) -> String {
    format!("the route wins at a cost of {}", replay.total())
}
