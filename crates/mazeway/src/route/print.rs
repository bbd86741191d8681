//! The plain and the compact spelling of a route.

use std::fmt::{self, Write};

use super::{Route, Run};

/// Letters gathered for one write, so that a long route streams out in bounded memory.
const CHUNK: usize = 1 << 14;
/// Clearing a whole chunk would take longer than spelling a route that fits this.
const SMALL_CHUNK: usize = 1 << 8;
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
        let route = self.0;
        let mut runs = route.runs().filter(|run| !run.continues_roll).peekable();
        while let Some(run) = runs.next() {
            let (direction, mut moves) = (run.direction, route.moves_in(run));
            let is_more = |next: &Run| {
                (run.round_trips, next.round_trips, next.direction) == (0, 0, direction)
            };
            while let Some(next) = runs.next_if(is_more) {
                moves += route.moves_in(next);
            }
            match (run.round_trips, moves) {
                (0, 1) => f.write_char(direction.letter())?,
                (0, moves) => write!(f, "{direction}*{moves}")?,
                (trips, _) => write!(f, "({direction}{})*{trips}", direction.opposite())?,
            }
            if runs.peek().is_some() {
                f.write_char(' ')?;
            }
        }
        Ok(())
    }
}

impl fmt::Display for Route {
    /// Writes one letter a move, or the compact form past [`Route::MAX_PLAIN_MOVES`].
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.moves {
            moves if moves > Self::MAX_PLAIN_MOVES => self.compact().fmt(f),
            moves if moves <= SMALL_CHUNK as u64 => {
                self.spell(f, &mut [0; SMALL_CHUNK + SHORT_RUN])
            }
            _ => self.spell(f, &mut [0; CHUNK + SHORT_RUN]),
        }
    }
}

impl Route {
    fn spell<const ROOM: usize>(
        &self,
        f: &mut fmt::Formatter<'_>,
        chunk: &mut [u8; ROOM],
    ) -> fmt::Result {
        let (full, mut filled) = (ROOM - SHORT_RUN, 0);
        let mut write =
            |letters: &[u8]| f.write_str(str::from_utf8(letters).map_err(|_| fmt::Error)?);
        // Runs come several times more quickly this way than through `next`.
        self.runs().try_for_each(|run| {
            let there = run.direction.letter() as u8;
            let (back, mut left) = match run.round_trips {
                0 => (there, self.moves_in(run) as usize),
                trips => (run.direction.opposite().letter() as u8, 2 * trips as usize),
            };
            if left > 2 * full {
                write(&chunk[..std::mem::take(&mut filled)])?;
                chunk.as_chunks_mut().0.fill([there, back]);
                (0..left / full).try_for_each(|_| write(&chunk[..full]))?;
                left %= full;
            }
            loop {
                chunk[filled..][..SHORT_RUN].as_chunks_mut().0.fill([there, back]);
                filled += left.min(SHORT_RUN);
                if filled >= full {
                    write(&chunk[..std::mem::take(&mut filled)])?;
                }
                if left <= SHORT_RUN {
                    return Ok(());
                }
                left -= SHORT_RUN;
            }
        })?;
        write(&chunk[..filled])
    }
}

impl fmt::Debug for Route {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Route({} to {}: \"{}\")", self.start, self.goal, self.compact())
    }
}
