/** The state, and every way in which its puzzle can change. */

import type { Puzzle, Texts } from "./level";
import { type History, NO_PROGRESS, type Sheet, type State, type Tone, newKey } from "./state";
import { Watched } from "./watched";

const MOST_UNDONE_CELLS = 2 ** 27;
const MOST_UNDOS = 500;

export class Store extends Watched<State> {
  /** The rules that the user last chose, which pass on to a new maze. */
  get ownRules(): Texts {
    const { past, puzzle } = this.value;
    return [...past, puzzle].findLast((sheet) => !sheet.areRulesLent)?.rules ?? {};
  }

  /** In Play, undo and redo are about the moves of the game. */
  get canUndo(): boolean {
    const { tab, played, past } = this.value;
    return (tab === "play" ? played : past).length > 0;
  }

  get canRedo(): boolean {
    const { tab, unplayed, future } = this.value;
    return (tab === "play" ? unplayed : future).length > 0;
  }

  notify(text: string, tone: Tone = "plain"): void {
    this.set({ notice: text ? { text, tone } : null });
  }

  /** Offers to open a maze that would interrupt the user. */
  offer(text: string, open: () => unknown): void {
    const take = (): unknown => (this.notify(""), open());
    this.set({ notice: { text, offers: [{ label: "Open it", take }], isLasting: true } });
  }

  /** Puts another maze on the board, as one step for undo. */
  open(puzzle: Sheet): void {
    this.endStroke();
    this.#show({ puzzle, past: this.#pastWith(this.value.puzzle), future: [] });
  }

  /** Goes on with one of the user's levels, whose history takes the place of any that is here already. */
  resume({ past, puzzle, future }: History, isOfIt: (sheet: Sheet) => boolean): void {
    this.endStroke();
    const others = this.#pastWith(this.value.puzzle).filter((sheet) => !isOfIt(sheet));
    this.#show({ past: [...others, ...past], puzzle, future });
  }

  /** One step for undo. */
  change(changes: Partial<Puzzle>): void {
    this.draft(changes);
    this.endStroke();
  }

  /** A part of a stroke, which is undone as a whole. A level that is edited becomes the user's own. */
  draft(changes: Partial<Puzzle>): void {
    const { puzzle: old, beforeStroke } = this.value;
    const { level, rules } = { ...old, ...changes };
    if (level === old.level && rules === old.rules) return;
    const entry = old.entry ?? (level === old.level ? null : newKey());
    const areRulesLent = old.areRulesLent && rules === old.rules;
    this.#show({
      puzzle: { ...old, level, rules, entry, areRulesLent },
      beforeStroke: beforeStroke ?? old,
    });
  }

  endStroke(): void {
    const { beforeStroke } = this.value;
    if (beforeStroke) {
      this.set({ past: this.#pastWith(beforeStroke), future: [], beforeStroke: null });
    }
  }

  dropStroke(): void {
    const { beforeStroke } = this.value;
    if (beforeStroke) this.#show({ puzzle: beforeStroke, beforeStroke: null });
  }

  play(played: string, unplayed = ""): void {
    this.set({ played, unplayed, refusal: null, wantsHint: false });
  }

  undo(): void {
    this.endStroke();
    const { tab, played, unplayed, past, puzzle, future } = this.value;
    const last = past.at(-1);
    if (tab === "play") this.play(played.slice(0, -1), played.slice(-1) + unplayed);
    else if (last) {
      this.#show({ past: past.slice(0, -1), puzzle: last, future: [puzzle, ...future] });
    }
  }

  redo(): void {
    this.endStroke();
    const { tab, played, unplayed, past, puzzle, future } = this.value;
    const [next, ...rest] = future;
    if (tab === "play") this.play(played + unplayed.slice(0, 1), unplayed.slice(1));
    else if (next) this.#show({ past: [...past, puzzle], puzzle: next, future: rest });
  }

  /** Nothing that was said about the old puzzle, or done with it, outlives it. */
  #show(changes: Partial<State> & Pick<State, "puzzle">): void {
    const { notice } = this.value;
    this.set({ ...NO_PROGRESS, notice: notice?.isLasting ? notice : null, ...changes });
  }

  #pastWith(sheet: Sheet): Sheet[] {
    return newest([...this.value.past, sheet], MOST_UNDONE_CELLS);
  }
}

/** The last of the `sheets`, as far as their cells fit the `room`. There is always room for one. */
export function newest(sheets: readonly Sheet[], room: number): Sheet[] {
  const lastUnfit = sheets.findLastIndex((sheet) => (room -= sheet.level.steps.length) < 0);
  return sheets.slice(Math.min(lastUnfit + 1, sheets.length - 1)).slice(-MOST_UNDOS);
}
