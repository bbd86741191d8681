//! Keyword arguments as the library's options.

use mazeway::{Algorithm, Arrive, Diagonal, DiagonalCost, Generator, Minimize, ReadOptions, Rules};
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::types::PyDict;

use crate::convert::error;

/// A keyword and its value, which is not `None`.
struct Keyword<'py>(String, Bound<'py, PyAny>);

fn keywords<'py>(given: &Bound<'py, PyDict>, known: &[&str]) -> PyResult<Vec<Keyword<'py>>> {
    let mut all: Vec<_> =
        given.iter().map(|(name, value)| Keyword(name.to_string(), value)).collect();
    if let Some(Keyword(name, _)) = all.iter().find(|keyword| !known.contains(&&*keyword.0)) {
        let known = known.join(", ");
        let message = format!("unexpected keyword argument '{name}': the options are {known}");
        return Err(PyTypeError::new_err(message));
    }
    all.retain(|keyword| !keyword.1.is_none());
    Ok(all)
}

impl<'py> Keyword<'py> {
    fn misfit(&self, wanted: &str) -> PyErr {
        error(format!("{} must be {wanted}, not `{:?}`", self.0, self.1))
    }

    fn value<T: FromPyObjectOwned<'py>>(&self, wanted: &str) -> PyResult<T> {
        self.1.extract().map_err(|_| self.misfit(wanted))
    }

    fn flag(&self) -> PyResult<bool> {
        self.value("True or False")
    }

    /// Symbols may also be given as a number, as in `wall=0`.
    fn symbols(&self) -> PyResult<String> {
        self.1.extract::<i64>().map(|number| number.to_string()).or_else(|_| self.value("a string"))
    }

    fn choice<T: Copy>(&self, choices: &[(&str, T)]) -> PyResult<T> {
        let given = self.1.to_string();
        let chosen = choices.iter().find(|(name, _)| *name == given);
        chosen.map(|&(_, value)| value).ok_or_else(|| {
            let names: Vec<_> = choices.iter().map(|(name, _)| format!("'{name}'")).collect();
            self.misfit(&format!("one of {}", names.join(", ")))
        })
    }
}

pub fn rules(given: &Bound<PyDict>) -> PyResult<Rules> {
    use Diagonal::{Always, Never, NoWall, OneWall};
    let known = ["roll", "arrive", "minimize", "steps", "order", "diagonal", "diagonal_cost"];
    let keywords = keywords(given, &known)?;
    let roll = keywords.iter().find(|keyword| keyword.0 == "roll");
    let rolls = roll.map(Keyword::flag).transpose()?.unwrap_or(false);
    keywords.iter().try_fold(if rolls { Rules::roll() } else { Rules::walk() }, |rules, keyword| {
        Ok(match &*keyword.0 {
            "arrive" => {
                rules.arrive(keyword.choice(&[("touch", Arrive::Touch), ("stop", Arrive::Stop)])?)
            }
            "minimize" => rules.minimize(
                keyword.choice(&[("distance", Minimize::Distance), ("moves", Minimize::Moves)])?,
            ),
            "steps" => rules.steps(keyword.value("an int from 0 to 10**18")?),
            "order" => rules.order(keyword.value::<String>("a string")?.parse().map_err(error)?),
            "diagonal" => rules.diagonal(keyword.choice(&[
                ("never", Never),
                ("no-wall", NoWall),
                ("one-wall", OneWall),
                ("always", Always),
            ])?),
            "diagonal_cost" => rules.diagonal_cost(
                keyword.choice(&[("sqrt2", DiagonalCost::Sqrt2), ("1", DiagonalCost::One)])?,
            ),
            _ => rules,
        })
    })
}

pub fn reading(given: &Bound<PyDict>) -> PyResult<ReadOptions> {
    let known = ["wall", "floor", "start_mark", "goal_mark", "header", "costs", "pixels"];
    keywords(given, &known)?.iter().try_fold(ReadOptions::new(), |options, keyword| {
        Ok(match &*keyword.0 {
            "wall" => options.wall(&keyword.symbols()?),
            "floor" => options.floor(&keyword.symbols()?),
            "start_mark" => options
                .start_mark(keyword.symbols()?.parse().map_err(|_| keyword.misfit("one symbol"))?),
            "goal_mark" => options.goal_mark(&keyword.symbols()?),
            "header" => options.header(keyword.flag()?),
            "costs" => options.costs(keyword.flag()?),
            "pixels" => options.pixels(keyword.flag()?),
            _ => options,
        })
    })
}

pub fn generator(kind: Bound<PyAny>, given: &Bound<PyDict>) -> PyResult<Generator> {
    use Algorithm::{Backtracker, Kruskal, Wilson};
    let generator = Keyword("the kind".into(), kind).choice(&[
        ("open", Generator::open()),
        ("random", Generator::random()),
        ("perfect", Generator::perfect()),
        ("braid", Generator::braid()),
        ("ice", Generator::ice()),
    ])?;
    let known = ["density", "algorithm", "min_moves"];
    keywords(given, &known)?.iter().try_fold(generator, |generator, keyword| {
        Ok(match &*keyword.0 {
            "density" => generator.density(keyword.value("a number from 0 to 1")?),
            "algorithm" => generator.algorithm(keyword.choice(&[
                ("backtracker", Backtracker),
                ("wilson", Wilson),
                ("kruskal", Kruskal),
            ])?),
            "min_moves" => generator.min_moves(keyword.value("an int from 0 up")?),
            _ => generator,
        })
    })
}
