//! Keyword arguments for the library's tables of options.

use mazeway::options::{Effect, GENERATING, KINDS, READING, RULES, Setting, chosen};
use mazeway::{Generator, ReadOptions, Rules};
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyMapping};

use crate::errors::{MazeError, error};

pub fn rules(given: &Bound<PyDict>) -> PyResult<Rules> {
    apply(RULES, &["blocked"], given, Rules::default())
}

pub fn reading(given: &Bound<PyDict>) -> PyResult<ReadOptions> {
    apply(READING, &[], given, ReadOptions::default())
}

pub fn generator(kind: Bound<PyAny>, given: &Bound<PyDict>) -> PyResult<Generator> {
    let kinds = Vec::from_iter(KINDS.iter().map(|&(name, _, generator)| (name, generator)));
    apply(GENERATING, &[], given, Keyword { name: "the kind", value: kind }.choice(&kinds)?)
}

/// The keywords that are read `elsewhere` are left alone.
fn apply<T>(
    table: &[Setting<T>],
    elsewhere: &[&str],
    given: &Bound<PyDict>,
    mut target: T,
) -> PyResult<T> {
    for (name, value) in given {
        let name = name.extract::<&str>()?;
        if elsewhere.contains(&name) {
            continue;
        }
        let Some(setting) = table.iter().find(|setting| setting.name == name) else {
            let known = table
                .iter()
                .map(|setting| setting.name)
                .chain(elsewhere.iter().copied())
                .collect::<Vec<_>>()
                .join(", ");
            let message = format!("unexpected keyword argument '{name}': the options are {known}");
            return Err(PyTypeError::new_err(message));
        };
        if !value.is_none() {
            target = Keyword { name, value }.apply(&setting.effect, target)?;
        }
    }
    Ok(target)
}

struct Keyword<'a, 'py> {
    name: &'a str,
    value: Bound<'py, PyAny>,
}

impl<'py> Keyword<'_, 'py> {
    fn apply<T>(&self, effect: &Effect<T>, target: T) -> PyResult<T> {
        Ok(match *effect {
            Effect::Switch(set) | Effect::YesOrNo(set) => {
                set(target, self.extract("True or False", "")?)
            }
            Effect::Choice(words) => self.choice(words)?(target),
            Effect::Whole(range, set) => set(target, self.extract("an int ", range)?),
            Effect::Number(range, set) => set(target, self.extract("a number ", range)?),
            Effect::Symbol(set) => {
                set(target, self.symbols()?.parse().map_err(|_| self.misfit("one symbol"))?)
            }
            Effect::Symbols(add) => add(target, &self.symbols()?),
            Effect::Meanings(add) => {
                let meanings = self
                    .value
                    .cast::<PyMapping>()
                    .map_err(|_| self.misfit("a dict such as {'o': 'coin'}"))?;
                meanings.items()?.iter().try_fold(target, |target, item| {
                    let part =
                        |index| Keyword { name: self.name, value: item.get_item(index)? }.symbols();
                    PyResult::Ok(add(target, &part(0)?, &part(1)?))
                })?
            }
            Effect::List(set) => {
                let words = self.value.extract::<Vec<String>>().map(|words| words.join(","));
                match words.or_else(|_| self.extract("a list of strings", ""))? {
                    words if words.is_empty() => target,
                    words => set(target, &words).map_err(error)?,
                }
            }
            Effect::Text(set) => {
                set(target, &self.extract::<String>("a string", "")?).map_err(error)?
            }
        })
    }

    fn misfit(&self, wanted: &str) -> PyErr {
        MazeError::new_err(format!("{} must be {wanted}, not `{:?}`", self.name, self.value))
    }

    fn extract<T: FromPyObjectOwned<'py>>(&self, kind: &str, range: &str) -> PyResult<T> {
        self.value.extract().map_err(|_| self.misfit(&format!("{kind}{}", in_python(range))))
    }

    /// Symbols may also be given as a number, as in `wall=0`.
    fn symbols(&self) -> PyResult<String> {
        match self.value.extract::<i64>() {
            Ok(number) => Ok(number.to_string()),
            Err(_) => self.extract("a string", ""),
        }
    }

    fn choice<T: Copy>(&self, words: &[(&str, T)]) -> PyResult<T> {
        chosen(words, &self.value.to_string()).ok_or_else(|| {
            let quoted: Vec<_> = words.iter().map(|(word, _)| format!("'{word}'")).collect();
            self.misfit(&format!("one of {}", quoted.join(", ")))
        })
    }
}

fn in_python(text: &str) -> String {
    text.replace('^', "**")
}

/// An option's name, its type and its help.
type Description = (&'static str, String, String);

/// Each table under its name in `_options.py`, for writing that file and for help.
#[pyfunction]
pub fn describe_options() -> [(&'static str, Vec<Description>); 3] {
    let help =
        "Cells, or a mask of bools, that are walls this time, unless they are starts or goals";
    let blocked = ("blocked", "CellsLike | None".into(), help.into());
    [
        ("Rules", [describe(RULES), vec![blocked]].concat()),
        ("ReadOptions", describe(READING)),
        ("GenerateOptions", describe(GENERATING)),
    ]
}

fn describe<T>(table: &[Setting<T>]) -> Vec<Description> {
    let describe =
        |setting: &Setting<T>| (setting.name, annotation(&setting.effect), in_python(setting.help));
    table.iter().map(describe).collect()
}

fn annotation<T>(effect: &Effect<T>) -> String {
    match effect {
        Effect::Switch(_) => "bool".into(),
        Effect::YesOrNo(_) => "bool | None".into(),
        Effect::Choice(words) => {
            let literals = Vec::from_iter(words.iter().map(|(word, _)| format!("\"{word}\"")));
            let has_numbers = words.iter().any(|(word, _)| word.parse::<f64>().is_ok());
            format!(
                "Literal[{}]{} | None",
                literals.join(", "),
                if has_numbers { " | float" } else { "" }
            )
        }
        Effect::Whole(..) => "SupportsIndex | None".into(),
        Effect::Number(..) => "float | None".into(),
        Effect::Symbol(_) | Effect::Symbols(_) => "str | int | None".into(),
        Effect::Meanings(_) => "Mapping[Any, str | int] | None".into(),
        Effect::List(_) => "Sequence[str] | None".into(),
        Effect::Text(_) => "str | None".into(),
    }
}
