/**
 * Reading a file or a text, and the options for that. Options belong to one source: the next one is read without
 * them, since they could quietly change its meaning, and they are only offered.
 */

import type { Address } from "../keep/address";
import type { Texts } from "../model/level";
import type { Control } from "../model/options";
import {
  READING,
  inPlainWords,
  labelled,
  notesInPlainWords,
  proposalsIn,
  withText,
} from "../model/options";
import type { Offer, Origin, Sheet } from "../model/state";
import type { Store } from "../model/store";
import type { Made, Source } from "../work/chores";
import { type Failure, type Outcome, failureOf, valueOf } from "../work/outcome";
import { button, byId, say, setIdle, showOffers } from "./dom";
import { Form } from "./form";
import type { Loader } from "./loader";
import { Overlay } from "./overlay";
import { areSame, listenForSources } from "./sources";

/** One try at reading a source. */
interface Attempt {
  readonly sources: readonly Source[];
  readonly options: Texts;
  /** Those of the source before. */
  readonly setAside: Texts;
  outcome: Outcome<Made> | null;
}

function inWords(options: Texts): string {
  const controls: Record<string, Control> = READING;
  return Object.entries(options)
    .map(([name, value]) => labelled(controls[name] as Control, value))
    .join(", ");
}

/** The option whose control has the focus, or else nothing. */
function typedOption(): string {
  return (
    document.activeElement?.closest("#reading :is(input, select)")?.id.replace("reading-", "") ?? ""
  );
}

/** Its sentences, and the line of the file that it points into. */
function partsOf(failure: Failure | undefined): [words: string, excerpt: string] {
  const [words = "", ...lines] = failure?.message.split("\n") ?? [];
  return [words, lines.join("\n")];
}

