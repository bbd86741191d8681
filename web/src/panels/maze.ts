/** Resizing the maze, and generating another. */

import type { Kind } from "mazeway";

import { resized } from "../model/editing";
import { MAX_SIDE, type Texts, contains } from "../model/level";
import { GENERATING, inPlainWords, notesInPlainWords, withText } from "../model/options";
import type { Notice } from "../model/state";
import type { Store } from "../model/store";
import { failureOf } from "../work/outcome";
import { byId, say } from "./dom";
import { Form } from "./form";
import type { Loader } from "./loader";

const WALKS = ["seed", "ends", "minMoves", "maxMoves"];
const OPTIONS_OF: Record<Kind, readonly string[]> = {
  open: WALKS,
  random: [...WALKS, "density"],
  perfect: [...WALKS, "algorithm"],
  braid: [...WALKS, "algorithm"],
  ice: ["seed", "minMoves", "maxMoves", "density", "with", "edge", "arrive"],
  boxes: ["seed", "minMoves", "maxMoves", "boxes"],
};

function only(texts: Texts, names: readonly string[]): Texts {
  return Object.fromEntries(Object.entries(texts).filter(([name]) => names.includes(name)));
}

/** The rules that an ice level with these options is fair under. */
function fairRules(options: Texts): Texts {
  return { roll: "true", minimize: "moves", ...only(options, ["edge", "arrive"]) };
}

/** The user's other rules stay, so the level may not be fair as it stands. */
function onIceLevel(store: Store, text: string, rules: Texts): Notice {
  if (Object.keys(store.ownRules).every((name) => name in rules)) return { text };
  return {
    text: `${text} The level was made fair without your other rules, which still apply.`.trim(),
    offers: [{ label: "Drop them", take: () => store.change({ rules }) }],
  };
}

function sideField(id: string): HTMLInputElement {
  return Object.assign(byId(id, HTMLInputElement), { max: String(MAX_SIDE) });
}

function offerResizing(store: Store): void {
  const [rows, cols] = [sideField("rows"), sideField("cols")];
  let size = "";
  store.watch(["puzzle"], ({ puzzle: { level } }) => {
    // A size that is being typed outlasts a stroke.
    if (size === `${level.rows}×${level.cols}`) return;
    size = `${level.rows}×${level.cols}`;
    rows.valueAsNumber = level.rows;
    cols.valueAsNumber = level.cols;
  });
  byId("resize").onsubmit = (event) => {
    event.preventDefault();
    const { level } = store.value.puzzle;
    const next = resized(level, rows.valueAsNumber, cols.valueAsNumber);
    store.change({ level: next });
    const keepsEnds = [level.start, ...level.goals].every((end) => contains(next, end));
    store.notify(keepsEnds ? "" : "An end that fell outside was moved to the nearest cell.");
  };
}

function offerGenerating(store: Store, loader: Loader): void {
  const fields = {
    kind: byId("kind", HTMLSelectElement),
    rows: sideField("new-rows"),
    cols: sideField("new-cols"),
  };
  const why = byId("generate-text");
  const change = (name: string, text: string): void =>
    store.set({ generating: withText(store.value.generating, name, text) });
  const form = new Form(byId("generating"), GENERATING, change);
  for (const [name, field] of Object.entries(fields)) {
    field.value = store.value.generating[name] ?? "";
    field.oninput = () => change(name, field.value);
  }
  store.watch(["generating"], ({ generating }) => {
    form.show(generating);
    form.showOnly(OPTIONS_OF[fields.kind.value as Kind]);
    say(why, "");
  });

  byId("generate").onsubmit = async (event) => {
    event.preventDefault();
    say(why, "");
    const { generating } = store.value;
    const kind = fields.kind.value as Kind;
    const options = only(generating, OPTIONS_OF[kind]);
    const outcome = await loader.load({
      origin: { title: fields.kind.selectedOptions[0]?.text ?? kind },
      series: "generated",
      make: (runner) =>
        runner.run("generate", kind, fields.rows.valueAsNumber, fields.cols.valueAsNumber, options),
      rules: (own) => (kind === "ice" ? { ...own, ...fairRules(options) } : own),
      notice: ({ notes }) => {
        const text = notesInPlainWords(notes, GENERATING);
        return kind === "ice" ? onIceLevel(store, text, fairRules(options)) : { text };
      },
    });
    const failure = failureOf(outcome);
    if (!failure) return;
    const words = inPlainWords(failure.message, GENERATING);
    if (store.value.tab !== "maze" || store.value.generating !== generating) {
      return store.notify(`No maze was generated. ${words}`, "bad");
    }
    say(why, words, "bad");
    why.scrollIntoView({ block: "nearest" });
  };
}

export function showMazePanel(store: Store, loader: Loader): void {
  offerResizing(store);
  offerGenerating(store, loader);
}
