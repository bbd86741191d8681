/** One frame of the board, from the bottom layer up. */

import type { Cell } from "mazeway";

import { withoutBox } from "../model/editing";
import { SIDES, blockedCells, cellAt, indexOf, plainSteps, shown, splitTile } from "../model/level";
import type { Camera } from "./camera";
import { CellLayer, DETAIL } from "./cells";
import { type Palette, css, palette } from "./palette";
import type { Scene } from "./scene";
import { drawSign } from "./signs";
import { drawLine, drawTrail, trailUpTo } from "./trails";

/** From so many pixels a cell, costs are written in. */
const LABELLED = 24;
/** The ends are never smaller, in pixels. */
const SMALLEST_MARK = 20;

export class Painter {
  readonly #context: CanvasRenderingContext2D;
  readonly #camera: Camera;
  readonly #cells = new CellLayer();
  #colours: Palette = palette();

  constructor(context: CanvasRenderingContext2D, camera: Camera) {
    this.#context = context;
    this.#camera = camera;
  }

  /** Of a replay it shows the first `travelled` cells. */
  paint(scene: Scene, travelled: number): void {
    const context = this.#context;
    const camera = this.#camera;
    this.#colours = palette();
    context.clearRect(0, 0, camera.width, camera.height);
    this.#cells.draw(context, camera, scene, this.#colours);
    this.#edge(scene);
    this.#gridLines(scene);
    this.#thinWalls(scene);
    const player = this.#routes(scene, travelled);
    if (camera.scale >= DETAIL) this.#tiles(scene);
    if (camera.scale >= LABELLED) this.#labels(scene);
    this.#marks(scene, player);
    if (scene.cursor) this.#square(scene.cursor, 1, css(this.#colours.fault), 3);
  }