class Reader {
  readonly #store: Store;
  readonly #loader: Loader;
  readonly #form = new Form(byId("reading"), READING, (name, text) =>
    this.#setOptions(withText(this.#options, name, text)),
  );
  readonly #overlay = new Overlay((crop) => this.#readAgain({ crop }));
  readonly #attempts = new WeakMap<Origin, Attempt>();
  /** The levels of each collection that the user has edited, by their number. */
  readonly #edited = new WeakMap<readonly Source[], Map<string, Sheet>>();
  /** The latest one, or after an undo the one that gave the maze on the board. */
  #attempt: Attempt | undefined;
  /** As the form has them. They are meant for the next source only if there is no attempt. */
  #options: Texts = {};

  constructor(store: Store, loader: Loader) {
    this.#store = store;
    this.#loader = loader;
    button("reading-reset", () => this.#setOptions({}));
    const number = byId("level-number", HTMLInputElement);
    const turnTo = (level: number): unknown =>
      level >= 1 && level <= Number(number.max) ? this.#turnTo(level) : this.#showPicker();
    number.onchange = () => turnTo(number.valueAsNumber);
    // Or else the arrow keys of a game would go on changing the number.
    number.addEventListener("keyup", ({ key }) => {
      if (key === "Enter" && store.value.tab === "play") {
        byId("board").focus({ preventScroll: true });
      }
    });
    button("level-back", () => turnTo(number.valueAsNumber - 1));
    button("level-on", () => turnTo(number.valueAsNumber + 1));

    let { origin } = store.value.puzzle;
    store.watch(["puzzle"], ({ puzzle }) => {
      const isReading = this.#attempt?.outcome === null;
      if (puzzle.origin !== origin && !isReading) {
        this.#turnToAttempt(this.#attempts.get(puzzle.origin));
      }
      origin = puzzle.origin;
      this.#noteEdits(puzzle);
      this.#show();
    });
  }

  take(sources: readonly Source[]): Promise<void> {
    const last = this.#attempt;
    if (last && areSame(last.sources, sources)) return this.#read(last.sources, this.#options);
    return last
      ? this.#read(sources, {}, withText(this.#options, "level", ""))
      : this.#read(sources, this.#options);
  }

  #noteEdits(sheet: Sheet): void {
    const attempt = this.#attempts.get(sheet.origin);
    const made = valueOf(attempt?.outcome ?? null);
    if (!attempt || !made) return;
    const [levels, number] = [
      this.#edited.get(attempt.sources) ?? new Map(),
      attempt.options.level ?? "1",
    ];
    if (made.level === sheet.level) levels.delete(number);
    else this.#edited.set(attempt.sources, levels.set(number, sheet));
  }

  #turnToAttempt(attempt: Attempt | undefined): void {
    if (attempt || this.#attempt) this.#options = attempt?.options ?? {};
    this.#attempt = attempt;
  }

  /** Whether the board has what the attempt gave, so that reading again would replace no edit. */
  #isUnedited(): boolean {
    const made = valueOf(this.#attempt?.outcome ?? null);
    return !made || made.level === this.#store.value.puzzle.level;
  }

  #setOptions(options: Texts): void {
    this.#options = options;
    if (this.#attempt && this.#isUnedited()) void this.#read(this.#attempt.sources, options);
    else this.#show();
  }

  #readAgain(more: Texts): unknown {
    return this.#attempt && this.#read(this.#attempt.sources, { ...this.#options, ...more });
  }

  #turnTo(level: number): unknown {
    const shown = this.#attempts.get(this.#store.value.puzzle.origin);
    const edited = shown && this.#edited.get(shown.sources)?.get(String(level));
    if (edited) return this.#store.open(edited);
    return shown && this.#read(shown.sources, { ...shown.options, level: String(level) });
  }

  /** A button for each value that the engine's `words` propose, and one for the options that were set aside. */
  #offers({ sources, options, setAside }: Attempt, words: string): Offer[] {
    const all = [...proposalsIn(words, READING), setAside].filter((more) => inWords(more) !== "");
    return all.map((more) => ({
      label: `Read with ${inWords(more)}`,
      take: () => this.#read(sources, { ...options, ...more }),
    }));
  }

  async #read(sources: readonly Source[], options: Texts, setAside: Texts = {}): Promise<void> {
    const attempt: Attempt = { sources, options, setAside, outcome: null };
    const origin = {
      title: `${sources[0]?.name}${options.level ? `, level ${options.level}` : ""}`,
    };
    this.#attempts.set(origin, attempt);
    this.#turnToAttempt(attempt);
    this.#show();
    const outcome = await this.#loader.load({
      origin,
      series: sources,
      make: (runner) => runner.run("read", sources, options),
      notice: ({ notes }) => {
        const aside = inWords(setAside) && "the options of the last maze were not used";
        const text = notesInPlainWords(aside ? [aside, ...notes] : notes, READING);
        return { text, offers: this.#offers(attempt, notes.join(" ")) };
      },
    });
    attempt.outcome = outcome;
    if (attempt !== this.#attempt) return;
    if (!outcome) this.#turnToAttempt(this.#attempts.get(this.#store.value.puzzle.origin));
    this.#show();
    const failure = failureOf(outcome);
    if (!failure || typedOption()) return;
    if (this.#store.value.tab === "play") {
      return this.#store.notify(inPlainWords(partsOf(failure)[0], READING), "bad");
    }
    byId("reading-options", HTMLDetailsElement).open ||= failure.options.length > 0;
    this.#store.set({ tab: "maze" });
    byId("read-result").scrollIntoView({ block: "nearest" });
  }

  #show(): void {
    const attempt = this.#attempt;
    const failure = failureOf(attempt?.outcome ?? null);
    const [words, excerpt] = partsOf(failure);
    this.#form.show(this.#options);
    if (!typedOption()) this.#form.suggest(failure?.options ?? []);
    // The text above the form may be off the screen.
    this.#form.explain(failure && { message: words, options: [typedOption()] }, this.#options);
    say(byId("reading-given"), inWords(this.#options));
    say(byId("read-excerpt"), excerpt);
    if (attempt && this.#options !== attempt.options) {
      say(byId("read-text"), "You have edited this maze, so it was not read again.");
      showOffers(byId("read-offers"), [
        { label: "Read it again, without the edits", take: () => this.#readAgain({}) },
      ]);
    } else {
      say(byId("read-text"), inPlainWords(words, READING), "bad");
      showOffers(byId("read-offers"), attempt && failure && this.#offers(attempt, words));
    }
    this.#showPicker();
    // While a picture is read again, the last reading stays, so that the form under it does not jump.
    if (attempt?.outcome === null) return;
    void this.#overlay.show(
      this.#isUnedited() ? attempt?.sources[0] : undefined,
      valueOf(attempt?.outcome ?? null),
    );
  }

  #showPicker(): void {
    const shown = this.#attempts.get(this.#store.value.puzzle.origin);
    const count = valueOf(shown?.outcome ?? null)?.levelCount ?? 0;
    // A level that cannot be read still counts as a step, so that Next gets past it.
    const tried = this.#attempt?.sources === shown?.sources ? this.#attempt : shown;
    const level = Number(tried?.options.level) || 1;
    if (shown?.outcome === null) return;
    byId("picker").hidden = count < 2;
    Object.assign(byId("level-number"), { max: count, value: level });
    say(byId("level-count"), `of ${count}`);
    setIdle(byId("level-back"), level <= 1);
    setIdle(byId("level-on"), level >= count);
  }
}

export function offerReading(store: Store, loader: Loader, address: Address): void {
  const reader = new Reader(store, loader);
  listenForSources(store, address, (sources) => reader.take(sources));
}
