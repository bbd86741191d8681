// Reads {rows, queries} as JSON, and prints what l1-path-finder answers and how long it takes.

const createPlanner = require("l1-path-finder");
const ndarray = require("ndarray");

const { rows, queries } = JSON.parse(require("fs").readFileSync(0, "utf8"));
const walls = Uint8Array.from(rows.join(""), (cell) => (cell === "#" ? 1 : 0));
const grid = ndarray(walls, [rows.length, rows[0].length]);

// Repeats the work for long enough that the compiler has optimised it, and keeps the best time.
function quickest(work) {
  let [best, result] = [Infinity, null];
  for (const end = performance.now() + 500; performance.now() < end; ) {
    const began = performance.now();
    result = work();
    best = Math.min(best, performance.now() - began);
  }
  return [best, result];
}

const [preparation, planner] = quickest(() => createPlanner(grid));
// Its route is the list of turning points.
const [all, costs] = quickest(() => queries.map((ends) => planner.search(...ends, [])));
console.log(JSON.stringify({ preparation, query: (1000 * all) / queries.length, costs }));
