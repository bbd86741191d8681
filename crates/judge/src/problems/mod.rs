//! The listed problems. Each has its description in `problems/ID.toml`, in the form that users write too, and
//! its answer in the module of its topic. A problem with rules of its own has a module of its own.

mod boj_13460;
mod boj_1520;
mod boj_16236;
mod boj_16933;
mod boj_17070;
mod boj_17142;
mod boj_1726;
mod boj_18405;
mod boj_1890;
mod boj_19238;
mod boj_1987;
mod boj_2151;
mod counts;
mod fields;
mod heights;
mod leetcode_1263;
mod leetcode_1631;
mod leetcode_909;
mod programmers_81302;
mod races;
mod rolls;
mod walks;

use std::sync::LazyLock;

use crate::answer::{Ask, number, route};
use crate::ask::islands::shortest_bridge;
use crate::ask::keys;
use crate::ask::search::Search;
use crate::ask::values::longest_rise;
use crate::promise::Promise;
use crate::{Problem, declaration};

/// A description, its answer, and any promise that is too particular to have a name in descriptions.
type Listed = (&'static str, Ask, &'static [Promise]);

macro_rules! listed {
    ($id:literal, $answer:expr $(, $promise:expr)?) => {
        (include_str!(concat!("../../problems/", $id, ".toml")), $answer, &[$($promise)?])
    };
}

/// Every problem, in the order in which they are listed.
pub static PROBLEMS: LazyLock<Vec<Problem>> = LazyLock::new(|| {
    let problem = |&(description, answer, promises): &Listed| {
        let mut problem = declaration::read(description).expect("the tests read every description");
        problem.limits.promises.extend(promises);
        Problem { answer: Some(answer), ..problem }
    };
    LISTED.iter().map(problem).collect()
});

const LISTED: &[Listed] = &[
    listed!("leetcode-499", rolls::into_a_hole),
    listed!("programmers-150365", walks::exact_walk),
    listed!("icote-maze-escape", walks::cells),
    listed!("boj-2178", walks::cells),
    listed!("programmers-1844", walks::cells),
    listed!("leetcode-490", rolls::can_rest),
    listed!("leetcode-505", rolls::least_distance),
    listed!("programmers-169199", rolls::fewest_moves),
    listed!("leetcode-1091", walks::with_diagonals),
    listed!("cses-1193", |board| route::any_shortest(Search::walk(board))),
    listed!("codeforces-769c", walks::exact_cycle),
    listed!("boj-7576", fields::time_to_cover),
    listed!("boj-14940", fields::distances_in_lines),
    listed!("leetcode-994", fields::time_to_cover),
    listed!("leetcode-542", fields::distances_in_lists),
    listed!("leetcode-286", fields::rooms),
    listed!("leetcode-1162", fields::farthest),
    listed!("leetcode-317", fields::best_meeting),
    listed!("leetcode-1926", walks::to_an_exit),
    listed!("leetcode-1730", walks::moves),
    listed!("atcoder-abc007c", walks::moves),
    listed!("boj-2589", number::diameter),
    listed!("atcoder-abc151d", number::diameter),
    listed!("leetcode-1293", walks::moves_with_breaks, walks::K_WITHIN_CELLS),
    listed!("boj-2206", |board| number::cells(Search::breaking(board, 1))),
    listed!("boj-14442", |board| number::cells(Search::breaking(board, board.numbers[0]))),
    listed!("leetcode-2290", walks::fewest_breaks),
    listed!("boj-1261", walks::fewest_breaks),
    listed!("boj-2665", walks::fewest_breaks),
    listed!("boj-4485", heights::cheapest_walk),
    listed!("leetcode-864", |board| Ok(number::length(keys::collect_all(board)?))),
    listed!("boj-1194", walks::moves),
    listed!("programmers-159993", walks::moves),
    listed!("boj-6087", walks::fewest_turns),
    listed!("programmers-67259", walks::cheapest_road),
    listed!("boj-4179", races::off_the_board),
    listed!("boj-5427", races::off_the_board),
    listed!("boj-3055", races::to_the_goal),
    listed!("cses-1194", races::any_escape),
    listed!("leetcode-62", counts::in_full, counts::FEW_OPEN_ROUTES),
    listed!("leetcode-63", counts::in_full, counts::FEW_ROUTES),
    listed!("programmers-42898", counts::remainder, counts::TEN_WALLS),
    listed!("cses-1638", counts::remainder),
    listed!("boj-7569", fields::time_to_cover),
    listed!("boj-6593", walks::through_floors),
    listed!("boj-7562", walks::knight),
    listed!("boj-1600", walks::with_leaps),
    listed!("boj-1726", boj_1726::answer),
    listed!("leetcode-909", leetcode_909::answer, leetcode_909::SOUND_JUMPS),
    listed!("boj-16933", boj_16933::answer),
    listed!("boj-13460", boj_13460::answer),
    listed!("leetcode-1263", leetcode_1263::answer),
    listed!("boj-2151", boj_2151::answer, boj_2151::SOLVABLE),
    listed!("boj-1520", boj_1520::answer, boj_1520::FEW_DESCENTS),
    listed!("boj-1937", longest_rise),
    listed!("leetcode-329", longest_rise),
    listed!("boj-1987", boj_1987::answer),
    listed!("leetcode-778", heights::lowest_flood),
    listed!("leetcode-1631", leetcode_1631::answer),
    listed!("boj-3197", heights::thaw),
    listed!("leetcode-64", heights::least_sum),
    listed!("boj-11048", heights::greatest_sum),
    listed!("boj-1890", boj_1890::answer, boj_1890::COUNTABLE),
    listed!("boj-17070", boj_17070::answer, boj_17070::ROOM_AND_FEW_WAYS),
    listed!("boj-2146", shortest_bridge),
    listed!("leetcode-934", shortest_bridge),
    listed!("boj-21736", fields::people_met),
    listed!("boj-17142", boj_17142::answer, boj_17142::ENOUGH_SOURCES),
    listed!("boj-18405", boj_18405::answer, boj_18405::KNOWN_VIRUSES),
    listed!("programmers-81302", programmers_81302::answer),
    listed!("boj-16236", boj_16236::answer),
    listed!("boj-19238", boj_19238::answer, boj_19238::REAL_RIDES),
];
