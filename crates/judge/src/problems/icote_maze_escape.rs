use mazeway::Rules;

use crate::Problem;
use crate::answer::Asks;
use crate::input::Layout;

pub(super) static PROBLEM: Problem = Problem {
    id: "icote-maze-escape",
    title: "미로 탈출 (이것이 코딩 테스트다)",
    rule: "Walk over the 1s from the top left to the bottom right; count the fewest cells.",
    limits: "4–200 rows and columns; a route exists",
    layout: Layout::DigitRows,
    rules: Rules::walk,
    asks: Asks::Cells,
};
