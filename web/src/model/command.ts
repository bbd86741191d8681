/** The command that asks what the page does. */

import { type Puzzle, blockedCells } from "./level";
import { RULES } from "./options";

/** A longer maze is named as a file, and not typed in. */
const LONGEST_INLINE = 4000;
/** No line of a maze can be this. */
const END = "END-OF-MAZE";

function quoted(word: string): string {
  return /^[\w.,+-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
}

export const FILE_NAME = "maze.txt";

/** Whether the command reads the maze with this text from {@link FILE_NAME}. */
export function needsFile(text: string): boolean {
  return text.length > LONGEST_INLINE;
}

/** `text` is the maze as it is exported. */
export function commandOf({ level, rules }: Puzzle, text: string): string {
  const words = ["mazeway", "solve"];
  if (needsFile(text)) words.push(FILE_NAME);
  for (const [name, { kind }] of Object.entries(RULES)) {
    const flag = name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);
    const value = rules[name];
    if (value !== undefined) words.push(`--${flag}`, ...(kind === "switch" ? [] : [value.trim()]));
  }
  for (const cell of blockedCells(level)) words.push("--blocked", String(cell));
  if (Number(rules.steps) > 1e6) words.push("--compact");
  const line = words.map(quoted).join(" ");
  return needsFile(text) ? line : `${line} <<'${END}'\n${text}\n${END}`;
}
