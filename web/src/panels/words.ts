/**
 * The page's sentences about routes. Whatever depends on how routes are ranked is the engine's own wording, so
 * that it holds under any rules.
 */

import { type Puzzle, orderOf, shown } from "../model/level";
import { RULES, inPlainWords, labelled } from "../model/options";
import type { State, Tone } from "../model/state";
import { type Found, ruleAgainstAnalysis } from "../work/answers";
import { gameOf, rankingOf } from "../work/instant";
import { CANCELLED, type Failure, type Outcome, failureOf, valueOf } from "../work/outcome";
import type { Choice, Insight, Solved } from "../work/questions";
import type { Replay } from "../work/replays";

export type Sentence = [text: string, tone?: Tone];

export const WAYS: Readonly<Record<string, string>> = {
  d: "down",
  l: "left",
  r: "right",
  u: "up",
  1: "down left",
  3: "down right",
  7: "up left",
  9: "up right",
};

/** A longer route is not spelled out inside a sentence. */
const MOST_QUOTED = 80;

export function counted(count: number, noun: string, plural = `${noun}s`): string {
  return `${count.toLocaleString("en")} ${count === 1 ? noun : plural}`;
}

export function wordsFor(failure: Failure): string {
  if (failure === CANCELLED) return "Cancelled. Any change asks again.";
  return inPlainWords(failure.message, RULES);
}

/** What to say of an answer, whether it is still to come, has failed or is there. */
export function about<T>(
  outcome: Outcome<T> | null,
  pending: string,
  words: (value: T) => Sentence,
): Sentence {
  if (!outcome) return [pending, "pending"];
  return "failure" in outcome ? [wordsFor(outcome.failure), "bad"] : words(outcome.value);
}

function quoted(letters: string | null): string | undefined {
  return letters && letters.length <= MOST_QUOTED ? `\`${letters}\`` : undefined;
}

export function onRanking(puzzle: Puzzle): Sentence {
  const outcome = rankingOf(puzzle);
  if ("failure" in outcome) return [""];
  const first = `first in the order \`${orderOf(puzzle.rules).join("")}\``;
  if (!outcome.value) {
    return [`The canonical route is the walk of this length that comes ${first}.`];
  }
  return [
    `Routes are ranked by ${outcome.value}. Of the best, the canonical route comes ${first}.`,
  ];
}

export function onRoute({ rules }: Puzzle, route: Solved | null): Sentence {
  if (!route) {
    return [
      `There is no route${rules.maxCost ? ` within ${labelled(RULES.maxCost)}` : ""}.`,
      "bad",
    ];
  }
  const { moves, distance, cost, breaks, pushes, reached, line } = route;
  const parts = [
    moves > Number.MAX_SAFE_INTEGER ? `${moves.toExponential(2)} moves` : counted(moves, "move"),
    distance !== moves && counted(distance, "cell"),
    breaks > 0 && counted(breaks, "break"),
    pushes > 0 && counted(pushes, "push", "pushes"),
    `cost ${cost > Number.MAX_SAFE_INTEGER ? cost.toExponential(2) : shown(cost)}`,
    line && `smoothed to a length of ${shown(line.length)}`,
    !reached && "short of the goal",
  ];
  return [parts.filter(Boolean).join(" · ")];
}

/** For a move that the canonical `route` does not make. */
export function onChoice(
  { isLegal, isComplete, remaining, shortfall }: Choice,
  route: Solved,
): string {
  if (!isLegal) return "cannot be made";
  if (!isComplete) return "is too hard to compare";
  if (remaining === null) return route.reached ? "leads to no win" : "cannot get as near";
  return shortfall ?? "ties, but is later in the order";
}

