import type { FieldQuestion, Question, Rules } from "./arguments.js";
import { cellSizeOf, fieldQuestion, nativeRules, optionsObject, question } from "./arguments.js";
import { bytesOf, routeText, seedOf, sizeOf, withStartCosts, yesOrNo } from "./arguments.js";
import type { MazeArrays, Table } from "./arrays.js";
import { costEdits, ofArrays, startValues, wallEdits } from "./arrays.js";
import type { Cell, Cells, Given } from "./cells.js";
import { flatCells, isList, oneCell, optionalCell, paired } from "./cells.js";
import { Held, guarded } from "./engine.js";
import { MazeError } from "./error.js";
import * as native from "./generated/native.js";
import type { FileOptions, GenerateOptions, Kind } from "./generated/options.js";
import type { Analysis, Check, CellCosts } from "./results.js";
import { type AnyRoute, Route } from "./route.js";
import { listed } from "./ties.js";

/** Those for pictures and maps are left out, since the package reads neither. */
export type ReadOptions = Omit<
  FileOptions,
  "pixels" | "threshold" | "invert" | "layer" | "unknown"
>;

export interface DrawOptions {
  /** The pixels along each side of a cell. The picture of a plain maze is then just its cells. */
  cellSize?: number | undefined;
}

export interface FieldOptions extends Rules {
  /**
   * What each start has cost already, 0 or more. With no starts, a value for every cell: any number, or
   * Infinity for none, which is then also the answer where there is no route.
   */
  startCosts?: Table<number> | undefined;
}

type Edits<T> = [all: Table<T>] | [cells: Cells, values: T | ArrayLike<T>];

type Drawing = (maze: native.Maze, cellSize: number | undefined) => string;

/** How to draw each check and analysis, from what it was asked and not from what it shows. */
const drawings = new WeakMap<object, Drawing>();

/**
 * A grid of walls and floor, perhaps with terrain, tiles, a marked start and goals.
 *
 * A question takes a start, a goal or several, and rules. Ends that are left out are the marks, and
 * without any marks the two openings in the border, or else the corners.
 *
 * ```js
 * const maze = Maze.parse("S.#\n...\n#.G");
 * String(maze.solve()); // "drdr"
 * String(maze.solve([0, 0], [1, 2], { roll: true })); // "dr"
 * ```
 */
export class Maze {
  readonly rows: number;
  readonly cols: number;
  /** What every cost is a multiple of. */
  readonly costStep: number;
  /** What was assumed in making the maze. */
  readonly notes: readonly string[];
  /** Whether `solve` may `prepare` once that pays. Turn it off if no query may take longer for that. */
  autoPrepare = true;
  readonly #held: Held;

  constructor(arrays: MazeArrays);
  /** @internal */
  constructor(make: () => native.Maze, notes?: string[]);
  constructor(source: MazeArrays | (() => native.Maze), notes: string[] = []) {
    const isOptions = typeof source === "object" && !Array.isArray(source);
    const arrays = isOptions ? optionsObject(source) : {};
    const maze = guarded(typeof source === "function" ? source : () => ofArrays(arrays));
    this.#held = guarded(() => new Held(maze));
    this.rows = maze.rows();
    this.cols = maze.cols();
    this.costStep = maze.costStep();
    this.notes = [...guarded(() => maze.notes()), ...notes];
  }

  /**
   * Reads a character grid, CSV, nested lists, `+--+` art or a Moving AI map, as a string or as UTF-8,
   * or the bytes of a `.npy` file. By default walls are `# % * @ X 1`, floor is `. 0` and space, the
   * start is `S A P`, and goals are `G E B F`.
   */
  static parse(text: string | Uint8Array | ArrayBuffer, options?: ReadOptions): Maze {
    const contents = typeof text === "string" ? new TextEncoder().encode(text) : bytesOf(text);
    const reading = optionsObject(options);
    return new Maze(() => native.Maze.read(contents, reading));
  }

  /**
   * A solvable maze with a start and a goal. A seed gives the same maze everywhere. If it is
   * left out, `notes` names the one that was picked.
   */
  static generate(
    kind: Kind,
    size: readonly [rows: number, cols: number],
    options?: GenerateOptions & { seed?: number | bigint | undefined },
  ): Maze {
    const { seed, ...others } = optionsObject(options);
    const [rows, cols] = sizeOf(size);
    const chosen = seed ?? Math.floor(Math.random() * 1e9);
    const whole = seedOf(chosen);
    const notes = chosen === seed ? [] : [`\`seed: ${chosen}\` gives this again`];
    return new Maze(() => native.Maze.generate(kind, rows, cols, whole, others), notes);
  }

