//! What makes one route better than another, and the words for that. Every sentence that compares routes
//! comes from here, so that it is true under any rules.

use std::fmt;

use super::total::Total;
use crate::{Direction, Route, Rules};

impl Rules {
    /// What routes are ranked by before the tie order, in words, such as "cost, then turns". It is `None` under
    /// [`Rules::steps`], where all routes of that length are equally good. The wording may change.
    pub fn ranking(self) -> Option<&'static str> {
        self.steps.is_none().then_some(match (self.minimizes_breaks(), self.fewest_turns) {
            (false, false) => "cost",
            (false, true) => "cost, then turns",
            (true, false) => "breaks, then cost",
            (true, true) => "breaks, then cost, then turns",
        })
    }
}

/// The figures by which a route is ranked. One that the rules do not minimise is `None`.
#[derive(Clone, Copy)]
pub(super) struct Score {
    breaks: Option<u64>,
    pub(super) cost: Total,
    turns: Option<u64>,
}

/// The first figure in which a route is worse than the best: its own, and the best route's.
#[derive(Clone, Copy)]
pub(super) enum Shortfall {
    Breaks(u64, u64),
    Cost(Total, Total),
    Turns(u64, u64),
}

impl Score {
    pub(super) fn new(rules: Rules, breaks: u64, cost: Total, turns: u64) -> Self {
        let breaks = rules.minimizes_breaks().then_some(breaks);
        Self { breaks, cost, turns: rules.fewest_turns.then_some(turns) }
    }

    pub(super) fn of(route: &Route, rules: Rules) -> Self {
        let nothing = Total::of(route.cost()).plus(route.cost(), -1);
        Self::new(rules, 0, nothing, 0).then(route, rules.facing)
    }

    /// After going on along `route`, where the move before it had this `heading`.
    pub(super) fn then(self, route: &Route, heading: Option<Direction>) -> Self {
        let letters = || heading.into_iter().chain(route.directions());
        let turns = || letters().zip(letters().skip(1)).filter(|(a, b)| a != b).count() as u64;
        Self {
            breaks: self.breaks.map(|breaks| breaks + route.breaks()),
            cost: self.cost.plus(route.cost(), 1),
            turns: self.turns.map(|before| before + turns()),
        }
    }

    /// `None` if this ties with the `best`.
    pub(super) fn shortfall(self, best: Self) -> Option<Shortfall> {
        let more = |own: Option<u64>, fewest| own.zip(fewest).filter(|(own, fewest)| own > fewest);
        match (more(self.breaks, best.breaks), more(self.turns, best.turns)) {
            (Some((own, fewest)), _) => Some(Shortfall::Breaks(own, fewest)),
            _ if self.cost != best.cost => Some(Shortfall::Cost(self.cost, best.cost)),
            (None, turns) => turns.map(|(own, fewest)| Shortfall::Turns(own, fewest)),
        }
    }

    /// A sentence about a route with this score. It praises each figure up to the one that `falls` short, if any.
    pub(super) fn in_words(self, falls: Option<Shortfall>) -> String {
        let among = if self.breaks.is_some() { " with so few breaks" } else { "" };
        let breaks =
            self.breaks.map(|it| format!("has {}, which is the fewest", counted(it, "break")));
        let cost = format!("costs {}, which is the least{among}", self.cost);
        let clauses = match falls {
            Some(Shortfall::Breaks(own, fewest)) => {
                return format!(
                    "the route has {}, and the fewest is {fewest}",
                    counted(own, "break")
                );
            }
            Some(Shortfall::Cost(own, least)) => {
                let excess = own.minus(least);
                return format!(
                    "the route costs {own}, which is {excess} more than the least{among}, {least}"
                );
            }
            Some(Shortfall::Turns(own, fewest)) => {
                let turns = counted(own, "turn");
                return format!("the route {cost}, but has {turns}, and the fewest is {fewest}");
            }
            None => {
                let turns =
                    |it| format!("has {}, which is the fewest at that cost", counted(it, "turn"));
                [breaks, Some(cost), self.turns.map(turns)]
            }
        };
        format!("the route {}", Vec::from_iter(clauses.into_iter().flatten()).join(", and "))
    }
}

/// As in "costs 2 more".
impl fmt::Display for Shortfall {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Breaks(own, fewest) => write!(f, "has {}", counted(own - fewest, "more break")),
            Self::Cost(own, least) => write!(f, "costs {} more", own.minus(least)),
            Self::Turns(own, fewest) => write!(f, "has {}", counted(own - fewest, "more turn")),
        }
    }
}

fn counted(count: u64, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