export function onTies({ puzzle, tie }: State, found: Found): Sentence {
  return about(found.solve, "Searching…", (route) => {
    if (!route) return ["There is no route to compare."];
    if (puzzle.rules.steps) return ["Walks of an exact length are not counted."];
    if (tie > 0) {
      return about(found.tie, "Looking for it…", (other) => [
        other
          ? [quoted(other.letters) ?? [], other.reason].flat().join(": ")
          : "There are not so many.",
      ]);
    }
    return about(found.count, "Counting…", (count) => [
      count === 1n ? "No other route is as good." : "These are equally good, so the order decides.",
    ]);
  });
}

function onInsight({
  solvable,
  hasOneBestRoute,
  traps,
  certainTraps,
  trapRoute,
}: Insight): Sentence {
  if (!solvable) return ["No goal can be reached, so the level cannot be won."];
  if (traps.length === 0) {
    return hasOneBestRoute
      ? ["Fair: one best route, and no traps.", "good"]
      : ["No traps, but not fair: more than one route is best."];
  }
  const [certain, possible] = [certainTraps.length / 2, (traps.length - certainTraps.length) / 2];
  const kinds = [
    certain > 0 && `has always lost on ${counted(certain, "cell")}`,
    possible > 0 && `may have lost on ${counted(possible, "cell")}, depending on earlier moves`,
  ];
  const way = quoted(trapRoute);
  return [
    `Not fair: a player ${kinds.filter(Boolean).join(", and ")}.${way ? ` One way to lose is ${way}.` : ""}`,
  ];
}

export function onFairness({ puzzle }: State, { analyze }: Found): Sentence {
  const rule = ruleAgainstAnalysis(puzzle.rules);
  if (rule) return [`Fairness and traps are not worked out under ${labelled(RULES[rule])}.`];
  return about(analyze, "Looking for traps…", onInsight);
}

export function onCheck({ verdict, reason, isOptimal }: Replay): Sentence {
  const tone = isOptimal ? "good" : verdict === "valid" ? "plain" : "bad";
  return [inPlainWords(`${verdict}: ${reason}.`, RULES), tone];
}

function onWin(outlook: Outcome<Replay> | null): Sentence {
  const { verdict, reason } = valueOf(outlook) ?? {};
  if (!outlook) return ["Solved. Comparing it with the best…", "good"];
  if (verdict === "canonical") return ["Solved, by the canonical route itself.", "good"];
  if (verdict === "optimal") {
    return [
      "Solved, as well as can be. The canonical route only comes earlier in the order.",
      "good",
    ];
  }
  if (verdict === "suboptimal") return [`Solved, but ${reason}.`];
  return [verdict ? "Solved. The level is too hard to tell how well." : "Solved.", "good"];
}

function onHint({ isComplete, hint, shortfall }: Replay): Sentence {
  if (!isComplete || !hint) return ["The level is too hard to give a hint."];
  const standing = shortfall
    ? `At best, your route now ${shortfall}.`
    : "You can still match the best.";
  return [`Go ${WAYS[hint]}. ${standing}`];
}

/** Whether a move was made and whether it wins is known at once. The rest is said when it arrives. */
export function onGame(
  { puzzle, played, refusal, wantsHint }: State,
  { solve, outlook }: Found,
): Sentence {
  return about(gameOf(puzzle, played), "", (game) => {
    if (game.verdict === "valid") return onWin(outlook);
    if (refusal) return [inPlainWords(`Not that way: ${refusal}.`, RULES), "bad"];
    const [best, rest] = [valueOf(solve), valueOf(outlook)];
    if (best === null || best?.reached === false) return ["This level cannot be won.", "bad"];
    if (best && rest?.isComplete && rest.remaining === null) {
      return ["There is no way left to win from here. Undo a move.", "bad"];
    }
    if (!wantsHint) return ["Use the arrow keys, swipe on the maze, or press the buttons."];
    if (failureOf(outlook) === CANCELLED) return ["Cancelled. “Hint” asks again."];
    return about(solve && outlook, "Looking for a hint…", onHint);
  });
}
