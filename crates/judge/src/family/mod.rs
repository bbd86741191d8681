//! Problems that go wrong in the same ways, and so want the same cases.

pub(crate) mod lure;
mod rolling;
pub(crate) mod sketch;

use self::lure::{
    CLIMBED, CLOSE_CALL, CROWDED, DENSE, DOUBLING_BACK, GREAT, LATECOMER, Lure, PLAIN, THRONGED,
    TIES, TWO_SWEEPS_MISS, WINDING,
};
use self::rolling::{MOVES_MISLEAD, OVERTAKEN, PASSES_GOAL};
use self::sketch::Placing;

#[derive(Debug)]
pub(crate) struct Family {
    pub(crate) topic: &'static str,
    /// Further words by which `judge list` finds it.
    pub(crate) synonyms: &'static str,
    /// The cases take them in turn.
    pub(crate) lures: &'static [Lure],
    pub(crate) has_diagonals: bool,
    /// Where the ends make a large board the most work.
    pub(crate) hardest: Placing,
}

const fn family(topic: &'static str, synonyms: &'static str, lures: &'static [Lure]) -> Family {
    Family { topic, synonyms, lures, has_diagonals: false, hardest: Placing::FarApart }
}

const fn inland(family: Family) -> Family {
    Family { hardest: Placing::Inland, ..family }
}

const WALKING: &[Lure] = &[TIES, PLAIN, WINDING];

/// For a problem that names no topic.
pub(crate) static ANY: Family = family("any", "", &[PLAIN, TIES, THRONGED, WINDING, DENSE, GREAT]);

pub(crate) static FAMILIES: &[Family] = &[
    family("plain walk", "", WALKING),
    Family { has_diagonals: true, ..family("diagonals", "", WALKING) },
    family("exact steps", "", WALKING),
    inland(family("nearest exits", "", &[TIES, PLAIN, GREAT, PLAIN])),
    family(
        "rolling ball",
        "",
        &[TIES, PLAIN, MOVES_MISLEAD, TIES, PASSES_GOAL, OVERTAKEN, WINDING],
    ),
    family("many sources", "", &[PLAIN, CROWDED, PLAIN, GREAT]),
    family("distance field", "", &[PLAIN, GREAT]),
    family("farthest pair", "diameter", &[PLAIN, TWO_SWEEPS_MISS]),
    family("broken walls", "breaking", &[LATECOMER, PLAIN, LATECOMER, WINDING]),
    family("weights", "costs dijkstra", &[PLAIN, WINDING, GREAT]),
    family("keys", "doors", &[PLAIN, DOUBLING_BACK]),
    family("turns", "heading", &[TIES, PLAIN, LATECOMER, WINDING]),
    inland(family("spreading fire", "", &[PLAIN, CLOSE_CALL, CROWDED, GREAT])),
    family("counting", "routes", &[PLAIN, GREAT]),
    family("floors", "3d three dimensions", &[PLAIN, DENSE, GREAT]),
    family("own moves", "knight jumps dashes", &[PLAIN, DENSE, CLIMBED]),
    family("heights", "slopes", &[PLAIN, GREAT, WINDING]),
    family("bottleneck", "minimax", &[PLAIN, WINDING, DENSE, GREAT]),
    family("sums", "dynamic programming dp", &[PLAIN, GREAT]),
    family("two pieces", "marbles box sokoban", &[PLAIN, CLIMBED, GREAT, CLIMBED]),
    family("islands", "bridge regions", &[PLAIN, DENSE, GREAT]),
    family("time", "day night waiting", &[PLAIN, DENSE, CLIMBED]),
    family("nearest target", "simulation", &[PLAIN, GREAT, THRONGED]),
    family("many marks", "mirrors people", &[THRONGED, PLAIN, THRONGED, GREAT]),
];
