/** Puts a new maze on the board, from an example or from any other source. */

import { EXAMPLES } from "../examples";
import type { Shelf } from "../keep/shelf";
import type { Texts } from "../model/level";
import { type Notice, type Origin, type Sheet, type State, newKey } from "../model/state";
import type { Store } from "../model/store";
import type { Made } from "../work/chores";
import { CANCELLED, type Outcome, failureOf } from "../work/outcome";
import type { Runner } from "../work/runner";
import { byId, make } from "./dom";
import { wordsFor } from "./words";

interface Order {
  readonly origin: Origin;
  readonly make: (runner: Runner) => Promise<Outcome<Made> | null>;
  /** The rules that it comes with, given the user's own. By default those stay. */
  readonly rules?: (own: Texts) => Texts;
  readonly notice: (made: Made) => Notice;
  /**
   * Present for a maze that is the user's own. Mazes of one series, such as the readings of a file, share a place
   * in the list of levels unless they are edited or named.
   */
  readonly series?: unknown;
}

export class Loader {
  readonly #store: Store;
  readonly #runner: Runner;
  readonly #shelf: Shelf;
  #last: { sheet: Sheet; series: unknown } | undefined;

  constructor(store: Store, shelf: Shelf, runner: Runner) {
    this.#shelf = shelf;
    this.#store = store;
    this.#runner = runner;
  }

  /** Null if it was cancelled or overtaken. A maze that arrives after the user has moved on is only offered. */
  async load(order: Order): Promise<Outcome<Made> | null> {
    const before = this.#store.value;
    const outcome = await order.make(this.#runner);
    if (!outcome || "failure" in outcome) return failureOf(outcome) === CANCELLED ? null : outcome;
    const take = (): void => this.#open(order, outcome.value);
    if (this.#hasMovedOnFrom(before)) this.#store.offer(`“${order.origin.title}” is ready.`, take);
    else take();
    return outcome;
  }

  #hasMovedOnFrom(before: State): boolean {
    const { puzzle, tab, played } = this.#store.value;
    const isOtherPuzzle = puzzle !== before.puzzle && puzzle !== this.#last?.sheet;
    return isOtherPuzzle || (tab === "play" && (before.tab !== "play" || played !== before.played));
  }

  #open({ origin, rules: rulesFrom, notice, series }: Order, made: Made): void {
    const {
      ownRules,
      value: { puzzle },
    } = this.#store;
    const rules = rulesFrom?.(ownRules) ?? ownRules;
    const goesOn =
      this.#last?.sheet === puzzle &&
      this.#last.series === series &&
      !this.#shelf.isNamed(puzzle.entry);
    const entry = series === undefined ? null : goesOn ? puzzle.entry : newKey();
    const sheet = { level: made.level, rules, origin, entry, areRulesLent: rules !== ownRules };
    const words = notice(made);
    this.#last = { sheet, series };
    this.#store.open(sheet);
    if (words.text) this.#store.set({ notice: words });
  }
}

export function offerExamples(store: Store, loader: Loader): void {
  for (const { title, story, rules, make: makeMaze } of EXAMPLES) {
    const onclick = async (): Promise<void> => {
      const order = {
        origin: { title },
        make: makeMaze,
        rules: () => rules,
        notice: () => ({ text: story }),
      };
      const failure = failureOf(await loader.load(order));
      if (failure) store.notify(wordsFor(failure), "bad");
    };
    byId("examples").append(make("button", { type: "button", title: story, onclick }, title));
  }
}
