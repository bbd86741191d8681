/**
 * Keeps the answers up with the state. An answer is dropped the moment that its question changes, so nothing
 * that is built from these can be about an earlier puzzle. Each kind has a worker, so a slow count never delays
 * a route.
 */

import type { Texts } from "../model/level";
import type { Sheet, State } from "../model/state";
import type { Store } from "../model/store";
import { Watched } from "../model/watched";
import { CANCELLED, type Outcome, failureOf, valueOf } from "./outcome";
import { Runner } from "./runner";
import type { Jobs, Result } from "./worker";

type Name = "solve" | "count" | "analyze" | "distances" | "check" | "tie" | "step" | "outlook";

/** Each is null while it is being worked out, and if it is not asked. */
type Outcomes = { readonly [N in Name]: Outcome<Result<N>> | null };

export interface Found extends Outcomes {
  /** The runners whose work has gone on long enough to offer an end to it. */
  readonly slow: ReadonlySet<Runner>;
  /** How many answers have come, outdated ones too. */
  readonly arrivals: number;
}

/** Under these rules a trap would depend on the moves or the cost so far, which the engine does not analyse. */
export function ruleAgainstAnalysis(rules: Texts): "steps" | "maxCost" | undefined {
  return (["steps", "maxCost"] as const).find((name) => name in rules);
}

/** What is asked in a state, if anything. */
const QUESTIONS: { [N in Name]: (state: State, found: Outcomes) => Parameters<Jobs[N]> | false } = {
  solve: ({ puzzle }) => [puzzle],
  count: ({ puzzle, tab, beforeStroke }) =>
    tab === "route" && !beforeStroke && !puzzle.rules.steps && [puzzle],
  analyze: ({ puzzle, tab, overlay, beforeStroke }) =>
    (tab === "route" || overlay === "traps") &&
    !beforeStroke &&
    !ruleAgainstAnalysis(puzzle.rules) && [puzzle],
  distances: ({ puzzle, overlay }) => overlay === "distances" && [puzzle],
  check: ({ puzzle, tab, pasted }) => tab === "route" && pasted.trim() !== "" && [puzzle, pasted],
  tie: ({ puzzle, tab, tie }) => tab === "route" && tie > 0 && [puzzle, tie],
  step: ({ puzzle, tab, step }, { solve }) => {
    const letters = valueOf(solve)?.letters;
    return tab === "route" && step !== null && !!letters && [puzzle, letters.slice(0, step)];
  },
  outlook: ({ puzzle, tab, played }) => tab === "play" && [puzzle, played],
};

const NAMES = Object.keys(QUESTIONS) as Name[];

/** Whether an answer about one can be drawn on the other for a moment. */
function looksAlike(a: Sheet, b: Sheet): boolean {
  return a.origin === b.origin && a.level.rows === b.level.rows && a.level.cols === b.level.cols;
}

interface Asker {
  readonly runner: Runner;
  question: readonly unknown[];
  /** The latest answer that came, until the next one turns out to be slow. */
  recent: Outcome<unknown> | null;
}

export class Answers extends Watched<Found> {
  readonly #store: Store;
  readonly #runners: Runner[] = [];
  readonly #askers = new Map<Name, Asker>();

  constructor(store: Store) {
    super({
      ...(Object.fromEntries(NAMES.map((name) => [name, null])) as Outcomes),
      slow: new Set(),
      arrivals: 0,
    });
    this.#store = store;
    for (const name of NAMES) {
      this.#askers.set(name, { runner: this.runner(), question: [], recent: null });
    }
    let { puzzle: before } = store.value;
    store.watchAll(({ puzzle }) => {
      if (!looksAlike(puzzle, before)) this.#askers.forEach((asker) => (asker.recent = null));
      before = puzzle;
      this.#follow();
    });
  }

  /** For the board alone, on which an answer that is a stroke behind is better than a flicker. */
  recent<N extends Name>(name: N): Result<N> | undefined {
    const { runner, recent } = this.#askers.get(name) as Asker;
    return this.value.slow.has(runner) ? undefined : (valueOf(recent) as Result<N> | undefined);
  }

  /** A runner that the Cancel button stops. */
  runner(): Runner {
    const runner: Runner = new Runner((isSlow) => {
      const slow = new Set(this.value.slow);
      if (isSlow) this.set({ slow: slow.add(runner) });
      else if (slow.delete(runner)) this.set({ slow });
    });
    this.#runners.push(runner);
    return runner;
  }

  /** Stops all work, since a job that has only just begun may be the one that the user means. */
  cancel(): void {
    for (const runner of this.#runners) runner.cancel(CANCELLED);
  }

  askAgainIfCancelled(): void {
    for (const [name, asker] of this.#askers) {
      if (failureOf(this.value[name]) === CANCELLED) asker.question = [];
    }
    this.#follow();
  }

  #follow(): void {
    const changes: Partial<Record<Name, null>> = {};
    const asks: (() => void)[] = [];
    for (const [name, asker] of this.#askers) {
      const question = QUESTIONS[name](this.#store.value, { ...this.value, ...changes }) || [];
      const old = asker.question;
      if (question.length === old.length && question.every((part, at) => part === old[at])) {
        continue;
      }
      if (question.length === 0 || this.value.slow.has(asker.runner)) asker.recent = null;
      changes[name] = null;
      asker.question = question;
      asks.push(() => void this.#ask(name, asker));
    }
    if (asks.length > 0) this.set(changes);
    for (const ask of asks) ask();
  }

  async #ask(name: Name, asker: Asker): Promise<void> {
    const { runner, question } = asker;
    if (question.length === 0) return runner.abandon();
    const { puzzle } = this.#store.value;
    const outcome = await runner.run(name, ...(question as Parameters<Jobs[Name]>));
    if (!outcome || asker.question.length === 0 || !looksAlike(puzzle, this.#store.value.puzzle)) {
      return;
    }
    asker.recent = outcome;
    this.set({
      arrivals: this.value.arrivals + 1,
      ...(asker.question === question && { [name]: outcome }),
    });
    this.#follow();
  }
}
