//! A problem from its description in TOML, be that a user's file or one of our own.

mod layout;
mod legend;
mod limits;
mod range;

use std::collections::BTreeMap;
use std::fmt::Display;
use std::time::Duration;

use mazeway_text::abbreviate;
use serde::Deserialize;
use toml::Spanned;

use self::legend::Symbols;
use self::range::Range;
use crate::family::{self, FAMILIES};
use crate::input::source::Source;
use crate::limits::Ends;
use crate::site::{self, GENEROUS, Quota, SITES};
use crate::{Error, Problem};

type Word = Spanned<String>;

/// The keys are explained in docs/judge.md.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Declaration {
    id: String,
    title: String,
    rule: String,
    site: Option<Word>,
    topic: Option<Word>,
    seconds: Option<Spanned<f64>>,
    megabytes: Option<Spanned<u64>>,
    no_extra_time: bool,
    call: Option<Word>,
    in_place: bool,
    input: Vec<Word>,
    counted_from: Option<Spanned<usize>>,
    heading: Option<String>,
    square: bool,
    ends: Ends,
    symbols: BTreeMap<Word, Spanned<Symbols>>,
    limits: BTreeMap<Word, Spanned<Range>>,
    promises: Vec<Word>,
}

/// A mistake, and the byte of the text at which it is.
struct Fault(usize, String);

fn fault<T>(at: &Spanned<T>, message: impl Display) -> Fault {
    Fault(at.span().start, message.to_string())
}

/// Returns a [`Fault`] unless the condition holds.
macro_rules! require {
    ($condition:expr, $at:expr, $($message:tt)+) => {
        if !$condition {
            return Err($crate::declaration::fault($at, format_args!($($message)+)));
        }
    };
}
use require;

/// The one of `choices` that `word` names.
fn chosen<'a, T>(
    word: &Word,
    choices: impl IntoIterator<Item = (&'a str, T), IntoIter: Clone>,
) -> Result<T, Fault> {
    let mut choices = choices.into_iter();
    let names = Vec::from_iter(choices.clone().map(|(name, _)| name)).join(", ");
    let found = choices.find(|(name, _)| name == word.get_ref()).map(|(_, choice)| choice);
    found.ok_or_else(|| {
        fault(word, format!("`{}` is not one of {names}", abbreviate(word.get_ref())))
    })
}

/// The problem has no answer yet.
pub(crate) fn read(text: &str) -> Result<Problem, Error> {
    let unparsed = |error: toml::de::Error| {
        Fault(error.span().map_or(0, |span| span.start), error.message().into())
    };
    let problem =
        toml::from_str::<Declaration>(text).map_err(unparsed).and_then(|it| it.problem(text));
    problem
        .map_err(|Fault(at, message)| Source(text).error(text.get(at..).unwrap_or(text), message))
}

impl Declaration {
    fn problem(self, text: &str) -> Result<Problem, Fault> {
        let (layout, numbers) = self.layout()?;
        let (legend, limits) = (self.legend(&layout)?, self.limits(&layout, numbers)?);
        let site = match (&self.site, &self.call) {
            (Some(name), _) => chosen(name, SITES.map(|site| (site.names[0], site)))?,
            (None, Some(call)) => {
                return Err(fault(
                    call,
                    "say how it is called: `site = \"leetcode\"` for a method of Solution, or `\"programmers\"` for a plain function",
                ));
            }
            (None, None) => &site::PLAIN,
        };
        let families = FAMILIES.iter().map(|family| (family.topic, family));
        let family =
            self.topic.as_ref().map_or(Ok(&family::ANY), |topic| chosen(topic, families))?;
        let (quota, Self { id, title, rule, heading, .. }) = (self.quota()?, self);
        Ok(Problem {
            id,
            title,
            rule,
            declaration: text.into(),
            family,
            site,
            quota,
            layout,
            heading,
            legend,
            limits,
            answer: None,
        })
    }

    fn quota(&self) -> Result<Quota, Fault> {
        let mut quota = Quota { has_extra_time: !self.no_extra_time, ..GENEROUS };
        if let Some(seconds) = &self.seconds {
            require!(
                (0.001..=3600.0).contains(seconds.get_ref()),
                seconds,
                "give 0.001 to 3600 seconds"
            );
            quota.time = Duration::from_secs_f64(*seconds.get_ref());
        }
        if let Some(megabytes) = &self.megabytes {
            require!(
                (1..=1 << 20).contains(megabytes.get_ref()),
                megabytes,
                "give 1 to 1048576 megabytes"
            );
            quota.megabytes = *megabytes.get_ref();
        }
        Ok(quota)
    }

    fn limit(&self, name: &str) -> Option<&Spanned<Range>> {
        self.limits.get(name)
    }

    /// For a fault that is about something missing. There is a first line once the layout has been read.
    fn first_line(&self) -> &Word {
        &self.input[0]
    }
}
