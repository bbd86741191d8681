/** The buttons of a game, and how it stands. */

import { askForHint, move, restart } from "../input/game";
import { shown } from "../model/level";
import type { Store } from "../model/store";
import type { Answers } from "../work/answers";
import { gameOf } from "../work/instant";
import { valueOf } from "../work/outcome";
import { button, byId, render, say, setIdle } from "./dom";
import { counted, onGame } from "./words";

/** Of the moves so far. */
const MOST_SHOWN = 200;

export function showPlayPanel(store: Store, answers: Answers): void {
  for (const key of byId("pad").querySelectorAll("button")) {
    key.onclick = () => move(store, key.value);
  }
  const goingBack = [
    button("play-undo", () => store.undo()),
    button("play-restart", () => restart(store)),
  ];
  button("play-hint", () => askForHint(store, answers));

  render([store, answers], () => {
    const { puzzle, tab, played } = store.value;
    if (tab !== "play") return;
    const [game, best] = [valueOf(gameOf(puzzle, played)), valueOf(answers.value.solve)];
    const score = [
      counted(played.length, "move"),
      `cost ${shown(game?.cost ?? 0)}`,
      best?.reached && `the best costs ${shown(best.cost)}`,
    ];
    byId("pad").classList.toggle("diagonal", "diagonal" in puzzle.rules);
    for (const one of goingBack) setIdle(one, played === "");
    say(byId("play-score"), score.filter(Boolean).join(" · "));
    say(byId("play-letters"), played.slice(-MOST_SHOWN));
    say(byId("play-text"), ...onGame(store.value, answers.value));
  });
}
