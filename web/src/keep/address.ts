/** Keeps the puzzle in the page's address, and opens the links that the user puts there. */

import type { Puzzle } from "../model/level";
import { LinkError, TO_PLAY, linkOf, puzzleOf } from "../model/link";
import type { Sheet } from "../model/state";
import type { Store } from "../model/store";
import { Watched } from "../model/watched";
import { valueOf } from "../work/outcome";
import { Runner } from "../work/runner";

/** Browsers open no longer address. */
export const LONGEST_LINK = 1_000_000;
/** A level of so many cells is packed at once, with no worker to wait for. */
const SMALL = 2 ** 16;
/** Browsers refuse to change the address many times a second. */
const DELAY = 350;

/** The sheet, or why the link gives none. */
export async function sheetOf(link: string): Promise<Sheet | LinkError> {
  try {
    return {
      ...(await puzzleOf(link)),
      origin: { title: "A link" },
      entry: null,
      areRulesLent: true,
    };
  } catch (error) {
    if (error instanceof LinkError) return error;
    throw error;
  }
}

/**
 * `link` is that of the present puzzle, or null while it is being made. `shown` is the puzzle that the address
 * stands for.
 */
export class Address extends Watched<{ link: string | null; shown: Puzzle | null }> {
  readonly #store: Store;
  readonly #runner = new Runner();
  readonly #links = new WeakMap<Puzzle, string>();
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(store: Store) {
    const { puzzle: first } = store.value;
    // The address already stands for a first puzzle that is not the user's own, even if it is bare.
    super({ link: null, shown: first.entry === null ? first : null });
    this.#store = store;
    store.watch(["puzzle", "beforeStroke"], ({ puzzle, beforeStroke }) => {
      clearTimeout(this.#timer);
      this.set({ link: null });
      if (!beforeStroke) void this.#follow(puzzle);
    });
    // The address itself may have been rewritten by the time that the event comes.
    addEventListener("hashchange", ({ newURL }) => {
      const { hash } = new URL(newURL);
      if (hash) void this.open(hash.slice(1));
    });
  }

  async open(link: string): Promise<void> {
    const sheet = await sheetOf(link);
    if (sheet instanceof LinkError) {
      this.#show(this.value.link);
      return this.#store.notify(sheet.message, "bad");
    }
    this.#store.open(sheet);
    if (link.endsWith(TO_PLAY)) this.#store.set({ tab: "play" });
  }

  async #packed(puzzle: Puzzle): Promise<string | undefined> {
    if (puzzle.level.steps.length <= SMALL) return linkOf(puzzle);
    return valueOf(await this.#runner.run("linkOf", puzzle));
  }

  async #follow(puzzle: Puzzle): Promise<void> {
    const link = this.#links.get(puzzle) ?? (await this.#packed(puzzle));
    if (link) this.#links.set(puzzle, link);
    if (!link || puzzle !== this.#store.value.puzzle) return;
    this.set({ link });
    if (puzzle !== this.value.shown) this.#timer = setTimeout(() => this.#show(link), DELAY);
  }

  #show(link: string | null): void {
    if (link === null) return;
    history.replaceState(null, "", `#${link.length <= LONGEST_LINK ? link : ""}`);
    this.set({ shown: this.#store.value.puzzle });
  }
}
