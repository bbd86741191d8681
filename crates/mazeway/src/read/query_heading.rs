//! The heading of a file of queries, which may name its columns in any order.

use crate::Error;

/// For the start's row and column and then the goal's, which value of a line it is.
pub(super) type Columns = [usize; 4];

pub(super) const USUAL: Columns = [0, 1, 2, 3];

/// For rows and for columns, the longest first. People use x and y both ways round.
const AXES: [&[&str]; 2] = [&["row", "line", "r", "y", "i"], &["column", "col", "c", "x", "j"]];
const STARTS: &[&str] = &["start", "from", "source", "src", "origin", "begin", "init", "s", "a"];
const GOALS: &[&str] =
    &["goal", "to", "end", "target", "destination", "dest", "dst", "finish", "g", "t", "e", "b"];

struct Name {
    axis: usize,
    /// The start's is the lower. `None` if the name has nothing but its axis.
    end: Option<u64>,
    is_x: bool,
}

fn name(field: &str) -> Option<Name> {
    let field = field.to_lowercase().replace(|c: char| !c.is_alphanumeric(), "");
    let end = |rest: &str| match rest {
        "" => Some(None),
        _ if STARTS.contains(&rest) => Some(Some(0)),
        _ if GOALS.contains(&rest) => Some(Some(u64::MAX)),
        _ => rest.parse().ok().map(Some),
    };
    (0..2).find_map(|axis| {
        AXES[axis].iter().find_map(|&word| {
            let mut rests = field.strip_prefix(word).into_iter().chain(field.strip_suffix(word));
            Some(Name { axis, end: rests.find_map(end)?, is_x: word == "x" })
        })
    })
}

/// The words of a comment or a title that name the four values, if it is rather a heading.
pub(super) fn among_words(line: &str) -> Option<[&str; 4]> {
    let line = line.rsplit(':').next().unwrap_or(line);
    let words =
        line.split(|c: char| !c.is_alphanumeric() && c != '_').filter(|word| !word.is_empty());
    let named = Vec::from_iter(words.clone().filter(|word| name(word).is_some()));
    let on_axis =
        |axis| named.iter().filter_map(|word| name(word)).filter(|name| name.axis == axis).count();
    match [on_axis(0), on_axis(1)] {
        [2, 2] => named.try_into().ok(),
        [(1..), (1..)] => Vec::from_iter(words).try_into().ok(),
        _ => None,
    }
}

pub(super) fn columns(fields: [&str; 4]) -> Result<Columns, Error> {
    let unclear = || {
        Error::input(
            "this heading does not say which value is which: name them start_row, start_col, goal_row and \
             goal_col, or delete it if that is their order",
        )
    };
    let names: Vec<Name> =
        fields.into_iter().map(name).collect::<Option<_>>().ok_or_else(unclear)?;
    let ends = |axis: usize| {
        let places = Vec::from_iter((0..4).filter(|&place| names[place].axis == axis));
        let [one, other] = places.try_into().ok()?;
        match [one, other].map(|place: usize| names[place].end) {
            [Some(first), Some(second)] if first > second => Some([other, one]),
            [Some(first), Some(second)] if first == second => None,
            [Some(u64::MAX), None] | [None, Some(0)] => None,
            _ => Some([one, other]),
        }
    };
    let ([start_row, goal_row], [start_col, goal_col]) =
        ends(0).zip(ends(1)).ok_or_else(unclear)?;
    if names[start_col].is_x && start_col < start_row {
        return Err(Error::input(
            "x is the column to some and the row to others: name the values start_col, start_row, goal_col \
             and goal_row if this puts the column first, or delete the heading if the row comes first",
        ));
    }
    Ok([start_row, start_col, goal_row, goal_col])
}
