//! Routes as the command prints them: plain or compact, bare or in JSON.

use std::fmt;
use std::io::{self, Write};

use anyhow::{Result, ensure};
use clap::Args;
use mazeway::{Cell, Route};

#[derive(Args, Clone, Copy)]
pub struct Spelling {
    /// Print runs, as in `d*3 l*2 (rl)*499 r`
    #[arg(long)]
    compact: bool,
}

#[derive(Clone, Copy)]
pub struct Spelled<'a> {
    route: &'a Route,
    compact: bool,
}

impl Spelling {
    pub fn of(self, route: &Route) -> Spelled<'_> {
        Spelled { route, compact: self.compact }
    }

    /// Refuses a route that has too many letters to print.
    pub fn check_length(self, route: Option<&Route>) -> Result<()> {
        let moves = route.map_or(0, Route::moves);
        ensure!(
            self.compact || moves <= Route::MAX_PLAIN_MOVES,
            "the route has {moves} letters, and the limit is 10^9: --compact prints it as runs"
        );
        Ok(())
    }
}

impl fmt::Display for Spelled<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.compact { self.route.compact().fmt(f) } else { self.route.fmt(f) }
    }
}

/// Writes the answer to one query as a line of JSON. The route streams out, and needs no escapes.
pub fn write_json(out: &mut impl Write, start: Cell, route: Option<Spelled>) -> io::Result<()> {
    let Some(spelled @ Spelled { route, .. }) = route else {
        return writeln!(
            out,
            r#"{{"route":null,"moves":null,"distance":null,"cost":null,"start":[{start}],"goal":null}}"#
        );
    };
    let (moves, distance, cost, goal) =
        (route.moves(), route.distance(), route.cost(), route.goal());
    writeln!(
        out,
        r#"{{"route":"{spelled}","moves":{moves},"distance":{distance},"cost":{cost},"start":[{start}],"goal":[{goal}]}}"#
    )
}