  /** Opens what {@link toBytes} gave, in this or any earlier release. */
  static fromBytes(bytes: Uint8Array | ArrayBuffer): Maze {
    const stored = bytesOf(bytes);
    return new Maze(() => native.Maze.restore(stored));
  }

  /** The whole maze but for its notes, at a bit for each plain cell, to keep or to send to a worker. */
  toBytes(): Uint8Array {
    return this.#held.use((maze) => maze.store());
  }

  /** Text that `parse` reads back as an equal maze. Terrain and tiles come with a legend. */
  toString(): string {
    return this.#held.use((maze) => maze.text()).slice(0, -1);
  }

  /** Whether the two have the same cells and marks. What walls cover is not compared. */
  equals(other: Maze): boolean {
    if (!(other instanceof Maze)) return false;
    return this.#held.use((maze) => other.#held.use((second) => maze.equals(second)));
  }

  /** The marked start. */
  get start(): Cell | null {
    return paired(this.#held.use((maze) => maze.start()))[0] ?? null;
  }

  /** The marked goals, in reading order. */
  get goals(): Cell[] {
    return paired(this.#held.use((maze) => maze.goals()));
  }

  /** The side of a cell in metres, if it is known. */
  get resolution(): number | null {
    return this.#held.use((maze) => maze.frame())[0] ?? null;
  }

  /** The x and y of the bottom left corner in metres and the yaw, if they are known. */
  get origin(): number[] | null {
    const [, ...origin] = this.#held.use((maze) => maze.frame());
    return origin.length > 0 ? origin : null;
  }

  /** A copy in reading order, with 1 for each cell that is a wall. */
  walls(): Uint8Array {
    return this.#held.use((maze) => maze.walls());
  }

  /** The text of the maze, so that `JSON.stringify` keeps all of it for `Maze.parse`. */
  toJSON(): string {
    return this.toString();
  }

  /** A copy of what entering each cell costs: 0 for a wall, 1 for plain floor. */
  costs(): Float64Array {
    return this.#held.use((maze) => maze.costs());
  }

  /** A copy as the constructor takes them. */
  thinWalls(): Uint8Array {
    return this.#held.use((maze) => maze.thinWalls());
  }

  /** The kind of the tile at a cell, even under a wall, as `setTile` takes it. */
  tile(cell: Cell): string | null {
    const [row, col] = oneCell(cell, "the cell");
    return this.#held.use((maze) => maze.tile(row, col)) ?? null;
  }

  /** @internal */
  cellsWithTiles(): Cell[] {
    return paired(this.#held.use((maze) => maze.cellsWithTiles()));
  }

  /** @internal Unlike `walls`, this is false for a solid tile that no wall covers. */
  hasWall(cell: Cell): boolean {
    const [row, col] = oneCell(cell, "the cell");
    return this.#held.use((maze) => maze.hasWall(row, col));
  }

  /** @internal Each cell's cost in steps, and for a wall the cost that it covers. */
  stepsAsFloor(): Uint16Array {
    return this.#held.use((maze) => maze.stepsAsFloor());
  }

  /** Replaces the marks. */
  setMarks(start: Cell | null, goals: Cells): void {
    const first = optionalCell(start, "the start");
    const last = flatCells(goals, "the goal");
    this.#held.edit((maze) => maze.setMarks(first, last));
  }

  /** Builds a wall on a cell or takes it away, in constant time. Its tile and cost stay. */
  setWall(cell: Cell, wall: boolean): void {
    const [row, col] = oneCell(cell, "the cell");
    const isWall = yesOrNo(wall);
    this.#held.edit((maze) => maze.setWall(row, col, isWall));
  }

  /**
   * Sets what entering a cell costs. Its tile and any wall stay. A cost of 0 or Infinity makes the cell
   * a wall until it is given another cost.
   */
  setCost(cell: Cell, cost: number): void {
    const [row, col] = oneCell(cell, "the cell");
    if (typeof cost !== "number") throw new MazeError("the cost must be a number");
    this.#held.edit((maze) => maze.setCost(row, col, cost));
  }

  /** `setWall` for every cell, or for some with one value or one for each. All change or none. */
  setWalls(...given: Edits<number | boolean>): void {
    const [cells, walls] = wallEdits(given, this);
    this.#held.edit((maze) => maze.setWalls(cells, walls));
  }

  /** `setCost` likewise. */
  setCosts(...given: Edits<number>): void {
    const [cells, costs] = costEdits(given, this);
    this.#held.edit((maze) => maze.setCosts(cells, costs));
  }

  /**
   * Puts a tile such as `coin`, `portal-T` or `key-a` on a cell, or with null takes it off. The cell's
   * cost and any wall stay. The kinds `wall` and `floor` leave no tile, and build or remove the wall. A
   * number is `floor` with that cost.
   */
  setTile(cell: Cell, kind: string | number | null): void {
    const [row, col] = oneCell(cell, "the cell");
    if (kind === null || typeof kind === "string") {
      this.#held.edit((maze) => maze.setTile(row, col, kind));
    } else {
      this.setCost(cell, kind);
      this.setTile(cell, kind === 0 || kind === Infinity ? "wall" : "floor");
    }
  }

  /** Puts a wall on one side of a cell, or takes it away. */
  setThinWall(cell: Cell, side: "d" | "l" | "r" | "u", wall: boolean): void {
    const [row, col] = oneCell(cell, "the cell");
    const letter = String(side);
    const isWall = yesOrNo(wall);
    this.#held.edit((maze) => maze.setThinWall(row, col, letter, isWall));
  }

  /** Works out now what makes many queries under these rules quicker, until a wall changes. */
  prepare(rules?: Rules): void {
    const given = nativeRules(optionsObject(rules));
    this.#held.use((maze) => maze.prepare(given));
  }

  /** The canonical route to a cheapest goal, or null if there is none. */
  solve(
    start: Given<Cell>,
    goal: Given<Cells>,
    rules: Rules & { world: true },
  ): Route<Float64Array> | null;
  solve(...given: Question): Route | null;
  solve(...given: Question): AnyRoute | null {
    const [start, goals, rules] = question(given);
    return Route.of(this.#held.use((maze) => maze.solve(start, goals, rules, this.autoPrepare)));
  }

  /** Exactly how many routes are best. */
  count(...given: Question): bigint {
    const asked = question(given);
    return BigInt(this.#held.use((maze) => maze.count(...asked)));
  }

  /** The best routes, in tie order. They are made on demand, as they may be many. */
  routes(...given: Question): IterableIterator<Route> {
    const asked = question(given);
    return listed(this.#held, asked);
  }

  /** Replays letters, words, arrows or cells and says how good they are. Null claims there is no route. */
  check(
    route: AnyRoute | string | readonly string[] | readonly Cell[] | Int32Array | null,
    ...given: Question
  ): Check {
    return this.#check(route, true, given);
  }

  /** @internal The part of `check` that takes no search. */
  replay(route: string, ...given: Question): Check {
    return this.#check(route, false, given);
  }

  /** @internal What routes are ranked by, in words, unless all are equally good. */
  ranking(rules: Rules): string | undefined {
    return this.#held.use((maze) => maze.ranking(nativeRules(optionsObject(rules))));
  }

  #check(route: unknown, searches: boolean, given: Question): Check {
    const text = route instanceof Route ? route.compact() : routeText(route);
    const asked = question(given);
    const { start, played, ...figures } = this.#held.use((maze) =>
      maze.check(text, searches, ...asked),
    );
    if (route instanceof Route && String(route.start) !== String(start)) {
      throw new MazeError(
        `the route starts at ${route.start} but the question at ${start}: give its start and ` +
          "goal, or give String(route) to play its moves from elsewhere",
      );
    }
    const isOptimal = figures.verdict === "canonical" || figures.verdict === "optimal";
    const check: Check = { ...figures, isOptimal, played: Route.of(played) };
    drawings.set(check, (maze, cellSize) => maze.drawCheck(text, ...asked, cellSize));
    return check;
  }

  /** What a level designer wants to know: is it solvable, in how many ways, and is it fair? */
  analyze(...given: Question): Analysis {
    const asked = question(given);
    const found = this.#held.use((maze) => maze.analyze(...asked));
    const { start, goals, reachableCount, traps, certainTraps } = found;
    const route = Route.of(found.route);
    const trapRoute = Route.of(found.trapRoute);
    const solvable = route !== null;
    const routeCount = BigInt(found.routeCount);
    const moves = route?.moves ?? null;
    const distance = route?.distance ?? null;
    const analysis: Analysis = {
      solvable,
      route,
      moves,
      distance,
      routeCount,
      reachableCount,
      traps,
      certainTraps,
      trapRoute,
    };
    drawings.set(analysis, (maze, size) =>
      maze.draw(start, goals, route?.toBytes(), traps, certainTraps, size),
    );
    return analysis;
  }

  /** The least cost from the nearest start to every cell in reading order, or -1 if there is no route. */
  distances(...given: FieldQuestion<FieldOptions>): Float64Array {
    const [starts, { startCosts, ...rules }] = fieldQuestion(given, "a start");
    const isOfOneStart = isList(startCosts) && startCosts.length === 1 && !isList(startCosts[0]);
    if (starts.length === 0 && startCosts !== undefined && !isOfOneStart) {
      const [values, others] = [startValues(startCosts, this), nativeRules(rules)];
      return this.#held.use((maze) => maze.distancesFromArray(values, others));
    }
    const options = withStartCosts(rules, startCosts, starts);
    return this.#held.use((maze) => maze.distances(starts, options));
  }

  /** Whether the straight line between two cells' centres touches no wall, not even at a corner. */
  sees(a: Cell, b: Cell): boolean {
    const ends = [...oneCell(a, "a cell"), ...oneCell(b, "a cell")] as const;
    return this.#held.use((maze) => maze.sees(...ends));
  }

  /** The cells within `maxCost`. The time depends on the range and not on the size of the maze. */
  within(start: Given<Cell>, maxCost: number, rules?: Rules): CellCosts {
    const from = optionalCell(start, "the start");
    const bounded = nativeRules({ ...optionsObject(rules), maxCost });
    if (typeof maxCost !== "number") throw new MazeError("`maxCost` must be a number", "options");
    const [cells, costs] = this.#held.use((maze) => maze.within(from, bounded));
    return { cells, costs };
  }

  /**
   * The first move of every cell's canonical route, so that `flow[row][col]` is a letter. A goal is `*`,
   * a cell with no route `.` and a wall `#`.
   */
  flow(...given: FieldQuestion<Rules>): string[] {
    const [goals, rules] = fieldQuestion(given, "a goal");
    const options = nativeRules(rules);
    return this.#held.use((maze) => maze.flow(goals, options));
  }

  /** SVG of the maze with its marks, or with what `solve`, `check` or `analyze` returned. */
  draw(result?: AnyRoute | Check | Analysis | null, options?: DrawOptions): string {
    const { cellSize, ...others } = optionsObject(options);
    const drawing = drawingOf(result);
    const size = cellSizeOf(cellSize);
    const [stray] = Object.keys(others);
    if (stray) throw new MazeError(`\`${stray}\` is no option here: there is cellSize`, "options");
    return this.#held.use((maze) => drawing(maze, size));
  }

  /** SVG of a heat map of `distances`. */
  drawDistances(...given: FieldQuestion<FieldOptions & DrawOptions>): string {
    const [starts, { startCosts, cellSize, ...rules }] = fieldQuestion(given, "a start");
    const options = withStartCosts(rules, startCosts, starts);
    const size = cellSizeOf(cellSize);
    return this.#held.use((maze) => maze.drawDistances(starts, options, size));
  }

  /** SVG of the arrows of `flow`. */
  drawFlow(...given: FieldQuestion<Rules & DrawOptions>): string {
    const [goals, { cellSize, ...rules }] = fieldQuestion(given, "a goal");
    const [options, size] = [nativeRules(rules), cellSizeOf(cellSize)];
    return this.#held.use((maze) => maze.drawFlow(goals, options, size));
  }
}

function drawingOf(result: unknown): Drawing {
  if (result === null || result === undefined) {
    return (maze, size) => maze.draw([...maze.start()], [...maze.goals()], undefined, [], [], size);
  }
  if (result instanceof Route) {
    const goals = result.reached ? [...result.goal] : [];
    return (maze, size) => maze.draw([...result.start], goals, result.toBytes(), [], [], size);
  }
  const drawing = drawings.get(result);
  if (drawing) return drawing;
  throw new MazeError("draw takes what solve, check or analyze returned; options come after that");
}
