//! The plain and the compact spelling of a route.

use std::fmt::{self, Write};

use super::Route;

/// Letters gathered for one write, so that a long route streams out in bounded memory.
const CHUNK: usize = 1 << 12;
/// Most runs are no longer, and one store of fixed size is quicker than a fill.
const SHORT_RUN: usize = 16;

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
        let (mut chunk, mut filled) = ([0; CHUNK + SHORT_RUN], 0);
        let mut write =
            |letters: &[u8]| f.write_str(str::from_utf8(letters).map_err(|_| fmt::Error)?);
        for run in self.runs() {
            let there = run.direction.letter() as u8;
            let (back, mut left) = match run.round_trips {
                0 => (there, self.moves_in(run) as usize),
                trips => (run.direction.opposite().letter() as u8, 2 * trips as usize),
            };
            let piece = [[there, back]; SHORT_RUN / 2];
            while left > 0 {
                chunk[filled..][..SHORT_RUN].copy_from_slice(piece.as_flattened());
                filled += left.min(SHORT_RUN);
                left = left.saturating_sub(SHORT_RUN);
                if filled >= CHUNK {
                    write(&chunk[..std::mem::take(&mut filled)])?;
                }
            }
        }
        write(&chunk[..filled])
    }
}

impl fmt::Debug for Route {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Route({} to {}: \"{}\")", self.start, self.goal, self.compact())
    }
}
