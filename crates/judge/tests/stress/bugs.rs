//! The classic mistakes of each family, as edits to right solutions.

/// What is wrong, the right solution, and the text in it to replace.
pub type Bug = (&'static str, &'static str, &'static [(&'static str, &'static str)]);

pub const WRONG_ANSWERS: &[Bug] = &[
    ("loses ties", "leetcode-499.py", &[("offer < best[end]", "offer[0] < best[end][0]")]),
    (
        "counts a blocked move",
        "leetcode-499.py",
        &[
            ("if length and (", "if (length or not route) and ("),
            ("offer < best[end]", "offer < best[end] or not length"),
        ],
    ),
    ("rolls over the hole", "leetcode-499.py", &[(" or (row, col) == goal", "")]),
    ("takes the fewest moves", "leetcode-499.py", &[("cost + length", "cost + 1")]),
    (
        "returns on generating the goal",
        "leetcode-505.py",
        &[(
            "best[end] = offer\n",
            "best[end] = offer\n                    if end == goal: return offer[0]\n",
        )],
    ),
    ("has no parity check", "programmers-150365.py", &[(" or (k - distance) % 2", "")]),
    ("swaps rows and columns", "programmers-150365.py", &[("solution(n, m,", "solution(m, n,")]),
    (
        "pads a shortest route",
        "programmers-150365.py",
        &[
            ("range(k)", "range(distance)"),
            (
                "return route",
                "return route + ('du' if r < n else 'lr' if c > 1 else 'rl') * ((k - distance) // 2)",
            ),
        ],
    ),
    ("forgets the 1x1 grid", "leetcode-1091.py", &[("if n == 1:", "if False:")]),
    ("misses d", "leetcode-1091.py", &[("[(1, 0), ", "[")]),
    ("misses l", "leetcode-1091.py", &[(" (0, -1),", "")]),
    ("misses r", "leetcode-1091.py", &[(" (0, 1),", "")]),
    ("misses u", "leetcode-1091.py", &[(" (-1, 0),", "")]),
    ("misses 1", "leetcode-1091.py", &[(" (1, -1),", "")]),
    ("misses 3", "leetcode-1091.py", &[(" (1, 1),", "")]),
    ("misses 7", "leetcode-1091.py", &[(" (-1, -1),", "")]),
    ("misses 9", "leetcode-1091.py", &[(", (-1, 1)", "")]),
    ("swaps width and height", "boj-7576.py", &[("cols, rows, *box", "rows, cols, *box")]),
    ("has no visited marks", "icote-maze-escape@../../../../examples/no_visited_marks.py", &[]),
    ("has one mark a cell", "boj-2206.cpp", &[("[col][breaks]", "[col][0]")]),
    ("has one mark a cell", "boj-14442.cpp", &[("[col][breaks]", "[col][0]")]),
    ("marks only whether it broke any", "boj-14442.cpp", &[("[col][breaks]", "[col][breaks > 0]")]),
    ("has one mark a cell", "leetcode-1293.py", &[("state = x, y, broken", "state = x, y")]),
    ("has one mark a cell", "leetcode-864.py", &[("state = x, y, keys", "state = x, y")]),
    (
        "marks the number of keys",
        "leetcode-864.py",
        &[("state = x, y, keys", "state = x, y, len(keys)")],
    ),
    ("has one mark a cell", "boj-1194.py", &[("state = row, col, keys", "state = row, col")]),
    ("has one cost a cell", "boj-6087.py", &[("state = row, col, way", "state = row, col")]),
    (
        "has one cost a cell",
        "programmers-67259.py",
        &[("state = row, col, way", "state = row, col")],
    ),
    (
        "has one cost a cell and keeps ties",
        "programmers-67259.py",
        &[("state = row, col, way", "state = row, col"), ("cost < best", "cost <= best")],
    ),
    ("moves before the fire", "boj-4179.cpp", &[("burn(), walk();", "walk(), burn();")]),
    ("moves before the fire", "boj-5427.cpp", &[("burn(), walk();", "walk(), burn();")]),
    (
        "moves before the monsters",
        "cses-1194.cpp",
        &[(
            "spread(monsters, 'M'), spread(player, 'A')",
            "spread(player, 'A'), spread(monsters, 'M')",
        )],
    ),
    ("keeps one fire", "boj-4179.cpp", &[("fire.push_back({row, col})", "fire = {{row, col}}")]),
    (
        "stops once nothing burns",
        "boj-4179.cpp",
        &[("!player.empty();", "!player.empty() && !fire.empty();")],
    ),
    ("keeps the last case's fire", "boj-5427.cpp", &[("fire.clear(), ", "")]),
    (
        "overlooks a start on the border",
        "boj-4179.cpp",
        &[("if (on_border)", "if (on_border && minute > 1)")],
    ),
    ("swaps rows and columns", "boj-1261.py", &[("cols, rows =", "rows, cols =")]),
    ("floods the den", "boj-3055.py", &[("\".S\", \"*\"", "\".SD\", \"*\"")]),
    ("leaves by the entrance", "leetcode-1926.py", &[("moves > 0 and ", "")]),
    (
        "swaps a puddle's row and column",
        "programmers-42898.py",
        &[("[col, row] in", "[row, col] in")],
    ),
    (
        "sweeps twice",
        "boj-2589.cpp",
        &[(
            "island.back().second);",
            "sweep(chart, stride, island.back().first).back().second);\n    for (auto [cell, moves] : island) chart[cell] = 'W';",
        )],
    ),
    ("spreads only on its own floor", "boj-7569.c", &[("int way = 0;", "int way = 2;")]),
    ("only climbs", "boj-6593.py", &[("(z - 1, y, x), ", "")]),
    (
        "keeps the last building's answer",
        "boj-6593.py",
        &[(
            "    answer = \"Trapped!\"\n",
            "    answer = globals().get(\"answer\", \"Trapped!\")\n",
        )],
    ),
    ("misses a leap", "boj-7562.py", &[(", (-1, 2)]", "]")]),
    (
        "overlooks a start on the goal",
        "boj-7562.py",
        &[("== goal:", "== goal and moves:"), ("[(start, 0)], {start}", "[(start, 0)], set()")],
    ),
    ("has one mark a cell", "boj-1600.py", &[("step] = leaps + cost", "step] = 0")]),
    ("dashes through walls", "boj-1726.py", &[("break", "continue")]),
    ("turns round in one command", "boj-1726.py", &[("other // 2 != way // 2", "other != way")]),
    (
        "takes a second jump",
        "leetcode-909.py",
        &[(
            "                if landing not",
            "                landing = landing if line[landing] == -1 else line[landing]\n                if landing not",
        )],
    ),
    ("forgets the zigzag", "leetcode-909.py", &[("row[::-1] if number % 2 else row", "row")]),
    ("never waits", "boj-16933.c", &[("waits = 1;", "")]),
    (
        "has one mark a cell",
        "boj-16933.c",
        &[("breaks >= fewest[row][col]", "fewest[row][col] < 99")],
    ),
    ("lets both marbles drop", "boj-13460.py", &[("\"O\" and board[blue] != \"O\":", "\"O\":")]),
    ("allows nine tilts", "boj-13460.py", &[("range(1, 11)", "range(1, 10)")]),
    ("allows eleven tilts", "boj-13460.py", &[("range(1, 11)", "range(1, 12)")]),
    ("walks through the box", "leetcode-1263.py", &[("elif player + step != box and", "if")]),
    (
        "takes a mirror on every spot",
        "boj-2151.py",
        &[
            ("(1j, -1j)]\n", "(1j, -1j)]\n                break\n"),
            ("            cell += way\n", "            cell += way\n    return -1\n"),
        ],
    ),
    ("goes only right and down", "boj-1520.py", &[(", (x - 1, y), (x, y - 1)", "")]),
    (
        "starts only at the top left",
        "boj-1937.c",
        &[("if (walk(row, col) > best) best = walk(row, col)", "best = walk(1, 1)")],
    ),
    (
        "takes equal values for a rise",
        "leetcode-329.py",
        &[("values[at] < values", "values[at] <= values")],
    ),
    ("never gives a letter back", "boj-1987.c", &[("  used[board[row][col] - 'A'] = 0;\n", "")]),
    ("leaves out the first cell", "leetcode-778.py", &[("(grid[0][0], 0, 0)", "(0, 0, 0)")]),
    ("goes only right and down", "leetcode-778.py", &[(", (x - 1, y), (x, y - 1)", "")]),
    (
        "marks a cell when it is pushed",
        "leetcode-1631.py",
        &[("offer < best.get((row, col), 10**6)", "(row, col) not in best")],
    ),
    (
        "takes a swan for ice",
        "boj-3197.c",
        &[(
            "if (lake[cell] != 'X') queue",
            "if (lake[cell] == 'L' && found == 2) lake[cell] = 'X';\n      if (lake[cell] != 'X') queue",
        )],
    ),
    ("wraps round from the first column", "leetcode-64.py", &[(" if col else 10**9", "")]),
    ("takes the lesser way", "boj-11048.c", &[("left > above", "left < above")]),
    ("jumps on from the last cell", "boj-1890.py", &[("if jump:", "if True:")]),
    (
        "checks one cell of a diagonal",
        "boj-17070.py",
        &[("{(x, y + 1), (x + 1, y), (x + 1, y + 1)}", "{(x + 1, y + 1)}")],
    ),
    (
        "tries just one island",
        "boj-2146.py",
        &[("best = bridge(island, best)", "best = bridge(island, best) if best == 999 else best")],
    ),
    (
        "starts from one cell of the island",
        "leetcode-934.py",
        &[
            ("for cell in island]", "for cell in island[:1]]"),
            (
                "        for cell, flips in queue:",
                "        cells.update(dict.fromkeys(island[1:], 0))\n        for cell, flips in queue:",
            ),
        ],
    ),
    (
        "stops at each person",
        "boj-21736.py",
        &[(
            "            campus[to] = \"X\"\n            queue.append(to)",
            "            queue += [to] * (campus[to] == \"O\")\n            campus[to] = \"X\"",
        )],
    ),
    (
        "waits for the other viruses",
        "boj-17142.py",
        &[("        if lab[cell] == \"0\":\n", "        if True:\n")],
    ),
    ("spreads in reading order", "boj-18405.py", &[("sorted(", "list(")]),
    (
        "takes one partition for two",
        "programmers-81302.py",
        &[("\"X\" and room[row]", "\"X\" or room[row]")],
    ),
    (
        "eats the first fish that it finds",
        "boj-16236.py",
        &[("(steps[cell], cell)", "steps[cell]")],
    ),
    ("cannot arrive with no fuel", "boj-19238.py", &[("ride <= fuel", "ride < fuel")]),
    (
        "takes passengers in the order of the list",
        "boj-19238.py",
        &[(
            "min((steps.get(cell, 10**9), cell) for cell in rides)",
            "min(((steps.get(cell, 10**9), cell) for cell in rides), key=lambda it: it[0])",
        )],
    ),
];

pub const TIMEOUTS: &[Bug] = &[
    ("does not prune", "programmers-150365@unpruned.py", &[]),
    ("never skips a dequeued cell", "programmers-1844.py", &[("if not maps[x][y]:", "if False:")]),
];

/// These are slow only by the site's own limit, so each takes a minute.
pub const SLOW_WHEN_LARGE: &[Bug] = &[
    ("searches from one source at a time", "boj-7576@one_source_at_a_time_7576.py", &[]),
    ("searches from one source at a time", "leetcode-286@one_source_at_a_time_286.py", &[]),
    ("searches from one source at a time", "leetcode-542@one_source_at_a_time_542.py", &[]),
    ("searches from one source at a time", "leetcode-1162@one_source_at_a_time_1162.py", &[]),
];

/// These show only on boards of some size.
pub const WRONG_WHEN_LARGE: &[Bug] = &[
    ("has no modulus", "programmers-42898.py", &[(" % 1_000_000_007", "")]),
    ("has no modulus", "cses-1638.cpp", &[(" % 1000000007", "")]),
];

pub const CRASHES: &[Bug] = &[
    (
        "takes a fire for granted",
        "boj-3055.py",
        &[("find(\"*\"),", "[find(\"*\")[0]] + find(\"*\"),")],
    ),
    (
        "reads one cell before its vector",
        "leetcode-63.cpp",
        &[("(col ? routes[col - 1] : 0)", "routes[col - 1] * (col > 0)")],
    ),
    (
        "looks at a cell before its bounds",
        "boj-1987.c",
        &[(
            "if (row < 0 || col < 0 || row >= rows || col >= cols ||",
            "if (board[row][col] == 0 || row < 0 || col < 0 || row >= rows || col >= cols ||",
        )],
    ),
];

/// These show only where the answer is about as great as it can be. Each is run on the largest cases alone.
pub const WRONG_AT_THE_EXTREME: &[Bug] = &[
    ("takes 1500 for infinity", "boj-4485.py", &[("10**9", "1500")]),
    (
        "takes 30000 for infinity",
        "leetcode-64.py",
        &[("[10**9] *", "[30000] *"), ("if col else 10**9", "if col else 30000")],
    ),
    (
        "counts in 32 bits",
        "boj-1890.py",
        &[("print(routes[size - 1, size - 1])", "print(routes[size - 1, size - 1] % 2**32)")],
    ),
];
