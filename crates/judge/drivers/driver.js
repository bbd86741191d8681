// Calls a submitted function: arguments come one JSON value a line, and each answer is a line.
// Usage: driver.js SOLUTION FUNCTION ARGUMENT_COUNT

const [path, name, count] = process.argv.slice(2);
const source = require("fs").readFileSync(path, "utf8");

// Debug prints go to standard error.
const answer = process.stdout.write.bind(process.stdout);
process.stdout.write = process.stderr.write.bind(process.stderr);

// Each call runs the file afresh, so that no global carries over from one case to the next.
const body = `${source}\n;return typeof ${name} === "function" ? ${name} : null;`;
const file = require("vm").compileFunction(body, ["require", "module"], { filename: path });
const load = () => file(require, {});

if (!load()) {
  console.error(`the solution has no function \`${name}\``);
  process.exit(1);
}
answer("ready\n");

const values = [];
require("readline")
  .createInterface({ input: process.stdin })
  .on("line", (line) => {
    if (values.push(JSON.parse(line)) === Number(count)) {
      const result = load()(...values.splice(0));
      answer(`${typeof result === "number" ? result : JSON.stringify(result)}\n`);
    }
  });
