//! Grading an answer for each maze of a set, as both stream in, on all cores.

use std::io;
use std::ops::ControlFlow;

use mazeway::options::Spelling;
use mazeway::{Batch, Check, ErrorKind, Rules, Solver};
use serde::Serialize;

use crate::reply::Reply;
use crate::sets::{Entry, Fault, Record, Source, invalid};
use crate::{Question, json};

/// From the best to the worst.
pub const VERDICTS: [&str; 6] =
    ["canonical", "optimal", "suboptimal", "valid", "invalid", "unreadable"];

/// What became of one answer.
#[derive(Serialize)]
pub struct Grade {
    /// Its line among the answers, from 1.
    line: u64,
    /// The part of the reply that was taken for the route.
    pub answer: Option<String>,
    #[serde(flatten, serialize_with = "finding")]
    check: Result<Check, String>,
}

fn finding<S: serde::Serializer>(
    check: &Result<Check, String>,
    serializer: S,
) -> Result<S::Ok, S::Error> {
    match check {
        Ok(check) => json::check(check).serialize(serializer),
        Err(reason) => serializer.collect_map([("verdict", "unreadable"), ("reason", reason)]),
    }
}

impl Grade {
    /// Its place in [`VERDICTS`].
    pub fn verdict(&self) -> usize {
        let name = self.check.as_ref().map_or("unreadable".into(), |it| it.verdict().to_string());
        VERDICTS.iter().position(|&known| known == name).expect("every verdict is listed")
    }

    /// Why, with options spelled as `spelling` does.
    pub fn reason(&self, spelling: Spelling) -> String {
        self.check.as_ref().map_or_else(String::clone, |check| check.spelled_reason(spelling))
    }
}

/// How answers are graded.
#[derive(Clone, Copy)]
pub struct Grader {
    /// Those that a maze's own go on top of.
    pub rules: Rules,
    /// 0 for all cores.
    pub threads: usize,
    /// For the options in messages.
    pub spelling: Spelling,
}

impl Grader {
    /// Hands each grade to `deliver`, in order. A fault in either file is an error of the kind `InvalidData`.
    pub fn grade(
        self,
        set: Source,
        answers: Source,
        new_solver: impl Fn() -> Solver + Sync,
        mut deliver: impl FnMut(Grade) -> io::Result<()> + Send,
    ) -> io::Result<()> {
        let names = &[set.name.clone(), answers.name.clone()];
        let grade = |solver: &mut Solver, (line, pair): (u64, io::Result<(Record, String)>)| {
            let ((line_of_maze, record), answer) = pair?;
            let in_set = |fault: Fault| fault.at(&names[0], line_of_maze, self.spelling);
            let in_answers = |fault: Fault| fault.at(&names[1], line, self.spelling);
            let (entry, reply) =
                (Entry::read(record).map_err(in_set)?, Reply::read(answer).map_err(in_answers)?);
            if let (Some(given), Some(wanted)) = (reply.seed, entry.seed)
                && given != wanted
            {
                let fault = format!(
                    "its seed is {given}, and its maze's is {wanted}: keep the answers in the order of the set"
                );
                return Err(in_answers(Fault::Other(fault)));
            }
            self.grade_one(solver, line, &entry, &reply).map_err(in_set)
        };
        let hand_on = |grade: io::Result<Grade>| {
            grade.and_then(&mut deliver).map_or_else(ControlFlow::Break, ControlFlow::Continue)
        };
        let batch = Batch::new().threads(self.threads).auto_prepare(false);
        let ending = batch
            .run_with(new_solver, (1..).zip(pairs(set, answers, names)), |_| false, grade, hand_on)
            .map_err(io::Error::other)?;
        ending.break_value().map_or(Ok(()), Err)
    }

    fn grade_one(
        self,
        solver: &mut Solver,
        line: u64,
        entry: &Entry,
        reply: &Reply,
    ) -> Result<Grade, Fault> {
        let maze = entry.maze()?;
        let question = Question::between(&maze, entry.given(&maze, self.rules)?)?;
        question.rules().validate(maze.grid())?;
        if let (Some(route), None, true) =
            (&entry.route, &entry.rules, self.rules == Rules::default())
            && !question.check(solver, route)?.verdict().is_optimal()
        {
            let fault = "this maze names no `rules`, and its own route is no best walk: give the rules that it was made under";
            return Err(Fault::Other(fault.into()));
        }
        let mut reason = String::from("there is no answer");
        for candidate in reply.candidates() {
            match question.check(solver, &candidate) {
                Ok(check) => {
                    return Ok(Grade { line, answer: Some(candidate), check: Ok(check) });
                }
                Err(error) if matches!(error.kind(), ErrorKind::Input | ErrorKind::Limit) => {
                    reason = error.spelled(self.spelling)
                }
                Err(error) => return Err(error.into()),
            }
        }
        Ok(Grade { line, answer: None, check: Err(reason) })
    }
}

/// Each maze with its answer. It is an error if one file ends before the other, but for blank lines.
fn pairs(
    set: Source,
    answers: Source,
    [set_name, answers_name]: &[String; 2],
) -> impl Iterator<Item = io::Result<(Record, String)>> + Send {
    let (mut records, mut lines, mut count) = (set.records().fuse(), answers.lines().fuse(), 0u64);
    std::iter::from_fn(move || {
        let mismatch = |mazes, answers| {
            invalid(format!(
                "{set_name} has {mazes} mazes and {answers_name} has {answers} lines: give a line for each maze, with a reply of several lines as a JSON string"
            ))
        };
        let Some(record) = records.next() else {
            let last = (count + 1..).zip(lines.by_ref()).try_fold(None, |last, (number, line)| {
                line.map(|line| if line.trim().is_empty() { last } else { Some(number) })
            });
            return last.transpose().map(|answers| Err(mismatch(count, answers?)));
        };
        let Some(line) = lines.next() else {
            return Some(Err(mismatch(
                count + 1 + records.by_ref().map_while(Result::ok).count() as u64,
                count,
            )));
        };
        count += 1;
        Some(record.and_then(|record| Ok((record, line?))))
    })
}
