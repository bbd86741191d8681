const [, , ...maze] = require("fs").readFileSync("/dev/stdin", "utf8").trim().split(/\s+/);
const cells = new Map([["0,0", 1]]);
for (const [cell, count] of cells) {
  const [x, y] = cell.split(",").map(Number);
  for (const [row, col] of [[x + 1, y], [x - 1, y], [x, y + 1], [x, y - 1]]) {
    if (maze[row]?.[col] === "1" && !cells.has(`${row},${col}`)) cells.set(`${row},${col}`, count + 1);
  }
}
console.log(cells.get(`${maze.length - 1},${maze[0].length - 1}`));
