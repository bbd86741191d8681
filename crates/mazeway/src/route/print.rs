//! The plain and the compact spelling of a route.

use std::fmt::{self, Write};

use super::Route;

/// Letters gathered for one write, so that a long route streams out in bounded memory.
const CHUNK: usize = 1 << 16;

impl Route {
    /// The route as space-separated runs, as in `d*3 l*2 (rl)*499 r`. A bracketed pair is the
    /// back-and-forth of a walk of exact length. Printing takes time linear in the runs.
    pub fn compact(&self) -> impl fmt::Display + '_ {
        Compact(self)
    }
}

struct Compact<'a>(&'a Route);

impl fmt::Display for Compact<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (index, run) in self.0.runs().enumerate() {
            if index > 0 {
                f.write_char(' ')?;
            }
            let direction = run.direction;
            match (run.round_trips, self.0.moves_in(run)) {
                (0, 1) => f.write_char(direction.letter())?,
                (0, moves) => write!(f, "{direction}*{moves}")?,
                (trips, _) => write!(f, "({direction}{})*{trips}", direction.opposite())?,
            }
        }
        Ok(())
    }
}

impl fmt::Display for Route {
    /// Writes one letter a move, or the compact form past [`Route::MAX_PLAIN_MOVES`].
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.moves > Self::MAX_PLAIN_MOVES {
            return self.compact().fmt(f);
        }
        let mut letters = Vec::with_capacity(CHUNK.min(self.moves as usize + 16));
        let mut flush = |letters: &mut Vec<u8>| {
            f.write_str(str::from_utf8(letters).map_err(|_| fmt::Error)?)?;
            letters.clear();
            Ok(())
        };
        for run in self.runs() {
            let letter = run.direction.letter() as u8;
            if run.round_trips == 0 {
                // Most runs are short, and one store of fixed size is quicker than a fill.
                let end = letters.len() + self.moves_in(run) as usize;
                letters.extend_from_slice(&[letter; 16]);
                letters.resize(end, letter);
            }
            let mut trips = run.round_trips as usize;
            while trips > 0 {
                let batch = trips.min(CHUNK / 2);
                flush(&mut letters)?;
                letters = [letter, run.direction.opposite().letter() as u8].repeat(batch);
                trips -= batch;
            }
            if letters.len() >= CHUNK {
                flush(&mut letters)?;
            }
        }
        flush(&mut letters)
    }
}

impl fmt::Debug for Route {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Route({} to {}: \"{}\")", self.start, self.goal, self.compact())
    }
}
