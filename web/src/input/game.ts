/** Making the moves of a game. The engine replays them all each time, so the page knows no rule. */

import type { Store } from "../model/store";
import type { Answers } from "../work/answers";
import { gameOf } from "../work/instant";
import { valueOf } from "../work/outcome";

/** A game that is won takes no more moves. */
export function move(store: Store, letter: string): void {
  const { puzzle, played } = store.value;
  if (valueOf(gameOf(puzzle, played))?.verdict !== "invalid") return;
  const next = valueOf(gameOf(puzzle, played + letter));
  if (next && next.moves > played.length) store.play(played + letter);
  else store.set({ refusal: next?.reason ?? null, wantsHint: false });
}

export function askForHint(store: Store, answers: Answers): void {
  store.set({ wantsHint: true, refusal: null });
  answers.askAgainIfCancelled();
}

/** Redo then makes the same moves again. */
export function restart(store: Store): void {
  store.play("", store.value.played + store.value.unplayed);
}
