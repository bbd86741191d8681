/**
 * A puzzle as the part of an address after `#`: a version, a dot, and zlib in URL-safe Base64.
 *
 * It packs a line of JSON, then for each cell the low byte of its steps, then the high bytes, and then any
 * masks of thin walls. Version 2 added `blocked` and the rule `smooth`, so version 1 reads as that too. The
 * browser's list of levels holds the same bytes, without zlib.
 *
 * Links live on, so the JSON may gain only fields that can be left out and that change no answer. Any other
 * change is a new version.
 */

import type { Cell } from "mazeway";

import { type Level, MAX_SIDE, MAX_STEPS, type Puzzle, type Texts, contains } from "./level";
import { RULES } from "./options";

/** At the end of a link, this opens it to be played, with its route hidden. */
export const TO_PLAY = ".play";

export const VERSION = 2;
/** Three bytes a cell, and a heading with many tiles. */
const MOST_BYTES = 6 * MAX_SIDE ** 2;
const TILE =
  /^(ground|pit|gate|coin|breakable|target|void|box( on (target|ground))?|(spike|one-way|arrow)-[dlru]|portal-.|(key|door)-[a-z])$/su;

interface Heading extends Pick<Level, "rows" | "cols" | "costStep" | "start" | "goals"> {
  tiles: [number, string][];
  coveredTiles?: [number, string][];
  coveredSteps?: [number, number][];
  blocked?: number[];
  rules: Texts;
}

export class LinkError extends Error {}

function laterRelease(): LinkError {
  return new LinkError("This level was made by a later release of the playground.");
}

async function through(
  parts: BlobPart[],
  coder: CompressionStream | DecompressionStream,
): Promise<Uint8Array> {
  const reader = new Blob(parts).stream().pipeThrough(coder).getReader();
  const chunks: BlobPart[] = [];
  let size = 0;
  for (let next = await reader.read(); !next.done; next = await reader.read()) {
    size += next.value.length;
    if (size > MOST_BYTES) throw new RangeError("too large");
    chunks.push(next.value);
  }
  return new Uint8Array(await new Blob(chunks).arrayBuffer());
}

export function packed({ level, rules }: Puzzle): Uint8Array<ArrayBuffer> {
  const { rows, cols, costStep, start, goals, steps, thinWalls } = level;
  const heading: Heading = { rows, cols, costStep, start, goals, tiles: [...level.tiles], rules };
  if (level.coveredTiles.size > 0) heading.coveredTiles = [...level.coveredTiles];
  if (level.coveredSteps.size > 0) heading.coveredSteps = [...level.coveredSteps];
  if (level.blocked.size > 0) heading.blocked = [...level.blocked];
  const line = new TextEncoder().encode(`${JSON.stringify(heading)}\n`);
  const [low, high] = [line.length, line.length + steps.length];
  const bytes = new Uint8Array(high + steps.length + (thinWalls?.length ?? 0));
  bytes.set(line);
  bytes.set(steps, low);
  for (let index = 0; index < steps.length; index++) bytes[high + index] = (steps[index] ?? 0) >> 8;
  bytes.set(thinWalls ?? [], high + steps.length);
  return bytes;
}

export async function linkOf(puzzle: Puzzle): Promise<string> {
  const zipped = await through([packed(puzzle)], new CompressionStream("deflate"));
  const base64 = btoa(Array.from(zipped, (byte) => String.fromCharCode(byte)).join(""));
  return `${VERSION}.${base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}`;
}

function isWhole(value: unknown, least: number, most: number): boolean {
  return typeof value === "number" && Number.isInteger(value) && value >= least && value <= most;
}

/** It throws if `heading` does not even have the fields of one. */
function isSound(heading: Heading): boolean {
  const { rows, cols, costStep, start, goals, tiles, rules } = heading;
  const isCell = (cell: Cell): boolean =>
    cell.length === 2 && cell.every(Number.isInteger) && contains(heading, cell);
  const isTile = ([index, tile]: [number, unknown]): boolean =>
    isWhole(index, 0, rows * cols - 1) && typeof tile === "string" && TILE.test(tile);
  const isCost = ([index, steps]: [number, unknown]): boolean =>
    isWhole(index, 0, rows * cols - 1) && isWhole(steps, 1, MAX_STEPS);
  const isRule = ([name, text]: [string, unknown]): boolean =>
    Object.hasOwn(RULES, name) && typeof text === "string";
  return (
    [rows, cols].every((side) => isWhole(side, 1, MAX_SIDE)) &&
    Number.isFinite(costStep) &&
    costStep > 0 &&
    isCell(start) &&
    goals.every(isCell) &&
    [...tiles, ...(heading.coveredTiles ?? [])].every(isTile) &&
    (heading.coveredSteps ?? []).every(isCost) &&
    (heading.blocked ?? []).every((index) => isWhole(index, 0, rows * cols - 1)) &&
    Object.entries(rules).every(isRule)
  );
}

export function unpacked(version: number, bytes: Uint8Array): Puzzle {
  if (version > VERSION) throw laterRelease();
  const end = bytes.indexOf("\n".charCodeAt(0));
  const heading: Heading = JSON.parse(new TextDecoder().decode(bytes.subarray(0, end)));
  const { rows, cols, costStep, start, goals, tiles, rules } = heading;
  const planes = bytes.subarray(end + 1);
  const cells = rows * cols;
  if (!isSound(heading) || ![2 * cells, 3 * cells].includes(planes.length)) {
    throw new RangeError("no level");
  }
  const steps = Uint16Array.from(planes.subarray(0, cells));
  planes.subarray(cells, 2 * cells).forEach((high, index) => {
    if (high) steps[index] = (high << 8) | (steps[index] ?? 0);
  });
  const thinWalls = planes.length > 2 * cells ? planes.slice(2 * cells) : null;
  const level = {
    ...{ rows, cols, costStep, start, goals, steps, thinWalls },
    tiles: new Map(tiles),
    coveredTiles: new Map(heading.coveredTiles),
    coveredSteps: new Map(heading.coveredSteps),
    blocked: new Set(heading.blocked),
  };
  return { level, rules: { ...rules } };
}

/** Whatever follows the Base64, such as {@link TO_PLAY}, is not read. */
export async function puzzleOf(link: string): Promise<Puzzle> {
  const [, version, base64 = ""] = /^([1-9]\d*)\.([\w-]*)/.exec(link) ?? [];
  if (Number(version) > VERSION) throw laterRelease();
  try {
    const text = atob(base64.replaceAll("-", "+").replaceAll("_", "/"));
    const zipped = Uint8Array.from(text, (byte) => byte.charCodeAt(0));
    return unpacked(Number(version), await through([zipped], new DecompressionStream("deflate")));
  } catch (cause) {
    const message = "This link is damaged, perhaps cut short on its way. Ask for it again.";
    throw new LinkError(message, { cause });
  }
}

/** The link in `text`, if that is just the address of a playground. */
export function linkIn(text: string): string | undefined {
  return /^\s*https?:\/\/[^\s#]*#(\S+)\s*$/.exec(text)?.[1];
}
