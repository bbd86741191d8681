//! Whether an output is right, and if not, why.

use mazeway::{Cell, Check, Solver, Verdict};
use mazeway_text::abbreviate;

use crate::answer::Asks;
use crate::case::cells;
use crate::input::Layout;
use crate::{Answer, Case, Error, Problem};

/// What the judge makes of an output.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Grade {
    /// It is right.
    Accepted,
    /// It has the form of an answer but is not right, for this reason.
    Wrong(String),
    /// It does not have the form of an answer, for this reason.
    Unreadable(String),
}

fn words(output: &str) -> Vec<&str> {
    output.split_whitespace().map(|word| word.trim_matches(['"', '\''])).collect()
}

impl Problem {
    /// Grades a solution's `output` for `case`. White space and quotes around words do not matter.
    pub fn grade(&self, case: &Case, output: &str) -> Result<Grade, Error> {
        Ok(self.grade_against(case, &self.solve(case)?, output))
    }

    /// For what a function returned, which is JSON and so has a type.
    pub(crate) fn grade_returned(&self, case: &Case, answer: &Answer, value: &str) -> Grade {
        match value.trim() {
            "null" | "undefined" => Grade::Unreadable(
                "it returned nothing: return the answer, and do not print it".into(),
            ),
            text if text.starts_with('"') && self.asks != Asks::Route => {
                Grade::Unreadable("it returned a string, which is not the answer's type".into())
            }
            _ => self.grade_against(case, answer, value),
        }
    }

    pub(crate) fn grade_against(&self, case: &Case, answer: &Answer, output: &str) -> Grade {
        let text = answer.to_string();
        let (given, expected) = (words(output), words(&text));
        if given == expected || text.is_empty() && given == [""] {
            return Grade::Accepted;
        }
        let unreadable = |form: &str| match output.trim() {
            "" => Grade::Unreadable(format!("the output is empty, but must be {form}")),
            found => {
                Grade::Unreadable(format!("the output must be {form}, not `{}`", abbreviate(found)))
            }
        };
        let numbers: Option<Vec<i128>> = given.iter().map(|word| word.parse().ok()).collect();
        match (self.asks, &given[..], numbers.as_deref()) {
            (Asks::Route | Asks::CapitalRoute, &[route], _) => match self.check(case, route) {
                Some(check) if check.verdict() == Verdict::Canonical => {
                    let case = if self.asks == Asks::Route { "lower" } else { "upper" };
                    Grade::Wrong(format!("the answer must be in {case} case"))
                }
                Some(check) => Grade::Wrong(explain(&check, self)),
                None => unreadable("a route or the word for none"),
            },
            (Asks::Route | Asks::CapitalRoute, ..) => unreadable("one word"),
            (Asks::AnyRoute, ["NO"], _) => Grade::Wrong(about_the_route(answer)),
            (Asks::AnyRoute, &["YES", moves, route], _) if !route.contains(char::is_lowercase) => {
                match (self.check(case, route), moves.parse::<usize>()) {
                    (Some(check), Ok(_)) if !check.verdict().is_optimal() => {
                        Grade::Wrong(explain(&check, self))
                    }
                    (Some(_), Ok(_)) if answer.route.is_none() => {
                        Grade::Wrong(about_the_route(answer))
                    }
                    (Some(_), Ok(moves)) if moves == route.len() => Grade::Accepted,
                    (Some(_), Ok(moves)) => {
                        Grade::Wrong(format!("the route's length is {}, not {moves}", route.len()))
                    }
                    _ => unreadable("YES, a number and a route"),
                }
            }
            (Asks::AnyRoute, ..) => unreadable("NO, or YES, a number and a route in capitals"),
            (Asks::Reachable, [word], _) if word.eq_ignore_ascii_case(&text) => Grade::Accepted,
            (Asks::Reachable, [word], _) if word.to_lowercase().parse::<bool>().is_ok() => {
                Grade::Wrong(about_the_route(answer))
            }
            (Asks::Reachable, ..) => unreadable("true or false"),
            (Asks::Field, _, Some(numbers)) if numbers.len() == case.area() => {
                compare_fields(case, answer, numbers)
            }
            (Asks::Field, ..) => {
                unreadable(&format!("{} rows of {} numbers", case.grid.rows(), case.grid.cols()))
            }
            (_, _, Some(&[number])) if number.to_string() == text => Grade::Accepted,
            (Asks::Farthest, _, Some([_])) => Grade::Wrong(about_the_farthest(case, answer)),
            (_, _, Some([_])) => Grade::Wrong(about_the_route(answer)),
            _ => unreadable("one whole number"),
        }
    }

    /// `None` unless `route` is plain letters or `impossible`.
    fn check(&self, case: &Case, route: &str) -> Option<Check> {
        route.bytes().all(|byte| byte.is_ascii_alphabetic()).then_some(())?;
        Solver::new()
            .check(&case.grid, case.starts[0], case.goal.as_slice(), self.rules_for(case), route)
            .ok()
    }

    /// The check of the route in an output, if the problem asks for one.
    pub(crate) fn check_output(&self, case: &Case, output: &str) -> Option<Check> {
        let asks_for_route = matches!(self.asks, Asks::Route | Asks::CapitalRoute | Asks::AnyRoute);
        self.check(case, words(output).last().filter(|_| asks_for_route)?)
    }
}

fn explain(check: &Check, problem: &Problem) -> String {
    let note =
        if matches!(problem.layout, Layout::OpenBoard(_)) { " (cells counted from 0)" } else { "" };
    format!("{}{note}", check.reason())
}

fn about_the_route(answer: &Answer) -> String {
    let Some(route) = &answer.route else { return "there is no route".into() };
    let (letters, moves, distance) =
        (abbreviate(&route.to_string()), route.moves(), route.distance());
    match answer.asks {
        Asks::Cells => {
            format!("the shortest route, `{letters}`, has {} cells, counting both ends", moves + 1)
        }
        Asks::Cost => {
            format!("the best route, `{letters}`, has moves {moves} and distance {distance}")
        }
        _ => format!("there is a route: `{letters}`"),
    }
}

fn distances(case: &Case, answer: &Answer) -> impl Iterator<Item = (Cell, i64)> {
    cells(case.grid.rows(), case.grid.cols()).zip(answer.field())
}

fn about_the_farthest(case: &Case, answer: &Answer) -> String {
    match distances(case, answer).max_by_key(|&(_, distance)| (distance < 0, distance)) {
        Some((cell, -1)) => format!("the floor at {cell} is never reached"),
        Some((cell, distance @ 1..)) => {
            format!("all floor is reached, and the farthest, at {cell}, is {distance} away")
        }
        _ => "there is no floor left to reach".into(),
    }
}

fn compare_fields(case: &Case, answer: &Answer, numbers: &[i128]) -> Grade {
    let mut pairs = distances(case, answer).zip(numbers);
    pairs.find(|&((_, right), &given)| i128::from(right) != given).map_or(
        Grade::Accepted,
        |((cell, right), given)| {
            let why = match right {
                _ if case.grid.is_wall(cell) => "a wall",
                ..0 => "floor that is never reached",
                _ => "that far from the source",
            };
            Grade::Wrong(format!("cell {cell} must be {right}, not {given}: it is {why}"))
        },
    )
}