  #eachVisible(scene: Scene, visit: (cell: Cell, index: number) => void): void {
    const { top, left, bottom, right } = this.#camera.visible();
    for (let row = top; row < bottom; row++) {
      for (let col = left; col < right; col++) visit([row, col], indexOf(scene.level, [row, col]));
    }
  }

  #sign(sign: string, cell: Cell, smallest = 0): void {
    const camera = this.#camera;
    const [x, y] = camera.centreOf(cell);
    const side = Math.max(smallest, camera.scale);
    const isSeen = x > -side && y > -side && x < camera.width + side && y < camera.height + side;
    if (isSeen) drawSign(this.#context, sign, [x, y], side, this.#colours);
  }

  #square([row, col]: Cell, cells: number, colour: string, width: number): void {
    const context = this.#context;
    const { x, y, scale } = this.#camera;
    context.strokeStyle = colour;
    context.lineWidth = width;
    context.strokeRect(x + col * scale, y + row * scale, cells * scale, cells * scale);
  }

  #edge({ level, edge }: Scene): void {
    const context = this.#context;
    const { x, y, scale } = this.#camera;
    const colours = this.#colours;
    // A border of thin walls shows its own doors.
    const last = level.rows * level.cols - 1;
    const corners = (level.thinWalls?.[0] ?? 0) & (SIDES.u.bit | SIDES.l.bit);
    const farCorners = (level.thinWalls?.[last] ?? 0) & (SIDES.d.bit | SIDES.r.bit);
    if (corners + farCorners > 0 && !edge) return;
    context.save();
    context.strokeStyle = css(
      edge === "pit" ? colours.fault : edge ? colours.portal : colours.wall,
    );
    context.lineWidth = 4;
    context.lineCap = "butt";
    context.lineJoin = "round";
    context.setLineDash(edge === "pit" ? [3, 5] : edge ? [12, 8] : []);
    context.strokeRect(x - 2, y - 2, level.cols * scale + 4, level.rows * scale + 4);
    context.restore();
  }

  #gridLines({ level }: Scene): void {
    if (level.thinWalls || this.#camera.scale < 2 * DETAIL) return;
    const context = this.#context;
    const { x, y, scale } = this.#camera;
    const { top, left, bottom, right } = this.#camera.visible();
    context.fillStyle = css(this.#colours.sign, 0.16);
    for (let row = top + 1; row < bottom; row++) {
      context.fillRect(x + left * scale, Math.round(y + row * scale), (right - left) * scale, 1);
    }
    for (let col = left + 1; col < right; col++) {
      context.fillRect(Math.round(x + col * scale), y + top * scale, 1, (bottom - top) * scale);
    }
  }

  #tiles({ level, replay }: Scene): void {
    const context = this.#context;
    for (const [index, tile] of level.tiles) {
      const cell = cellAt(level, index);
      const isSpent = replay?.spent.has(index);
      const isShut = isSpent && splitTile(tile)[0] === "gate";
      context.globalAlpha = isShut ? 0.6 : 0.15;
      if (isShut) this.#sign("wall", cell);
      if (isShut || !isSpent) context.globalAlpha = 1;
      this.#sign(replay ? withoutBox(tile) : tile, cell);
    }
    context.globalAlpha = 1;
    for (const index of replay?.boxes ?? []) {
      const isOnTarget = level.tiles.get(index)?.endsWith("target");
      this.#sign(isOnTarget ? "box on target" : "box", cellAt(level, index));
    }
  }

  #thinWalls(scene: Scene): void {
    const context = this.#context;
    const { x, y, scale } = this.#camera;
    const { thinWalls, rows, cols } = scene.level;
    if (!thinWalls || scale < 2) return;
    const width = Math.max(1, Math.round(scale / 10));
    const bar = (row: number, col: number, across: number, down: number): void => {
      const [left, top] = [x + col * scale - width / 2, y + row * scale - width / 2];
      context.fillRect(
        Math.round(left),
        Math.round(top),
        across * scale + width,
        down * scale + width,
      );
    };
    context.fillStyle = css(scene.field ? this.#colours.ink : this.#colours.wall);
    this.#eachVisible(scene, ([row, col], index) => {
      const mask = thinWalls[index] ?? 0;
      if (mask & SIDES.u.bit) bar(row, col, 1, 0);
      if (mask & SIDES.l.bit) bar(row, col, 0, 1);
      if (mask & SIDES.d.bit && row === rows - 1) bar(rows, col, 1, 0);
      if (mask & SIDES.r.bit && col === cols - 1) bar(row, cols, 0, 1);
    });
  }

  /** Returns where the player is, if there is one. */
  #routes(
    { canonical, replay, isGiven, rolls, field }: Scene,
    travelled: number,
  ): Cell | undefined {
    const context = this.#context;
    const camera = this.#camera;
    const colours = this.#colours;
    const look = { paper: css(colours.paper), hasStops: rolls };
    const route = field ? css(colours.given) : css(colours.route);
    context.globalAlpha = replay || canonical?.line ? 0.3 : 1;
    if (canonical) drawTrail(context, camera, canonical.strokes, { ...look, colour: route });
    context.globalAlpha = replay ? 0.3 : 1;
    if (canonical?.line) drawLine(context, camera, canonical.line.corners, route);
    context.globalAlpha = 1;
    if (!replay) return undefined;
    const [strokes, end] = trailUpTo(replay.strokes, travelled);
    drawTrail(context, camera, strokes, { ...look, colour: isGiven ? css(colours.given) : route });
    return end ?? replay.end;
  }

  /** In a corner, out of the way of routes. */
  #labels(scene: Scene): void {
    const context = this.#context;
    const camera = this.#camera;
    const { level, field } = scene;
    context.font = `600 ${Math.round(Math.max(9, camera.scale * 0.25))}px system-ui, sans-serif`;
    context.textAlign = "left";
    context.textBaseline = "top";
    this.#eachVisible(scene, (cell, index) => {
      const steps = level.steps[index] ?? 0;
      const distance = field?.distances[index] ?? -1;
      if (field ? distance < 0 : steps === 0 || steps === plainSteps(level)) return;
      const onHeat = distance < 0.6 * (field?.most || 1) ? "white" : "black";
      context.fillStyle = field ? onHeat : css(this.#colours.ink, 0.75);
      const label = field ? String(+distance.toFixed(1)) : shown(steps * level.costStep);
      const [x, y] = camera.centreOf(cell);
      context.fillText(
        label,
        x - 0.43 * camera.scale,
        y - 0.42 * camera.scale,
        0.86 * camera.scale,
      );
    });
  }

  #traps(sign: string, traps: Int32Array): void {
    const count = traps.length / 2;
    // More signs than this would only be a blur, and a slow one.
    const stride = this.#camera.scale >= DETAIL ? 1 : Math.ceil(count / 2000);
    for (let trap = 0; trap < count; trap += stride) {
      this.#sign(sign, [traps[2 * trap] ?? 0, traps[2 * trap + 1] ?? 0], DETAIL);
    }
  }

  #marks(
    { level, insight, bodySize, isFaulty, hint, canonical }: Scene,
    player: Cell | undefined,
  ): void {
    if (insight) {
      // The dot of a possible trap lies under one end of a cross.
      this.#traps("risk", insight.traps);
      this.#traps("trap", insight.certainTraps);
    }
    for (const cell of blockedCells(level)) this.#sign("blocked", cell, DETAIL);
    for (const goal of level.goals) this.#sign("goal", goal, SMALLEST_MARK);
    this.#sign("start", level.start, SMALLEST_MARK);
    for (const cell of bodySize > 1 ? [level.start, player ?? canonical?.end] : []) {
      if (cell) this.#square(cell, bodySize, css(this.#colours.start), 2);
    }
    if (player) this.#sign(isFaulty ? "fault" : "ball", player, SMALLEST_MARK);
    if (player && hint) this.#sign(`hint-${hint}`, player, SMALLEST_MARK);
  }
}
